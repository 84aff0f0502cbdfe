//! What takes an actor over for a time: a takedown, a warped move, or a reaction to a hit.

use glam::{Vec2, Vec3};
use v4_animation::{Clip, Placement, WarpContext, Warping};
use v4_core::{Seconds, Tag};

use crate::state::Act;
use crate::{Actor, ActorId, Event, STEP, World, WorldMut};

const ACTING: Tag = Tag::new("Held.Acting");
/// Seen from above, a clip at its own speed is sluggish. So much of one passes in a step, in seconds.
const CLIP_STEP: f32 = 1.8 * STEP;

/// The animation's ground is X and Z.
pub(crate) fn placement(at: Vec2, facing: Vec2) -> Placement {
    Placement::new(Vec3::new(at.x, 0.0, at.y), libm::atan2f(facing.x, facing.y))
}

pub(crate) fn flat(point: Vec3) -> Vec2 {
    Vec2::new(point.x, point.z)
}

impl<'a> World<'a> {
    /// The clip that an actor's hit reaction, or its getting up, is playing.
    pub fn reaction(self, actor: &Actor) -> Option<&'a Clip> {
        let (chooser, value) = match actor.act? {
            Act::Reeling { damage, .. } => ("HitReactions", damage),
            Act::Rising { down_for, .. } => ("WakeUps", down_for),
            _ => return None,
        };
        Some(self.rules.motion.manifest.chooser(chooser).ok()?.choose(value))
    }
}

impl WorldMut<'_> {
    /// Plays a warp's clip, bent so that it lands in front of a mark that faces some way. [`Event::Landed`] says when.
    pub fn warp_to(&mut self, id: ActorId, context: WarpContext, mark: Vec2, facing: Vec2) {
        self.warp(id, context, placement(mark, facing), None);
    }

    /// Plays a warp's clip, bent so that it lands on another actor, who may move meanwhile.
    pub fn warp_onto(&mut self, id: ActorId, context: WarpContext, other: ActorId) {
        self.warp(id, context, Placement::default(), Some(other));
    }

    fn warp(&mut self, id: ActorId, context: WarpContext, mark: Placement, actor: Option<ActorId>) {
        if let Some(start) = self.world().actor(id).map(|it| placement(it.at, it.facing)) {
            self.begin(id, Some(Act::Warp { context, warping: Warping::new(start), mark, actor }));
        }
    }

    /// Plays the hit reaction that the chooser has for so much damage, away from a point.
    pub fn reel(&mut self, id: ActorId, damage: f32, from: Vec2) {
        if let Some(actor) = self.actor_mut(id).filter(|it| it.is_up()) {
            actor.facing = actor.toward(from);
            self.begin(id, Some(Act::Reeling { damage, time: 0.0 }));
        }
    }

    /// In place of what it was doing. One who acts or lies is held.
    pub(crate) fn begin(&mut self, id: ActorId, act: Option<Act>) {
        let gameplay = &self.rules.gameplay;
        let Some(actor) = self.actor_mut(id) else { return };
        actor.act = act;
        if act.is_some() || !actor.is_up() {
            actor.hold = actor.hold.or_else(|| Some(actor.pawn.grant_tag(gameplay, ACTING)));
        } else if let Some(receipt) = actor.hold.take() {
            actor.pawn.revoke(gameplay, receipt);
        }
    }

    pub(crate) fn play_acts(&mut self) {
        for id in
            Vec::from_iter(self.field.actors.iter().filter(|it| it.act.is_some()).map(Actor::id))
        {
            let next = self.play_act(id);
            self.begin(id, next);
        }
    }

    /// Returns what it does in the next step.
    fn play_act(&mut self, id: ActorId) -> Option<Act> {
        let (world, rules) = (self.world(), self.rules);
        let actor = world.actor(id)?;
        match actor.act? {
            Act::HeldBy(attacker) => {
                actor.act.filter(|_| world.actor(attacker).and_then(Actor::victim) == Some(id))
            }
            act @ Act::TakingDown { .. } => self.grapple(id, act),
            Act::Warp { context, mut warping, mark, actor: other } => {
                let (warp, before) = (rules.motion.manifest.warp(context).ok()?, warping.time());
                let target = other
                    .and_then(|it| world.actor(it))
                    .map_or(mark, |it| placement(it.at, it.facing));
                let (from, landing) = (actor.at, warping.step(warp, Seconds(CLIP_STEP), target));
                self.shove(id, flat(warping.placement().position) - from);
                let actor = self.actor_mut(id)?;
                actor.facing = flat(warping.placement().facing());
                let height = actor.height;
                self.events.extend(landing.map(|it| Event::Landed {
                    actor: id,
                    context,
                    at: it.position.with_y(height),
                }));
                (warping.time() > before).then_some(Act::Warp {
                    context,
                    warping,
                    mark: target,
                    actor: other,
                })
            }
            Act::Reeling { damage, time } => {
                let (clip, later) = (world.reaction(actor)?, time + CLIP_STEP);
                let (length, is_floored) = (clip.duration().0, rules.motion.floors(clip));
                let moved = placement(Vec2::ZERO, actor.facing)
                    .then(rules.motion.of_root(clip, time, later));
                self.shove(id, flat(moved.position));
                match later < length {
                    true => Some(Act::Reeling { damage, time: later }),
                    false => is_floored.then_some(Act::Rising { down_for: length, time: 0.0 }),
                }
            }
            Act::Climbing { to } => self.climb(id, to).then_some(Act::Climbing { to }),
            Act::Rising { down_for, time } => (time < world.reaction(actor)?.duration().0)
                .then_some(Act::Rising { down_for, time: time + CLIP_STEP }),
        }
    }
}
