//! The machines of a session, and the traffic between them. It knows nothing of simulations.

mod admission;
mod channel;
mod connection;
mod handshake;
mod message;
mod node;
mod rounds;
mod signing;
mod state;
mod traffic;

pub use self::admission::Ticket;
pub(crate) use self::node::NodeId;
pub(crate) use self::state::{Connections, Incoming};
pub(crate) use self::traffic::MAX_UNRELIABLE;
