//! It plans as a player would: a takedown and a bush to drag the body to. It tries each plan on a
//! copy of the game, and gives the word only for one that nobody notices.

use std::collections::VecDeque;

use v4_core::{PlayerInput, Simulation};
use v4_field::{Actor, ActorId, Mission, Plan, Side, Terrain, Vec2, World};
use v4_perception::Alertness;
use v4_present::{Button, Pad};

use crate::Tactics;

/// In ticks: from one plan that fails to the next, and the longest that one may take.
const PONDER: u64 = 12;
const LONGEST: usize = 1100;
/// It chooses among so many of the nearest foes and, once stuck for so many plans, tries another bush.
const CANDIDATES: usize = 3;
const PATIENCE: usize = 40;

/// What the bot remembers.
#[derive(Debug, Default)]
pub struct Bot {
    presses: VecDeque<Pad>,
    /// Since the last that worked.
    failures: usize,
}

impl Bot {
    pub(crate) fn pad(&mut self, mission: &Mission<Tactics>, plan: &Plan<Tactics>) -> Pad {
        let is_idle = self.presses.is_empty() && is_at_rest(mission, plan);
        if is_idle && mission.world(plan).now().0.is_multiple_of(PONDER) {
            let presses =
                self.propose(mission, plan).filter(|it| goes_unnoticed(mission.clone(), plan, it));
            self.failures = if presses.is_some() { 0 } else { self.failures + 1 };
            self.presses.extend(presses.into_iter().flatten());
        }
        self.presses.pop_front().unwrap_or(Pad::IDLE)
    }

    fn propose(&self, mission: &Mission<Tactics>, plan: &Plan<Tactics>) -> Option<Vec<Pad>> {
        let (world, tactics, turn) = (mission.world(plan), mission.genre(), self.failures);
        let hero = world.hero()?;
        let bushes = Vec::from_iter(world.level().marked("hiding").map(Terrain::center));
        let nearest = |points: &mut dyn Iterator<Item = Vec2>, to: Vec2| {
            points.min_by_key(|it| (it.distance(to) * 10.0) as u32)
        };
        let exit = nearest(&mut world.level().marked("exit").map(Terrain::center), hero.at)?;
        let mut foes = Vec::from_iter(world.standing(Side::Foe));
        foes.sort_by_key(|it| (it.at.distance(hero.at) * 10.0) as u32);
        let clicks = match foes.get(turn % CANDIDATES.min(foes.len().max(1))) {
            _ if tactics.officers == 0 && turn.is_multiple_of(2) => vec![exit],
            _ if turn >= PATIENCE && turn.is_multiple_of(5) => {
                vec![*bushes.get(turn * 7 % bushes.len().max(1))?]
            }
            foe => vec![
                foe?.at,
                nearest(&mut bushes.into_iter(), foe?.at.midpoint(hero.at).lerp(foe?.at, 0.6))?,
            ],
        };
        let queued = clicks
            .into_iter()
            .map(|it| world.pointing(Pad::IDLE.with(Button::Modifier).with(Button::Secondary), it));
        Some(
            queued
                .chain([Pad::IDLE.with(Button::Action1)])
                .flat_map(|it| [it, Pad::IDLE])
                .collect(),
        )
    }
}

fn is_at_rest(mission: &Mission<Tactics>, plan: &Plan<Tactics>) -> bool {
    mission.genre().squad.iter().all(|it| it.orders.is_empty())
        && mission.world(plan).hero().is_some_and(|it| !it.is_held())
}

/// Those who are more than calm, apart from one who is being taken down.
fn roused(world: World<'_>) -> impl Iterator<Item = ActorId> {
    let is_roused = move |it: &&Actor| {
        !it.is_held() && world.mind(it).is_some_and(|it| it.alertness() > Alertness::Curious)
    };
    world.standing(Side::Foe).filter(is_roused).map(Actor::id)
}

fn goes_unnoticed(mut mission: Mission<Tactics>, plan: &Plan<Tactics>, presses: &[Pad]) -> bool {
    let before = Vec::from_iter(roused(mission.world(plan)));
    for tick in 0..LONGEST {
        mission
            .step(plan, &[PlayerInput::Present(presses.get(tick).copied().unwrap_or(Pad::IDLE))]);
        if mission.world(plan).is_decided() || (tick >= presses.len() && is_at_rest(&mission, plan))
        {
            return mission.world(plan).hero().is_some_and(Actor::is_up);
        } else if roused(mission.world(plan)).any(|it| !before.contains(&it)) {
            return false;
        }
    }
    false
}
