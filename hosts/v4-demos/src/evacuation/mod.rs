//! An evacuation: a shot is fired in a calm crowd, panic spreads, and then the alarm sounds.

mod exits;
mod guards;
mod overlap;
mod picture;
mod recorder;
mod site;
mod state;

pub use self::recorder::EvacuationRecorder;
pub use self::state::{Evacuation, EvacuationSetup};
