//! Secrets, and what is derived from them.

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::Link;

pub(crate) type Key = [u8; 32];

/// HMAC-SHA256.
pub(crate) fn derive(secret: &[u8], purpose: &[u8]) -> Key {
    let mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
    mac.chain_update(purpose).finalize().into_bytes().into()
}

pub(crate) fn random<const N: usize>(link: &mut dyn Link) -> [u8; N] {
    let mut bytes = [0; N];
    link.fill_random(&mut bytes);
    bytes
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret([u8; 16]);

impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Secret")
    }
}

impl Secret {
    pub(crate) fn random(link: &mut dyn Link) -> Secret {
        Secret(random(link))
    }

    /// The key for a handshake.
    pub(crate) fn key(&self) -> Key {
        derive(&self.0, b"key")
    }

    /// A short mark on some bytes, which shows nothing of the secret.
    pub(crate) fn mark(&self, bytes: &[u8]) -> [u8; 8] {
        let whole = derive(&self.0, &[b"mark", bytes].concat());
        std::array::from_fn(|at| whole[at])
    }
}
