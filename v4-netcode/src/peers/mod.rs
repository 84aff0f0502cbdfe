//! Rollback and lockstep, which are one protocol: lockstep is rollback that never guesses.

mod messages;
mod peer;
mod seats;
mod sync_check;
mod time_sync;
mod timeline;
mod voucher;

pub(crate) use self::peer::Peer;
