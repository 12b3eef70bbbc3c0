//! Whether a plan, which may have been edited or come from a stranger, can be played.

use evoforge::Result;
use evoforge::internal::{quoted, within};

use super::{Level, Plan, TILE};
use crate::error::{malformed, too_large};
use crate::limits;

/// Hundredths of the player's speed.
const FASTEST: u8 = 200;

pub(super) fn plan(plan: &Plan) -> Result<()> {
    count("levels", plan.levels.len(), limits::LEVELS)?;
    count("zones", plan.zones.len(), limits::ZONES)?;
    let names = plan
        .zones
        .iter()
        .map(|it| &it.look.name)
        .chain(plan.entity_looks.iter().map(|it| &it.name));
    let hints = plan.levels.iter().map(|level| &level.hint);
    let mut texts =
        [&plan.title, &plan.theme, &plan.theme_word].into_iter().chain(names).chain(hints);
    if let Some(long) = texts.find(|text| text.chars().count() > limits::TEXT_CHARS) {
        return Err(too_large(format!(
            "{} is over {} characters",
            quoted(long),
            limits::TEXT_CHARS
        )));
    }
    plan.slots().into_iter().try_for_each(|(name, extensions)| file_name(name, extensions))?;
    plan.atmosphere.check().map_err(|fault| within(malformed(fault), "atmosphere"))?;
    for (index, zone) in plan.zones.iter().enumerate() {
        zone.look.check().map_err(|fault| within(malformed(fault), format!("zones[{index}]")))?;
    }
    for (index, one) in plan.levels.iter().enumerate() {
        level(one, plan.zones.len()).map_err(|error| within(error, format!("levels[{index}]")))?;
    }
    Ok(())
}

fn count(what: &str, count: usize, most: usize) -> Result<()> {
    match count {
        0 => Err(malformed(format!("it has no {what}"))),
        _ if count > most => {
            Err(too_large(format!("it has {count} {what}, and the limit is {most}")))
        }
        _ => Ok(()),
    }
}

/// A game names only files in its own folder.
fn file_name(name: &str, extensions: &[&str]) -> Result<()> {
    let is_odd = |c: char| c.is_control() || "/\\:".contains(c);
    if name.is_empty() || name.starts_with('.') || name.contains(is_odd) || name.len() > 255 {
        return Err(malformed(format!(
            "{} is not the name of a file in the game's folder",
            quoted(name)
        )));
    }
    let extension = name.rsplit_once('.').map_or("", |parts| parts.1);
    if !extensions.iter().any(|it| it.eq_ignore_ascii_case(extension)) {
        let kinds = extensions.join(" or .");
        return Err(malformed(format!("{} is named where a .{kinds} file belongs", quoted(name))));
    }
    Ok(())
}

fn level(level: &Level, zones: usize) -> Result<()> {
    let entities =
        level.entity_types.iter().flat_map(|it| &it.cells).map(|&cell| ("an entity", cell));
    let mut placed =
        [("the start", level.start), ("the exit", level.exit)].into_iter().chain(entities);
    if let Some((what, cell)) = placed.find(|&(_, cell)| !level.grid.is_solid(cell)) {
        return Err(malformed(format!("{what}, at {cell:?}, is not on ground")));
    }
    if level.path_length().is_none() {
        return Err(malformed("no way leads from the start to the exit"));
    }
    for entity_type in &level.entity_types {
        count("entities of one type", entity_type.cells.len().max(1), limits::ENTITIES)?;
        count("rules on one type", entity_type.rules.len().max(1), crate::Rule::ALL.len())?;
        if entity_type.speed > FASTEST {
            return Err(malformed(format!(
                "a speed is {}, and the most is {FASTEST}",
                entity_type.speed
            )));
        }
    }
    let [columns, rows] =
        [level.grid.width(), level.grid.height()].map(|cells| cells.div_ceil(TILE));
    if level.zones.len() != rows || level.zones.iter().any(|row| row.len() != columns) {
        return Err(malformed(format!(
            "its zones must be {rows} rows of {columns}, one for each {TILE}×{TILE} cells"
        )));
    }
    match level.zones.iter().flatten().find(|&&zone| usize::from(zone) >= zones) {
        Some(zone) => {
            Err(malformed(format!("there is no zone {zone}: they are numbered 0 to {}", zones - 1)))
        }
        None => Ok(()),
    }
}
