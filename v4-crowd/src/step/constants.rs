//! Constants that several phases of a step share.

/// Bodies move and keep apart in every step, and steer in one of this many.
pub(crate) const STEERING_PERIOD: u64 = 4;
/// The agents that a thread takes at a time.
pub(crate) const CHUNK_SIZE: usize = 1024;
/// The gap, in metres, within which people back off from each other.
pub(super) const COMFORT_GAP: f32 = 0.12;
