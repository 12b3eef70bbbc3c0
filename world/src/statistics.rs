use serde::{Deserialize, Serialize};

use crate::Seed;

/// Running totals since the world was made. A session lasts while anybody is online.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Statistics {
    /// Different players.
    pub players: u64,
    /// Sessions.
    pub sessions: u64,
    /// The most players online at once, summed over sessions.
    pub session_players: u64,
    /// The length of all sessions.
    pub session_seconds: f64,
    /// Times that a player joined.
    pub visits: u64,
    /// The length of all visits.
    pub visit_seconds: f64,
    /// Artefacts planted from one seed.
    pub mutations: u64,
    /// Artefacts planted from two.
    pub crossovers: u64,
    /// Seeds that fell around plantings.
    pub spawned_seeds: u64,
    /// Seeds picked up.
    pub collected_seeds: u64,
    /// The contributors to each planted artefact's lineage, summed.
    pub contributors: u64,
    /// The most contributors to one.
    pub most_contributors: u64,
    /// The latest generation planted.
    pub latest_generation: u32,
}

impl Statistics {
    pub(crate) fn count_planting(&mut self, seed: &Seed, is_cross: bool, offspring: usize) {
        *(if is_cross { &mut self.crossovers } else { &mut self.mutations }) += 1;
        self.spawned_seeds += offspring as u64;
        self.contributors += seed.contributors.len() as u64;
        self.most_contributors = self.most_contributors.max(seed.contributors.len() as u64);
        self.latest_generation = self.latest_generation.max(seed.generation);
    }

    /// The rows of the Artefacts paper's Table I, and then those that its Table II adds.
    pub fn rows(&self) -> Vec<(&'static str, f64)> {
        let [players, sessions, mutations, crossovers, collected] =
            [self.players, self.sessions, self.mutations, self.crossovers, self.collected_seeds]
                .map(|count| count as f64);
        let planted = mutations + crossovers;
        let per = |total: f64, count: f64| total / count.max(1.0);
        vec![
            ("Players", players),
            ("Sessions", sessions),
            ("Players per session", per(self.session_players as f64, sessions)),
            ("Minutes per session", per(self.session_seconds / 60.0, sessions)),
            ("Artefacts planted per session", per(planted, sessions)),
            ("Mutations per session", per(mutations, sessions)),
            ("Crossovers per session", per(crossovers, sessions)),
            ("Seeds picked up per session", per(collected, sessions)),
            ("Contributors per artefact", per(self.contributors as f64, planted)),
            ("Most contributors to an artefact", self.most_contributors as f64),
            ("Artefacts planted per player", per(planted, players)),
            ("Artefacts planted", planted),
            ("Seeds spawned", self.spawned_seeds as f64),
            ("Seeds picked up", collected),
            ("Latest generation", self.latest_generation.into()),
            ("Mutations", mutations),
            ("Crossovers", crossovers),
            ("Minutes per visit", per(self.visit_seconds / 60.0, self.visits as f64)),
            ("Mutations per player", per(mutations, players)),
            ("Crossovers per player", per(crossovers, players)),
            ("Seeds picked up per player", per(collected, players)),
        ]
    }
}
