//! Binary glTF: all that it refers to must be inside it, and small enough to show.

use evoforge::internal::{check_json_values, error, excerpt, quoted, within};
use evoforge::{ErrorKind, Result};

use super::gltf::{Accessor, Document, Primitive};
use super::{damaged, little, picture, slice, starts_as};
use crate::error::{malformed, too_large};
use crate::limits;

const FLOAT: u32 = 5126;
/// The extensions that a model may require, because Godot reads them.
const KNOWN: [&str; 6] = [
    "EXT_texture_webp",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_texture_transform",
];

pub(super) fn glb(bytes: &[u8]) -> Result<()> {
    starts_as("a binary glTF 2 model", b"glTF\x02\0\0\0", bytes)?;
    let bytes = slice(bytes, 0, little(bytes, 8, 4)?)?;
    let chunk = |at: usize, name: &[u8]| match slice(bytes, at + 4, 4)? == name {
        true => slice(bytes, at + 8, little(bytes, at, 4)?),
        false => Err(damaged(format!("no chunk starts at byte {at}"))),
    };
    let json = chunk(12, b"JSON")?;
    if json.len() > limits::PLAN_BYTES {
        return Err(too_large(format!("its JSON is over {} MiB", limits::PLAN_BYTES >> 20)));
    }
    let binary =
        if 20 + json.len() < bytes.len() { chunk(20 + json.len(), b"BIN\0")? } else { &[] };
    let text = str::from_utf8(json).map_err(|_| damaged("its JSON is not UTF-8"))?;
    check_json_values(text, limits::JSON_VALUES)?;
    let document = serde_json::from_str(text)
        .map_err(|cause| damaged(format!("its JSON: {}", excerpt(&cause.to_string(), 200))))?;
    let model = Model { document, binary };
    model.stands_alone()?;
    model.data()?;
    model.scene()
}

struct Model<'a> {
    document: Document,
    binary: &'a [u8],
}

fn item<'a, T>(what: &str, items: &'a [T], index: usize) -> Result<&'a T> {
    items.get(index).ok_or_else(|| damaged(format!("it refers to {what} {index}, which it lacks")))
}

fn too_detailed() -> evoforge::Error {
    too_large("its meshes are too detailed for a game; simplify them")
}

impl Model<'_> {
    fn stands_alone(&self) -> Result<()> {
        let Document { asset, buffers, images, extensions_required, .. } = &self.document;
        if !asset.version.starts_with("2.") {
            return Err(malformed("it is not a binary glTF 2 model"));
        }
        let addresses = buffers.iter().map(|it| &it.uri).chain(images.iter().map(|it| &it.uri));
        if let Some(address) = addresses.flatten().next() {
            let remedy = "export it as one .glb, with its textures inside";
            return Err(malformed(format!("it refers to {}; {remedy}", quoted(address))));
        }
        if let Some(name) = extensions_required.iter().find(|it| !KNOWN.contains(&it.as_str())) {
            let message = format!("it needs {}; export it without that extension", quoted(name));
            return Err(error(ErrorKind::Unsupported, message));
        }
        match &buffers[..] {
            [buffer] if buffer.byte_length <= self.binary.len() => Ok(()),
            _ => Err(damaged("its buffer is not all there")),
        }
    }

    fn data(&self) -> Result<()> {
        let document = &self.document;
        (0..document.buffer_views.len()).try_for_each(|index| self.view(index).map(drop))?;
        let mut room = limits::MODEL_ELEMENTS;
        for accessor in &document.accessors {
            room = room.checked_sub(accessor.count).ok_or_else(too_detailed)?;
            let floats = self.elements(accessor)?.flat_map(|element| element.as_chunks().0);
            let mut floats = floats.map(|&bytes| f32::from_le_bytes(bytes));
            if accessor.component_type == FLOAT && !floats.all(f32::is_finite) {
                return Err(damaged("it has a number that is not finite"));
            }
        }
        if document.images.len() > limits::MODEL_IMAGES {
            return Err(too_large(format!("it has over {} images", limits::MODEL_IMAGES)));
        }
        let mut room = limits::MODEL_PIXELS;
        for (index, image) in document.images.iter().enumerate() {
            let view = image.buffer_view.ok_or_else(|| damaged("an image has no data"))?;
            picture::embedded(self.view(view)?, &mut room)
                .map_err(|error| within(error, format_args!("image {index}")))?;
        }
        let mut sources = document.textures.iter().filter_map(|texture| texture.source);
        sources.try_for_each(|source| item("image", &document.images, source).map(drop))
    }

    fn view(&self, index: usize) -> Result<&[u8]> {
        let view = item("buffer view", &self.document.buffer_views, index)?;
        item("buffer", &self.document.buffers, view.buffer)?;
        slice(self.binary, view.byte_offset, view.byte_length)
            .map_err(|_| damaged(format!("buffer view {index} runs past its buffer")))
    }

    /// The bytes of each element. An accessor with no view is all zeros, and gives none.
    fn elements(&self, accessor: &Accessor) -> Result<impl Iterator<Item = &[u8]>> {
        let size =
            accessor.element_bytes().ok_or_else(|| damaged("an accessor has no known type"))?;
        let (mut bytes, mut stride) = (&[][..], size);
        if let Some(index) = accessor.buffer_view {
            let view = self.view(index)?;
            stride = self.document.buffer_views[index].byte_stride.unwrap_or(size).max(size);
            let before_last = accessor.count.checked_sub(1).and_then(|it| it.checked_mul(stride));
            let within = |it: usize| slice(view, accessor.byte_offset, it.checked_add(size)?).ok();
            bytes = before_last
                .and_then(within)
                .ok_or_else(|| damaged(format!("an accessor runs past buffer view {index}")))?;
        }
        Ok(bytes.chunks(stride).map(move |element| &element[..size]))
    }

    /// Checks a primitive, and counts its elements.
    fn primitive(&self, primitive: &Primitive) -> Result<usize> {
        let accessor = |index| item("accessor", &self.document.accessors, index);
        let positions = primitive.attributes.get("POSITION");
        let vertices =
            accessor(*positions.ok_or_else(|| damaged("a mesh has no positions"))?)?.count;
        let attributes = || [&primitive.attributes].into_iter().chain(&primitive.targets).flatten();
        for (_, &index) in attributes() {
            if accessor(index)?.count != vertices {
                return Err(damaged("a mesh's attributes differ in length"));
            }
        }
        if let Some(index) = primitive.material {
            item("material", &self.document.materials, index)?;
        }
        let mut elements = vertices.saturating_mul(attributes().count());
        if let Some(indices) = primitive.indices.map(accessor).transpose()? {
            let is_vertex =
                |it: &[u8]| little(it, 0, it.len().min(4)).is_ok_and(|it| it < vertices);
            if !self.elements(indices)?.all(is_vertex) {
                return Err(damaged("a mesh refers to a vertex that it lacks"));
            }
            elements = elements.saturating_add(indices.count);
        }
        Ok(elements)
    }

    fn scene(&self) -> Result<()> {
        let Document { meshes, nodes, scenes, scene, .. } = &self.document;
        if nodes.len() > limits::MODEL_NODES {
            return Err(too_large(format!("it has over {} nodes", limits::MODEL_NODES)));
        }
        let (mut parents, mut shown) = (vec![None; nodes.len()], vec![0_usize; meshes.len()]);
        for (index, node) in nodes.iter().enumerate() {
            if let Some(mesh) = node.mesh {
                item("mesh", meshes, mesh)?;
                shown[mesh] += 1;
            }
            for &child in &node.children {
                item("node", nodes, child)?;
                if parents[child].replace(index).is_some() {
                    return Err(damaged(format!("node {child} has two parents")));
                }
            }
        }
        let ancestors = |node| std::iter::successors(Some(node), |&node: &usize| parents[node]);
        if let Some(node) = (0..nodes.len()).find(|&it| ancestors(it).nth(nodes.len()).is_some()) {
            return Err(damaged(format!("the ancestors of node {node} form a loop")));
        }
        item("scene", scenes, *scene)?;
        for &root in scenes.iter().flat_map(|scene| &scene.nodes) {
            item("node", nodes, root)?;
        }
        let mut room = limits::MODEL_ELEMENTS;
        for (mesh, &times) in meshes.iter().zip(&shown) {
            for primitive in &mesh.primitives {
                let elements = self.primitive(primitive)?.saturating_mul(times.max(1));
                room = room.checked_sub(elements).ok_or_else(too_detailed)?;
            }
        }
        if shown.iter().all(|&times| times == 0) {
            Err(malformed("it shows no mesh"))
        } else {
            Ok(())
        }
    }
}
