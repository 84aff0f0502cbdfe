//! A tile's walkable cells as rectangles that meet corner to corner.

use glam::{IVec2, Vec2};

use super::voxels::{Cell, EAST, NORTH, SOUTH, Voxels, WEST};
use crate::area::Area;
use crate::geometry::Ring;

/// The corners of a cell, in order with the cell on the left, and the side that follows each.
const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];
const SIDE_AFTER: [u8; 4] = [NORTH, EAST, SOUTH, WEST];

/// Names a point of the grid on one storey, in the same way in every tile that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PointKey {
    x: i32,
    z: i32,
    lowest_floor: i32,
    /// A bit for each of the four cells around it that is walkable.
    cells: u8,
}

impl PointKey {
    /// The point, in the level's cells.
    pub(super) fn cell(&self) -> IVec2 {
        IVec2::new(self.x, self.z)
    }
}

/// What is beyond an edge that is not just more of the same ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Boundary {
    Wall,
    /// This side's area, and another.
    Border(Area, Area),
    /// This side's area, and that in the next tile.
    Seam(Area, Area),
}

#[derive(Default)]
pub(super) struct Rectangles {
    /// In cells from the corner of the voxels.
    pub points: Vec<Vec2>,
    /// For each point, its key and a cell that touches it.
    pub anchors: Vec<(PointKey, Cell)>,
    pub rings: Vec<Ring>,
    pub areas: Vec<Area>,
    /// A border is listed only from the side of its lower area.
    pub boundaries: Vec<([u32; 2], Boundary)>,
}

impl Rectangles {
    /// For each point on a wall, the next one.
    pub(super) fn next_on_wall(&self) -> Vec<Option<usize>> {
        let mut next_on_wall = vec![None; self.points.len()];
        for ([start, end], _) in self.boundaries.iter().filter(|(_, kind)| *kind == Boundary::Wall)
        {
            next_on_wall[*start as usize] = Some(*end as usize);
        }
        next_on_wall
    }

    /// For each point that is used and starts a wall, the wall's corners up to the next such point.
    pub(super) fn wall_steps(&self, is_used: &[bool]) -> Vec<(PointKey, Vec<IVec2>)> {
        let mut next_on_wall = self.next_on_wall();
        let mut walls = Vec::new();
        for start in (0..self.points.len()).filter(|point| is_used[*point]) {
            let (mut corners, mut point) = (Vec::new(), start);
            while let Some(next) = next_on_wall[point].take().filter(|next| !is_used[*next]) {
                corners.push(self.anchors[next].0.cell());
                point = next;
            }
            walls.extend((!corners.is_empty()).then_some((self.anchors[start].0, corners)));
        }
        walls
    }
}

struct Builder<'a> {
    voxels: &'a Voxels,
    made: Rectangles,
    is_taken: Vec<bool>,
    /// For each corner of each cell, one more than the number of its point, or zero.
    point_at: Vec<[u32; 4]>,
}

pub(super) fn cover(voxels: &Voxels) -> Rectangles {
    let count = voxels.cell_count();
    let mut builder = Builder {
        voxels,
        made: Rectangles::default(),
        is_taken: vec![false; count],
        point_at: vec![[0; 4]; count],
    };
    let ([first, last], mut found) = (voxels.tile, Vec::new());
    let mut rows = Default::default();
    for z in first.y..=last.y {
        for cell in (first.x..=last.x).flat_map(|x| voxels.column(IVec2::new(x, z))) {
            if let Some(area) = voxels.area(cell).filter(|_| !builder.is_taken[cell.index as usize])
            {
                let corners = builder.grow(cell, &mut rows);
                (0..4).for_each(|corner| builder.add_point(corners[corner], corner));
                found.push((corners, area));
            }
        }
    }
    for (corners, area) in found {
        builder.add_ring(corners, area);
    }
    builder.made
}

impl Builder<'_> {
    /// A cell's area, and those across each of its sides that is a seam. All cells of a rectangle
    /// are alike in this, so both tiles put points at the same places on a seam.
    #[inline]
    fn kind(&self, cell: Cell) -> (Option<Area>, [Option<Area>; 4]) {
        let (voxels, [first, last]) = (self.voxels, self.voxels.tile);
        let across =
            |is_seam: bool, side| is_seam.then(|| voxels.area(voxels.walk(cell, side)?)).flatten();
        let IVec2 { x, y: z } = cell.at;
        let beyond = [
            across(x == first.x, WEST),
            across(z == last.y, SOUTH),
            across(x == last.x, EAST),
            across(z == first.y, NORTH),
        ];
        (voxels.area(cell), beyond)
    }

    /// Takes a rectangle that starts at `seed`, as wide and then as deep as it can be. Returns the
    /// cell at each corner.
    fn grow(&mut self, seed: Cell, [row, next_row]: &mut [Vec<Cell>; 2]) -> [Cell; 4] {
        let (voxels, kind) = (self.voxels, self.kind(seed));
        let free = |builder: &Self, cell: Cell, side: u8| {
            let next = voxels.walk(cell, side)?;
            (voxels.is_in_tile(next)
                && !builder.is_taken[next.index as usize]
                && builder.kind(next) == kind)
                .then_some(next)
        };
        row.clear();
        row.extend(std::iter::successors(Some(seed), |cell| free(self, *cell, EAST)));
        let north_east = row[row.len() - 1];
        loop {
            row.iter().for_each(|cell| self.is_taken[cell.index as usize] = true);
            next_row.clear();
            for cell in &*row {
                let is_joined = |next: &Cell| {
                    next_row.last().is_none_or(|west| voxels.beside(*west, EAST) == Some(*next))
                };
                match free(self, *cell, SOUTH).filter(is_joined) {
                    Some(next) => next_row.push(next),
                    None => return [seed, north_east, row[row.len() - 1], row[0]],
                }
            }
            std::mem::swap(row, next_row);
        }
    }

    /// Makes a point at one corner of a cell, for all the cells that join round it.
    fn add_point(&mut self, cell: Cell, corner: usize) {
        if self.point_at[cell.index as usize][corner] != 0 {
            return;
        }
        let (voxels, at) = (self.voxels, cell.at + CORNERS[corner]);
        let (mut lowest, mut cells) = (u16::MAX, 0);
        // Across the side after a corner, the same point is the corner before; and the other way round.
        for (side_offset, turn) in [(0, 3), (3, 1)] {
            let around = std::iter::successors(Some((cell, corner)), |(cell, corner)| {
                Some((
                    voxels.walk(*cell, SIDE_AFTER[(corner + side_offset) % 4])?,
                    (corner + turn) % 4,
                ))
            });
            for (cell, corner) in around.take(4) {
                self.point_at[cell.index as usize][corner] = self.made.points.len() as u32 + 1;
                (lowest, cells) = (lowest.min(voxels.height(cell)), cells | 1 << corner);
            }
        }
        let IVec2 { x, y: z } = at + voxels.corner;
        self.made.anchors.push((
            PointKey { x, z, lowest_floor: i32::from(lowest) + voxels.bottom, cells },
            cell,
        ));
        self.made.points.push(at.as_vec2());
    }

    /// Goes round a rectangle, through every point that another has put on its sides.
    fn add_ring(&mut self, corners: [Cell; 4], area: Area) {
        let (voxels, mut edges) = (self.voxels, Vec::new());
        for corner in 0..4 {
            let (onward, last) = (SIDE_AFTER[(corner + 1) % 4], corners[(corner + 1) % 4].at);
            let next = |cell: &Cell| voxels.beside(*cell, onward).filter(|_| cell.at != last);
            for cell in std::iter::successors(Some(corners[corner]), next) {
                let Some(point) = self.point_at[cell.index as usize][corner].checked_sub(1) else {
                    continue;
                };
                let beyond = voxels
                    .walk(cell, SIDE_AFTER[corner])
                    .and_then(|next| Some((next, voxels.area(next)?)));
                edges.push((
                    point,
                    match beyond {
                        None => Some(Boundary::Wall),
                        Some((next, other)) if !voxels.is_in_tile(next) => {
                            Some(Boundary::Seam(area, other))
                        }
                        Some((_, other)) => (area < other).then_some(Boundary::Border(area, other)),
                    },
                ));
            }
        }
        for [(start, boundary), (end, _)] in crate::geometry::sides(&edges) {
            self.made.boundaries.extend(boundary.map(|boundary| ([start, end], boundary)));
        }
        self.made.rings.push(edges.into_iter().map(|(point, _)| point).collect());
        self.made.areas.push(area);
    }
}
