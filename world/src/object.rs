use std::sync::Arc;

use evoforge::{Fingerprint, Genome};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Id, PlayerId, Pose, Refusal, limits};

/// A genome as it is stored and sent. Cloning one shares its bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seed {
    /// The same on the ground and in an inventory. What is planted gets a new one.
    pub id: Id,
    /// Equal keys grow equal meshes.
    pub key: Fingerprint,
    /// 0 for a starter.
    pub generation: u32,
    /// Who planted it or its ancestors, the latest last.
    pub contributors: Vec<PlayerId>,
    /// What [`Genome::to_compact`] gave.
    #[serde(serialize_with = "write_bytes", deserialize_with = "read_bytes")]
    pub bytes: Arc<[u8]>,
}

fn write_bytes<S: Serializer>(bytes: &Arc<[u8]>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

fn read_bytes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[u8]>, D::Error> {
    <&[u8]>::deserialize(deserializer).map(Arc::from)
}

impl Seed {
    /// Its id is 0 until a world takes it in.
    pub(crate) fn new(genome: &Genome, contributors: Vec<PlayerId>) -> Result<Self, Refusal> {
        let (key, generation) = (genome.fingerprint(), genome.origin().generation);
        let seed = Self { id: 0, key, generation, contributors, bytes: genome.to_compact().into() };
        if seed.bytes.len() > limits::GENOME_BYTES {
            return Err(Refusal::BadGenome);
        }
        Ok(seed)
    }

    /// Reads the genome, and checks it against the key, so that a server cannot spoil a mesh cache.
    pub fn genome(&self) -> evoforge::Result<Genome> {
        let genome = Genome::from_compact(&self.bytes)?;
        // The core has no way for others to make its errors, so it is handed no bytes instead.
        if genome.fingerprint() == self.key { Ok(genome) } else { Genome::from_compact(&[]) }
    }

    pub(crate) fn is_sound(&self) -> bool {
        (1..=i64::MAX as Id).contains(&self.id)
            && self.contributors.len() <= limits::CONTRIBUTORS
            && self.bytes.len() <= limits::GENOME_BYTES
    }
}

/// What crossing two seeds plants. It depends on nothing else, so a client can show it beforehand.
pub fn cross(a: &Genome, b: &Genome) -> evoforge::Result<Genome> {
    a.crossed(b, b.id().to_u128() as u64)
}

/// An artefact, or a seed on the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Object {
    /// Its id and genome.
    pub seed: Seed,
    /// Whether it can be picked up.
    pub is_seed: bool,
    /// Where to draw it now. A seed's scale leaves out [`evoforge::SEED_SCALE`].
    #[serde(skip)]
    pub pose: Pose,
    /// Where it was last put down or came to rest.
    pub stored_pose: Pose,
    /// Who planted it, or for a seed its parent.
    pub owner: Option<PlayerId>,
    /// Whether only its owner may move or delete it.
    pub is_protected: bool,
    /// Who holds it, or something that it is glued to.
    pub carrier: Option<PlayerId>,
    /// False until the host has found it a place: the ground for a seed, rest for a rigid body.
    pub is_resting: bool,
    /// Its bounding box at scale 1. Only glue needs it, so other worlds save the growing.
    pub(crate) size: Option<[f32; 3]>,
    /// Counts reliable changes, so that motion which arrives late is known as stale.
    pub(crate) revision: u32,
}

/// All that can change about an object.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Status {
    pub pose: Pose,
    pub stored_pose: Pose,
    pub is_protected: bool,
    pub carrier: Option<PlayerId>,
    pub is_resting: bool,
    pub revision: u32,
}

impl Object {
    pub(crate) fn new(seed: Seed, is_seed: bool, pose: Pose, owner: Option<PlayerId>) -> Self {
        Self {
            seed,
            is_seed,
            pose,
            stored_pose: pose,
            owner,
            is_protected: false,
            carrier: None,
            is_resting: false,
            size: None,
            revision: 0,
        }
    }

    /// Its seed's id.
    pub fn id(&self) -> Id {
        self.seed.id
    }

    pub(crate) fn genome_bytes(&self) -> usize {
        self.seed.bytes.len()
    }

    pub(crate) fn status(&self) -> Status {
        let Self { pose, stored_pose, is_protected, carrier, is_resting, revision, .. } = *self;
        Status { pose, stored_pose, is_protected, carrier, is_resting, revision }
    }

    pub(crate) fn set_status(&mut self, status: Status) {
        Status {
            pose: self.pose,
            stored_pose: self.stored_pose,
            is_protected: self.is_protected,
            carrier: self.carrier,
            is_resting: self.is_resting,
            revision: self.revision,
        } = status;
    }

    pub(crate) fn is_barred_to(&self, player: PlayerId) -> bool {
        self.is_protected && self.owner != Some(player)
    }

    pub(crate) fn is_sound(&self) -> bool {
        let is_side = |side: &f32| (0.0..=*limits::SIZE.end()).contains(side);
        self.seed.is_sound()
            && self.stored_pose.checked().is_ok()
            && self.size.iter().flatten().all(is_side)
    }
}
