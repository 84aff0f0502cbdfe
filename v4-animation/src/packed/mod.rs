//! Poses and clips with sixteen joints to a vector.
//!
//! Each lane has only additions, multiplications, divisions and square roots, in one order, so the
//! result is the same to the bit with any width of vector, or with none.

mod clip;
mod lanes;
mod matrices;
mod pose;

pub use clip::PackedClip;
pub(crate) use lanes::JointWeights;
pub(crate) use pose::FadeStart;
pub use pose::{PackedPose, Vectors};
