use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::LazyLock;

use evoforge::internal::quoted;
use evoforge_designer::{Event, Input, Play, Rule, Status, TICKS_PER_SECOND};

use super::game::EvoGame;
use crate::boundary;
use crate::pointers::{c_string, item, required, text, write_sized};
use crate::status::{EvoStatus, Failure};

/// How often `evo_play_tick` is to be called.
pub const EVO_TICKS_PER_SECOND: u32 = 30;
const _: () = assert!(EVO_TICKS_PER_SECOND == TICKS_PER_SECOND);

/// One try at a level, by the rules that the designer's simulated player won it under.
///
/// The same inputs always lead to the same end. One thread may tick it, or any number read it.
pub struct EvoPlay(Play);

/// How a level stands. One of `EVO_PLAY_*`.
pub type EvoPlayStatus = i32;
/// It goes on.
pub const EVO_PLAY_PLAYING: EvoPlayStatus = 0;
/// The player has reached the exit.
pub const EVO_PLAY_WON: EvoPlayStatus = 1;
/// The player has died.
pub const EVO_PLAY_DEAD: EvoPlayStatus = 2;

/// The player, and how the level stands.
#[repr(C)]
pub struct EvoPlayInfo {
    /// Whether it goes on.
    pub status: EvoPlayStatus,
    /// Ticks played.
    pub ticks: u32,
    /// Points won in this try.
    pub score: u32,
    /// How many more keys open the exit.
    pub keys_needed: u32,
    /// The player's column and row. The middle of the first cell is (0.5, 0.5).
    pub position: [f32; 2],
}

/// Something in a level other than the player.
#[repr(C)]
pub struct EvoEntityInfo {
    /// Its index in the `entity_looks` of the game's JSON: 0 for a prize, and 1 for a danger.
    pub type_index: u32,
    /// 0 once it has been collected or destroyed.
    pub is_present: i32,
    /// Its column and row, as the player's.
    pub position: [f32; 2],
}

/// What happened. One of `EVO_EVENT_*`; ignore any that a later version adds.
pub type EvoEventKind = i32;
/// An entity's rule had its effect. One that acts while the player is near fires on each such tick.
pub const EVO_EVENT_FIRED: EvoEventKind = 0;
/// The player took an entity.
pub const EVO_EVENT_COLLECTED: EvoEventKind = 1;
/// An entity was defeated, blown up or eaten.
pub const EVO_EVENT_DESTROYED: EvoEventKind = 2;
/// The last key was found.
pub const EVO_EVENT_EXIT_OPENED: EvoEventKind = 3;

/// Something to show and to sound.
#[repr(C)]
pub struct EvoEventInfo {
    /// The rule that fired, such as "shield", or NULL. It is valid while the library is loaded.
    pub rule: *const c_char,
    /// What happened.
    pub kind: EvoEventKind,
    /// The index of the entity that it is about, or -1.
    pub entity: i32,
}

/// Starts a fresh try at a level. Free it with `evo_play_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_play_new(
    game: Option<&EvoGame>,
    level: usize,
    out: Option<&mut MaybeUninit<Box<EvoPlay>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(Box::new(EvoPlay(required(game, "game")?.game.play(level)?))))
}

/// Plays one tick. Once the level is won or lost, nothing more happens.
///
/// `right` is towards later columns and `down` towards later rows, each from -1 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn evo_play_tick(play: Option<&mut EvoPlay>, right: f32, down: f32) -> EvoStatus {
    boundary::run(|| required(play, "play").map(|play| play.0.tick(Input::new(right, down))))
}

/// The status, the score and the player's position. `out_size` is `sizeof *out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_play_info(
    play: Option<&EvoPlay>,
    out: *mut EvoPlayInfo,
    out_size: usize,
) -> EvoStatus {
    boundary::run(|| {
        let play = &required(play, "play")?.0;
        let info = EvoPlayInfo {
            status: match play.status() {
                Status::Won => EVO_PLAY_WON,
                Status::Dead => EVO_PLAY_DEAD,
                _ => EVO_PLAY_PLAYING,
            },
            ticks: play.ticks(),
            score: play.score(),
            keys_needed: play.keys_needed() as u32,
            position: play.player_position(),
        };
        // SAFETY: The header asks for `out_size` bytes.
        unsafe { write_sized(&info, out, out_size) }
    })
}

/// Ticks left of a "shield", "haste", "freeze" or "combo". Any other rule gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_play_ticks_left(play: Option<&EvoPlay>, rule: *const c_char) -> u32 {
    boundary::get(|| {
        // SAFETY: The header asks for a terminated string.
        let name = unsafe { text(rule, "rule") }?;
        let unknown = || Failure::argument(format!("there is no rule {}", quoted(name)));
        let rule = Rule::ALL.iter().find(|rule| rule.name() == name).ok_or_else(unknown)?;
        Ok(required(play, "play")?.0.ticks_left(*rule))
    })
}

/// The number of entities, which never changes. They are counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn evo_play_entity_count(play: Option<&EvoPlay>) -> usize {
    boundary::get(|| Ok(required(play, "play")?.0.entities().len()))
}

/// Describes an entity. `out_size` is `sizeof *out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_play_entity(
    play: Option<&EvoPlay>,
    index: usize,
    out: *mut EvoEntityInfo,
    out_size: usize,
) -> EvoStatus {
    boundary::run(|| {
        let entity = item(required(play, "play")?.0.entities(), index, "index")?;
        let info = EvoEntityInfo {
            type_index: entity.type_index() as u32,
            is_present: entity.is_present().into(),
            position: entity.position(),
        };
        // SAFETY: The header asks for `out_size` bytes.
        unsafe { write_sized(&info, out, out_size) }
    })
}

/// The number of events in the last tick. They are counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn evo_play_event_count(play: Option<&EvoPlay>) -> usize {
    boundary::get(|| Ok(required(play, "play")?.0.events().len()))
}

/// Describes an event of the last tick. `out_size` is `sizeof *out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_play_event(
    play: Option<&EvoPlay>,
    index: usize,
    out: *mut EvoEventInfo,
    out_size: usize,
) -> EvoStatus {
    static NAMES: LazyLock<Vec<CString>> =
        LazyLock::new(|| Rule::ALL.iter().map(|rule| c_string(rule.name())).collect());
    boundary::run(|| {
        let none = ptr::null();
        let (kind, rule, entity) = match *item(required(play, "play")?.0.events(), index, "index")?
        {
            Event::Fired { rule, entity } => {
                (EVO_EVENT_FIRED, NAMES[rule as usize].as_ptr(), entity as i32)
            }
            Event::Collected(entity) => (EVO_EVENT_COLLECTED, none, entity as i32),
            Event::Destroyed(entity) => (EVO_EVENT_DESTROYED, none, entity as i32),
            Event::ExitOpened => (EVO_EVENT_EXIT_OPENED, none, -1),
            _ => (-1, none, -1),
        };
        // SAFETY: The header asks for `out_size` bytes.
        unsafe { write_sized(&EvoEventInfo { rule, kind, entity }, out, out_size) }
    })
}

/// Frees a try at a level.
#[unsafe(no_mangle)]
pub extern "C" fn evo_play_free(play: Option<Box<EvoPlay>>) {
    boundary::free(play);
}
