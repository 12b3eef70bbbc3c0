//! What a Quake III map draws with, and on how much floor, wall and ceiling.

use glam::Vec3;

use super::paks::plain_path;
use crate::limits;

const ENTITIES: usize = 0;
const SHADERS: usize = 1;
const VERTICES: usize = 10;
const INDICES: usize = 11;
const FACES: usize = 13;
const PATCH: usize = 2;

type Parsed<T> = Result<T, &'static str>;

pub struct Map {
    /// Only those that some face uses.
    pub surfaces: Vec<Surface>,
    /// Whether red and blue tell players whose base they are in.
    pub has_teams: bool,
}

pub struct Surface {
    /// The name of a shader, or else of an image.
    pub name: String,
    /// In the map's units, on faces that look up, sideways and down.
    pub area: Vec3,
}

impl Map {
    pub fn parse(bytes: &[u8]) -> Parsed<Self> {
        if !bytes.starts_with(b"IBSP\x2e\0\0\0") {
            return Err("it is no Quake III map of version 46");
        }
        let surface = |record: &[u8; 72]| {
            let name = record[..64].split(|&byte| byte == 0).next().unwrap_or_default();
            Surface { name: plain_path(&String::from_utf8_lossy(name)), area: Vec3::ZERO }
        };
        let mut surfaces = Vec::from_iter(lump(bytes, SHADERS)?.iter().map(surface));
        let (vertices, indices) = (lump::<44>(bytes, VERTICES)?, lump::<4>(bytes, INDICES)?);
        let faces = lump::<104>(bytes, FACES)?;
        // Faces may share corners, so a small file could otherwise ask for endless work.
        let most_triangles = |face: &[u8; 104]| match number(face, 2) {
            PATCH => 2 * number(face, 4).min(vertices.len()) as u64,
            _ => number(face, 6).min(indices.len()) as u64 / 3,
        };
        if faces.iter().map(most_triangles).sum::<u64>() > limits::TRIANGLES as u64 {
            return Err("it has too many triangles");
        }
        for face in faces {
            let surface = surfaces.get_mut(number(face, 0)).ok_or("a face has no texture")?;
            let vertices = span(vertices, face, 3).ok_or("a face has no corners")?;
            let triangles = triangles(face, vertices.len(), indices).ok_or("a face is torn")?;
            for corners in triangles {
                let [Some(a), Some(b), Some(c)] = corners.map(|it| vertices.get(it)) else {
                    return Err("a face is torn");
                };
                let area = (point(b, 0) - point(a, 0)).cross(point(c, 0) - point(a, 0)).length();
                let side = match point(a, 7).z {
                    0.7.. => 0,
                    ..-0.7 => 2,
                    _ => 1,
                };
                surface.area[side] += if area.is_finite() { area / 2.0 } else { 0.0 };
            }
        }
        surfaces.retain(|surface| surface.area != Vec3::ZERO);
        let entities = String::from_utf8_lossy(lump::<1>(bytes, ENTITIES)?.as_flattened());
        Ok(Self { surfaces, has_teams: entities.contains("team_CTF_redflag") })
    }
}

fn triangles(face: &[u8], vertices: usize, indices: &[[u8; 4]]) -> Option<Vec<[usize; 3]>> {
    if number(face, 2) != PATCH {
        let triangles = span(indices, face, 5)?.as_chunks::<3>().0.iter();
        return Some(triangles.map(|it| it.map(|index| number(&index, 0))).collect());
    }
    // A curved face is measured by its grid of control points.
    let width = Some(number(face, 24)).filter(|width| (1..=vertices).contains(width))?;
    let cells = (width..vertices).filter(|at| at % width > 0);
    let halves = |at| [[at, at - 1, at - width], [at - 1, at - width, at - width - 1]];
    Some(cells.flat_map(halves).collect())
}

fn lump<const SIZE: usize>(bytes: &[u8], index: usize) -> Parsed<&[[u8; SIZE]]> {
    let lump = bytes.get(..144).and_then(|header| span(bytes, header, 2 + 2 * index));
    match lump.ok_or("it is cut short")?.as_chunks() {
        (records, []) => Ok(records),
        _ => Err("one of its tables is damaged"),
    }
}

/// The part of `all` whose start and length are two fields of a record.
fn span<'a, T>(all: &'a [T], record: &[u8], field: usize) -> Option<&'a [T]> {
    all.get(number(record, field)..)?.get(..number(record, field + 1))
}

fn number(record: &[u8], field: usize) -> usize {
    u32::from_le_bytes(record.as_chunks().0[field]) as usize
}

fn point(record: &[u8], field: usize) -> Vec3 {
    [0, 1, 2].map(|axis| f32::from_le_bytes(record.as_chunks().0[field + axis])).into()
}
