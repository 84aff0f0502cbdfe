//! The state that all genres share, as plain data.

mod act;
mod actor;
mod aid;
mod director;
mod field;
mod gadgets;
mod level_stamp;
mod player;
mod posture;
mod sentry;
mod serde_once;

pub(crate) use self::act::{Act, Pairing};
pub use self::actor::{Actor, Life};
pub(crate) use self::director::DirectorState;
pub(crate) use self::field::Field;
pub(crate) use self::gadgets::{Belt, Device, GadgetSlot, Phase};
pub(crate) use self::level_stamp::LevelStamp;
pub(crate) use self::player::{Move, Player, Prediction};
pub use self::posture::Posture;
pub(crate) use self::sentry::{Search, Sentry, Sighting};
pub use self::sentry::{Vigilance, Watch};
pub(crate) use aid::Aid;
