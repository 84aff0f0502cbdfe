//! One property of one joint, keyed at any times.

use glam::Vec3;

use crate::rotation::{self, QuatExt};
use crate::{Joint, Transform};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "gltf"), expect(dead_code))]
pub(crate) enum Property {
    Translation,
    Rotation,
    Scale,
    /// The weight of this morph target of the joint's mesh.
    Weight(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "gltf"), expect(dead_code))]
pub(crate) enum Interpolation {
    Step,
    Linear,
    /// Each key has three values: the slope into it, itself, and the slope out.
    Cubic,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Curve {
    pub joint: Joint,
    pub property: Property,
    pub interpolation: Interpolation,
    /// Never falling, and not empty.
    pub times: Vec<f32>,
    /// The fourth number is a rotation's `w`.
    pub values: Vec<[f32; 4]>,
}

fn mixed<const N: usize>(terms: [([f32; 4], f32); N]) -> [f32; 4] {
    std::array::from_fn(|axis| terms.iter().map(|(value, weight)| value[axis] * weight).sum())
}

impl Curve {
    /// Before its first key and after its last, it holds.
    pub(crate) fn value(&self, time: f32) -> [f32; 4] {
        let next = self.times.partition_point(|key| *key <= time);
        let (from, to) = (next.saturating_sub(1), next.min(self.times.len() - 1));
        let span = self.times[to] - self.times[from];
        let t = if span > 0.0 { (time - self.times[from]) / span } else { 0.0 };
        let turn = rotation::of_array;
        match (self.interpolation, &self.values) {
            (Interpolation::Step, values) => values[from],
            (Interpolation::Linear, values) if self.property == Property::Rotation => {
                turn(values[from]).toward(turn(values[to]), t).to_array()
            }
            (Interpolation::Linear, values) => mixed([(values[from], 1.0 - t), (values[to], t)]),
            (Interpolation::Cubic, values) => {
                let (eased, u) = (t * t * (3.0 - 2.0 * t), 1.0 - t);
                let ends = [(values[3 * from + 1], 1.0 - eased), (values[3 * to + 1], eased)];
                mixed([
                    ends[0],
                    ends[1],
                    (values[3 * from + 2], span * t * u * u),
                    (values[3 * to], -span * t * t * u),
                ])
            }
        }
    }

    pub(crate) fn apply(&self, time: f32, transform: &mut Transform) {
        let value = self.value(time);
        match self.property {
            Property::Translation => transform.translation = Vec3::from_slice(&value),
            Property::Rotation => transform.rotation = rotation::of_array(value),
            Property::Weight(_) => {}
            Property::Scale => transform.scale = Vec3::from_slice(&value),
        }
    }
}
