//! The machines of a session, and the traffic between them. It knows nothing of simulations.

mod admission;
mod channel;
mod connection;
mod door;
mod message;
mod node;
mod rounds;
mod seal;
mod state;
mod traffic;

pub use self::admission::Ticket;
pub(crate) use self::node::Node;
pub(crate) use self::state::{News, Party};
pub(crate) use self::traffic::MOST_PULSE;
