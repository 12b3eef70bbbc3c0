use super::allowance::Allowance;
use super::carrying::Load;
use super::download::Download;
use crate::limits::{self, BURST_SECONDS};
use crate::{Peer, Pose, Refusal, Settings};

/// A player who is online.
pub(super) struct Session {
    pub peer: Peer,
    /// Where the server takes the player to be.
    pub pose: Pose,
    pub has_moved: bool,
    pub last_tick: u64,
    pub load: Option<Load>,
    pub download: Option<Download>,
    pub messages: Allowance,
    pub actions: Allowance,
    pub chat: Allowance,
    metres: Allowance,
}

impl Session {
    pub fn new(peer: Peer, pose: Pose, download: Download, settings: &Settings, now: f64) -> Self {
        let steady = |rate: f64| Allowance::new(rate, rate * BURST_SECONDS, now);
        Self {
            peer,
            pose,
            has_moved: false,
            last_tick: 0,
            load: None,
            download: Some(download),
            messages: steady(limits::MESSAGES_PER_SECOND + settings.actions_per_second),
            actions: steady(settings.actions_per_second),
            chat: Allowance::new(limits::CHAT_PER_SECOND, limits::CHAT_BURST, now),
            metres: steady(limits::SPEED.into()),
        }
    }

    /// Follows a reported pose as fast as is plausible. A jump thus gains nothing, while a player
    /// whom the game has moved is caught up with. One that is not valid is ignored.
    pub fn follow(&mut self, reported: Pose, now: f64) {
        let Ok(mut pose) = reported.checked() else { return };
        let way = f64::from(self.pose.point().distance(pose.point()));
        let allowed = self.metres.spend_up_to(way, now);
        if allowed < way {
            pose.position = self.pose.point().lerp(pose.point(), (allowed / way) as f32).into();
        }
        self.pose = pose;
        self.has_moved = true;
    }

    pub fn check_reach(&self, target: &Pose, size: f32) -> Result<(), Refusal> {
        let distance = self.pose.point().distance(target.point());
        if distance <= limits::REACH + target.scale * size {
            Ok(())
        } else {
            Err(Refusal::OutOfReach)
        }
    }
}
