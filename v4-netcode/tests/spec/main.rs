//! Sessions on a seeded network, in simulated time.

mod bad_packets;
mod handshake_spec;
mod peers_spec;
mod range;
mod replay_spec;
mod rig;
mod server_spec;
