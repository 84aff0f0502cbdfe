//! The height of the ground inside one polygon.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::geometry::is_in_world;

/// Heights are kept apart from polygons, so that a hillside needs no more polygons than a hall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Floor {
    /// Through `origin`, rising by `slope` for each metre along x and z.
    Plane {
        origin: Vec3,
        slope: Vec2,
    },
    Samples(Samples),
}

/// Heights in rows along x, at least two each way, as centimetres above `origin`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Samples {
    pub origin: Vec3,
    pub per_metre: f32,
    /// The number of samples along x and along z.
    pub size: [u16; 2],
    pub centimetres: Vec<i16>,
}

/// A place among samples is in whole numbers, with this many bits after the point.
const FRACTION: u32 = 16;
const ONE: i32 = 1 << FRACTION;
/// A line is sampled at least this often.
const STRIDE: i32 = ONE * 3 / 2;

impl Samples {
    /// The place of a point, or of the nearest that is among the samples.
    #[inline]
    fn place(&self, at: Vec2) -> IVec2 {
        let last = (IVec2::from(self.size.map(i32::from)) - 1) * ONE - 1;
        ((at - self.origin.xz()) * (self.per_metre * ONE as f32))
            .as_ivec2()
            .clamp(IVec2::ZERO, last)
    }

    #[inline]
    fn height(&self, place: IVec2) -> f32 {
        let (cell, share, width) =
            (place >> FRACTION, place & (ONE - 1), usize::from(self.size[0]));
        let rows = &self.centimetres[cell.y as usize * width + cell.x as usize..][..width + 2];
        let between =
            |from: i64, to: i64, share: i32| (from << FRACTION) + (to - from) * i64::from(share);
        let row = |first: usize| between(rows[first].into(), rows[first + 1].into(), share.x);
        self.origin.y
            + between(row(0), row(width), share.y) as f32 * (0.01 / ONE as f32 / ONE as f32)
    }
}

impl Floor {
    #[inline]
    pub(crate) fn height(&self, at: Vec2) -> f32 {
        match self {
            Floor::Plane { origin, slope } => origin.y + slope.dot(at - origin.xz()),
            Floor::Samples(samples) => samples.height(samples.place(at)),
        }
    }

    /// Gives `visit` enough heights along a line to follow the floor, from one end to the other,
    /// each after its share of the way.
    #[inline(always)]
    pub(crate) fn along(&self, ends: [Vec2; 2], mut visit: impl FnMut(f32, f32)) {
        let Floor::Samples(samples) = self else {
            return [0, 1].into_iter().for_each(|end| visit(end as f32, self.height(ends[end])));
        };
        let [from, to] = ends.map(|end| samples.place(end));
        let steps = (to - from).abs().max_element() / STRIDE + 1;
        let (stride, share) = ((to - from) / steps, 1.0 / steps as f32);
        for step in 0..=steps {
            visit(step as f32 * share, samples.height(from + stride * step));
        }
    }

    /// The lowest and highest that the floor can be inside a polygon with these corners.
    pub(crate) fn range(&self, corners: impl Iterator<Item = Vec2>) -> [f32; 2] {
        let widen = |[low, high]: [f32; 2], y: f32| [low.min(y), high.max(y)];
        match self {
            Floor::Plane { .. } => {
                corners.map(|corner| self.height(corner)).fold([f32::MAX, f32::MIN], widen)
            }
            Floor::Samples(Samples { origin, centimetres, .. }) => {
                let heights = centimetres.iter().map(|height| origin.y + f32::from(*height) * 0.01);
                heights.fold([f32::MAX, f32::MIN], widen)
            }
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        match self {
            Floor::Plane { origin, slope } => is_in_world(*origin) && slope.length() <= 1e6,
            Floor::Samples(Samples { origin, per_metre, size, centimetres }) => {
                is_in_world(*origin)
                    && (1e-3..=100.0).contains(per_metre)
                    && size.iter().all(|count| (2..=4096).contains(count))
                    && centimetres.len() == usize::from(size[0]) * usize::from(size[1])
            }
        }
    }
}
