use std::sync::{Arc, OnceLock};

use evoforge::{Image, PotStyle, Style};
use godot::classes::node::InternalMode;
use godot::classes::notify::CanvasItemNotification;
use godot::classes::{
    Area2D, IArea2D, ImageTexture, Marker2D, RectangleShape2D, Sprite2D, Texture2D,
};
use godot::init::is_editor_hint;

use super::class::*;
use super::clicks;
use super::display::{Look, MINIATURE, Plant, SLOTS, Scene, View};
use crate::convert::image::{Picture, to_image};
use crate::live::worker;

flower_pot! {
    /// A pot in 2D, in which a flower is sown, watered, grown and bred.
    ///
    /// It starts with an adult flower, and stands on its origin. It is an area, so it and its
    /// seedlings can be clicked.
    ///
    /// ```gdscript
    /// $Pot.pollinate()
    /// $Pot.seedling_clicked.connect(func(index: int) -> void: $Pot.sow_seedling(index, $EmptyPot))
    /// ```
    EvoFlowerPot2D: Area2D, IArea2D, CanvasItemNotification, Marker2D, Sprite2D, View2D
}

/// As shares of the style's `size`: the gap between seedlings, and from the pot's middle to the first.
const SPACING: f32 = 0.17;
const ROW: f32 = 0.36;
/// The most pixels along a side that the editor draws.
const EDITOR_SIZE: f32 = 384.0;

struct View2D {
    area: InstanceId,
    pot: InstanceId,
    /// The pot with wet soil, which fades in over the dry one.
    wet_pot: InstanceId,
    /// What that will be drawn from when it is first needed.
    undrawn_wet: Option<(PotStyle, Style, f32)>,
    plants: [InstanceId; SLOTS],
    /// The growth of the flower's next picture, and where the worker will put it.
    coming: Option<(f64, Arc<OnceLock<Image>>)>,
    shapes: [Gd<RectangleShape2D>; SLOTS],
    /// What is opaque of the pot and of the flower, each around its anchor.
    bounds: [Rect2; 2],
    /// Where the flower and the middle of the row were last put.
    places: [Vector2; 2],
}

impl View2D {
    fn new(mut area: Gd<Area2D>) -> Self {
        let shapes = std::array::from_fn(|slot| {
            let (shape, owner) = (RectangleShape2D::new_gd(), area.clone());
            let id = area.create_shape_owner(&owner);
            area.shape_owner_add_shape(id, &shape);
            area.shape_owner_set_disabled(id, slot > 0);
            shape
        });
        let id = area.instance_id();
        // After the game's own children, so that the game's own pot does not hide the stem.
        let mut child = || {
            let mut node = Sprite2D::new_alloc();
            node.set_centered(false);
            node.set_use_parent_material(true);
            area.add_child_ex(&node).internal(InternalMode::BACK).done();
            node.instance_id()
        };
        Self {
            area: id,
            pot: child(),
            wet_pot: child(),
            undrawn_wet: None,
            plants: std::array::from_fn(|_| child()),
            coming: None,
            shapes,
            bounds: Default::default(),
            places: [Vector2::ZERO; 2],
        }
    }
}

fn sprite(id: InstanceId) -> Option<Gd<Sprite2D>> {
    living(Some(id))
}

/// The style for a picture of this size, and how much that picture must be enlarged.
fn sized(style: Style, size: f32) -> (Style, f32) {
    let size = size.round().max(1.0);
    let drawn = if is_editor_hint() { size.min(EDITOR_SIZE) } else { size };
    (style.with("size", drawn as i64).expect("no larger than the style's"), size / drawn)
}

/// Shows a picture with its anchor at the sprite's origin, and gives the box of what is opaque.
fn hang(id: InstanceId, picture: Option<(Image, f32)>) -> Rect2 {
    let Some(mut sprite) = sprite(id) else { return Rect2::default() };
    let Some((image, enlargement)) = picture else {
        sprite.set_texture(Gd::<Texture2D>::null_arg());
        return Rect2::default();
    };
    let [x, y] = image.anchor().unwrap_or_default();
    let offset = -Vector2::new(x as f32, y as f32);
    let opaque = to_image(&image).get_used_rect().to_rect2();
    let mut texture = ImageTexture::new_gd();
    Picture::enlarged(image, enlargement).fill(&mut texture);
    sprite.set_texture(&texture);
    sprite.set_offset(offset * enlargement);
    Rect2::new((opaque.position + offset) * enlargement, opaque.size * enlargement)
}

fn place_of(marker: Option<InstanceId>, area: &Gd<Area2D>) -> Option<Vector2> {
    let marker = living::<Marker2D>(marker)?;
    if marker.get_parent() == Some(area.clone().upcast()) {
        return Some(marker.get_position());
    }
    let is_placed = marker.is_inside_tree()
        && area.is_inside_tree()
        && area.get_global_transform().determinant() != 0.0;
    is_placed.then(|| area.to_local(marker.get_global_position()))
}

impl View for View2D {
    fn draw_pot(&mut self, pot_style: Option<PotStyle>, look: &Look) {
        let (style, enlargement) = sized(look.settings.clone(), look.size());
        self.bounds[0] =
            hang(self.pot, pot_style.map(|pot| (pot.to_image(&style, false), enlargement)));
        hang(self.wet_pot, None);
        self.undrawn_wet = pot_style.map(|pot| (pot, style, enlargement));
        for mut sprite in [self.pot, self.wet_pot].into_iter().filter_map(sprite) {
            sprite.set_position(Vector2::UP * self.bounds[0].end().y);
        }
    }

    fn draw_plant(&mut self, slot: usize, plant: Option<&Plant>, look: &Look) {
        let size = look.size() * if slot == 0 { 1.0 } else { MINIATURE };
        let picture = plant.map(|(genome, growth)| {
            let (style, enlargement) = sized(look.at_growth(*growth), size);
            (genome.to_image(&style), enlargement)
        });
        let bounds = hang(self.plants[slot], picture);
        if slot == 0 {
            (self.bounds[1], self.coming) = (bounds, None);
        }
    }

    /// A picture costs too much of a frame, so the worker draws it.
    fn age_flower(&mut self, (genome, growth): &Plant, look: &Look) -> Option<f64> {
        // Only the editor clears the worker's finished jobs by itself.
        if !is_editor_hint() {
            worker::deliver();
        }
        let (style, enlargement) = sized(look.at_growth(*growth), look.size());
        if let Some((_, image)) = &self.coming {
            self.bounds[1] = hang(self.plants[0], Some((image.get()?.clone(), enlargement)));
        }
        let drawn = self.coming.take().map(|(growth, _)| growth);
        if drawn != Some(*growth) {
            let (genome, image) = (genome.clone(), Arc::new(OnceLock::new()));
            self.coming = Some((*growth, Arc::clone(&image)));
            worker::request(self.area, move || {
                image.get_or_init(|| genome.to_image(&style));
                Box::new(|| {})
            });
        }
        drawn
    }

    fn draw_wetness(&mut self, wetness: f32) {
        if let Some((pot, style, enlargement)) = self.undrawn_wet.take_if(|_| wetness > 0.0) {
            hang(self.wet_pot, Some((pot.to_image(&style, true), enlargement)));
        }
        if let Some(mut sprite) = sprite(self.wet_pot) {
            sprite.set_self_modulate(Color::WHITE.with_alpha(wetness.sqrt()));
        }
    }

    fn arrange(&mut self, scene: &Scene, was_redrawn: bool) {
        let Some(mut area) = living::<Area2D>(Some(self.area)) else { return };
        let (size, count) = (scene.look.size(), scene.seedlings.len() as f32);
        let own_soil = Vector2::UP * self.bounds[0].end().y;
        let own_row = Vector2::RIGHT * (ROW + SPACING * (count - 1.0) / 2.0) * size;
        let soil = place_of(scene.soil_marker, &area).unwrap_or(own_soil);
        let row = place_of(scene.seedling_marker, &area).unwrap_or(own_row);
        if std::mem::replace(&mut self.places, [soil, row]) == [soil, row] && !was_redrawn {
            return;
        }
        let moved = |bounds: Rect2, by: Vector2| Rect2::new(bounds.position + by, bounds.size);
        for (slot, shape) in self.shapes.iter_mut().enumerate() {
            let Some(mut node) = sprite(self.plants[slot]) else { continue };
            let (place, bounds) = if slot == 0 {
                (soil, moved(self.bounds[0], own_soil).merge(moved(self.bounds[1], soil)))
            } else {
                let along = slot as f32 - (count + 1.0) / 2.0;
                let place = (row + Vector2::RIGHT * along * SPACING * size).round();
                let extent = Vector2::new(SPACING * 0.95, MINIATURE) * size;
                clicks::enable(area.clone().upcast(), slot, slot <= scene.seedlings.len());
                (place, Rect2::new(place - extent * Vector2::new(0.5, 1.0), extent))
            };
            node.set_position(place);
            shape.set_size(bounds.size.coord_max(Vector2::splat(0.1 * size)));
            let middle = Transform2D::IDENTITY.translated(bounds.center());
            area.shape_owner_set_transform(slot as u32, middle);
        }
    }

    fn plant_node(&self, slot: usize) -> Option<Gd<Node>> {
        living(self.plants.get(slot).copied())
    }
}
