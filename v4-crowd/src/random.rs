//! Chance that is a function of its arguments, with no generator to keep.

use glam::Vec2;
use v4_core::mix_bits;

use crate::AgentId;

/// From 0 up to 1, and the same for the same arguments, so that no order of drawing can show.
#[inline]
pub(crate) fn random_unit(seed: u64, agent: AgentId, draw: u64) -> f32 {
    let bits = mix_bits(mix_bits(seed ^ (agent.index() as u64 + 1) << 32).wrapping_add(draw));
    (bits >> 40) as f32 / (1 << 24) as f32
}

/// A unit vector, which is likewise the same for the same arguments.
pub(crate) fn random_direction(seed: u64, agent: AgentId, draw: u64) -> Vec2 {
    Vec2::from([0, 1].map(|axis| random_unit(seed, agent, draw * 2 + axis) - 0.5))
        .normalize_or(Vec2::X)
}
