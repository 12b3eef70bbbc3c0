//! The messages. Postcard numbers variants and fields by their order, so any change here, or in a type
//! that a message holds, needs a new [`PROTOCOL`].

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::identity::{Challenge, Proof};
use crate::object::Status;
use crate::{Action, Id, Mode, Object, PlayerId, Pose, Refusal, RequestId, Seed, Statistics};

/// The version of the messages. A client and a server must have the same.
pub const PROTOCOL: u32 = 1;

/// One message, for the transport to deliver whole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packet {
    /// The message.
    pub bytes: Vec<u8>,
    /// Whether it must arrive, and in order. The others may be lost or overtaken.
    pub reliable: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum ToServer {
    Hello {
        protocol: u32,
        proof: Proof,
        name: String,
        pose: Pose,
    },
    /// It has the player's pose, or a lost `Motion` could put its target out of reach.
    Request {
        request: RequestId,
        from: Pose,
        action: Action,
    },
    GotChunk,
    Motion {
        tick: u64,
        pose: Pose,
        carried: Option<(Id, Pose)>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum ToClient {
    Challenge { protocol: u32, challenge: Challenge },
    Closed(String),
    Names(Vec<(PlayerId, String)>),
    Forgotten(PlayerId),
    Welcome { player: PlayerId, mode: Mode, objects: u32 },
    Chunk(Vec<Object>),
    SurroundingsSent,
    WorldSent,
    Added(Object),
    Changed(Id, Status),
    Removed(Id),
    Planted { id: Id, by: PlayerId },
    Gained(Seed),
    Lost(Id),
    Online(PlayerId, Pose),
    Offline(PlayerId),
    Said(PlayerId, String),
    Statistics(Statistics),
    Answer(RequestId, Result<Option<Id>, Refusal>),
    Motion { tick: u64, movers: Vec<(Mover, Pose)> },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Mover {
    Player(PlayerId),
    Object { id: Id, revision: u32 },
}

impl ToServer {
    pub fn packet(&self) -> Packet {
        Packet { bytes: encode(self), reliable: !matches!(self, Self::Motion { .. }) }
    }
}

impl ToClient {
    pub fn packet(&self) -> Packet {
        Packet { bytes: encode(self), reliable: !matches!(self, Self::Motion { .. }) }
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("messages and records are plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(value)
}

/// The version in another release's greeting. In every release, each side's starts with 0 and that.
pub(crate) fn other_protocol(bytes: &[u8]) -> Option<u32> {
    let (variant, version): (u8, u32) = postcard::from_bytes(bytes).ok()?;
    (variant == 0 && version != PROTOCOL).then_some(version)
}

pub(crate) fn mismatch(server: u32, client: u32) -> String {
    format!(
        "The server speaks protocol {server} and the client protocol {client}; update the older one."
    )
}
