use crate::{AgentId, Event};

/// What has happened to one agent in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct News(u8);

impl News {
    pub(crate) const NONE: News = News(0);
    pub(super) const CALMED: News = News(1);
    pub(super) const PANICKED: News = News(2);
    pub(super) const ARRIVED: News = News(4);
    pub(super) const CUT_OFF: News = News(8);

    fn has(self, other: News) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn events(self, id: AgentId) -> impl Iterator<Item = Event> {
        let all = [Event::Calmed(id), Event::Panicked(id), Event::Arrived(id), Event::CutOff(id)];
        (0..).zip(all).filter(move |(bit, _)| self.has(News(1 << bit))).map(|(_, event)| event)
    }

    pub(super) fn add(&mut self, other: News) {
        self.0 |= other.0;
    }
}
