//! The lengths of v4-crowd's paths, against the `pathfinding` crate's Dijkstra.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use v4_core::Rng;
use v4_crowd::{FlowField, Grid, IVec2, Path, Pathfinder};

fn can_step(grid: &Grid, from: IVec2, step: IVec2) -> bool {
    [step, step.with_x(0), step.with_y(0)].iter().all(|part| grid.is_open(from + *part))
}

/// The `pathfinding` crate's Dijkstra, in millionths.
fn plain_length(grid: &Grid, from: IVec2, to: IVec2) -> Option<f64> {
    let next = |&cell: &[i32; 2]| {
        let steps = (0..9)
            .map(|at| IVec2::new(at % 3 - 1, at / 3 - 1))
            .filter(move |step| can_step(grid, cell.into(), *step));
        steps.map(move |step| {
            (
                (IVec2::from(cell) + step).to_array(),
                if step.x * step.y == 0 { 1_000_000 } else { 1_414_214u64 },
            )
        })
    };
    let found =
        pathfinding::prelude::dijkstra(&from.to_array(), next, |cell| *cell == to.to_array());
    found.filter(|_| grid.is_open(from)).map(|(_, cost)| cost as f64 / 1e6)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 250, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_path_is_as_short_as_dijkstras_while_doors_move(seed: u64, size in prop::sample::select(vec![[1, 9], [12, 12], [130, 5], [6, 120]]), walls in 0.0..0.4f32) {
        let (mut rng, mut finder) = (Rng::new(seed), Pathfinder::default());
        let mut grid = Grid::from_fn(size[0], size[1], |_| !rng.chance(walls * walls * 2.5)).unwrap();
        for _ in 0..8 {
            let [from, to, door] = [(); 3].map(|()| IVec2::from(size.map(|side| rng.below(side) as i32)));
            prop_assert!(grid.close(door) || grid.open(door));
            let (path, expected) = (finder.find(&grid, from, to), plain_length(&grid, from, to));
            prop_assert!((path.as_ref().map_or(-1.0, Path::length) - expected.unwrap_or(-1.0)).abs() < 1e-3);
            prop_assert_eq!(FlowField::new(&grid, [to]).distance(from).is_some(), expected.is_some());
        }
    }
}
