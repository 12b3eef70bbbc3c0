//! What a search has found so far.

use std::mem::MaybeUninit;

use evoforge::{Chart, Search};

use super::{EvoSearch, inner};
use crate::boundary;
use crate::buffer::EvoBuffer;
use crate::genome::{EvoGenome, EvoGenomes};
use crate::image::EvoImage;
use crate::pointers::item;
use crate::status::{EvoStatus, Failure, Result};
use crate::style::EvoStyle;

/// Gives 1 if it has as many genomes as were asked for, all meeting the goal and unlike each other.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_is_met(search: Option<&EvoSearch>) -> i32 {
    boundary::get(|| Ok(inner(search)?.outcome().is_met.into()))
}

/// The best genomes so far, the best first. Free them with `evo_genomes_free`.
///
/// If too few meet the goal, the nearest follow.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_results(
    search: Option<&EvoSearch>,
    out: Option<&mut MaybeUninit<Box<EvoGenomes>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Ok(EvoGenomes::boxed(inner(search)?.outcome().results.into_iter().map(|it| it.genome)))
    })
}

/// A line for each trait that a result misses; none if it meets the goal. Free it with
/// `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_misses(
    search: Option<&EvoSearch>,
    index: usize,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let results = inner(search)?.outcome().results;
        let misses = item(&results, index, "index")?.misses.iter().map(ToString::to_string);
        Ok(EvoBuffer::boxed(misses.collect::<Vec<_>>().join("\n")))
    })
}

/// A verdict for people to read, with a line for each trait that is missed. Free it with
/// `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_summary(
    search: Option<&EvoSearch>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || Ok(EvoBuffer::boxed(inner(search)?.outcome().summary)))
}

fn chart(search: &Search) -> Result<&Chart> {
    let message = "there is no chart: the goal has none, or the search has not set its axes yet";
    search.chart().ok_or_else(|| Failure::new(EvoStatus::InvalidState, message.into()))
}

/// The columns of its chart. It gives 0 until the first 96 evaluations have set the axes.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_chart_columns(search: Option<&EvoSearch>) -> usize {
    boundary::get(|| Ok(chart(&*inner(search)?)?.across().captions().len()))
}

/// Like `evo_search_chart_columns`, for its rows. They are counted from the bottom.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_chart_rows(search: Option<&EvoSearch>) -> usize {
    boundary::get(|| Ok(chart(&*inner(search)?)?.up().captions().len()))
}

/// What the chart's columns and then its rows hold, one on each line, such as "40..50" or "fire".
/// Free it with `evo_buffer_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_chart_captions(
    search: Option<&EvoSearch>,
    out: Option<&mut MaybeUninit<Box<EvoBuffer>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let search = inner(search)?;
        let chart = chart(&search)?;
        Ok(EvoBuffer::boxed([chart.across().captions(), chart.up().captions()].concat().join("\n")))
    })
}

/// The genome in a cell of the chart, or NULL if that is empty. Free it with `evo_genome_free`.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_chart_genome(
    search: Option<&EvoSearch>,
    column: usize,
    row: usize,
    out: Option<&mut MaybeUninit<Option<Box<EvoGenome>>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        let search = inner(search)?;
        let chart = chart(&search)?;
        item(chart.across().captions(), column, "column")?;
        item(chart.up().captions(), row, "row")?;
        Ok(chart.genome(column, row).cloned().map(EvoGenome::boxed))
    })
}

/// The chart as a picture with labelled axes. Free it with `evo_image_free`.
///
/// `style` may be NULL for the defaults. Its `size` is that of one cell.
#[unsafe(no_mangle)]
pub extern "C" fn evo_search_chart_image(
    search: Option<&EvoSearch>,
    style: Option<&EvoStyle>,
    out: Option<&mut MaybeUninit<Box<EvoImage>>>,
) -> EvoStatus {
    boundary::produce(out, || {
        Ok(Box::new(chart(&*inner(search)?)?.to_image(&EvoStyle::or_default(style))?.into()))
    })
}
