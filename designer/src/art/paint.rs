//! Grades a grown solid to a model's colours, keeping the light and dark that it grew with.

use evoforge::Mesh;
use evoforge::internal::Oklab;
use glam::Vec3;

use super::palette::{blend, color, ease, lab, lighter, tones};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    /// The two colours that a landscape gives the model.
    Main,
    Second,
    Fixed(u32),
    /// As it grew, except that petals take the main colour.
    Own,
}

pub(super) const WOOD: Ink = Ink::Fixed(0x80583a);
pub(super) const WHITE: Ink = Ink::Fixed(0xf6f2ea);
pub(super) const COAL: Ink = Ink::Fixed(0x38343f);
pub(super) const LEAF: Ink = Ink::Fixed(0x4c9a44);
pub(super) const LAMP: Ink = Ink::Fixed(0xffd866);

/// Where the second colour lies over a piece's own.
#[derive(Clone, Copy)]
pub(super) enum Coat {
    Plain,
    /// On what faces up, as snow or moss does.
    Settled,
    /// Towards the top.
    Rising,
    /// Running down from the very top.
    Crater,
    /// On what sticks out furthest.
    Tips,
    /// Where it grew lightest.
    Marks,
}

/// Paints a mesh that fills the unit box.
pub(super) fn paint(mesh: &mut Mesh, ink: Ink, coat: Coat, [main, second]: [Oklab; 2]) {
    let tones = tones(&mesh.colors);
    let base = match ink {
        Ink::Main => main,
        Ink::Second => second,
        Ink::Fixed(hex) => lab(hex),
        Ink::Own => {
            let petals = mesh.parts.iter().find(|part| part.name == "petal");
            for vertex in petals.map(|part| mesh.vertices_of(part)).unwrap_or_default() {
                let vertex = vertex as usize;
                mesh.colors[vertex] = color(lighter(main, 0.05 * tones[vertex]));
            }
            return;
        }
    };
    let reach = |position: [f32; 3]| (Vec3::from(position) - Vec3::Y * 0.5).length();
    let furthest = mesh.positions.iter().fold(0.01_f32, |most, &at| most.max(reach(at)));
    for (vertex, tone) in tones.into_iter().enumerate() {
        let (position, up) = (mesh.positions[vertex], mesh.normals[vertex][1]);
        let cover = match coat {
            Coat::Plain => 0.0,
            Coat::Settled => ease(0.75, 1.05, up + 0.6 * position[1] + 0.05 * tone),
            Coat::Rising => ease(0.35, 1.0, position[1] + 0.06 * tone),
            Coat::Crater => ease(0.7, 1.1, position[1]),
            Coat::Tips => ease(0.68, 0.95, reach(position) / furthest),
            Coat::Marks => ease(-0.1, 0.5, tone),
        };
        let light = 0.014 * tone + 0.13 * (position[1] - 0.6);
        mesh.colors[vertex] = color(lighter(blend(base, second, cover), light));
    }
}
