//! Flat navigation on square cells.

mod bits;
mod cells;
mod distances;
mod flow;
mod flow_search;
mod moving_ai;
mod navigation;
mod path;
mod ray;
mod snapshot;
mod walls;

pub use self::cells::{Grid, InvalidGrid};
pub use self::flow::{Flow, FlowField};
pub use self::flow_search::FlowSearch;
pub use self::moving_ai::{MovingAiMap, Trip};
pub use self::navigation::GridField;
pub use self::path::{OutOfWork, Path, Pathfinder};
pub use self::snapshot::GridSnapshot;
pub use self::walls::Walls;
