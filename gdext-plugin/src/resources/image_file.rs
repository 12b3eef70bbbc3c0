use godot::classes::Image;
use godot::prelude::*;

use crate::convert::{file, image};

/// A player's picture: a PNG, JPEG, TGA, BMP, WebP or SGI file, whatever its name.
///
/// Unlike `Image.load_from_file()`, it turns a photograph upright, refuses an oversized picture
/// before unpacking it, and gives a reason for the player to read instead of logging one.
///
/// ```gdscript
/// var file := EvoImageFile.load("user://photo.jpg")
/// if file.image:
///     $Sprite2D.texture = ImageTexture.create_from_image(file.image)
/// else:
///     $Message.text = file.error
/// ```
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct EvoImageFile {
    /// The picture, or null if it could not be read.
    #[var(no_set)]
    image: Option<Gd<Image>>,
    /// Why it could not be read, or "".
    #[var(no_set)]
    error: GString,
}

#[godot_api]
impl EvoImageFile {
    /// Reads a file.
    #[func]
    fn load(path: GString) -> Gd<Self> {
        Gd::from_object(match file::read_image(&path) {
            Ok(picture) => Self { image: Some(image::to_image(&picture)), error: GString::new() },
            Err(error) => Self { image: None, error: (&error.to_string()).into() },
        })
    }
}
