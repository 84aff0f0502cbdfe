//! A crowd: its state, its panic, its flow fields and the phases of its step.

mod arrivals;
mod panic;
mod restore;
mod routes;
mod routing;
mod scratch;
mod state;
mod stepping;
mod threat;

pub(crate) use self::routes::Routes;
pub use self::scratch::Work;
pub use self::state::Crowd;
pub(crate) use self::threat::Threat;
