use std::process::ExitCode;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use v4_core::StateHash;
use v4_core::content::Files;
use v4_crowd::{Execution, Grid};

use crate::cli::{CrowdArgs, Exit};
use crate::clock::now;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::output;
use crate::style::Style;
use v4_demos::{Evacuation, EvacuationRecorder, EvacuationSetup};

/// It gives up when nobody has got out for as long as it takes to walk all of the floor in a lane
/// so many metres wide, and so many seconds more.
const NARROWEST: f32 = 0.5;
const PATIENCE: f32 = 600.0;

#[derive(Serialize)]
struct Report {
    agents: usize,
    evacuated: usize,
    cut_off: usize,
    /// Still on their way when it stopped.
    remaining: usize,
    panicked: usize,
    in_walls: usize,
    ticks: u64,
    ms_per_tick: f64,
    max_ms: f64,
    max_overlap_m: f32,
    hash: StateHash,
    /// Cells, or points.
    exits: Vec<serde_json::Value>,
    by_exit: Vec<usize>,
}

/// The time that the crowd's steps took: in all, and the longest.
#[derive(Default)]
struct Times {
    total: Duration,
    longest: Duration,
}

fn set_up(options: &CrowdArgs) -> Result<Evacuation, CommandError> {
    let CrowdArgs { map: path, baking, agents, seed, .. } = options;
    let setup = EvacuationSetup { agents: *agents, radius: baking.radius, seed: *seed };
    let (mut cells, mut points) = (Vec::new(), Vec::new());
    for exit in &options.exit {
        match *exit {
            Exit::Cell(cell) => cells.push(cell),
            Exit::Point(point) => points.push(point),
        }
    }
    let has_ending =
        |ending: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    let evacuation = match ["obj", "gltf", "glb", "nav"].iter().any(has_ending) {
        true if !cells.is_empty() => {
            Err("an exit of a level is three numbers, as in -3,0,8.5".into())
        }
        true => {
            let (level, mesh) = super::nav::open(path, baking)?;
            Evacuation::in_level(level, mesh, &points, &setup)
        }
        false if !points.is_empty() => {
            Err("an exit of a map is two whole numbers, as in 12,7".into())
        }
        false if baking.has_flags_for_a_level() => {
            Err("--scale, --height, --climb, --slope and --two-sided are for a 3D level".into())
        }
        false => {
            let grid = Grid::read(&Files::folder("").document(&path.to_string_lossy())?)?;
            Evacuation::on_map(
                grid.with_cell_size(baking.cell_size.unwrap_or(1.0))?,
                &cells,
                &setup,
            )
        }
    };
    Ok(evacuation.map_err(|cause| format!("{}: {cause}", path.display()))?)
}

pub(super) fn crowd(
    files: &Files,
    options: &CrowdArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let mut evacuation = set_up(options)?;
    evacuation.crowd.set_execution(if options.no_vectors {
        Execution::NoVectors
    } else {
        Execution::Fastest
    });
    let mut recorder = EvacuationRecorder::default();
    if options.png.is_some() {
        recorder = recorder.with_png(files, &mut evacuation)?;
    }
    if options.gif.is_some() {
        recorder = recorder.with_gif(files, &mut evacuation)?;
    }
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(options.baking.threads.map_or(0, usize::from))
        .build()?;
    let times = pool.install(|| run(&mut evacuation, &mut recorder, options.ticks))?;
    for (path, bytes) in
        [(&options.png, recorder.png(&evacuation)?), (&options.gif, recorder.gif(&evacuation)?)]
    {
        if let Some((path, bytes)) = path.as_ref().zip(bytes) {
            output::write(path, &bytes)?;
        }
    }

    let (agents, ticks) = (evacuation.crowd.agents(), evacuation.crowd.now().0);
    let cut_off = agents.iter().filter(|agent| agent.is_cut_off()).count();
    let cells = evacuation.crowd.exits().iter().map(|exit| json!(exit));
    let report = Report {
        agents: options.agents,
        evacuated: evacuation.evacuated(),
        cut_off,
        remaining: agents.len() - cut_off,
        panicked: evacuation.panicked,
        in_walls: evacuation.in_walls(),
        ticks,
        ms_per_tick: times.total.as_secs_f64() * 1000.0 / ticks.max(1) as f64,
        max_ms: times.longest.as_secs_f64() * 1000.0,
        max_overlap_m: evacuation.deepest_overlap,
        hash: evacuation.hash(),
        exits: cells.chain(evacuation.crowd.exit_points().iter().map(|exit| json!(exit))).collect(),
        by_exit: evacuation.by_exit.clone(),
    };
    let Report {
        agents,
        evacuated,
        remaining,
        in_walls,
        ms_per_tick,
        max_ms,
        max_overlap_m,
        hash,
        exits,
        ..
    } = &report;
    let text = format!(
        "{evacuated} of {agents} got out by {} exits in {ticks} ticks ({} s); {cut_off} cut off, {remaining} on their way, \
         {in_walls} in walls, {max_overlap_m:.3} m of overlap; {ms_per_tick:.3} ms a tick and {max_ms:.3} at most, hash {hash}",
        exits.len(),
        ticks / u64::from(evacuation.crowd.settings().rate.hertz()),
    );
    style.print(&report, &text);
    let holds =
        *in_walls == 0 && *max_overlap_m == 0.0 && (*remaining == 0 || options.ticks.is_some());
    Ok(if holds { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() })
}

fn run(
    evacuation: &mut Evacuation,
    recorder: &mut EvacuationRecorder,
    ticks: Option<u64>,
) -> Result<Times, CommandError> {
    let longest_walk = evacuation.area() / NARROWEST;
    let patience =
        ((longest_walk + PATIENCE) * evacuation.crowd.settings().rate.hertz() as f32) as u64;
    let (mut times, mut last_out) = (Times::default(), 0);
    while !evacuation.is_over() && evacuation.crowd.now().0 < ticks.unwrap_or(last_out + patience) {
        let (started, evacuated) = (now(), evacuation.evacuated());
        evacuation.step_crowd()?;
        let time = now() - started;
        times = Times { total: times.total + time, longest: times.longest.max(time) };
        evacuation.finish_tick()?;
        recorder.watch(evacuation)?;
        last_out =
            if evacuation.evacuated() > evacuated { evacuation.crowd.now().0 } else { last_out };
    }
    Ok(times)
}
