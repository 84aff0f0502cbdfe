//! What a client sends its server.

use serde::{Deserialize, Serialize};

use crate::inputs::InputRun;
use crate::served::Rewind;
use crate::things::Acks;

/// A client's unreliable message. It has no seat in it, so it can speak only for its sender.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct InputPacket<'a> {
    /// Each is an input and its [`ViewTime`].
    #[serde(borrow)]
    pub(super) inputs: InputRun<'a>,
    pub(super) acks: Acks,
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
    /// As seen from a server at `tick`. A moment that is over `most` ticks back is taken to be that far.
    pub(super) fn rewind(self, tick: u64, most: u8) -> Rewind {
        let back = |moment: u64| tick.saturating_sub(moment);
        match [back(self.from), self.along.into(), self.span.into()].map(u8::try_from) {
            [Ok(back), Ok(along), Ok(span)] if back <= most => Rewind(back, along, span),
            _ => Rewind(
                back(self.from.saturating_add(self.along.into())).min(most.into()) as u8,
                0,
                0,
            ),
        }
    }
}
