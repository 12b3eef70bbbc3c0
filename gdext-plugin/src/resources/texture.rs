use evoforge::{Breeding, Species};
use godot::classes::image::Format;
use godot::classes::{IImageTexture, Image, ImageTexture, Texture2D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::{EvoGenome, EvoStyle};
use crate::convert::image::Picture;
use crate::live::{Live, Recipe, Source, hide_grown};
use crate::report::fail;

/// A texture that grows from a genome, for any slot that takes a texture. It saves no pixels.
///
/// It regrows whenever its `genome`, `style` or `source` changes.
///
/// ```gdscript
/// var texture := EvoTexture.new()
/// texture.genome = EvoGenome.random("texture", 7)
/// var material := StandardMaterial3D.new()
/// material.albedo_texture = texture
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = ImageTexture)]
pub struct EvoTexture {
    /// How it is drawn. Null gives the defaults.
    #[export]
    #[var(get, set)]
    style: PhantomVar<Option<Gd<EvoStyle>>>,
    /// The picture that a `texture` genome filters, in place of its own and of the style's `source`.
    #[export]
    #[var(get, set)]
    source: PhantomVar<Option<Gd<Texture2D>>>,
    /// What it grows from. A new, blank genome becomes a random pattern, or with a `source`, a
    /// random texture.
    #[export]
    #[var(get, set)]
    genome: PhantomVar<Option<Gd<EvoGenome>>>,
    shown: Source,
    base: Base<ImageTexture>,
}

#[godot_api]
impl EvoTexture {
    #[func]
    fn get_style(&self) -> Option<Gd<EvoStyle>> {
        self.shown.style.clone()
    }

    #[func]
    fn set_style(&mut self, style: Option<Gd<EvoStyle>>) {
        self.change_style(style);
    }

    #[func]
    fn get_source(&self) -> Option<Gd<Texture2D>> {
        self.shown.own_style()?.bind().get_setting("source".into()).try_to().ok()
    }

    #[func]
    fn set_source(&mut self, source: Option<Gd<Texture2D>>) {
        let mut upstream = source.clone();
        while let Some(texture) = upstream.and_then(|it| it.try_cast::<Self>().ok()) {
            if texture.instance_id() == self.base().instance_id() {
                return fail("an EvoTexture cannot be its own source, even through others");
            }
            upstream = texture.bind().get_source();
        }
        self.change_own_setting("source", source.to_variant());
    }

    #[func]
    fn get_genome(&self) -> Option<Gd<EvoGenome>> {
        self.shown.genome.clone()
    }

    #[func]
    fn set_genome(&mut self, mut genome: Option<Gd<EvoGenome>>) {
        if let Some(genome) = genome.as_mut().filter(|_| self.get_source().is_some()) {
            EvoGenome::fill_if_blank(genome, Species::TEXTURE, &Breeding::new());
        }
        self.change_genome(genome);
    }
}

#[godot_api]
impl IImageTexture for EvoTexture {
    // godot-rust demands these two, but an ImageTexture knows its own size and never asks.
    fn get_width(&self) -> i32 {
        self.base().get_width()
    }

    fn get_height(&self) -> i32 {
        self.base().get_height()
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        hide_grown(property, "image");
    }
}

impl Live for EvoTexture {
    const SPECIES: Species = Species::PATTERN;
    type Content = Picture;

    fn source(&mut self) -> &mut Source {
        &mut self.shown
    }

    fn grow(recipe: &Recipe) -> Picture {
        recipe.picture()
    }

    fn show(&mut self, picture: Option<Picture>) {
        let mut base = self.base_mut();
        // Godot emits `changed` before it has the picture, where a handler's get_image() is null.
        let was_blocking = base.is_blocking_signals();
        base.set_block_signals(true);
        match picture {
            Some(picture) => picture.fill(&mut base),
            // An ImageTexture cannot be emptied.
            None => base.set_image(Image::create_empty(1, 1, false, Format::RGBA8).as_ref()),
        }
        base.set_block_signals(was_blocking);
    }

    fn announce(&mut self) {
        self.base_mut().emit_changed();
    }
}
