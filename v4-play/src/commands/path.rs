use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use serde_json::json;
use v4_core::content::{Document, Files};
use v4_navigation::{MeshTrip, MovingAiMap, NavMesh, NavPath, Navigation, Pathfinder, Trip};

use crate::cli::PathArgs;
use crate::clock::now;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::output;
use crate::style::Style;

const LISTED: usize = 10;
/// A start this far from a flat mesh is not on it.
const OFF_MESH: f32 = 0.01;

/// One row of a scenario, solved.
struct Solved {
    line: u32,
    optimal: f64,
    length: Option<f64>,
    matches: bool,
}

pub(super) fn solve(
    files: &Files,
    options: &PathArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let map = read(&options.map)?;
    let is_mesh =
        map.text().split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("mesh"))
            || options.map.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("mesh"));
    let (rows, time) =
        if is_mesh { on_mesh(files, &map, options)? } else { on_grid(files, &map, options)? };
    let milliseconds = time.as_secs_f64() * 1000.0;
    let different: Vec<_> = rows.iter().filter(|row| !row.matches).collect();
    let mut text = format!(
        "rows with the length that the file gives: {} of {}, in {milliseconds:.1} ms",
        rows.len() - different.len(),
        rows.len()
    );
    for Solved { line, optimal, length, .. } in different.iter().take(LISTED) {
        let found = length
            .map_or("there is no path".into(), |length| format!("the shortest is {length:.5}"));
        text += &format!("\nline {line}: {found}, and the file says {optimal}");
    }
    let lengths: Vec<_> = rows.iter().map(|row| row.length).collect();
    let lines: Vec<_> = different.iter().map(|row| row.line).collect();
    style
        .print(&json!({ "lengths": lengths, "differing_lines": lines, "ms": milliseconds }), &text);
    Ok(if different.is_empty() { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() })
}

fn read(path: &Path) -> Result<Document, CommandError> {
    Ok(Files::folder("").document(&path.to_string_lossy())?)
}

fn on_grid(
    files: &Files,
    map: &Document,
    options: &PathArgs,
) -> Result<(Vec<Solved>, Duration), CommandError> {
    let map = MovingAiMap::read(map)?;
    let trips = Trip::read_all(&read(&options.scenario)?, &map.land)?;
    let (mut finder, started) = (Pathfinder::default(), now());
    let rows = Vec::from_iter(trips.iter().map(|trip| {
        let length =
            finder.find(map.grid_at(trip.from), trip.from, trip.to).map(|path| path.length());
        Solved {
            line: trip.line,
            optimal: trip.optimal,
            length,
            matches: length.is_some_and(|length| trip.matches(length)),
        }
    }));
    let time = now() - started;
    if let Some(path) = &options.png {
        output::write(path, &v4_demos::draw_paths(files, &map, &trips)?)?;
    }
    Ok((rows, time))
}

fn on_mesh(
    files: &Files,
    mesh: &Document,
    options: &PathArgs,
) -> Result<(Vec<Solved>, Duration), CommandError> {
    let mesh = NavMesh::read_flat(mesh)?;
    let (trips, mut paths) = (MeshTrip::read_all(&read(&options.scenario)?)?, Vec::new());
    let started = now();
    let rows = Vec::from_iter(trips.iter().map(|trip| {
        // A path from a start that is off the mesh would begin somewhere else.
        let starts_there = |path: &NavPath| path.points()[0].distance(trip.from) <= OFF_MESH;
        let path = mesh
            .path(trip.from, trip.to)
            .ok()
            .filter(|path| !path.is_partial() && starts_there(path));
        let length = path.as_ref().map(|path| f64::from(path.length()));
        paths.extend(path.filter(|_| options.png.is_some()));
        Solved {
            line: trip.line,
            optimal: trip.optimal,
            length,
            matches: length.is_some_and(|length| trip.matches(length)),
        }
    }));
    let time = now() - started;
    if let Some(path) = &options.png {
        output::write(path, &v4_demos::draw_nav_mesh(files, &mesh, None, &paths)?)?;
    }
    Ok((rows, time))
}
