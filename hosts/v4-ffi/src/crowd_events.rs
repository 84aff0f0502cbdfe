//! What happened to agents, as one flat struct.

use v4_crowd::{Crowd, Event};

use crate::crowd::{Agents, number_of};
use crate::objects::{V4Handle, read};
use crate::pointers::list_out;
use crate::status::{V4Status, guard};

/// What happened to an agent.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V4CrowdEventKind {
    /// Something that this interface has no word for.
    Other = 0,
    /// It reached its position or its place.
    Arrived = 1,
    /// It left by the exit whose index is `by`, and is no longer in the crowd.
    Escaped = 2,
    /// There is no path to its goal. It goes on as soon as there is one.
    CutOff = 3,
    /// It has got no further for half a minute, and keeps trying.
    HeldUp = 4,
    /// It began to panic.
    Panicked = 5,
    /// Its panic has faded.
    Calmed = 6,
    /// It was in a wall or off the mesh, and has been moved to the nearest free spot.
    Rescued = 7,
    /// It stepped on to the link `by`.
    EnteredLink = 8,
    /// It stepped off the link `by`.
    LeftLink = 9,
}

/// Something that happened to an agent.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct V4CrowdEvent {
    /// The agent.
    pub agent: u64,
    /// An exit's index or a link, and otherwise 0.
    pub by: u64,
    /// What happened.
    pub kind: V4CrowdEventKind,
}

fn flatten(event: Event, crowd: &Crowd) -> V4CrowdEvent {
    use V4CrowdEventKind as Kind;
    let (kind, agent, by) = match event {
        Event::Arrived(agent) => (Kind::Arrived, agent, 0),
        Event::Escaped(agent) => {
            let escape = crowd.escapes().iter().find(|escape| escape.agent == agent);
            (Kind::Escaped, agent, escape.map_or(0, |escape| escape.exit as u64))
        }
        Event::CutOff(agent) => (Kind::CutOff, agent, 0),
        Event::HeldUp(agent) => (Kind::HeldUp, agent, 0),
        Event::Panicked(agent) => (Kind::Panicked, agent, 0),
        Event::Calmed(agent) => (Kind::Calmed, agent, 0),
        Event::Rescued(agent) => (Kind::Rescued, agent, 0),
        Event::EnteredLink(agent, link) => (Kind::EnteredLink, agent, link.0),
        Event::LeftLink(agent, link) => (Kind::LeftLink, agent, link.0),
        _ => return V4CrowdEvent { agent: 0, by: 0, kind: Kind::Other },
    };
    V4CrowdEvent { agent: number_of(agent), by, kind }
}

/// Lists the events of the last step. They stay until the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_events(
    crowd: V4Handle,
    events: *mut V4CrowdEvent,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let events = unsafe { list_out("events", events, capacity, count) }?;
        read(crowd, |own: &Agents| {
            events.fill(own.events.iter().map(|event| flatten(*event, &own.crowd)))
        })
    })
}
