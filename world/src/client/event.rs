use crate::{Id, PlayerId, Refusal, RequestId, Statistics};

/// What a message did to a [`Client`](crate::Client).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The server has let the player in, and the download starts.
    Joined,
    /// All within [`limits::SURROUNDINGS`](crate::limits::SURROUNDINGS) of the start has arrived.
    SurroundingsComplete,
    /// Everything has arrived.
    WorldComplete,
    /// The connection is over, for this reason. No event follows.
    Closed(String),
    /// An object came with the download.
    Loaded(Id),
    /// An object is new in the world.
    Added(Id),
    /// An object was put down, came to rest, was grabbed, or had its protection changed.
    Changed(Id),
    /// An object is being carried, or is tumbling.
    Moved(Id),
    /// An object is gone.
    Removed(Id),
    /// An artefact and its seeds have been added.
    Planted {
        /// The artefact.
        id: Id,
        /// Its planter.
        by: PlayerId,
    },
    /// The player gained or lost a seed.
    InventoryChanged,
    /// Another player is online.
    PlayerJoined(PlayerId),
    /// Another player has gone.
    PlayerLeft(PlayerId),
    /// Another player's pose has arrived.
    PlayerMoved(PlayerId),
    /// A line of chat.
    Said {
        /// Who wrote it.
        player: PlayerId,
        /// Plain text, never markup.
        text: String,
    },
    /// A request has taken effect, and is on the server's disk.
    Confirmed {
        /// What [`request`](crate::Client::request) gave.
        request: RequestId,
        /// The artefact, if one was planted.
        id: Option<Id>,
    },
    /// A request was turned down.
    Refused {
        /// What [`request`](crate::Client::request) gave.
        request: RequestId,
        /// Why.
        reason: Refusal,
    },
    /// The figures that were asked for.
    Statistics(Statistics),
}
