use std::path::Path;
use std::process::ExitCode;

use serde_json::json;
use v4_core::content::Files;
use v4_crowd::{MovingAiMap, Pathfinder, Trip};

use crate::cli::PathArgs;
use crate::clock::now;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::output;
use crate::style::Style;

const LISTED: usize = 10;

pub(super) fn solve(
    files: &Files,
    options: &PathArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let read = |path: &Path| Files::folder("").document(&path.to_string_lossy());
    let map = MovingAiMap::read(&read(&options.map)?)?;
    let trips = Trip::read_all(&read(&options.scenario)?, &map.land)?;
    let (mut finder, started) = (Pathfinder::default(), now());
    let lengths: Vec<_> = trips
        .iter()
        .map(|trip| Some(finder.find(map.grid_at(trip.from), trip.from, trip.to)?.length()))
        .collect();
    let milliseconds = (now() - started).as_secs_f64() * 1000.0;
    if let Some(path) = &options.png {
        output::write(path, &v4_demos::draw_paths(files, &map, &trips)?)?;
    }
    let differs =
        |(trip, length): &(&Trip, &Option<f64>)| length.is_none_or(|length| !trip.matches(length));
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
    Ok(if different.is_empty() { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() })
}
