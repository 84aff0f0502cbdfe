//! What carries datagrams.

mod seeded;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod udp;

use std::net::SocketAddr;
use std::time::Duration;

pub use self::seeded::{Conditions, Network, SeededLink};
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use self::udp::Udp;

/// Carries datagrams of up to 1,232 bytes, and may lose, repeat or reorder them. Neither call may
/// block. For a transport with other kinds of address, give each of its peers a made-up one.
pub trait Link: Send + Sync + 'static {
    /// Sends one datagram. A failure counts as a loss.
    fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]);

    /// Takes the next datagram that has arrived, with its sender's address.
    fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)>;

    /// Whether other machines can reach it. A host on such a link asks even its own machine's guests
    /// for the [join code](crate::JoinCode), since a proxy's guests seem to come from there.
    fn is_exposed(&self) -> bool {
        false
    }

    /// Fills `bytes` with randomness that nobody can guess, for keys. By default it is the system's.
    /// `wasm32-unknown-unknown` has no system, so there a link must implement this.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    fn fill_random(&mut self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the system gives random numbers");
    }

    /// Fills `bytes` with randomness that nobody can guess, for keys, as `crypto.getRandomValues` does.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    fn fill_random(&mut self, bytes: &mut [u8]);
}
