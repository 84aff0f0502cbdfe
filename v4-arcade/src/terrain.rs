//! What a body can stand on, climb, or run into. Slopes are stairs of narrow boxes.

use glam::{IVec2, Vec2};
use serde::Serialize;
use v4_core::{Tick, Ticks};

use crate::geometry::Rect;

/// The side of a cell of the index, as a power of two: 128 units.
const CELL_BITS: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Material {
    Solid,
    /// Only its top counts, and only from above.
    OneWay,
    Ladder,
    Hazard,
    Zone(Zone),
}

/// What a place does to a body whose feet are in it. Speeds are units a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Zone {
    Ice,
    Conveyor { speed: i16 },
    Wind { speed: i16, lift: i16 },
    Spring { height: i16 },
    Gravity { percent: i16 },
}

/// A one-way platform that goes to and fro. Its place follows from the tick, so it has no state.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Mover {
    pub start: Rect,
    pub travel: IVec2,
    pub one_way_trip: Ticks,
}

impl Mover {
    pub(crate) fn offset(&self, tick: Tick) -> IVec2 {
        let trip = u64::from(self.one_way_trip.0.max(1));
        let along = trip - (tick.0 % (2 * trip)).abs_diff(trip);
        let along = along as f32 / trip as f32;
        (self.travel.as_vec2() * along * along * (3.0 - 2.0 * along)).round().as_ivec2()
    }
}

/// What is underfoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
pub(crate) enum Footing {
    // In order of preference, where two are at one height.
    Solid,
    OneWay,
    Mover(u16),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Terrain {
    pub size: IVec2,
    pub blocks: Vec<(Rect, Material)>,
    pub movers: Vec<Mover>,
    /// For each cell, column by column, the blocks that touch it.
    #[serde(skip)]
    cells: Vec<Vec<(Rect, Material)>>,
}

impl Terrain {
    pub(crate) fn new(size: IVec2, blocks: Vec<(Rect, Material)>, movers: Vec<Mover>) -> Terrain {
        let mut terrain = Terrain { size, blocks: merged(blocks), movers, cells: Vec::new() };
        let mut cells =
            vec![Vec::new(); ((size >> CELL_BITS) + IVec2::ONE).element_product() as usize];
        for block in &terrain.blocks {
            terrain.cells_under(block.0).for_each(|cell| cells[cell].push(*block));
        }
        terrain.cells = cells;
        terrain
    }

    /// How many entries of the index `area` takes.
    pub(crate) fn cost_of(area: Rect) -> u64 {
        let cells = (area.size() >> CELL_BITS) + IVec2::ONE;
        cells.x as u64 * cells.y as u64
    }

    fn cells_under(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let [low, high] =
            [area.min, area.max].map(|point| point.clamp(IVec2::ZERO, self.size) >> CELL_BITS);
        let rows = (self.size.y >> CELL_BITS) + 1;
        (low.x..high.x + 1)
            .flat_map(move |x| (low.y..high.y + 1).map(move |y| (x * rows + y) as usize))
    }

    /// The blocks of a material that overlap `area`. One may come up more than once.
    pub(crate) fn blocks(&self, material: Material, area: Rect) -> impl Iterator<Item = Rect> {
        let near = self.cells_under(area).flat_map(|cell| &self.cells[cell]);
        near.filter(move |(block, own)| *own == material && block.overlaps(area))
            .map(|(block, _)| *block)
    }

    pub(crate) fn touches(&self, material: Material, area: Rect) -> bool {
        self.blocks(material, area).next().is_some()
    }

    /// The zones at the soles of `body`. One may come up more than once.
    pub(crate) fn zones(&self, body: Rect) -> impl Iterator<Item = Zone> {
        let soles = Rect::new(body.min.x, body.min.y - 1, body.max.x, body.min.y + 1);
        self.cells_under(soles).flat_map(|cell| &self.cells[cell]).filter_map(move |it| match it {
            (block, Material::Zone(zone)) if block.overlaps(soles) => Some(*zone),
            _ => None,
        })
    }

    /// The same ground with each mover standing at every point of its way at once.
    pub(crate) fn with_movers_everywhere(&self) -> Terrain {
        const SPACING: i32 = 48;
        const MAX_STOPS: i32 = 200;
        let stops = self.movers.iter().flat_map(|mover| {
            let legs = (mover.travel.abs().max_element() / SPACING).clamp(1, MAX_STOPS);
            (0..=legs)
                .map(move |leg| (mover.start.moved(mover.travel * leg / legs), Material::OneWay))
        });
        let whole = Rect { min: IVec2::ZERO, max: self.size };
        let stops = stops.map(|(block, material)| (block.clipped(whole), material));
        let stops = stops.filter(|(block, _)| block.size().min_element() > 0);
        Terrain::new(self.size, self.blocks.iter().copied().chain(stops).collect(), Vec::new())
    }

    /// How far `body` can go along `axis` (0 or 1), up to `distance`, before it meets a solid.
    pub(crate) fn sweep(&self, body: Rect, axis: usize, distance: i32) -> i32 {
        let ahead = self.blocks(Material::Solid, body.swept(IVec2::AXES[axis] * distance));
        if distance > 0 {
            ahead.map(|block| block.min[axis] - body.max[axis]).fold(distance, i32::min).max(0)
        } else {
            ahead.map(|block| block.max[axis] - body.min[axis]).fold(distance, i32::max).min(0)
        }
    }

    /// The first fixed floor at most `reach` under `body`, and how far under it is.
    pub(crate) fn floor(&self, body: Rect, reach: i32) -> Option<(i32, Footing)> {
        let below = Rect::new(body.min.x, body.min.y - reach - 1, body.max.x, body.min.y);
        let near = self.cells_under(below).flat_map(|cell| &self.cells[cell]);
        near.filter(|(block, _)| block.overlaps(below) && block.max.y <= body.min.y)
            .filter_map(|(block, material)| match material {
                Material::Solid => Some((body.min.y - block.max.y, Footing::Solid)),
                Material::OneWay | Material::Ladder => {
                    Some((body.min.y - block.max.y, Footing::OneWay))
                }
                Material::Hazard | Material::Zone(_) => None,
            })
            .min()
    }

    /// The first mover whose top `body` meets in falling `reach` during the step that ends at `tick`.
    /// The distance is below zero where the mover has risen past its feet.
    pub(crate) fn mover_under(&self, body: Rect, reach: i32, tick: Tick) -> Option<(i32, Footing)> {
        let near = (0..)
            .zip(&self.movers)
            .filter(|(_, it)| it.start.swept(it.travel).grown(reach + 1).overlaps(body));
        near.filter_map(|(index, mover)| {
            let now = mover.start.moved(mover.offset(tick));
            let top_before = mover.start.max.y + mover.offset(Tick(tick.0.saturating_sub(1))).y;
            let is_over = body.min.x < now.max.x
                && now.min.x < body.max.x
                && body.min.y >= top_before.min(now.max.y);
            let gap = body.min.y - now.max.y;
            (is_over && gap <= reach).then_some((gap, Footing::Mover(index)))
        })
        .min()
    }

    /// How far along the line from `from` to `to`, from 0 to 1, it first meets a solid.
    pub(crate) fn ray(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let near = self.blocks(Material::Solid, Rect::spanning(from, to));
        near.filter_map(|block| block.crossing(from, to)).min_by(f32::total_cmp)
    }

    /// Whether a body of `size` can stand at `feet`, with ground to spare and no hazard near.
    pub(crate) fn is_safe(&self, feet: IVec2, size: IVec2) -> bool {
        let body = Rect::standing(feet, size);
        let has_ground = |side: i32| {
            let probe = Rect::standing(feet + IVec2::new(side * size.x, size.x), IVec2::ONE);
            self.floor(probe, 3 * size.x).is_some() || self.touches(Material::Solid, probe)
        };
        self.floor(body, 0).is_some()
            && !self.touches(Material::Solid, body)
            && !self.touches(Material::Hazard, body.grown(size.x / 2))
            && self.zones(body).all(|zone| {
                matches!(
                    zone,
                    Zone::Ice
                        | Zone::Gravity { .. }
                        | Zone::Wind { lift: ..=0, .. }
                        | Zone::Conveyor { .. }
                )
            })
            && has_ground(-1)
            && has_ground(1)
    }

    /// Each safe place to stand at `x`, in no order.
    pub(crate) fn safe_places(&self, x: i32, size: IVec2) -> impl Iterator<Item = IVec2> {
        let column = Rect::standing(IVec2::new(x, 0), size.with_y(self.size.y));
        let floors =
            self.blocks(Material::Solid, column).chain(self.blocks(Material::OneWay, column));
        floors
            .map(move |floor| IVec2::new(x, floor.max.y))
            .filter(move |feet| self.is_safe(*feet, size))
    }
}

/// Joins blocks that line up, so that a floor is one box and a ladder has one top.
fn merged(mut blocks: Vec<(Rect, Material)>) -> Vec<(Rect, Material)> {
    for along in [1, 0] {
        let across = 1 - along;
        let lane = move |(block, material): &(Rect, Material)| {
            (*material, block.min[across], block.max[across])
        };
        blocks.sort_by_key(|block| (lane(block), block.0.min[along], block.0.max[along]));
        // Stacked platforms each keep their top, and ladders side by side their middle.
        let keeps_apart = if along == 1 { Material::OneWay } else { Material::Ladder };
        blocks.dedup_by(|next, last| {
            let joins = lane(next) == lane(last)
                && next.1 != keeps_apart
                && next.0.min[along] <= last.0.max[along];
            if joins {
                last.0.max[along] = last.0.max[along].max(next.0.max[along]);
            }
            joins
        });
    }
    blocks
}
