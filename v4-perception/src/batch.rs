//! One evaluation of all stimuli and all sight.

use std::ops::Range;

use glam::{Vec3, Vec4};

use crate::mind_update::{MindUpdate, SightCheck};
use crate::scratch::Scratch;
use crate::stimulus::Kind;
use crate::surroundings::WorldIn;
use crate::{EntityId, Mind, Perception, Stimulus, Surroundings};

impl<E: EntityId> Perception<E> {
    pub(crate) fn evaluate(&mut self, world: &impl Surroundings) {
        self.now = self.now.saturating_add(1);
        self.minds.0.iter_mut().for_each(|(_, mind)| mind.now = self.now);
        let mut scratch = std::mem::take(&mut self.scratch);
        let mut stimuli = std::mem::take(&mut self.stimuli);
        self.deliver(&stimuli, &mut scratch);
        stimuli.clear();
        self.stimuli = stimuli;
        self.find_visible(world, &mut scratch);
        self.allocate_rays(&mut scratch.shares);
        for (at, (checks, rays)) in scratch.shares.iter().enumerate() {
            self.finish_observer(at, world, &mut scratch.checks[checks.clone()], *rays);
        }
        self.scratch = scratch;
    }

    /// Casts one observer's rays, and ends its batch.
    fn finish_observer(
        &mut self,
        at: usize,
        world: &impl Surroundings,
        checks: &mut [SightCheck<E>],
        rays: usize,
    ) {
        let (space, mut update) = (self.space(), self.mind_update(at));
        let sounds = update.prioritize(checks, rays);
        match update.settings.ray_budget {
            Some(_) => update.cast_rays(&WorldIn { world, space }, &checks[..rays - sounds]),
            // Those that are hidden were left out at a glance.
            None => checks.iter().for_each(|check| update.note_sight(check, true)),
        }
        update.raise_suspicion(checks);
        update.resolve_faint_sounds(world, sounds);
        let alert = update.mind.settle(update.id, update.settings, update.events);
        self.stimuli.extend(alert);
    }

    fn mind_update(&mut self, at: usize) -> MindUpdate<'_, E> {
        let (id, mind) = &mut self.minds.0[at];
        MindUpdate {
            id: *id,
            mind,
            targets: &self.targets,
            settings: &self.settings,
            events: &mut self.events,
        }
    }

    pub(crate) fn deliver(
        &mut self,
        stimuli: &[Stimulus<E>],
        Scratch { index, slots, .. }: &mut Scratch<E>,
    ) {
        if stimuli.is_empty() {
            return;
        }
        index.build(&self.minds.0, |(_, mind)| mind.position());
        let keenest =
            self.minds.0.iter().map(|(_, mind)| mind.senses().hearing).fold(0.0, f32::max);
        for stimulus in stimuli {
            let (from, reach, caller) = match stimulus.kind {
                Kind::Sound(loudness) => (stimulus.position, loudness * keenest, None),
                Kind::Gunfire => (stimulus.position, self.settings.gunfire_range, None),
                Kind::Alert(id) => {
                    let Some(Mind { observer, .. }) = self.minds.get(id) else { continue };
                    (
                        observer.position,
                        self.settings.alert_range,
                        Some((id, observer.faction.clone())),
                    )
                }
                Kind::Damage(victim) | Kind::Touch(victim) => {
                    self.minds
                        .index_of(victim)
                        .into_iter()
                        .for_each(|at| self.mind_update(at).sense(stimulus, None, 0.0));
                    continue;
                }
            };
            // A little more, since a distance can round the other way from a comparison on one axis.
            let margin = reach.max(0.0) * 1.01;
            let is_near = |ears| {
                length_squared(offsets(ears, from)).cmple(Vec4::splat(margin * margin)).bitmask()
            };
            let ears =
                index.find(|axis| [from[axis] - margin, from[axis] + margin], is_near, slots);
            ears.sort_unstable_by_key(|slot| index.place(*slot));
            for slot in ears {
                let mut update = self.mind_update(index.place(*slot) as usize);
                match &caller {
                    Some((id, _)) if *id == update.id => {}
                    Some((_, faction)) if update.mind.observer.is_allied_with(faction) => {
                        update.listen(&Stimulus { voice: Some(from), ..*stimulus })
                    }
                    None if stimulus.source != Some(update.id) => update.listen(stimulus),
                    _ => {}
                }
            }
        }
    }

    /// Finds what each observer has in view. With no budget to share out, each is concluded at once,
    /// while all that it has is in the cache.
    fn find_visible(&mut self, world: &impl Surroundings, scratch: &mut Scratch<E>) {
        let (Scratch { index, targets, slots, found, contacts, checks, shares }, space) =
            (scratch, self.space());
        targets.update(&self.targets.0, space);
        index.build(&targets.positions, |position| *position);
        let points = &targets.points;
        checks.clear();
        shares.clear();
        for at in 0..self.minds.0.len() {
            let (mut update, first) = (self.mind_update(at), checks.len());
            let (eye, facing, senses) =
                (update.mind.position(), update.mind.facing(), update.mind.senses());
            let (focus, periphery) = (senses.focus.bound(), senses.periphery.bound());
            let bounds = |axis: usize| {
                let ([behind, ahead], [near_behind, near_ahead]) =
                    (focus.extent(facing[axis]), periphery.extent(facing[axis]));
                [eye[axis] - behind.max(near_behind), eye[axis] + ahead.max(near_ahead)]
            };
            let is_in_a_cone = |points| {
                let [x, y, z] = offsets(points, eye);
                let (ahead, squared) =
                    (x * facing.x + y * facing.y + z * facing.z, length_squared([x, y, z]));
                focus.holds(ahead, squared) | periphery.holds(ahead, squared)
            };
            let slots = index.find(bounds, is_in_a_cone, slots);
            let found =
                update.keep_in_view(&WorldIn { world, space }, (index, slots), points, found);
            update.collect_sight_checks(found, index, points, checks);
            update.update_contacts(&mut checks[first..], contacts);
            let rays = checks.len() - first + update.mind.faint.len();
            if update.settings.ray_budget.is_some() {
                shares.push((first..checks.len(), rays));
            } else {
                self.finish_observer(at, world, checks, rays);
                checks.clear();
            }
        }
    }

    /// Cuts each observer's rays to an equal share. What is over goes round in turns.
    fn allocate_rays(&mut self, shares: &mut [(Range<usize>, usize)]) {
        let Some(budget) = self.settings.ray_budget.map(|rays| rays.get() as usize) else { return };
        let spent_at =
            |level: usize| shares.iter().map(|(_, wanted)| level.min(*wanted)).sum::<usize>();
        if spent_at(usize::MAX) <= budget {
            return;
        }
        let bits = (0..=budget.ilog2()).rev().map(|bit| 1 << bit);
        let level = bits.fold(
            0,
            |level, bit| if spent_at(level + bit) <= budget { level + bit } else { level },
        );
        let mut over = budget - spent_at(level);
        let next = self.minds.0.partition_point(|(id, _)| Some(*id) <= self.last_served);
        for at in (next..shares.len()).chain(0..next) {
            let gets_more = over > 0 && shares[at].1 > level;
            shares[at].1 = shares[at].1.min(level + usize::from(gets_more));
            if gets_more {
                (over, self.last_served) = (over - 1, Some(self.minds.0[at].0));
            }
        }
    }
}

/// The x, y and z of the offsets to four points. Lanes are never summed, so every machine rounds alike.
#[inline(always)]
fn offsets([x, y, z]: [Vec4; 3], from: Vec3) -> [Vec4; 3] {
    [x - from.x, y - from.y, z - from.z]
}

#[inline(always)]
fn length_squared([x, y, z]: [Vec4; 3]) -> Vec4 {
    x * x + y * y + z * z
}
