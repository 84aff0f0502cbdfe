//! What a client and its server send each other.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Tick};

use super::PredictionKey;
use crate::{Ability, Cast, Cause, Cue, Definitions, EntityId, Lineage, Pawn, Refusal};

/// How many requests may be unanswered at a time.
pub const MAX_PENDING: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum RequestKind<E> {
    Activate(Vec<E>),
    Cancel,
}

/// An activation or a cancellation that a client has predicted, for the server to carry out too.
///
/// It carries no level and no values. Those come from the server's own grant, so a client cannot
/// choose them.
#[must_use = "the server must be sent it"]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request<E> {
    pub(super) key: PredictionKey,
    pub(super) tick: Tick,
    pub(super) ability: Key<Ability>,
    pub(super) deed: RequestKind<E>,
}

impl<E: EntityId> Request<E> {
    /// The request's sequence number. Cues that follow from the request have it in their
    /// [`Lineage`].
    pub fn key(&self) -> PredictionKey {
        self.key
    }

    /// The ability to activate or cancel.
    pub fn ability(&self) -> Key<Ability> {
        self.ability
    }

    /// The targets that the client chose, for the server to check; `None` for a cancellation.
    pub fn targets(&self) -> Option<&[E]> {
        match &self.deed {
            RequestKind::Activate(targets) => Some(targets),
            RequestKind::Cancel => None,
        }
    }

    pub(super) fn execute(
        &self,
        definitions: &Definitions,
        pawn: &mut Pawn<E>,
    ) -> Result<Cast<E>, Refusal> {
        let Some(targets) = self.targets() else {
            pawn.cancel(definitions, self.ability);
            return Ok(Cast(Vec::new()));
        };
        pawn.activate_with_lineage(
            definitions,
            self.ability.into(),
            targets.iter().copied(),
            Some(Lineage::predicted(self.key)),
        )
    }
}

/// The server's authoritative state of one pawn. Each update is complete, so any may be lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update<E> {
    pub(super) number: u64,
    pub(super) pawn: Pawn<E>,
    /// Every request up to this one has been answered, or never will be.
    pub(super) answered: PredictionKey,
    /// The recent answers.
    pub(super) verdicts: Vec<(PredictionKey, Option<Refusal>)>,
    pub(super) plays: CueCounts,
    #[serde(default = "Vec::new")]
    pub(super) causes: CueCauses<E>,
}

/// The cause of the latest play of each cue in a [`CueCounts`], for a client that hears of it late.
pub(super) type CueCauses<E> = Vec<(Lineage, Key<Cue>, Cause<E>)>;

/// How often each cue has played, by what it goes back to. Counting makes a cue the same cue however
/// often, and however late, it is simulated.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct CueCounts(pub(super) Vec<(Lineage, Key<Cue>, u32)>);

impl CueCounts {
    /// Counts one more play, and returns how many that makes.
    pub(super) fn add(&mut self, lineage: Lineage, cue: Key<Cue>) -> u32 {
        let count = self.of(lineage, cue);
        *count = count.saturating_add(1);
        *count
    }

    pub(super) fn of(&mut self, lineage: Lineage, cue: Key<Cue>) -> &mut u32 {
        let at = self.0.iter().position(|play| (play.0, play.1) == (lineage, cue)).unwrap_or_else(
            || {
                self.0.push((lineage, cue, 0));
                self.0.len() - 1
            },
        );
        &mut self.0[at].2
    }
}
