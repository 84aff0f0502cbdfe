//! Quaternions in scalar arithmetic. glam's own use vectors and `std`, which differ by machine.

use glam::{Quat, Vec3};

/// Below this sine, two rotations are so near that the straight way between them will do.
const NEAR: f32 = 0.02;

pub(crate) fn parts(rotation: Quat) -> (Vec3, f32) {
    let [x, y, z, w] = rotation.to_array();
    (Vec3::new(x, y, z), w)
}

pub(crate) fn whole(vector: Vec3, w: f32) -> Quat {
    Quat::from_xyzw(vector.x, vector.y, vector.z, w)
}

/// No rotation, if it has no length.
pub(crate) fn unit(vector: Vec3, w: f32) -> Quat {
    let scale = 1.0 / (vector.length_squared() + w * w).sqrt();
    if scale.is_finite() && scale > 0.0 { whole(vector * scale, w * scale) } else { Quat::IDENTITY }
}

pub(crate) fn normalized(rotation: Quat) -> Quat {
    of_array(rotation.to_array())
}

pub(crate) fn of_array([x, y, z, w]: [f32; 4]) -> Quat {
    unit(Vec3::new(x, y, z), w)
}

pub(crate) fn about(axis: Vec3, radians: f32) -> Quat {
    let (sine, cosine) = libm::sincosf(radians / 2.0);
    whole(axis * sine, cosine)
}

/// The shortest that takes one direction to the other.
pub(crate) fn between(from: Vec3, to: Vec3) -> Quat {
    let (from, to) = (from.normalize_or_zero(), to.normalize_or_zero());
    // By way of the direction half way, which keeps its precision when the two are nearly opposite.
    match (from + to).try_normalize().filter(|_| (from + to).length_squared() > 1e-10) {
        _ if from == Vec3::ZERO || to == Vec3::ZERO => Quat::IDENTITY,
        Some(half) => unit(from.cross(half), from.dot(half)),
        None => whole(from.any_orthonormal_vector(), 0.0),
    }
}

/// The turn about a unit `axis` that takes one unit vector across it to another.
pub(crate) fn round(axis: Vec3, from: Vec3, to: Vec3) -> Quat {
    let (sine, cosine) = (from.cross(to).dot(axis), from.dot(to));
    // Two forms of the half angle, each precise on its own side.
    if cosine >= 0.0 { unit(axis * sine, 1.0 + cosine) } else { unit(axis * (1.0 - cosine), sine) }
}

/// The inverse of [`QuatExt::offset`].
pub(crate) fn of_offset(offset: Vec3) -> Quat {
    let scale = 1.0 / (1.0 + offset.length_squared());
    whole(offset * (2.0 * scale), 2.0 * scale - 1.0)
}

pub(crate) trait QuatExt: Copy {
    /// `first`, and then this one.
    fn after(self, first: Self) -> Self;
    fn apply(self, vector: Vec3) -> Vec3;
    /// By the shorter way, at an even speed.
    fn toward(self, other: Self, share: f32) -> Self;
    /// Along its axis, the tangent of a quarter of its angle: a vector that can be scaled and added,
    /// and that takes no trigonometry either way.
    fn offset(self) -> Vec3;
}

impl QuatExt for Quat {
    #[inline]
    fn after(self, first: Quat) -> Quat {
        let ((a, aw), (b, bw)) = (parts(self), parts(first));
        whole(b * aw + a * bw + a.cross(b), aw * bw - a.dot(b))
    }

    #[inline]
    fn apply(self, vector: Vec3) -> Vec3 {
        let (axis, w) = parts(self);
        let twice = axis.cross(vector) * 2.0;
        vector + twice * w + axis.cross(twice)
    }

    #[inline]
    fn toward(self, other: Quat, share: f32) -> Quat {
        let ((a, aw), (b, bw)) = (parts(self), parts(other));
        let cosine = a.dot(b) + aw * bw;
        let (own, others) = match cosine.abs() {
            near if near > 1.0 - NEAR * NEAR => (1.0 - share, share),
            far => {
                let angle = libm::acosf(far);
                (libm::sinf((1.0 - share) * angle), libm::sinf(share * angle))
            }
        };
        let others = others * cosine.signum();
        unit(a * own + b * others, aw * own + bw * others)
    }

    #[inline]
    fn offset(self) -> Vec3 {
        let (axis, w) = parts(self);
        axis * (w.signum() / (1.0 + w.abs()))
    }
}
