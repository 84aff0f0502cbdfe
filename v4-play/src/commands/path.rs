use std::path::Path;
use std::process::ExitCode;

use serde_json::json;
use v4_core::content::Files;
use v4_crowd::{Grid, Pathfinder, Trip};
use v4_present::Color;
use v4_present::palette;

use crate::canvas::Canvas;
use crate::cli::Solve;
use crate::clock::now;
use crate::encode;
use crate::exit::Stop;
use crate::floor_plan::{self, FloorPlan};
use crate::output::{self, Style};

/// Some files round to six digits.
const TOLERANCE: f64 = 1e-5;
const LISTED: usize = 10;
const SIDE: i32 = 1040;
const DRAWN: usize = 12;
const COLORS: [Color; 4] =
    [palette::GOLD, Color::hex(0x6cb8ff), Color::hex(0xff8fb0), Color::hex(0xff9a3c)];

pub(super) fn solve(files: &Files, options: &Solve, style: Style) -> Result<ExitCode, Stop> {
    let read = |path: &Path| Files::folder("").document(&path.to_string_lossy());
    let grid = Grid::read(&read(&options.map)?)?;
    let trips = Trip::read_all(&read(&options.scenario)?, &grid)?;
    let (mut finder, started) = (Pathfinder::default(), now());
    let lengths: Vec<_> =
        trips.iter().map(|trip| Some(finder.find(&grid, trip.from, trip.to)?.length())).collect();
    let milliseconds = (now() - started).as_secs_f64() * 1000.0;
    if let Some(path) = &options.png {
        output::write(path, &draw(files, &grid, &trips)?)?;
    }
    let differs = |(trip, length): &(&Trip, &Option<f64>)| {
        length.is_none_or(|it| (it - trip.optimal).abs() > it * TOLERANCE)
    };
    let different: Vec<_> = trips.iter().zip(&lengths).filter(differs).collect();
    let mut text = format!(
        "rows with the length that the file gives: {} of {}, in {milliseconds:.1} ms",
        trips.len() - different.len(),
        trips.len()
    );
    for (Trip { line, optimal, .. }, length) in different.iter().take(LISTED) {
        let found = length
            .map_or("there is no path".into(), |length| format!("the shortest is {length:.5}"));
        text += &format!("\nline {line}: {found}, and the file says {optimal}");
    }
    let lines: Vec<_> = different.iter().map(|(trip, _)| trip.line).collect();
    style
        .print(&json!({ "lengths": lengths, "differing_lines": lines, "ms": milliseconds }), &text);
    Ok(ExitCode::SUCCESS)
}

/// Some of the paths, from all through the file.
fn draw(files: &Files, grid: &Grid, trips: &[Trip]) -> Result<Vec<u8>, Stop> {
    let plan = FloorPlan::new(grid, SIDE);
    let (mut scene, mut canvas) = (plan.scene(), Canvas::of_size(files, plan.size)?);
    let chosen = trips.iter().rev().step_by(trips.len().div_ceil(DRAWN).max(1));
    let paths: Vec<_> =
        chosen.filter_map(|trip| Some((trip, grid.path(trip.from, trip.to)?))).collect();
    for ((trip, path), color) in paths.iter().zip(COLORS.into_iter().cycle()) {
        scene.line(path.corners().iter().map(|cell| plan.pixel(grid.center(*cell))), 2.0, color);
        scene.disc(plan.pixel(grid.center(trip.from)), 4.0, color);
        plan.mark(&mut scene, grid.center(trip.to), floor_plan::GOAL);
    }
    plan.caption(&mut scene, [(format!("{} of {} paths", paths.len(), trips.len()), Color::WHITE)]);
    canvas.render(&scene);
    Ok(encode::png(&canvas, 1)?)
}
