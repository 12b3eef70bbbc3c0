//! The settings of a design, which describe themselves as the core's do.

use std::collections::BTreeMap;

use evoforge::internal::{accept, design_setting, quoted};
use evoforge::{Result, Setting, SettingKind, Value};

use crate::error::argument;

const fn count(name: &'static str, help: &'static str, [min, default, max]: [i64; 3]) -> Setting {
    design_setting(name, help, SettingKind::Integer { min, max, default })
}

const fn weight(name: &'static str, help: &'static str, default: f64) -> Setting {
    design_setting(name, help, SettingKind::Number { min: 0.0, max: 10.0, default })
}

const ALL: &[Setting] = &[
    count("levels", "How many levels the game has; four bring in one rule each", [1, 4, 8]),
    count("population", "Members of each of the four populations", [4, 40, 200]),
    count("generations", "How long each level evolves", [1, 50, 500]),
    count("island_cells", "The cap on the last level's island, in cells", [200, 900, 1800]),
    count("path_cells", "The cap on the last level's shortest path, in cells", [40, 90, 160]),
    weight("island_weight", "Reward for a large island, up to its cap", 1.0),
    weight("stray_weight", "Penalty for ground that is cut off from the island", 0.5),
    weight("open_space_weight", "Penalty for a start or an exit in open space", 1.0),
    weight("zone_weight", "Reward for zones that are each in one piece", 1.0),
    weight("spread_weight", "Reward for entities that are spread out", 1.0),
    weight("ground_weight", "Penalty for entities that are not on the island", 2.0),
    weight("path_weight", "Reward for a long path to the exit, up to its cap", 1.0),
    weight("no_path_weight", "Penalty for an exit that cannot be reached", 2.0),
    weight("rules_weight", "Reward for rules that fire in a simulated play-through", 1.0),
    weight("no_score_weight", "Penalty where there is no way to score", 1.0),
    weight("no_death_weight", "Penalty where there is no way to die", 1.0),
    weight("fairness_weight", "Penalty for rules under which the player dies again and again", 0.5),
];

/// How a game is designed: its size, the length of the search, and the weights of its fitness.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design(BTreeMap<&'static str, Value>);

impl Design {
    /// Every setting at its default.
    pub fn new() -> Self {
        Self::default()
    }

    /// The description of each setting.
    pub fn all() -> &'static [Setting] {
        ALL
    }

    /// Sets a setting. On an error, nothing changes.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<()> {
        let setting = find(name)?;
        match accept(setting, &value.into())? {
            value if value == setting.default_value() => self.0.remove(setting.name),
            value => self.0.insert(setting.name, value),
        };
        Ok(())
    }

    /// Like [`set`](Self::set), for chaining.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Result<Self> {
        self.set(name, value).map(|()| self)
    }

    /// A setting's value, or its default.
    pub fn get(&self, name: &str) -> Result<Value> {
        let setting = find(name)?;
        Ok(self.0.get(setting.name).cloned().unwrap_or_else(|| setting.default_value()))
    }

    /// The settings that differ from their defaults, in order of name.
    pub fn changed(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.0.iter().map(|(&name, value)| (name, value))
    }

    pub(crate) fn number(&self, name: &str) -> f32 {
        match self.get(name) {
            Ok(Value::Integer(number)) => number as f32,
            Ok(Value::Number(number)) => number as f32,
            _ => unreachable!("{name} is a numeric setting"),
        }
    }

    pub(crate) fn count(&self, name: &str) -> usize {
        self.number(name) as usize
    }
}

fn find(name: &str) -> Result<&'static Setting> {
    ALL.iter().find(|setting| setting.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let names: Vec<_> = ALL.iter().map(|setting| setting.name).collect();
        argument(format!("a design has no setting {}; it has {}", quoted(name), names.join(", ")))
    })
}
