//! Posture, which blows and parries wear down until it breaks.

use v4_core::Tag;
use v4_field::{Actor, ActorId, WorldMut};

/// One whose posture is gone has this tag until it comes back.
const BROKEN: Tag = Tag::new("Held.Broken");

pub(crate) fn is_broken(actor: &Actor) -> bool {
    actor.pawn().tags().has(&BROKEN)
}

/// Takes posture, which breaks at nothing. It is whole again when the break is over.
pub(crate) fn shake(sim: &mut WorldMut<'_>, id: ActorId, posture: f32) {
    if sim.world().actor(id).is_some_and(|it| !is_broken(it)) {
        sim.adjust(id, "Posture", -posture);
    }
    if sim.world().actor(id).is_some_and(|it| it.pawn().base("Posture").is_some_and(|it| it <= 0.0))
    {
        sim.adjust(id, "Posture", f32::MAX);
        sim.apply(id, "ActionRPG.Broken");
        sim.say("arpg-broken");
    }
}
