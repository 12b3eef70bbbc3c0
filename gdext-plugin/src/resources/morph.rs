use evoforge::Morph;
use godot::classes::{ArrayMesh, Image};
use godot::prelude::*;

use super::EvoGenome;
use crate::arguments::OptionalStyle;
use crate::convert::{image, mesh};
use crate::report::{Fallible, attempt};

/// A smooth change of one artefact, flower, sword or pattern into another of the same encoding. The
/// nearer their kinship, the more it looks like growth.
///
/// ```gdscript
/// var morph := EvoMorph.new()
/// morph.from = EvoGenome.random("artefact", 7)
/// morph.to = morph.from.litter(1, 0)[0]
/// var draw := func(weight: float) -> void: $MeshInstance3D.mesh = morph.to_mesh(weight)
/// create_tween().tween_method(draw, 0.0, 1.0, 2.0)
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct EvoMorph {
    /// What shows at a weight of 0 or less.
    #[export]
    from: Option<Gd<EvoGenome>>,
    /// What shows at a weight of 1 or more.
    #[export]
    to: Option<Gd<EvoGenome>>,
}

#[godot_api]
impl EvoMorph {
    /// A new mesh that is this share of the way, or null if the two genomes cannot morph.
    #[func]
    fn to_mesh(
        &self,
        weight: f32,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> Option<Gd<ArrayMesh>> {
        let grown = attempt(|| Ok(self.morph()?.to_mesh(weight, &style.settings())))?;
        Some(mesh::to_array_mesh(&grown, style.0.as_ref()))
    }

    /// Like `to_mesh()`, for the picture.
    #[func]
    fn to_image(
        &self,
        weight: f32,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> Option<Gd<Image>> {
        attempt(|| Ok(image::to_image(&self.morph()?.to_image(weight, &style.settings()))))
    }

    fn morph(&self) -> Fallible<Morph> {
        let [from, to] = [&self.from, &self.to].map(|end| EvoGenome::required(end.as_ref()));
        Ok(Morph::new(&from?, &to?)?)
    }
}
