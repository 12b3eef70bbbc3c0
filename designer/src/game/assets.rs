//! The files of a game while it is being made.

use std::collections::BTreeMap;

/// Files by name, each with a few words for the account on where it came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Assets(pub BTreeMap<String, Asset>);

#[derive(Clone, Debug)]
pub(crate) struct Asset {
    pub bytes: Vec<u8>,
    pub origin: String,
}

impl Assets {
    /// Keeps a file, and gives its name back for the plan.
    pub fn add(
        &mut self,
        name: impl Into<String>,
        bytes: Vec<u8>,
        origin: impl Into<String>,
    ) -> String {
        let name = name.into();
        self.0.insert(name.clone(), Asset { bytes, origin: origin.into() });
        name
    }
}
