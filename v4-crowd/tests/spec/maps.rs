//! Other people's maps, from `../shared/data/maps`.

use std::io::Write;

use v4_core::content::Files;
use v4_core::{Rng, StateHash};
use v4_crowd::*;

use crate::scenes::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/maps");

fn maps() -> Vec<(String, Grid)> {
    let Ok(entries) = std::fs::read_dir(FOLDER) else {
        // Past the harness's capture of output.
        let _ = writeln!(std::io::stderr(), "skipped: there is no ../shared/data/maps");
        return Vec::new();
    };
    let names = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".map"));
    let maps: Vec<_> = names
        .map(|name| (Grid::read(&Files::folder(FOLDER).document(&name).unwrap()).unwrap(), name))
        .map(|(grid, name)| (name, grid))
        .collect();
    assert!(!maps.is_empty());
    maps
}

#[test]
#[ignore = "slow"]
fn a_crowd_on_a_tenth_of_each_floor_gets_out_through_no_wall_and_the_same_however_it_is_stepped() {
    const COMPARED: usize = 3 * SECOND;
    for (name, grid) in maps() {
        let (mut rng, floor) = (Rng::new(1), grid.open_cells().collect::<Vec<_>>());
        let mut start = crowd_of(
            floor.iter().filter(|_| rng.chance(0.1)).map(|cell| grid.center(*cell)),
            Goal::Leave,
        );
        start.set_exits((0..floor.len() / 1000 + 1).map(|_| *rng.pick(&floor).unwrap()));
        start.alarm(grid.center(floor[floor.len() / 2]), 20.0).unwrap();
        let ways = [(Execution::Fastest, 2), (Execution::OneThread, 1), (Execution::NoVectors, 2)];
        let [mut crowd, others @ ..] = ways.map(|(execution, threads)| {
            let mut crowd = start.clone();
            crowd.set_execution(execution);
            on_threads(threads, || run(&mut crowd, &grid, COMPARED));
            crowd
        });
        assert_eq!(others.each_ref().map(StateHash::of), [StateHash::of(&crowd); 2], "{name}");
        while !crowd.agents().iter().all(Agent::is_cut_off) {
            assert!(crowd.step(&grid).all(|event| !matches!(event, Event::Rescued(_))));
            assert!(
                crowd.agents().iter().all(|agent| grid.is_open(grid.cell_at(agent.position()))),
                "{name}"
            );
            assert!(
                crowd.now().0 < 1200 * SECOND as u64,
                "{name}: stuck: {:?}",
                &crowd.agents()[0]
            );
        }
        let mut finder = Pathfinder::default();
        for agent in crowd.agents() {
            assert!(
                crowd.exits().iter().all(|exit| finder
                    .find(&grid, grid.cell_at(agent.position()), *exit)
                    .is_none())
            );
        }
    }
}
