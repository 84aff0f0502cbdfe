//! Agents cross a baked level, each to a point of its own, beside `landmass`. Both have one thread.
#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

mod peer;

use std::time::{Duration, Instant};

use v4_crowd::{Agent, Crowd, Goal, Settings, Steering};
use v4_navigation::{AgentSize, Files, Level, NavMesh, Navigation, Rng, Vec3, Vec3Swizzles};

use crate::peer::Landmass;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// A folder, a level in it, and how many agents cross it.
const LEVELS: [(&str, &str, usize); 2] = [
    ("v4-crowd/examples", "office.obj", 100),
    ("../shared/data/navigation/levels", "dungeon.obj", 300),
];
const SECONDS: usize = 180;
const RADIUS: f32 = 0.2;
/// In metres: how near its goal an agent has arrived, and how far apart starts are, and goals.
const ARRIVED: f32 = 0.5;
const APART: f32 = 1.0;

struct Trip {
    from: Vec3,
    to: Vec3,
}

trait Walkers {
    /// Returns how long it took.
    fn step(&mut self) -> Duration;
    /// In the order of the trips.
    fn feet(&self) -> Vec<Vec3>;
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn trips(mesh: &NavMesh, count: usize) -> Vec<Trip> {
    let (mut rng, mut trips) = (Rng::new(1), Vec::<Trip>::new());
    while trips.len() < count {
        let [from, to] = [(); 2].map(|()| mesh.random_point(&mut rng).expect("a mesh").position);
        let is_free =
            trips.iter().all(|trip| trip.from.distance(from).min(trip.to.distance(to)) > APART);
        if is_free && mesh.path(from, to).is_ok_and(|path| !path.is_partial()) {
            trips.push(Trip { from, to });
        }
    }
    trips
}

struct Ours<'a> {
    crowd: Crowd,
    mesh: &'a NavMesh,
}

fn ours<'a>(mesh: &'a NavMesh, trips: &[Trip], steering: Steering) -> Ours<'a> {
    let mut settings = Settings::default();
    settings.steering = steering;
    let mut crowd = Crowd::new(settings);
    for trip in trips {
        crowd.add(Agent::at(trip.from).with_goal(Goal::Position(trip.to))).expect("valid");
    }
    Ours { crowd, mesh }
}

impl Walkers for Ours<'_> {
    fn step(&mut self) -> Duration {
        timed(|| drop(self.crowd.step(self.mesh)))
    }

    fn feet(&self) -> Vec<Vec3> {
        let mut feet = vec![Vec3::ZERO; self.crowd.agents().len()];
        self.crowd.agents().iter().for_each(|agent| feet[agent.id().index()] = agent.feet());
        feet
    }
}

/// One side's whole run.
#[derive(Default)]
struct Figures {
    steps: Vec<Duration>,
    /// Pairs that overlap by over a millimetre, counted once a second, and the deepest overlap.
    overlaps: usize,
    deepest: f32,
    /// After each second.
    arrived: Vec<usize>,
}

impl Figures {
    fn add_a_second(&mut self, walkers: &mut dyn Walkers, trips: &[Trip]) {
        self.steps.extend((0..60).map(|_| walkers.step()));
        let feet = walkers.feet();
        for (at, one) in feet.iter().enumerate() {
            for other in feet[..at].iter().filter(|other| (other.y - one.y).abs() < 1.0) {
                let overlap = 2.0 * RADIUS - one.xz().distance(other.xz());
                self.overlaps += usize::from(overlap > 0.001);
                self.deepest = self.deepest.max(overlap);
            }
        }
        let is_there = |(feet, trip): &(&Vec3, &Trip)| feet.distance(trip.to) <= ARRIVED;
        self.arrived.push(feet.iter().zip(trips).filter(is_there).count());
    }

    /// The mean and the worst of the first minute, in which most are still walking.
    fn times(&self) -> [Duration; 2] {
        let steps = &self.steps[..60 * 60];
        [steps.iter().sum::<Duration>() / steps.len() as u32, *steps.iter().max().expect("some")]
    }
}

fn compare(name: &str, mesh: &NavMesh, trips: &[Trip]) {
    let sides: [(&str, Box<dyn Walkers>); 3] = [
        ("V4", Box::new(ours(mesh, trips, Steering::EveryFourthStep))),
        ("V4, steering in each step", Box::new(ours(mesh, trips, Steering::EveryStep))),
        ("landmass", Box::new(Landmass::new(mesh, trips))),
    ];
    let mut sides = sides.map(|(side, walkers)| (side, walkers, Figures::default()));
    // By turns, so that whatever else the machine does falls on all alike.
    for _ in 0..SECONDS {
        sides
            .iter_mut()
            .for_each(|(_, walkers, figures)| figures.add_a_second(&mut **walkers, trips));
    }
    for (side, _, Figures { overlaps, deepest, arrived, .. }) in &sides {
        let by_minute = Vec::from_iter(arrived.iter().skip(59).step_by(60));
        println!(
            "{name}, {side}: {by_minute:?} arrived by the minute, {overlaps} overlaps, the deepest {:.1} mm",
            deepest * 1000.0
        );
    }
    let [usual, each_step, peer] = sides.map(|(.., figures)| figures.times());
    let rows = [
        ("", usual[0], peer[0]),
        (", both steering in each", each_step[0], peer[0]),
        (", the worst", usual[1], peer[1]),
    ];
    for (row, ours, theirs) in rows {
        println!("test {name}{row}/v4 ... bench: {} ns/iter", ours.as_nanos());
        println!("test {name}{row}/landmass ... bench: {} ns/iter", theirs.as_nanos());
    }
}

fn main() {
    for (folder, file, agents) in LEVELS {
        let folder = std::path::Path::new(ROOT).join(folder);
        if !folder.is_dir() {
            println!("skipped {file}: there is no {}", folder.display());
            continue;
        }
        let level = Level::load(&Files::folder(folder), file).expect("a level");
        let mesh = NavMesh::bake(&level, AgentSize::default()).expect("it bakes");
        compare(&format!("crowd step, {agents} agents in {file}"), &mesh, &trips(&mesh, agents));
    }
}
