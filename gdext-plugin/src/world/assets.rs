//! Godot's meshes and shapes for genomes. Equal genomes share one, which ends with its last user.

use std::collections::{HashMap, HashSet};
use std::rc::{Rc, Weak};

use evoforge::{Fingerprint, Mesh, Style};
use godot::classes::mesh::PrimitiveType;
use godot::classes::{ArrayMesh, ConcavePolygonShape3D, Material, Shape3D};
use godot::prelude::*;

use super::growers::{Form, Grown, Key};
use crate::convert::mesh::{material, to_arrays, to_points};
use crate::report;
use crate::resources::EvoStyle;

pub enum Asset {
    Mesh(Gd<ArrayMesh>),
    Shape(Gd<Shape3D>),
}

/// What a style amounts to at one moment. Meshes are grown again when that changes.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub settings: Style,
    style: Option<Gd<EvoStyle>>,
    body: Option<Gd<Material>>,
}

impl Look {
    pub fn of(style: Option<&Gd<EvoStyle>>) -> Self {
        let body = style.and_then(|style| style.bind().material_for("body"));
        Self { settings: EvoStyle::settings_of(style), style: style.cloned(), body }
    }

    /// The longest side of an artefact whose scale is 1.
    pub fn size(&self) -> f32 {
        match self.settings.get("scale") {
            Ok(evoforge::Value::Number(scale)) => scale as f32,
            _ => 1.0,
        }
    }
}

pub struct Assets {
    pub look: Look,
    made: HashMap<Key, Weak<Asset>>,
    materials: HashMap<&'static str, Gd<Material>>,
    unusable: HashSet<Fingerprint>,
}

impl Assets {
    pub fn new(look: Look) -> Self {
        Self { look, made: HashMap::new(), materials: HashMap::new(), unusable: HashSet::new() }
    }

    pub fn get(&self, key: &Key) -> Option<Rc<Asset>> {
        self.made.get(key)?.upgrade()
    }

    pub fn is_unusable(&self, genome: &Fingerprint) -> bool {
        self.unusable.contains(genome)
    }

    pub fn mesh_count(&self) -> usize {
        let is_mesh =
            |key: &Key, made: &Weak<_>| key.1 != Form::Collider && made.strong_count() > 0;
        self.made.iter().filter(|(key, made)| is_mesh(key, made)).count()
    }

    pub fn forget_unused(&mut self) {
        self.made.retain(|_, made| made.strong_count() > 0);
    }

    pub fn make(&mut self, grown: &Grown) -> Option<Rc<Asset>> {
        let asset = Rc::new(match (&grown.mesh, grown.key.1) {
            (Ok(mesh), Form::Collider) => Asset::Shape(to_shape(mesh)),
            (Ok(mesh), Form::Drawn(_)) => Asset::Mesh(self.upload(mesh)),
            (Err(error), _) => {
                if self.unusable.insert(grown.key.0) {
                    report::fail(format!("an object of the world is left out: {error}"));
                }
                return None;
            }
        });
        self.made.insert(grown.key, Rc::downgrade(&asset));
        Some(asset)
    }

    fn upload(&mut self, mesh: &Mesh) -> Gd<ArrayMesh> {
        let mut uploaded = ArrayMesh::new_gd();
        for (surface, part) in (0..).zip(mesh.parts.iter().filter(|it| !it.indices.is_empty())) {
            let arrays = to_arrays(mesh, &mesh.indices[part.indices.clone()]);
            uploaded.add_surface_from_arrays(PrimitiveType::TRIANGLES, &arrays);
            let make = || material(part, self.look.style.as_ref());
            let material = match part.texture {
                Some(_) => make(),
                None => self.materials.entry(part.name).or_insert_with(make).clone(),
            };
            uploaded.surface_set_material(surface, &material);
        }
        uploaded
    }
}

fn to_shape(mesh: &Mesh) -> Gd<Shape3D> {
    let mut shape = ConcavePolygonShape3D::new_gd();
    shape.set_faces(&to_points(mesh.triangles().flat_map(|[a, b, c]| [a, c, b])));
    shape.upcast()
}
