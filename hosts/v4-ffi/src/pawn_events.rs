//! What happened to pawns, as one flat struct.

use v4_gameplay::{CuePhase, Ending, Event, HitKind};

use crate::objects::{V4Handle, read};
use crate::pawns::PawnSet;
use crate::pointers::list_out;
use crate::status::{V4Status, guard};
use crate::values::key_of;

/// An event as it is kept until the caller asks.
#[derive(Clone)]
pub(crate) enum Happening {
    Event(Event<u64>),
    Launched { launch: u64, kind: u64, ability: u64 },
}

/// What happened to a pawn. Each says which fields of its `V4PawnEvent` it fills; the rest are 0.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V4PawnEventKind {
    /// Something that this interface has no word for, such as a change of cell.
    Other = 0,
    /// The attribute `name` went from `old` to `value`.
    Changed = 1,
    /// It died, at the hands of `other` if anyone.
    Died = 2,
    /// It took `value` damage from the effect `name` of `other`.
    Damaged = 3,
    /// It was healed by `value`, by the effect `name` of `other`.
    Healed = 4,
    /// It gained the tag `name`.
    TagAdded = 5,
    /// It lost the tag `name`.
    TagRemoved = 6,
    /// The effect `name` of `other` landed.
    EffectApplied = 7,
    /// The effect `name` of `other` had a chance that did not come up.
    EffectMissed = 8,
    /// A stack of the effect `name` is over.
    EffectEnded = 9,
    /// The ability `name` began.
    AbilityStarted = 10,
    /// The ability `name` ran to its end.
    AbilityFinished = 11,
    /// The ability `name` was cancelled or interrupted, or timed out.
    AbilityCutShort = 12,
    /// Play the cue `name` once.
    CuePlayed = 13,
    /// Start looping the cue `name`.
    CueStarted = 14,
    /// Stop looping the cue `name`.
    CueStopped = 15,
    /// The event `name` was signalled to it by `other`, with the amount `value`.
    Signalled = 16,
    /// Its `ability` launched a projectile or an area of the kind `name`. `other` is the launch's id.
    Launched = 17,
    /// Something that it did by itself was refused, for the reason `name`.
    Refused = 18,
}

/// Something that happened to a pawn.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct V4PawnEvent {
    /// The pawn.
    pub id: u64,
    /// The `v4_key` of an attribute, an effect, an ability, a tag or a cue.
    pub name: u64,
    /// Another entity, or a launch.
    pub other: u64,
    /// The `v4_key` of the ability behind a hit or a launch.
    pub ability: u64,
    /// An attribute's last value.
    pub old: f32,
    /// An attribute's new value, or an amount.
    pub value: f32,
    /// What happened.
    pub kind: V4PawnEventKind,
}

fn flatten(id: u64, happening: &Happening) -> V4PawnEvent {
    use V4PawnEventKind as Kind;
    let new =
        |kind, name| V4PawnEvent { id, name, other: 0, ability: 0, old: 0.0, value: 0.0, kind };
    let event = match *happening {
        Happening::Event(ref event) => event,
        Happening::Launched { launch, kind, ability } => {
            return V4PawnEvent { other: launch, ability, ..new(Kind::Launched, kind) };
        }
    };
    match event {
        Event::Changed { attribute, old, new: value, .. } => {
            V4PawnEvent { old: *old, value: *value, ..new(Kind::Changed, attribute.bits()) }
        }
        Event::Died { by, .. } => V4PawnEvent { other: by.unwrap_or(0), ..new(Kind::Died, 0) },
        Event::Hit(hit) => {
            let kind = if hit.kind() == HitKind::Damage { Kind::Damaged } else { Kind::Healed };
            V4PawnEvent {
                other: hit.cause().source().unwrap_or(0),
                ability: hit.cause().ability().map_or(0, |ability| ability.bits()),
                value: hit.amount(),
                ..new(kind, hit.cause().effect().map_or(0, |effect| effect.bits()))
            }
        }
        Event::TagAdded(tag) => new(Kind::TagAdded, key_of(tag.as_str())),
        Event::TagRemoved(tag) => new(Kind::TagRemoved, key_of(tag.as_str())),
        Event::EffectApplied { effect, source, .. } => {
            V4PawnEvent { other: *source, ..new(Kind::EffectApplied, effect.bits()) }
        }
        Event::EffectMissed { effect, source, .. } => {
            V4PawnEvent { other: *source, ..new(Kind::EffectMissed, effect.bits()) }
        }
        Event::EffectEnded { effect, .. } => new(Kind::EffectEnded, effect.bits()),
        Event::AbilityStarted(ability) => new(Kind::AbilityStarted, ability.bits()),
        Event::AbilityEnded { ability, ending: Ending::Finished } => {
            new(Kind::AbilityFinished, ability.bits())
        }
        Event::AbilityEnded { ability, .. } => new(Kind::AbilityCutShort, ability.bits()),
        Event::Cue { cue, phase: CuePhase::Started, .. } => new(Kind::CueStarted, cue.bits()),
        Event::Cue { cue, phase: CuePhase::Stopped, .. } => new(Kind::CueStopped, cue.bits()),
        Event::Cue { cue, .. } => new(Kind::CuePlayed, cue.bits()),
        Event::Signalled(signal) => V4PawnEvent {
            other: signal.cause.source().unwrap_or(0),
            value: signal.cause.amount(),
            ..new(Kind::Signalled, key_of(signal.tag.as_str()))
        },
        Event::Refused(refusal) => new(Kind::Refused, key_of(refusal.tag())),
        _ => new(Kind::Other, 0),
    }
}

/// Lists the events of the last step, in order of pawn. They stay until the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_pawns_events(
    pawns: V4Handle,
    events: *mut V4PawnEvent,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let events = unsafe { list_out("events", events, capacity, count) }?;
        read(pawns, |set: &PawnSet| {
            events.fill(set.events.iter().map(|(id, happening)| flatten(*id, happening)))
        })
    })
}
