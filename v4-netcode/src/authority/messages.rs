//! What a client sends its server.

use serde::{Deserialize, Serialize};
use v4_core::Replicated;

use crate::inputs::InputRun;

/// A client's unreliable message. It has no seat in it, so it can speak only for its sender.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct InputPacket<'a> {
    /// Each is an input and its [`ViewTime`].
    #[serde(borrow)]
    pub(super) inputs: InputRun<'a>,
    /// The tick of the newest snapshot that it has.
    pub(super) newest: u64,
    /// One of its forecasts has come out differently from the server's.
    pub(super) cannot_forecast: bool,
}

/// A client's reliable message: an input that is too long for an input packet, with its number.
pub(super) type LongInput<'a> = (u64, &'a [u8]);

/// What a player was looking at: a moment between two snapshots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ViewTime {
    /// The tick of the earlier.
    pub(super) from: u64,
    /// Ticks from there to the moment, and to the later snapshot.
    pub(super) along: u16,
    pub(super) span: u16,
}

impl ViewTime {
    /// Both ends interpolate with this, so they agree on it to the bit.
    pub(super) fn interpolated<S: Replicated>(self, from: &S, to: &S) -> S {
        let mut interpolated = from.clone();
        if (1..self.span).contains(&self.along) {
            interpolated.interpolate(to, f32::from(self.along) / f32::from(self.span));
        }
        interpolated
    }
}
