//! Playing a [`Session`](crate::Session) across machines. The caller brings the lobby, its link and the time.

mod game;

pub use self::game::OnlineGame;
pub(crate) use self::game::netcode;
pub use crate::netcode::{Confirmed, LocalInput};
pub use v4_netcode;
