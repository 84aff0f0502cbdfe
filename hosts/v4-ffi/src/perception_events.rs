//! What happened to observers, as one flat struct.

use v4_perception::{Alertness, Event, Sense};

use crate::objects::{V4Handle, read};
use crate::perception::{Senses, V4Alertness};
use crate::pointers::list_out;
use crate::status::{V4Status, guard};
use crate::values::V4Vec3;

/// What happened to an observer.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V4PerceptionEventKind {
    /// Something that this interface has no word for.
    Other = 0,
    /// It now sees `target`, ally or not.
    SightGained = 1,
    /// It no longer sees `target`.
    SightLost = 2,
    /// It heard a sound or a shot at `position`, made by `target` if that is not 0.
    Heard = 3,
    /// It was hurt or touched from `position`, by `target` if that is not 0.
    Felt = 4,
    /// An ally called to it about `position`.
    Alerted = 5,
    /// It forgot `target`.
    Forgot = 6,
    /// Its alertness became `alertness`.
    AlertnessChanged = 7,
    /// It called to its allies.
    RaisedAlert = 8,
}

/// Something that happened to an observer. A field that its kind does not name is 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct V4PerceptionEvent {
    /// The observer.
    pub observer: u64,
    /// The other entity.
    pub target: u64,
    /// Where a stimulus came from.
    pub position: V4Vec3,
    /// The observer's new alertness.
    pub alertness: V4Alertness,
    /// What happened.
    pub kind: V4PerceptionEventKind,
}

fn flatten(event: &Event<u64>) -> V4PerceptionEvent {
    use V4PerceptionEventKind as Kind;
    let (position, alertness) = (V4Vec3::default(), Alertness::Calm.into());
    let new =
        |kind, observer, target| V4PerceptionEvent { observer, target, position, alertness, kind };
    match *event {
        Event::SightGained { observer, target } => new(Kind::SightGained, observer, target),
        Event::SightLost { observer, target } => new(Kind::SightLost, observer, target),
        Event::Forgot { observer, target } => new(Kind::Forgot, observer, target),
        Event::RaisedAlert { observer } => new(Kind::RaisedAlert, observer, 0),
        Event::AlertnessChanged { observer, new: now, .. } => {
            V4PerceptionEvent { alertness: now.into(), ..new(Kind::AlertnessChanged, observer, 0) }
        }
        Event::Sensed { observer, sense, at, source } => {
            let kind = match sense {
                Sense::Hearing | Sense::Gunfire => Kind::Heard,
                Sense::Damage | Sense::Touch => Kind::Felt,
                Sense::Alert => Kind::Alerted,
                _ => Kind::Other,
            };
            V4PerceptionEvent { position: at.into(), ..new(kind, observer, source.unwrap_or(0)) }
        }
        _ => new(Kind::Other, 0, 0),
    }
}

/// Lists the events of the last step. They stay until the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_perception_events(
    perception: V4Handle,
    events: *mut V4PerceptionEvent,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let events = unsafe { list_out("events", events, capacity, count) }?;
        read(perception, |senses: &Senses| events.fill(senses.events.iter().map(flatten)))
    })
}
