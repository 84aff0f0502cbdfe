//! Which way is up.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

/// What the three numbers of a point mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Space {
    /// The ground is x and z, and y is the height. A `Vec3` is in this space.
    #[default]
    YUp,
    /// The ground is x and y, and z is the height. A [`ZUp`] is in this space.
    ZUp,
    /// The ground is x and y, and z is 0. A `Vec2` is in this space.
    Flat,
}

impl Space {
    /// Where a point of this space is on the ground, seen from above.
    #[inline]
    pub fn ground(self, point: Vec3) -> Vec2 {
        if self == Space::YUp { point.xz() } else { point.xy() }
    }

    /// How high a point of this space is.
    #[inline]
    pub fn height(self, point: Vec3) -> f32 {
        if self == Space::YUp { point.y } else { point.z }
    }

    /// The point of this space that is `height` over a spot on the ground.
    #[inline]
    pub fn point(self, ground: Vec2, height: f32) -> Vec3 {
        Space::ZUp.convert(ground.extend(height), self)
    }

    /// The unit vector that points up.
    #[inline]
    pub fn up(self) -> Vec3 {
        self.point(Vec2::ZERO, 1.0)
    }

    /// A point of this space, as it is written in the space `to`.
    #[inline]
    pub fn convert(self, point: Vec3, to: Space) -> Vec3 {
        if (self == Space::YUp) == (to == Space::YUp) { point } else { point.xzy() }
    }

    /// A point of the space `from`, as it is written in this one. Flat points are handed out as a
    /// `Vec3` whose z is 0, and so the flat space takes one of those as it is.
    #[inline]
    pub fn adopt(self, point: Vec3, from: Space) -> Vec3 {
        if self == Space::Flat && point.z == 0.0 { point } else { from.convert(point, self) }
    }
}

/// A position or a direction. A `Vec3` has Y up, a `Vec2` is on the ground, and a [`ZUp`] has Z up.
/// Implement this for your engine's own vector to say once which way is up there.
pub trait Point: Sized {
    /// What the numbers of [`in_space`](Self::in_space) mean.
    const SPACE: Space = Space::YUp;

    /// The point's own three numbers.
    fn in_space(self) -> Vec3;

    /// The point with Y up.
    #[inline]
    fn y_up(self) -> Vec3 {
        Self::SPACE.convert(self.in_space(), Space::YUp)
    }

    /// The point with Y up, at `height` if it has none of its own.
    #[inline]
    fn y_up_or_at(self, height: f32) -> Vec3 {
        if Self::SPACE == Space::Flat { self.y_up().with_y(height) } else { self.y_up() }
    }
}

/// A point of a world in which Z is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ZUp(pub Vec3);

impl Point for ZUp {
    const SPACE: Space = Space::ZUp;

    #[inline]
    fn in_space(self) -> Vec3 {
        self.0
    }
}

macro_rules! points {
    ($space:ident: $($point:ty),+ => $convert:expr) => {$(
        impl Point for $point {
            const SPACE: Space = Space::$space;

            #[inline]
            fn in_space(self) -> Vec3 {
                $convert(self)
            }
        }
    )+};
}

points!(YUp: Vec3, [f32; 3], (f32, f32, f32) => Vec3::from);
points!(Flat: Vec2, [f32; 2], (f32, f32) => on_the_ground);

#[inline]
fn on_the_ground(point: impl Into<Vec2>) -> Vec3 {
    point.into().extend(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_spot_is_the_same_however_it_is_written() {
        let spot = Vec3::new(10.0, 3.0, 20.0);
        assert_eq!([spot.y_up(), ZUp(Vec3::new(10.0, 20.0, 3.0)).y_up()], [spot; 2]);
        assert_eq!([10.0, 20.0].y_up(), Vec3::new(10.0, 0.0, 20.0));
        assert_eq!([[10.0, 20.0].y_up_or_at(3.0), spot.y_up_or_at(9.0)], [spot; 2]);
        assert_eq!([Space::YUp.up(), Space::ZUp.up()], [Vec3::Y, Vec3::Z]);
        for space in [Space::YUp, Space::ZUp] {
            let written = Space::YUp.convert(spot, space);
            assert_eq!(
                (space.ground(written), space.height(written)),
                (Vec2::new(10.0, 20.0), 3.0)
            );
        }
    }
}
