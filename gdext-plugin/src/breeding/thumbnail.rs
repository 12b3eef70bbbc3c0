use std::sync::{Arc, OnceLock};

use godot::classes::{ImageTexture, Texture2D};
use godot::prelude::*;

use crate::arguments::OptionalStyle;
use crate::convert::image::{fill_texture, is_pixel_art};
use crate::live::worker;
use crate::report::attempt;
use crate::resources::EvoGenome;

/// A genome's picture, growing on another thread so that no frame waits for it.
///
/// ```gdscript
/// var thumbnail := EvoThumbnail.start(EvoGenome.random("sword", 7), 128)
/// while thumbnail.get_texture() == null:
///     await get_tree().process_frame
/// $TextureRect.texture = thumbnail.get_texture()
/// ```
///
/// Dropping it cancels the work.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct EvoThumbnail {
    image: Arc<OnceLock<evoforge::Image>>,
    texture: Option<Gd<ImageTexture>>,
}

#[godot_api]
impl EvoThumbnail {
    /// Starts a picture in the style's size, or `most_pixels` along a side if that is less.
    #[func]
    fn start(
        genome: Option<Gd<EvoGenome>>,
        most_pixels: i64,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> Option<Gd<Self>> {
        let (genome, style) = attempt(|| {
            let (genome, mut style) = (EvoGenome::required(genome.as_ref())?, style.settings());
            if i64::from(style.size_for(genome.species())) > most_pixels {
                style.set("size", most_pixels.max(1))?;
            }
            Ok((genome, style))
        })?;
        let image = Arc::new(OnceLock::new());
        let wanted = Arc::downgrade(&image);
        let thumbnail = Gd::from_object(Self { image, texture: None });
        worker::request(thumbnail.instance_id(), move || {
            if let Some(image) = wanted.upgrade() {
                image.get_or_init(|| genome.to_image(&style));
            }
            Box::new(|| {})
        });
        Some(thumbnail)
    }

    /// The picture, or null while it grows.
    #[func(gd_self)]
    fn get_texture(mut this: Gd<Self>) -> Option<Gd<Texture2D>> {
        // Only the editor clears the worker's finished jobs by itself.
        if !godot::init::is_editor_hint() {
            worker::deliver();
        }
        let mut this = this.bind_mut();
        if this.texture.is_none() {
            let image = Arc::clone(&this.image);
            let image = image.get()?;
            fill_texture(this.texture.insert(ImageTexture::new_gd()), image);
        }
        this.texture.clone().map(Gd::upcast)
    }

    /// Whether the finished picture is so small that it should be shown without smoothing.
    #[func]
    fn is_pixel_art(&self) -> bool {
        let size = |it: &evoforge::Image| Vector2i::new(it.width() as i32, it.height() as i32);
        self.image.get().is_some_and(|image| is_pixel_art(size(image)))
    }
}
