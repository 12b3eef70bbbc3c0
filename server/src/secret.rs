//! What nobody may guess.

use data_encoding::BASE64URL_NOPAD;
use sha2::{Digest, Sha256};

pub(crate) fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

pub(crate) fn seed() -> u64 {
    u64::from_le_bytes(bytes())
}

/// 256 random bits, fit for a URL.
pub(crate) fn token() -> String {
    BASE64URL_NOPAD.encode(&bytes::<32>())
}

/// What is stored in place of a token. A token cannot be guessed, so a quick hash is enough.
pub(crate) fn hash(token: &str) -> String {
    BASE64URL_NOPAD.encode(&Sha256::digest(token))
}
