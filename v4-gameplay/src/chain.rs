//! The limits on effects that trigger each other.

/// How many triggers deep a chain of effects may go, as when two abilities keep answering each other.
pub const MAX_CHAIN_DEPTH: u8 = 8;
/// How many reactions one signal or one delivery may set off in all, however shallow each is.
pub const MAX_CHAIN_LENGTH: usize = 10_000;

/// How long each chain of one call has grown. Most calls have one chain, which takes no allocation.
#[derive(Default)]
pub(crate) struct ChainLengths {
    first: usize,
    others: Vec<usize>,
}

impl ChainLengths {
    /// Counts one more link, and returns whether the chain is still within its limit.
    #[inline]
    pub(crate) fn grow(&mut self, chain: usize) -> bool {
        if chain > self.others.len() {
            self.others.resize(chain, 0);
        }
        let length = chain.checked_sub(1).map_or(&mut self.first, |at| &mut self.others[at]);
        *length += 1;
        *length <= MAX_CHAIN_LENGTH
    }
}
