//! The work of a step: a survey of neighbours and a choice of way now and then, and movement always.

mod cells;
mod constants;
mod contact;
mod contagion;
mod intent;
mod lanes;
mod neighbour;
mod news;
mod stage;
mod steering;
mod survey;

pub(crate) use self::cells::Cells;
pub(crate) use self::constants::{SHARE, STEERING_PERIOD};
pub(crate) use self::contact::{Pair, leash, move_all};
pub(crate) use self::neighbour::Neighbour;
pub(crate) use self::news::News;
pub(crate) use self::stage::Stage;
pub(crate) use self::steering::tide;
