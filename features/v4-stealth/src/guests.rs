//! A guest as a server sends it.

use serde::{Deserialize, Serialize};
use v4_crowd::Agent;
use v4_field::Vec3;

/// Steps to a metre of a place, and to a metre a second of a speed.
const PLACE: f32 = 32.0;
const SPEED: f32 = 4.0;

/// Its place and its velocity, in whole numbers that are coarse enough to change seldom.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Guest {
    feet: [i16; 3],
    velocity: [i8; 2],
    pub is_in_panic: bool,
}

impl Guest {
    pub(crate) fn of(agent: &Agent) -> Guest {
        let velocity = (agent.velocity() * SPEED).to_array().map(|axis| axis.round() as i8);
        Guest { feet: steps(agent.feet()), velocity, is_in_panic: agent.is_in_panic() }
    }

    pub(crate) fn feet(self) -> Vec3 {
        Vec3::from(self.feet.map(f32::from)) / PLACE
    }

    #[cfg(feature = "view")]
    pub(crate) fn velocity(self) -> v4_field::Vec2 {
        v4_field::Vec2::from(self.velocity.map(f32::from)) / SPEED
    }

    pub(crate) fn move_toward(&mut self, next: Guest, share: f32) {
        self.feet = steps(self.feet().lerp(next.feet(), share));
    }
}

fn steps(feet: Vec3) -> [i16; 3] {
    (feet * PLACE).to_array().map(|axis| axis.round() as i16)
}
