//! Rooms and corridors to measure in.

use v4_core::Rng;
use v4_crowd::*;

pub(crate) const SECOND: usize = 60;

/// Rows of `.` and `#`.
pub(crate) fn drawn(rows: &[&str]) -> Grid {
    Grid::from_fn(rows[0].len() as u32, rows.len() as u32, |cell| {
        rows[cell.y as usize].as_bytes()[cell.x as usize] != b'#'
    })
    .unwrap()
}

pub(crate) fn open(width: u32, height: u32) -> Grid {
    Grid::from_fn(width, height, |_| true).unwrap()
}

/// About `density` to a square metre from the origin to `size`, on a lattice that is shaken as far as they have room.
pub(crate) fn scatter(size: Vec2, density: f32, seed: u64) -> Vec<Vec2> {
    let (mut rng, rows) = (Rng::new(seed), (size.y * density.sqrt()).round().max(1.0));
    let counts = Vec2::new((size.element_product() * density / rows).round(), rows);
    let (pitch, counts) = (size / counts, counts.as_ivec2());
    let spot = |at: i32| {
        let shake = Vec2::new(rng.between(-0.5..0.5), rng.between(-0.5..0.5))
            * (pitch - 0.42).max(Vec2::ZERO);
        (IVec2::new(at % counts.x, at / counts.x).as_vec2() + 0.5) * pitch + shake
    };
    (0..counts.element_product()).map(spot).collect()
}

pub(crate) fn crowd_of(spots: impl IntoIterator<Item = Vec2>, goal: Goal) -> Crowd {
    let mut crowd = Crowd::default();
    spots.into_iter().for_each(|spot| _ = crowd.add(Agent::at(spot).with_goal(goal)).unwrap());
    crowd
}

pub(crate) fn run(crowd: &mut Crowd, ground: &impl AsNav, ticks: usize) -> Vec<Event> {
    (0..ticks).flat_map(|_| crowd.step(ground).collect::<Vec<_>>()).collect()
}

/// The tick on which each left, until all have or `ticks` are up.
pub(crate) fn leaving_times(crowd: &mut Crowd, grid: &Grid, ticks: usize) -> Vec<usize> {
    let mut times = Vec::new();
    for tick in 1..=ticks {
        times.extend(
            crowd.step(grid).filter(|event| matches!(event, Event::Escaped(_))).map(|_| tick),
        );
        if crowd.agents().iter().all(Agent::is_cut_off) {
            break;
        }
    }
    times
}

/// By how much the two on one storey who overlap most do, in metres.
pub(crate) fn worst_overlap(crowd: &Crowd) -> f32 {
    let agents = crowd.agents();
    let overlap = |one: &Agent, other: &Agent| {
        let is_level = (one.height() - other.height()).abs() < 1.4;
        let depth = one.radius() + other.radius() - one.position().distance(other.position());
        if is_level { depth } else { 0.0 }
    };
    (0..agents.len())
        .flat_map(|at| agents[..at].iter().map(move |other| overlap(&agents[at], other)))
        .fold(0.0, f32::max)
}

/// Steps until nobody has anywhere left to go, and returns how many seconds that took. It fails if
/// any two ever overlap, or `seconds` are up.
#[track_caller]
pub(crate) fn settle(crowd: &mut Crowd, seconds: usize, mut step: impl FnMut(&mut Crowd)) -> f32 {
    let is_done =
        |agent: &&Agent| agent.has_arrived() || agent.is_cut_off() || agent.goal() == Goal::Stand;
    for tick in 1..=seconds * SECOND {
        step(crowd);
        assert_eq!(worst_overlap(crowd), 0.0, "at tick {tick}");
        if crowd.agents().iter().all(|agent| is_done(&agent)) {
            return tick as f32 / SECOND as f32;
        }
    }
    panic!("stuck: {:?}", crowd.agents().iter().find(|agent| !is_done(agent)));
}

/// The seeds of a property test. Set `V4_SEEDS=100` to run a hundred times as many.
pub(crate) fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("V4_SEEDS").map_or(1, |factor| factor.parse().unwrap())
}

/// A corridor whose ends are joined: the crowd is one stretch of it, with copies of its two ends
/// beyond the other, so that the density stays what it was.
pub(crate) struct Ring {
    pub crowd: Crowd,
    grid: Grid,
}

impl Ring {
    pub(crate) const SIZE: Vec2 = Vec2::new(30.0, 5.0);
    const MARGIN: f32 = 2.0;

    /// A share of `against` of them walk the other way.
    pub(crate) fn new(density: f32, against: f32) -> Ring {
        let (mut crowd, mut rng) = (Crowd::default(), Rng::new(3));
        for spot in scatter(Ring::SIZE, density, 1) {
            let way = if rng.chance(against) { -1.34 } else { 1.34 };
            crowd
                .add(
                    Agent::at(spot + Vec2::X * Ring::MARGIN)
                        .with_goal(Goal::Velocity(Vec2::X * way)),
                )
                .unwrap();
        }
        Ring { crowd, grid: open((Ring::SIZE.x + 2.0 * Ring::MARGIN) as u32, Ring::SIZE.y as u32) }
    }

    /// Returns their mean speed along the way that each wants to go.
    pub(crate) fn run(&mut self, ticks: usize) -> f32 {
        let (mut total, lap) = (0.0, Vec2::X * Ring::SIZE.x);
        for _ in 0..ticks {
            let mut copies = Vec::new();
            for agent in self.crowd.agents().to_vec() {
                let along = agent.position().x - Ring::MARGIN;
                let turn = if along < Ring::SIZE.x / 2.0 { lap } else { -lap };
                let is_past = !(0.0..Ring::SIZE.x).contains(&along);
                if along.min(Ring::SIZE.x - along) < Ring::MARGIN - 0.3 {
                    let copy = self.crowd.add(agent).unwrap();
                    self.crowd
                        .set_position(
                            if is_past { agent.id() } else { copy },
                            agent.position() + turn,
                        )
                        .unwrap();
                    copies.push(copy);
                }
            }
            drop(self.crowd.step(&self.grid));
            copies.into_iter().for_each(|copy| _ = self.crowd.remove(copy));
            let speeds = self.crowd.agents().iter().map(|agent| agent.velocity().x * way_of(agent));
            total += speeds.sum::<f32>() / self.crowd.agents().len() as f32;
        }
        total / ticks as f32
    }

    /// From 0 when each strip along the corridor is evenly mixed to 1 when each goes one way.
    pub(crate) fn order(&self) -> f32 {
        let agents = self.crowd.agents();
        let of = |one: &Agent| {
            let strip: Vec<_> = agents
                .iter()
                .filter(|other| (other.position().y - one.position().y).abs() < 0.3)
                .map(way_of)
                .collect();
            let balance = strip.iter().sum::<f32>() / strip.len() as f32;
            balance * balance
        };
        agents.iter().map(of).sum::<f32>() / agents.len() as f32
    }
}

fn way_of(agent: &Agent) -> f32 {
    if let Goal::Velocity(velocity) = agent.goal() { velocity.x.signum() } else { 0.0 }
}

/// People a second for each metre of a door out of a full room, between the first tenth and the last.
pub(crate) fn door_flow(width: i32, is_in_panic: bool) -> f32 {
    let grid = Grid::from_fn(22, 16, |cell| {
        cell.x != 16 || (0..width).contains(&(cell.y - 8 + width / 2))
    })
    .unwrap();
    let mut crowd = crowd_of(scatter(Vec2::splat(16.0), 2.0, 2), Goal::Leave);
    crowd.set_exits((0..16).map(|y| IVec2::new(21, y)));
    crowd.alarm([-50.0, 8.0], if is_in_panic { 100.0 } else { 0.0 }).unwrap();
    let times = leaving_times(&mut crowd, &grid, 600 * SECOND);
    assert!(crowd.agents().is_empty(), "a deadlock at a door of {width} m");
    let (first, last) = (times.len() / 10, times.len() * 9 / 10);
    ((last - first) * SECOND) as f32 / (times[last] - times[first]) as f32 / width as f32
}

pub(crate) fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}
