//! One character's way through a graph, and the pose that comes of it.

mod describe;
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
