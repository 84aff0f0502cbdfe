//! Trying a move on a copy of the battle.

use v4_core::{PlayerInput, Simulation, Tick};
use v4_input::Pad;

use super::gunnery;
use super::moves::Move;
use crate::{Battle, Event, Hero, MAX_PLAYERS, Mission};

/// After a move, one of these must keep the hero alive for this many ticks.
const ESCAPES: [Move; 5] = [Move::WAIT, Move::LIE, Move::HOP, Move::run(1), Move::run(-1)];
const ESCAPE_TICKS: u32 = 30;

pub(super) const UNHURT: u32 = u32::MAX;

/// A move, and the tick after which it began.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan(Move, Tick);

/// By seat.
type Plans = [Option<Plan>; MAX_PLAYERS as usize];

impl Plan {
    pub(super) fn begin(candidate: Move, battle: &Battle) -> Plan {
        Plan(candidate, battle.tick)
    }

    pub(super) fn pad(self, battle: &Battle) -> Pad {
        self.0.pad(battle.tick.since(self.1).0)
    }

    pub(super) fn is_over(self, battle: &Battle, hero: &Hero) -> bool {
        self.0.is_over(battle.tick.since(self.1).0, &hero.body)
    }
}

/// For how many ticks the hero at `index` goes unhurt if all play out their plans, or [`UNHURT`].
pub(super) fn survival(mission: &Mission, battle: &Battle, index: usize, mut plans: Plans) -> u32 {
    let (mut future, mut ticks) = (battle.clone(), 0);
    while plans[index].is_some_and(|plan| !plan.is_over(&future, &future.heroes[index])) {
        if !rehearse(mission, &mut future, index, &mut plans) {
            return ticks;
        }
        ticks += 1;
    }
    let mut longest = 0;
    for escape in ESCAPES {
        let (mut future, mut plans) = (future.clone(), plans);
        plans[index] = Some(Plan::begin(escape, &future));
        match (0..ESCAPE_TICKS).find(|_| !rehearse(mission, &mut future, index, &mut plans)) {
            // Running off a ledge is no escape.
            None if escape.way.x == 0 || future.heroes[index].body.footing.is_some() => {
                return UNHURT;
            }
            hurt_at => longest = longest.max(hurt_at.unwrap_or(0)),
        }
    }
    ticks + longest
}

/// One tick. Returns whether the hero is unhurt. Partners finish their moves and then stand, and
/// their guns are not counted on.
fn rehearse(mission: &Mission, future: &mut Battle, index: usize, plans: &mut Plans) -> bool {
    let mut inputs = [PlayerInput::Present(Pad::IDLE); MAX_PLAYERS as usize];
    for (seat, (hero, plan)) in future.heroes.iter().zip(plans).enumerate() {
        plan.take_if(|plan| seat != index && plan.is_over(future, hero));
        let pad = plan.map_or(Pad::IDLE, |plan| plan.pad(future));
        inputs[seat] = PlayerInput::Present(if seat == index {
            gunnery::arm(mission, future, hero, pad)
        } else {
            pad
        });
    }
    let is_hit =
        |event: &Event| matches!(event, Event::HeroHit { seat, .. } if seat.index() == index);
    !future.step(mission, &inputs).iter().any(is_hit)
}
