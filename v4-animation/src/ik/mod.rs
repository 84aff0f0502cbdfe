//! Inverse kinematics. It only turns joints, so no bone changes its length.

mod limb;
mod problem;
mod turning;

pub use limb::Limb;
pub use turning::look_at;
pub(crate) use turning::{aim, orient};
