//! A player that is a program.

mod chart;
mod gunnery;
mod moves;
mod rehearsal;

use std::collections::BTreeMap;

use glam::IVec2;
use v4_core::Seat;
use v4_core::content::{UnknownName, loosely};
use v4_input::{Button, Pad};

use self::chart::{Chart, Place};
use self::moves::Move;
use self::rehearsal::{Plan, UNHURT};
use crate::geometry::Rect;
use crate::hero::Life;
use crate::movement::Body;
use crate::state::Progress;
use crate::{Battle, Hero, MAX_PLAYERS, Mission};

/// How often a move under way is rehearsed again.
const RETHINK_EVERY: u64 = 2;
/// The rest are in ticks, as the chart is.
const UNCHARTED: f32 = 50_000.0;
/// A lead over a partner that is waited out. One that is further behind is lost, and is not.
const WORTH_WAITING: std::ops::Range<f32> = 34.0..1_000.0;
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
    memories: [SeatMemory; MAX_PLAYERS as usize],
}

#[derive(Debug, Default)]
struct SeatMemory {
    plan: Option<Plan>,
    visits: BTreeMap<Place, f32>,
    /// The least that there has been left to do: arenas passed, ticks to the end, health of the targets.
    record: Option<(usize, bool, u32)>,
}

impl Bot {
    /// A bot for one mission. It keeps to `route` if one is named, and otherwise takes the quickest.
    pub fn new(mission: &Mission, route: Option<&str>) -> Result<Bot, UnknownName> {
        let routes = &mission.stage.layout.routes;
        let is_wanted = |name: &str| route.is_none_or(|route| loosely(route) == loosely(name));
        if let Some(route) = route.filter(|_| !mission.stage.routes().any(is_wanted)) {
            return Err(UnknownName::new("route", route, mission.stage.routes()));
        }
        let areas = |wanted| -> Vec<Rect> {
            routes.iter().filter(move |it| is_wanted(&it.0) == wanted).map(|it| it.1).collect()
        };
        let chart = match route {
            Some(_) => Chart::survey(mission, areas(false), &areas(true)),
            None => Chart::baked(mission).unwrap_or_else(|| survey_all(mission)),
        };
        Ok(Bot { chart, moves: Move::all(), memories: Default::default() })
    }

    /// The bot's chart of a stage, as the bytes of a file. Charting takes up to a second, and a bot
    /// with no route skips that if it finds these beside the map, as `MAP.tmx.chart`. After the map or
    /// the heroes' movement changes, the file is passed over until it is baked again.
    pub fn bake_chart(mission: &Mission) -> Vec<u8> {
        survey_all(mission).bake(mission)
    }

    /// Whether the ground lets a hero get from the start to the end by its route, and by no other.
    /// Enemies and traps are not counted.
    pub fn has_a_way(&self) -> bool {
        self.chart.has_a_way
    }

    /// What to press in `seat` for the next tick.
    pub fn pad(&mut self, mission: &Mission, battle: &Battle, seat: Seat) -> Pad {
        let index = seat.index();
        let Some(hero) = battle.heroes.get(index).filter(|_| index < self.memories.len()) else {
            return Pad::IDLE;
        };
        let mut plans = self.memories.each_ref().map(|memory| memory.plan);
        let plan = self.memories[index].plan.take();
        match hero.life {
            Life::Deciding(time) if time.0 % 2 == 0 => return Pad::IDLE.with(Button::Primary),
            Life::Playing if battle.act == Progress::Playing => {}
            _ => return Pad::IDLE,
        }
        let mut survival = |plan| {
            plans[index] = Some(plan);
            rehearsal::survival(mission, battle, index, plans)
        };
        let holds = |plan: &Plan| {
            !plan.is_over(battle, hero)
                && (!battle.tick.0.is_multiple_of(RETHINK_EVERY) || survival(*plan) == UNHURT)
        };
        let plan = plan.filter(holds).unwrap_or_else(|| {
            let mut best = (0, Plan::begin(Move::WAIT, battle));
            for candidate in self.ranked(mission, battle, hero) {
                let plan = Plan::begin(candidate, battle);
                match survival(plan) {
                    UNHURT => return plan,
                    ticks if ticks > best.0 => best = (ticks, plan),
                    _ => {}
                }
            }
            best.1
        });
        self.memories[index].plan = Some(plan);
        gunnery::arm(mission, battle, hero, plan.pad(battle))
    }

    /// The moves that the ground allows, most promising first.
    fn ranked(&mut self, mission: &Mission, battle: &Battle, hero: &Hero) -> Vec<Move> {
        let (index, targets, chart) =
            (hero.seat().index(), gunnery::targets(mission, battle), &self.chart);
        let left = |body: &Body| chart.left(body).unwrap_or(UNCHARTED - body.feet.x as f32 / 10.0);
        // All are measured alike, so that two never wait for each other.
        let standing = |hero: &Hero| left(&Body::at(hero.refuge, 1));
        let rear = battle.playing().map(standing).fold(f32::MIN, f32::max);
        let waits = targets.is_empty() && WORTH_WAITING.contains(&(rear - standing(hero)));
        let guards =
            battle.enemies.values().filter(|enemy| enemy.guards.is_some() || enemy.is_part());
        let to_do = if targets.is_empty() {
            left(&hero.body) as u32
        } else {
            guards.map(|enemy| enemy.health).sum()
        };
        let memory = &mut self.memories[index];
        memory.note(
            (battle.next_arena, targets.is_empty(), to_do),
            chart.place_of(&hero.body),
            waits,
        );
        let mut ranked = Vec::new();
        for candidate in &self.moves {
            let (ground, mut passed) =
                (battle.ground_for(&mission.rules, &mission.stage, index), Vec::new());
            let watch = |body: &Body| passed.push(body.bounds(&mission.rules.tuning.movement));
            let Some(trip) = chart.trip(*candidate, hero.body, hero.pad, ground, watch) else {
                continue;
            };
            let worth = match (targets.is_empty(), waits) {
                (false, _) => {
                    0.3 * trip.cost.min(100.0)
                        + gunnery::awkwardness(mission, &trip.body, &targets) / 6.0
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
                worth - loot + memory.visits.get(&chart.place_of(&trip.body)).unwrap_or(&0.0),
                *candidate,
            ));
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }
}

fn survey_all(mission: &Mission) -> Chart {
    Chart::survey(mission, Vec::new(), &[Rect { min: IVec2::ZERO, max: 2 * mission.stage.size() }])
}

impl SeatMemory {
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
