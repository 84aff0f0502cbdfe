//! Baking five levels and finding paths on them, beside Recast and Detour.
//!
//! The peer is `peers/recast.cpp`. It needs a C++ compiler and Debian's `librecast-dev`.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::Deserialize;
use v4_navigation::{AgentSize, Files, Level, NavMesh, Navigation, Vec3};

use crate::{DATA, changes, quickest, report, report_mean_and_worst, time_each};

const PEER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/recast");

#[derive(Deserialize)]
struct Reference {
    scale: f32,
    pairs: Vec<Pair>,
}

#[derive(Deserialize)]
struct Pair {
    from: Vec3,
    to: Vec3,
    length: Option<f32>,
}

fn build_peer() -> bool {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/recast.cpp");
    let built =
        Command::new("c++").args(["-O2", source, "-o", PEER, "-lRecast", "-lDetour"]).output();
    built.is_ok_and(|output| output.status.success())
}

/// The numbers that the peer prints.
fn run_peer(level: &Level, pairs: &[&Pair]) -> Vec<f64> {
    let list = |count: usize, points: Vec<Vec3>| {
        let lines = points.iter().map(|point| format!("{} {} {}\n", point.x, point.y, point.z));
        format!("{count}\n{}", String::from_iter(lines))
    };
    let corners = level.triangles().iter().flat_map(|triangle| triangle.corners).collect();
    let ends = pairs.iter().flat_map(|pair| [pair.from, pair.to]).collect();
    let input = list(level.triangles().len(), corners) + &list(pairs.len(), ends);
    let mut peer =
        Command::new(PEER).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("built");
    peer.stdin.take().expect("piped").write_all(input.as_bytes()).expect("it reads all");
    let output = peer.wait_with_output().expect("it ends");
    assert!(output.status.success());
    String::from_utf8_lossy(&output.stdout)
        .split_whitespace()
        .map(|word| word.parse().expect("a number"))
        .collect()
}

pub fn run() {
    let has_peer = build_peer();
    if !has_peer {
        println!("Recast and Detour are left out: they need `c++` and `librecast-dev`");
    }
    let files = Files::folder(format!("{DATA}/levels"));
    let references: BTreeMap<String, Reference> =
        serde_json::from_slice(&files.bytes("reference.json").expect("readable")).expect("JSON");
    for (name, Reference { scale, pairs }) in &references {
        let level = Level::load_scaled(&files, name, *scale).expect("a level");
        // From bare triangles, as the peer starts, to a mesh with its index.
        let (mesh, baking) = quickest(|| {
            let level = Level::new(level.triangles().iter().copied()).expect("a level");
            NavMesh::bake(&level, AgentSize::default()).expect("a mesh")
        });
        report(&format!("baking {name}"), "v4", baking);

        let path =
            |pair: &Pair| mesh.path(pair.from, pair.to).ok().filter(|path| !path.is_partial());
        let agreed =
            pairs.iter().filter(|pair| path(pair).is_some() == pair.length.is_some()).count();
        let ratios = Vec::from_iter(
            pairs.iter().filter_map(|pair| Some(path(pair)?.length() / pair.length?)),
        );
        println!(
            "{name}: {} polygons; {agreed} of {} pairs agree; lengths are {:.4} of Detour's, and at most {:.4}",
            mesh.stats().polygons,
            pairs.len(),
            ratios.iter().sum::<f32>() / ratios.len() as f32,
            ratios.iter().copied().fold(0.0, f32::max),
        );

        let joined = Vec::from_iter(pairs.iter().filter(|pair| pair.length.is_some()));
        let title = format!("a path on {name}");
        report_mean_and_worst(
            &title,
            "v4",
            &time_each(&joined, 50, |pair| mesh.path(pair.from, pair.to)),
        );
        if has_peer && let [milliseconds, _polygons, paths @ ..] = &run_peer(&level, &joined)[..] {
            report(
                &format!("baking {name}"),
                "recast",
                Duration::from_secs_f64(milliseconds / 1e3),
            );
            let times =
                paths.iter().map(|microseconds| Duration::from_secs_f64(microseconds / 1e6));
            report_mean_and_worst(&title, "detour", &Vec::from_iter(times));
        }
        changes(name, &mesh);
        let eyes = Vec3::Y * 1.7;
        let times = time_each(&joined, 50, |pair| {
            level.raycast(pair.from + eyes, pair.to - pair.from, 100.0)
        });
        report_mean_and_worst(&format!("a ray in {name}"), "v4", &times);
        let times = time_each(&joined, 50, |pair| {
            let step = (pair.to - pair.from).with_y(0.0).normalize() * 0.1 - Vec3::Y * 0.01;
            level.move_and_slide(pair.from, step, &AgentSize::default())
        });
        report_mean_and_worst(&format!("a capsule's step in {name}"), "v4", &times);
    }
}
