//! Sessions on a seeded network, in simulated time.

mod access_spec;
#[path = "../../examples/arena.rs"]
#[expect(dead_code, reason = "the tests play the example's game, and do not call its `main`")]
mod arena;
mod bad_packets;
mod handshake_spec;
mod peers_spec;
mod range;
mod recovery_spec;
mod relevance_spec;
mod replay_spec;
mod rig;
mod server_spec;
mod tap;
