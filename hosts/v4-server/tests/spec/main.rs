//! The server as a process on loopback, with players who use only the libraries.

mod agones_spec;
mod rig;
mod server_spec;
