//! Playing a [`Session`](crate::Session) across machines. The caller brings the lobby, its link and the time.

mod game;

pub use self::game::OnlineGame;
pub use crate::netcode::{Confirmed, LocalInput};
pub use v4_netcode;
