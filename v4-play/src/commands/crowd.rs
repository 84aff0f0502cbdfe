use std::process::ExitCode;
use std::time::Duration;

use serde::Serialize;
use v4_core::StateHash;
use v4_core::content::Files;
use v4_crowd::{Execution, Grid};

use crate::cli::Evacuate;
use crate::clock::now;
use crate::drill::{Drill, Film};
use crate::exit::{DOES_NOT_HOLD, Stop};
use crate::output::Style;

/// It gives up when nobody has got out for as long as it takes to walk over every cell, and this many seconds more.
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
    hash: StateHash,
    exits: Vec<[i32; 2]>,
}

pub(super) fn crowd(files: &Files, options: &Evacuate, style: Style) -> Result<ExitCode, Stop> {
    let grid = Grid::read(&Files::folder("").document(&options.map.to_string_lossy())?)?;
    let mut drill = Drill::new(grid.with_cell_size(options.cell_size)?, options)?;
    drill.crowd.set_execution(if options.no_vectors {
        Execution::NoVectors
    } else {
        Execution::Fastest
    });
    let mut film = Film::new(files, &drill, options)?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(0, usize::from))
        .build()?;
    let time = pool.install(|| run(&mut drill, &mut film, options.ticks))?;
    film.finish(&drill, options)?;

    let (agents, ticks) = (drill.crowd.agents(), drill.crowd.now().0);
    let cut_off = agents.iter().filter(|agent| agent.is_cut_off()).count();
    let report = Report {
        agents: options.agents,
        evacuated: drill.evacuated,
        cut_off,
        remaining: agents.len() - cut_off,
        panicked: drill.panicked,
        in_walls: drill.in_walls(),
        ticks,
        ms_per_tick: time.as_secs_f64() * 1000.0 / ticks.max(1) as f64,
        hash: drill.hash(),
        exits: drill.crowd.exits().iter().map(|exit| exit.to_array()).collect(),
    };
    let Report { agents, evacuated, remaining, in_walls, ms_per_tick, hash, exits, .. } = &report;
    let text = format!(
        "{evacuated} of {agents} got out by {} exits in {ticks} ticks ({} s); {cut_off} cut off, {remaining} on their way, \
         {in_walls} in walls; {ms_per_tick:.3} ms a tick, hash {hash}",
        exits.len(),
        ticks / u64::from(drill.crowd.settings().rate.hertz()),
    );
    style.print(&report, &text);
    let holds = *in_walls == 0 && (*remaining == 0 || options.ticks.is_some());
    Ok(if holds { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() })
}

/// Returns the time that the crowd's steps took.
fn run(drill: &mut Drill, film: &mut Film, ticks: Option<u64>) -> Result<Duration, Stop> {
    let longest_walk = drill.grid.open_cells().count() as f32 * drill.grid.cell_size();
    let patience = ((longest_walk + PATIENCE) * drill.crowd.settings().rate.hertz() as f32) as u64;
    let (mut time, mut last_out) = (Duration::ZERO, 0);
    while !drill.is_over() && drill.crowd.now().0 < ticks.unwrap_or(last_out + patience) {
        let (started, evacuated) = (now(), drill.evacuated);
        drill.step_crowd()?;
        time += now() - started;
        drill.keep_watch()?;
        film.watch(drill)?;
        last_out = if drill.evacuated > evacuated { drill.crowd.now().0 } else { last_out };
    }
    Ok(time)
}
