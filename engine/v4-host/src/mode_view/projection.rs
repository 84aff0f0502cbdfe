//! Where the world is on the canvas, for drawing over a view.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_present::space::Camera;

/// A line is cut where it comes this near to a camera, in metres.
const NEAREST: f32 = 0.3;

/// How a view puts the points of a [`Description`](v4_core::inspect::Description) on the canvas.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Projection {
    /// One `storey` from above, with the world's origin at the pixel `origin` and `scale` pixels to a metre.
    Above { origin: Vec2, scale: f32, storey: usize },
    /// From the side, with the world's origin at the pixel `origin` and `scale` pixels to a unit.
    Side { origin: Vec2, scale: f32 },
    /// In perspective.
    Camera(Camera),
}

impl Projection {
    /// The pixel of a point; `None` if that is behind the camera.
    pub fn pixel_of(&self, point: Vec3) -> Option<Vec2> {
        match *self {
            Projection::Above { origin, scale, .. } => Some(origin + point.xz() * scale),
            Projection::Side { origin, scale } => {
                Some(origin + Vec2::new(point.x, -point.y) * scale)
            }
            Projection::Camera(camera) => camera.pixel_of(point),
        }
    }

    /// The ends of the part of a line that is in front of the camera.
    pub fn line(&self, from: Vec3, to: Vec3) -> Option<[Vec2; 2]> {
        let mut ends = [from, to];
        if let Projection::Camera(camera) = self {
            let depths = ends.map(|end| camera.relative(end).z - NEAREST);
            let cut = from.lerp(to, depths[0] / (depths[0] - depths[1]));
            match depths.map(|depth| depth < 0.0) {
                [true, true] => return None,
                [true, false] => ends[0] = cut,
                [false, true] => ends[1] = cut,
                [false, false] => {}
            }
        }
        Some([self.pixel_of(ends[0])?, self.pixel_of(ends[1])?])
    }
}
