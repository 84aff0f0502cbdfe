//! `Tactical.Versus`: rounds between two sides, in which nobody comes back until the next.

use v4_core::{Outcome, Ticks};
use v4_field::{Actor, InvalidLevel, Side, World, WorldMut, ticks};

use crate::state::Rounds;
use crate::tuning::RoundRules;
use crate::{Tactical, Tuning};

const SIDES: [Side; 2] = [Side::Friend, Side::Foe];
/// How long nobody can move at the start of a round, and how long its result is shown.
const FREEZE: Ticks = Ticks(120);
const RESULT: Ticks = Ticks(180);
const TEAM: usize = 5;
const PRIZE: u64 = 1000;

impl Rounds {
    /// Seats take turns between the sides.
    pub(crate) fn begin(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Rounds, InvalidLevel> {
        let rules = tuning
            .rounds
            .ok_or(InvalidLevel::new("tuning", "a level for `Tactical.Versus` needs `rounds`"))?;
        InvalidLevel::check(
            "tuning.rounds",
            [
                ("to_win", rules.to_win.into(), 1.0..=99.0),
                ("seconds", rules.seconds.0, 5.0..=3600.0),
            ],
        )?;
        let world = sim.world();
        let is_a_player =
            |actor: &Actor| world.kind(actor).gun.is_some() && world.kind(actor).senses.is_none();
        let [friends, foes] = SIDES.map(|side| Vec::from_iter(world.standing(side).map(Actor::id)));
        if friends.len() != TEAM || foes.len() != TEAM || !world.actors().iter().all(is_a_player) {
            return Err(InvalidLevel::new(
                "cast",
                format!("each side is {TEAM} who have a `gun` and no `senses`"),
            ));
        }
        sim.seat_players(friends.into_iter().zip(foes).flat_map(<[_; 2]>::from));
        Ok(Rounds { standing: [TEAM; 2], ..Rounds::default() })
    }

    pub(crate) fn number(&self) -> u32 {
        self.wins.map(u32::from).iter().sum::<u32>() + u32::from(self.result.is_none())
    }

    pub(crate) fn age(&self, world: World<'_>) -> Ticks {
        world.now().since(self.began)
    }

    pub(crate) fn is_frozen(&self, world: World<'_>) -> bool {
        self.age(world) < FREEZE
    }

    fn winner(&self, world: World<'_>, rules: RoundRules) -> Option<Side> {
        let [friends, foes] =
            SIDES.map(|side| world.standing(side).map(Actor::health).sum::<f32>());
        let is_over = self.standing.contains(&0) || self.age(world) >= ticks(rules.seconds);
        is_over.then_some(if friends > foes { Side::Friend } else { Side::Foe })
    }
}

impl Tactical {
    /// The match is `Cleared` if the first seat's side wins it.
    pub(crate) fn referee(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let (Some(rounds), Some(rules), world) = (&mut self.rounds, tuning.rounds, sim.world())
        else {
            return;
        };
        rounds.standing = SIDES.map(|side| world.standing(side).count());
        match (rounds.result, rounds.winner(world, rules)) {
            (None, Some(side)) => {
                let wins = &mut rounds.wins[usize::from(side == Side::Foe)];
                *wins = wins.saturating_add(1);
                rounds.result = Some((side, world.now()));
                sim.award(PRIZE * u64::from(side == Side::Friend));
                if *wins >= rules.to_win {
                    sim.end(if side == Side::Friend { Outcome::Cleared } else { Outcome::Failed });
                }
            }
            (Some((_, at)), _) if world.now().since(at) >= RESULT && !world.is_decided() => {
                (rounds.began, rounds.result) = (world.now(), None);
                self.supplies = world.level().marked_squares("supply").collect();
                Vec::from_iter(world.actors().iter().map(Actor::id))
                    .into_iter()
                    .for_each(|id| sim.revive(id));
                sim.rebuild();
            }
            _ => {}
        }
    }
}
