//! Constants that several phases of a step share.

use crate::limits::MAX_SPEED;

/// In one of this many steps, an agent looks for panic and settles who gives way to whom. By default
/// it also steers only then.
pub(crate) const BEAT: u64 = 4;
/// The agents that a thread takes at a time.
pub(crate) const CHUNK_SIZE: usize = 1024;
/// The gap, in metres, within which people back off from each other.
pub(super) const COMFORT_GAP: f32 = 0.12;
/// Nobody walks further in one step, in metres.
pub(crate) const LONGEST_STEP: f32 = MAX_SPEED / 60.0;
/// One who has waited this many sixtieths of a second is reported.
pub(crate) const HELD_UP_AFTER: u16 = 30 * 60;
