//! 1,000 observers and 10,000 targets, beside a loop over all pairs.
#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::time::{Duration, Instant};

use v4_core::Rng;
use v4_perception::{Observer, Perception, Senses, Surroundings, Tag, Target, Vec3};

const OBSERVERS: u32 = 1_000;
const TARGETS: u32 = 10_000;
/// The side of the square that they are in, in metres.
const SIDE: f32 = 500.0;
const TURNS: usize = 201;
const BATCH: Duration = Duration::from_millis(100);

/// A wall every 25 m, either way.
struct Yards;

impl Surroundings for Yards {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        (from / 25.0).as_ivec3() == (to / 25.0).as_ivec3()
    }
}

/// What a game would write first: a distance check, and only then the cone and the ray.
fn all_pairs(observers: &[(Vec3, Vec3)], targets: &[Vec3], seen: &mut Vec<(u32, u32)>) {
    let senses = Senses::default();
    let reach = senses.focus.range() * senses.focus.range();
    seen.clear();
    for (observer, (eye, facing)) in (TARGETS..).zip(observers) {
        for (target, at) in (0..).zip(targets) {
            if eye.distance_squared(*at) <= reach && senses.see(*eye, *facing, *at, &Yards).is_ok()
            {
                seen.push((observer, target));
            }
        }
    }
}

/// Each target goes so many metres from one batch to the next, round a circle.
fn compare(name: &str, stride: f32) {
    let (mut rng, mut perception) = (Rng::new(1), Perception::default());
    let mut point = || Vec3::new(rng.between(0.0..SIDE), rng.between(0.0..SIDE), 0.0);
    let mut targets: Vec<_> = (0..TARGETS).map(|_| point()).collect();
    for (id, at) in (0..).zip(&targets) {
        perception.add_target(id, Target::new(Tag::new("Spies")).at(*at)).expect("new");
    }
    for id in TARGETS..TARGETS + OBSERVERS {
        let observer = Observer::new(Tag::new("Guards")).at(point()).facing(point() - point());
        perception.add_observer(id, observer).expect("new");
    }
    let observers: Vec<_> =
        perception.observers().map(|(_, it)| (it.position(), it.facing())).collect();

    // By turns, so that whatever else the machine does falls on both alike.
    let (mut seen, mut times) = (Vec::new(), [Vec::new(), Vec::new()]);
    let mut ways: Vec<_> =
        (0..TARGETS).map(|_| (point() - point()).truncate().normalize()).collect();
    for _ in 0..TURNS {
        for (id, (at, way)) in (0..).zip(targets.iter_mut().zip(&mut ways)) {
            *way = (*way + way.perp() * 0.02).normalize();
            *at += way.extend(0.0) * stride;
            perception.move_target(id, *at).expect("finite");
        }
        let started = Instant::now();
        perception.advance(BATCH, &Yards).for_each(drop);
        let between = Instant::now();
        all_pairs(&observers, &targets, &mut seen);
        times
            .iter_mut()
            .zip([between - started, between.elapsed()])
            .for_each(|(all, one)| all.push(one));
    }
    for (side, mut times) in ["v4", "all pairs"].into_iter().zip(times) {
        times.sort();
        for (row, time) in [("", times[TURNS / 2]), (", the worst", times[TURNS - 1])] {
            println!(
                "test 1,000 observers of 10,000 {name}{row}/{side} ... bench: {} ns/iter",
                time.as_nanos()
            );
        }
    }

    let ours =
        perception.observers().flat_map(|(id, mind)| mind.seen().map(move |target| (id, target)));
    assert!(ours.eq(seen.iter().copied()), "the two must see the same");
    println!("{name}: both find the same {} sightings", seen.len());
}

fn main() {
    compare("targets", 0.0);
    compare("targets that walk", 0.134);
}
