//! What the benchmarks of `v4-bevy` and `v4-ffi` share: their scenes, the direct steps, and the timing.

use std::hint::black_box;
use std::time::{Duration, Instant};

use v4_crowd::glam::{Vec2, Vec3};
use v4_crowd::{Agent, Crowd, Goal, NavMesh};
use v4_gameplay::{Definitions, Pawn};
use v4_navigation::{AgentSize, Level};

pub(crate) const COUNT: usize = 10_000;
const TICKS: usize = 1200;
/// The two sides take turns at this many ticks, so that both meet the same noise.
const TURN: usize = 60;

pub(crate) const EFFECTS: [&str; 5] = ["Burn", "Regenerate", "Haste", "Chill", "Guard"];
pub(crate) const KIT: &str = r#"{ "version": 2,
  "stat_blocks": { "Person": { "attributes": {
    "Health": { "base": 9000, "min": 0 }, "Mana": { "base": 0 }, "Speed": { "base": 4 }, "Armor": { "base": 10 } } } },
  "effects": {
    "Burn": { "lasts": 900, "period": 1, "damage": 1 }, "Regenerate": { "lasts": 900, "period": 1, "add": { "Mana": 1 } },
    "Haste": { "lasts": 900, "multiply": { "Speed": 1.5 } }, "Chill": { "lasts": 900, "multiply": { "Speed": 0.8 } },
    "Guard": { "lasts": 900, "add": { "Armor": 5 } } } }"#;

/// A square of 200 m, as vertices and indices.
pub(crate) fn floor() -> ([[f32; 3]; 4], [u32; 6]) {
    ([[0., 0., 0.], [0., 0., 200.], [200., 0., 200.], [200., 0., 0.]], [0, 1, 2, 0, 2, 3])
}

/// Rows 1.2 m apart, of which every other walks the other way.
pub(crate) fn start_and_goal(index: usize) -> (Vec3, Vec2) {
    let (column, row) = ((index % 100) as f32, (index / 100) as f32);
    let way = if (index / 100).is_multiple_of(2) { 1.3 } else { -1.3 };
    (Vec3::new(40.0 + 1.2 * column, 0.0, 40.0 + 1.2 * row), Vec2::new(way, 0.1 * way))
}

/// Steps pawns whose pulses are spread over the second, and keeps each event with its pawn's id.
pub(crate) fn direct_pawns() -> impl FnMut() {
    let kit = Definitions::from_json("kit", KIT).expect("it is valid");
    let new = |id: u32| Pawn::new(&kit, id, "Person").expect("it is defined").seeded(u64::from(id));
    let mut pawns = Vec::from_iter((1..=COUNT as u32).map(new));
    for tick in 0..60 {
        for pawn in pawns.iter_mut().skip(tick).step_by(60) {
            EFFECTS.into_iter().for_each(|it| _ = pawn.apply(&kit, it).expect("it is defined"));
        }
        pawns.iter_mut().for_each(|pawn| drop(pawn.step(&kit)));
    }
    let mut events = Vec::new();
    move || {
        events.clear();
        for pawn in &mut pawns {
            let id = pawn.id();
            events.extend(pawn.step(&kit).map(|event| (id, event)));
        }
        black_box(&events);
    }
}

/// Steps a crowd, and copies each agent's position and facing to an array of the game's.
pub(crate) fn direct_crowd() -> impl FnMut() {
    let level = Level::from_arrays(&floor().0, &floor().1).expect("it is valid");
    let mesh = NavMesh::bake(&level, AgentSize::default()).expect("it bakes");
    let (mut crowd, mut shown) = (Crowd::default(), vec![(Vec3::ZERO, Vec2::X); COUNT]);
    for (start, velocity) in (0..COUNT).map(start_and_goal) {
        crowd.add(Agent::at(start).with_goal(Goal::Velocity(velocity))).expect("it is valid");
    }
    move || {
        drop(crowd.step(&mesh));
        for agent in crowd.agents() {
            let (feet, facing) = &mut shown[agent.id().index()];
            (*feet, *facing) = (agent.feet(), agent.facing().unwrap_or(*facing));
        }
        black_box(&shown);
    }
}

/// Prints the mean of each side as `cargo xtask bench` reads it, and its worst tick.
#[expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]
pub(crate) fn compare(group: &str, mut ours: impl FnMut(), mut direct: impl FnMut()) {
    let mut sides: [(_, &mut dyn FnMut(), _); 2] =
        [("v4", &mut ours, Vec::new()), ("direct", &mut direct, Vec::new())];
    for _ in 0..=TICKS / TURN {
        for (_, step, times) in &mut sides {
            for _ in 0..TURN {
                let started = Instant::now();
                step();
                times.push(started.elapsed());
            }
        }
    }
    for (name, _, times) in sides {
        // The first turn warms up.
        let times = &times[TURN..];
        let mean = times.iter().sum::<Duration>() / TICKS as u32;
        println!("test {group}/{name} ... bench: {} ns/iter (+/- 0)", mean.as_nanos());
        let worst = times.iter().max().expect("one").as_micros();
        println!("{group}/{name}: the worst tick took {worst} µs");
    }
}
