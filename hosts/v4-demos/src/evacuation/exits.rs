//! Where an evacuation's exits are.

use glam::{IVec2, Vec3, Vec3Swizzles};
use v4_navigation::{DistanceField, FlowField, Grid, NavMesh, Navigation};

/// Where none is given there is one for this many cells of floor, within these bounds.
const FLOOR_AN_EXIT: usize = 1_500;
const FEWEST: usize = 2;
const MOST: usize = 256;
/// The largest part of a map is looked for from this many cells.
const PROBES: usize = 5;

/// Those `given`, or else some that are spread along the walls of the largest part of the floor.
pub(super) fn on_map(grid: &Grid, given: &[IVec2]) -> Result<Vec<IVec2>, String> {
    let floor = &Vec::from_iter(grid.open_cells());
    if floor.is_empty() {
        return Err("the map has no floor".into());
    }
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

/// Those `given`, or else the two ends of the lowest floor of the mesh's largest island.
pub(super) fn on_mesh(mesh: &NavMesh, given: &[Vec3]) -> Result<Vec<Vec3>, String> {
    let written = |point: Vec3| format!("{:.1},{:.1},{:.1}", point.x, point.y, point.z);
    for exit in given {
        let floor = mesh.nearest(*exit).ok_or("the level has no floor")?;
        if mesh.distance_field(&[*exit]).heading(floor).is_none() {
            return Err(format!(
                "the exit {} is not on the floor; the nearest is {}",
                written(*exit),
                written(floor.position)
            ));
        }
    }
    if !given.is_empty() {
        return Ok(given.into());
    }
    let mut areas = vec![0.0; mesh.stats().islands];
    for polygon in mesh.polygons() {
        let corners = Vec::from_iter(polygon.corners().map(|corner| corner.xz()));
        let fan = corners
            .array_windows()
            .map(|[one, next]| (one - corners[0]).perp_dot(next - corners[0]).abs());
        areas[polygon.island()] += fan.sum::<f32>();
    }
    let largest = (0..areas.len()).max_by_key(|island| areas[*island].to_bits());
    let island = mesh.polygons().filter(|polygon| Some(polygon.island()) == largest);
    let mut middles = Vec::from_iter(island.map(|polygon| {
        polygon.point_at(polygon.corners().sum::<Vec3>().xz() / polygon.corners().len() as f32)
    }));
    let lowest = middles.iter().map(|middle| middle.y).fold(f32::MAX, f32::min);
    middles.retain(|middle| middle.y < lowest + mesh.agent().height);
    let furthest_from =
        |from: &Vec3| middles.iter().max_by_key(|middle| middle.distance(*from).to_bits()).copied();
    let first = middles.first().and_then(furthest_from);
    let mut ends = Vec::from_iter(first.into_iter().chain(first.as_ref().and_then(furthest_from)));
    ends.dedup();
    Ok(ends)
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
