//! A player that is a program.

mod chart;
mod gunnery;
mod moves;

use std::collections::BTreeMap;

use v4_core::content::{loosely, unknown};
use v4_core::{PlayerInput, Simulation};
use v4_present::{Button, Pad, Seat};

use self::chart::{Chart, Place, place_of};
use self::moves::Move;
use crate::battle::Act;
use crate::hero::Life;
use crate::movement::Body;
use crate::{Battle, Event, Hero, MAX_PLAYERS, Mission};

/// How often a move under way is rehearsed again.
const RETHINK_EVERY: u32 = 4;
/// After a move, one of these must keep the hero alive for this many ticks.
const ESCAPES: [Move; 5] = [Move::WAIT, Move::LIE, Move::HOP, Move::run(1), Move::run(-1)];
const ESCAPE_TICKS: u32 = 26;
/// The rest are in ticks, as the chart is.
const UNCHARTED: f32 = 50_000.0;
const MOST_AHEAD_OF_PARTNER: f32 = 34.0;
const PRIZE: f32 = 70.0;
const TRINKET: f32 = 10.0;
/// For each earlier move that ended in the same place with nothing gained since.
const TEDIUM: f32 = 0.6;

/// Plays with a [`Pad`] and nothing else, under the same rules as a person.
///
/// It charts the stage once, ranks its moves by how much nearer they lead to the end (or to a clear
/// shot, in an arena), and takes the first that it survives when rehearsed on a copy of the battle.
/// So it sees about a second ahead, which makes it a check that a stage can be cleared and no
/// measure of how hard that is.
#[derive(Debug)]
pub struct Bot {
    chart: Chart,
    moves: Vec<Move>,
    minds: [Mind; MAX_PLAYERS as usize],
}

#[derive(Debug, Default)]
struct Mind {
    /// The move under way, and how many ticks of it have been played.
    plan: Option<(Move, u32)>,
    visits: BTreeMap<Place, f32>,
    /// The least that there has been left to do: arenas passed, ticks to the end, health of the quarry.
    record: Option<(usize, bool, u32)>,
}

impl Bot {
    /// A bot for one mission. It keeps to `route` if one is named, and otherwise takes the quickest.
    pub fn new(mission: &Mission, route: Option<&str>) -> Result<Bot, String> {
        let routes = &mission.stage.layout.routes;
        let is_wanted = |name: &str| route.is_none_or(|route| loosely(route) == loosely(name));
        if let Some(route) = route.filter(|_| !mission.stage.routes().any(is_wanted)) {
            return Err(unknown("route", route, mission.stage.routes()));
        }
        let closed =
            routes.iter().filter(|(name, _)| !is_wanted(name)).map(|(_, area)| *area).collect();
        Ok(Bot {
            chart: Chart::survey(mission, closed),
            moves: Move::all(),
            minds: Default::default(),
        })
    }

    /// What to press in `seat` for the next tick.
    pub fn pad(&mut self, mission: &Mission, battle: &Battle, seat: Seat) -> Pad {
        let index = seat.index();
        let (Some(hero), Some(mind)) = (battle.heroes.get(index), self.minds.get_mut(index)) else {
            return Pad::IDLE;
        };
        let plan = mind.plan.take();
        match hero.life {
            Life::Deciding(time) if time.0 % 2 == 0 => return Pad::IDLE.with(Button::Primary),
            Life::Playing if battle.act == Act::Playing => {}
            _ => return Pad::IDLE,
        }
        let holds = |(plan, played): &(Move, u32)| {
            !plan.is_over(*played, &hero.body)
                && (played % RETHINK_EVERY != 0
                    || survival(mission, battle, index, *plan, *played) == u32::MAX)
        };
        let (plan, played) =
            plan.filter(holds).unwrap_or_else(|| (self.choose(mission, battle, hero), 0));
        self.minds[index].plan = Some((plan, played + 1));
        gunnery::arm(mission, battle, hero, plan.pad(played))
    }

    fn choose(&mut self, mission: &Mission, battle: &Battle, hero: &Hero) -> Move {
        let (index, mut best) = (hero.seat().index(), (0, Move::WAIT));
        for candidate in self.ranked(mission, battle, hero) {
            match survival(mission, battle, index, candidate, 0) {
                u32::MAX => return candidate,
                ticks if ticks > best.0 => best = (ticks, candidate),
                _ => {}
            }
        }
        best.1
    }

    /// The moves that the ground allows, most promising first.
    fn ranked(&mut self, mission: &Mission, battle: &Battle, hero: &Hero) -> Vec<Move> {
        let (index, quarry, chart) =
            (hero.seat().index(), gunnery::quarry(mission, battle), &self.chart);
        let left = |body: &Body| chart.left(body).unwrap_or(UNCHARTED - body.feet.x as f32 / 10.0);
        let partners = battle.playing().filter(|other| other.seat() != hero.seat());
        let rear = partners
            .filter_map(|other| chart.left(&Body::at(other.refuge, 1)))
            .fold(f32::MIN, f32::max);
        let waits = quarry.is_empty()
            && (MOST_AHEAD_OF_PARTNER..1_000.0).contains(&(rear - left(&hero.body)));
        let guards = battle
            .enemies
            .values()
            .filter(|enemy| enemy.guards.is_some() || enemy.part_of.is_some());
        let to_do = if quarry.is_empty() {
            left(&hero.body) as u32
        } else {
            guards.map(|enemy| enemy.health).sum()
        };
        let mind = &mut self.minds[index];
        mind.note((battle.next_arena, quarry.is_empty(), to_do), place_of(&hero.body), waits);
        let mut ranked = Vec::new();
        for candidate in &self.moves {
            let (ground, mut passed) =
                (battle.ground_for(&mission.rules, &mission.stage, index), Vec::new());
            let watch = |body: &Body| passed.push(body.bounds(&mission.rules.tuning.movement));
            let Some(trip) = chart.trip(*candidate, hero.body, hero.pad, ground, watch) else {
                continue;
            };
            let worth = match (quarry.is_empty(), waits) {
                (false, _) => {
                    0.3 * trip.cost.min(100.0)
                        + gunnery::awkwardness(mission, &trip.body, &quarry) / 6.0
                }
                (true, true) => trip.cost + (left(&trip.body) - left(&hero.body)).abs(),
                (true, false) if trip.arrives => trip.cost,
                (true, false) => 0.8 * trip.cost + left(&trip.body),
            };
            let taken = battle
                .pickups
                .iter()
                .filter(|pickup| passed.iter().any(|body| body.overlaps(pickup.reach())));
            let kinds = taken.filter_map(|pickup| mission.rules.pickups.get(pickup.kind));
            let loot: f32 =
                kinds
                    .map(|kind| {
                        if kind.weapon.is_some() || kind.effect.is_some() { PRIZE } else { TRINKET }
                    })
                    .sum();
            ranked.push((
                worth - loot + mind.visits.get(&place_of(&trip.body)).unwrap_or(&0.0),
                *candidate,
            ));
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }
}

impl Mind {
    /// Places grow dull while nothing is gained, which gets the bot out of any dead end in time.
    fn note(&mut self, now: (usize, bool, u32), place: Place, is_waiting: bool) {
        if is_waiting
            || self.record.is_none_or(|(arena, travels, least)| {
                (arena, travels) != (now.0, now.1) || now.2 < least
            })
        {
            self.record = Some(now);
            self.visits.clear();
        }
        *self.visits.entry(place).or_default() += TEDIUM;
    }
}

/// For how many ticks the hero stays unhurt if it plays out `plan`; `u32::MAX` if it comes through.
fn survival(mission: &Mission, battle: &Battle, index: usize, plan: Move, played: u32) -> u32 {
    let (mut future, mut ticks) = (battle.clone(), 0);
    loop {
        if !rehearse(mission, &mut future, index, plan.pad(played + ticks)) {
            return ticks;
        }
        ticks += 1;
        if plan.is_over(played + ticks, &future.heroes[index].body) {
            break;
        }
    }
    let mut longest = 0;
    for escape in ESCAPES {
        let mut future = future.clone();
        match (0..ESCAPE_TICKS)
            .find(|tick| !rehearse(mission, &mut future, index, escape.pad(*tick)))
        {
            // Running off a ledge is no escape.
            None if escape.way.x == 0 || future.heroes[index].body.footing.is_some() => {
                return u32::MAX;
            }
            hurt_at => longest = longest.max(hurt_at.unwrap_or(0)),
        }
    }
    ticks + longest
}

/// One tick on a copy, with the partners standing still. Returns whether the hero is unhurt.
fn rehearse(mission: &Mission, future: &mut Battle, index: usize, pad: Pad) -> bool {
    let mut inputs = [PlayerInput::Present(Pad::IDLE); MAX_PLAYERS as usize];
    inputs[index] = PlayerInput::Present(gunnery::arm(mission, future, &future.heroes[index], pad));
    !future
        .step(mission, &inputs)
        .iter()
        .any(|event| matches!(event, Event::HeroHit { seat, .. } if seat.index() == index))
}
