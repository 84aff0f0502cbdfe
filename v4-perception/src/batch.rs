//! One evaluation of all stimuli and all sight.

use std::ops::Range;

use crate::scratch::Scratch;
use crate::stimulus::Kind;
use crate::turn::{Look, Turn};
use crate::{EntityId, Mind, OpenGround, Perception, Stimulus, Surroundings};

impl<E: EntityId> Perception<E> {
    pub(crate) fn evaluate(&mut self, world: &impl Surroundings) {
        self.now = self.now.saturating_add(1);
        self.minds.0.iter_mut().for_each(|(_, mind)| mind.now = self.now);
        let mut scratch = std::mem::take(&mut self.scratch);
        let mut stimuli = std::mem::take(&mut self.stimuli);
        self.deliver(&stimuli, &mut scratch);
        stimuli.clear();
        self.stimuli = stimuli;
        self.survey(world, &mut scratch);
        self.share_rays(&mut scratch.shares);
        for (at, (looks, rays)) in scratch.shares.iter().enumerate() {
            self.conclude(at, world, &mut scratch.looks[looks.clone()], *rays);
        }
        self.scratch = scratch;
    }

    /// Casts one observer's rays, and ends its batch.
    fn conclude(&mut self, at: usize, world: &impl Surroundings, looks: &mut [Look], rays: usize) {
        let mut turn = self.turn(at);
        let sounds = turn.ration(looks, rays);
        match turn.settings.ray_budget {
            Some(_) => turn.cast_rays(world, &looks[..rays - sounds]),
            // Those that are hidden were left out at a glance.
            None => turn.cast_rays(&OpenGround, looks),
        }
        turn.watch(looks);
        turn.strain_ears(world, sounds);
        let alert = turn.mind.settle(turn.id, turn.settings, turn.events);
        self.stimuli.extend(alert);
    }

    fn turn(&mut self, at: usize) -> Turn<'_, E> {
        let (id, mind) = &mut self.minds.0[at];
        Turn {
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
        Scratch { index, found, .. }: &mut Scratch<E>,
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
                        .place_of(victim)
                        .into_iter()
                        .for_each(|at| self.turn(at).sense(stimulus, None));
                    continue;
                }
            };
            // A little more, since a distance can round the other way from a comparison on one axis.
            let margin = reach.max(0.0) * 1.01;
            let found = index
                .find([from - margin, from + margin], found, |ear| ear.distance(from) <= reach);
            found.sort_unstable_by_key(|(_, at)| *at);
            for (_, at) in found {
                let mut turn = self.turn(*at as usize);
                match &caller {
                    Some((id, _)) if *id == turn.id => {}
                    Some((_, faction)) if turn.mind.observer.is_allied_with(faction) => {
                        turn.sense(stimulus, None)
                    }
                    None if stimulus.source != Some(turn.id) => turn.listen(stimulus),
                    _ => {}
                }
            }
        }
    }

    /// Finds what each observer has in view. With no budget to share out, each is concluded at once,
    /// while all that it has is in the cache.
    fn survey(&mut self, world: &impl Surroundings, scratch: &mut Scratch<E>) {
        let Scratch { index, spots, found, contacts, looks, shares } = scratch;
        spots.clear();
        spots.extend(self.targets.0.iter().map(|(id, target)| (*id, target.position)));
        index.build(spots, |(_, position)| *position);
        looks.clear();
        shares.clear();
        for at in 0..self.minds.0.len() {
            let (mut turn, first) = (self.turn(at), looks.len());
            let (eye, facing, senses) =
                (turn.mind.position(), turn.mind.facing(), *turn.mind.senses());
            let found = index.find(senses.bounds(eye, facing), found, |point| {
                senses.covers(point - eye, facing)
            });
            turn.glance(world, found, spots, looks);
            turn.update_contacts(&mut looks[first..], spots, contacts);
            let rays = looks.len() - first + turn.mind.faint.len();
            if turn.settings.ray_budget.is_some() {
                shares.push((first..looks.len(), rays));
            } else {
                self.conclude(at, world, looks, rays);
                looks.clear();
            }
        }
    }

    /// Cuts each observer's rays to an equal share. What is over goes round in turns.
    fn share_rays(&mut self, shares: &mut [(Range<usize>, usize)]) {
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
