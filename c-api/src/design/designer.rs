use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::sync::{Mutex, PoisonError};

use evoforge_designer::Designer;

use super::game::EvoGame;
use super::settings::EvoDesign;
use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::image::EvoImage;
use crate::jobs::{self, EvoJob, EvoPool, Product};
use crate::pointers::{c_string, required, text};
use crate::status::{EvoStatus, Failure, Result};

/// The design of one game. It advances only when it is stepped, so to cancel it, free it.
///
/// One thread at a time may step it, or any number read it.
pub struct EvoDesigner {
    /// Until its game is taken.
    working: Option<Designer>,
    title: CString,
}

fn taken() -> Failure {
    Failure::new(EvoStatus::InvalidState, "the designer's game has been taken".into())
}

fn inner(designer: Option<&EvoDesigner>) -> Result<&Designer> {
    required(designer, "designer")?.working.as_ref().ok_or_else(taken)
}

/// Reads a theme, which must not be blank. Free the designer with `evo_designer_free`.
///
/// `design` may be NULL for the defaults. The same theme, seed and design give the same game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_designer_new(
    theme: *const c_char,
    seed: u64,
    design: Option<&EvoDesign>,
    out: Option<&mut MaybeUninit<Box<EvoDesigner>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let designer = EvoDesign::start(design, unsafe { text(theme, "theme") }?, seed)?;
        let title = c_string(&designer.theme().title);
        Ok(Box::new(EvoDesigner { working: Some(designer), title }))
    })
}

/// Evolves one generation, which takes milliseconds. The last steps make the art and the audio, and
/// can take a second or two, so a game that must keep drawing steps it on another thread.
#[unsafe(no_mangle)]
pub extern "C" fn evo_designer_step(designer: Option<&mut EvoDesigner>) -> EvoStatus {
    boundary::run(|| {
        Ok(required(designer, "designer")?.working.as_mut().map_or(Ok(()), Designer::step)?)
    })
}

/// Gives 1 once no step is left.
#[unsafe(no_mangle)]
pub extern "C" fn evo_designer_is_finished(designer: Option<&EvoDesigner>) -> i32 {
    boundary::get(|| {
        Ok(required(designer, "designer")?
            .working
            .as_ref()
            .is_none_or(Designer::is_finished)
            .into())
    })
}

/// From 0 to 1, which it reaches only on finishing.
#[unsafe(no_mangle)]
pub extern "C" fn evo_designer_progress(designer: Option<&EvoDesigner>) -> f64 {
    boundary::get(|| {
        Ok(required(designer, "designer")?.working.as_ref().map_or(1.0, Designer::progress).into())
    })
}

/// The game's title, which is known from the start. It is valid until the designer is freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_designer_title(designer: Option<&EvoDesigner>) -> *const c_char {
    boundary::get(|| Ok(required(designer, "designer")?.title.as_ptr()))
}

/// What the next step does, in a few words. Free them with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_designer_activity(
    designer: Option<&EvoDesigner>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(EvoBuffer::boxed(inner(designer)?.activity())))
}

/// A square picture of the level that is evolving. Free it with `evo_image_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_designer_map(
    designer: Option<&EvoDesigner>,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(Box::new(inner(designer)?.map().into())))
}

/// Takes the remaining steps, and then the game, once. Free it with `evo_game_free`.
///
/// The designer has no map or activity after that, and must still be freed.
#[unsafe(no_mangle)]
pub extern "C" fn evo_designer_finish(
    designer: Option<&mut EvoDesigner>,
    out: Option<&mut MaybeUninit<Box<EvoGame>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let working = &mut required(designer, "designer")?.working;
        // In place, so that a step which fails can be tried again.
        while let Some(designer) = working.as_mut().filter(|it| !it.is_finished()) {
            designer.step()?;
        }
        Ok(Box::new(working.take().ok_or_else(taken)?.finish()?.into()))
    })
}

/// Frees a designer, finished or not. The game that it gave stays valid.
#[unsafe(no_mangle)]
pub extern "C" fn evo_designer_free(designer: Option<Box<EvoDesigner>>) {
    boundary::free(designer);
}

/// Starts a whole design as a job of one task, which takes seconds. Free it with `evo_job_free`.
///
/// `design` may be NULL. For progress, or to stop half way, step an `EvoDesigner` instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn evo_job_game(
    pool: Option<&EvoPool>,
    theme: *const c_char,
    seed: u64,
    design: Option<&EvoDesign>,
    out: Option<&mut MaybeUninit<Box<EvoJob>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        // SAFETY: The header asks for a terminated string.
        let designer = EvoDesign::start(design, unsafe { text(theme, "theme") }?, seed)?;
        let waiting = Mutex::new(Some(designer));
        let finish = move |_| {
            let designer = waiting.lock().unwrap_or_else(PoisonError::into_inner).take();
            Ok(Product::Game(Box::new(designer.ok_or_else(taken)?.finish()?.into())))
        };
        Ok(required(pool, "pool")?.submit("evo_job_take_game", 1, finish))
    })
}

/// Like `evo_job_take_mesh`, for a game or its failure. Free it with `evo_game_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_job_take_game(
    job: Option<&EvoJob>,
    out: Option<&mut MaybeUninit<Box<EvoGame>>>,
) -> EvoStatus {
    boundary::produce(out, || match jobs::take(job, 0, "evo_job_take_game")? {
        Product::Game(game) => Ok(game),
        _ => unreachable!("a job has one kind of result"),
    })
}
