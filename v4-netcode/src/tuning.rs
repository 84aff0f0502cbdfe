use std::time::Duration;

use v4_core::Ticks;

/// The most that input is delayed, and the most that is guessed. Windows of input are sized for it.
pub(crate) const MAX_LEAD: u32 = 30;

/// One machine's network settings. Machines in a session need not agree on them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// A machine that is silent for this long is dropped. The default is 4 s.
    pub timeout: Duration,
    /// The timeout for a machine that is loading a game's content. The default is 30 s.
    pub loading_timeout: Duration,
    /// Between peers, the ticks from a press until it is played, up to 30. With `None`, rollback
    /// has 2 and lockstep follows the round trip.
    pub input_delay: Option<Ticks>,
    /// How many ticks rollback predicts before it stalls, up to 30. The default is 8.
    pub most_prediction: Ticks,
    /// A server with empty seats starts this long after its first guest is ready. The default is 3 s.
    pub gathering: Duration,
    /// The ticks between a server's snapshots. The default is 2.
    pub snapshot_every: Ticks,
    /// How many ticks a server rewinds for lag compensation, up to 240. The default is 30.
    pub most_rewind: Ticks,
    /// The bytes a second that a server aims to send each client, with IP and UDP headers. It is the
    /// [things](crate::HasThings) that give way; a view is always sent. The default is 19,000.
    pub bandwidth: u32,
}

impl Default for Tuning {
    fn default() -> Self {
        Tuning {
            timeout: Duration::from_secs(4),
            loading_timeout: Duration::from_secs(30),
            input_delay: None,
            most_prediction: Ticks(8),
            gathering: Duration::from_secs(3),
            snapshot_every: Ticks(2),
            most_rewind: Ticks(30),
            bandwidth: 19_000,
        }
    }
}
