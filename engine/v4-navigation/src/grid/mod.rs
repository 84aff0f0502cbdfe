//! Flat navigation on square cells.

mod bits;
mod cells;
mod flow;
mod moving_ai;
mod navigation;
mod path;
mod ray;
mod walls;

pub use self::cells::{Grid, InvalidGrid};
pub use self::flow::{Flow, FlowField};
pub use self::moving_ai::{MovingAiMap, Trip};
pub use self::navigation::GridField;
pub use self::path::{Path, Pathfinder};
pub use self::walls::Walls;
