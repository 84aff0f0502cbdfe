//! Server authority: inputs go up, and snapshots come down.
//!
//! A server plays one input of each player a tick, in order, so none is lost or played twice. Each
//! snapshot says how many it has played, and the client predicts the rest on top of it.

mod buffer;
mod client;
mod delta;
mod messages;
mod sender;
mod served;
mod server;
mod snapshot;

pub(crate) use self::client::Client;
pub(crate) use self::server::Server;
