//! One character's way through a graph, and the pose that comes of it.

mod event;
mod layer;
mod montages;
mod playback;
mod playing;
mod poser;
mod refusal;
mod restore;
mod state;

pub use event::{Ending, Event};
pub use montages::MontagePosition;
pub use poser::Poser;
pub use refusal::{Lookup, Refusal};
pub use state::Animator;

/// Nothing plays faster than this many times its own speed, either way.
pub(crate) const MAX_SPEED: f32 = 100.0;
