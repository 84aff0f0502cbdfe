//! The machines of a session, and the traffic between them. It knows nothing of simulations.

mod admission;
mod channel;
mod connection;
mod envelope;
mod handshake;
mod message;
mod node;
mod noise;
mod rounds;
mod seating;
mod state;
mod traffic;

pub(crate) use self::admission::Access;
pub use self::admission::Ticket;
pub(crate) use self::node::{NodeId, seat_of};
pub(crate) use self::state::{Connections, Incoming, Resumption, Role};
pub(crate) use self::traffic::MAX_UNRELIABLE;
