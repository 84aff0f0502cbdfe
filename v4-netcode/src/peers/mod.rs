//! Rollback and lockstep, which are one protocol: lockstep is rollback that never guesses.

mod audit;
mod messages;
mod pace;
mod peer;
mod seats;
mod timeline;

pub(crate) use self::peer::Peer;
