//! What a host and a guest each keep from the handshake.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::NodeId;
use super::signing::Secret;
use crate::Strategy;

pub(super) type Nonce = [u8; 8];

/// Lets a guest take its seat again, even before the host has noticed that it was gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(super) Secret);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Admission {
    pub(super) node: NodeId,
    pub(super) strategy: Strategy,
    pub(super) players: u8,
    pub(super) secret: Secret,
    pub(super) ticket: Ticket,
}

/// What a host remembers of whoever last had a seat.
#[derive(Debug)]
pub(super) struct GuestRecord {
    pub(super) nonce: Nonce,
    pub(super) admission: Admission,
    pub is_ready: bool,
}

/// A guest's side of it.
#[derive(Debug)]
pub(super) struct JoinAttempt {
    pub(super) host: SocketAddr,
    pub(super) nonce: Nonce,
    pub(super) cookie: [u8; 8],
    pub ticket: Option<Ticket>,
    /// When it first asked, and when it last did.
    pub(super) times: Option<(Duration, Duration)>,
}

impl JoinAttempt {
    pub(super) fn new(host: SocketAddr, ticket: Option<Ticket>) -> JoinAttempt {
        JoinAttempt { host, nonce: Secret::random().sign(&[]), cookie: [0; 8], ticket, times: None }
    }
}

impl Admission {
    pub(super) fn is_possible(&self) -> bool {
        let first = u8::from(self.strategy != Strategy::DedicatedServer);
        self.strategy.players().contains(&self.players)
            && (first..self.players).contains(&self.node)
    }
}
