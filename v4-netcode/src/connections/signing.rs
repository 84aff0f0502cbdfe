//! The envelope of every datagram after the handshake: a mark, who from, who to, and a signature.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher24;

use super::NodeId;

const MAGIC: u8 = 0xb4;
const SIGNATURE: usize = 8;

/// Shared by two machines. It is sent in the clear, so it stops those who cannot listen in.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Secret([u8; 16]);

impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Secret")
    }
}

impl Secret {
    /// The standard library keys its hasher from the system's randomness.
    pub(super) fn random() -> Secret {
        let [high, low] = [0, 1].map(|half| u128::from(RandomState::new().hash_one(half)));
        Secret((high << 64 | low).to_le_bytes())
    }

    pub(super) fn sign(&self, bytes: &[u8]) -> [u8; SIGNATURE] {
        SipHasher24::new_with_key(&self.0).hash(bytes).to_le_bytes()
    }

    pub(super) fn sign_datagram(&self, from: NodeId, to: NodeId, body: &[u8]) -> Vec<u8> {
        let mut datagram = [&[MAGIC, from, to], body].concat();
        datagram.extend(self.sign(&datagram));
        datagram
    }

    /// The body, if the signature is this secret's.
    pub(super) fn open<'a>(&self, datagram: &'a [u8]) -> Option<&'a [u8]> {
        let (signed, signature) = datagram.split_last_chunk()?;
        signed.get(3..).filter(|_| self.sign(signed) == *signature)
    }
}

/// Who a signed datagram says that it is from, and who it is for.
pub(super) fn addressing(datagram: &[u8]) -> Option<(NodeId, NodeId)> {
    match *datagram {
        [MAGIC, from, to, ..] if datagram.len() > 3 + SIGNATURE => Some((from, to)),
        _ => None,
    }
}
