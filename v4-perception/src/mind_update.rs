//! What one observer does in a batch.

use std::cmp::Reverse;

use glam::Vec3;

use crate::by_id::ById;
use crate::mind::{Batch, Contact};
use crate::stimulus::Kind;
use crate::suspicion::MAX_SUSPICION;
use crate::{
    BATCH_RATE, EntityId, Event, Glimpse, Mind, OpenGround, Sense, Settings, Stimulus,
    Surroundings, Target,
};

/// With more faint sounds than this waiting for a ray, an observer hears the next without one.
const MAX_FAINT: usize = 64;
/// When rays are short, a wait counts this many times as much for a suspect or a sound as for an ally.
const SUSPECT_PRIORITY: u64 = 32;

/// A target that an observer sees, unless something is in the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SightCheck {
    /// Places among the observer's contacts, and among the targets.
    contact: u32,
    target: u32,
    position: Vec3,
    glimpse: Glimpse,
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
        let (ear, senses) = (self.mind.position(), self.mind.senses());
        let is_heard = match stimulus.kind {
            Kind::Sound(loudness) => senses.hears_without_ray(ear, stimulus.position, loudness),
            _ => Some(stimulus.is_heard(senses, ear, self.settings, &OpenGround)),
        };
        let has_room = self.mind.faint.len() < MAX_FAINT || self.settings.ray_budget.is_none();
        match is_heard {
            None if has_room => self.mind.faint.push((self.mind.now, *stimulus)),
            None | Some(true) => self.sense(stimulus, None),
            Some(false) => {}
        }
    }

    pub(crate) fn sense(&mut self, stimulus: &Stimulus<E>, since: Option<Batch>) {
        let (Stimulus { position: at, source, .. }, sense) = (*stimulus, stimulus.sense());
        let is_suspect = |target| self.mind.observer.standing(target).is_suspect();
        let suspicion = match stimulus.kind {
            Kind::Gunfire | Kind::Alert(_) => self.settings.alert,
            Kind::Damage(_) => self.settings.damage,
            _ if !source.and_then(|id| self.targets.get(id)).is_none_or(is_suspect) => 0.0,
            Kind::Sound(_) => self.settings.sound,
            Kind::Touch(_) => self.settings.touch,
        };
        self.events.push(Event::Sensed { observer: self.id, sense, at, source });
        self.mind.sense(stimulus, since.unwrap_or(self.mind.now), suspicion);
    }

    /// Adds to `checks`, in order of id, those of the targets `found` that are in view.
    pub(crate) fn collect_sight_checks(
        &self,
        world: &impl Surroundings,
        found: &[(Vec3, u32)],
        positions: &[(E, Vec3)],
        checks: &mut Vec<SightCheck>,
    ) {
        let (eye, facing, senses) = (self.mind.position(), self.mind.facing(), *self.mind.senses());
        let first = checks.len();
        for &(position, target) in found {
            // With no budget the ray is cast now, which spares a contact for all who are hidden.
            if let Ok(glimpse) = senses.glimpse(eye, facing, position, world)
                && positions[target as usize].0 != self.id
                && (self.settings.ray_budget.is_some() || world.is_clear(eye, position))
            {
                checks.push(SightCheck { contact: 0, target, position, glimpse });
            }
        }
        checks[first..].sort_unstable_by_key(|check| check.target);
    }

    /// Gives each of its `checks` a contact, and lets the rest go out of view. `old` is spare room.
    pub(crate) fn update_contacts(
        &mut self,
        checks: &mut [SightCheck],
        positions: &[(E, Vec3)],
        old: &mut Vec<Contact<E>>,
    ) {
        old.clear();
        std::mem::swap(old, &mut self.mind.contacts);
        let mut old = &old[..];
        for check in checks {
            let (id, _) = positions[check.target as usize];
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
    pub(crate) fn prioritize(&self, checks: &mut [SightCheck], rays: usize) -> usize {
        let (Mind { contacts, faint, .. }, mut sounds) =
            (&*self.mind, rays.saturating_sub(checks.len()));
        if rays < checks.len() + faint.len() {
            let waited =
                |since: Batch| u64::from(self.mind.now.saturating_add(2).saturating_sub(since));
            let urgency = |check: &SightCheck| {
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

    /// A target that gets no ray stays seen or unseen as it was, and where it was.
    pub(crate) fn cast_rays(&mut self, world: &impl Surroundings, checks: &[SightCheck]) {
        let Mind { contacts, now, observer, .. } = &mut *self.mind;
        for check in checks {
            let (contact, is_seen) = (
                &mut contacts[check.contact as usize],
                world.is_clear(observer.position, check.position),
            );
            contact.waits_since = now.saturating_add(1);
            contact.known =
                if is_seen { Some((*now, check.position, Sense::Sight)) } else { contact.known };
            if std::mem::replace(&mut contact.is_seen, is_seen) != is_seen {
                let (observer, target) = (self.id, contact.target);
                self.events.push(if is_seen {
                    Event::SightGained { observer, target }
                } else {
                    Event::SightLost { observer, target }
                });
            }
        }
    }

    pub(crate) fn resolve_faint_sounds(&mut self, world: &impl Surroundings, sounds: usize) {
        let mut faint = std::mem::take(&mut self.mind.faint);
        for (since, sound) in faint.drain(..sounds) {
            if world.is_clear(self.mind.position(), sound.position) {
                self.sense(&sound, Some(since));
            }
        }
        self.mind.faint = faint;
    }

    /// The suspect that is quickest to detect raises suspicion.
    pub(crate) fn raise_suspicion(&mut self, checks: &[SightCheck]) {
        let Mind { contacts, observer, .. } = &*self.mind;
        let mut quickest: Option<(f32, Vec3, E)> = None;
        for check in checks {
            if let Contact { is_seen: true, known: Some((_, at, _)), target, .. } =
                contacts[check.contact as usize]
            {
                let time = observer.senses.time_to_detect(check.glimpse, observer.is_enforcer).0;
                let is_suspect =
                    || observer.standing(&self.targets.0[check.target as usize].1).is_suspect();
                if quickest.is_none_or(|(best, ..)| time < best) && is_suspect() {
                    quickest = Some((time, at, target));
                }
            }
        }
        if let Some((time, at, id)) = quickest {
            self.mind.suspect(
                MAX_SUSPICION / (time.max(0.0) * BATCH_RATE as f32),
                Sense::Sight,
                at,
                Some(id),
            );
        }
    }
}
