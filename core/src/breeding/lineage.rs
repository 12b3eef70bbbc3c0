use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::genome::{Genome, GenomeId};
use crate::state;

/// Who descends from whom, and who bred each step.
///
/// A genome names its parents by id, so a lineage is simply the genomes that were added to it, in any
/// order. A parent that was never added is unknown, and a line ends there.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineage {
    members: BTreeMap<GenomeId, Member>,
    /// Each parent with one of its children.
    births: BTreeSet<(GenomeId, GenomeId)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Member {
    #[serde(with = "state::as_code")]
    genome: Genome,
    /// The breeders of ancestors that were pruned, who keep their credit.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    #[serde(deserialize_with = "state::names")]
    earlier_breeders: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    members: Vec<Member>,
}

impl Lineage {
    /// An empty lineage.
    pub fn new() -> Self {
        Self::default()
    }

    /// Records a genome. Adding one again changes nothing.
    pub fn add(&mut self, genome: &Genome) {
        self.add_member(Member { genome: genome.clone(), earlier_breeders: BTreeSet::new() });
    }

    /// Records everyone in another lineage.
    pub fn merge(&mut self, other: &Self) {
        other.members.values().for_each(|member| self.add_member(member.clone()));
    }

    fn add_member(&mut self, member: Member) {
        let id = member.genome.id();
        self.births.extend(member.genome.origin().parents.iter().map(|&parent| (parent, id)));
        match self.members.get_mut(&id) {
            Some(known) => known.earlier_breeders.extend(member.earlier_breeders),
            None => drop(self.members.insert(id, member)),
        }
    }

    /// How many genomes it holds.
    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Every genome, in order of id.
    pub fn genomes(&self) -> impl Iterator<Item = &Genome> {
        self.members.values().map(|member| &member.genome)
    }

    /// The genome with this id.
    pub fn get(&self, id: GenomeId) -> Option<&Genome> {
        self.members.get(&id).map(|member| &member.genome)
    }

    /// The genome that was mutated or cloned to make `genome`, or the first of the two that crossed.
    pub fn first_parent(&self, genome: &Genome) -> Option<&Genome> {
        self.get(*genome.origin().parents.first()?)
    }

    /// The other parent, after a cross.
    pub fn second_parent(&self, genome: &Genome) -> Option<&Genome> {
        self.get(*genome.origin().parents.get(1)?)
    }

    /// Its known parents, the first one first.
    pub fn parents(&self, genome: &Genome) -> Vec<&Genome> {
        genome.origin().parents.iter().filter_map(|&id| self.get(id)).collect()
    }

    /// Those that it is either parent of.
    pub fn children(&self, genome: &Genome) -> Vec<&Genome> {
        let births = self.births.range((genome.id(), GenomeId::LEAST)..);
        births
            .take_while(|birth| birth.0 == genome.id())
            .filter_map(|birth| self.get(birth.1))
            .collect()
    }

    /// Its parents, their parents and so on: each once, the nearest first.
    pub fn ancestors(&self, genome: &Genome) -> Vec<&Genome> {
        self.reach([genome], Self::parents)
    }

    /// Its children, their children and so on: each once, the nearest first.
    pub fn descendants(&self, genome: &Genome) -> Vec<&Genome> {
        self.reach([genome], Self::children)
    }

    /// Everyone that repeated `step`s lead to from `starts`, breadth first and without the starts.
    fn reach<'a, 's>(
        &'a self,
        starts: impl IntoIterator<Item = &'s Genome>,
        step: impl Fn(&'a Self, &Genome) -> Vec<&'a Genome>,
    ) -> Vec<&'a Genome> {
        let starts: Vec<&Genome> = starts.into_iter().collect();
        let mut seen: BTreeSet<GenomeId> = starts.iter().map(|start| start.id()).collect();
        let mut unseen = |from: &Genome| {
            step(self, from).into_iter().filter(|next| seen.insert(next.id())).collect::<Vec<_>>()
        };
        let mut reached: Vec<&Genome> = starts.into_iter().flat_map(&mut unseen).collect();
        let mut visited = 0;
        while let Some(&next) = reached.get(visited) {
            reached.extend(unseen(next));
            visited += 1;
        }
        reached
    }

    /// The names of everyone who bred `genome` or an ancestor of it, in alphabetical order.
    pub fn breeders(&self, genome: &Genome) -> Vec<String> {
        let mut names = BTreeSet::new();
        for genome in self.ancestors(genome).into_iter().chain([genome]) {
            names.insert(&genome.origin().breeder);
            names.extend(self.members.get(&genome.id()).iter().flat_map(|m| &m.earlier_breeders));
        }
        names.into_iter().filter(|name| !name.is_empty()).cloned().collect()
    }

    /// Forgets everyone but `keep` and the nearest `most_ancestors` of their ancestors. Those who
    /// stay still credit all of their [`breeders`](Self::breeders).
    pub fn prune(&mut self, keep: &[Genome], most_ancestors: usize) {
        let ancestors = self.reach(keep, Self::parents).into_iter().take(most_ancestors);
        let kept: BTreeSet<GenomeId> = ancestors.chain(keep).map(Genome::id).collect();
        let mut pruned = Self::new();
        for mut member in kept.iter().filter_map(|id| self.members.get(id)).cloned() {
            for parent in
                self.parents(&member.genome).into_iter().filter(|p| !kept.contains(&p.id()))
            {
                member.earlier_breeders.extend(self.breeders(parent));
            }
            pruned.add_member(member);
        }
        *self = pruned;
    }

    /// Everything in it, as JSON.
    pub fn get_state(&self) -> String {
        state::write("lineage", &State { members: self.to_members() })
    }

    /// Becomes what [`get_state`](Self::get_state) described. On an error, nothing changes.
    pub fn set_state(&mut self, state: &str) -> Result<()> {
        *self = Self::from_members(state::read::<State>("lineage", state)?.members);
        Ok(())
    }

    pub(super) fn to_members(&self) -> Vec<Member> {
        self.members.values().cloned().collect()
    }

    pub(super) fn from_members(members: Vec<Member>) -> Self {
        let mut lineage = Self::new();
        members.into_iter().for_each(|member| lineage.add_member(member));
        lineage
    }
}
