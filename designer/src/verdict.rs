//! Whether an evolved level may be exported.

use std::sync::Arc;

use crate::game::Level;
use crate::play::{Rule, solve, trial};

/// A last level with a shorter path is trivial.
const LEAST_PATH: usize = 40;
/// The prize's two and the danger's two.
const RULES: usize = 4;

/// A level that the simulated player has won, with its winning inputs.
pub(crate) struct Verdict {
    pub level: Level,
    /// 0 if it is all that was asked. One grave flaw outweighs all the slight ones.
    pub flaws: usize,
}

impl Verdict {
    /// None unless the level is won. `next` is the level that follows, if this is not the last.
    pub fn on(mut level: Level, next: Option<&Level>) -> Option<Self> {
        let path = level.path_length().filter(|&steps| steps > 0)?;
        let tried = trial(level.play(), Arc::new(level.grid.distances(level.exit)));
        let (grave, slight) = match next {
            None => {
                // A rule that never fires would be a promise that the game does not keep.
                for (entity_type, fired) in level.entity_types.iter_mut().zip(tried.fired) {
                    entity_type.rules.retain(|&rule| fired.has(rule));
                }
                let rules: usize = level.entity_types.iter().map(|it| it.rules.len()).sum();
                let lacks = [Rule::Score, Rule::Kill].map(|rule| !tried.has_fired(rule));
                (vec![path < LEAST_PATH, lacks[0], lacks[1]], rules < RULES)
            }
            Some(next) => {
                let is_harder = next.path_length().is_some_and(|longer| path >= longer)
                    || level.entity_types[1].cells.len() > next.entity_types[1].cells.len();
                let is_absent =
                    level.entity_types.iter().any(|it| !it.rules.is_empty() && it.cells.is_empty());
                (vec![is_harder, is_absent], false)
            }
        };
        level
            .entity_types
            .iter_mut()
            .filter(|it| it.rules.is_empty())
            .for_each(|it| it.cells.clear());
        level.solution = solve(level.play())?;
        let flaws =
            2 * grave.into_iter().filter(|&is_flawed| is_flawed).count() + usize::from(slight);
        Some(Self { level, flaws })
    }
}
