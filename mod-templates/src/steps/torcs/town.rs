//! Deciding what stands where: a town around the start, and villages along the lap.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::land::Land;
use super::plot::Plot;
use super::prefab::Prefab;
use super::roadside::{Station, start_line, stations};
use crate::error::{Error, Result};

/// The budget, which only placing everything once may exceed.
const MOST_THINGS: usize = 300;
const MOST_VERTICES: usize = 260_000;
const VILLAGES: usize = 10;
/// How many times farther the town reaches than a village does.
const TOWN_REACH: f32 = 3.5;
/// How many things are given a place in sight of the start, before the rest take any.
const SHOWPIECES: usize = 14;
/// One place in so many goes to a sculpture.
const SCULPTURE_EVERY: usize = 8;

// All in metres.
/// Taller buildings keep to the back row, where they hide nothing.
const TALL: f32 = 26.0;
const BACK_ROW: f32 = 26.0;
const FARTHEST: f32 = 90.0;
const CLEARANCE: f32 = 0.6;
const MOST_SLOPE: f32 = 4.5;
const DEEPEST_BELOW_ROAD: f32 = 12.0;

pub struct Placed<'a> {
    pub prefab: &'a Prefab,
    /// Its base, which reaches from `footing` up to `floor`.
    pub plot: Plot,
    pub footing: f32,
    pub floor: f32,
    /// What it keeps free of others.
    claim: Plot,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Front,
    Back,
}

struct Town<'a> {
    land: &'a Land<'a>,
    eye: Vec3,
    placed: Vec<Placed<'a>>,
}

pub fn plan<'a>(land: &'a Land<'a>, prefabs: &'a [Prefab], seed: u64) -> Result<Vec<Placed<'a>>> {
    let start = start_line(land);
    // The grid is behind the line.
    let grid = [45.0, 25.0].map(|back| start - Vec3::X * back);
    let eye = grid.into_iter().find(|it| land.is_road(it.xz())).unwrap_or(start) + Vec3::Y * 2.5;
    let lots = lots(stations(land), start.xz() + Vec2::X * 10.0);
    let mut order: Vec<&Prefab> = prefabs.iter().collect();
    order.rotate_left((seed % prefabs.len().max(1) as u64) as usize);
    let (sculptures, buildings): (Vec<_>, Vec<_>) = order.iter().partition(|it| it.is_sculpture);

    let mut town = Town { land, eye, placed: Vec::new() };
    // A few sculptures go first, or the buildings would leave them no place in view.
    let (few, rest) = sculptures.split_at(sculptures.len().min(3));
    if town.place_each(&[few, &buildings, rest].concat(), &lots, SHOWPIECES).is_err() {
        // Where ground is scarce, the largest must choose first.
        order.sort_by(|a, b| b.half.element_product().total_cmp(&a.half.element_product()));
        town.placed.clear();
        town.place_each(&order, &lots, 0)?;
    }
    town.fill(&lots, &buildings, &sculptures);
    Ok(town.placed)
}

/// Where things may go, the nearest to the middle of a settlement first.
fn lots(stations: Vec<Station>, centre: Vec2) -> Vec<(Station, Row)> {
    let from = |station: &Station, point: Vec2| station.point.xz().distance(point);
    let mut remoteness: Vec<f32> =
        stations.iter().map(|it| from(it, centre) / TOWN_REACH).collect();
    let back = stations.iter().zip(&remoteness).map(|(&it, far)| (far * 1.5 + 25.0, it, Row::Back));
    let mut lots: Vec<_> = back.collect();
    for _ in 0..VILLAGES {
        let remotest = stations.iter().zip(&remoteness).max_by(|a, b| a.1.total_cmp(b.1));
        let Some((village, _)) = remotest else { break };
        for (station, far) in stations.iter().zip(&mut remoteness) {
            *far = far.min(from(station, village.point.xz()) + 30.0);
        }
    }
    lots.extend(stations.iter().zip(remoteness).map(|(&it, far)| (far, it, Row::Front)));
    lots.sort_by(|a, b| a.0.total_cmp(&b.0));
    lots.into_iter().map(|(_, station, row)| (station, row)).collect()
}

impl<'a> Town<'a> {
    fn place_each(
        &mut self,
        all: &[&'a Prefab],
        lots: &[(Station, Row)],
        mut shown: usize,
    ) -> Result {
        let ahead = |(station, _): &&(Station, Row)| {
            let offset = (station.point - self.eye).xz();
            offset.x > 0.0 && offset.length() < 400.0
        };
        let ahead: Vec<_> = lots.iter().filter(ahead).step_by(2).copied().collect();
        for &prefab in all {
            let suits = |(_, row): &&(Station, Row)| (*row == Row::Back) == (prefab.height > TALL);
            let fit = |&(station, row): &(Station, Row)| self.fit(prefab, station, row);
            let in_view = ahead.iter().filter(|_| shown > 0).filter(suits);
            let mut in_view = in_view.filter_map(fit).filter(|it| self.is_in_view(it));
            let anywhere = || lots.iter().filter(suits).chain(lots).find_map(fit);
            let place = in_view.next().or_else(anywhere).ok_or_else(|| no_room(prefab))?;
            self.placed.push(place);
            shown = shown.saturating_sub(1);
        }
        Ok(())
    }

    fn fill(
        &mut self,
        lots: &[(Station, Row)],
        buildings: &[&'a Prefab],
        sculptures: &[&'a Prefab],
    ) {
        let those = |is_wanted: fn(f32) -> bool| {
            let some: Vec<_> =
                buildings.iter().copied().filter(|it| is_wanted(it.height)).collect();
            if some.is_empty() { buildings.to_vec() } else { some }
        };
        let (low, high) = (those(|height| height <= TALL), those(|height| height > TALL / 2.0));
        let mut decks = [low, high, sculptures.to_vec()];
        let weight =
            |it: &Placed<'_>| it.prefab.pieces.iter().map(|it| it.vertices.len()).sum::<usize>();
        let mut vertices: usize = self.placed.iter().map(weight).sum();
        for &(station, row) in lots {
            if self.placed.len() >= MOST_THINGS || vertices >= MOST_VERTICES {
                break;
            }
            let is_due =
                self.placed.len().is_multiple_of(SCULPTURE_EVERY) && !sculptures.is_empty();
            let deck = &mut decks[match row {
                Row::Back => 1,
                Row::Front if is_due || buildings.is_empty() => 2,
                Row::Front => 0,
            }];
            // Whatever is placed goes to the back of its deck, so neighbours differ.
            let mut next = deck.iter().enumerate().take(3);
            let found = next.find_map(|(index, it)| Some((index, self.fit(it, station, row)?)));
            if let Some((index, place)) = found {
                vertices += weight(&place);
                self.placed.push(place);
                deck.rotate_left(index + 1);
            }
        }
    }

    /// The place nearest to the road on the line that leads away from a station.
    fn fit(&self, prefab: &'a Prefab, station: Station, row: Row) -> Option<Placed<'a>> {
        if !self.land.may_visit(1 + self.placed.len()) {
            return None;
        }
        // A sculpture overhangs its plinth, and needs open ground beside it to be seen.
        let (base, rise, elbow_room, nearest) = match (prefab.is_sculpture, row) {
            (true, _) => (prefab.half * 0.7 + 0.4, 1.8, 6.0, 4.0),
            (false, Row::Front) => (prefab.half + 0.7, 0.15, 0.0, 7.0),
            (false, Row::Back) => (prefab.half + 0.7, 0.15, 3.0, BACK_ROW),
        };
        let (half, front) = (base.max(prefab.half) + CLEARANCE, -station.outward);
        let reach = FARTHEST + 2.0 * half.length() + elbow_room;
        let is_near = |other: &&Placed<'_>| {
            other.claim.centre.distance(station.point.xz()) < reach + other.claim.half.length()
        };
        let neighbours: Vec<&Placed<'_>> = self.placed.iter().filter(is_near).collect();
        let mut setback = nearest;
        while setback < FARTHEST {
            let plot =
                Plot { centre: station.point.xz() - front * (setback + half.y), front, half };
            let claim = plot.grown(Vec2::X * elbow_room);
            setback += 1.0 + setback / 10.0;
            if neighbours.iter().any(|other| other.claim.overlaps(&claim)) {
                match row {
                    Row::Front => return None,
                    Row::Back => continue,
                }
            }
            if let Some([low, high]) = self.land.ground(&plot)
                && high - low <= MOST_SLOPE
                && high > station.point.y - DEEPEST_BELOW_ROAD
            {
                let plot = Plot { half: base, ..plot };
                let floor = high + rise;
                return Some(Placed { prefab, plot, footing: low - 0.4, floor, claim });
            }
        }
        None
    }

    fn is_in_view(&self, thing: &Placed<'_>) -> bool {
        let Vec2 { x, y: z } = thing.plot.centre;
        let target = Vec3::new(x, thing.floor + thing.prefab.height * 0.5, z);
        let offset = target - self.eye;
        offset.z.abs() < offset.x * 0.45 && self.land.is_in_sight(self.eye, target)
    }
}

fn no_room(prefab: &Prefab) -> Error {
    let Vec2 { x: width, y: depth } = prefab.half * 2.0;
    Error::failed(format!(
        "{} needs {width:.0} by {depth:.0} m of free, even ground, and this track has none left; \
        leave it out, lower `--set scale=`, or choose another --track",
        prefab.origin
    ))
}
