use serde::{Deserialize, Serialize};
use v4_core::Tag;

/// What spares the players' side some damage. It is saved as the share that version 1 let through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "f32", into = "f32")]
pub(crate) enum Aid {
    None,
    ExtraHit,
    God,
}

impl Aid {
    /// The tag that friends have, for a stage of damage to read.
    pub(crate) fn tag(self) -> Option<Tag> {
        match self {
            Aid::None => None,
            Aid::ExtraHit => Some(Tag::new("Status.Assisted")),
            Aid::God => Some(Tag::new("Status.Untouchable")),
        }
    }
}

impl From<f32> for Aid {
    fn from(share: f32) -> Aid {
        match share {
            ..=0.0 => Aid::God,
            ..1.0 => Aid::ExtraHit,
            _ => Aid::None,
        }
    }
}

impl From<Aid> for f32 {
    fn from(aid: Aid) -> f32 {
        match aid {
            Aid::None => 1.0,
            Aid::ExtraHit => 0.5,
            Aid::God => 0.0,
        }
    }
}
