//! Things that each client gets only while they are relevant to it, by priority under its bandwidth.
//!
//! A snapshot has the whole present value of each thing in it, so one that is lost spoils no other.

mod history;
mod index;
mod known;
mod relevance;

pub(crate) use self::history::{History, ThingSink};
pub(crate) use self::index::{Index, ThingSource};
pub(crate) use self::known::{Acks, Known};
pub use self::relevance::{Eyes, HasThings, Relevance, Team, ThingId};
