//! It parries what can be parried, rolls through the rest, and strikes when there is time.

use v4_core::{Rng, Seat, Seconds};
use v4_field::{Actor, Command, GenreBot, Mission, Plan, World};

use crate::foes::recovery;
use crate::hero::LUNGE;
use crate::state::{Fighter, is_broken};
use crate::{Action, ActionRpg, Move, Tuning};

/// It answers so many ticks before a blow, if it is within so many metres of that blow's reach.
const REFLEX: u32 = 6;
const MARGIN: f32 = 0.7;
/// It keeps this much stamina for that, and casts once it has this much mana.
const RESERVE: f32 = 45.0;
const FULL_MANA: f32 = 70.0;
/// The ticks that a light and a heavy blow leave it open.
const OPEN_FOR: [u32; 2] = [32, 58];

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
        let others = [Action::NextSpell, Action::ToggleLock, Action::NextTarget];
        Move::ALL.map(Action::Begin).into_iter().chain(others).nth(rng.below(9) as usize)
    }
}

/// The ticks until the next blow that could reach the hero, and whether that must be rolled through.
fn next_threat(
    duel: &ActionRpg,
    world: World<'_>,
    tuning: &Tuning,
    hero: &Actor,
) -> Option<(u32, bool)> {
    let threat = |fighter: &Fighter| {
        let (swing, foe) = fighter.coming().zip(world.actor(fighter.id))?;
        let attack = tuning.attacks.get(swing.attack)?;
        let reaches = !foe.is_held() && foe.gap(hero) < attack.reach + attack.lunge + MARGIN;
        reaches.then(|| (swing.lands.since(world.now()).0, attack.perilous))
    };
    duel.fighters().filter_map(threat).min()
}

fn command(duel: &ActionRpg, world: World<'_>, tuning: &Tuning) -> Option<Command<Action>> {
    let hero = world.actor(duel.hero)?;
    let Some(nearest) = duel.nearest_foe(world, hero) else {
        let next = duel.lesser.first().unwrap_or(&duel.master);
        return world.geometry().way(hero, world.actor(next.id)?).map(Command::walking);
    };
    let foe = duel.opponent(world).filter(|own| own.gap(hero) < nearest.gap(hero) + 1.0);
    let (gap, way) = (foe.unwrap_or(nearest).gap(hero), hero.toward(foe.unwrap_or(nearest)));
    let calm = recovery(nearest).0.saturating_add(OPEN_FOR[0] + 1);
    let (left, is_perilous) = next_threat(duel, world, tuning, hero).unwrap_or((calm, false));
    let can_cast =
        world.in_hand(hero).is_some_and(|(_, charges, wait)| charges > 0 && wait.is_zero())
            && hero.get("Mana") >= FULL_MANA;
    let wish = match foe {
        _ if Move::of(hero).is_some() || hero.is_held() => return None,
        _ if left <= REFLEX && is_perilous => Move::Dodge,
        _ if left <= REFLEX => Move::Parry,
        None => return Some(Command::IDLE.with(Action::NextTarget)),
        Some(foe)
            if is_broken(foe)
                && gap < LUNGE
                && left > OPEN_FOR[0]
                && world.can(hero, Move::Finisher.verb()) =>
        {
            Move::Finisher
        }
        Some(foe) if gap > tuning.light.shape().reach * 0.9 => {
            return world.geometry().way(hero, foe).map(Command::walking);
        }
        _ if left <= OPEN_FOR[0] || hero.get("Stamina") < RESERVE => return None,
        _ if can_cast => Move::Spell,
        _ if left > OPEN_FOR[1] => Move::Heavy,
        _ => Move::Light,
    };
    // On every other tick, so that its timing is not perfect.
    let command =
        Command::walking(way.perp() * f32::from(wish == Move::Dodge)).with(Action::Begin(wish));
    world.now().0.is_multiple_of(2).then_some(command)
}
