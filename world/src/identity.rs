//! Who a player is. The secret gives one signing key for each world, and the client signs a fresh
//! challenge. A mere password would not do: a server could pose as another to collect it.

use ed25519_compact::{KeyPair, PublicKey, Seed, Signature};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Error;

/// What makes a player the same on every visit. Keep it in a file. It never travels.
#[derive(Clone)]
pub struct Secret(pub [u8; 32]);

impl Secret {
    /// A new one, from the system's randomness.
    pub fn generate() -> Result<Self, Error> {
        unguessable().map(Self)
    }

    pub(crate) fn prove(&self, challenge: &Challenge) -> Proof {
        let hash = Sha256::new().chain_update("evoforge-world key").chain_update(self.0);
        let keys =
            KeyPair::from_seed(Seed::new(hash.chain_update(challenge.world).finalize().into()));
        Proof { key: *keys.pk, signature: keys.sk.sign(challenge.text(), None).to_vec() }
    }
}

pub(crate) fn unguessable<const N: usize>() -> Result<[u8; N], Error> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| Error::NoRandomness(error.to_string()))?;
    Ok(bytes)
}

/// A hash of a player's public key, which is all that a world stores.
pub(crate) type Identity = [u8; 32];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub world: [u8; 16],
    pub nonce: [u8; 16],
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Proof {
    key: [u8; 32],
    signature: Vec<u8>,
}

impl Challenge {
    fn text(&self) -> Vec<u8> {
        [self.world, self.nonce].concat()
    }

    pub fn identify(&self, proof: &Proof) -> Option<Identity> {
        let signature = Signature::from_slice(&proof.signature).ok()?;
        PublicKey::new(proof.key).verify(self.text(), &signature).ok()?;
        Some(Sha256::digest(proof.key).into())
    }
}
