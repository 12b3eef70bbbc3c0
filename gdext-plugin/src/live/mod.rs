//! What every class that shows a genome shares: it regrows when its genome or style changes.
//!
//! A game grows at once, because the engine's own getters, such as `mesh` and `get_image()`, give us
//! no later chance. The editor grows a bounded preview on another thread.

mod followers;
mod recipe;
pub mod worker;

use evoforge::Species;
use godot::init::is_editor_hint;
use godot::obj::{Bounds, WithBaseField, bounds};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

pub use followers::{Followers, Following};
pub use recipe::{Collision, Recipe};

use crate::report::attempt;
use crate::resources::{EvoGenome, EvoStyle, find_part};
use recipe::Bound;

/// What an object is to show.
#[derive(Default)]
pub struct Source {
    pub genome: Option<Gd<EvoGenome>>,
    pub style: Option<Gd<EvoStyle>>,
    /// The object's own settings, which overrule the style's.
    own_style: Option<(Gd<EvoStyle>, Following)>,
    pub collision: Collision,
    /// The part that the collision shape covers, if not the whole.
    pub collision_part: Option<&'static str>,
    pub detail: evoforge::Detail,
    following: Option<Following>,
    /// What is on show, or on its way from the worker.
    recipe: Option<Recipe>,
    has_started: bool,
}

impl Source {
    pub fn own_style(&self) -> Option<&Gd<EvoStyle>> {
        self.own_style.as_ref().map(|(style, _)| style)
    }
}

pub trait Live: WithBaseField + Inherits<Object> + Bounds<Declarer = bounds::DeclUser> {
    /// What a blank genome becomes here.
    const SPECIES: Species;
    /// Plain data, since it may come from the worker.
    type Content: Send + 'static;

    fn source(&mut self) -> &mut Source;
    fn grow(recipe: &Recipe) -> Self::Content;
    fn show(&mut self, content: Option<Self::Content>);
    /// Tells scripts, once everything is in place.
    fn announce(&mut self);

    fn change_genome(&mut self, mut genome: Option<Gd<EvoGenome>>) {
        if let Some(genome) = &mut genome {
            EvoGenome::fill_if_blank(genome, Self::SPECIES, &evoforge::Breeding::new());
        }
        self.source().genome = genome;
        self.refresh();
    }

    fn follow(&self, style: &Gd<EvoStyle>) -> Following {
        style.bind().followers.add(self.to_gd().instance_id(), |id| with_object(id, Self::refresh))
    }

    fn change_own_setting(&mut self, name: &str, value: Variant) {
        let style = self.source().own_style().cloned().unwrap_or_else(|| {
            let style = EvoStyle::new_gd();
            self.source().own_style = Some((style.clone(), self.follow(&style)));
            style
        });
        // The style calls back in.
        let _guard = self.base_mut();
        EvoStyle::set_setting(style, name.into(), value);
    }

    fn change_style(&mut self, style: Option<Gd<EvoStyle>>) {
        // The old entry goes first, since the style may be the same one.
        self.source().following = None;
        self.source().following = style.as_ref().map(|style| self.follow(style));
        self.source().style = style;
        self.refresh();
    }

    fn change_collision_part(&mut self, name: &GString) {
        let part = attempt(|| (!name.is_empty()).then(|| find_part(&name.to_string())).transpose());
        if let Some(part) = part {
            self.source().collision_part = part;
            self.refresh();
        }
    }

    /// Whether a node is entering the tree for the first time, and has no genome.
    fn needs_starter(&mut self) -> bool {
        let source = self.source();
        !std::mem::replace(&mut source.has_started, true) && source.genome.is_none()
    }

    fn refresh(&mut self) {
        let recipe = Recipe::of(self.source());
        let previous = std::mem::replace(&mut self.source().recipe, recipe.clone());
        if recipe == previous {
            return;
        }
        match recipe {
            Some(recipe) if is_editor_hint() => {
                let has_stand_in = previous.is_some_and(|previous| previous.is_like(&recipe));
                request_preview::<Self>(self.to_gd().instance_id(), recipe.clone());
                if has_stand_in {
                    return;
                }
                // A scene that is being loaded needs surfaces and a size for its other properties.
                self.show(Some(Self::grow(&recipe.bounded(Bound::DRAFT))));
            }
            recipe => self.show(recipe.as_ref().map(Self::grow)),
        }
        self.announce();
    }
}

fn with_object<T: Live>(id: InstanceId, action: impl FnOnce(&mut T)) {
    if let Ok(mut object) = Gd::<T>::try_from_instance_id(id) {
        action(&mut object.bind_mut());
    }
}

fn request_preview<T: Live>(id: InstanceId, recipe: Recipe) {
    worker::request(id, move || {
        let content = T::grow(&recipe.bounded(Bound::PREVIEW));
        Box::new(move || with_object(id, |live: &mut T| show_preview(live, &recipe, content)))
    });
}

fn show_preview<T: Live>(live: &mut T, recipe: &Recipe, content: T::Content) {
    if live.source().recipe.as_ref() != Some(recipe) {
        return;
    }
    // `property_list_changed` would rebuild the inspector under a slider that is being dragged.
    let mut object = live.to_gd().upcast::<Object>();
    let was_blocking = object.is_blocking_signals();
    object.set_block_signals(true);
    live.show(Some(content));
    object.set_block_signals(was_blocking);
    live.announce();
}

/// Keeps an inherited property that holds grown content out of the inspector and of saved scenes.
pub fn hide_grown(property: &mut PropertyInfo, name: &str) {
    if property.property_name == name {
        property.usage = PropertyUsageFlags::NONE;
    }
}
