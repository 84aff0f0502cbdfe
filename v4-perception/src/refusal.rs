/// Why a call on a [`Perception`](crate::Perception) was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("there is no observer with that id")]
    UnknownObserver,
    #[error("there is no target with that id")]
    UnknownTarget,
    #[error("that id has already been added")]
    Duplicate,
    #[error("a position or a loudness is infinite or NaN")]
    NotANumber,
    #[error("a facing must have a length, and be finite")]
    NoDirection,
    #[error("a target has at most {} points beside its position", crate::points::MAX_POINTS)]
    TooManyPoints,
    #[error("`{0}` of the senses is negative, infinite or NaN")]
    Senses(&'static str),
}

impl Refusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            Refusal::UnknownObserver => "unknown-observer",
            Refusal::UnknownTarget => "unknown-target",
            Refusal::Duplicate => "duplicate",
            Refusal::NotANumber => "not-a-number",
            Refusal::NoDirection => "no-direction",
            Refusal::TooManyPoints => "too-many-points",
            Refusal::Senses(_) => "senses",
        }
    }
}
