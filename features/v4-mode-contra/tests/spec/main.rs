//! The campaign, as a host loads it and as players play it.

mod contra_spec;
mod host;
mod restore;
mod soak;
mod switching;
