//! Gives a skeleton its flesh: convex pieces that overlap.
//!
//! The pen here is as tall as it is wide. Letters are drawn too tall and squashed afterwards, which
//! thins their level strokes.

use evoforge::internal::Random;
use glam::{Vec2, vec2};

use super::skeletons::{self, Point};
use super::style::{Curves, Serifs, Style};

/// All that lies within `margin` of a convex polygon.
pub(super) struct Piece {
    pub corners: Vec<Vec2>,
    pub margin: f32,
}

struct Pen<'a> {
    style: &'a Style,
    /// Half of a stroke's thickness is `core + margin`.
    core: f32,
    margin: f32,
    /// The far corner of the skeleton. The near one is the origin.
    size: Vec2,
    pieces: Vec<Piece>,
}

/// A character `height` tall, whose baseline is half a stroke below 0.
pub(super) fn of(skeleton: &str, height: f32, style: &Style, random: &mut Random) -> Vec<Piece> {
    let half = style.weight / 2.0;
    let margin = half * style.softness.clamp(0.04, 0.96);
    let scale = vec2(height * 0.105 * style.width, (height / style.contrast - style.weight) / 8.0);
    let mut strokes = skeletons::strokes(skeleton);
    strokes.iter_mut().flatten().for_each(|point| point.at *= scale);
    let right = strokes.iter().flatten().fold(0.0, |right, point| point.at.x.max(right));
    let size = vec2(right, 8.0 * scale.y);
    let mut pen = Pen { style, core: half - margin, margin, size, pieces: Vec::new() };
    for stroke in &strokes {
        let is_shared = |at| strokes.iter().flatten().filter(|point| point.at == at).count() > 1;
        pen.stroke(stroke, is_shared);
    }
    if style.drips && strokes.iter().all(|stroke| stroke.len() > 1) {
        // Under a curve, a drip would turn O into Q and S into $.
        let straight = strokes.iter().filter(|stroke| stroke.iter().all(|point| !point.rounded));
        let feet: Vec<_> = straight.flatten().map(|it| it.at).filter(|at| at.y == 0.0).collect();
        if !feet.is_empty() && random.chance(0.85) {
            pen.drip(random.pick(&feet), random.between(70.0, 170.0) / style.contrast);
        }
    }
    pen.pieces
}

impl Pen<'_> {
    fn stroke(&mut self, stroke: &[Point], is_shared: impl Fn(Vec2) -> bool) {
        let core = self.core;
        if let [dot] = stroke {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            let corners = corners.map(|(x, y)| dot.at + vec2(x, y * 1.15) * core).into();
            return self.pieces.push(Piece { corners, margin: self.margin * 1.12 });
        }
        let mut line = flattened(stroke, self.style.curves);
        let (first, last) = (stroke[0], stroke[stroke.len() - 1]);
        if first.at == last.at {
            line.push(line[1]);
        } else {
            for (end, inner) in [(first, line[1]), (last, line[line.len() - 2])] {
                if !end.buried {
                    self.end(end.at, (end.at - inner).normalize(), is_shared(end.at));
                }
            }
        }
        line.windows(2).for_each(|pair| self.bar(pair[0], pair[1]));
        line.windows(3).for_each(|three| self.join(three[0], three[1], three[2]));
    }

    fn on_edge(&self, at: Vec2) -> bool {
        at.y.abs() < 0.01 || (at.y - self.size.y).abs() < 0.01
    }

    /// Keeps a piece, cut off level with the baseline and the top if it is `flush`.
    fn keep(&mut self, mut corners: Vec<Vec2>, flush: bool) {
        if flush {
            corners = clipped(&corners, Vec2::NEG_Y, self.core);
            corners = clipped(&corners, Vec2::Y, self.size.y + self.core);
        }
        self.pieces.push(Piece { corners, margin: self.margin });
    }

    fn bar(&mut self, from: Vec2, to: Vec2) {
        let side = (to - from).normalize().perp() * self.core;
        self.keep(vec![from - side, to - side, to + side, from + side], from.y.min(to.y) > -1.0);
    }

    /// Fills the outside of a bend with a mitre.
    fn join(&mut self, before: Vec2, at: Vec2, after: Vec2) {
        let (into, out) = ((at - before).normalize(), (after - at).normalize());
        let turn = into.perp_dot(out);
        if turn.abs() < 1e-3 {
            return;
        }
        let [first, second] = [into, out].map(|way| way.perp() * -turn.signum() * self.core);
        let outward = (first + second).normalize();
        let tip = at + outward * self.core * self.core / outward.dot(first);
        let mut corners = vec![at, at + first, tip, at + second];
        if self.on_edge(at) {
            corners = clipped(&corners, Vec2::NEG_X, self.core);
            corners = clipped(&corners, Vec2::X, self.size.x + self.core);
        } else {
            corners = clipped(&corners, outward, outward.dot(at) + 1.42 * self.core);
        }
        self.keep(corners, true);
    }

    fn end(&mut self, at: Vec2, way: Vec2, is_shared: bool) {
        let upright = self.on_edge(at) && way.y.abs() > 0.6;
        let reach = if upright { (1.0 + way.x.abs()) / way.y.abs() } else { 1.0 };
        let (tip, side) = (at + way * self.core * reach, way.perp() * self.core);
        self.keep(vec![at - side, tip - side, tip + side, at + side], upright);
        if self.style.serifs == Serifs::Sans || !self.on_edge(at) {
            return;
        }
        let inward = if at.y < 1.0 { 1.0 } else { -1.0 };
        let (core, spur) = (self.core, self.style.weight * 0.38);
        let slab = self.style.serifs == Serifs::Slab;
        let edge = at.y - inward * core;
        if upright {
            // It follows the stem's lean, so that a diagonal's serif sits on its foot.
            let across = |depth: f32, half: f32| {
                let y = edge + inward * depth;
                let x = at.x + (y - at.y) * way.x / way.y;
                [vec2(x - half, y), vec2(x + half, y)]
            };
            let stem = core / way.y.abs();
            let [left, right] = across(0.0, stem + spur);
            let rise = vec2(0.0, inward * if slab { 1.4 * core } else { 0.25 * core });
            self.keep(vec![left, right, right + rise, left + rise], true);
            if !slab {
                let [top_left, top_right] = across(2.3 * spur, stem);
                self.keep(vec![left + rise, right + rise, top_right, top_left], true);
            }
        } else if way.y.abs() < 0.01 && !is_shared {
            let (outer, depth) = (at.x + way.x * core, inward * (2.0 * core + 1.7 * spur));
            let [root, point] = if slab { [1.1, 1.1] } else { [3.4, 0.25] }.map(|it| it * core);
            let corner = |back: f32, y: f32| vec2(outer - way.x * back, edge + y);
            let beak =
                [corner(0.0, 0.0), corner(root, 0.0), corner(point, depth), corner(0.0, depth)];
            self.keep(beak.into(), true);
        }
    }

    fn drip(&mut self, from: Vec2, length: f32) {
        let half = self.core + self.margin;
        let (neck, end) = (from - vec2(0.0, half), from - vec2(0.0, half + length));
        let funnel = vec![from - vec2(half * 0.7, 0.0), from + vec2(half * 0.7, 0.0), end];
        self.pieces.push(Piece { corners: funnel, margin: half * 0.2 });
        self.pieces.push(Piece { corners: vec![neck, end], margin: half * 0.24 });
        self.pieces.push(Piece { corners: vec![end, end - vec2(0.0, 20.0)], margin: half * 0.42 });
    }
}

/// A stroke as straight lines. Between two rounded corners, a curve passes through the midpoint.
fn flattened(stroke: &[Point], curves: Curves) -> Vec<Vec2> {
    const STEPS: u8 = 10;
    let mut line = Vec::new();
    for (index, point) in stroke.iter().enumerate() {
        if !point.rounded {
            line.push(point.at);
            continue;
        }
        let [from, to] = [stroke[index - 1], stroke[index + 1]]
            .map(|other| if other.rounded { other.at.midpoint(point.at) } else { other.at });
        if curves == Curves::Faceted {
            line.extend([from, from.lerp(point.at, 0.45), to.lerp(point.at, 0.45), to]);
            continue;
        }
        // A conic section, which a greater pull draws into its corner.
        let pull = if curves == Curves::Square { 2.2 } else { 0.8 };
        line.extend((0..=STEPS).map(|step| {
            let t = f32::from(step) / f32::from(STEPS);
            let [a, b, c] = [(1.0 - t) * (1.0 - t), 2.0 * pull * t * (1.0 - t), t * t];
            (from * a + point.at * b + to * c) / (a + b + c)
        }));
    }
    line.dedup_by(|a, b| a.distance(*b) < 0.5);
    line
}

/// The part of a polygon that reaches no further than `limit` along `normal`.
fn clipped(corners: &[Vec2], normal: Vec2, limit: f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let [here, there] = [from, to].map(|at| at.dot(normal) - limit);
        if here <= 0.0 {
            kept.push(from);
        }
        if (here <= 0.0) != (there <= 0.0) {
            kept.push(from.lerp(to, here / (here - there)));
        }
    }
    kept
}
