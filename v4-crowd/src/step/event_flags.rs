use crate::{AgentId, Event};

/// What has happened to one agent in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EventFlags(u8);

impl EventFlags {
    pub(crate) const NONE: EventFlags = EventFlags(0);
    pub(super) const CALMED: EventFlags = EventFlags(1);
    pub(super) const PANICKED: EventFlags = EventFlags(2);
    pub(super) const ARRIVED: EventFlags = EventFlags(4);
    pub(super) const CUT_OFF: EventFlags = EventFlags(8);

    fn has(self, other: EventFlags) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn events(self, id: AgentId) -> impl Iterator<Item = Event> {
        let all = [Event::Calmed(id), Event::Panicked(id), Event::Arrived(id), Event::CutOff(id)];
        (0..)
            .zip(all)
            .filter(move |(bit, _)| self.has(EventFlags(1 << bit)))
            .map(|(_, event)| event)
    }

    pub(super) fn add(&mut self, other: EventFlags) {
        self.0 |= other.0;
    }
}
