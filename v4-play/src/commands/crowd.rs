use std::process::ExitCode;
use std::time::Duration;

use serde::Serialize;
use v4_core::StateHash;
use v4_core::content::Files;
use v4_crowd::{Execution, Grid};

use crate::cli::CrowdArgs;
use crate::clock::now;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::output;
use crate::style::Style;
use v4_demos::{Evacuation, EvacuationRecorder, EvacuationSetup};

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

pub(super) fn crowd(
    files: &Files,
    options: &CrowdArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let grid = Grid::read(&Files::folder("").document(&options.map.to_string_lossy())?)?;
    let setup =
        EvacuationSetup { agents: options.agents, exits: options.exit.clone(), seed: options.seed };
    let mut evacuation = Evacuation::new(grid.with_cell_size(options.cell_size)?, &setup)
        .map_err(|cause| format!("{}: {cause}", options.map.display()))?;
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
        .num_threads(options.threads.map_or(0, usize::from))
        .build()?;
    let time = pool.install(|| run(&mut evacuation, &mut recorder, options.ticks))?;
    for (path, bytes) in
        [(&options.png, recorder.png(&evacuation)?), (&options.gif, recorder.gif(&evacuation)?)]
    {
        if let Some((path, bytes)) = path.as_ref().zip(bytes) {
            output::write(path, &bytes)?;
        }
    }

    let (agents, ticks) = (evacuation.crowd.agents(), evacuation.crowd.now().0);
    let cut_off = agents.iter().filter(|agent| agent.is_cut_off()).count();
    let report = Report {
        agents: options.agents,
        evacuated: evacuation.evacuated,
        cut_off,
        remaining: agents.len() - cut_off,
        panicked: evacuation.panicked,
        in_walls: evacuation.in_walls(),
        ticks,
        ms_per_tick: time.as_secs_f64() * 1000.0 / ticks.max(1) as f64,
        hash: evacuation.hash(),
        exits: evacuation.crowd.exits().iter().map(|exit| exit.to_array()).collect(),
    };
    let Report { agents, evacuated, remaining, in_walls, ms_per_tick, hash, exits, .. } = &report;
    let text = format!(
        "{evacuated} of {agents} got out by {} exits in {ticks} ticks ({} s); {cut_off} cut off, {remaining} on their way, \
         {in_walls} in walls; {ms_per_tick:.3} ms a tick, hash {hash}",
        exits.len(),
        ticks / u64::from(evacuation.crowd.settings().rate.hertz()),
    );
    style.print(&report, &text);
    let holds = *in_walls == 0 && (*remaining == 0 || options.ticks.is_some());
    Ok(if holds { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() })
}

/// Returns the time that the crowd's steps took.
fn run(
    evacuation: &mut Evacuation,
    recorder: &mut EvacuationRecorder,
    ticks: Option<u64>,
) -> Result<Duration, CommandError> {
    let longest_walk = evacuation.grid.open_cells().count() as f32 * evacuation.grid.cell_size();
    let patience =
        ((longest_walk + PATIENCE) * evacuation.crowd.settings().rate.hertz() as f32) as u64;
    let (mut time, mut last_out) = (Duration::ZERO, 0);
    while !evacuation.is_over() && evacuation.crowd.now().0 < ticks.unwrap_or(last_out + patience) {
        let (started, evacuated) = (now(), evacuation.evacuated);
        evacuation.step_crowd()?;
        time += now() - started;
        evacuation.finish_tick()?;
        recorder.watch(evacuation)?;
        last_out =
            if evacuation.evacuated > evacuated { evacuation.crowd.now().0 } else { last_out };
    }
    Ok(time)
}
