//! What an experience is made of, in the order in which it must be activated, and what is wrong
//! with it.

mod build;
mod faults;
mod features;
mod needs;
mod parts;
mod reachability;

pub(crate) use parts::{Plan, Planned};
