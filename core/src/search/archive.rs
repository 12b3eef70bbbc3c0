//! Elites in niches, as in MAP-Elites, where a niche is a ball of like looks around its holder.

use super::candidate::Candidate;

/// Results should differ this much: more than siblings in a litter do.
pub(super) const UNLIKE: f32 = 0.3;
/// They must differ this much, which is still plain to see. A narrow goal leaves little room: the
/// fastest swords are all thin daggers.
pub(super) const DISTINCT: f32 = 0.15;

pub(super) struct Archive {
    /// The best first.
    pub members: Vec<Candidate>,
    pub radius: f32,
    capacity: usize,
}

impl Archive {
    pub fn new(radius: f32, capacity: usize) -> Self {
        Self { members: Vec::new(), radius, capacity }
    }

    /// Takes a newcomer that has no likes here, or that ousts them. With `may_drift` an equal ousts
    /// too, so that a line can wander over a plateau.
    pub fn offer(&mut self, newcomer: &Candidate, may_drift: bool) -> bool {
        let place = self.members.partition_point(|member| {
            let order = member.rank(newcomer);
            order.is_lt() || (order.is_eq() && !may_drift)
        });
        let is_like = |member: &Candidate| member.look.distance(&newcomer.look) < self.radius;
        if place >= self.capacity || self.members[..place].iter().any(is_like) {
            return false;
        }
        let worse = self.members.split_off(place);
        self.members.push(newcomer.clone());
        self.members.extend(worse.into_iter().filter(|member| !is_like(member)));
        self.members.truncate(self.capacity);
        true
    }
}
