use evoforge::{Detail, PotStyle};
use godot::classes::node::InternalMode;
use godot::classes::notify::Node3DNotification;
use godot::classes::{
    Area3D, BoxShape3D, IArea3D, Marker3D, Mesh, MeshInstance3D, StandardMaterial3D,
};

use super::class::*;
use super::clicks;
use super::display::{Look, MINIATURE, Plant, SLOTS, Scene, View};
use crate::convert::mesh::to_array_mesh;

flower_pot! {
    /// A pot in 3D, in which a flower is sown, watered, grown and bred.
    ///
    /// It starts with an adult flower. It is an area, so it and its seedlings can be clicked, and it
    /// blocks nothing.
    ///
    /// ```gdscript
    /// $Pot.pollinate()
    /// $Pot.seedling_clicked.connect(func(index: int) -> void: $Pot.sow_seedling(index, $EmptyPot))
    /// ```
    EvoFlowerPot3D: Area3D, IArea3D, Node3DNotification, Marker3D, MeshInstance3D, View3D
}

/// In metres, at a `scale` of 1: the gap between seedlings, and from the pot's middle to their row.
const SPACING: f32 = 0.17;
const ROW: f32 = 0.36;

struct View3D {
    area: InstanceId,
    pot: InstanceId,
    plants: [InstanceId; SLOTS],
    shapes: [Gd<BoxShape3D>; SLOTS],
    soil_material: Option<Gd<StandardMaterial3D>>,
    soil: Vector3,
    /// Where the flower and the middle of the row were last put.
    places: [Vector3; 2],
}

impl View3D {
    fn new(mut area: Gd<Area3D>) -> Self {
        let shapes = std::array::from_fn(|slot| {
            let (shape, owner) = (BoxShape3D::new_gd(), area.clone());
            let id = area.create_shape_owner(&owner);
            area.shape_owner_add_shape(id, &shape);
            area.shape_owner_set_disabled(id, slot > 0);
            shape
        });
        let id = area.instance_id();
        let mut child = || {
            let node = MeshInstance3D::new_alloc();
            area.add_child_ex(&node).internal(InternalMode::FRONT).done();
            node.instance_id()
        };
        Self {
            area: id,
            pot: child(),
            plants: std::array::from_fn(|_| child()),
            shapes,
            soil_material: None,
            soil: Vector3::ZERO,
            places: [Vector3::ZERO; 2],
        }
    }
}

fn mesh_node(id: InstanceId) -> Option<Gd<MeshInstance3D>> {
    living(Some(id))
}

fn place_of(marker: Option<InstanceId>, area: &Gd<Area3D>) -> Option<Vector3> {
    let marker = living::<Marker3D>(marker)?;
    if marker.get_parent() == Some(area.clone().upcast()) {
        return Some(marker.get_position());
    }
    let is_placed = marker.is_inside_tree()
        && area.is_inside_tree()
        && area.get_global_basis().determinant() != 0.0;
    is_placed.then(|| area.to_local(marker.get_global_position()))
}

impl View for View3D {
    fn draw_pot(&mut self, pot_style: Option<PotStyle>, look: &Look) {
        let soil = pot_style.map(|pot| Vector3::from_array(pot.soil_point(&look.settings)));
        self.soil = soil.unwrap_or_default();
        let mesh = pot_style.map(|pot| to_array_mesh(&pot.to_mesh(&look.settings), None));
        let material = |surface| -> Option<Gd<StandardMaterial3D>> {
            mesh.as_ref()?.surface_get_material(surface)?.try_cast().ok()
        };
        if let (Some(mut pot), Some(mut soil)) = (material(0), material(1)) {
            pot.set_roughness(if pot_style == Some(PotStyle::GlazedBowl) { 0.2 } else { 0.85 });
            soil.set_roughness(1.0);
        }
        self.soil_material = material(1);
        if let Some(mut node) = mesh_node(self.pot) {
            node.set_mesh(mesh.map(Gd::upcast::<Mesh>).as_ref());
        }
    }

    fn draw_plant(&mut self, slot: usize, plant: Option<&Plant>, look: &Look) {
        let Some(mut node) = mesh_node(self.plants[slot]) else { return };
        let mesh = plant.map(|(genome, growth)| {
            let detail = if slot == 0 { Detail::Full } else { Detail::Low };
            let mut mesh = genome.to_mesh_at(&look.at_growth(*growth), detail);
            if slot > 0 {
                mesh.positions.iter_mut().flatten().for_each(|value| *value *= MINIATURE);
            }
            to_array_mesh(&mesh, look.resource.as_ref()).upcast::<Mesh>()
        });
        node.set_mesh(mesh.as_ref());
    }

    fn draw_wetness(&mut self, wetness: f32) {
        if let Some(material) = &mut self.soil_material {
            let shade = 1.0 + (PotStyle::WET_SHADE - 1.0) * wetness.sqrt();
            material.set_albedo(Color::from_rgb(shade, shade, shade));
        }
    }

    fn arrange(&mut self, scene: &Scene, was_redrawn: bool) {
        let Some(mut area) = living::<Area3D>(Some(self.area)) else { return };
        let scale = scene.look.number("scale");
        let soil = place_of(scene.soil_marker, &area).unwrap_or(self.soil);
        let row = place_of(scene.seedling_marker, &area).unwrap_or(Vector3::BACK * ROW * scale);
        if std::mem::replace(&mut self.places, [soil, row]) == [soil, row] && !was_redrawn {
            return;
        }
        for (slot, shape) in self.shapes.iter_mut().enumerate() {
            let Some(mut node) = mesh_node(self.plants[slot]) else { continue };
            let (place, bounds) = if slot == 0 {
                let plant = node.get_aabb();
                let plant = Aabb::new(plant.position + soil, plant.size);
                (soil, mesh_node(self.pot).map_or(plant, |pot| pot.get_aabb().merge(plant)))
            } else {
                let along = slot as f32 - (scene.seedlings.len() + 1) as f32 / 2.0;
                let place = row + Vector3::RIGHT * along * SPACING * scale;
                let size = Vector3::new(SPACING, MINIATURE, SPACING) * scale;
                clicks::enable(area.clone().upcast(), slot, slot <= scene.seedlings.len());
                (place, Aabb::new(place - size * Vector3::new(0.5, 0.0, 0.5), size))
            };
            node.set_position(place);
            shape.set_size(bounds.size.coord_max(Vector3::splat(0.1 * scale)));
            let middle = Transform3D::IDENTITY.translated(bounds.center());
            area.shape_owner_set_transform(slot as u32, middle);
        }
    }

    fn plant_node(&self, slot: usize) -> Option<Gd<Node>> {
        living(self.plants.get(slot).copied())
    }
}
