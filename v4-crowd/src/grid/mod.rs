//! Where one can walk.

mod bits;
mod cells;
mod collision;
mod flow;
mod moving_ai;
mod path;
mod ray;
mod walls;

pub use self::cells::{Grid, InvalidGrid};
pub(crate) use self::collision::side_of;
pub(crate) use self::flow::Flow;
pub use self::flow::FlowField;
pub use self::moving_ai::{MovingAiMap, Trip};
pub use self::path::{Path, Pathfinder};
pub(crate) use self::walls::Walls;
