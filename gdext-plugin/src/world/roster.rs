//! Which artefacts of a rigid world need a body: those near a player or near a moving one. No Godot
//! calls.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use evoforge::{Detail, Style};
use evoforge_world::{Id, Object, Pose, Server, limits};

const MOST_BODIES: usize = 1024;
/// Each takes about a millisecond to grow, during which no player is answered.
const MOST_NEW_AT_ONCE: usize = 16;
/// Metres beyond a player's reach, or beyond a moving artefact.
const MARGIN: f32 = 4.0;

#[derive(Clone)]
pub struct Member {
    pub id: Id,
    /// Changes when a player puts it somewhere, which makes earlier reports on it void.
    pub turn: u64,
    pub pose: Pose,
    pub is_resting: bool,
    /// Protected work cannot be knocked over.
    pub is_frozen: bool,
    pub hull: Arc<[[f32; 3]]>,
}

pub struct Roster {
    style: Style,
    size: f32,
    /// With the stored pose that each is known to have.
    members: BTreeMap<Id, (Member, Pose)>,
    latest_turn: u64,
}

impl Roster {
    pub fn new(style: Style, size: f32) -> Self {
        Self { style, size, members: BTreeMap::new(), latest_turn: 0 }
    }

    pub fn report(&mut self, server: &mut Server, id: Id, turn: u64, pose: Pose, is_resting: bool) {
        let stored = |server: &Server| server.world().get(id).map(|object| object.stored_pose);
        if let Some((member, known)) = self.members.get_mut(&id)
            && member.turn == turn
            && stored(server) == Some(*known)
        {
            server.report(id, pose, is_resting);
            *known = stored(server).unwrap_or(pose);
            (member.pose, member.is_resting) = (pose, is_resting);
        }
    }

    /// If the members have changed: all of them, and those that players took from their places.
    pub fn update(&mut self, server: &Server) -> Option<(Vec<Member>, Vec<Id>)> {
        let is_taken = |id, known: &Pose| {
            server.world().get(id).is_none_or(|it| it.carrier.is_some() || it.stored_pose != *known)
        };
        let taken = self.members.iter().filter(|(id, (_, known))| is_taken(**id, known));
        let taken = taken.map(|(id, _)| *id).collect();
        let wanted = self.wanted(server);
        let ids: BTreeSet<Id> = wanted.iter().map(|object| object.id()).collect();
        let before = self.members.len();
        self.members.retain(|id, _| ids.contains(id));
        let mut has_changed = self.members.len() < before;
        let mut grown = 0;
        for object in wanted {
            let is_frozen = object.is_protected && object.is_resting;
            let hull = match self.members.get(&object.id()) {
                Some((member, known))
                    if *known == object.stored_pose
                        && (member.is_resting, member.is_frozen)
                            == (object.is_resting, is_frozen) =>
                {
                    continue;
                }
                Some((member, _)) => member.hull.clone(),
                None if grown == MOST_NEW_AT_ONCE => continue,
                None => {
                    let Ok(genome) = object.seed.genome() else { continue };
                    grown += 1;
                    genome.to_mesh_at(&self.style, Detail::Low).hull_points().into()
                }
            };
            self.latest_turn += 1;
            let Object { pose, is_resting, .. } = *object;
            let member = Member {
                id: object.id(),
                turn: self.latest_turn,
                pose,
                is_resting,
                is_frozen,
                hull,
            };
            self.members.insert(member.id, (member, object.stored_pose));
            has_changed = true;
        }
        has_changed.then(|| (self.members.values().map(|it| it.0.clone()).collect(), taken))
    }

    /// Resting ones come first, so that nothing falls before what is to catch it exists.
    fn wanted<'a>(&self, server: &'a Server) -> Vec<&'a Object> {
        let world = server.world();
        let is_loose = |object: &&Object| !object.is_seed && object.carrier.is_none();
        let moving = world.iter().filter(is_loose).filter(|object| !object.is_resting);
        let around = |it: &Object| (it.pose.position, self.size * it.pose.scale + MARGIN);
        let near_player = |(_, pose): (_, Pose)| (pose.position, limits::REACH + MARGIN);
        let centers = moving.map(around).chain(server.player_poses().into_iter().map(near_player));
        // A large artefact reaches far from its origin.
        let largest = self.size * limits::SCALE.end();
        let touching = |(center, radius): ([f32; 3], f32)| {
            world.within(center, radius + largest).into_iter().filter(move |it| {
                super::plan::distance(it.pose.position, center) < radius + self.size * it.pose.scale
            })
        };
        let mut seen = BTreeSet::new();
        let near = centers.flat_map(touching).filter(is_loose).filter(|it| seen.insert(it.id()));
        let mut wanted: Vec<_> = near.take(MOST_BODIES).collect();
        wanted.sort_by_key(|object| !object.is_resting);
        wanted
    }
}
