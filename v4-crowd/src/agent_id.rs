use serde::{Deserialize, Serialize};
use v4_core::Id;

/// A handle to an agent in one crowd. Once the agent has been removed, the handle never finds
/// another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AgentId(pub(crate) Id<u32>);

impl AgentId {
    /// A small number that no other agent has while this one exists, for indexing arrays of your
    /// own.
    #[inline]
    pub fn index(self) -> usize {
        <(u32, u32)>::from(self.0).0 as usize
    }

    /// The id as one number, for a script that can hold only numbers.
    #[inline]
    pub fn bits(self) -> u64 {
        self.0.bits()
    }

    /// The id that has these [`bits`](Self::bits). Any number is safe to look up.
    #[inline]
    pub fn from_bits(bits: u64) -> AgentId {
        AgentId(Id::from_bits(bits))
    }
}
