use evoforge::{Detail, Mesh, Species};
use godot::classes::notify::Node3DNotification;
use godot::classes::{IMeshInstance3D, MeshInstance3D, Shape3D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::collider_3d::{Collider3D, Outline};
use crate::convert::mesh::to_array_mesh;
use crate::live::{Collision, Live, Recipe, Source, hide_grown};
use crate::resources::{EvoGenome, EvoStyle};
use crate::warnings;

/// Shows any genome in 3D, with one named surface for each part. Scenes save no geometry for it.
///
/// With `collision`, it also gives a shape to its parent body or area, as a `CollisionShape3D` does.
///
/// ```gdscript
/// var model := EvoModel3D.new()
/// model.genome = EvoGenome.random("sword", 7)
/// model.collision = EvoModel3D.COLLISION_CONVEX
/// model.collision_part = "blade"
/// $Hand/Area3D.add_child(model)
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = MeshInstance3D)]
pub struct EvoModel3D {
    // The genome is listed last, so that a loaded scene grows it only once.
    /// The shape that it gives its parent, which must be a physics body or an `Area3D`. A convex one
    /// is cheap. A concave one follows holes and hollows, but suits only bodies that do not fall.
    #[export(enum = (None, Convex, Concave))]
    #[var(get, set)]
    collision: PhantomVar<i64>,
    /// The one part that the shape covers, such as `blade`. Empty means the whole.
    #[export]
    #[var(get, set)]
    collision_part: PhantomVar<GString>,
    /// Grows fewer triangles, for something small or far away.
    #[export]
    #[var(get = is_low_detail, set)]
    low_detail: PhantomVar<bool>,
    /// How it is drawn. Null gives the defaults.
    #[export]
    #[var(get, set)]
    style: PhantomVar<Option<Gd<EvoStyle>>>,
    /// What it shows. With none when it first enters the tree, it takes a random artefact.
    #[export]
    #[var(get, set)]
    genome: PhantomVar<Option<Gd<EvoGenome>>>,
    pub(super) source: Source,
    collider: Collider3D,
    base: Base<MeshInstance3D>,
}

#[godot_api]
impl EvoModel3D {
    /// No collision shape.
    #[constant]
    const COLLISION_NONE: i64 = Collision::None as i64;
    /// The convex hull.
    #[constant]
    const COLLISION_CONVEX: i64 = Collision::Convex as i64;
    /// A coarse copy of the surface.
    #[constant]
    const COLLISION_CONCAVE: i64 = Collision::Concave as i64;

    /// The mesh and the collision shape have been replaced.
    #[signal]
    fn grown();

    /// The shape that `collision` asks for, or null.
    #[func]
    fn get_collision_shape(&self) -> Option<Gd<Shape3D>> {
        self.collider.shape.clone()
    }

    #[func]
    fn get_collision(&self) -> i64 {
        self.source.collision as i64
    }

    #[func]
    pub(super) fn set_collision(&mut self, collision: i64) {
        self.source.collision = Collision::from_number(collision).unwrap_or(self.source.collision);
        self.refresh();
        self.base_mut().update_configuration_warnings();
    }

    #[func]
    fn is_low_detail(&self) -> bool {
        self.source.detail == Detail::Low
    }

    #[func]
    pub(super) fn set_low_detail(&mut self, low: bool) {
        self.source.detail = if low { Detail::Low } else { Detail::Full };
        self.refresh();
    }

    #[func]
    fn get_collision_part(&self) -> GString {
        self.source.collision_part.unwrap_or_default().into()
    }

    #[func]
    fn set_collision_part(&mut self, part: GString) {
        self.change_collision_part(&part);
        self.base_mut().update_configuration_warnings();
    }

    #[func]
    fn get_style(&self) -> Option<Gd<EvoStyle>> {
        self.source.style.clone()
    }

    #[func]
    fn set_style(&mut self, style: Option<Gd<EvoStyle>>) {
        self.change_style(style);
    }

    #[func]
    fn get_genome(&self) -> Option<Gd<EvoGenome>> {
        self.source.genome.clone()
    }

    #[func]
    fn set_genome(&mut self, genome: Option<Gd<EvoGenome>>) {
        self.change_genome(genome);
        self.base_mut().update_configuration_warnings();
    }
}

#[godot_api]
impl IMeshInstance3D for EvoModel3D {
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::ENTER_TREE => {
                warnings::recheck_after_edits(&self.to_gd().upcast());
                if self.needs_starter() {
                    self.change_genome(Some(EvoGenome::new_gd()));
                }
            }
            Node3DNotification::PARENTED => self.collider.attach(&self.to_gd().upcast()),
            Node3DNotification::UNPARENTED => self.collider.detach(),
            Node3DNotification::LOCAL_TRANSFORM_CHANGED => self.collider.follow(&self.to_gd()),
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        hide_grown(property, "mesh");
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let has_host = Collider3D::host_of(&self.base()).is_some();
        warnings::list([
            warnings::unreadable_genome(&self.source),
            warnings::shapeless_part(&self.source, self.collider.shape.is_some()),
            warnings::stray_shape(&self.source, has_host, "Area3D"),
            warnings::falling_concave(self.source.collision, self.base().get_parent()),
        ])
    }
}

impl Live for EvoModel3D {
    const SPECIES: Species = Species::ARTEFACT;
    type Content = (Mesh, Option<Outline>);

    fn source(&mut self) -> &mut Source {
        &mut self.source
    }

    fn grow(recipe: &Recipe) -> Self::Content {
        let mesh = recipe.mesh();
        let outline = Outline::of(recipe, &mesh);
        (mesh, outline)
    }

    fn show(&mut self, content: Option<Self::Content>) {
        let (mesh, outline) = content.unzip();
        self.collider.shape = outline.flatten().map(Outline::into_shape);
        self.collider.attach(&self.to_gd().upcast());
        let mesh = mesh.map(|mesh| to_array_mesh(&mesh, self.source.style.as_ref()));
        let mut base = self.base_mut();
        base.set_notify_local_transform(true);
        base.set_mesh(mesh.map(Gd::upcast::<godot::classes::Mesh>).as_ref());
    }

    fn announce(&mut self) {
        let mut base = self.base_mut();
        base.update_configuration_warnings();
        if let Some(mut host) = Collider3D::host_of(&base) {
            host.update_configuration_warnings();
        }
        base.call_deferred("emit_signal", vslice!["grown"]);
    }
}
