use serde::{Deserialize, Serialize};
use v4_core::{CellChanged, Key, Tag};

use crate::added_field::never_hashed;
use crate::prediction_key::PredictionKey;
use crate::{Ability, Attribute, Cast, Cause, Cue, Effect, Hit, Launch, Refusal, Signal};

/// Something that happened to a pawn. [`Pawn::step`](crate::Pawn::step) hands them over in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Event<E> {
    /// An attribute's current value went from `old` to `new`, for a `cause`.
    #[non_exhaustive]
    Changed {
        attribute: Key<Attribute>,
        old: f32,
        new: f32,
        #[serde(default = "Cause::default", serialize_with = "never_hashed")]
        cause: Cause<E>,
    },
    /// Health reached its minimum, through an effect from `by` if there was one. It stays there
    /// until the pawn is [revived](crate::Pawn::is_dead), and this fires at most once a tick.
    #[non_exhaustive]
    Died {
        by: Option<E>,
        #[serde(default = "Cause::default", serialize_with = "never_hashed")]
        cause: Cause<E>,
    },
    /// The pawn gained its first grant of a tag.
    TagAdded(Tag),
    /// The pawn lost its last grant of a tag.
    TagRemoved(Tag),
    /// An effect from `source` landed, or another stack of it.
    #[non_exhaustive]
    EffectApplied { effect: Key<Effect>, source: E },
    /// A lasting effect, or one stack of it, is over.
    EffectEnded { effect: Key<Effect>, ending: Ending },
    /// An ability began.
    AbilityStarted(Key<Ability>),
    /// An ability is over.
    AbilityEnded { ability: Key<Ability>, ending: Ending },
    /// A visual or a sound for the host to play, start or stop.
    #[non_exhaustive]
    Cue {
        cue: Key<Cue>,
        phase: CuePhase,
        lineage: Lineage,
        #[serde(default = "Cause::default", serialize_with = "never_hashed")]
        cause: Cause<E>,
    },
    /// An event was signalled on the pawn, by the host, an effect or an ability. The signals that a
    /// hit sends by itself are not repeated here.
    Signalled(Signal<E>),
    /// A running or triggered ability hit other pawns, or a pulse has a hit to report to its source.
    /// [Deliver](Cast::deliver) the cast.
    Cast(Cast<E>),
    /// Something that the pawn did by itself was refused: an effect in one of its abilities' steps,
    /// a buffered activation, a trigger at the end of a runaway chain, or a prediction.
    Refused(Box<Refusal>),
    /// The pawn moved to another cell.
    CellChanged(CellChanged),
    /// The pawn took damage or was healed. The changes that this made come next.
    Hit(Hit<E>),
    /// An effect from `source` has a `chance`, which did not come up.
    #[non_exhaustive]
    EffectMissed { effect: Key<Effect>, source: E },
    /// An ability launched a projectile or an area, for the host to spawn.
    Launched(Box<Launch<E>>),
}

/// Identifies the call on a pawn that caused something, through any effects and abilities in
/// between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Lineage(i64);

impl Lineage {
    /// That of the call which gives out this serial number first.
    pub(crate) fn local(serial: u64) -> Lineage {
        Lineage(serial as i64)
    }

    pub(crate) fn predicted(key: PredictionKey) -> Lineage {
        Lineage(-1 - i64::from(key.0))
    }

    /// The key of the client prediction that started the chain, if one did.
    pub fn prediction(self) -> Option<PredictionKey> {
        u32::try_from(!self.0).ok().map(PredictionKey)
    }
}

/// How an effect or an ability ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// Ran to its natural end.
    Finished,
    /// Was cancelled, revoked or removed early.
    Cancelled,
    /// The event that the ability waited for did not come in time.
    TimedOut,
    /// An effect's `interrupts` or the ability's `interrupted_by` cut it short.
    Interrupted,
    /// A shield has absorbed all that it could.
    Spent,
}

/// What the host should do with a cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CuePhase {
    /// Play the cue once.
    Played,
    /// Start looping the cue. Further stacks of the same effect do not start it again.
    Started,
    /// Stop looping the cue.
    Stopped,
}
