use std::fmt;

/// The conditions under which a round trip must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// Actors are registered before the experience is activated.
    ActorsBefore,
    /// Actors are registered after the experience is activated.
    ActorsAfter,
    /// Actors are destroyed while the experience is active, before or after they are unregistered.
    ActorsDestroyedFirst,
    /// Two worlds load and unload the experience in turn.
    TwoWorlds,
    /// The experience runs on a dedicated server, and on a client.
    Roles,
    /// The load fails after each of its actions in turn.
    FailsPartway,
    /// Another experience needs the same features.
    SharedFeatures,
    /// The experience replaces each other one and is replaced by it, and fails partway in doing so.
    Switches,
}

impl Condition {
    /// Every condition, in the order in which they are checked.
    pub const ALL: &[Condition] = &[
        Condition::ActorsBefore,
        Condition::ActorsAfter,
        Condition::ActorsDestroyedFirst,
        Condition::TwoWorlds,
        Condition::Roles,
        Condition::FailsPartway,
        Condition::SharedFeatures,
        Condition::Switches,
    ];
}

/// Why a round trip failed.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct RoundTripError {
    /// The condition under which the round trip failed.
    pub condition: Condition,
    /// Each thing that was wrong, with the action that added it where that is known.
    pub faults: Vec<String>,
}

impl fmt::Display for RoundTripError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the round trip does not hold under {:?}:", self.condition)?;
        self.faults.iter().try_for_each(|fault| write!(f, "\n  {fault}"))
    }
}

/// As `Display`, because `unwrap` prints this one.
impl fmt::Debug for RoundTripError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
