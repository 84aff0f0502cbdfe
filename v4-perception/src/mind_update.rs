//! What one observer does in a batch.

use std::cmp::Reverse;

use glam::Vec3;

use crate::by_id::ById;
use crate::hearing::{Audible, SoundPath};
use crate::mind::{Batch, Contact};
use crate::stimulus::Kind;
use crate::suspicion::MAX_SUSPICION;
use crate::{
    BATCH_RATE, EntityId, Event, Glimpse, Mind, Sense, Settings, Stimulus, Surroundings, Target,
};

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
    contact: u32,
    target: u32,
    id: E,
    position: Vec3,
    /// Of the first of its points that is in view, and a bit for each that is.
    glimpse: Glimpse,
    points: u8,
}

/// One point of one target, as the index holds it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TargetPoint<E> {
    pub id: E,
    /// The target's place among all, and the point's among the target's.
    pub target: u32,
    pub number: u8,
}

/// A point that the index has found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FoundPoint {
    /// In the list that the index was built from.
    pub place: u32,
    pub point: Vec3,
    pub light: f32,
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

    /// Adds to `checks`, in order of id, the targets that are in view. `found` has the points that are
    /// within round cones.
    pub(crate) fn collect_sight_checks(
        &self,
        world: &impl Surroundings,
        found: &mut [FoundPoint],
        points: &[TargetPoint<E>],
        checks: &mut Vec<SightCheck<E>>,
    ) {
        let (senses, has_budget) = (self.mind.senses(), self.settings.ray_budget.is_some());
        let (gaze, is_round) = (
            senses.gaze(self.mind.position(), self.mind.facing(), self.mind.space()),
            senses.is_round(),
        );
        let has_more_points = points.len() > self.targets.0.len();
        if has_more_points {
            found.sort_unstable_by_key(|point| point.place);
        }
        // With no budget the ray is cast now, which spares the rest for all who are hidden. Each is
        // written whether or not it is kept, since a branch on that cannot be predicted.
        let (mut kept, mut last_seen) = (0, u32::MAX);
        for at in 0..found.len() {
            let (FoundPoint { place, point, .. }, own) =
                (found[at], points[found[at].place as usize]);
            if own.id == self.id || has_more_points && !has_budget && own.target == last_seen {
                continue;
            }
            let light = world.light(point);
            if light >= 1.0 && is_round || senses.glimpse(&gaze, point, || light).is_ok() {
                let is_kept = has_budget || world.is_clear(gaze.eye, point);
                found[kept] = FoundPoint { place, point, light };
                (kept, last_seen) =
                    (kept + usize::from(is_kept), if is_kept { own.target } else { last_seen });
            }
        }
        let first = checks.len();
        in_order(&mut found[..kept], |FoundPoint { place, point, light }| {
            let TargetPoint { id, target, number } = points[place as usize];
            if let Some(check) =
                checks[first..].last_mut().filter(|check| number > 0 && check.target == target)
            {
                check.points |= 1 << number;
            } else if let Ok(glimpse) = senses.glimpse(&gaze, point, || light) {
                let position =
                    if number == 0 { point } else { self.targets.0[target as usize].1.position };
                checks.push(SightCheck {
                    contact: 0,
                    target,
                    id,
                    position,
                    glimpse,
                    points: 1 << number,
                });
            }
        });
    }

    /// Gives each of its `checks` a contact, and lets the rest go out of view. `old` is spare room.
    pub(crate) fn update_contacts(
        &mut self,
        checks: &mut [SightCheck<E>],
        old: &mut Vec<Contact<E>>,
    ) {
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

/// Visits points in order of place. A few are ranked by counting, which has no branch to mispredict.
#[inline]
fn in_order(points: &mut [FoundPoint], mut visit: impl FnMut(FoundPoint)) {
    const FEW: usize = 16;
    let (mut places, mut order) = ([i32::MAX; FEW], [0; FEW]);
    if points.len() > FEW {
        points.sort_unstable_by_key(|point| point.place);
    } else {
        points.iter().zip(&mut places).for_each(|(point, place)| *place = point.place as i32);
        for (at, own) in places[..points.len()].iter().enumerate() {
            order[places.iter().map(|other| u32::from(other < own)).sum::<u32>() as usize % FEW] =
                at;
        }
    }
    for rank in 0..points.len() {
        visit(points[if points.len() > FEW { rank } else { order[rank] }]);
    }
}
