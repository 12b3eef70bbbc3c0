use evoforge_designer::{Event, Input, Level, Play, Rule, Status};
use godot::prelude::*;

use crate::report::attempt;

/// One try at a level of an `EvoGame`, under the very rules that the designer simulated.
///
/// It draws nothing. An `EvoGamePlayer` shows one, and so can a scene of your own. Positions are in
/// cells: `x` is the column and `y` the row, and the middle of the first cell is (0.5, 0.5).
///
/// ```gdscript
/// var game := EvoGame.load("user://games/lighthouse")
/// var play := game.play(0)
/// for direction in game.get_solution(0):
///     play.tick(direction)
/// print(play.is_won(), play.get_score())
/// ```
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct EvoPlay {
    level: Level,
    play: Play,
}

#[godot_api]
impl EvoPlay {
    /// How often `tick()` is to be called.
    #[constant]
    const TICKS_PER_SECOND: i64 = evoforge_designer::TICKS_PER_SECOND as i64;

    /// Plays one tick, with the player walking as a stick would say it, and gives what happened. Each
    /// event has a `kind`: `"collected"` and `"destroyed"` with the index of an `entity`, `"fired"`
    /// with a `rule` too, or `"exit_opened"`. Once the level is won or lost, nothing more happens.
    #[func]
    fn tick(&mut self, direction: Vector2) -> Array<VarDictionary> {
        self.play.tick(Input::new(direction.x, direction.y));
        self.play.events().iter().filter_map(to_dictionary).collect()
    }

    /// Whether the player has reached the exit.
    #[func]
    fn is_won(&self) -> bool {
        self.play.status() == Status::Won
    }

    /// Whether the player has died.
    #[func]
    fn is_dead(&self) -> bool {
        self.play.status() == Status::Dead
    }

    /// Ticks played.
    #[func]
    fn get_ticks(&self) -> i64 {
        self.play.ticks().into()
    }

    /// Points won in this try.
    #[func]
    fn get_score(&self) -> i64 {
        self.play.score().into()
    }

    /// How many more keys open the exit.
    #[func]
    fn get_keys_needed(&self) -> i64 {
        self.play.keys_needed() as i64
    }

    /// Ticks left of `"shield"`, `"haste"`, `"freeze"` or `"combo"`. Other rules give 0.
    #[func]
    fn get_ticks_left(&self, rule: GString) -> i64 {
        let name = rule.to_string();
        let found = Rule::ALL.iter().find(|it| it.name() == name);
        let rule = attempt(|| Ok(found.ok_or_else(|| format!("there is no rule \"{name}\""))?));
        rule.map_or(0, |&rule| self.play.ticks_left(rule).into())
    }

    /// Where the player is.
    #[func]
    fn get_player_position(&self) -> Vector2 {
        Vector2::from_array(self.play.player_position())
    }

    /// The zone that the player is in, as an index of the plan's `zones`.
    #[func]
    fn get_zone(&self) -> i64 {
        self.level.zone_at(self.play.player_position().map(|it| it as u16)) as i64
    }

    /// Where each entity is. One that is gone keeps its index.
    #[func]
    fn get_entity_positions(&self) -> PackedVector2Array {
        self.play.entities().iter().map(|it| Vector2::from_array(it.position())).collect()
    }

    /// For each entity, its index in the level's `entity_types`, or -1 once it is gone.
    #[func]
    fn get_entity_types(&self) -> PackedInt32Array {
        let entities = self.play.entities().iter();
        entities.map(|it| if it.is_present() { it.type_index() as i32 } else { -1 }).collect()
    }
}

impl EvoPlay {
    pub fn begin(level: &Level) -> Gd<Self> {
        Gd::from_object(Self { level: level.clone(), play: level.play() })
    }
}

fn to_dictionary(event: &Event) -> Option<VarDictionary> {
    let (kind, entity, rule) = match *event {
        Event::Fired { rule, entity } => ("fired", Some(entity), Some(rule)),
        Event::Collected(entity) => ("collected", Some(entity), None),
        Event::Destroyed(entity) => ("destroyed", Some(entity), None),
        Event::ExitOpened => ("exit_opened", None, None),
        _ => return None,
    };
    let mut fields = VarDictionary::new();
    fields.set("kind", kind);
    if let Some(entity) = entity {
        fields.set("entity", entity as i64);
    }
    if let Some(rule) = rule {
        fields.set("rule", rule.name());
    }
    Some(fields)
}
