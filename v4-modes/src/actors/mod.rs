//! The actors of one world, and the handlers and init work that apply to them.

mod error;
mod hook;
mod init;
mod kind;
mod receiver;
pub mod signal;
mod table;

pub use self::error::ActorError;
pub(crate) use self::hook::{Hook, Work};
pub use self::init::Init;
pub(crate) use self::init::Progress;
pub(crate) use self::kind::Kind;
pub(crate) use self::receiver::Receiver;
pub(crate) use self::table::Actors;
