//! The actors of one world, and the handlers and init work that apply to them.

mod error;
mod hook;
mod init;
mod init_state;
mod kind;
mod receiver;
pub mod signal;
mod table;

pub use self::error::ActorError;
pub(crate) use self::hook::{Hook, Work};
pub use self::init::Init;
pub(crate) use self::init::Progress;
pub use self::init_state::{InitState, Wait};
pub(crate) use self::kind::Kind;
pub(crate) use self::receiver::Receiver;
pub(crate) use self::table::Actors;
