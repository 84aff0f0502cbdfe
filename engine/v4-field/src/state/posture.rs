use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How an actor holds its body and its gun. The default is upright, and looks level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Posture {
    /// The angle of its look above the horizon, in radians.
    pub pitch: f32,
    /// How far down it has crouched, from 0 to 1.
    pub crouch: f32,
    /// How far it leans, from −1 (to its left) to 1.
    pub lean: f32,
    /// How far the gun has been thrown off its look, in radians: to the left, and upward.
    pub recoil: Vec2,
}
