//! What one observer does in a batch.

use std::cmp::Reverse;

use glam::Vec3;

use crate::by_id::ById;
use crate::cone::bounded;
use crate::hearing::{Audible, SoundPath};
use crate::mind::{Batch, Contact};
use crate::stimulus::Kind;
use crate::suspicion::MAX_SUSPICION;
use crate::{BATCH_RATE, EntityId, Event, Mind, Sense, Settings, Stimulus, Surroundings, Target};

/// With more faint sounds than this waiting for a ray, an observer hears the next without one.
const MAX_FAINT: usize = 64;
/// A sound with this many metres to spare raises the most suspicion.
const VERY_LOUD: f32 = 20.0;
/// When rays are short, a wait counts this many times as much for a suspect or a sound as for an ally.
const SUSPECT_PRIORITY: u64 = 32;

/// A target that an observer sees, unless something is in the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SightCheck<E> {
    /// Places among the observer's contacts, and among the targets.
    pub contact: u32,
    pub target: u32,
    pub id: E,
    pub position: Vec3,
    /// The seconds that it takes to detect the first of its points in view, and a bit for each that is.
    pub time: f32,
    pub points: u8,
}

pub(crate) struct MindUpdate<'a, E> {
    pub id: E,
    pub mind: &'a mut Mind<E>,
    pub targets: &'a ById<E, Target>,
    pub settings: &'a Settings,
    pub events: &'a mut Vec<Event<E>>,
}

impl<E: EntityId> MindUpdate<'_, E> {
    pub(crate) fn listen(&mut self, stimulus: &Stimulus<E>) {
        let Some(path) = self.path_of(stimulus) else { return };
        let has_room = self.mind.faint.len() < MAX_FAINT || self.settings.ray_budget.is_none();
        match path.at_a_glance() {
            Audible::Maybe if has_room => self.mind.faint.push((self.mind.now, *stimulus)),
            Audible::Maybe if path.is_level() => self.sense(stimulus, None, 0.0),
            Audible::Yes(spare) => self.sense(stimulus, None, spare),
            Audible::Maybe | Audible::No => {}
        }
    }

    fn path_of(&self, stimulus: &Stimulus<E>) -> Option<SoundPath> {
        stimulus.path_to(self.mind.senses(), self.mind.position(), self.mind.space(), self.settings)
    }

    /// A sound would have carried `spare` metres further.
    pub(crate) fn sense(&mut self, stimulus: &Stimulus<E>, since: Option<Batch>, spare: f32) {
        let (Stimulus { position: at, source, .. }, sense) = (*stimulus, stimulus.sense());
        let is_suspect = |target| self.mind.observer.standing(target).is_suspect();
        let suspicion = match stimulus.kind {
            Kind::Gunfire | Kind::Alert(_) => self.settings.alert,
            Kind::Damage(_) => self.settings.damage,
            _ if !source.and_then(|id| self.targets.get(id)).is_none_or(is_suspect) => 0.0,
            Kind::Sound(_) => {
                self.settings.sound
                    * (1.0 + self.settings.loudness_gain * (spare / VERY_LOUD).min(1.0))
            }
            Kind::Touch(_) => self.settings.touch,
        };
        self.events.push(Event::Sensed { observer: self.id, sense, at, source });
        self.mind.sense(stimulus, since.unwrap_or(self.mind.now), suspicion);
    }

    /// Gives each of its `checks` a contact, and lets the rest go out of view. `old` is spare room.
    pub(crate) fn update_contacts(
        &mut self,
        checks: &mut [SightCheck<E>],
        old: &mut Vec<Contact<E>>,
    ) {
        let is_same = |(check, contact): (&SightCheck<E>, &Contact<E>)| {
            (check.id == contact.target) & contact.is_seen
        };
        // Most often it still sees the same ones, and each check has the contact at its own place.
        if checks.len() == self.mind.contacts.len()
            && checks.iter().zip(&self.mind.contacts).fold(true, |all, pair| all & is_same(pair))
        {
            return;
        }
        old.clear();
        std::mem::swap(old, &mut self.mind.contacts);
        let mut old = &old[..];
        for check in checks {
            let id = check.id;
            let mut contact = Contact::new(id);
            while let [first, rest @ ..] = old
                && first.target <= id
            {
                if first.target == id {
                    contact = *first
                } else {
                    self.keep_out_of_view(*first)
                }
                old = rest;
            }
            if contact.waits_since == 0 {
                contact.waits_since = self.mind.now;
            }
            self.expire_memory(&mut contact);
            check.contact = self.mind.contacts.len() as u32;
            self.mind.contacts.push(contact);
        }
        old.iter().for_each(|contact| self.keep_out_of_view(*contact));
    }

    fn keep_out_of_view(&mut self, mut contact: Contact<E>) {
        if std::mem::take(&mut contact.is_seen) {
            self.events.push(Event::SightLost { observer: self.id, target: contact.target });
        }
        self.expire_memory(&mut contact);
        self.mind.contacts.extend(contact.known.map(|_| Contact { waits_since: 0, ..contact }));
    }

    #[inline]
    fn expire_memory(&mut self, contact: &mut Contact<E>) {
        let age = contact.known.map_or(0, |(when, ..)| self.mind.now.saturating_sub(when));
        // One test of all three, since whether it is seen or known cannot be predicted.
        if (age as f32 >= self.settings.memory.0 * BATCH_RATE as f32)
            & !contact.is_seen
            & contact.known.is_some()
        {
            contact.known = None;
            self.events.push(Event::Forgot { observer: self.id, target: contact.target });
        }
    }

    /// Puts the most urgent checks first, and returns how many of `rays` go to sounds.
    pub(crate) fn prioritize(&self, checks: &mut [SightCheck<E>], rays: usize) -> usize {
        let (Mind { contacts, faint, .. }, mut sounds) =
            (&*self.mind, rays.saturating_sub(checks.len()));
        if rays < checks.len() + faint.len() {
            let waited =
                |since: Batch| u64::from(self.mind.now.saturating_add(2).saturating_sub(since));
            let urgency = |check: &SightCheck<E>| {
                let is_suspect = self
                    .mind
                    .observer
                    .standing(&self.targets.0[check.target as usize].1)
                    .is_suspect();
                waited(contacts[check.contact as usize].waits_since)
                    * if is_suspect { SUSPECT_PRIORITY } else { 1 }
            };
            checks.sort_unstable_by_key(|check| (Reverse(urgency(check)), check.contact));
            // A sound goes first unless the check that it would displace is more urgent.
            while sounds < rays.min(faint.len())
                && waited(faint[sounds].0) * SUSPECT_PRIORITY >= urgency(&checks[rays - sounds - 1])
            {
                sounds += 1;
            }
        }
        sounds
    }

    /// Each target gets one ray, at its points in turn, and is lost when all have been hidden. A target
    /// that gets no ray stays seen or unseen as it was, and where it was.
    pub(crate) fn cast_rays(&mut self, world: &impl Surroundings, checks: &[SightCheck<E>]) {
        for check in checks {
            let (eye, space) = (self.mind.position(), self.mind.space());
            let (contact, count) =
                (&mut self.mind.contacts[check.contact as usize], check.points.count_ones() as u8);
            let points = self.targets.0[check.target as usize].1.points(space).zip(0..);
            let mut in_view = points.filter(|(_, number)| check.points >> number & 1 == 1);
            let point = in_view.nth(usize::from(contact.next_point % count));
            let is_seen = point.is_some_and(|(point, _)| world.is_clear(eye, point));
            (contact.next_point, contact.hidden_points) = match is_seen {
                true => (contact.next_point, 0),
                false => (
                    (contact.next_point % count + 1) % count,
                    contact.hidden_points.saturating_add(1).min(count),
                ),
            };
            if is_seen || contact.hidden_points == count {
                self.note_sight(check, is_seen);
            }
        }
    }

    #[inline]
    pub(crate) fn note_sight(&mut self, check: &SightCheck<E>, is_seen: bool) {
        let (contact, now) = (&mut self.mind.contacts[check.contact as usize], self.mind.now);
        contact.waits_since = now.saturating_add(1);
        contact.known =
            if is_seen { Some((now, check.position, Sense::Sight)) } else { contact.known };
        if std::mem::replace(&mut contact.is_seen, is_seen) != is_seen {
            let (observer, target) = (self.id, contact.target);
            self.events.push(if is_seen {
                Event::SightGained { observer, target }
            } else {
                Event::SightLost { observer, target }
            });
        }
    }

    pub(crate) fn resolve_faint_sounds(&mut self, world: &impl Surroundings, sounds: usize) {
        let mut faint = std::mem::take(&mut self.mind.faint);
        for (since, sound) in faint.drain(..sounds) {
            if let Some(spare) = self.path_of(&sound).and_then(|path| path.trace(world)) {
                self.sense(&sound, Some(since), spare);
            }
        }
        self.mind.faint = faint;
    }

    /// The suspect that is quickest to detect raises suspicion.
    pub(crate) fn raise_suspicion(&mut self, checks: &[SightCheck<E>]) {
        let Mind { contacts, observer, .. } = &*self.mind;
        let seen =
            || checks.iter().zip(0..).filter(|(check, _)| contacts[check.contact as usize].is_seen);
        // The bits of a time are in its order, and the least of whole numbers takes no branch.
        let key = |(check, at): (&SightCheck<E>, u64)| {
            u64::from(bounded(check.time, f32::MAX).to_bits()) << 32 | at
        };
        let check_of = |key: u64| &checks[key as u32 as usize];
        let is_suspect = |key: &u64| {
            observer.standing(&self.targets.0[check_of(*key).target as usize].1).is_suspect()
        };
        let Some(quickest) = seen().map(key).min() else { return };
        let quickest =
            Some(quickest).filter(is_suspect).or_else(|| seen().map(key).filter(is_suspect).min());
        if let Some(check) = quickest.map(check_of)
            && let Some((_, at, _)) = contacts[check.contact as usize].known
        {
            let amount = MAX_SUSPICION / (bounded(check.time, f32::MAX) * BATCH_RATE as f32);
            self.mind.suspect(amount, Sense::Sight, at, Some(check.id));
        }
    }
}
