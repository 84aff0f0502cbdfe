use glam::Vec3;
use v4_core::Space;
use v4_perception::{Alertness, EntityId, Perception};

use crate::TargetId;

/// What a character has perceived, for an [`Npc`](super::Npc). Fill it from `v4-perception` with
/// [`update`](Self::update), or from senses of your own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Awareness {
    /// How alarmed it is.
    pub alertness: Alertness,
    /// Where what last raised its suspicion was, with Y up.
    pub lead: Option<Vec3>,
    /// Each enemy that it sees, and where that is.
    pub enemies: Vec<(TargetId, Vec3)>,
}

impl Awareness {
    /// Takes in what an observer knows now. One that is not there knows nothing. One `Awareness` can
    /// serve each character in turn, so that nothing is allocated.
    pub fn update<E: EntityId + Into<TargetId>>(
        &mut self,
        perception: &Perception<E>,
        observer: E,
    ) {
        self.enemies.clear();
        let mind = perception.observer(observer);
        let y_up = |point| perception.space().convert(point, Space::YUp);
        self.alertness = mind.map_or(Alertness::Calm, |mind| mind.alertness());
        self.lead = mind.and_then(|mind| mind.lead()).map(y_up);
        let Some(mind) = mind else { return };
        let is_suspect =
            |id| perception.target(id).is_some_and(|it| mind.observer().standing(it).is_suspect());
        let seen = mind.memories().filter(|memory| memory.is_seen && is_suspect(memory.target));
        self.enemies.extend(seen.map(|memory| (memory.target.into(), y_up(memory.position))));
    }
}
