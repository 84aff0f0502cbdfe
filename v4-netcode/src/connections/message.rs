use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use v4_core::Provenance;

use super::NodeId;
use super::signing::Secret;
use crate::Offer;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Message<'a> {
    Offer(u8, Offer),
    Ready(u8, Provenance),
    /// With the other guests, if they are peers.
    Go(u8, Vec<(NodeId, SocketAddr, Secret)>),
    Play(u8, &'a [u8]),
}
