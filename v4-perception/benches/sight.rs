//! 1,000 observers and 10,000 targets, beside a loop over all pairs.

use std::time::Duration;

use criterion::Criterion;
use v4_core::Rng;
use v4_perception::{Observer, Perception, Senses, Surroundings, Tag, Target, Vec3};

const OBSERVERS: u32 = 1_000;
const TARGETS: u32 = 10_000;
/// The side of the square that they are in, in metres.
const SIDE: f32 = 500.0;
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

fn main() {
    let (mut rng, mut perception) = (Rng::new(1), Perception::default());
    let mut point = || Vec3::new(rng.between(0.0..SIDE), rng.between(0.0..SIDE), 0.0);
    let targets: Vec<_> = (0..TARGETS).map(|_| point()).collect();
    for (id, at) in (0..).zip(&targets) {
        perception.add_target(id, Target::new(Tag::new("Spies")).at(*at)).expect("new");
    }
    for id in TARGETS..TARGETS + OBSERVERS {
        let observer = Observer::new(Tag::new("Guards")).at(point()).facing(point() - point());
        perception.add_observer(id, observer).expect("new");
    }
    let observers: Vec<_> =
        perception.observers().map(|(_, it)| (it.position(), it.facing())).collect();

    let criterion = Criterion::default().warm_up_time(Duration::from_millis(500));
    let mut criterion =
        criterion.measurement_time(Duration::from_secs(2)).sample_size(30).configure_from_args();
    let (mut group, mut seen) =
        (criterion.benchmark_group("1,000 observers of 10,000 targets"), Vec::new());
    group.bench_function("v4", |bench| bench.iter(|| perception.advance(BATCH, &Yards).count()));
    group.bench_function("all pairs", |bench| {
        bench.iter(|| all_pairs(&observers, &targets, &mut seen))
    });

    let ours =
        perception.observers().flat_map(|(id, mind)| mind.seen().map(move |target| (id, target)));
    assert!(ours.eq(seen.iter().copied()), "the two must see the same");
    println!("both find the same {} sightings", seen.len());
}
