use evoforge::Species;
use godot::classes::canvas_item::TextureFilter;
use godot::classes::notify::CanvasItemNotification;
use godot::classes::{ConvexPolygonShape2D, ISprite2D, ImageTexture, Sprite2D, Texture2D};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

use super::anchor;
use super::collider_2d::Collider2D;
use crate::convert::image::{Picture, is_pixel_art};
use crate::live::{Collision, Live, Recipe, Source, hide_grown};
use crate::resources::{EvoGenome, EvoStyle};
use crate::warnings;

/// Shows any genome in 2D. Scenes save no pixels for it.
///
/// A picture of up to 64 pixels is shown without smoothing, unless `texture_filter` is set.
///
/// ```gdscript
/// var sprite := EvoSprite2D.new()
/// sprite.genome = EvoGenome.random("sword", 7)
/// sprite.anchored = true  # It now turns around its grip.
/// $Hand.add_child(sprite)
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Sprite2D)]
pub struct EvoSprite2D {
    // The genome is listed last, so that a loaded scene grows it only once.
    /// The shapes that it gives its parent, which must be a physics body or an `Area2D`.
    #[export(enum = (None, Convex, Concave))]
    #[var(get, set)]
    collision: PhantomVar<i64>,
    /// The one part that the shapes cover, such as `blade`. Empty means the whole.
    #[export]
    #[var(get, set)]
    collision_part: PhantomVar<GString>,
    /// Puts the origin at the picture's anchor, such as a sword's grip, by taking charge of `offset`.
    #[export]
    #[var(get = is_anchored, set)]
    anchored: bool,
    /// How it is drawn. Null gives the defaults.
    #[export]
    #[var(get, set)]
    style: PhantomVar<Option<Gd<EvoStyle>>>,
    /// What it shows. With none when it first enters the tree, it takes a random pattern.
    #[export]
    #[var(get, set)]
    genome: PhantomVar<Option<Gd<EvoGenome>>>,
    source: Source,
    collider: Collider2D,
    anchor: Vector2i,
    /// Whether `texture_filter` was set for pixel art by this node, and not by the game.
    chose_filter: bool,
    base: Base<Sprite2D>,
}

#[godot_api]
impl EvoSprite2D {
    /// No collision shape.
    #[constant]
    const COLLISION_NONE: i64 = Collision::None as i64;
    /// One convex shape around the opaque pixels.
    #[constant]
    const COLLISION_CONVEX: i64 = Collision::Convex as i64;
    /// Several convex shapes that fill the outline of the opaque pixels.
    #[constant]
    const COLLISION_CONCAVE: i64 = Collision::Concave as i64;

    /// The texture and the collision shapes have been replaced.
    #[signal]
    fn grown();

    /// Copies of the shapes that `collision` asks for, in the sprite's own coordinates.
    #[func]
    fn get_collision_shapes(&self) -> Array<Gd<ConvexPolygonShape2D>> {
        self.collider.shapes(&self.base())
    }

    /// The column and row of the pixel by which the picture is held: a sword's grip, the foot of a
    /// stem, or else the middle.
    #[func]
    fn get_anchor_pixel(&self) -> Vector2i {
        self.anchor
    }

    #[func]
    fn get_collision(&self) -> i64 {
        self.source.collision as i64
    }

    #[func]
    fn set_collision(&mut self, collision: i64) {
        self.source.collision = Collision::from_number(collision).unwrap_or(self.source.collision);
        self.refresh();
        self.base_mut().update_configuration_warnings();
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
    fn is_anchored(&self) -> bool {
        self.anchored
    }

    #[func]
    fn set_anchored(&mut self, anchored: bool) {
        if std::mem::replace(&mut self.anchored, anchored) != anchored {
            let offset = self.anchored_offset().unwrap_or_default();
            self.base_mut().set_offset(offset);
            self.base_mut().notify_property_list_changed();
            self.collider.follow(&self.to_gd().upcast());
        }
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
impl ISprite2D for EvoSprite2D {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        use CanvasItemNotification as Note;
        match what {
            Note::ENTER_TREE if self.needs_starter() => {
                self.change_genome(Some(EvoGenome::new_gd()))
            }
            Note::PARENTED => self.collider.attach(&self.to_gd().upcast()),
            Note::UNPARENTED => self.collider.detach(),
            // A redraw is the only news of a flip or a new offset.
            Note::ENTER_TREE | Note::LOCAL_TRANSFORM_CHANGED | Note::DRAW => {
                let stale = self.anchored_offset().filter(|&it| it != self.base().get_offset());
                if stale.is_some() {
                    // A change that is made while drawing would not be drawn.
                    self.run_deferred(Self::follow_anchor);
                }
                self.collider.follow(&self.to_gd().upcast());
            }
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        hide_grown(property, "texture");
        if self.anchored {
            hide_grown(property, "offset");
        }
        if property.property_name == "texture_filter" && self.has_own_filter() {
            property.usage = PropertyUsageFlags::EDITOR;
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let has_host = Collider2D::host_of(&self.base()).is_some();
        warnings::list([
            warnings::unreadable_genome(&self.source),
            warnings::shapeless_part(&self.source, !self.collider.is_empty()),
            warnings::stray_shape(&self.source, has_host, "Area2D"),
        ])
    }
}

impl EvoSprite2D {
    fn anchored_offset(&self) -> Option<Vector2> {
        self.anchored.then(|| anchor::offset(&self.base(), self.anchor))
    }

    fn follow_anchor(&mut self) {
        if let Some(offset) = self.anchored_offset() {
            self.base_mut().set_offset(offset);
        }
    }

    fn has_own_filter(&self) -> bool {
        self.chose_filter && self.base().get_texture_filter() == TextureFilter::NEAREST
    }

    fn choose_filter(&mut self, is_pixel_art: bool) {
        let is_open =
            self.has_own_filter() || self.base().get_texture_filter() == TextureFilter::PARENT_NODE;
        self.chose_filter = is_open && is_pixel_art;
        if is_open {
            let filter =
                if is_pixel_art { TextureFilter::NEAREST } else { TextureFilter::PARENT_NODE };
            self.base_mut().set_texture_filter(filter);
        }
    }
}

impl Live for EvoSprite2D {
    const SPECIES: Species = Species::PATTERN;
    type Content = Picture;

    fn source(&mut self) -> &mut Source {
        &mut self.source
    }

    fn grow(recipe: &Recipe) -> Picture {
        recipe.picture()
    }

    fn show(&mut self, picture: Option<Picture>) {
        let image = picture.as_ref().map(|picture| &picture.image);
        self.collider.trace(image, self.source.collision, self.source.collision_part);
        self.anchor = picture.as_ref().map(anchor::of).unwrap_or_default();
        self.choose_filter(picture.as_ref().is_some_and(|picture| is_pixel_art(picture.size)));
        let texture = picture.map(|picture| {
            let mut texture = ImageTexture::new_gd();
            picture.fill(&mut texture);
            texture.upcast::<Texture2D>()
        });
        self.base_mut().set_notify_local_transform(true);
        self.base_mut().set_texture(texture.as_ref());
        self.follow_anchor();
        self.collider.attach(&self.to_gd().upcast());
    }

    fn announce(&mut self) {
        let mut base = self.base_mut();
        base.update_configuration_warnings();
        if let Some(mut host) = Collider2D::host_of(&base) {
            host.update_configuration_warnings();
        }
        base.call_deferred("emit_signal", vslice!["grown"]);
    }
}
