//! Signatures on a peer's inputs, so that another can pass them on and cannot make them up.
//!
//! Each input packet has its sender's signature on the hash of all its inputs so far. That is only
//! checked if the sender is lost, and its last inputs come by way of a third peer.

use std::collections::BTreeMap;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::inputs::WINDOW;
use crate::secret::Key;

/// A signature on a peer's first `count` inputs.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Voucher {
    pub count: u64,
    signature: [[u8; 32]; 2],
}

/// The hash of one peer's first `count` inputs.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub count: u64,
    digest: [u8; 32],
}

impl Chain {
    /// For a round of play that begins after so many ticks.
    pub(super) fn new(round: u8, count: u64) -> Chain {
        Chain {
            count,
            digest: Sha256::new()
                .chain_update([round])
                .chain_update(count.to_le_bytes())
                .finalize()
                .into(),
        }
    }

    pub(super) fn then(self, input: &[u8]) -> Chain {
        let digest = Sha256::new().chain_update(self.digest).chain_update(input).finalize().into();
        Chain { count: self.count + 1, digest }
    }

    pub(super) fn sign(self, key: &SigningKey) -> Voucher {
        let signature = key.sign(&self.digest);
        Voucher { count: self.count, signature: [*signature.r_bytes(), *signature.s_bytes()] }
    }

    pub(super) fn is_signed_by(self, key: &Key, voucher: &Voucher) -> bool {
        let signature = Signature::from_components(voucher.signature[0], voucher.signature[1]);
        let verdict = VerifyingKey::from_bytes(key)
            .and_then(|key| key.verify_strict(&self.digest, &signature));
        voucher.count == self.count && verdict.is_ok()
    }
}

/// How many of one peer's inputs this machine could prove to another.
pub(super) struct Proof {
    pub chain: Chain,
    pub voucher: Voucher,
    /// Those that have come ahead of their inputs.
    pub early: BTreeMap<u64, Voucher>,
}

impl Proof {
    pub(super) fn new(chain: Chain) -> Proof {
        Proof { chain, voucher: Voucher::default(), early: BTreeMap::new() }
    }

    pub(super) fn offer(&mut self, voucher: Voucher) {
        if (1..=2 * WINDOW).contains(&voucher.count.saturating_sub(self.chain.count)) {
            self.early.insert(voucher.count, voucher);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voucher_is_only_for_the_inputs_and_the_round_that_were_signed() {
        let [own, other] = [1, 2].map(|seed| SigningKey::from_bytes(&[seed; 32]));
        let chain = |round, last: &[u8]| Chain::new(round, 0).then(b"left").then(last);
        let (key, voucher) = (own.verifying_key().to_bytes(), chain(1, b"jump").sign(&own));
        assert!(chain(1, b"jump").is_signed_by(&key, &voucher));
        assert!(!chain(1, b"fire").is_signed_by(&key, &voucher));
        assert!(!chain(2, b"jump").is_signed_by(&key, &voucher));
        assert!(!chain(1, b"fire").is_signed_by(&key, &chain(1, b"fire").sign(&other)));
    }
}
