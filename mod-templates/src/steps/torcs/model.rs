//! Reading a track's model: AC3D, perhaps with the game's normals and strips.

use std::str::FromStr;

use glam::{Affine3A, Mat3A, Vec3};

use crate::limits;

/// In metres. Nothing in a sound track is as far from the origin.
const FARTHEST: f32 = 1e5;
const POLYGON: u32 = 0;
const STRIP: u32 = 4;

/// How the names of the track's sides, borders and barriers start.
const TRACKSIDE: [&str; 4] = ["tk", "xk", "brl", "brr"];
/// Tracks that were modelled by hand tell their terrain only by its textures.
const SOIL: [&str; 7] = ["gras", "sand", "snow", "earth", "dirt", "gravel", "soil"];
const NO_GROUND: [&str; 7] = ["wate", "lake", "river", "ocean", "ice.", "roof", "road"];

pub struct Model {
    pub objects: Vec<Object>,
    pub materials: usize,
    /// The offset of the first object, before which a material can go.
    pub header_end: usize,
}

#[derive(Default)]
pub struct Object {
    /// In lower case.
    pub name: String,
    pub texture: Option<String>,
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[Vec3; 3]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Road,
    Trackside,
    Ground,
    Obstacle,
}

impl Object {
    pub fn role(&self) -> Role {
        let texture = self.texture.as_deref().unwrap_or_default().to_ascii_lowercase();
        let shows = |words: &[&str]| words.iter().any(|word| texture.contains(word));
        let is_border = matches!(self.name.as_bytes(), [b'b' | b't' | b'x', b'0'..=b'9', ..]);
        if self.name.starts_with("tkmn") {
            Role::Road
        } else if is_border || TRACKSIDE.iter().any(|start| self.name.starts_with(start)) {
            Role::Trackside
        } else if (self.name.starts_with("ter") || shows(&SOIL)) && !shows(&NO_GROUND) {
            Role::Ground
        } else {
            Role::Obstacle
        }
    }
}

type Parsed<T> = Result<T, String>;

impl Model {
    pub fn parse(bytes: &[u8]) -> Parsed<Self> {
        if !bytes.starts_with(b"AC3D") {
            return Err("it is no AC3D model".into());
        }
        let mut reader = Reader { rest: bytes, line: 0, triangles: 0 };
        let mut model = Self { objects: Vec::new(), materials: 0, header_end: 0 };
        // Each open group's placement and children to come. Many models promise more than they have.
        let mut groups: Vec<(Affine3A, usize)> = Vec::new();
        while !reader.rest.is_empty() {
            let offset = bytes.len() - reader.rest.len();
            match reader.next()?.0 {
                "MATERIAL" => model.materials += 1,
                "OBJECT" => {
                    if model.objects.is_empty() {
                        model.header_end = offset;
                    }
                    while groups.pop_if(|(_, left)| *left == 0).is_some() {}
                    let mut placement = Affine3A::IDENTITY;
                    if let Some((outer, left)) = groups.last_mut() {
                        (placement, *left) = (*outer, *left - 1);
                    }
                    let (object, children) = reader.object(&mut placement)?;
                    model.objects.push(object);
                    groups.push((placement, children));
                }
                _ => {}
            }
        }
        Ok(model)
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    line: usize,
    triangles: usize,
}

impl<'a> Reader<'a> {
    /// Also gives its number of children.
    fn object(&mut self, placement: &mut Affine3A) -> Parsed<(Object, usize)> {
        let (mut object, mut surface) = (Object::default(), POLYGON);
        let (outer, mut own) = (*placement, Affine3A::IDENTITY);
        loop {
            let (word, rest) = self.next()?;
            match word {
                "name" => object.name = unquoted(rest).to_ascii_lowercase(),
                "texture" if object.texture.is_none() => {
                    object.texture = Some(unquoted(rest).into())
                }
                "loc" => own.translation = self.numbers(rest)?.into(),
                "rot" => own.matrix3 = Mat3A::from_cols_array(&self.numbers(rest)?),
                "data" if rest != "0" => drop(self.line()?),
                "numvert" => object.vertices = self.vertices(rest, outer * own)?,
                "SURF" => {
                    let flags = u32::from_str_radix(rest.trim_start_matches("0x"), 16);
                    surface = flags.map_err(|_| self.fault("a number is missing"))? & 0xf;
                }
                "refs" => self.surface(rest, surface, &mut object)?,
                "kids" => {
                    *placement = outer * own;
                    let [children] = self.numbers(rest)?;
                    return Ok((object, children));
                }
                _ => {}
            }
        }
    }

    fn vertices(&mut self, count: &str, placement: Affine3A) -> Parsed<Vec<Vec3>> {
        let [count]: [usize; 1] = self.numbers(count)?;
        let mut vertices = Vec::new();
        for _ in 0..count {
            let line = self.line()?;
            let vertex = placement.transform_point3(self.numbers(line)?.into());
            if !vertex.abs().cmplt(Vec3::splat(FARTHEST)).all() {
                return Err(self.fault("a vertex is out of range"));
            }
            vertices.push(vertex);
        }
        Ok(vertices)
    }

    fn surface(&mut self, count: &str, kind: u32, object: &mut Object) -> Parsed<()> {
        let [count]: [usize; 1] = self.numbers(count)?;
        let mut corners = Vec::new();
        for corner in 0..count {
            self.triangles += usize::from(corner >= 2);
            if self.triangles > limits::TRIANGLES {
                return Err("it has too many triangles".into());
            }
            let line = self.line()?;
            let [index]: [usize; 1] = self.numbers(line)?;
            corners.push(*object.vertices.get(index).ok_or_else(|| self.fault("no such vertex"))?);
        }
        for three in corners.windows(3).filter(|_| kind == POLYGON || kind == STRIP) {
            let (a, b, c) = (if kind == STRIP { three[0] } else { corners[0] }, three[1], three[2]);
            object.triangles.extend((a != b && b != c && c != a).then_some([a, b, c]));
        }
        Ok(())
    }

    /// A line's first word, and the rest.
    fn next(&mut self) -> Parsed<(&'a str, &'a str)> {
        let line = self.line()?;
        Ok(line.split_once([' ', '\t']).map_or((line, ""), |(word, rest)| (word, rest.trim())))
    }

    /// As much of the next line as is UTF-8.
    fn line(&mut self) -> Parsed<&'a str> {
        if self.rest.is_empty() {
            return Err("it is cut short".into());
        }
        let end = self.rest.iter().position(|&byte| byte == b'\n');
        let (line, rest) = self.rest.split_at(end.map_or(self.rest.len(), |end| end + 1));
        (self.rest, self.line) = (rest, self.line + 1);
        let valid = |_| line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        Ok(str::from_utf8(line).unwrap_or_else(valid).trim_ascii())
    }

    fn numbers<T: FromStr + Copy + Default, const N: usize>(&self, text: &str) -> Parsed<[T; N]> {
        let (mut numbers, mut words) = ([T::default(); N], text.split_ascii_whitespace());
        for number in &mut numbers {
            let parsed = words.next().and_then(|word| word.parse().ok());
            *number = parsed.ok_or_else(|| self.fault("a number is missing"))?;
        }
        Ok(numbers)
    }

    fn fault(&self, cause: &str) -> String {
        format!("{cause} in line {}", self.line)
    }
}

fn unquoted(text: &str) -> &str {
    text.split('"').nth(1).unwrap_or(text)
}
