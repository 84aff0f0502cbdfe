//! Playing a [`Session`](crate::Session) across machines. The caller brings the lobby, its link and the time.

mod game;
pub(crate) mod netcode;

pub use self::game::OnlineGame;
pub use self::netcode::{Confirmed, LocalInput};
pub use v4_netcode;
