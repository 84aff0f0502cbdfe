//! What one observer knows and feels.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Seconds;

use crate::cone::bounded;
use crate::suspicion::MAX_SUSPICION;
use crate::{
    Alertness, BATCH_RATE, EntityId, Event, Observer, Sense, Senses, Settings, Space, Stimulus,
};

/// Counts batches from 1.
pub(crate) type Batch = u32;

/// An observer, with what it has perceived.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mind<E> {
    pub(crate) observer: Observer,
    /// In order of id.
    pub(crate) contacts: Vec<Contact<E>>,
    /// Sounds that it hears only if nothing is in the way, oldest first. Each waits for a ray.
    pub(crate) faint: Vec<(Batch, Stimulus<E>)>,
    pub(crate) now: Batch,
    suspicion: f32,
    alertness: Alertness,
    /// The place and the source of what last raised its suspicion.
    pub(crate) lead: Option<(Vec3, Option<E>)>,
    /// It calls to its allies once for each time that it grows alert.
    has_called: bool,
    stirred: SuspicionSource,
}

/// What has raised its suspicion in the batch under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum SuspicionSource {
    #[default]
    Not,
    /// Something that those around it know of too.
    ByHearsay,
    FirstHand,
}

/// A target that is in view, or remembered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contact<E> {
    pub target: E,
    pub is_seen: bool,
    /// Since when it has waited for a ray; 0 while it is out of view.
    pub waits_since: Batch,
    /// Under a ray budget: which of the target's points in view gets the next ray, and how many in a
    /// row have been hidden.
    #[serde(default)]
    pub next_point: u8,
    #[serde(default)]
    pub hidden_points: u8,
    /// When, where and how it was last perceived.
    pub known: Option<(Batch, Vec3, Sense)>,
}

impl<E> Contact<E> {
    pub(crate) fn new(target: E) -> Self {
        Contact {
            target,
            is_seen: false,
            waits_since: 0,
            next_point: 0,
            hidden_points: 0,
            known: None,
        }
    }
}

/// What an observer remembers of one target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Memory<E> {
    /// The id of the remembered target.
    pub target: E,
    /// The target's last known position, in metres.
    pub position: Vec3,
    /// How long ago the target was last perceived.
    pub age: Seconds,
    /// The sense by which the target was last perceived.
    pub sense: Sense,
    /// Whether the observer sees the target now.
    pub is_seen: bool,
}

impl<E: EntityId> Mind<E> {
    pub(crate) fn new(observer: Observer) -> Self {
        Mind {
            observer,
            contacts: Vec::new(),
            faint: Vec::new(),
            now: Batch::default(),
            suspicion: 0.0,
            alertness: Alertness::Calm,
            lead: None,
            has_called: false,
            stirred: SuspicionSource::default(),
        }
    }

    /// The observer as it was added, and has since been moved or changed.
    pub fn observer(&self) -> &Observer {
        &self.observer
    }

    /// The position of the observer's eyes, in metres.
    pub fn position(&self) -> Vec3 {
        self.observer.position
    }

    /// The unit vector along which the observer looks.
    pub fn facing(&self) -> Vec3 {
        self.observer.facing
    }

    /// What the numbers of its position, its lead and its memories mean. It is that of the first
    /// point that the perception was given.
    pub fn space(&self) -> Space {
        self.observer.space.unwrap_or(Space::Flat)
    }

    /// The observer's sight and hearing.
    pub fn senses(&self) -> &Senses {
        &self.observer.senses
    }

    /// How suspicious the observer is, from 0 to 100.
    pub fn suspicion(&self) -> f32 {
        self.suspicion
    }

    /// The observer's alert state, which follows from its suspicion.
    pub fn alertness(&self) -> Alertness {
        self.alertness
    }

    /// The position to investigate: where the observer's suspicion was last raised. `None` once no
    /// suspicion is left.
    pub fn lead(&self) -> Option<Vec3> {
        self.lead.map(|(position, _)| position)
    }

    /// Whether the lead is a target that the observer sees now.
    pub fn sees_lead(&self) -> bool {
        let source = self.lead.and_then(|(_, source)| self.memory(source?));
        source.is_some_and(|memory| memory.is_seen)
    }

    /// The targets that the observer sees, in order of id.
    pub fn seen(&self) -> impl Iterator<Item = E> {
        self.contacts.iter().filter(|contact| contact.is_seen).map(|contact| contact.target)
    }

    /// Every target that the observer remembers, in order of id.
    pub fn memories(&self) -> impl Iterator<Item = Memory<E>> {
        self.contacts.iter().filter_map(|contact| self.memory_of(contact))
    }

    /// What the observer remembers of one target.
    pub fn memory(&self, target: E) -> Option<Memory<E>> {
        self.memory_of(&self.contacts[self.index_of(target).ok()?])
    }

    fn memory_of(&self, contact: &Contact<E>) -> Option<Memory<E>> {
        let ((when, position, sense), Contact { target, is_seen, .. }) = (contact.known?, *contact);
        let age = Seconds(self.now.saturating_sub(when) as f32 / BATCH_RATE as f32);
        Some(Memory { target, position, age, sense, is_seen })
    }

    pub(crate) fn index_of(&self, target: E) -> Result<usize, usize> {
        self.contacts.binary_search_by_key(&target, |contact| contact.target)
    }

    /// Takes in a stimulus that has reached it. `when` is the batch in which that was.
    pub(crate) fn sense(&mut self, stimulus: &Stimulus<E>, when: Batch, suspicion: f32) {
        let (sense, position) = (stimulus.sense(), stimulus.position);
        if let Some(source) = stimulus.source {
            let at = self.index_of(source).unwrap_or_else(|at| {
                self.contacts.insert(at, Contact::new(source));
                at
            });
            let known = &mut self.contacts[at].known;
            *known = known.filter(|(last, ..)| *last > when).or(Some((when, position, sense)));
        }
        self.suspect(suspicion, sense, position, stimulus.source);
    }

    pub(crate) fn suspect(&mut self, amount: f32, sense: Sense, at: Vec3, source: Option<E>) {
        let stirred = if matches!(sense, Sense::Alert | Sense::Gunfire) {
            SuspicionSource::ByHearsay
        } else {
            SuspicionSource::FirstHand
        };
        if amount > 0.0 {
            self.suspicion = bounded(self.suspicion + amount, MAX_SUSPICION);
            if stirred >= self.stirred {
                (self.stirred, self.lead) = (stirred, Some((at, source)));
            }
        }
    }

    /// Ends a batch. Returns the alert that it raises, if it does.
    pub(crate) fn settle(
        &mut self,
        id: E,
        settings: &Settings,
        events: &mut Vec<Event<E>>,
    ) -> Option<Stimulus<E>> {
        let stirred = std::mem::take(&mut self.stirred);
        if stirred == SuspicionSource::Not {
            self.suspicion =
                bounded(self.suspicion - settings.decay / BATCH_RATE as f32, MAX_SUSPICION);
            self.lead = self.lead.filter(|_| self.suspicion > 0.0);
        }
        let (old, new) = (self.alertness, self.alertness.at(self.suspicion, settings));
        events.extend((new != old).then_some(Event::AlertnessChanged { observer: id, old, new }));
        (self.alertness, self.has_called) = (new, self.has_called && new >= Alertness::Alert);
        let calls =
            new >= Alertness::Alert && stirred == SuspicionSource::FirstHand && !self.has_called;
        let (about, source) = self.lead.filter(|_| calls)?;
        self.has_called = true;
        events.push(Event::RaisedAlert { observer: id });
        Some(Stimulus { source, space: self.space(), ..Stimulus::alert(id, about) })
    }
}
