//! The work that each agent does in a step. It reads the crowd as it was and writes only that agent,
//! so the work can be divided in any way.

mod around;
mod batch;
mod body;
mod cells;
mod chunk;
mod constants;
mod contact;
mod contagion;
mod context;
mod giving_way;
mod intent;
mod lanes;
mod roaming;
mod shared_route;
mod sorting;
mod standing;
mod steering;
mod threads;
mod to_point;

pub(crate) use self::around::Report;
pub(crate) use self::body::{Bodies, Body};
pub(crate) use self::cells::{Cells, key};
pub(crate) use self::chunk::ChunkScratch;
pub(crate) use self::constants::{BEAT, CHUNK_SIZE, HELD_UP_AFTER, LONGEST_STEP};
pub(crate) use self::context::StepContext;
pub(crate) use self::sorting::Sorter;
