//! Takedowns: which are open, and how the attacker and the victim are brought together.

use glam::Vec2;
use v4_animation::Warping;
use v4_core::takedowns::{Condition, Fate, Situation, Stance, Takedown};
use v4_core::{Key, Seconds};

use crate::acts::{flat, placement};
use crate::state::{Act, Pairing};
use crate::{Actor, ActorId, Event, Ground, Life, Square, World, WorldMut, ticks};

/// How far around a victim liquids and ledges are looked for, in metres.
const SURROUNDINGS: f32 = 3.0;
const LEDGES: [Ground; 3] = [Ground::Drop, Ground::Air, Ground::Well];

impl Actor {
    /// The actor whom this one is taking down.
    pub fn victim(&self) -> Option<ActorId> {
        if let Some(Act::TakingDown { victim, .. }) = self.act { Some(victim) } else { None }
    }
}

impl<'a> World<'a> {
    /// Two actors and what is around them, for the [library](Self::takedowns) to judge.
    pub fn situation(self, attacker: &Actor, victim: &Actor) -> Situation {
        let [one, other] = [attacker, victim].map(|it| Stance::new(it.at, it.facing));
        let mut situation = Situation::new(one, other);
        if self.watch(victim).is_some_and(|watch| watch.is_seated) {
            situation = situation.seated();
        }
        situation = self.edges(victim, &[Ground::Water]).fold(situation, Situation::liquid_at);
        self.edges(victim, &LEDGES).fold(situation, Situation::ledge_at)
    }

    /// The nearest point of each square around an actor that has such ground.
    fn edges(self, actor: &Actor, grounds: &[Ground]) -> impl Iterator<Item = Vec2> {
        Square::near(actor, SURROUNDINGS)
            .filter(move |(square, _)| grounds.contains(&self.level().ground(*square)))
            .map(|(Square { cell, .. }, _)| actor.at.clamp(cell.as_vec2(), cell.as_vec2() + 1.0))
    }

    /// The takedowns that one could do on another now, in the library's order.
    pub fn open_takedowns(self, attacker: &Actor, victim: &Actor) -> Vec<&'a Takedown> {
        let is_free = victim.is_up()
            && victim.act.is_none()
            && (attacker.height - victim.height).abs() < 1.0
            && self.geometry().is_clear(attacker, victim);
        let situation = self.situation(attacker, victim);
        self.takedowns().open(self.rules.cell, &situation).filter(|_| is_free).collect()
    }

    /// Every pair of clips has the attacker behind, so the victim is turned to the edge, or away from one who comes from any side.
    fn pairing(self, attacker: &Actor, victim: &Actor, row: &Takedown) -> Option<Pairing> {
        self.rules.motion.manifest.warp(row.id.as_str()).ok().filter(|_| row.clips.warps)?;
        let toward = |grounds| {
            let edges = self.edges(victim, grounds);
            edges.min_by_key(|edge| (edge.distance(victim.at) * 1000.0) as u32)
        };
        let edge = row.needs.iter().find_map(|need| match need {
            Condition::Liquid(_) => toward(&[Ground::Water]),
            Condition::Ledge(_) => toward(&LEDGES),
            _ => None,
        });
        let way = match edge {
            Some(edge) => victim.toward(edge),
            None if row.needs.is_empty() => attacker.toward(victim),
            None => victim.facing,
        };
        let warping = Warping::new(placement(attacker.at, attacker.facing));
        Some(Pairing { warping, mark: placement(victim.at, way) })
    }
}

impl WorldMut<'_> {
    /// Begins a takedown, through the ability that the library names for this cell. Returns whether it is open and began.
    pub fn take_down(
        &mut self,
        attacker: ActorId,
        victim: ActorId,
        takedown: Key<Takedown>,
    ) -> bool {
        let (world, rules) = (self.world(), self.rules);
        let Some((one, other)) = world.actor(attacker).zip(world.actor(victim)) else {
            return false;
        };
        let is_open = world.open_takedowns(one, other).iter().any(|open| open.id.key() == takedown);
        let Some(row) = rules.takedowns.get(takedown).filter(|_| is_open) else { return false };
        let (pairing, left) = (world.pairing(one, other, row), ticks(row.seconds));
        let begins =
            row.ability(rules.cell).is_some_and(|verb| self.verb(attacker, verb, [victim]));
        if begins {
            self.carry(attacker, None);
            self.begin(attacker, Some(Act::TakingDown { victim, takedown, left, pairing }));
            self.begin(victim, Some(Act::HeldBy(attacker)));
        }
        begins
    }

    /// One step of a takedown. Returns what the attacker does in the next.
    pub(crate) fn grapple(&mut self, attacker: ActorId, act: Act) -> Option<Act> {
        let Act::TakingDown { victim, takedown, mut left, mut pairing } = act else { return None };
        let row = self.rules.takedowns.get(takedown)?;
        let at = self.world().actor(victim).filter(|actor| actor.is_up())?.feet();
        if let Some(pairing) = &mut pairing {
            self.move_together([attacker, victim], row, pairing)?;
        } else {
            let actor = self.actor_mut(attacker)?;
            actor.turn_to(actor.toward(at));
        }
        left.count_down();
        if !left.is_zero() {
            return Some(Act::TakingDown { victim, takedown, left, pairing });
        }
        let is_alive = row.leaves == Fate::Senseless;
        self.knock_down(victim, if is_alive { Life::Senseless(None) } else { Life::Dead });
        if row.leaves == Fate::Gone {
            self.remove(victim);
        }
        self.noise(at, self.rules.takedowns.noise(row.sound), None);
        self.events.push(Event::TookDown { attacker, victim, takedown });
        None
    }

    /// The attacker's clip is warped onto the mark, and the victim follows its own from there.
    fn move_together(
        &mut self,
        [attacker, victim]: [ActorId; 2],
        row: &Takedown,
        Pairing { warping, mark }: &mut Pairing,
    ) -> Option<()> {
        let motion = &self.rules.motion;
        let warp = motion.manifest.warp(row.id.as_str()).ok()?;
        let step = warp.clip().duration().0 / ticks(row.seconds).0.max(1) as f32;
        warping.step(warp, Seconds(step), *mark);
        let from = self.world().actor(attacker)?.at;
        self.shove(attacker, flat(warping.placement().position) - from);
        self.actor_mut(attacker)?.facing = flat(warping.placement().facing());

        let Ok(clip) = motion.walker.clip(&row.clips.victim) else { return Some(()) };
        let place = mark.then(motion.of_root(clip, 0.0, warping.time().0));
        let actor = self.actor_mut(victim)?;
        actor.turn_to(flat(place.facing()));
        let by = flat(place.position) - actor.at;
        // Only one who is gone afterward may pass the edge.
        match row.leaves {
            Fate::Gone => actor.at += by,
            _ => self.shove(victim, by),
        }
        Some(())
    }
}
