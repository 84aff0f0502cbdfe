//! How far each place in a stage is from its end, found by trying every move from every place.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BinaryHeap};

use serde::{Deserialize, Serialize};
use v4_core::{StateHash, Tick};
use v4_input::Pad;

use super::moves::Move;
use crate::geometry::{Rect, TILE};
use crate::movement::{Body, Ground};
use crate::{Mission, Stance};

/// Bodies this close together count as being in one place.
const GRAIN: (i32, i32) = (40, 24);
/// Exploring stops here, so that a vast map cannot hang the bot.
const MAX_PLACES: usize = 60_000;
/// In ticks. A cost and not a ban, so that a bot that falls off its route still finds the end.
const TRESPASS: f32 = 2_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Place {
    cell: (i32, i32),
    is_on_ladder: bool,
    /// Or a cell on the border of a closed route would be a way in at no cost.
    is_closed: bool,
}

#[derive(Debug)]
pub(super) struct Chart {
    /// Ticks to the end.
    left: BTreeMap<Place, f32>,
    /// The routes to keep off.
    closed: Vec<Rect>,
    goals: Vec<Rect>,
    /// Whether the end can be reached from the start by the wanted route, and through no closed one.
    pub has_a_way: bool,
}

/// Raise it when a survey of the same ground starts to give another chart.
const BAKE_VERSION: u32 = 1;

/// The file of a chart with no closed routes. It is only a cache: one that does not fit is passed over.
#[derive(Serialize, Deserialize)]
struct Baked {
    /// The hash of all that a survey depends on.
    surveyed: u64,
    has_a_way: bool,
    left: Vec<(Place, u32)>,
}

fn surveyed(mission: &Mission) -> u64 {
    let (stage, movement) = (&mission.stage, &mission.rules.tuning.movement);
    StateHash::of(&(BAKE_VERSION, &stage.terrain, stage.layout.start, goals(mission), movement))
        .bits()
}

impl Chart {
    /// The chart that was baked beside the stage's map, if there is one of this very ground.
    pub(super) fn baked(mission: &Mission) -> Option<Chart> {
        let bytes = mission.stage.files.bytes(&format!("{}.chart", mission.stage.path)).ok()?;
        let baked = postcard::from_bytes::<Baked>(&bytes).ok()?;
        (baked.surveyed == surveyed(mission)).then(|| Chart {
            left: baked.left.into_iter().map(|(place, ticks)| (place, ticks as f32)).collect(),
            closed: Vec::new(),
            goals: goals(mission),
            has_a_way: baked.has_a_way,
        })
    }

    pub(super) fn bake(&self, mission: &Mission) -> Vec<u8> {
        let left = self.left.iter().map(|(place, ticks)| (*place, *ticks as u32)).collect();
        let baked = Baked { surveyed: surveyed(mission), has_a_way: self.has_a_way, left };
        postcard::to_allocvec(&baked).expect("postcard holds any list of numbers")
    }

    /// `through` is the wanted route, and `closed` the others.
    pub(super) fn survey(mission: &Mission, closed: Vec<Rect>, through: &[Rect]) -> Chart {
        let (stage, tuning) = (&*mission.stage, &mission.rules.tuning.movement);
        let mut chart =
            Chart { left: BTreeMap::new(), closed, goals: goals(mission), has_a_way: false };
        // A mover will come, so the bot may count on it at any point of its way.
        let (half, terrain) = (tuning.size().x / 2, &stage.terrain.with_movers_everywhere());
        let ground =
            || Ground { tuning, terrain, tick: Tick(0), limits: half..=terrain.size.x - half };
        let start =
            Move::WAIT.try_out(Body::at(stage.layout.start, 1), Pad::IDLE, ground(), |_| {});
        let mut bodies: Vec<Body> = start.map(|(body, _)| body).into_iter().collect();
        let mut numbers: BTreeMap<Place, usize> =
            bodies.iter().map(|body| (chart.place_of(body), 0)).collect();
        // For each place, those that lead to it, and at what cost.
        let (mut ways_in, mut arrivals) = (vec![Vec::new()], BinaryHeap::new());
        let (moves, mut from) = (Move::all(), 0);
        while let Some(&body) = bodies.get(from).filter(|_| from < MAX_PLACES) {
            for candidate in &moves {
                let Some(trip) = chart.trip(*candidate, body, Pad::IDLE, ground(), |_| {}) else {
                    continue;
                };
                if trip.arrives {
                    arrivals.push(Reverse((trip.cost as u32, from)));
                } else {
                    let to = *numbers.entry(chart.place_of(&trip.body)).or_insert_with(|| {
                        bodies.push(trip.body);
                        ways_in.push(Vec::new());
                        bodies.len() - 1
                    });
                    ways_in[to].push((from, trip.cost as u32));
                }
            }
            from += 1;
        }
        let ends = arrivals
            .iter()
            .filter(|Reverse((cost, _))| is_clear(*cost))
            .map(|Reverse((_, from))| *from);
        let mut ways_out = vec![Vec::new(); bodies.len()];
        for (to, ways) in ways_in.iter().enumerate() {
            ways.iter().for_each(|&(from, cost)| ways_out[from].push((to, cost)));
        }
        let (leads_on, is_reached) =
            (flood(&ways_in, ends), flood(&ways_out, (0..bodies.len()).take(1)));
        chart.has_a_way = (0..bodies.len())
            .filter(|at| leads_on[*at] && is_reached[*at])
            .any(|at| through.iter().any(|area| area.contains(bodies[at].feet.as_vec2())));
        while let Some(Reverse((left, number))) = arrivals.pop() {
            let place = chart.place_of(&bodies[number]);
            if let Entry::Vacant(entry) = chart.left.entry(place) {
                entry.insert(left as f32);
                arrivals.extend(
                    ways_in[number].iter().map(|(from, cost)| Reverse((left + cost, *from))),
                );
            }
        }
        chart
    }

    pub(super) fn trip(
        &self,
        candidate: Move,
        body: Body,
        before: Pad,
        ground: Ground<'_>,
        mut watch: impl FnMut(&Body),
    ) -> Option<Trip> {
        let (tuning, mut arrives, mut trespasses) = (ground.tuning, false, false);
        let (end, cost) = candidate.try_out(body, before, ground, |body| {
            arrives |= self.goals.iter().any(|goal| goal.overlaps(body.bounds(tuning)));
            trespasses |= self.is_closed(body);
            watch(body);
        })?;
        // Only entering costs, or a bot that is already there would dawdle over which move is shortest.
        let enters = trespasses && !self.is_closed(&body);
        Some(Trip { body: end, cost: cost + if enters { TRESPASS } else { 0.0 }, arrives })
    }

    pub(super) fn place_of(&self, body: &Body) -> Place {
        let cell = (body.feet.x.div_euclid(GRAIN.0), body.feet.y.div_euclid(GRAIN.1));
        Place {
            cell,
            is_on_ladder: body.stance == Stance::Climbing,
            is_closed: self.is_closed(body),
        }
    }

    fn is_closed(&self, body: &Body) -> bool {
        self.closed.iter().any(|route| route.contains(body.feet.as_vec2()))
    }

    /// Ticks from `body` to the end; `None` if no way is known.
    pub(super) fn left(&self, body: &Body) -> Option<f32> {
        let place = self.place_of(body);
        let (x, y) = place.cell;
        let nearby = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        nearby
            .into_iter()
            .find_map(|(dx, dy)| self.left.get(&Place { cell: (x + dx, y + dy), ..place }).copied())
    }
}

fn is_clear(cost: u32) -> bool {
    (cost as f32) < TRESPASS
}

/// For each place, whether `ways` that enter no closed route lead to it from one of `from`.
fn flood(ways: &[Vec<(usize, u32)>], from: impl Iterator<Item = usize>) -> Vec<bool> {
    let (mut is_wet, mut front) = (vec![false; ways.len()], Vec::from_iter(from));
    while let Some(place) = front.pop() {
        if !std::mem::replace(&mut is_wet[place], true) {
            front.extend(
                ways[place].iter().filter(|(_, cost)| is_clear(*cost)).map(|(next, _)| *next),
            );
        }
    }
    is_wet
}

pub(super) struct Trip {
    pub body: Body,
    /// In ticks.
    pub cost: f32,
    pub arrives: bool,
}

/// The stage's goals, or where it ends in a boss, the ground before that.
fn goals(mission: &Mission) -> Vec<Rect> {
    let (layout, size) = (&mission.stage.layout, mission.stage.terrain.size);
    let bosses = layout.enemies.iter().filter(|it| mission.rules.is_boss(it.kind));
    let before_boss = bosses.map(|boss| boss.at.x).max().map(|x| {
        let arena = layout.arena_at(x).map(|index| layout.arenas[index]);
        Rect::new(
            arena.map_or(x - 12 * TILE, |arena| arena.min.x + 4 * TILE),
            0,
            size.x,
            2 * size.y,
        )
    });
    layout.goals.iter().copied().chain(before_boss).collect()
}
