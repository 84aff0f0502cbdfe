//! A Tiled map as something to play.

pub(crate) mod build;
mod layout;
mod level;
pub(crate) mod map_item;
mod markers;
mod outline;
mod role;
mod stamp;
#[cfg(feature = "view")]
pub(crate) mod tile_images;
mod tile_shapes;

pub(crate) use self::layout::{Layout, Placed, Side, Spawner};
pub use self::level::Stage;
pub(crate) use self::stamp::StageStamp;
