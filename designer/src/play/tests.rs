use std::collections::BTreeSet;

use super::*;

const EAST: [f32; 2] = [1.0, 0.0];
const STAY: [f32; 2] = [0.0, 0.0];
const HALL: &str = "S.........a.....b.......X";

/// `S` is the start, `X` the exit, `a` and `b` entities, `O` scenery and a space is open space.
fn level(rows: &[&str], types: [(Motion, &[Rule]); 2]) -> Play {
    let mut grid = Grid::empty(rows[0].len(), rows.len());
    let mark = |[x, y]: Cell| rows[usize::from(y)].as_bytes()[usize::from(x)];
    for cell in grid.cells().filter(|&cell| mark(cell) != b' ') {
        grid.set(cell, if mark(cell) == b'O' { Ground::Scenery } else { Ground::Solid });
    }
    let find = |wanted: u8| grid.cells().filter(|&cell| mark(cell) == wanted).collect::<Vec<_>>();
    let types = [0, 1].map(|index| EntityType {
        motion: types[index].0,
        speed: 50,
        rules: types[index].1.into(),
        cells: find(b"ab"[index]),
    });
    let [start, exit] = [b'S', b'X'].map(|wanted| find(wanted)[0]);
    Play::new(Arc::new(grid), start, exit, &types)
}

fn still(row: &str, prize: &[Rule], danger: &[Rule]) -> Play {
    level(&[row], [(Motion::Still, prize), (Motion::Still, danger)])
}

fn hold(play: &mut Play, [right, down]: [f32; 2], ticks: usize) -> Vec<Event> {
    let mut tick = |_| {
        play.tick(Input::new(right, down));
        play.events().to_vec()
    };
    (0..ticks).flat_map(&mut tick).collect()
}

fn run_east(row: &str, prize: &[Rule], danger: &[Rule]) -> Play {
    let mut play = still(row, prize, danger);
    hold(&mut play, EAST, 400);
    play
}

#[test]
fn the_player_stops_at_edges_and_scenery_and_is_no_faster_on_a_diagonal() {
    let rows = ["S..O.X", "......", "......"];
    let [mut straight, mut slanted] = [(); 2].map(|()| level(&rows, [(Motion::Still, &[]); 2]));
    hold(&mut straight, EAST, 8);
    hold(&mut slanted, [1.0, 1.0], 8);
    let [x, y] = slanted.player_position().map(|it| it - 0.5);
    assert!(((x * x + y * y).sqrt() - (straight.player_position()[0] - 0.5)).abs() < 0.05);
    hold(&mut straight, [1.0, -1.0], 100);
    assert_eq!(cell_of(straight.player), [2, 0]);
    hold(&mut straight, [f32::NAN, f32::INFINITY], 100);
    assert_eq!(cell_of(straight.player), [2, 2]);
}

#[test]
fn score_and_kill() {
    let won = run_east(HALL, &[Rule::Score], &[]);
    assert_eq!((won.status(), won.score()), (Status::Won, 10));
    let mut dead = run_east(HALL, &[], &[Rule::Kill]);
    assert_eq!(dead.status(), Status::Dead);
    assert!(dead.ticks() < 120 && hold(&mut dead, EAST, 5).is_empty());
}

#[test]
fn keys_open_the_exit_and_eaten_ones_are_not_needed() {
    let mut play = still("a.....S.....X", &[Rule::Key], &[]);
    hold(&mut play, EAST, 100);
    assert_eq!((play.status(), play.keys_needed()), (Status::Playing, 1));
    assert!(hold(&mut play, [-1.0, 0.0], 100).contains(&Event::ExitOpened));
    hold(&mut play, EAST, 100);
    assert_eq!(play.status(), Status::Won);

    let types = [(Motion::Still, &[Rule::Key][..]), (Motion::Patrol, &[Rule::Hunt])];
    let mut play = level(&["ab ......S.....X"], types);
    assert!(hold(&mut play, EAST, 100).contains(&Event::Destroyed(0)));
    assert_eq!(play.status(), Status::Won);
}

#[test]
fn a_shield_or_a_blast_gets_the_player_past_a_killer() {
    let shielded = run_east(HALL, &[Rule::Shield], &[Rule::Kill]);
    assert_eq!((shielded.status(), shielded.score()), (Status::Won, 25));
    let lapsed = run_east("S.a.........................b.X", &[Rule::Shield], &[Rule::Kill]);
    assert_eq!(lapsed.status(), Status::Dead);
    assert_eq!(run_east("S....a..b.X", &[Rule::Blast], &[Rule::Kill]).status(), Status::Won);
    assert_eq!(run_east(HALL, &[Rule::Blast], &[Rule::Kill]).status(), Status::Dead);
}

#[test]
fn haste_and_slowing_change_the_time_taken() {
    let [hasty, plain, slowed] = [(&[Rule::Haste][..], &[][..]), (&[], &[]), (&[], &[Rule::Slow])]
        .map(|(prize, danger)| run_east(HALL, prize, danger).ticks());
    assert!(hasty + 20 < plain && plain + 10 < slowed, "{hasty} {plain} {slowed}");
}

#[test]
fn a_combo_pays_more_each_time_and_a_thief_takes_points() {
    let combo = [Rule::Score, Rule::Combo];
    assert_eq!(run_east("S.a.a.a.X", &combo, &[]).score(), 30 + 10 + 20);
    assert_eq!(run_east("S.a..................a.X", &combo, &[]).score(), 20);
    assert!(run_east(HALL, &[Rule::Score], &[Rule::Steal]).score() < 5);
}

#[test]
fn pulling_and_pushing_move_a_player_who_stands_still() {
    let [pulled, pushed] = [Rule::Pull, Rule::Push].map(|rule| {
        let mut play = still("...S.b...X", &[], &[rule]);
        hold(&mut play, STAY, 10);
        play.player_position()[0]
    });
    assert!(pushed < 3.2 && pulled > 3.8, "{pushed} {pulled}");
}

#[test]
fn freezing_stops_the_other_type_for_a_while() {
    let types = [(Motion::Still, &[Rule::Freeze][..]), (Motion::Wander, &[])];
    let mut play = level(&["Sa..........b......X"], types);
    hold(&mut play, EAST, 5);
    let frozen = play.entities()[1];
    hold(&mut play, STAY, 60);
    assert_eq!(play.entities()[1], frozen);
    hold(&mut play, STAY, 30);
    assert_ne!(play.entities()[1], frozen);
}

const YARD: [&str; 7] = [
    "                  X",
    "........ ..........",
    "........ ..........",
    "S..........b..OO...",
    "........ .....OO...",
    "........ ..........",
    "........ ..........",
];

#[test]
fn each_motion_has_its_own_way_and_keeps_to_ground_away_from_the_start() {
    let way = |&motion: &Motion| -> Vec<Point> {
        let mut play = level(&YARD, [(Motion::Still, &[]), (motion, &[])]);
        let mut step = |tick: usize| {
            hold(&mut play, if tick < 50 { EAST } else { STAY }, 1);
            let cell = play.entities[0].cell();
            assert!(
                play.stage.grid.is_solid(cell) && cell[0] + cell[1].abs_diff(3) > 4,
                "{motion:?}"
            );
            play.entities[0].point
        };
        (0..2000).map(&mut step).collect()
    };
    let ways: Vec<_> = Motion::ALL.iter().map(way).collect();
    assert_eq!(ways.iter().collect::<BTreeSet<_>>().len(), Motion::ALL.len());
    let last_column = |motion: Motion| cell_of(ways[motion as usize][1999])[0];
    assert_eq!([Motion::Still, Motion::Chase].map(last_column), [11, 7]);
    assert!(last_column(Motion::Flee) > 11);
    assert!(Motion::ALL.len() + Rule::ALL.len() >= 12);
}

#[test]
fn the_careful_player_goes_round_a_killer_but_cannot_win_a_blocked_hall() {
    let types = [(Motion::Still, &[][..]), (Motion::Still, &[Rule::Kill])];
    let mut play = level(&["............", "S.....b....X", "............"], types);
    let from_exit = Arc::new(play.stage.grid.distances(play.stage.exit));
    assert_eq!(trial(play.clone(), from_exit).deaths, 1);
    let solution = solve(play.clone()).unwrap();
    assert_eq!(Recording::try_from(solution.to_string()).unwrap(), solution);
    solution.inputs().for_each(|input| play.tick(input));
    assert_eq!(play.status(), Status::Won);
    assert_eq!(solve(level(&[HALL], types)), None);
}
