//! Two crowds that walk through each other, beside ORCA as the `dodgy_2d` crate has it.
#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::borrow::Cow;
use std::time::{Duration, Instant};

use v4_core::Rng;
use v4_crowd::{Agent, Crowd, Execution, Goal, Vec2};

const DT: f32 = 1.0 / 60.0;
const TICKS: usize = 15 * 60;
const RADIUS: f32 = 0.2;
const SPEED: f32 = 1.34;
/// A person to a square metre.
const PITCH: f32 = 1.0;
/// Each changes places with the one this many columns away.
const CROSSING: usize = 5;
const ARRIVED: f32 = 0.5;
/// ORCA heeds so many neighbours within so many metres, and looks so many seconds ahead.
const NEIGHBOUR_RANGE: f32 = 2.0;
const MOST_NEIGHBOURS: usize = 10;
const HORIZON: f32 = 1.0;

/// Each one's start and goal.
fn scene(agents: usize) -> Vec<(Vec2, Vec2)> {
    let (mut rng, columns) = (Rng::new(1), (agents.isqrt() / (2 * CROSSING)) * 2 * CROSSING);
    let mut spot = |at: usize| {
        let shake = Vec2::new(rng.between(-0.25..0.25), rng.between(-0.25..0.25));
        Vec2::new((at % columns) as f32, (at / columns) as f32) * PITCH + shake
    };
    let spots: Vec<_> = (0..agents).map(&mut spot).collect();
    let partner =
        |at: usize| if (at / CROSSING).is_multiple_of(2) { at + CROSSING } else { at - CROSSING };
    (0..agents).map(|at| (spots[at], spots[partner(at)])).collect()
}

trait Walkers {
    fn step(&mut self);
    /// In the order of the scene.
    fn positions(&self) -> Vec<Vec2>;
}

impl Walkers for Crowd {
    fn step(&mut self) {
        drop(self.step_in_the_open());
    }

    fn positions(&self) -> Vec<Vec2> {
        let mut positions = vec![Vec2::ZERO; self.agents().len()];
        self.agents().iter().for_each(|agent| positions[agent.id().index()] = agent.position());
        positions
    }
}

fn ours(scene: &[(Vec2, Vec2)], execution: Execution) -> Crowd {
    let mut crowd = Crowd::default();
    crowd.set_execution(execution);
    for (start, goal) in scene {
        crowd.add(Agent::at(*start).with_goal(Goal::Point(*goal))).expect("valid");
    }
    crowd
}

/// A uniform grid, filled by a counting sort.
#[derive(Default)]
struct Neighbours {
    corner: Vec2,
    columns: usize,
    starts: Vec<u32>,
    sorted: Vec<(Vec2, u32)>,
}

impl Neighbours {
    fn cell(&self, point: Vec2) -> usize {
        let cell = (point - self.corner) / NEIGHBOUR_RANGE;
        cell.y as usize * self.columns + cell.x as usize
    }

    fn build(&mut self, points: impl Iterator<Item = Vec2> + Clone) {
        let (least, most) = points
            .clone()
            .fold((Vec2::MAX, Vec2::MIN), |(least, most), it| (least.min(it), most.max(it)));
        self.corner = least - NEIGHBOUR_RANGE * 1.5;
        self.columns = ((most.x - self.corner.x) / NEIGHBOUR_RANGE) as usize + 2;
        self.starts.clear();
        self.starts.resize(self.cell(most) + 2 * self.columns + 2, 0);
        for point in points.clone() {
            let cell = self.cell(point);
            self.starts[cell] += 1;
        }
        (1..self.starts.len()).for_each(|cell| self.starts[cell] += self.starts[cell - 1]);
        self.sorted.resize(self.starts[self.starts.len() - 1] as usize, (Vec2::ZERO, 0));
        for (number, point) in (0..).zip(points) {
            let cell = self.cell(point);
            self.starts[cell] -= 1;
            self.sorted[self.starts[cell] as usize] = (point, number);
        }
    }

    /// Each other within range, with its squared distance.
    fn find(&self, (point, own): (Vec2, u32), found: &mut Vec<(f32, u32)>) {
        found.clear();
        let cell = self.cell(point);
        for row in [cell - self.columns, cell, cell + self.columns] {
            let near = &self.sorted[self.starts[row - 1] as usize..self.starts[row + 2] as usize];
            let mut count = found.len();
            found.resize(count + near.len(), (0.0, 0));
            for (other, number) in near {
                found[count] = (other.distance_squared(point), *number);
                count += usize::from(
                    (found[count].0 < NEIGHBOUR_RANGE * NEIGHBOUR_RANGE) & (*number != own),
                );
            }
            found.truncate(count);
        }
    }
}

struct Orca {
    agents: Vec<dodgy_2d::Agent>,
    goals: Vec<dodgy_2d::Vec2>,
    velocities: Vec<dodgy_2d::Vec2>,
    index: Neighbours,
}

impl Orca {
    fn new(scene: &[(Vec2, Vec2)]) -> Orca {
        let (theirs, velocity) =
            (|point: Vec2| dodgy_2d::Vec2::from(point.to_array()), dodgy_2d::Vec2::ZERO);
        let agent = |start| dodgy_2d::Agent {
            position: theirs(start),
            velocity,
            radius: RADIUS,
            avoidance_responsibility: 1.0,
        };
        let (agents, goals) =
            scene.iter().map(|(start, goal)| (agent(*start), theirs(*goal))).unzip();
        Orca {
            agents,
            goals,
            velocities: vec![velocity; scene.len()],
            index: Neighbours::default(),
        }
    }
}

impl Walkers for Orca {
    fn step(&mut self) {
        let options = dodgy_2d::AvoidanceOptions {
            obstacle_margin: 0.0,
            time_horizon: HORIZON,
            obstacle_time_horizon: HORIZON,
        };
        self.index.build(self.agents.iter().map(|agent| agent.position.to_array().into()));
        let (mut found, mut neighbours) = (Vec::new(), Vec::new());
        for entry in &self.index.sorted {
            self.index.find(*entry, &mut found);
            if found.len() > MOST_NEIGHBOURS {
                found.select_nth_unstable_by_key(MOST_NEIGHBOURS, |(squared, _)| squared.to_bits());
            }
            neighbours.clear();
            neighbours.extend(
                found
                    .iter()
                    .take(MOST_NEIGHBOURS)
                    .map(|(_, other)| Cow::Borrowed(&self.agents[*other as usize])),
            );
            let (agent, goal) = (&self.agents[entry.1 as usize], self.goals[entry.1 as usize]);
            let preferred = ((goal - agent.position) * 2.0).clamp_length_max(SPEED);
            self.velocities[entry.1 as usize] =
                agent.compute_avoiding_velocity(&neighbours, &[], preferred, SPEED, DT, &options);
        }
        for (agent, velocity) in self.agents.iter_mut().zip(&self.velocities) {
            (agent.position, agent.velocity) = (agent.position + *velocity * DT, *velocity);
        }
    }

    fn positions(&self) -> Vec<Vec2> {
        self.agents.iter().map(|agent| agent.position.to_array().into()).collect()
    }
}

/// One side's whole run.
#[derive(Default)]
struct Figures {
    steps: Vec<Duration>,
    /// Pairs that overlap by over a millimetre, summed over the samples, and the deepest overlap.
    overlaps: usize,
    deepest: f32,
}

impl Figures {
    fn add_a_second(&mut self, walkers: &mut dyn Walkers) {
        for _ in 0..60 {
            let started = Instant::now();
            walkers.step();
            self.steps.push(started.elapsed());
        }
        let (mut index, mut found) = (Neighbours::default(), Vec::new());
        index.build(walkers.positions().into_iter());
        for entry in &index.sorted {
            index.find(*entry, &mut found);
            for overlap in found
                .iter()
                .filter(|it| it.1 < entry.1)
                .map(|(squared, _)| 2.0 * RADIUS - squared.sqrt())
            {
                (self.overlaps, self.deepest) =
                    (self.overlaps + usize::from(overlap > 0.001), self.deepest.max(overlap));
            }
        }
    }
}

fn main() {
    let scenes = [1_000, 10_000, 100_000].map(scene);
    let mut sides = Vec::new();
    for scene in &scenes {
        let walkers: [(&str, Box<dyn Walkers>); 3] = [
            ("/v4", Box::new(ours(scene, Execution::OneThread))),
            ("/dodgy_2d", Box::new(Orca::new(scene))),
            (", all cores/v4", Box::new(ours(scene, Execution::Fastest))),
        ];
        sides.extend(walkers.map(|(side, walkers)| (side, scene, walkers, Figures::default())));
    }
    // By turns, so that whatever else the machine does falls on all alike.
    for _ in 0..TICKS / 60 {
        sides.iter_mut().for_each(|(.., walkers, figures)| figures.add_a_second(&mut **walkers));
    }
    for (side, scene, walkers, Figures { mut steps, overlaps, deepest }) in sides {
        steps.sort();
        let (name, slow) =
            (format!("crowd step, {} agents{side}", scene.len()), steps[TICKS * 99 / 100]);
        let is_there = |(at, (_, goal)): &(Vec2, &(Vec2, Vec2))| at.distance(*goal) <= ARRIVED;
        let arrived = walkers.positions().into_iter().zip(scene).filter(is_there).count();
        println!(
            "test {name} ... bench: {} ns/iter",
            steps.iter().sum::<Duration>().as_nanos() / TICKS as u128
        );
        println!(
            "{name}: {:.1}% arrived, {overlaps} overlaps, the deepest {:.1} mm, 99 steps in 100 within {slow:.1?}",
            100.0 * arrived as f32 / scene.len() as f32,
            deepest * 1000.0
        );
    }
}
