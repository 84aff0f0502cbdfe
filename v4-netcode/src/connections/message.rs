use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use v4_core::Provenance;

use super::NodeId;
use crate::Offer;
use crate::secret::{Key, Secret};

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Message<'a> {
    Offer(u8, Offer),
    Ready(u8, Provenance),
    /// With introductions, if the guests are peers.
    Go(u8, Introductions),
    Play(u8, &'a [u8]),
    /// Peers go on from this tick in a new round, with one who has come back. Only that one is sent the state.
    Resume(u8, Introductions, u64, &'a [u8]),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Introductions {
    /// The other guests, each with the secret for calling it.
    pub guests: Vec<(NodeId, SocketAddr, Secret)>,
    /// The public key with which each peer signs its inputs.
    pub keys: Vec<(NodeId, Key)>,
}
