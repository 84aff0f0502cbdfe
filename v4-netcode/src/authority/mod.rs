//! Server authority: inputs go up, and snapshots come down.
//!
//! A server plays one input of each player a tick, in order, so none is lost or played twice. Each
//! snapshot says how many it has played, and the client predicts the rest on top of it.

mod client;
mod delta;
mod feed;
mod server;
mod snapshot;
mod view;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use v4_core::Replicated;

pub(crate) use self::client::Client;
pub(crate) use self::server::Server;
use crate::inputs::Run;

/// All that this strategy asks of a simulation.
pub(crate) trait Served:
    Replicated<Input: Send + Sync, Event: Serialize + DeserializeOwned>
{
}

impl<S: Replicated<Input: Send + Sync, Event: Serialize + DeserializeOwned>> Served for S {}

/// A client's pulse. It has no seat in it, so it can speak only for its sender.
#[derive(Debug, Serialize, Deserialize)]
struct Report<'a> {
    /// Each is an input and its [`Sight`].
    #[serde(borrow)]
    inputs: Run<'a>,
    /// The tick of the newest snapshot that it has.
    newest: u64,
    /// One of its forecasts has come out differently from the server's.
    cannot_forecast: bool,
}

/// A client's note: an input that is too long for a report, with its number.
type LongInput<'a> = (u64, &'a [u8]);

/// What a player was looking at: a moment between two snapshots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Sight {
    /// The tick of the earlier.
    from: u64,
    /// Ticks from there to the moment, and to the later snapshot.
    along: u16,
    span: u16,
}

impl Sight {
    /// Both ends make the picture with this, so they agree on it to the bit.
    fn picture<S: Replicated>(self, from: &S, to: &S) -> S {
        let mut picture = from.clone();
        if (1..self.span).contains(&self.along) {
            picture.interpolate(to, f32::from(self.along) / f32::from(self.span));
        }
        picture
    }
}
