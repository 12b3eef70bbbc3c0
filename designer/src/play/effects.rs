//! What each rule does.

use super::space::{CELL, Point, is_within, offset, scaled};
use super::{Event, Input, Play, Rule, SPEED, Status, TICKS_PER_SECOND};

/// How near the player must come to be killed, which is less than to collect.
pub(super) const DEADLY: i32 = CELL * 9 / 16;
const GRASP: i32 = CELL * 3 / 4;
/// The reach of the rules that act on a player who is near.
const AURA: i32 = CELL * 5 / 2;
const BITE: i32 = CELL * 3 / 2;
const BLAST: i32 = CELL * 5;
const POINTS: u32 = 10;
const DEFEAT_POINTS: u32 = 25;
/// Prizes are many, so a longer power would leave no danger.
const POWER_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
const COMBO_TICKS: u32 = 3 * TICKS_PER_SECOND;
const TICKS_PER_THEFT: u32 = 4;
/// Weaker than a slowed walk, so the player can always get away.
const DRIFT: i32 = SPEED / 3;

impl Play {
    /// The player's move, once the rules that act from nearby have had their say.
    pub(super) fn stride_among_entities(&mut self, input: Input) -> Point {
        let mut speed = if self.ticks_left(Rule::Haste) > 0 { SPEED * 3 / 2 } else { SPEED };
        let mut drift = [0, 0];
        for (index, rules) in self.stage.rules.into_iter().enumerate() {
            let auras = [Rule::Slow, Rule::Pull, Rule::Push, Rule::Steal];
            if !auras.iter().any(|&rule| rules.has(rule)) || self.freeze_ends[index] > self.ticks {
                continue;
            }
            let Some(entity) = self.first_near(index, self.player, AURA) else { continue };
            let towards = offset(self.player, self.entities[entity].point);
            for rule in auras.into_iter().filter(|&rule| rules.has(rule)) {
                match rule {
                    Rule::Slow => speed = SPEED * 2 / 3,
                    Rule::Pull => drift = scaled(towards, DRIFT),
                    Rule::Push => drift = scaled(towards, -DRIFT),
                    _ if self.score > 0 && self.ticks.is_multiple_of(TICKS_PER_THEFT) => {
                        self.score -= 1;
                    }
                    _ => continue,
                }
                self.events.push(Event::Fired { rule, entity });
            }
        }
        let [x, y] = input.stride(speed);
        [x + drift[0], y + drift[1]]
    }

    pub(super) fn touch(&mut self) {
        for index in 0..self.entities.len() {
            let entity = &self.entities[index];
            if !entity.is_present || !is_within(entity.point, self.player, GRASP) {
                continue;
            }
            let is_killer = self.stage.rules[entity.type_index()].has(Rule::Kill);
            if self.stage.is_collected[entity.type_index()] {
                self.collect(index);
            } else if is_killer && self.ticks_left(Rule::Shield) > 0 {
                self.score += DEFEAT_POINTS;
                self.destroy(index);
            } else if is_killer && is_within(entity.point, self.player, DEADLY) {
                self.status = Status::Dead;
                self.events.push(Event::Fired { rule: Rule::Kill, entity: index });
            }
        }
    }

    fn collect(&mut self, entity: usize) {
        self.entities[entity].is_present = false;
        self.events.push(Event::Collected(entity));
        let (own, point) = (self.entities[entity].type_index(), self.entities[entity].point);
        let power_ends = self.ticks.saturating_add(POWER_TICKS);
        for rule in self.stage.rules[own].iter().filter(|rule| rule.is_collected()) {
            match rule {
                Rule::Key => self.keys += 1,
                Rule::Shield => self.shield_ends = power_ends,
                Rule::Haste => self.haste_ends = power_ends,
                Rule::Freeze => self.freeze_ends[1 - own] = power_ends,
                Rule::Blast if self.first_near(1 - own, point, BLAST).is_none() => continue,
                Rule::Blast => {
                    while let Some(victim) = self.first_near(1 - own, point, BLAST) {
                        self.destroy(victim);
                    }
                }
                Rule::Combo => {
                    self.combo = if self.ticks_left(rule) > 0 { self.combo + 1 } else { 0 };
                    self.combo_ends = self.ticks.saturating_add(COMBO_TICKS);
                    if self.combo == 0 {
                        continue;
                    }
                    self.score += POINTS * self.combo;
                }
                _ => self.score += POINTS,
            }
            self.events.push(Event::Fired { rule, entity });
        }
    }

    pub(super) fn hunt(&mut self) {
        if !self.stage.rules.iter().any(|rules| rules.has(Rule::Hunt)) {
            return;
        }
        for entity in 0..self.entities.len() {
            let hunter = &self.entities[entity];
            let own = hunter.type_index();
            if hunter.is_present
                && self.stage.rules[own].has(Rule::Hunt)
                && let Some(prey) = self.first_near(1 - own, hunter.point, BITE)
            {
                self.destroy(prey);
                self.events.push(Event::Fired { rule: Rule::Hunt, entity });
            }
        }
    }

    fn destroy(&mut self, entity: usize) {
        self.entities[entity].is_present = false;
        self.events.push(Event::Destroyed(entity));
    }

    pub(super) fn first_near(&self, type_index: usize, point: Point, reach: i32) -> Option<usize> {
        self.entities.iter().position(|it| {
            it.type_index() == type_index && it.is_present && is_within(it.point, point, reach)
        })
    }
}
