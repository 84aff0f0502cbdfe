//! Chance that is a function of its arguments, with no generator to keep.

use crate::AgentId;

/// SplitMix64's finalizer.
fn mix_bits(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// From 0 up to 1, and the same for the same arguments, so that no order of drawing can show.
pub(crate) fn random_unit(seed: u64, agent: AgentId, draw: u64) -> f32 {
    let bits = mix_bits(mix_bits(seed ^ (agent.index() as u64 + 1) << 32).wrapping_add(draw));
    (bits >> 40) as f32 / (1 << 24) as f32
}
