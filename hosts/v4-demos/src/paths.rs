//! A picture of paths on a map.

use v4_canvas::{Canvas, encode};
use v4_core::content::Files;
use v4_navigation::{MovingAiMap, Trip};
use v4_present::{Color, palette};

use crate::DemoError;
use crate::floor_plan::{self, FloorPlan};

const SIDE: i32 = 1040;

const DRAWN: usize = 12;

const COLORS: [Color; 4] =
    [palette::GOLD, Color::hex(0x6cb8ff), Color::hex(0xff8fb0), Color::hex(0xff9a3c)];

/// A PNG of the map with up to twelve of the trips on it, taken evenly from the list. `files` holds the font.
pub fn draw_paths(files: &Files, map: &MovingAiMap, trips: &[Trip]) -> Result<Vec<u8>, DemoError> {
    let grid = &map.land;
    let plan = FloorPlan::new(grid, SIDE).with_water(&map.water);
    let (mut scene, mut canvas) = (plan.scene(), Canvas::of_size(files, plan.size)?);
    let chosen = trips.iter().rev().step_by(trips.len().div_ceil(DRAWN).max(1));
    let paths: Vec<_> = chosen
        .filter_map(|trip| Some((trip, map.grid_at(trip.from).path(trip.from, trip.to)?)))
        .collect();
    for ((trip, path), color) in paths.iter().zip(COLORS.into_iter().cycle()) {
        scene.line(path.corners().iter().map(|cell| plan.pixel(grid.center(*cell))), 2.0, color);
        scene.disc(plan.pixel(grid.center(trip.from)), 4.0, color);
        plan.mark(&mut scene, grid.center(trip.to), floor_plan::GOAL);
    }
    plan.caption(&mut scene, [(format!("{} of {} paths", paths.len(), trips.len()), Color::WHITE)]);
    canvas.render(&scene);
    Ok(encode::png(&canvas, 1)?)
}
