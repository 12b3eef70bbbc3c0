//! The title's font, as another crate's parser reads it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use evoforge_designer::{Media, Mood, samples};
use glam::{Vec2, vec2};
use ttf_parser::{Face, OutlineBuilder};

use crate::audio::themes;

const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'’!?,.-&:";

static FONTS: LazyLock<Vec<(Mood, Vec<u8>)>> = LazyLock::new(|| {
    let font =
        |seed, theme| samples::font(&theme, seed, &Media::none()).unwrap().remove("title.ttf");
    themes().map(|(seed, theme)| (theme.mood, font(seed, theme).unwrap().0)).collect()
});

#[derive(Default)]
struct Outline(Vec<Vec<Vec2>>);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(vec![vec2(x, y)]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.last_mut().unwrap().push(vec2(x, y));
    }
    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {
        panic!("every edge is straight");
    }
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        panic!("every edge is straight");
    }
    fn close(&mut self) {}
}

impl Outline {
    fn of(face: &Face<'_>, character: char) -> Self {
        let mut outline = Self::default();
        face.outline_glyph(face.glyph_index(character).unwrap(), &mut outline).unwrap();
        outline
    }

    /// Positive for ink, which runs clockwise, and negative for a hole.
    fn areas(&self) -> Vec<f32> {
        self.0.iter().map(|it| it.windows(2).map(|it| it[1].perp_dot(it[0]) / 2.0).sum()).collect()
    }

    fn crosses_itself(&self) -> bool {
        let edges: Vec<_> = self.0.iter().flat_map(|contour| contour.windows(2)).collect();
        let parts = |a: &[Vec2], b: &[Vec2]| {
            (a[1] - a[0]).perp_dot(b[0] - a[0]) * (a[1] - a[0]).perp_dot(b[1] - a[0]) < 0.0
        };
        let mut edges_from = (0..edges.len()).map(|index| (edges[index], &edges[index..]));
        edges_from.any(|(a, later)| later.iter().any(|b| parts(a, b) && parts(b, a)))
    }
}

#[test]
fn each_character_has_its_own_pieces_and_holes_and_no_edges_that_cross() {
    let mut faults = Vec::new();
    for (mood, bytes) in &*FONTS {
        samples::check("title.ttf", bytes).unwrap();
        let face = Face::parse(bytes, 0).unwrap();
        for character in CHARACTERS.chars() {
            let outline = Outline::of(&face, character);
            let areas = outline.areas();
            let pieces = areas.iter().filter(|&&area| area > 0.0).count();
            let expected = match character.to_ascii_uppercase() {
                'B' | '8' | '&' => (1, 2),
                'A' | 'D' | 'O' | 'P' | 'Q' | 'R' | '0' | '4' | '6' | '9' => (1, 1),
                '!' | '?' | ':' => (2, 0),
                _ => (1, 0),
            };
            if (pieces, areas.len() - pieces) != expected || outline.crosses_itself() {
                faults.push(format!("{mood:?} {character}: {areas:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn lower_case_is_small_capitals_diagonals_are_kerned_and_other_scripts_are_left_to_the_engine() {
    for (mood, bytes) in &*FONTS {
        let face = Face::parse(bytes, 0).unwrap();
        let id = |character| face.glyph_index(character).unwrap();
        let [large, small] = ['Z', 'z'].map(|it| face.glyph_bounding_box(id(it)).unwrap().height());
        assert!(small < large && (690..950).contains(&large), "{mood:?}: {large}");
        let kerning = face.tables().kern.unwrap().subtables.into_iter().next().unwrap();
        assert!(kerning.glyphs_kerning(id('A'), id('V')).unwrap() < -40, "{mood:?}");
        assert!(face.glyph_hor_advance(id(' ')).unwrap() > 200 && face.glyph_index('火').is_none());
    }
}

#[test]
fn moods_differ_in_weight_and_the_same_theme_gives_the_same_font() {
    let ink = |mood| {
        let bytes = &FONTS.iter().find(|font| font.0 == mood).unwrap().1;
        Outline::of(&Face::parse(bytes, 0).unwrap(), 'H').areas()[0]
    };
    assert!(ink(Mood::Bouncy) > 1.2 * ink(Mood::Calm));
    assert_eq!(FONTS.iter().map(|font| &font.1).collect::<BTreeSet<_>>().len(), Mood::ALL.len());
    let (seed, theme) = themes().next().unwrap();
    assert!(samples::font(&theme, seed, &Media::none()).unwrap()["title.ttf"].0 == FONTS[0].1);
}
