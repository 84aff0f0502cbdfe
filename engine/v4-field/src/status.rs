use v4_core::{Seconds, Tag};
use v4_gameplay::Call;

use crate::{Actor, ActorId, WorldMut};

/// Something that is true of an actor for a time. Each is an effect in `field/gameplay.json`, and grants a tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is that of the gadgets' `Payload` of its name")]
pub enum Status {
    Blinded,
    Deafened,
    Stunned,
    Snared,
    Routed,
    Revealed,
    Shielded,
    Empowered,
    Hasted,
    Cloaked,
    Masked,
}

/// What a verb is `blocked_by` if it needs free hands: being stunned, down, or in the middle of an act.
pub(crate) const HELD: Tag = Tag::new("Held");

/// By [`Status`]: the effect's name, which is also its tag.
static TAGS: [Tag; 11] = [
    Tag::new("Status.Blinded"),
    Tag::new("Status.Deafened"),
    Tag::new("Held.Stunned"),
    Tag::new("Status.Snared"),
    Tag::new("Status.Routed"),
    Tag::new("Status.Revealed"),
    Tag::new("Status.Shielded"),
    Tag::new("Status.Empowered"),
    Tag::new("Status.Hasted"),
    Tag::new("Status.Cloaked"),
    Tag::new("Status.Masked"),
];

impl Actor {
    /// Whether it has a status now.
    pub fn is(&self, status: Status) -> bool {
        self.pawn.tags().has(&TAGS[status as usize])
    }

    /// Whether it cannot move or act by itself.
    pub fn is_held(&self) -> bool {
        self.pawn.tags().has(&HELD)
    }
}

impl WorldMut<'_> {
    /// Gives an actor a status for a time, or for longer if it has it already.
    pub fn add_status(&mut self, id: ActorId, status: Status, time: Seconds) {
        self.apply(id, Call::new(TAGS[status as usize].as_str()).value("Seconds", time.0));
    }
}
