//! The work of a step: a survey of neighbours and a choice of way now and then, and movement always.

mod cells;
mod constants;
mod contact;
mod contagion;
mod context;
mod event_flags;
mod intent;
mod lanes;
mod neighbour;
mod steering;
mod survey;
mod walls;

pub(crate) use self::cells::Cells;
pub(crate) use self::constants::{CHUNK_SIZE, STEERING_PERIOD};
pub(crate) use self::contact::{Pair, max_travel, move_all};
pub(crate) use self::context::StepContext;
pub(crate) use self::event_flags::EventFlags;
pub(crate) use self::neighbour::Neighbour;
pub(crate) use self::steering::right_of_way;
