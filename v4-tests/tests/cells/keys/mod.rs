//! Each key that a library's file accepts has an effect. See [`harness`] for how a table reads.

mod animation;
mod catalogues;
mod director;
mod gameplay;
mod harness;
mod modes;
mod roster;
mod schedules;
mod senses;
