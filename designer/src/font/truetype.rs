//! Writes glyphs of straight edges as a TrueType file, with no hints.

use super::CAP_HEIGHT;

const EM: i32 = 1000;
const ASCENT: i32 = 900;
const DESCENT: i32 = 240;
const FAMILY: &str = "Evoforge Title";

pub(super) struct Glyph {
    pub characters: Vec<char>,
    pub contours: Vec<Vec<[i16; 2]>>,
    pub advance: u16,
}

/// A change to the space between two glyphs.
pub(super) struct Pair {
    pub glyphs: [u16; 2],
    pub by: i16,
}

/// `kerning` is in order of glyphs.
pub(super) fn write(glyphs: &[Glyph], kerning: &[Pair]) -> Vec<u8> {
    let (mut outlines, mut offsets, mut metrics) = (Vec::new(), vec![0; 4], Vec::new());
    for glyph in glyphs {
        outlines.extend(outline(glyph));
        offsets.extend((outlines.len() as u32).to_be_bytes());
        metrics.extend(words([glyph.advance.into(), bounds([glyph])[0]]));
    }
    let most = |measure: fn(&Glyph) -> usize| glyphs.iter().map(measure).max().unwrap_or(0) as i32;
    let points = most(|glyph| glyph.contours.iter().map(Vec::len).sum());
    let (contours, widest) = (most(|it| it.contours.len()), most(|it| it.advance.into()));
    let (count, [left, bottom, right, top]) = (glyphs.len() as i32, bounds(glyphs));

    // Versions, the checksum's place, the magic number, flags and the em; then two dates.
    let head = [1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, EM].into_iter().chain([0; 8]);
    let head = words(head.chain([left, bottom, right, top, 0, 8, 2, 1, 0]));
    let hhea = [1, 0, ASCENT, -DESCENT, 0, widest, left, 0, right, 1, 0, 0, 0, 0, 0, 0, 0, count];
    let maxp = [1, 0, count, points, contours, 0, 0, 2].into_iter().chain([0; 8]);
    let post = [3, 0, 0, 0, -120, 80].into_iter().chain([0; 10]);
    assemble(&[
        (b"OS/2", windows_metrics(top, bottom)),
        (b"cmap", character_map(glyphs)),
        (b"glyf", outlines),
        (b"head", head),
        (b"hhea", words(hhea)),
        (b"hmtx", metrics),
        (b"kern", kern(kerning)),
        (b"loca", offsets),
        (b"maxp", words(maxp)),
        (b"name", names()),
        (b"post", words(post)),
    ])
}

/// Sixteen bits of each, signed or not.
fn words(values: impl IntoIterator<Item = i32>) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u16).to_be_bytes()).collect()
}

/// A count, and the three numbers that tell a reader how to search so many entries.
fn search_header(count: usize, entry_bytes: i32) -> [i32; 4] {
    let (count, depth) = (count as i32, count.max(1).ilog2() as i32);
    [count, entry_bytes << depth, depth, (count * entry_bytes - (entry_bytes << depth)).max(0)]
}

fn bounds<'a>(glyphs: impl IntoIterator<Item = &'a Glyph>) -> [i32; 4] {
    let points = glyphs.into_iter().flat_map(|glyph| glyph.contours.iter().flatten());
    let boxes = points.map(|&[x, y]| [x, y, x, y].map(i32::from));
    boxes
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        .unwrap_or_default()
}

fn outline(glyph: &Glyph) -> Vec<u8> {
    const ON_CURVE: u8 = 1;
    if glyph.contours.is_empty() {
        return Vec::new();
    }
    let ends = glyph.contours.iter().scan(-1, |end, contour| {
        *end += contour.len() as i32;
        Some(*end)
    });
    let header = [glyph.contours.len() as i32].into_iter().chain(bounds([glyph]));
    let mut bytes = words(header.chain(ends).chain([0]));
    let points = || glyph.contours.iter().flatten();
    bytes.extend(points().map(|_| ON_CURVE));
    for axis in 0..2 {
        let along = || points().map(|point| i32::from(point[axis]));
        bytes.extend(words(along().zip([0].into_iter().chain(along())).map(|(at, was)| at - was)));
    }
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

/// Format 4, with a segment for each character.
fn character_map(glyphs: &[Glyph]) -> Vec<u8> {
    let mut map = vec![(0xffff, 0)];
    for (index, glyph) in (0..).zip(glyphs) {
        map.extend(glyph.characters.iter().map(|&character| (character as i32, index)));
    }
    map.sort_unstable();
    let [count, range, depth, shift] = search_header(map.len(), 2);
    let header = [0, 1, 3, 1, 0, 12, 4, 16 + 8 * count, 0, 2 * count, range, depth, shift];
    let codes = || map.iter().map(|entry| entry.0);
    let deltas = map.iter().map(|(code, glyph)| glyph - code);
    let segments = codes().chain([0]).chain(codes()).chain(deltas).chain(codes().map(|_| 0));
    words(header.into_iter().chain(segments))
}

fn kern(pairs: &[Pair]) -> Vec<u8> {
    let header = [0, 1, 0, 14 + 6 * pairs.len() as i32, 1].into_iter();
    let entries =
        pairs.iter().flat_map(|it| [it.glyphs[0].into(), it.glyphs[1].into(), it.by.into()]);
    words(header.chain(search_header(pairs.len(), 6)).chain(entries))
}

fn names() -> Vec<u8> {
    let postscript = FAMILY.replace(' ', "");
    let names = [(1, FAMILY), (2, "Regular"), (3, FAMILY), (4, FAMILY), (6, &postscript)];
    let count = names.len() as i32;
    let (mut records, mut text) = (words([0, count, 6 + 12 * count]), Vec::new());
    for (id, name) in names {
        records.extend(words([3, 1, 0x409, id, 2 * name.len() as i32, text.len() as i32]));
        text.extend(words(name.encode_utf16().map(i32::from)));
    }
    [records, text].concat()
}

fn windows_metrics(top: i32, bottom: i32) -> Vec<u8> {
    let general = [4, 600, 400, 5, 0, 650, 600, 0, 75, 650, 600, 0, 350, 80, 320, 0];
    // No PANOSE class; Basic Latin; no vendor; regular, with the line spacing below.
    let coverage = [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0x2020, 0x2020, 0xc0, 0x20, 0x201d];
    let lines = [ASCENT, -DESCENT, 0, top.max(ASCENT), DESCENT.max(-bottom)];
    let rest = [0, 1, 0, 0, 590, CAP_HEIGHT as i32, 0, 0x20, 2];
    words(general.into_iter().chain(coverage).chain(lines).chain(rest))
}

/// `tables` are in order of tag.
fn assemble(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let checksum = |bytes: &[u8]| {
        bytes.as_chunks().0.iter().fold(0_u32, |sum, &it| sum.wrapping_add(u32::from_be_bytes(it)))
    };
    let mut file = words([1, 0].into_iter().chain(search_header(tables.len(), 16)));
    let (start, mut body, mut head) = (file.len() + 16 * tables.len(), Vec::new(), 0);
    for &(tag, ref table) in tables {
        let at = body.len();
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
        file.extend(tag);
        let record = [checksum(&body[at..]), (start + at) as u32, table.len() as u32];
        file.extend(record.into_iter().flat_map(u32::to_be_bytes));
        if tag == b"head" {
            head = start + at;
        }
    }
    file.extend(body);
    let adjustment = 0xb1b0_afba_u32.wrapping_sub(checksum(&file));
    file[head + 8..head + 12].copy_from_slice(&adjustment.to_be_bytes());
    file
}
