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
pub use self::flow::FlowField;
pub(crate) use self::flow::Way;
pub use self::moving_ai::Trip;
pub use self::path::{Path, Pathfinder};
pub(crate) use self::walls::Walls;
