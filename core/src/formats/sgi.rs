//! SGI's image format (`.rgb`), after Haeberli's specification: a 512-byte header, then one plane
//! for each channel, bottom row first.

use crate::content::{Color, Image};
use crate::error::{Error, Result};

pub(super) const SIGNATURE: &[u8] = &[0x01, 0xda];
const HEADER_BYTES: usize = 512;
/// In a packet's first value, this bit marks literal values, and the lower ones are the count.
const LITERAL: u8 = 0x80;
const LONGEST_PACKET: usize = 0x7f;

/// How an SGI file stores its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SgiStorage {
    /// As they are.
    Raw,
    /// Run-length encoded.
    Rle,
}

impl Image {
    /// The image as an SGI `.rgb` file, with an alpha channel unless it is opaque.
    pub fn to_sgi(&self, storage: SgiStorage) -> Vec<u8> {
        let channels = if self.pixels().iter().all(|pixel| pixel.a == u8::MAX) { 3 } else { 4 };
        let mut file = [SIGNATURE, &[u8::from(storage == SgiStorage::Rle), 1]].concat();
        let sizes = [3, self.width() as u16, self.height() as u16, channels as u16];
        file.extend(sizes.into_iter().flat_map(u16::to_be_bytes));
        file.extend([0, 255].into_iter().flat_map(u32::to_be_bytes));
        file.resize(HEADER_BYTES, 0);
        let rows = (0..channels).flat_map(|channel| {
            let values = move |row: &[Color]| row.iter().map(|p| p.to_bytes()[channel]).collect();
            self.pixels().rchunks(self.width() as usize).map(values)
        });
        match storage {
            SgiStorage::Raw => rows.for_each(|row: Vec<u8>| file.extend(row)),
            SgiStorage::Rle => {
                let rows: Vec<Vec<u8>> = rows.map(|row| pack(&row)).collect();
                let mut start = HEADER_BYTES + 8 * rows.len();
                for row in &rows {
                    file.extend((start as u32).to_be_bytes());
                    start += row.len();
                }
                file.extend(rows.iter().flat_map(|row| (row.len() as u32).to_be_bytes()));
                file.extend(rows.into_iter().flatten());
            }
        }
        file
    }
}

/// Whichever storage is smaller. Runs save nothing on a photograph.
pub(super) fn encode(image: &Image) -> Vec<u8> {
    let [raw, packed] = [SgiStorage::Raw, SgiStorage::Rle].map(|storage| image.to_sgi(storage));
    if packed.len() < raw.len() { packed } else { raw }
}

fn pack(mut row: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    while let Some(&first) = row.first() {
        let most = &row[..row.len().min(LONGEST_PACKET)];
        let mut count = most.iter().take_while(|&&value| value == first).count();
        if count >= 3 {
            packed.extend([count as u8, first]);
        } else {
            let next_run = most.windows(3).position(|three| three == [three[0]; 3]);
            count = next_run.unwrap_or(most.len());
            packed.push(LITERAL | count as u8);
            packed.extend(&row[..count]);
        }
        row = &row[count..];
    }
    packed.push(0);
    packed
}

pub(super) fn decode(file: &[u8]) -> Result<Image> {
    let header = Header::read(file)?;
    let Header { width, height, channels, .. } = header;
    // A cut file is refused before its pixels are allocated.
    let rows = (0..height * channels).map(|row| header.row(file, row));
    let rows: Vec<&[u8]> = rows.collect::<Option<_>>().ok_or_else(truncated)?;
    let mut image = Image::filled(width, height, Color::WHITE);
    let mut values = Vec::with_capacity(width);
    for (channel, plane) in rows.chunks(height).enumerate() {
        let targets = match (channels, channel) {
            (1 | 2, 0) => 0..3,
            (2, _) => 3..4,
            _ => channel..channel + 1,
        };
        for (stored, row) in plane.iter().zip(image.pixels_mut().rchunks_mut(width)) {
            values.clear();
            header.unpack(stored, &mut values)?;
            for (pixel, &value) in
                bytemuck::cast_slice_mut::<_, [u8; 4]>(row).iter_mut().zip(&values)
            {
                pixel[targets.clone()].fill(value);
            }
        }
    }
    Ok(image)
}

fn truncated() -> Error {
    Error::malformed("the SGI image is truncated")
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::malformed(format!("the SGI image is damaged: {cause}"))
}

struct Header {
    storage: SgiStorage,
    value_bytes: usize,
    width: usize,
    height: usize,
    channels: usize,
}

impl Header {
    fn read(file: &[u8]) -> Result<Self> {
        let header = file.get(..HEADER_BYTES).ok_or_else(truncated)?;
        let short = |at: usize| usize::from(u16::from_be_bytes([header[at], header[at + 1]]));
        let storage = match header[2] {
            0 => SgiStorage::Raw,
            1 => SgiStorage::Rle,
            other => return Err(damaged(format!("its storage is {other}, not 0 or 1"))),
        };
        let (value_bytes, dimensions) = (usize::from(header[3]), short(4));
        // Some writers say two dimensions yet store several channels, so that count decides.
        let height = if dimensions == 1 { 1 } else { short(8) };
        let channels = if dimensions == 3 { short(10) } else { short(10).max(1) };
        let ranges = [
            (value_bytes, 2, "bytes a value"),
            (dimensions, 3, "dimensions"),
            (channels, 4, "channels"),
        ];
        for (count, most, what) in ranges {
            if !(1..=most).contains(&count) {
                return Err(damaged(format!("it has {count} {what}, not 1 to {most}")));
            }
        }
        if header[104..108] != [0; 4] {
            return Err(Error::malformed("the SGI image needs a colour map; save it as plain RGB"));
        }
        Image::check_size(short(6) as u32, height as u32)?;
        Ok(Self { storage, value_bytes, width: short(6), height, channels })
    }

    /// The stored bytes of a row, counted through all planes.
    fn row<'a>(&self, file: &'a [u8], row: usize) -> Option<&'a [u8]> {
        let table = |entry: usize| {
            let bytes = file.get(HEADER_BYTES + 4 * entry..)?.first_chunk()?;
            Some(u32::from_be_bytes(*bytes) as usize)
        };
        let raw_length = self.width * self.value_bytes;
        let (start, length) = match self.storage {
            SgiStorage::Raw => (HEADER_BYTES + row * raw_length, raw_length),
            SgiStorage::Rle => (table(row)?, table(self.height * self.channels + row)?),
        };
        file.get(start..)?.get(..length)
    }

    fn unpack(&self, stored: &[u8], values: &mut Vec<u8>) -> Result<()> {
        let byte = |value: &[u8]| match *value {
            [high, low] => ((u32::from(u16::from_be_bytes([high, low])) + 128) / 257) as u8,
            _ => value[0],
        };
        let mut stored = stored.chunks_exact(self.value_bytes);
        if self.storage == SgiStorage::Raw {
            values.extend(stored.map(byte));
            return Ok(());
        }
        while values.len() < self.width
            && let Some(&[.., packet]) = stored.next()
        {
            let count = usize::from(packet & !LITERAL);
            if count == 0 {
                break;
            } else if packet & LITERAL != 0 {
                values.extend(stored.by_ref().take(count).map(byte));
            } else if let Some(value) = stored.next() {
                values.resize(values.len() + count, byte(value));
            }
        }
        if values.len() == self.width {
            return Ok(());
        }
        Err(damaged(format!("a row has {} pixels instead of {}", values.len(), self.width)))
    }
}
