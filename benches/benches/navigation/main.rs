//! Navigation meshes on one thread: paths beside `polyanya` and Detour, baking beside Recast, and
//! what a door and a crate cost. Name `flat`, `levels` or `growth` to run only that part.
#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

mod flat;
mod growth;
mod levels;

use std::hint::black_box;
use std::time::{Duration, Instant};

use v4_navigation::{DoorState, NavMesh, Rng, Vec3, Volume};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/navigation");

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (black_box(work()), started.elapsed())
}

/// The result of some work, and its quickest time of five.
fn quickest<T>(mut work: impl FnMut() -> T) -> (T, Duration) {
    (0..5).map(|_| timed(&mut work)).min_by_key(|(_, time)| *time).expect("five runs")
}

/// Each job's quickest time. A pass goes through them all, so none finds the caches warmed by itself.
fn time_each<J, T>(jobs: &[J], passes: usize, mut work: impl FnMut(&J) -> T) -> Vec<Duration> {
    let mut times = vec![Duration::MAX; jobs.len()];
    for _ in 0..passes {
        for (job, least) in jobs.iter().zip(&mut times) {
            *least = timed(|| drop(black_box(work(job)))).1.min(*least);
        }
    }
    times
}

fn report(name: &str, side: &str, time: Duration) {
    println!("test {name}/{side} ... bench: {} ns/iter", time.as_nanos());
}

fn report_mean_and_worst(name: &str, side: &str, times: &[Duration]) {
    report(name, side, times.iter().sum::<Duration>() / times.len() as u32);
    report(&format!("{name}, the worst"), side, *times.iter().max().expect("some times"));
}

/// Times doors and crates at random places, and gives back the mesh with 100 of each on it.
fn changes(name: &str, mesh: &NavMesh) -> NavMesh {
    let (mut mesh, mut rng) = (mesh.clone(), Rng::new(1));
    let mut volumes = |mesh: &NavMesh, size: Vec3| {
        let volume = |_| {
            let foot = mesh.random_point(&mut rng).expect("a mesh").position;
            Volume::cuboid(foot + Vec3::Y * size.y / 2.0, size).turned(rng.between(0.0..3.0))
        };
        Vec::from_iter((0..100).map(volume))
    };
    let (leaves, crates) = (volumes(&mesh, Vec3::new(1.2, 2.1, 0.1)), volumes(&mesh, Vec3::ONE));
    let doors = leaves.into_iter().map(|leaf| mesh.add_door(leaf, DoorState::Open).expect("valid"));
    let doors = Vec::from_iter(doors);
    // Each is the mean of a change and its undoing.
    let halved = |times: Vec<Duration>| Vec::from_iter(times.into_iter().map(|time| time / 2));
    let times = time_each(&doors, 5, |door| {
        [DoorState::Closed, DoorState::Open].map(|state| mesh.set_door(*door, state))
    });
    report_mean_and_worst(&format!("a door on {name}"), "v4", &halved(times));

    let ids = Vec::from_iter(crates.iter().map(|it| mesh.add_obstacle(it.clone()).expect("valid")));
    let times = time_each(&Vec::from_iter(ids.into_iter().zip(crates)), 5, |(id, volume)| {
        [volume.clone().turned(0.5), volume.clone()].map(|moved| mesh.move_obstacle(*id, moved))
    });
    report_mean_and_worst(&format!("moving one of 100 crates on {name}"), "v4", &halved(times));
    doors.iter().for_each(|door| mesh.set_door(*door, DoorState::Closed).expect("a door"));
    mesh
}

fn main() {
    let parts = [("flat", flat::run as fn()), ("levels", levels::run), ("growth", growth::run)];
    let is_named = |part: &str| std::env::args().any(|word| word == part);
    let runs_all = !parts.iter().any(|(part, _)| is_named(part));
    for (part, run) in parts.into_iter().filter(|(part, _)| runs_all || is_named(part)) {
        if part == "growth" || std::path::Path::new(DATA).is_dir() {
            run();
        } else {
            println!("skipped `{part}`: there is no ../shared/data/navigation");
        }
    }
}
