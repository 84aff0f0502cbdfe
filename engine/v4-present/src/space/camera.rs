use glam::{Mat4, Vec2, Vec3, Vec4};

use crate::CANVAS;

/// Where a 3D scene is seen from. The picture has the shape of the [`CANVAS`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The position of the lens.
    pub eye: Vec3,
    /// The unit vector that it looks along.
    pub forward: Vec3,
    /// How far it is tipped to its right, in radians.
    pub roll: f32,
    /// The angle from the top of the picture to its bottom, in degrees.
    pub degrees: f32,
}

impl Camera {
    /// Nothing nearer than this many metres is drawn.
    pub const NEAR: f32 = 0.04;

    /// The unit vectors toward the right of the picture and toward its top.
    pub fn axes(&self) -> [Vec3; 2] {
        let right = self.forward.cross(Vec3::Y).normalize_or(Vec3::X);
        let (up, (sin, cos)) = (right.cross(self.forward), libm::sincosf(self.roll));
        [right * cos - up * sin, up * cos + right * sin]
    }

    /// Half the width and the height of what is seen one metre ahead.
    pub fn spread(&self) -> Vec2 {
        Vec2::new(CANVAS.x as f32 / CANVAS.y as f32, 1.0)
            * libm::tanf(self.degrees.to_radians() / 2.0)
    }

    /// From the camera's own space to the world's. In its own, X is to the left, Y up and Z ahead.
    pub fn placement(&self) -> Mat4 {
        let [right, up] = self.axes();
        Mat4::from_cols(
            (-right).extend(0.0),
            up.extend(0.0),
            self.forward.extend(0.0),
            self.eye.extend(1.0),
        )
    }

    /// From the world to clip space, with a depth of 1 at [`NEAR`](Self::NEAR) and 0 at infinity.
    pub fn view_projection(&self) -> Mat4 {
        let ([right, up], spread) = (self.axes(), self.spread());
        let row = |axis: Vec3| axis.extend(-axis.dot(self.eye));
        Mat4::from_cols(
            row(right / spread.x),
            row(up / spread.y),
            Vec4::W * Camera::NEAR,
            row(self.forward),
        )
        .transpose()
    }

    /// A point as its metres to the right, upward and ahead.
    pub fn relative(&self, point: Vec3) -> Vec3 {
        let ([right, up], offset) = (self.axes(), point - self.eye);
        Vec3::new(right.dot(offset), up.dot(offset), self.forward.dot(offset))
    }

    /// Where a point is on the canvas; `None` if it is behind the camera.
    pub fn pixel_of(&self, point: Vec3) -> Option<Vec2> {
        let own = self.relative(point);
        let share = Vec2::new(own.x, -own.y) / self.spread() / own.z;
        (own.z > Camera::NEAR).then(|| (share + 1.0) / 2.0 * CANVAS.as_vec2())
    }

    /// The unit vector from the eye through a point of the canvas.
    pub fn ray_through(&self, pixel: Vec2) -> Vec3 {
        let ([right, up], share) =
            (self.axes(), (pixel / CANVAS.as_vec2() * 2.0 - 1.0) * self.spread());
        (self.forward + right * share.x - up * share.y).normalize()
    }

    /// Whether some of a sphere may be in the picture.
    pub fn shows(&self, center: Vec3, radius: f32) -> bool {
        let (own, spread) = (self.relative(center), self.spread());
        own.truncate().abs().cmple(spread * (own.z + radius) + radius).all()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_half_way_to_the_top_edge_is_a_quarter_down_the_canvas() {
        let camera = Camera { eye: Vec3::Y, forward: Vec3::NEG_Z, roll: 0.0, degrees: 90.0 };
        let point = Vec3::new(0.0, 6.0, -10.0);
        let pixel = camera.pixel_of(point).unwrap();
        assert!(pixel.distance(Vec2::new(320.0, 90.0)) < 1e-3, "{pixel}");
        assert!(camera.ray_through(pixel).distance((point - camera.eye).normalize()) < 1e-5);
        let clip = camera.view_projection() * point.extend(1.0);
        assert!((clip / clip.w).distance(Vec4::new(0.0, 0.5, 0.004, 1.0)) < 1e-5, "{clip}");
        assert_eq!((camera.pixel_of(Vec3::Z), camera.shows(Vec3::Z * 5.0, 1.0)), (None, false));
    }
}
