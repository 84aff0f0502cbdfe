//! Finding a level's tiles, and baking each.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use glam::{DVec3, IVec2, Vec3, Vec3Swizzles};
#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::heights::Surveyor;
use super::join::{self, Tile};
use super::rasterize::Rasterizer;
use super::settings::{MAX_CELLS, Measures};
use super::voxels::Voxels;
use super::{BakeError, BakeProgress, BakeSettings, outlines, rectangles, simplify};
use crate::agent_size::AgentSize;
use crate::area::Ground;
use crate::geometry::{Bounds, sides};
use crate::level::Level;
use crate::mesh::NavMesh;
use crate::surface::Face;

/// A level with this many times more ceiling than floor is taken to be inside out.
const INSIDE_OUT: f64 = 3.0;

impl NavMesh {
    /// Bakes the mesh of all that an agent of this size can stand on in a level.
    pub fn bake(level: &Level, agent: AgentSize) -> Result<NavMesh, BakeError> {
        NavMesh::bake_with(level, &BakeSettings { agent, ..BakeSettings::default() }, |_| {
            ControlFlow::Continue(())
        })
    }

    /// Bakes with your own settings. `progress` is called after each tile, one call at a time, and
    /// can return `Break` to cancel.
    ///
    /// With the `threads` feature, tiles are baked on rayon's current pool. The mesh is the same
    /// on any number of threads.
    pub fn bake_with(
        level: &Level,
        settings: &BakeSettings,
        mut progress: impl FnMut(BakeProgress) -> ControlFlow<()> + Send,
    ) -> Result<NavMesh, BakeError> {
        bake(level, settings, &mut progress)
    }
}

fn bake(
    level: &Level,
    settings: &BakeSettings,
    progress: &mut (dyn FnMut(BakeProgress) -> ControlFlow<()> + Send),
) -> Result<NavMesh, BakeError> {
    let measures = Measures::new(settings)?;
    let corners = tile_corners(level, &measures)?;
    let shared = Mutex::new((progress, 0, ControlFlow::Continue(())));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let bake_one = |corner: &IVec2| {
        if lock().2.is_break() {
            return Err(BakeError::Cancelled);
        }
        let tile = bake_tile(level, &measures, *corner);
        let (progress, done, flow) = &mut *lock();
        if flow.is_continue() {
            *done += 1;
            *flow = progress(BakeProgress { done: *done, total: corners.len() });
        }
        if flow.is_break() { Err(BakeError::Cancelled) } else { tile }
    };
    // All results are gathered first, so that the error is that of the first tile on any thread count.
    #[cfg(feature = "threads")]
    let tiles: Vec<_> = corners.par_iter().map(bake_one).collect();
    #[cfg(not(feature = "threads"))]
    let tiles: Vec<_> = corners.iter().map(bake_one).collect();
    let layout = join::join(tiles.into_iter().collect::<Result<_, _>>()?, settings, &measures);
    if layout.faces.is_empty() {
        return Err(BakeError::NothingWalkable {
            size: level.bvh.bounds().max - level.bvh.bounds().min,
        });
    }
    Ok(NavMesh::new(layout))
}

/// The first cell of each tile that has a triangle level enough to stand on.
fn tile_corners(level: &Level, measures: &Measures) -> Result<Vec<IVec2>, BakeError> {
    let check = |cells: f64| {
        let too_large = BakeError::TooLarge { cells: cells as u64, cell_size: measures.cell_size };
        if cells > MAX_CELLS as f64 { Err(too_large) } else { Ok(()) }
    };
    let (mut cells, mut floors, mut is_empty) = (0.0, Vec::new(), true);
    let (mut facing_up, mut facing_down) = (0.0, 0.0);
    for triangle in &level.triangles {
        let (flat, normal) =
            (triangle.corners.map(|corner| measures.in_cells(corner).xz()), triangle.normal());
        let around: f64 = sides(&flat).map(|[start, end]| (end - start).abs().element_sum()).sum();
        let area = (flat[1] - flat[0]).perp_dot(flat[2] - flat[0]).abs() / 2.0;
        cells += area + around / 2.0;
        is_empty &= normal == Vec3::ZERO;
        if measures.is_floor(normal) {
            floors.push(triangle.corners);
            facing_up += area;
        } else if measures.is_floor(-normal) && triangle.ground != Ground::Unwalkable {
            facing_down += area;
        }
    }
    if is_empty {
        return Err(BakeError::Empty);
    } else if facing_down > INSIDE_OUT * facing_up {
        return Err(BakeError::InsideOut);
    }
    check(cells)?;

    let origin =
        measures.in_cells(Bounds::around(floors.iter().flatten().copied()).min).floor().with_y(0.0);
    let (mut tiles, mut rasterizer) = (BTreeSet::new(), Rasterizer::default());
    for corners in floors {
        let in_tiles = corners.map(|corner| {
            (measures.in_cells(corner) - origin) / DVec3::splat(measures.tile.into())
        });
        rasterizer.cover(in_tiles, [IVec2::ZERO, IVec2::MAX], 0.0, |tile, _| {
            _ = tiles.insert([tile.y, tile.x])
        });
        check(tiles.len() as f64 * f64::from(measures.tile * measures.tile))?;
    }
    Ok(tiles
        .into_iter()
        .map(|[z, x]| origin.xz().as_ivec2() + IVec2::new(x, z) * measures.tile)
        .collect())
}

fn bake_tile(level: &Level, measures: &Measures, corner: IVec2) -> Result<Tile, BakeError> {
    let voxels = Voxels::new(level, measures, corner)?;
    let mut rectangles = rectangles::cover(&voxels);
    let (mut surveyor, mut tile) = (Surveyor::new(&voxels, measures), Tile::default());
    let bevels = outlines::bevels(&rectangles);
    let fates = outlines::choose(&rectangles, &bevels);
    let mut is_used = vec![false; rectangles.points.len()];
    for (ring, area) in simplify::simplify(&mut rectangles, &fates) {
        let corners = Vec::from_iter(ring.iter().map(|point| rectangles.points[*point as usize]));
        let anchors = ring.iter().map(|point| rectangles.anchors[*point as usize]);
        let floor = surveyor.floor(&corners, anchors.clone().map(|(_, cell)| cell));
        tile.keys.extend(anchors.map(|(key, _)| key));
        ring.iter().for_each(|point| is_used[*point as usize] = true);
        tile.faces.push(Face { ring, area, floor });
    }
    let bevels = bevels.into_iter().filter(|(point, _)| is_used[*point]);
    let bevels = bevels.map(|(point, shift)| (rectangles.anchors[point].0, shift)).collect();
    Ok(Tile { walls: rectangles.wall_steps(&is_used), bevels, ..tile })
}
