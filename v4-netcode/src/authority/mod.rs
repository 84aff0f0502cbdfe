//! Server authority: inputs go up, and snapshots come down.
//!
//! A server plays one input of each player a tick, in order, so no order is lost or played twice. Each
//! snapshot says how many it has played, and the client predicts the rest on top of it.

mod bounds;
mod buffer;
mod client;
mod delta;
mod guest;
mod messages;
mod prediction;
mod sender;
mod server;
mod snapshot;

pub(crate) use self::client::Client;
pub(crate) use self::server::Server;
