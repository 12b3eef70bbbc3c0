//! Sends a joining player the world, nearest first, as fast as they take it in.
//!
//! A chunk has its objects as they are when it is sent. Until the download ends, a change goes only
//! to a player who has the object already, so nothing is missed and nothing comes twice.

use std::collections::HashSet;

use glam::Vec3;

use crate::protocol::{ToClient, encode};
use crate::{Id, World, limits};

#[derive(Default)]
pub(super) struct Download {
    pub sent: HashSet<Id>,
    /// The nearest is last.
    queue: Vec<Id>,
    /// Where the player stood when the queue was sorted.
    sorted_at: Vec3,
    unacknowledged: usize,
    stage: Stage,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Starting,
    Surroundings,
    /// The rest is not even listed until the surroundings have arrived, so its size cannot delay them.
    Waiting,
    Rest,
    Done,
}

impl Download {
    pub fn acknowledge(&mut self) {
        self.unacknowledged = self.unacknowledged.saturating_sub(1);
    }

    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    /// The next message, if one may go now.
    pub fn next(&mut self, world: &World, player: Vec3) -> Option<ToClient> {
        let has_wandered = self.sorted_at.distance(player) > limits::SURROUNDINGS;
        match self.stage {
            _ if self.unacknowledged >= limits::WINDOW => return None,
            Stage::Starting => self.list(world, player, limits::SURROUNDINGS, Stage::Surroundings),
            Stage::Waiting if self.unacknowledged > 0 => return None,
            Stage::Waiting => self.list(world, player, f32::INFINITY, Stage::Rest),
            Stage::Rest if has_wandered => self.list(world, player, f32::INFINITY, Stage::Rest),
            Stage::Surroundings | Stage::Rest => {}
            Stage::Done => return None,
        }
        let (mut chunk, mut bytes) = (Vec::new(), 0);
        while bytes < limits::CHUNK_BYTES
            && let Some(id) = self.queue.pop()
        {
            if let Some(object) = world.get(id).filter(|_| self.sent.insert(id)) {
                bytes += encode(object).len();
                chunk.push(object.clone());
            }
        }
        Some(if !chunk.is_empty() {
            self.unacknowledged += 1;
            ToClient::Chunk(chunk)
        } else if self.stage == Stage::Surroundings {
            self.stage = Stage::Waiting;
            ToClient::SurroundingsSent
        } else {
            self.stage = Stage::Done;
            ToClient::WorldSent
        })
    }

    fn list(&mut self, world: &World, player: Vec3, radius: f32, stage: Stage) {
        self.queue =
            world.within(player.into(), radius).iter().rev().map(|near| near.id()).collect();
        (self.sorted_at, self.stage) = (player, stage);
    }
}
