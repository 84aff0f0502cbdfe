use glam::{Affine3, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::rotation::{self, QuatExt};

/// Scales whose sizes differ by less than this share are one size that was rounded.
const ROUNDING: f32 = 1e-6;

/// A scale, then a rotation, then a translation. The scale may be uneven, and mirrors along an axis
/// where it is negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what it names")]
pub struct Transform {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Transform {
    /// The transform that changes nothing.
    pub const IDENTITY: Transform = Transform::new(Vec3::ZERO, Quat::IDENTITY);

    /// A transform with this translation and rotation, and a scale of 1.
    pub const fn new(translation: Vec3, rotation: Quat) -> Transform {
        Transform { translation, rotation, scale: Vec3::ONE }
    }

    /// Transforms a point.
    #[inline]
    pub fn point(&self, point: Vec3) -> Vec3 {
        self.translation + self.rotation.apply(point * self.scale)
    }

    /// The transform as a matrix.
    pub fn matrix(&self) -> Affine3 {
        let [x, y, z] = [0, 1, 2].map(|at| self.rotation.apply(Vec3::AXES[at] * self.scale[at]));
        Affine3::from_cols(x, y, z, self.translation)
    }

    /// Composes two transforms: the result for a child whose transform relative to this one is
    /// `local`.
    ///
    /// An uneven scale can shear a child that is turned, and a `Transform` cannot hold that. So for
    /// a chain of joints use [`Skeleton::world`](crate::Skeleton::world), which loses nothing on
    /// the way down.
    #[inline]
    #[must_use]
    pub fn then(&self, local: &Transform) -> Transform {
        Transform {
            translation: self.point(local.translation),
            rotation: self.rotation.after(self.reflect(local.rotation)),
            scale: self.scale_along(local.rotation) * local.scale,
        }
    }

    /// The inverse of [`then`](Self::then): `outer`, expressed relative to this transform.
    #[must_use]
    pub fn local(&self, outer: &Transform) -> Transform {
        let back = self.rotation.conjugate();
        let translation = back.apply(outer.translation - self.translation) / self.scale;
        let rotation = self.local_rotation(outer.rotation);
        Transform { translation, rotation, scale: outer.scale / self.scale_along(rotation) }
    }

    /// The rotation that a child needs, to have `outer` once it is composed with this transform.
    pub(crate) fn local_rotation(&self, outer: Quat) -> Quat {
        self.reflect(self.rotation.conjugate().after(outer))
    }

    /// A child's rotation as it looks in this transform's mirrors.
    #[inline]
    fn reflect(&self, rotation: Quat) -> Quat {
        if self.scale.is_negative_bitmask() == 0 {
            return rotation;
        }
        let ((axis, w), signs) = (rotation::parts(rotation), self.scale.signum());
        rotation::whole(axis * signs * signs.element_product(), w)
    }

    /// How much this transform stretches each axis of a child that has this rotation.
    #[inline]
    fn scale_along(&self, rotation: Quat) -> Vec3 {
        if self.is_even() {
            return self.scale;
        }
        let lengths = Vec3::AXES.map(|axis| (rotation.apply(axis) * self.scale).length());
        Vec3::from(lengths).copysign(self.scale)
    }

    /// Whether the scale is of one size along every axis, so that angles are kept.
    #[inline]
    pub(crate) fn is_even(&self) -> bool {
        let size = self.scale.abs();
        (size - size.x).abs().max_element() <= ROUNDING * size.x
    }

    /// Whether the scale turns a left hand into a right one.
    pub(crate) fn is_mirrored(&self) -> bool {
        self.scale.signum().element_product() < 0.0
    }

    /// Interpolates toward `other` by `share`, from 0 to 1.
    #[must_use]
    pub fn blend(&self, other: &Transform, share: f32) -> Transform {
        Transform {
            translation: self.translation.lerp(other.translation, share),
            rotation: self.rotation.toward(other.rotation, share),
            scale: self.scale.lerp(other.scale, share),
        }
    }

    /// What an additive layer adds to `reference` to get this: differences of translation and of
    /// scale, and a rotation in the joint's own space.
    pub(crate) fn difference_from(&self, reference: &Transform) -> Transform {
        Transform {
            translation: self.translation - reference.translation,
            rotation: reference.rotation.conjugate().after(self.rotation),
            scale: self.scale - reference.scale,
        }
    }

    pub(crate) fn is_finite(&self) -> bool {
        self.translation.is_finite() && self.rotation.is_finite() && self.scale.is_finite()
    }
}
