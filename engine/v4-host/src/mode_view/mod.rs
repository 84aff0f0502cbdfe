//! What a mode implements to be shown, and what it is given. A plugin holds its view, so nothing
//! here knows a host. These types are public in [`view`](crate::view).

mod assets;
pub(crate) mod erased;
mod projection;
mod traits;
mod viewer;

pub use self::assets::Assets;
pub use self::projection::Projection;
pub use self::traits::{Costume, Devices, Shown, View};
pub use self::viewer::Viewer;
