use std::cmp::Ordering;
use std::sync::{Arc, Weak};

use crate::{Color, Fingerprint, Genome, Image, Style, Value, compute};

/// What is asked of a genome.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Product {
    /// With the number of its detail.
    Mesh(u8),
    Image,
    Voxels,
}

/// Everything that decides what grows.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    fingerprint: Fingerprint,
    product: Product,
    settings: Vec<(&'static str, Exact)>,
    /// These change no result, but whoever checks that must not be served the other's.
    compute: (&'static str, usize),
}

/// A setting's value, bit for bit. Its name tells its type.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Exact {
    Bits([u64; 2]),
    Text(String),
    Palette(Vec<Color>),
    Image(Option<Identity>),
}

/// An image by its address, since hashing its pixels could take as long as growing. While this lasts,
/// the pixels can be freed, but no other image can get the address and none can change there.
struct Identity(Weak<Image>);

impl Key {
    pub fn new(genome: &Genome, style: &Style, product: Product) -> Self {
        let settings = style.changed().map(|(name, value)| (name, Exact::of(value))).collect();
        Self { fingerprint: genome.fingerprint(), product, settings, compute: compute::choices() }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        let held = |value: &Exact| match value {
            Exact::Bits(_) => 0,
            Exact::Text(text) => text.len(),
            Exact::Palette(colors) => size_of_val(&colors[..]),
            Exact::Image(_) => size_of::<Image>(),
        };
        let values: usize = self.settings.iter().map(|setting| held(&setting.1)).sum();
        size_of::<Self>() + self.settings.capacity() * size_of::<(&str, Exact)>() + values
    }
}

impl Exact {
    fn of(value: &Value) -> Self {
        match value {
            Value::Flag(flag) => Self::Bits([u64::from(*flag), 0]),
            Value::Integer(integer) => Self::Bits([integer.cast_unsigned(), 0]),
            Value::Number(number) => Self::Bits([number.to_bits(), 0]),
            Value::Extent(sides) => Self::Bits(sides.map(f64::to_bits)),
            Value::Text(text) => Self::Text(text.clone()),
            Value::Palette(colors) => Self::Palette(colors.clone()),
            Value::Image(image) => Self::Image(image.as_ref().map(Arc::downgrade).map(Identity)),
        }
    }
}

impl Ord for Identity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.as_ptr().cmp(&other.0.as_ptr())
    }
}

impl PartialOrd for Identity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Identity {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

impl Eq for Identity {}
