use evoforge::{Mesh, Species};
use godot::classes::{IPrimitiveMesh, Material, PrimitiveMesh};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

use super::{EvoGenome, EvoStyle};
use crate::convert::mesh::{invisible_arrays, material, to_arrays};
use crate::live::{Live, Recipe, Source};

/// A mesh that grows from a genome, for any slot that takes a mesh. It saves no geometry.
///
/// Like every primitive mesh it has one surface. Unless you set `material`, that wears the material
/// of its first part. For a surface for each part, use `EvoModel3D` or `EvoGenome.to_mesh()`.
///
/// ```gdscript
/// var mesh := EvoMesh.new()
/// mesh.genome = EvoGenome.random("artefact", 7)
/// $MultiMeshInstance3D.multimesh.mesh = mesh
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = PrimitiveMesh)]
pub struct EvoMesh {
    /// How it is drawn. Null gives the defaults.
    #[export]
    #[var(get, set)]
    style: PhantomVar<Option<Gd<EvoStyle>>>,
    /// What it grows from. A new, blank genome becomes a random artefact.
    #[export]
    #[var(get, set)]
    genome: PhantomVar<Option<Gd<EvoGenome>>>,
    source: Source,
    grown: Option<Mesh>,
    /// The material that we chose. Any other is the game's, and is left alone and saved.
    own_material: Option<Gd<Material>>,
    base: Base<PrimitiveMesh>,
}

#[godot_api]
impl EvoMesh {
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
    }
}

#[godot_api]
impl IPrimitiveMesh for EvoMesh {
    fn create_mesh_array(&self) -> AnyArray {
        let arrays = self.grown.as_ref().map(|mesh| to_arrays(mesh, &mesh.indices));
        arrays.unwrap_or_else(invisible_arrays).upcast_any_array()
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "material" && self.wears_own_material() {
            property.usage = property.usage.without(PropertyUsageFlags::STORAGE);
        }
    }
}

impl EvoMesh {
    fn wears_own_material(&self) -> bool {
        self.own_material.is_some() && self.base().get_material() == self.own_material
    }
}

impl Live for EvoMesh {
    const SPECIES: Species = Species::ARTEFACT;
    type Content = Mesh;

    fn source(&mut self) -> &mut Source {
        &mut self.source
    }

    fn grow(recipe: &Recipe) -> Mesh {
        // One surface can wear only one texture, and a facade always has several.
        let has_facade = recipe.genome.species() == Species::BUILDING
            && recipe.style.get("facade").is_ok_and(|facade| facade != "none".into());
        if !has_facade {
            let mesh = recipe.mesh();
            if mesh.parts.iter().all(|part| part.texture == mesh.parts[0].texture) {
                return mesh;
            }
        }
        let style = recipe.style.clone().with("baked", true).expect("it is a flag");
        recipe.genome.to_mesh_at(&style, recipe.detail)
    }

    fn show(&mut self, mesh: Option<Mesh>) {
        self.grown = mesh;
        if self.wears_own_material() || self.base().get_material().is_none() {
            let part = self.grown.as_ref().and_then(|mesh| mesh.parts.first());
            let chosen = part.map(|part| material(part, self.source.style.as_ref()));
            self.own_material.clone_from(&chosen);
            self.base_mut().set_material(chosen.as_ref());
        }
    }

    fn announce(&mut self) {
        self.base_mut().request_update();
    }
}
