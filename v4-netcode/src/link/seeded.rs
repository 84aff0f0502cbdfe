use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use v4_core::Rng;

use super::Link;

/// The latency, jitter and loss of a simulated [`Network`]. The default is a perfect network.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Conditions {
    /// The mean round-trip time.
    pub round_trip: Duration,
    /// The most by which a one-way trip is faster or slower than the mean.
    pub jitter: Duration,
    /// The chance that a datagram is lost, from 0 to 1.
    pub loss: f32,
    /// The chance that a datagram arrives twice, from 0 to 1.
    pub duplication: f32,
    /// The chance that a datagram is held back for 50 ms, so that later ones pass it, from 0 to 1.
    pub reordering: f32,
}

impl Conditions {
    /// A bad network: a round trip of 150 ms with 30 ms of jitter, and a tenth of datagrams each
    /// lost, duplicated and reordered.
    pub const BAD: Conditions = Conditions {
        round_trip: Duration::from_millis(150),
        jitter: Duration::from_millis(30),
        loss: 0.1,
        duplication: 0.1,
        reordering: 0.1,
    };

    /// Sets the mean round-trip time.
    #[must_use]
    pub fn with_round_trip(self, round_trip: Duration) -> Conditions {
        Conditions { round_trip, ..self }
    }
}

const HELD_BACK: Duration = Duration::from_millis(50);
/// As a socket's buffer does, it loses what nobody takes.
const MAX_WAITING: usize = 4096;

/// By time of arrival, and then in the order of sending.
type Arrivals = BTreeMap<(Duration, u64), (SocketAddr, Vec<u8>)>;

#[derive(Debug)]
struct NetworkState {
    rng: Rng,
    keys: Rng,
    conditions: Conditions,
    sent: u64,
    arrivals: BTreeMap<SocketAddr, Arrivals>,
    cuts: BTreeSet<[SocketAddr; 2]>,
}

/// A network in memory, for tests. The same seed and the same calls give the same deliveries.
#[derive(Clone, Debug)]
pub struct Network(Arc<Mutex<NetworkState>>);

impl Network {
    /// A simulated network with no machines on it yet.
    pub fn new(seed: u64, conditions: Conditions) -> Network {
        Network(Arc::new(Mutex::new(NetworkState {
            rng: Rng::new(seed),
            keys: Rng::new(!seed),
            conditions,
            sent: 0,
            arrivals: BTreeMap::new(),
            cuts: BTreeSet::new(),
        })))
    }

    /// Adds a machine at an address of its own, and returns its link.
    pub fn link(&self) -> SeededLink {
        let mut state = self.state();
        let number = state.arrivals.len() as u32 + 1;
        let address =
            (Ipv4Addr::from_bits(Ipv4Addr::new(127, 4, 0, 0).to_bits() + number), 4000).into();
        state.arrivals.insert(address, Arrivals::new());
        SeededLink { network: self.clone(), address }
    }

    /// Drops every datagram from one address to the other. The opposite direction stays open.
    pub fn cut(&self, from: SocketAddr, to: SocketAddr) {
        self.state().cuts.insert([from, to]);
    }

    /// Undoes every [`cut`](Self::cut).
    pub fn mend(&self) {
        self.state().cuts.clear();
    }

    fn state(&self) -> MutexGuard<'_, NetworkState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One machine's end of a [`Network`]. A clone is the same end.
#[derive(Clone, Debug)]
pub struct SeededLink {
    network: Network,
    address: SocketAddr,
}

impl SeededLink {
    /// The address at which other machines reach this link.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Link for SeededLink {
    /// From the network's seed, so that a test gives the same datagrams each time.
    fn fill_random(&mut self, bytes: &mut [u8]) {
        let keys = &mut self.network.state().keys;
        bytes.fill_with(|| keys.next_u32() as u8);
    }

    fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]) {
        let NetworkState { rng, conditions, sent, arrivals, cuts, .. } = &mut *self.network.state();
        let Some(waiting) = arrivals.get_mut(&to).filter(|it| it.len() < MAX_WAITING) else {
            return;
        };
        if cuts.contains(&[self.address, to]) || rng.chance(conditions.loss) {
            return;
        }
        for _ in 0..=u8::from(rng.chance(conditions.duplication)) {
            let slowed =
                conditions.round_trip / 2 + conditions.jitter.mul_f32(rng.between(0.0..2.0));
            let held = if rng.chance(conditions.reordering) { HELD_BACK } else { Duration::ZERO };
            *sent += 1;
            let due = now + slowed.saturating_sub(conditions.jitter) + held;
            waiting.insert((due, *sent), (self.address, datagram.into()));
        }
    }

    fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)> {
        let mut state = self.network.state();
        let first = state.arrivals.get_mut(&self.address)?.first_entry()?;
        (first.key().0 <= now).then(|| first.remove())
    }
}
