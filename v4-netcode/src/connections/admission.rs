//! What a host and a guest each keep from the handshake.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::NodeId;
use super::node::{FIRST_SPECTATOR, MAX_SPECTATORS};
use super::noise::Call;
use crate::secret::{Key, Secret, random};
use crate::{JoinCode, Link, Matchmaker, Pass, Strategy};

pub(super) type Nonce = [u8; 8];
/// The secret of a guest who has no other.
pub(super) const NO_SECRET: Key = [0; 32];

/// Lets a guest take its seat again, even before the host has noticed that it was gone. It stands in
/// for the join code or the pass, so keep it as secret as those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(super) Secret);

impl Ticket {
    pub(super) fn name(&self) -> [u8; 8] {
        self.0.mark(b"ticket")
    }
}

/// Which secret a guest proves that it has.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Credential {
    None,
    Code,
    Pass { player: u64, expires: u64 },
    Ticket([u8; 8]),
}

/// The encrypted part of a join request.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Hello {
    /// The public key with which it signs its inputs.
    pub key: Key,
    pub is_spectator: bool,
}

/// The encrypted part of the answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Admission {
    pub node: NodeId,
    pub strategy: Strategy,
    pub players: u8,
    pub ticket: Ticket,
}

impl Admission {
    pub(super) fn is_possible(&self) -> bool {
        let first = u8::from(self.strategy != Strategy::DedicatedServer);
        let spectators = FIRST_SPECTATOR..FIRST_SPECTATOR + MAX_SPECTATORS;
        self.strategy.players().contains(&self.players)
            && ((first..self.players).contains(&self.node)
                || self.strategy.has_server() && spectators.contains(&self.node))
    }
}

/// What a host remembers of whoever last had a seat.
#[derive(Debug)]
pub(super) struct GuestRecord {
    pub nonce: Nonce,
    /// To be sent again if it was lost.
    pub answer: Vec<u8>,
    pub ticket: Ticket,
    pub key: Key,
    /// The number on its pass.
    pub player: Option<u64>,
    pub is_ready: bool,
}

/// Who a host lets in.
#[derive(Debug)]
pub(crate) enum Access {
    /// Guests on its own machine, unless its link is exposed, and those with its code.
    Local,
    Code,
    Open,
    /// With the seconds since 1970 at the lobby's first update.
    Passes(Matchmaker, u64),
}

/// A host's side of the handshakes.
#[derive(Debug)]
pub(crate) struct Door {
    pub access: Access,
    pub code: JoinCode,
    pub spectators: u8,
    /// It marks cookies.
    pub(super) secret: Secret,
    pub(super) guests: BTreeMap<NodeId, GuestRecord>,
    /// The latest join requests that were granted, so that none is granted twice, with their tickets and players.
    pub(super) granted: VecDeque<(Nonce, Ticket, Option<u64>)>,
    pub(super) first_ready_at: Option<Duration>,
}

impl Door {
    pub(super) fn new(link: &mut dyn Link) -> Door {
        let (code, secret) = (JoinCode::from_random(random(link)), Secret::random(link));
        let (spectators, guests, granted, first_ready_at) = Default::default();
        Door { access: Access::Local, code, spectators, secret, guests, granted, first_ready_at }
    }
}

/// A guest's side of it.
#[derive(Debug)]
pub(crate) struct JoinAttempt {
    pub code: Option<JoinCode>,
    pub pass: Option<Pass>,
    pub is_spectator: bool,
    pub(super) ticket: Option<Ticket>,
    pub(super) host: SocketAddr,
    pub(super) nonce: Nonce,
    /// The host's cookie, and the call that goes with it.
    pub(super) call: Option<([u8; 8], Call)>,
    /// When it first asked, and when it last did.
    pub(super) times: Option<(Duration, Duration)>,
}

impl JoinAttempt {
    pub(super) fn new(
        host: SocketAddr,
        ticket: Option<Ticket>,
        link: &mut dyn Link,
    ) -> JoinAttempt {
        let (code, pass, is_spectator, call, times) = Default::default();
        JoinAttempt { code, pass, is_spectator, ticket, host, nonce: random(link), call, times }
    }

    /// The best that it has, with its secret.
    pub(super) fn credential(&self) -> (Credential, Key) {
        match (self.ticket, self.pass, self.code) {
            (Some(ticket), ..) => (Credential::Ticket(ticket.name()), ticket.0.key()),
            (_, Some(Pass { player, expires, signature }), _) => {
                (Credential::Pass { player, expires }, signature)
            }
            (.., Some(code)) => (Credential::Code, code.key()),
            _ => (Credential::None, NO_SECRET),
        }
    }
}
