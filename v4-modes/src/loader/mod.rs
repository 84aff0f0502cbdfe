//! One world's experience and features.

mod active;
mod actors;
mod inventory;
mod leases;
mod lifecycle;
mod load;
mod state;

pub use self::inventory::{Holding, Inventory, Owned};
pub use self::lifecycle::Loader;
pub(crate) use self::load::ActionObserver;
pub use self::state::LoadState;
