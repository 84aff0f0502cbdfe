//! It parries what can be parried, rolls through the rest, and strikes when there is time.

use v4_field::World;

use crate::Action;
use crate::hero::LUNGE;
use crate::master::recovery;
use crate::state::is_broken;
use crate::{ActionRpg, Move, Tuning};
use v4_core::{Rng, Seat, Seconds};
use v4_field::{Command, GenreBot};
use v4_field::{Mission, Plan};

/// It answers so many ticks before a blow.
const REFLEX: u32 = 4;
/// It keeps this much stamina for that, and casts once it has this much mana.
const RESERVE: f32 = 45.0;
const FULL_MANA: f32 = 70.0;
/// The ticks that a light and a heavy blow leave it open.
const OPEN_FOR: [u32; 2] = [30, 58];

impl GenreBot for ActionRpg {
    const LEAD_IN: Seconds = Seconds(3.0);
    type Bot = ();

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        _: Seat,
        _: Option<&str>,
    ) -> Command<Action> {
        command(mission.genre(), mission.world(plan), plan.tuning()).unwrap_or_default()
    }

    fn random_action(_: World<'_>, _: &Tuning, rng: &mut Rng) -> Option<Action> {
        let chosen = Move::ALL.get(rng.below(7) as usize);
        Some(chosen.copied().map_or(Action::NextSpell, Action::Begin))
    }
}

fn command(duel: &ActionRpg, world: World<'_>, tuning: &Tuning) -> Option<Command<Action>> {
    let (hero, master) = duel.pair(world)?;
    let (gap, way, now) = (hero.gap(master), hero.toward(master.at), world.now());
    let left = duel
        .master
        .swing
        .map_or(recovery(master).0.saturating_add(OPEN_FOR[0] + 1), |it| it.lands.since(now).0);
    let is_perilous = duel
        .master
        .swing
        .and_then(|it| tuning.attacks.get(it.attack))
        .is_some_and(|it| it.perilous);
    let can_cast = world.in_hand(hero).is_some_and(|it| it.1 > 0 && it.2.is_zero())
        && hero.get("Mana") >= FULL_MANA;
    let wish = match () {
        () if Move::of(hero).is_some() || hero.is_held() => return None,
        () if is_broken(master) && gap < LUNGE && world.can(hero, Move::Finisher.verb()) => {
            Move::Finisher
        }
        () if left <= REFLEX && is_perilous => Move::Dodge,
        () if left <= REFLEX => Move::Parry,
        () if gap > tuning.light.reach * 0.8 => return Some(Command::walking(way)),
        () if left <= OPEN_FOR[0] || hero.get("Stamina") < RESERVE => return None,
        () if can_cast => Move::Spell,
        () if left > OPEN_FOR[1] => Move::Heavy,
        () => Move::Light,
    };
    // On every other tick, so that its timing is not perfect.
    let command = Command::walking(way.perp()).with(Action::Begin(wish));
    now.0.is_multiple_of(2).then_some(command)
}
