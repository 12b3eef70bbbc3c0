use std::f32::consts::FRAC_1_SQRT_2;

use evoforge::Style;
use evoforge_world::{Action, Mode, Pose, Refusal, limits};

use crate::table::{ANN, BOB, GENOMES, Table, at, bare};

/// The pose of the test artefact on top of `below` others.
fn stacked(below: f32) -> Pose {
    Pose::at([2.0, below * GENOMES[0].to_mesh(&Style::new()).bounds()[1][1], 0.0])
}

#[test]
fn touching_artefacts_move_turn_and_scale_as_one() {
    let mut table = Table::for_two(bare(Mode::Glued));
    let [a, b, c, apart] =
        [0.0, 1.0, 2.0, 3.3].map(|it| table.put(&GENOMES[0], stacked(it), false));
    table.put(&GENOMES[0], stacked(0.0), true);
    assert_eq!(table.client(BOB).world().group(a), [a, b, c]);

    table.ask(ANN, Action::Grab { id: a, alone: false }).unwrap();
    table.refuses(BOB, Action::Delete(c), Refusal::Carried);
    let rotation = [0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2];
    let pose = Pose { position: [0.0, 5.0, 5.0], rotation, scale: 2.0 };
    table.ask(ANN, Action::Release { id: a, pose }).unwrap();
    let top = table.seen(BOB, c).stored_pose;
    let wanted = [-2.0 * stacked(2.0).position[1], 5.0, 5.0];
    assert!(top.position.iter().zip(wanted).all(|(got, wanted)| (got - wanted).abs() < 1e-4));
    assert_eq!((top.scale, table.seen(BOB, apart).pose), (2.0, stacked(3.3)));
    assert_eq!(table.server.world().group(c), [c, b, a]);

    table.ask(BOB, Action::Grab { id: b, alone: true }).unwrap();
    table.ask(BOB, Action::Release { id: b, pose: at(-5.0, -5.0) }).unwrap();
    assert_eq!(table.server.world().group(a), [a]);
    table.assert_agreement();
}

#[test]
fn nothing_sticks_in_the_other_modes() {
    for mode in [Mode::Free, Mode::Rigid] {
        let mut table = Table::for_two(bare(mode));
        let [id, other] = [(); 2].map(|()| table.put(&GENOMES[0], at(1.0, 0.0), false));
        table.ask(ANN, Action::Move { id, pose: at(5.0, 0.0) }).unwrap();
        assert_eq!(table.seen(BOB, other).pose, at(1.0, 0.0));
    }
}

#[test]
fn glue_neither_moves_protected_work_nor_lets_it_seize_anothers() {
    let mut table = Table::for_two(bare(Mode::Glued));
    let [guarded, open] = [0.0, 1.0].map(|below| table.plant(ANN, stacked(below)));
    let bobs = table.plant(BOB, stacked(-1.0));
    assert_eq!(table.server.world().group(bobs).len(), 3);
    table.ask(ANN, Action::Protect { id: guarded, on: true }).unwrap();
    assert_eq!(table.server.world().group(guarded), [guarded, open]);
    table.refuses(BOB, Action::Move { id: open, pose: at(5.0, 5.0) }, Refusal::GluedToProtected);
    table.ask(BOB, Action::Move { id: bobs, pose: at(5.0, 5.0) }).unwrap();
    assert_eq!(table.seen(ANN, guarded).pose, stacked(0.0));
}

#[test]
fn a_group_stays_within_the_limits() {
    let mut table = Table::for_two(bare(Mode::Glued));
    let id = table.put(&GENOMES[0], at(1.0, 0.0), false);
    table.put(&GENOMES[0], Pose { scale: 6.0, ..at(1.0, 0.0) }, false);
    table.refuses(
        ANN,
        Action::Move { id, pose: Pose { scale: 2.0, ..at(1.0, 0.0) } },
        Refusal::Scale,
    );
    (2..limits::GROUP).for_each(|_| _ = table.put(&GENOMES[0], at(1.0, 0.0), false));
    table.ask(ANN, Action::Move { id, pose: at(2.0, 0.0) }).unwrap();
    table.put(&GENOMES[0], at(2.0, 0.0), false);
    table.refuses(ANN, Action::Grab { id, alone: false }, Refusal::GroupTooLarge);
    table.ask(ANN, Action::Grab { id, alone: true }).unwrap();
}
