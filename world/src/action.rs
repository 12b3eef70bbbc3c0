//! What a player can ask for, and why the server may say no.

use serde::{Deserialize, Serialize};

use crate::limits::{CHAT_CHARS, GROUP, INVENTORY, OBJECTS, SCALE, WORLD_BYTES};
use crate::{Id, PlayerId, Pose};

/// A player's request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Takes a lying seed into the inventory.
    PickUp(Id),
    /// Turns a seed into an artefact, around which five new seeds fall.
    Plant {
        /// From the inventory.
        seed: Id,
        /// Where it grows.
        pose: Pose,
    },
    /// Uses up two seeds, and plants their [`cross`](crate::cross).
    Cross {
        /// From the inventory.
        seeds: [Id; 2],
        /// Where it grows.
        pose: Pose,
    },
    /// Starts to carry an artefact. Nobody else can handle it until it is released.
    Grab {
        /// The artefact.
        id: Id,
        /// Pulls it off whatever is glued to it.
        alone: bool,
    },
    /// Puts down what is carried. If that is refused, it goes back to where it was taken from.
    Release {
        /// The artefact that was grabbed.
        id: Id,
        /// Where it goes.
        pose: Pose,
    },
    /// Moves, turns and scales an artefact in one step, with whatever is glued to it.
    Move {
        /// The artefact.
        id: Id,
        /// Where it goes.
        pose: Pose,
    },
    /// Deletes an artefact, a lying seed or a seed in the inventory.
    Delete(Id),
    /// Hands a seed to a player who is online, at any distance.
    Give {
        /// From the inventory.
        seed: Id,
        /// Who gets it.
        to: PlayerId,
    },
    /// Keeps others from moving or deleting an artefact that this player planted.
    Protect {
        /// The artefact.
        id: Id,
        /// False lifts the protection.
        on: bool,
    },
    /// Sends a line of chat to everybody.
    Say(String),
    /// Asks for the world's [`Statistics`](crate::Statistics).
    Statistics,
}

/// Why a request was refused. Its text is a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum Refusal {
    #[error("That is no longer there.")]
    Gone,
    #[error("That is out of reach.")]
    OutOfReach,
    #[error("Only seeds can be picked up.")]
    NotASeed,
    #[error("That is a seed, not an artefact.")]
    NotAnArtefact,
    #[error("That seed is not in your inventory.")]
    NotInInventory,
    #[error("Your inventory is full: it holds {INVENTORY} seeds.")]
    InventoryFull,
    #[error("Their inventory is full.")]
    TheirInventoryFull,
    #[error("No other player of that number is here.")]
    NoSuchPlayer,
    #[error("A cross needs two different seeds.")]
    SameSeed,
    #[error("Those seeds are of different kinds, and do not cross.")]
    Incompatible,
    #[error("That seed's genome cannot be grown.")]
    BadGenome,
    #[error("Somebody is carrying that.")]
    Carried,
    #[error("You are already carrying something.")]
    HandsFull,
    #[error("You are not carrying that.")]
    NotCarrying,
    #[error("Its owner has protected that.")]
    Protected,
    #[error("That is glued to another player's protected work.")]
    GluedToProtected,
    #[error("More than {GROUP} artefacts are glued together there, which is too many to move.")]
    GroupTooLarge,
    #[error("Only the player who planted that can protect it.")]
    NotOwner,
    #[error("That position or rotation is not valid.")]
    NotAPose,
    #[error("That is beyond the edge of the world.")]
    BeyondTheEdge,
    #[error("The scale must be from {} to {}.", SCALE.start(), SCALE.end())]
    Scale,
    #[error(
        "The world is full: it holds {OBJECTS} objects, or {} MiB of their genomes.",
        WORLD_BYTES >> 20
    )]
    WorldFull,
    #[error("A message is one line of plain text, of 1 to {CHAT_CHARS} characters.")]
    BadText,
    #[error("That was too fast; wait a moment.")]
    TooFast,
}
