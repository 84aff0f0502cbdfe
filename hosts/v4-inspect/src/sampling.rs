//! How much of each tick a page keeps. The longer its range, the less.

use serde::Serialize;

/// A list of the state with more items than this, or a game with more entities, is a crowd.
pub(crate) const CROWD: usize = 100;
/// A range of up to so many ticks has all of every tick, crowds too.
const SHORT: u64 = 120;
/// One of up to so many has the state's floats exactly, and every tick's reasons and shapes.
const EXACT: u64 = 3600;
/// A crowd's values are kept no more than so many times.
const MOST_SAMPLES: u64 = 240;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Sampling {
    /// The ticks from one keeping of a crowd's values to the next, and the same for its places.
    pub values: u64,
    pub places: u64,
    /// The same for the reasons of values that have not changed, and for the entities' shapes.
    pub reasons: u64,
    pub shapes: u64,
    /// Whether the state's floats are rounded to thousandths.
    pub rounds: bool,
    /// For the page's own notes.
    limits: (usize, u64, u64),
}

impl Sampling {
    pub(crate) fn for_length(ticks: u64) -> Sampling {
        let sparse = (ticks.div_ceil(MOST_SAMPLES).next_multiple_of(60), 6);
        let (values, places) = if ticks <= SHORT { (1, 1) } else { sparse };
        let (reasons, shapes, rounds) = if ticks <= EXACT { (1, 1, false) } else { (15, 3, true) };
        Sampling { values, places, reasons, shapes, rounds, limits: (CROWD, SHORT, EXACT) }
    }

    /// Two runs may differ in a float's last bit.
    pub(crate) fn for_comparing(ticks: u64) -> Sampling {
        Sampling::for_length(ticks.min(EXACT))
    }
}
