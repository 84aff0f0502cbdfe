//! Two crowds that walk through each other on open ground, beside `dodgy_2d`, on one core and two.

use std::time::Duration;

use v4_core::Rng;
use v4_crowd::{Agent, Crowd, Execution, Goal, Settings, Steering, Vec2};

use crate::neighbours::Neighbours;
use crate::orca::Orca;
use crate::{mean, report, slowest_in_a_hundred, timed};

const SECONDS: usize = 15;
pub const RADIUS: f32 = 0.2;
/// A person to a square metre.
const PITCH: f32 = 1.0;
/// Each changes places with the one this many columns away.
const CROSSING: usize = 5;
const ARRIVED: f32 = 0.5;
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

pub trait Walkers {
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

fn ours(scene: &[(Vec2, Vec2)], execution: Execution, steering: Steering) -> Crowd {
    let mut settings = Settings::default();
    settings.steering = steering;
    let mut crowd = Crowd::new(settings);
    crowd.set_execution(execution);
    for (start, goal) in scene {
        crowd.add(Agent::at(*start).with_goal(Goal::Point(*goal))).expect("valid");
    }
    crowd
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
        self.steps.extend((0..60).map(|_| timed(|| walkers.step())));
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

/// Two separate crowds that step at the same time, each on a thread of its own.
struct Pair([Crowd; 2], Vec<Duration>);

impl Pair {
    fn add_a_second(&mut self) {
        let a_second = |crowd: &mut Crowd| (0..60).for_each(|_| Walkers::step(crowd));
        let [one, other] = &mut self.0;
        let time = timed(|| {
            std::thread::scope(|scope| {
                scope.spawn(|| a_second(one));
                a_second(other);
            });
        });
        self.1.push(time / 60);
    }
}

fn compare(agents: usize) {
    let (scene, name) = (&scene(agents), format!("crowd step, {agents} agents"));
    let usual = |execution| ours(scene, execution, Steering::EveryFourthStep);
    let sides: [(&str, Box<dyn Walkers>); 4] = [
        ("V4", Box::new(usual(Execution::OneThread))),
        (
            "V4, steering in each step",
            Box::new(ours(scene, Execution::OneThread, Steering::EveryStep)),
        ),
        ("V4, all cores", Box::new(usual(Execution::Fastest))),
        ("dodgy_2d", Box::new(Orca::new(scene))),
    ];
    let mut sides = sides.map(|(side, walkers)| (side, walkers, Figures::default()));
    let mut pair = Pair([(); 2].map(|()| usual(Execution::OneThread)), Vec::new());
    // By turns, so that whatever else the machine does falls on all alike.
    for _ in 0..SECONDS {
        sides.iter_mut().for_each(|(_, walkers, figures)| figures.add_a_second(&mut **walkers));
        pair.add_a_second();
    }
    for (side, walkers, Figures { steps, overlaps, deepest }) in &sides {
        let is_there = |(at, (_, goal)): &(Vec2, &(Vec2, Vec2))| at.distance(*goal) <= ARRIVED;
        let arrived = walkers.positions().into_iter().zip(scene).filter(is_there).count();
        println!(
            "{name}, {side}: {:.1}% arrived, {overlaps} overlaps, the deepest {:.1} mm, 99 steps in 100 within {:.1?}",
            100.0 * arrived as f32 / agents as f32,
            deepest * 1000.0,
            slowest_in_a_hundred(steps)
        );
    }
    let [one_thread, each_step, all_cores, peer] = sides.map(|(.., figures)| mean(&figures.steps));
    for (row, time) in [("", one_thread), (", both steering in each", each_step)] {
        report(&format!("{name}{row}"), "v4", time);
        report(&format!("{name}{row}"), "dodgy_2d", peer);
    }
    report(&format!("{name}, all cores"), "v4", all_cores);
    println!(
        "{name}: all cores step {:.2} times as many as one, and two separate crowds {:.2} times",
        one_thread.div_duration_f32(all_cores),
        2.0 * one_thread.div_duration_f32(mean(&pair.1))
    );
}

pub fn run() {
    [1_000, 10_000, 100_000].into_iter().for_each(compare);
}
