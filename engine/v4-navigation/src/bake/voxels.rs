//! The voxels of one tile that an agent can stand on.
//!
//! `rerecast` filters, connects and erodes them. It is given whole numbers of cells, so that its
//! results cannot depend on where a tile is.

use glam::{DVec3, IVec2, Vec3, Vec3Swizzles};
use rerecast::{
    Aabb3d, AreaType, CompactHeightfield, ConvexVolume, Heightfield, HeightfieldBuilder, Span,
};

use super::BakeError;
use super::rasterize::{FUZZ, Rasterizer, floor};
use super::settings::{HEIGHT_IN_VOXELS, MAX_STOREYS, Measures};
use crate::area::{Area, Ground};
use crate::geometry::Bounds;
use crate::level::Level;

/// `rerecast` adds up to 255 to a height of 16 bits.
const MAX_HEIGHT: i32 = 65_000;
/// Ground that is marked unwalkable. It passes for an area until the filters are done, since one of
/// them makes a low obstacle walkable.
const FORBIDDEN: AreaType = AreaType(u8::MAX);

/// The four sides of a cell, numbered as `rerecast` does.
pub(super) const SIDES: [IVec2; 4] = [IVec2::NEG_X, IVec2::Y, IVec2::X, IVec2::NEG_Y];
pub(super) const WEST: u8 = 0;
pub(super) const SOUTH: u8 = 1;
pub(super) const EAST: u8 = 2;
pub(super) const NORTH: u8 = 3;

/// A floor in one column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell {
    /// The column, counted from the corner of the voxels.
    pub at: IVec2,
    pub index: u32,
}

pub(super) struct Voxels {
    field: CompactHeightfield,
    /// The level's own numbers for the first column, and for the lowest height.
    pub corner: IVec2,
    pub bottom: i32,
    /// The first and last column of the tile itself.
    pub tile: [IVec2; 2],
}

fn area_type(ground: Ground) -> AreaType {
    match ground {
        Ground::Area(area) => AreaType(area.number() + 1),
        Ground::Unwalkable => FORBIDDEN,
    }
}

impl Measures {
    #[inline]
    pub(super) fn in_cells(&self, point: Vec3) -> DVec3 {
        point.as_dvec3()
            * Vec3::new(self.cell_size, self.cell_height, self.cell_size).as_dvec3().recip()
    }
}

impl Voxels {
    /// Voxelizes the tile whose first column is `first`, and a border around it.
    pub(super) fn new(
        level: &Level,
        measures: &Measures,
        first: IVec2,
    ) -> Result<Voxels, BakeError> {
        let (low, high) = (first - measures.border(), first + measures.tile + measures.border());
        let metres = |cell: IVec2, y: f32| {
            Vec3::new(cell.x as f32 * measures.cell_size, y, cell.y as f32 * measures.cell_size)
        };
        let reach = Bounds { min: metres(low - 1, f32::MIN), max: metres(high + 1, f32::MAX) };
        let (mut triangles, mut used) = (Vec::new(), Bounds::EMPTY);
        level.bvh.overlapping(&reach, |triangle| {
            let bounds = Bounds::around(level.triangles[triangle as usize].corners);
            if bounds.overlaps(&reach) {
                triangles.push(triangle);
                used = used.union(bounds);
            }
        });
        // In the same order in every tile, since that decides how spans merge.
        triangles.sort_unstable();
        let [used_low, used_high] =
            [used.min, used.max].map(|corner| measures.in_cells(corner).floor().as_ivec3());
        let (low, high) = (low.max(used_low.xz() - 1), high.min(used_high.xz() + 2));
        let (bottom, Vec3 { x, z, .. }) = (used_low.y - 2, metres(first + measures.tile / 2, 0.0));
        if used_high.y - bottom > MAX_HEIGHT {
            return Err(BakeError::TooTall {
                x,
                z,
                limit: MAX_HEIGHT as f32 * measures.cell_height,
            });
        }

        let aabb = Aabb3d {
            min: [low.x as f32, 0.0, low.y as f32].into(),
            max: [high.x as f32, 1.0, high.y as f32].into(),
        };
        let mut solid = HeightfieldBuilder { aabb, cell_size: 1.0, cell_height: 1.0 }
            .build()
            .expect("a tile is small");
        let mut rasterizer = Rasterizer::default();
        for triangle in triangles.into_iter().map(|triangle| &level.triangles[triangle as usize]) {
            let normal = triangle.normal();
            if normal == Vec3::ZERO {
                continue;
            }
            let area = if measures.is_floor(normal) {
                area_type(triangle.ground)
            } else {
                AreaType::NOT_WALKABLE
            };
            let corners = triangle.corners.map(|corner| measures.in_cells(corner));
            rasterizer.cover(corners, [low, high - 1], FUZZ, |cell, [lowest, highest]| {
                let max = -floor(FUZZ - highest) - bottom;
                let min = (floor(lowest + FUZZ) - bottom).min(max - 1);
                let column = (cell.y - low.y) * (high.x - low.x) + cell.x - low.x;
                add_span(
                    &mut solid,
                    column as usize,
                    Span { min: min as u16, max: max as u16, area, next: None },
                    measures.climb,
                );
            });
        }
        let is_tall =
            (used_high.y - bottom) as usize >= (MAX_STOREYS - 1) * usize::from(HEIGHT_IN_VOXELS);
        let field = walkable(solid, measures, is_tall).ok_or(BakeError::TooManyStoreys { x, z })?;
        let tile = [(first - low).max(IVec2::ZERO), (first + measures.tile).min(high) - low - 1];
        let mut voxels = Voxels { field, corner: low, bottom, tile };
        voxels.mark_and_erode(level, measures, &reach);
        Ok(voxels)
    }

    fn mark_and_erode(&mut self, level: &Level, measures: &Measures, reach: &Bounds) {
        let mut volumes = Vec::from_iter(
            level.volumes.iter().filter(|(volume, _)| volume.bounds().overlaps(reach)),
        );
        volumes.sort_by_key(|(_, ground)| *ground == Ground::Unwalkable);
        for (volume, ground) in volumes {
            let floors = volume.floor_heights(f32::from(measures.climb) * measures.cell_height);
            let [min_y, max_y] =
                floors.map(|y| ((y / measures.cell_height).round() as i32 - self.bottom) as f32);
            let vertices = volume
                .outline()
                .iter()
                .map(|corner| (*corner / measures.cell_size).to_array().into());
            self.field.mark_convex_poly_area(&ConvexVolume {
                vertices: vertices.collect(),
                min_y,
                max_y,
                area: area_type(*ground),
            });
        }
        for area in self.field.areas.iter_mut().filter(|area| **area == FORBIDDEN) {
            *area = AreaType::NOT_WALKABLE;
        }
        // Only a climb of half the agent's height can reach two floors of one column.
        if 2 * measures.climb >= HEIGHT_IN_VOXELS {
            self.forbid_one_way_steps();
        }
        self.field.erode_walkable_area(measures.radius);
    }

    fn forbid_one_way_steps(&mut self) {
        let size = self.size();
        for column in 0..size.element_product() {
            for cell in self.column(IVec2::new(column % size.x, column / size.x)) {
                let is_one_way = |side: u8| {
                    self.beside(cell, side)
                        .is_some_and(|next| self.beside(next, side ^ 2) != Some(cell))
                };
                if (0..4).any(is_one_way) {
                    self.field.areas[cell.index as usize] = AreaType::NOT_WALKABLE;
                }
            }
        }
    }

    /// The number of columns along x and z.
    pub(super) fn size(&self) -> IVec2 {
        IVec2::new(self.field.width.into(), self.field.height.into())
    }

    pub(super) fn cell_count(&self) -> usize {
        self.field.spans.len()
    }

    #[inline]
    pub(super) fn column(&self, at: IVec2) -> impl Iterator<Item = Cell> + use<> {
        let indices = self.field.cell_at(at.x as u16, at.y as u16).index_range();
        indices.map(move |index| Cell { at, index: index as u32 })
    }

    /// `None` if the cell is too near to a wall or an edge.
    #[inline]
    pub(super) fn area(&self, cell: Cell) -> Option<Area> {
        Area::new(self.field.areas[cell.index as usize].0.checked_sub(1)?)
    }

    /// In voxels above the bottom.
    #[inline]
    pub(super) fn height(&self, cell: Cell) -> u16 {
        self.field.spans[cell.index as usize].y
    }

    #[inline]
    pub(super) fn is_in_tile(&self, cell: Cell) -> bool {
        cell.at.cmpge(self.tile[0]).all() && cell.at.cmple(self.tile[1]).all()
    }

    /// The floor that joins a cell on one side, whether or not it is too near to a wall.
    #[inline]
    pub(super) fn beside(&self, cell: Cell, side: u8) -> Option<Cell> {
        let layer = self.field.spans[cell.index as usize].con(side)?;
        let at = cell.at + SIDES[usize::from(side)];
        Some(Cell {
            at,
            index: self.field.cell_at(at.x as u16, at.y as u16).index() + u32::from(layer),
        })
    }

    /// The cell on one side that an agent can walk to.
    #[inline]
    pub(super) fn walk(&self, cell: Cell, side: u8) -> Option<Cell> {
        self.beside(cell, side).filter(|next| self.area(*next).is_some())
    }
}

/// Adds a solid span to a column, merged with those that it touches. The merged span is what its
/// top is, or what a walkable surface within a step of its top is.
#[inline(always)]
fn add_span(solid: &mut Heightfield, column: usize, new: Span, climb: u16) {
    let (mut below, mut next) = (None, solid.spans[column]);
    while let Some(key) = next {
        let old = &mut solid.allocated_spans[key];
        if old.min > new.max {
            break;
        } else if old.max < new.min {
            (below, next) = (next, old.next);
            continue;
        }
        // A span that grows upward can reach those above it.
        let mut grown = (new.max > old.max).then_some(old.next).flatten();
        merge(old, &new, climb);
        while let Some(above) = grown.filter(|above| solid.allocated_spans[*above].min <= new.max) {
            let Some(above) = solid.allocated_spans.remove(above) else { break };
            let merged = &mut solid.allocated_spans[key];
            merge(merged, &above, climb);
            (merged.next, grown) = (above.next, above.next);
        }
        return;
    }
    let key = Some(solid.allocated_spans.insert(Span { next, ..new }));
    match below {
        Some(below) => solid.allocated_spans[below].next = key,
        None => solid.spans[column] = key,
    }
}

#[inline(always)]
fn merge(into: &mut Span, other: &Span, climb: u16) {
    let top = |span: &Span| u32::from(span.max) << 8 | u32::from(span.area.0);
    let (lower, higher) = (top(into).min(top(other)), top(into).max(top(other)));
    let is_step =
        (higher as u8 == AreaType::NOT_WALKABLE.0) & ((higher >> 8) - (lower >> 8) <= climb.into());
    into.area = AreaType(if is_step { lower } else { higher } as u8);
    (into.min, into.max) = (into.min.min(other.min), (higher >> 8) as u16);
}

/// The floors with headroom that are not ledges; `None` if a column has too many.
fn walkable(
    mut solid: Heightfield,
    measures: &Measures,
    is_tall: bool,
) -> Option<CompactHeightfield> {
    solid.filter_low_hanging_walkable_obstacles(measures.climb);
    solid.filter_walkable_low_height_spans(HEIGHT_IN_VOXELS);
    solid.filter_ledge_spans(HEIGHT_IN_VOXELS, measures.climb);
    // `rerecast` counts a column's floors in 8 bits, and does not check.
    let floors = |lowest: &Option<_>| {
        let keys = std::iter::successors(*lowest, |key| solid.allocated_spans[*key].next);
        keys.filter(|key| solid.allocated_spans[*key].area.is_walkable()).count()
    };
    if is_tall && solid.spans.iter().any(|column| floors(column) > MAX_STOREYS) {
        return None;
    }
    solid.into_compact(HEIGHT_IN_VOXELS, measures.climb).ok()
}
