use glam::Vec3;
use serde::{Deserialize, Serialize};

/// What a task can keep from one call to the next. It is part of the brain, so it rewinds. It is
/// all 0 as the task begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the task's own to use")]
pub struct Memory {
    pub stage: u16,
    pub count: u16,
    pub number: f32,
    pub point: Vec3,
}
