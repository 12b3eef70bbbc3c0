//! What a world keeps, and which parts of it the file still lacks.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::identity::Identity;
use crate::{Id, Mode, PlayerId, Seed, Statistics, World};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Header {
    /// Tells worlds apart, so that each gets another key from a player's secret.
    pub world: [u8; 16],
    pub mode: Mode,
    pub seed: u64,
    pub last_id: Id,
    pub last_player: PlayerId,
    pub starters: u64,
    pub statistics: Statistics,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Account {
    pub identity: Identity,
    pub name: String,
    /// What no other account's name may share.
    pub likeness: String,
    pub inventory: Vec<Seed>,
    /// Until then nothing refers to the account, and it can be forgotten.
    pub has_had_seeds: bool,
}

#[derive(Default)]
pub(crate) struct Contents {
    pub header: Header,
    pub world: World,
    pub accounts: BTreeMap<PlayerId, Account>,
}

/// What was added, changed or removed since the last commit. The header goes with every commit.
#[derive(Default)]
pub(crate) struct Unsaved {
    pub header: bool,
    pub objects: BTreeSet<Id>,
    pub accounts: BTreeSet<PlayerId>,
}

impl Unsaved {
    pub fn is_empty(&self) -> bool {
        !self.header && self.objects.is_empty() && self.accounts.is_empty()
    }

    pub fn all_of(contents: &Contents) -> Self {
        Self {
            header: true,
            objects: contents.world.iter().map(|object| object.id()).collect(),
            accounts: contents.accounts.keys().copied().collect(),
        }
    }
}
