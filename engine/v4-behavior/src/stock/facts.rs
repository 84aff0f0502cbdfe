//! The answers to the ready-made facts.

use glam::Vec3;
use v4_perception::Alertness;

use super::{Fact, Npc};
use crate::{TargetId, Value};

/// The `contact_age` of a squad that knows of nobody, in seconds.
const NEVER_SEEN: f32 = 1e6;

impl Npc<'_, '_> {
    pub(super) fn answer(&self, fact: Fact, subject: Value) -> Value {
        let (alertness, contact) = (self.awareness.alertness, || self.squad.contacts().next());
        match fact {
            Fact::Me => self.feet.into(),
            Fact::Curious => (alertness >= Alertness::Curious).into(),
            Fact::Alert => (alertness >= Alertness::Alert).into(),
            Fact::Hostile => (alertness >= Alertness::Hostile).into(),
            Fact::Lead => self.awareness.lead.into(),
            Fact::Enemy | Fact::Enemies => self.nearest_enemy().into(),
            Fact::Position => subject.target().and_then(|target| self.position_of(target)).into(),
            Fact::Sees => {
                subject.target().is_some_and(|target| self.seen_at(target).is_some()).into()
            }
            Fact::Contact => contact().map(|contact| contact.position).into(),
            Fact::ContactAge => {
                let age = contact()
                    .map(|contact| self.shared.rate.seconds(self.shared.now.since(contact.at)));
                age.map_or(NEVER_SEEN, |age| age.0).into()
            }
            Fact::Holders => {
                let holders = subject.key().map(|role| self.squad.holders(role, self.shared.now));
                (holders.into_iter().flatten().filter(|holder| *holder != self.id).count() as f32)
                    .into()
            }
            Fact::CanUse => {
                self.abilities.zip(subject.key()).is_some_and(|(all, key)| all.can_use(key)).into()
            }
            Fact::Health => self.abilities.map_or(1.0, |abilities| abilities.health()).into(),
        }
    }

    pub(super) fn nearest_enemy(&self) -> Option<TargetId> {
        let distance = |(_, at): &&(TargetId, Vec3)| at.distance_squared(self.feet);
        self.awareness
            .enemies
            .iter()
            .min_by(|one, other| distance(one).total_cmp(&distance(other)))
            .map(|(id, _)| *id)
    }

    pub(super) fn seen_at(&self, target: TargetId) -> Option<Vec3> {
        self.awareness.enemies.iter().find(|(id, _)| *id == target).map(|(_, at)| *at)
    }

    /// On the ground.
    pub(super) fn position_of(&self, target: TargetId) -> Option<Vec3> {
        let known = || self.squad.contact_with(Some(target)).map(|contact| contact.position);
        self.seen_at(target).map(|at| self.floor(at)).or_else(known)
    }
}
