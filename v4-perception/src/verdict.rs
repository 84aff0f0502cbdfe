use std::fmt;

use v4_core::{Seconds, Tag};

use crate::{Glimpse, Standing, Unseen};

/// Why an observer does or does not see a target. It prints as a sentence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The result of a sight test from where observer and target are now.
    pub sight: Result<Glimpse, Unseen>,
    /// Whether the last batch found the target seen. This lags `sight` until the next batch or,
    /// under a ray budget, until the target gets a ray.
    pub is_noticed: bool,
    /// Whether the observer takes the target for an ally or an enemy.
    pub standing: Standing,
    /// The disguise that the target wears.
    pub disguise: Option<Tag>,
    /// How long suspicion takes from none to full; `None` if the target is unseen or raises none.
    pub detection: Option<Seconds>,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let glimpse = match self.sight {
            Ok(glimpse) => glimpse,
            Err(why) => return write!(f, "not seen: {why}"),
        };
        let how = if self.is_noticed { "seen" } else { "in view but not yet noticed," };
        let corner = if glimpse.is_peripheral { " from the corner of the eye" } else { "" };
        write!(f, "{how} {:.1} m away{corner}, and ", glimpse.distance)?;
        match (self.standing, &self.disguise) {
            (Standing::Disguised, Some(worn)) => write!(f, "passes as an ally in {worn}"),
            (Standing::SeenThrough, Some(worn)) => write!(f, "{worn} does not fool an enforcer"),
            (Standing::Enemy, Some(worn)) => write!(f, "{worn} is not accepted here"),
            (Standing::Ally, _) => write!(f, "is an ally"),
            _ => write!(f, "is an enemy"),
        }?;
        self.detection.map_or(Ok(()), |time| write!(f, "; detection takes {time}"))
    }
}
