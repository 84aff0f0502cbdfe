//! The Moving AI scenarios in `../shared/data/maps`, or else a maze made here, beside the
//! `pathfinding` crate's A*.
#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::time::{Duration, Instant};

use v4_core::Rng;
use v4_core::content::Files;
use v4_navigation::{Grid, IVec2, Pathfinder, Trip};

/// A* takes minutes over all the rows of the largest, so each scenario is thinned to about this many.
const ROWS: usize = 300;
const STRAIGHT: u64 = 195_025;
const DIAGONAL: u64 = 275_807;

type Scenario = (String, Grid, Vec<[IVec2; 2]>);

fn published() -> Option<Vec<Scenario>> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/maps");
    let mut names: Vec<_> = std::fs::read_dir(folder)
        .ok()?
        .flatten()
        .filter_map(|it| it.file_name().into_string().ok())
        .collect();
    names.sort();
    let read = |name: &str| {
        let file = |name: &str| Files::folder(folder).document(name).expect("readable");
        let grid = Grid::read(&file(&format!("{name}.map"))).expect("a map");
        let trips = Trip::read_all(&file(&format!("{name}.map.scen")), &grid).expect("a scenario");
        (
            name.to_owned(),
            grid,
            trips
                .iter()
                .step_by(trips.len().div_ceil(ROWS))
                .map(|trip| [trip.from, trip.to])
                .collect(),
        )
    };
    Some(names.iter().filter_map(|name| name.strip_suffix(".map")).map(read).collect())
}

fn rooms() -> Scenario {
    let mut rng = Rng::new(1);
    let grid = Grid::from_fn(256, 256, |cell| (cell % 16).min_element() > 0 || rng.chance(0.1))
        .expect("small");
    let floor: Vec<_> = grid.open_cells().collect();
    let trips =
        (0..ROWS).map(|_| [(); 2].map(|()| *rng.pick(&floor).expect("some floor"))).collect();
    ("generated rooms".into(), grid, trips)
}

/// On a flat array with a border, with whole costs and no allocation for each node.
fn a_star(open: &[bool], stride: i32, [from, to]: [IVec2; 2]) -> Option<f64> {
    let index = |cell: IVec2| (cell.y + 1) * stride + cell.x + 1;
    let is_open = |at: i32| open[at as usize];
    let successors = |&at: &i32| {
        let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let free = steps.into_iter().filter(move |(x, y)| {
            is_open(at + x) && is_open(at + y * stride) && is_open(at + x + y * stride)
        });
        free.map(move |(x, y)| (at + x + y * stride, if x * y == 0 { STRAIGHT } else { DIAGONAL }))
    };
    let estimate = |at: &i32| {
        let offset = (IVec2::new(at % stride, at / stride) - 1 - to).abs();
        offset.max_element() as u64 * STRAIGHT + offset.min_element() as u64 * (DIAGONAL - STRAIGHT)
    };
    let (_, cost) =
        pathfinding::directed::astar::astar(&index(from), successors, estimate, |at| {
            *at == index(to)
        })?;
    Some(cost as f64 / STRAIGHT as f64)
}

fn main() {
    let scenarios = published().unwrap_or_else(|| {
        println!("there is no ../shared/data/maps, so these are rooms made here");
        vec![rooms()]
    });
    let (mut finder, mut totals, mut count) = (Pathfinder::default(), [Duration::ZERO; 2], 0);
    let report = |name: &str, times: [Duration; 2], trips: usize| {
        for (side, time) in ["v4", "pathfinding"].into_iter().zip(times) {
            println!(
                "test a path on {name}/{side} ... bench: {} ns/iter",
                time.as_nanos() / trips as u128
            );
        }
    };
    for (name, grid, trips) in &scenarios {
        let size = grid.size() + 2;
        let open: Vec<_> = (0..size.element_product())
            .map(|at| grid.is_open(IVec2::new(at % size.x, at / size.x) - 1))
            .collect();
        let started = Instant::now();
        let ours: Vec<_> = trips
            .iter()
            .map(|[from, to]| finder.find(grid, *from, *to).map(|path| path.length()))
            .collect();
        let between = Instant::now();
        let theirs: Vec<_> = trips.iter().map(|trip| a_star(&open, size.x, *trip)).collect();
        let times = [between - started, between.elapsed()];
        let agree = |(ours, theirs): (&Option<f64>, &Option<f64>)| {
            (ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 1e-4
        };
        assert!(ours.iter().zip(&theirs).all(agree), "the two must find paths as short");
        report(name, times, trips.len());
        (totals, count) = ([totals[0] + times[0], totals[1] + times[1]], count + trips.len());
    }
    report("all maps", totals, count);
}
