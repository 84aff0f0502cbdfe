//! A host's verdict on a guest who calls: whether it has the right secret, and which seat it gets.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::admission::{Access, Admission, Credential, GuestRecord, Hello, NO_SECRET, Nonce};
use super::connection::Connection;
use super::node::{FIRST_SPECTATOR, MAX_SPECTATORS};
use super::noise::Caller;
use super::state::Role;
use super::{Connections, NodeId, Ticket};
use crate::secret::{Key, Secret};
use crate::{Departure, Refusal, wire};

/// How many granted requests a host remembers.
const MEMORY: usize = 1024;

pub(super) struct Request<'a> {
    pub source: SocketAddr,
    pub nonce: Nonce,
    pub credential: Credential,
    pub context: &'a [u8],
    pub message: &'a [u8],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Denial {
    Full(u8),
    Begun,
    NeedsCode,
    WrongCode,
    NeedsPass,
    ExpiredPass,
    NoSpectators,
    UnknownTicket,
}

impl Denial {
    /// `None` if the guest can try another way.
    pub(super) fn refusal(self) -> Option<Refusal> {
        Some(match self {
            Denial::Full(players) => Refusal::Full(players),
            Denial::Begun => Refusal::Begun,
            Denial::NeedsCode => Refusal::NeedsCode,
            Denial::WrongCode => Refusal::WrongCode,
            Denial::NeedsPass => Refusal::NeedsPass,
            Denial::ExpiredPass => Refusal::ExpiredPass,
            Denial::NoSpectators => Refusal::NoSpectators,
            Denial::UnknownTicket => return None,
        })
    }
}

/// Who a guest is, if it has the secret.
struct Claim {
    secret: Key,
    /// What it is told if it has not.
    otherwise: Denial,
    ticket: Option<Ticket>,
    player: Option<u64>,
}

impl Connections {
    fn claim(&self, request: &Request<'_>) -> Result<Claim, Denial> {
        let Role::Host(door) = &self.role else { return Err(Denial::NeedsCode) };
        let claim = |secret, otherwise| Claim { secret, otherwise, ticket: None, player: None };
        let is_local = !self.link.is_exposed() && request.source.ip().to_canonical().is_loopback();
        match (request.credential, &door.access) {
            (Credential::Ticket(name), _) => {
                let seated = door.guests.values().map(|guest| (guest.ticket, guest.player));
                let mut known =
                    seated.chain(door.granted.iter().map(|(_, ticket, player)| (*ticket, *player)));
                let (ticket, player) =
                    known.find(|(it, _)| it.name() == name).ok_or(Denial::UnknownTicket)?;
                Ok(Claim {
                    ticket: Some(ticket),
                    player,
                    ..claim(ticket.0.key(), Denial::UnknownTicket)
                })
            }
            (Credential::Pass { player, expires }, Access::Passes(matchmaker, opened)) => {
                let age = self.now.saturating_sub(self.first_update.unwrap_or(self.now));
                if expires <= opened.saturating_add(age.as_secs()) {
                    return Err(Denial::ExpiredPass);
                }
                let secret = matchmaker.pass(player, expires).signature;
                Ok(Claim { player: Some(player), ..claim(secret, Denial::NeedsPass) })
            }
            (_, Access::Passes(..)) => Err(Denial::NeedsPass),
            (Credential::Code, _) => Ok(claim(door.code.key(), Denial::WrongCode)),
            (Credential::None, Access::Open) => Ok(claim(NO_SECRET, Denial::NeedsCode)),
            (Credential::None, Access::Local) if is_local => {
                Ok(claim(NO_SECRET, Denial::NeedsCode))
            }
            _ => Err(Denial::NeedsCode),
        }
    }

    /// The seat that it had, or else the first that is free.
    fn place_for(&self, claim: &Claim, hello: &Hello) -> Result<NodeId, Denial> {
        let (Role::Host(door), Some((strategy, players))) = (&self.role, self.terms) else {
            return Err(Denial::Begun);
        };
        let is_own = |guest: &GuestRecord| {
            Some(guest.ticket) == claim.ticket
                || claim.player.is_some() && guest.player == claim.player
        };
        let is_free = |node: &NodeId| *node != self.me && !self.by_node.contains_key(node);
        let spectators =
            if strategy.has_server() { door.spectators.min(MAX_SPECTATORS) } else { 0 };
        match door.guests.iter().find(|(_, guest)| is_own(guest)) {
            Some((node, _)) => Ok(*node),
            None if hello.is_spectator => (FIRST_SPECTATOR..FIRST_SPECTATOR + spectators)
                .find(is_free)
                .ok_or(Denial::NoSpectators),
            None => {
                let node = (0..players).find(is_free).ok_or(Denial::Full(players))?;
                if self.has_begun && !strategy.has_server() { Err(Denial::Begun) } else { Ok(node) }
            }
        }
    }

    /// The answer to a call. `None` for one that has outlived its guest, or has been copied.
    pub(super) fn admit(&mut self, request: &Request<'_>) -> Result<Option<Vec<u8>>, Denial> {
        let (Role::Host(door), Some((strategy, players))) = (&self.role, self.terms) else {
            return Ok(None);
        };
        let Request { source, nonce, context, message, .. } = *request;
        if let Some((node, guest)) = door.guests.iter().find(|(_, guest)| guest.nonce == nonce) {
            return Ok(self.by_node.contains_key(node).then(|| guest.answer.clone()));
        } else if door.granted.iter().any(|(granted, ..)| *granted == nonce) {
            return Ok(None);
        }
        let claim = self.claim(request)?;
        let caller = Caller::check(&claim.secret, context, message, &mut *self.link)
            .ok_or(claim.otherwise)?;
        let Some(hello) = wire::decode::<Hello>(&caller.payload) else { return Ok(None) };
        let (node, ticket) =
            (self.place_for(&claim, &hello)?, Ticket(Secret::random(&mut *self.link)));
        let admission = wire::encode(&Admission { node, strategy, players, ticket });
        let Some((keys, answer)) = caller.answer(&admission) else { return Ok(None) };
        self.disconnect(node, Departure::Replaced);
        if let Role::Host(door) = &mut self.role {
            let (key, player) = (hello.key, claim.player);
            door.guests.insert(
                node,
                GuestRecord { nonce, answer: answer.clone(), ticket, key, player, is_ready: false },
            );
            door.granted.push_front((nonce, ticket, player));
            door.granted.truncate(MEMORY);
        }
        self.by_node.insert(node, Connection::open(source, keys, self.now));
        self.rejoining.extend((self.has_begun && !strategy.has_server()).then_some(node));
        self.send_offer(node);
        match super::seat_of(node) {
            Some(seat) => {
                tracing::info!(address = %source, seat = u8::from(seat), player = claim.player, "admitted")
            }
            None => tracing::info!(address = %source, player = claim.player, "admitted to watch"),
        }
        Ok(Some(answer))
    }
}
