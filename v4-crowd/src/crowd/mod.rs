//! A crowd: its state, its panic, its flow fields and the phases of its step.

mod crossing;
mod describe;
mod destinations;
mod panic;
mod rescue;
mod restore;
mod routing;
mod scratch;
mod state;
mod stepping;

pub use self::scratch::Work;
pub use self::state::Crowd;
