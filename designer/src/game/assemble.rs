//! Putting levels, art and audio together.

use std::collections::BTreeMap;

use super::{
    ACCOUNT_FILE, Assets, FORMAT, Game, Level, MAP_FILE, PLAN_FILE, Plan, Zone, account, map, write,
};
use crate::art::{Art, EntityLook, MapColors};
use crate::audio::Audio;
use crate::play::{Ground, Rule};
use crate::settings::Design;
use crate::theme::Theme;

pub(crate) struct Parts<'a> {
    pub theme: &'a Theme,
    pub seed: u64,
    pub settings: &'a Design,
    pub colors: &'a MapColors,
    pub art: Art,
    pub audio: Audio,
    pub font: String,
    pub levels: Vec<Level>,
    pub assets: Assets,
}

impl Parts<'_> {
    pub fn assemble(mut self) -> Game {
        let map = map::draw_levels(&self.levels, self.colors).to_png();
        write_hints(&mut self.levels, &self.art.entities);
        let zones = self.art.zones.into_iter().zip(self.audio.zones);
        let zones =
            keep_used(zones.map(|(look, sound)| Zone { look, sound }).collect(), &mut self.levels);
        let plan = Plan {
            format: FORMAT,
            title: self.theme.title.clone(),
            theme: self.theme.phrase.clone(),
            theme_word: self.theme.word.clone(),
            mood: self.theme.mood,
            seed: self.seed,
            font: self.font,
            music: self.audio.music,
            effects: self.audio.effects,
            atmosphere: self.art.atmosphere,
            entity_looks: self.art.entities,
            zones,
            levels: self.levels,
        };
        let used = plan.files();
        self.assets.0.retain(|name, _| used.contains(name.as_str()));
        let account = account::write(&plan, self.theme, self.settings, &self.assets);
        let mut files: BTreeMap<_, _> =
            self.assets.0.into_iter().map(|(name, it)| (name, it.bytes)).collect();
        files.insert(MAP_FILE.into(), map);
        files.insert(ACCOUNT_FILE.into(), account.into_bytes());
        files.insert(PLAN_FILE.into(), write::plan_as_json(&plan).into_bytes());
        Game { plan, files }
    }
}

/// Each level's hint tells of the rules that it brings in.
fn write_hints(levels: &mut [Level], looks: &[EntityLook; 2]) {
    let mut known = Vec::new();
    let last = levels.len() - 1;
    for (number, level) in levels.iter_mut().enumerate() {
        let mut sentences = Vec::from_iter((number == 0).then(|| "Find the exit.".to_string()));
        for (index, entity_type) in level.entity_types.iter().enumerate() {
            for &rule in &entity_type.rules {
                if !known.contains(&rule) {
                    known.push(rule);
                    sentences.push(rule.sentence(&looks[index].name, &looks[1 - index].name));
                    let motion = entity_type.motion.phrase();
                    sentences.extend((rule == Rule::Kill).then(|| format!("They {motion}.")));
                }
            }
        }
        level.hint = match sentences.join(" ") {
            hint if !hint.is_empty() => hint,
            _ if number == last => "One last level, and the longest.".into(),
            _ => "The way grows longer.".into(),
        };
    }
}

/// Drops the zones in which no level has ground, and numbers the rest anew.
fn keep_used(zones: Vec<Zone>, levels: &mut [Level]) -> Vec<Zone> {
    let mut is_used = vec![false; zones.len()];
    for level in levels.iter() {
        let land = level.grid.cells().filter(|&cell| level.grid.at(cell) != Ground::Empty);
        land.for_each(|cell| is_used[level.zone_at(cell)] = true);
    }
    for zone in levels.iter_mut().flat_map(|level| level.zones.iter_mut().flatten()) {
        let before = is_used[..usize::from(*zone)].iter().filter(|&&used| used).count();
        *zone = if is_used[usize::from(*zone)] { before as u8 } else { 0 };
    }
    zones.into_iter().zip(is_used).filter_map(|(zone, used)| used.then_some(zone)).collect()
}
