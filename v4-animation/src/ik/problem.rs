//! The geometry of two bones and a hinge.

use glam::{Quat, Vec3};

use crate::rotation::{self, QuatExt};

/// A limb keeps its own hinge while the pose under it is bent by less than the angle with this
/// cosine (20°), and takes the pose's once that is bent by more than the second (80°).
const OWN_HINGE_COSINE: f32 = 0.939_692_6;
const POSED_HINGE_COSINE: f32 = 0.173_648_2;

/// What a limb is asked to do, as vectors in one space.
pub(super) struct Problem {
    pub upper: Vec3,
    pub lower: Vec3,
    /// From the top joint to the target.
    pub wanted: Vec3,
    /// From the top joint to the pole.
    pub pole: Vec3,
    /// The way that the middle joint points before the limb is solved.
    pub outward: Vec3,
}

pub(super) struct Solution {
    /// The turn of the top joint.
    pub swing: Quat,
    /// The lower bone, once both joints have turned.
    pub lower: Vec3,
    /// The turn of the middle joint, after the swing.
    pub bend: Quat,
    /// From the top joint to the end.
    pub span: f32,
}

impl Problem {
    pub(super) fn is_finite(&self) -> bool {
        [self.upper, self.lower, self.wanted].iter().all(|way| way.length().is_finite())
            && self.pole.is_finite()
    }

    /// The unit axis about which the lower bone is turned from straight. It passes smoothly from the
    /// limb's own to the pose's, as that bends.
    pub(super) fn hinge(&self) -> Vec3 {
        let [upper, lower] = [self.upper, self.lower].map(|bone| bone.normalize_or(Vec3::NEG_Y));
        let own =
            self.outward.cross(upper).try_normalize().unwrap_or(upper.any_orthonormal_vector());
        let bent = (upper.dot(lower) - OWN_HINGE_COSINE) / (POSED_HINGE_COSINE - OWN_HINGE_COSINE);
        match upper.cross(lower).try_normalize() {
            Some(posed) if bent >= 1.0 => posed.reject_from_normalized(upper).normalize_or(own),
            Some(posed) if bent > 0.0 => {
                let roll = libm::atan2f(own.cross(posed).dot(upper), own.dot(posed));
                rotation::about(upper, roll * bent * bent * (3.0 - 2.0 * bent)).apply(own)
            }
            _ => own,
        }
    }

    /// Solves it for a lower bone that will have the length `b`.
    pub(super) fn solve(&self, b: f32) -> Solution {
        let Problem { upper, lower, wanted, pole, .. } = *self;
        let a = upper.length();
        let (span, along) = (
            wanted.length().clamp((a - b).abs(), a + b),
            wanted.try_normalize().unwrap_or((upper + lower).normalize_or(Vec3::NEG_Y)),
        );
        let across = |way: Vec3| {
            Some(way.reject_from_normalized(along))
                .filter(|it| it.length() > 1e-4 * way.length())
                .map(Vec3::normalize)
        };
        let aside = across(pole).or(across(upper)).unwrap_or(along.any_orthonormal_vector());
        // The law of cosines.
        let ahead = if span > 0.0 { ((a * a - b * b) / span + span) / 2.0 } else { 0.0 };
        let new_upper = along * ahead + aside * (a * a - ahead * ahead).max(0.0).sqrt();
        let (new_lower, new_hinge) = (along * span - new_upper, aside.cross(along));
        let axis = new_upper.normalize_or(along);
        let swing = rotation::between(upper, new_upper);
        // The upper bone rolls until its hinge lies across the new bend.
        let swing = rotation::round(axis, swing.apply(self.hinge()), new_hinge).after(swing);
        let straighten = rotation::between(swing.apply(lower), new_upper);
        let bend = rotation::round(new_hinge, axis, new_lower.normalize_or(axis)).after(straighten);
        Solution { swing, lower: new_lower, bend, span }
    }
}
