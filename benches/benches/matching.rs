//! The search on 100,000 poses beside a plain scan and `kiddo`, and a frame of 1,000 characters.
//!
//! `V4_MOCAP` names a folder with BVH files of one skeleton in or under it. Without it, the walker's
//! clips are played at many speeds.

#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use kiddo::{ImmutableKdTree, SquaredEuclidean};
use v4_animation::{
    Character, Clip, Database, Dataset, FEATURES, Filter, Motion, Placement, Query, Rig, Seconds,
    Stick, Vec2, figure,
};
use v4_core::Rng;
use v4_core::content::Files;

type Search<'a> = &'a dyn Fn(&Query) -> Option<v4_animation::PoseId>;
type Failure = Box<dyn std::error::Error>;

const POSES: usize = 100_000;
const CHARACTERS: usize = 1000;
const TICK: Seconds = Seconds(1.0 / 60.0);
const FRAME_NS: f64 = 16_666_667.0;
const ROUNDS: usize = 5;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let all = entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|it| it == "bvh")).collect()
}

/// Clips in an order that mixes their kinds, and then again at other speeds, until there are enough.
fn motion() -> Result<Motion, Failure> {
    let mut paths =
        std::env::var_os("V4_MOCAP").map(|it| files_under(it.as_ref())).unwrap_or_default();
    paths.sort_by_key(|path| {
        v4_core::StateHash::of(&path.file_name().map(|it| it.to_string_lossy())).bits()
    });
    // A clip's last eight poses are not searched.
    let count = |motion: &Motion| {
        motion
            .clips
            .iter()
            .map(|it| ((it.duration().0 * 30.0).round() as usize).saturating_sub(7))
            .sum::<usize>()
    };
    let mut all =
        paths.iter().map(|path| Motion::load(&Files::folder(""), &path.to_string_lossy()));
    let mut motion = all.next().transpose()?.unwrap_or_else(figure::walker);
    while count(&motion) < POSES
        && let Some(other) = all.next()
    {
        motion.append(other?)?;
    }
    let (own, mut rng) = (motion.clips.clone(), Rng::new(1));
    for clip in own.iter().cycle() {
        if count(&motion) >= POSES {
            break;
        }
        let frames =
            clip.frame_times().into_iter().map(|time| clip.sample(time).transforms().to_vec());
        motion.clips.push(Clip::from_frames(
            clip.name(),
            &motion.skeleton,
            Seconds(rng.between(0.75..1.3) / 30.0),
            frames,
        )?);
    }
    println!("{} clips, and {} more at other speeds", own.len(), motion.clips.len() - own.len());
    Ok(motion)
}

/// A character whose stick changes about once a second, at up to the fastest that the clips go.
struct Walker(Character, Stick, Rng);

impl Walker {
    fn step(&mut self, database: &Database, fastest: f32) {
        let Walker(character, stick, rng) = self;
        if rng.chance(1.0 / 60.0) {
            let way = Vec2::new(rng.between(-1.0..1.0), rng.between(-1.0..1.0)).normalize_or_zero();
            *stick = Stick::new(way * rng.between(-0.2..1.0).max(0.0) * fastest);
        }
        character.step(database, stick, TICK);
    }
}

fn report(group: &str, runner: &str, nanoseconds: f64) {
    println!("test {group}/{runner} ... bench: {nanoseconds:.0} ns/iter (+/- 0)");
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn searches(database: &Database, queries: &[Query]) -> Result<(), Failure> {
    let (poses, features): (Vec<_>, Vec<[f32; FEATURES]>) =
        database.candidates(Filter::default()).unzip();
    let tree = ImmutableKdTree::<f32, FEATURES>::new_from_slice(&features)
        .map_err(|it| format!("{it:?}"))?;
    let ours = |query: &Query| database.search(query, Filter::default()).map(|it| it.pose);
    let scan = |query: &Query| {
        let mut best = (f32::INFINITY, 0);
        for (at, pose) in features.iter().enumerate() {
            let cost =
                pose.iter().zip(query.features()).fold(0.0, |sum, (a, b)| sum + (a - b) * (a - b));
            best = if cost < best.0 { (cost, at) } else { best };
        }
        Some(poses[best.1])
    };
    let kiddo = |query: &Query| {
        Some(
            poses[tree.query(query.features()).nearest_one::<SquaredEuclidean<f32>>().execute().item
                as usize],
        )
    };
    if !queries.iter().all(|query| ours(query) == scan(query)) {
        return Err("the search and the scan disagree".into());
    }
    println!(
        "{} poses; the search and the scan agree on all {} queries",
        poses.len(),
        queries.len()
    );
    let runners: [(&str, Search<'_>); 3] =
        [("v4", &ours), ("scalar scan", &scan), ("kiddo", &kiddo)];
    let rounds = [(); ROUNDS].map(|()| {
        runners.map(|(_, search)| {
            let began = Instant::now();
            queries.iter().for_each(|query| _ = black_box(search(query)));
            began.elapsed().as_nanos() as f64 / queries.len() as f64
        })
    });
    (0..3).for_each(|at| {
        report("nearest of 100,000 poses", runners[at].0, median(rounds.map(|it| it[at]).into()))
    });
    Ok(())
}

fn main() -> Result<(), Failure> {
    let motion = motion()?;
    let rig = Rig::guess(&motion.skeleton)?;
    let database = &Database::new(&motion.in_meters(&rig), &rig, Dataset::default())?;
    let (first, fastest) = (Character::new(database, Placement::default()), database.speeds()[2]);
    let mut walkers = Vec::from_iter(
        (0..CHARACTERS as u64).map(|seed| Walker(first.clone(), Stick::default(), Rng::new(seed))),
    );
    // Each begins on a tick of its own, so that their searches are spread.
    (0..)
        .zip(&mut walkers)
        .for_each(|(at, walker)| (0..180 + at % 6).for_each(|_| walker.step(database, fastest)));
    let frame = |_| {
        let began = Instant::now();
        std::thread::scope(|scope| {
            for half in walkers.chunks_mut(CHARACTERS / 2) {
                scope.spawn(move || {
                    half.iter_mut().for_each(|walker| walker.step(database, fastest))
                });
            }
        });
        began.elapsed().as_nanos() as f64
    };
    report("1,000 characters on two threads", "v4", median((0..300).map(frame).collect()));
    report("1,000 characters on two threads", "a 60 Hz frame", FRAME_NS);
    searches(database, &Vec::from_iter(walkers.iter().map(|walker| walker.0.query(database))))
}
