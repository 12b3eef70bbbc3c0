//! Every limit on what is read and grown. Breeding never leaves them, so whatever is written can
//! be read back.

/// Bytes in a genome's text, and in anything that a share code or a zip unpacks to.
pub const GENOME_BYTES: usize = 4 << 20;
/// Values in a genome's JSON, where an object or a list counts as ten. A saved state may have one
/// more for every two of its bytes.
pub const JSON_VALUES: usize = 250_000;
/// Tags, texts and comments in Picbreeder's XML.
pub const XML_NODES: usize = 200_000;
/// Attributes in one tag of that XML, and namespaces in all of it.
pub const XML_ATTRIBUTES: usize = 64;
/// Bytes in an image file that is read. The largest picture that can be grown fits.
pub const IMAGE_BYTES: usize = 320 << 20;
/// Nodes in a network, its inputs aside.
pub const NODES: usize = 1024;
/// Links in a network.
pub const LINKS: usize = 8192;
/// Networks in a blade. Each gets an equal part of [`NODES`] and [`LINKS`].
pub const BLADE_NETWORKS: usize = 6;
/// Magnitude of a link's weight.
pub const WEIGHT: f32 = 100.0;
/// Voxels along one side of a solid.
pub const RESOLUTION: u32 = 256;
/// Pixels along one side of an image.
pub const IMAGE_SIDE: u32 = 8192;
/// Colours in a palette.
pub const PALETTE_COLORS: usize = 256;
/// Characters in the name of a breeder, or of one who likes a flower.
pub const NAME_CHARS: usize = 64;
/// Genomes that a breeder shows at once.
pub const POPULATION: usize = 64;
/// Steps that a breeder can undo.
pub const UNDO_STEPS: usize = 50;
/// Offspring in a litter, and pictures on a sheet.
pub const LITTER: usize = 1024;
/// Filters in a texture's chain.
pub const CHAIN_FILTERS: usize = 8;
/// Further runs of a filter that all the loops of a chain may add.
pub const CHAIN_REPEATS: usize = 8;
/// Genomes that a search gives, and that it starts from.
pub const SEARCH_RESULTS: usize = 256;
/// Genomes that one search may evaluate.
pub const SEARCH_BUDGET: usize = 100_000_000;
/// Cells along a number on a search's chart.
pub const CHART_CELLS: usize = 32;
/// Bytes in the cache of what was grown, unless it is given another capacity.
pub const CACHE_BYTES: usize = 32 << 20;
