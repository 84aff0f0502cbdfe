use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::rotation::QuatExt;

/// A scale, then a rotation, then a translation. An uneven scale does not shear what is under it.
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

    /// Composes two transforms: the result for a child whose transform relative to this one is
    /// `local`.
    #[inline]
    #[must_use]
    pub fn then(&self, local: &Transform) -> Transform {
        Transform {
            translation: self.point(local.translation),
            rotation: self.rotation.after(local.rotation),
            scale: self.scale * local.scale,
        }
    }

    /// The inverse of [`then`](Self::then): `outer`, expressed relative to this transform.
    #[must_use]
    pub fn local(&self, outer: &Transform) -> Transform {
        let back = self.rotation.conjugate();
        let translation = back.apply(outer.translation - self.translation) / self.scale;
        Transform {
            translation,
            rotation: back.after(outer.rotation),
            scale: outer.scale / self.scale,
        }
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

    pub(crate) fn is_finite(&self) -> bool {
        self.translation.is_finite() && self.rotation.is_finite() && self.scale.is_finite()
    }
}
