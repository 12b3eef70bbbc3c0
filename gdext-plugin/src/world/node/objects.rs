//! Questions about the objects in the world.

use evoforge::Detail;
use evoforge_world::{Id, Object};
use godot::classes::{Material, Mesh};
use godot::prelude::*;

use super::EvoWorld3D;
use crate::report::attempt;
use crate::resources::{EvoGenome, EvoStyle};
use crate::world::rays;
use crate::world::scenery::{Scenery, shown_transform};

#[godot_api(secondary)]
impl EvoWorld3D {
    /// The first object on a ray, as `id`, `position`, `normal` and `is_seed`, or else nothing. It
    /// passes through the game's own bodies and through what is carried.
    #[func]
    fn pick(&self, from: Vector3, to: Vector3) -> VarDictionary {
        let is_wanted = |rid| {
            let id = self.get_object_of(rid);
            self.has_object(id) && self.guest().is_some_and(|guest| !guest.is_holding(id as Id))
        };
        let hit = self.place().and_then(|place| rays::pick(&place, from, to, is_wanted));
        hit.map_or_else(VarDictionary::new, |hit| {
            let id = self.get_object_of(hit.rid);
            vdict! {
                "id" => id,
                "position" => hit.position,
                "normal" => hit.normal,
                "is_seed" => self.is_seed(id),
            }
        })
    }

    /// The object that a ray or a collision of the game's own has hit, from its `rid`, or 0.
    #[func]
    fn get_object_of(&self, rid: Rid) -> i64 {
        self.session.as_ref().and_then(|session| session.object_of(rid)).unwrap_or(0) as i64
    }

    /// Whether the object is in the world.
    #[func]
    fn has_object(&self, id: i64) -> bool {
        self.object(id).is_some()
    }

    /// Whether it is a seed, and not an artefact.
    #[func]
    fn is_seed(&self, id: i64) -> bool {
        self.object(id).is_some_and(|object| object.is_seed)
    }

    /// Every object that has arrived, the oldest first.
    #[func]
    fn get_objects(&self) -> PackedInt64Array {
        let objects = self.guest().into_iter().flat_map(|guest| guest.client.world().iter());
        let mut ids = to_ids(objects);
        ids.sort();
        ids
    }

    /// The objects within a radius, the nearest first.
    #[func]
    fn get_objects_near(&self, point: Vector3, radius: f32) -> PackedInt64Array {
        let near = self.guest().map(|guest| guest.client.world().within(point.to_array(), radius));
        to_ids(near.into_iter().flatten())
    }

    /// What an object grew from, or null if it is not in the world.
    #[func]
    fn get_object_genome(&self, id: i64) -> Option<Gd<EvoGenome>> {
        let seed = &self.object(id)?.seed;
        attempt(|| Ok(EvoGenome::wrap(seed.genome()?)))
    }

    /// Where an object's mesh is drawn. A seed's small scale is included.
    #[func]
    fn get_object_transform(&self, id: i64) -> Transform3D {
        self.object(id).map_or(Transform3D::IDENTITY, |object| {
            let shown = self.scenery().and_then(|scenery| scenery.pose(object.id()));
            shown_transform(&shown.unwrap_or(object.pose), object.is_seed)
        })
    }

    /// The box around an object's mesh, before its transform.
    #[func]
    fn get_object_bounds(&self, id: i64) -> Aabb {
        let grown = || {
            let genome = self.object(id)?.seed.genome().ok()?;
            let mesh = genome.to_mesh_at(&EvoStyle::settings_of(self.style.as_ref()), Detail::Low);
            let [low, high] = mesh.bounds().map(Vector3::from_array);
            Some(Aabb::from_position_end(low, high))
        };
        self.get_object_mesh(id).map(|mesh| mesh.get_aabb()).or_else(grown).unwrap_or_default()
    }

    /// The mesh that an object is drawn with now, or null if it is too far away or still growing.
    #[func]
    fn get_object_mesh(&self, id: i64) -> Option<Gd<Mesh>> {
        self.scenery()?.mesh(id as Id).map(Gd::upcast)
    }

    /// The mesh that a genome would have here, for a preview. It is null while that grows on another
    /// thread, so ask in every frame. The latest eight are kept.
    #[func]
    fn get_genome_mesh(&mut self, genome: Option<Gd<EvoGenome>>) -> Option<Gd<Mesh>> {
        let genome = attempt(|| EvoGenome::required(genome.as_ref()))?;
        self.guest_mut()?.stage.as_mut()?.preview(&genome).map(Gd::upcast)
    }

    /// An object's `is_seed`, `generation`, `owner`, `owner_name`, `is_protected` and `carrier`, the
    /// names of its lineage's `contributors`, and the ids of its glued `group`, itself included.
    #[func]
    fn get_object_info(&self, id: i64) -> VarDictionary {
        let Some((guest, object)) = self.guest().zip(self.object(id)) else {
            return VarDictionary::new();
        };
        let name = |player| GString::from(guest.client.name_of(player).unwrap_or_default());
        let contributors = object.seed.contributors.iter().copied().map(name);
        let group = guest.client.world().group(object.id()).into_iter().map(|id| id as i64);
        vdict! {
            "is_seed" => object.is_seed,
            "generation" => object.seed.generation,
            "owner" => object.owner.unwrap_or(0),
            "owner_name" => &object.owner.map(name).unwrap_or_default(),
            "is_protected" => object.is_protected,
            "carrier" => object.carrier.unwrap_or(0),
            "contributors" => &contributors.collect::<PackedStringArray>(),
            "group" => &group.collect::<PackedInt64Array>(),
        }
    }

    /// Draws one object with an overlay, in place of the one before. 0 or null clears it.
    #[func]
    fn set_highlight(&mut self, id: i64, overlay: Option<Gd<Material>>) {
        if let Some(stage) = self.guest_mut().and_then(|guest| guest.stage.as_mut()) {
            stage.scenery.set_highlight(overlay.map(|overlay| (id as Id, overlay)));
        }
    }

    /// A hash of all saved objects. It is the same for all players once they have caught up.
    #[func]
    fn get_digest(&self) -> GString {
        let digest = self.guest().map(|guest| format!("{:032x}", guest.client.world().digest()));
        (&digest.unwrap_or_default()).into()
    }
}

impl EvoWorld3D {
    fn object(&self, id: i64) -> Option<&Object> {
        self.guest()?.client.world().get(id as Id)
    }

    fn scenery(&self) -> Option<&Scenery> {
        Some(&self.guest()?.stage.as_ref()?.scenery)
    }
}

fn to_ids<'a>(objects: impl Iterator<Item = &'a Object>) -> PackedInt64Array {
    objects.map(|object| object.id() as i64).collect()
}
