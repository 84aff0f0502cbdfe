//! Where a evacuation's exits are.

use glam::IVec2;
use v4_crowd::{FlowField, Grid};

/// Where none is given there is one for this many cells of floor, within these bounds.
const FLOOR_AN_EXIT: usize = 1_500;
const FEWEST: usize = 2;
const MOST: usize = 256;
/// The largest part of a map is looked for from this many cells.
const PROBES: usize = 5;

/// Those `given`, or else some that are spread along the walls of the largest part of the floor.
pub(super) fn choose(grid: &Grid, floor: &[IVec2], given: &[IVec2]) -> Result<Vec<IVec2>, String> {
    if let Some(exit) = given.iter().find(|exit| !grid.is_open(**exit)) {
        let is_inside = exit.cmpge(IVec2::ZERO).all() && exit.cmplt(grid.size()).all();
        let place = if is_inside {
            "in a wall".into()
        } else {
            format!("off the map, which is {} x {}", grid.size().x, grid.size().y)
        };
        let nearest = grid.nearest_open(grid.center(*exit)).unwrap_or_default();
        return Err(format!(
            "the exit {},{} is {place}; the nearest floor is {},{}",
            exit.x, exit.y, nearest.x, nearest.y
        ));
    }
    Ok(if given.is_empty() { spread(grid, &largest_part(grid, floor)) } else { given.into() })
}

fn largest_part(grid: &Grid, floor: &[IVec2]) -> Vec<IVec2> {
    let (mut rest, mut largest) = (floor.to_vec(), Vec::new());
    for _ in 0..PROBES {
        let Some(probe) = rest.get(rest.len() / 2).filter(|_| rest.len() > largest.len()) else {
            break;
        };
        let field = FlowField::new(grid, [*probe]);
        let part: Vec<_> = rest.extract_if(.., |cell| field.distance(*cell).is_some()).collect();
        largest = std::cmp::max_by_key(largest, part, Vec::len);
    }
    largest
}

/// Each is as far as can be from those before it.
fn spread(grid: &Grid, part: &[IVec2]) -> Vec<IVec2> {
    let is_by_wall = |cell: &&IVec2| {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .iter()
            .any(|way| !grid.is_open(**cell + *way))
    };
    let mut candidates: Vec<_> =
        part.iter().filter(is_by_wall).map(|cell| (i32::MAX, *cell)).collect();
    let next = || {
        let (_, exit) =
            *candidates.iter().filter(|(room, _)| *room > 0).max_by_key(|(room, _)| *room)?;
        candidates
            .iter_mut()
            .for_each(|(room, cell)| *room = cell.distance_squared(exit).min(*room));
        Some(exit)
    };
    std::iter::from_fn(next).take((part.len() / FLOOR_AN_EXIT).clamp(FEWEST, MOST)).collect()
}
