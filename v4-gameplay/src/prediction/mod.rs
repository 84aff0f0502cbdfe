//! A client acts at once, the server has the last word, and the client ends up equal to it.
//!
//! The client replaces its pawn with each [`Update`], and plays its unanswered [`Request`]s again on
//! top. So all that a pawn does to itself is predicted: costs, cooldowns, periodic effects and
//! removals. Hits on other pawns are left to the server. Send both kinds of message any way you like:
//! they may be late, lost, repeated or out of order.
//!
//! ```
//! use v4_gameplay::prediction::{Authority, Predictor};
//! use v4_gameplay::{Definitions, Pawn};
//!
//! let defs = Definitions::from_json("dash.json", r#"{ "version": 1,
//!   "stat_blocks": { "Runner": { "attributes": { "Stamina": { "base": 100, "min": 0 } } } },
//!   "abilities": { "Dash": { "cost": { "Stamina": 40 }, "cooldown": 1 } } }"#)?;
//! let mut on_server = Pawn::new(&defs, 7, "Runner")?;
//! on_server.grant(&defs, "Dash")?;
//! let (mut server, mut client) = (Authority::new(), Predictor::new(on_server.clone()));
//!
//! let request = client.activate(&defs, "Dash", [])?;
//! assert_eq!(client.pawn().get("Stamina"), Some(60.0)); // at once
//!
//! server.receive(request);
//! server.step(&defs, &mut on_server, |_request| false); // your own checks say no
//! client.reconcile(&defs, server.update(&on_server));
//! assert_eq!(client.pawn().get("Stamina"), Some(100.0));
//! assert_eq!(client.pawn(), &on_server);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The server holds a request until the tick on which the client made it. Keep the client's clock
//! ahead of the server's by the time that a message takes, and a prediction that is allowed is exact
//! (see [`Predictor::lead`]).
//! A request that comes late is carried out then, and the client is corrected.

mod authority;
mod predictor;

use serde::{Deserialize, Serialize};
use v4_core::{Key, Tick};

pub use self::authority::Authority;
pub use self::predictor::Predictor;
use crate::{Ability, Cast, Cue, Definitions, EntityId, Lineage, Pawn, Refusal};

/// How many requests may be unanswered at a time.
pub const MAX_PENDING: usize = 256;

/// Numbers a client's predictions in order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct PredictionKey(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Deed<E> {
    Activate(Vec<E>),
    Cancel,
}

/// What a client has done to its pawn, for the server to do too.
///
/// It carries no level and no values. Those come from the server's own grant, so a client cannot
/// choose them.
#[must_use = "the server must be sent it"]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request<E> {
    key: PredictionKey,
    tick: Tick,
    ability: Key<Ability>,
    deed: Deed<E>,
}

impl<E: EntityId> Request<E> {
    /// Its key. Cues that follow from it have it in their [`Lineage`].
    pub fn key(&self) -> PredictionKey {
        self.key
    }

    /// The ability to activate or cancel.
    pub fn ability(&self) -> Key<Ability> {
        self.ability
    }

    /// The targets that the client chose, for the server to check; `None` if it cancels.
    pub fn targets(&self) -> Option<&[E]> {
        match &self.deed {
            Deed::Activate(targets) => Some(targets),
            Deed::Cancel => None,
        }
    }

    fn carry_out(&self, definitions: &Definitions, pawn: &mut Pawn<E>) -> Result<Cast<E>, Refusal> {
        let Some(targets) = self.targets() else {
            pawn.cancel(definitions, self.ability);
            return Ok(Cast(Vec::new()));
        };
        pawn.activate_under(
            definitions,
            self.ability.into(),
            targets.iter().copied(),
            Some(Lineage::predicted(self.key)),
        )
    }
}

/// The server's word on one pawn. Each is complete, so any may be lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update<E> {
    number: u64,
    pawn: Pawn<E>,
    /// Every request up to this one has been answered, or never will be.
    answered: PredictionKey,
    /// The recent answers.
    verdicts: Vec<(PredictionKey, Option<Refusal>)>,
    plays: Plays,
}

/// How often each cue has played, by what it goes back to. Counting makes a cue the same cue however
/// often, and however late, it is simulated.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Plays(Vec<(Lineage, Key<Cue>, u32)>);

impl Plays {
    fn of(&mut self, lineage: Lineage, cue: Key<Cue>) -> &mut u32 {
        let at = self.0.iter().position(|play| (play.0, play.1) == (lineage, cue)).unwrap_or_else(
            || {
                self.0.push((lineage, cue, 0));
                self.0.len() - 1
            },
        );
        &mut self.0[at].2
    }
}
