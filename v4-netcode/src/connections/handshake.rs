//! Getting a seat. A guest asks to join, proves that its address is its own, and is given a secret.
//!
//! Every version starts these datagrams with the magic number, its protocol number and the guest's
//! nonce, and pads a join request to at least [`MIN_REQUEST_BYTES`] bytes. No answer is that long,
//! so a forged sender gains nothing.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use v4_core::Seat;

use super::admission::{Admission, GuestRecord, JoinAttempt, Nonce};
use super::connection::Connection;
use super::signing::Secret;
use super::state::Role;
use super::{Connections, Ticket};
use crate::wire::{self, PROTOCOL};
use crate::{Departure, NetError, Notice, Refusal};

const MAGIC: [u8; 4] = *b"V4NC";
const MIN_REQUEST_BYTES: usize = 96;
const REQUEST_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Handshake {
    Knock { cookie: [u8; 8], ticket: Option<Ticket> },
    Cookie([u8; 8]),
    Admitted(Admission),
    Full(u8),
    Begun,
}

pub(super) fn is_handshake(datagram: &[u8]) -> bool {
    datagram.starts_with(&MAGIC)
}

fn write(nonce: Nonce, message: Option<Handshake>) -> Vec<u8> {
    let mut datagram = wire::encode(&(MAGIC, PROTOCOL.to_le_bytes(), nonce));
    datagram.extend(message.iter().flat_map(wire::encode));
    datagram
}

impl Connections {
    pub(super) fn request_join(&mut self) -> Result<(), NetError> {
        let (Role::Guest(attempt), None) = (&mut self.role, self.terms) else { return Ok(()) };
        let (first, last) = attempt.times.unzip();
        let (first, host) = (first.unwrap_or(self.now), attempt.host);
        if self.now >= first + self.tuning.timeout {
            return Err(NetError::NoHost(host));
        } else if last.is_none_or(|last| self.now >= last + REQUEST_INTERVAL) {
            attempt.times = Some((first, self.now));
            let JoinAttempt { nonce, cookie, ticket, .. } = *attempt;
            let mut datagram = write(nonce, Some(Handshake::Knock { cookie, ticket }));
            datagram.resize(MIN_REQUEST_BYTES, 0);
            self.send_datagram(host, &datagram);
        }
        Ok(())
    }

    pub(super) fn receive_handshake(
        &mut self,
        source: SocketAddr,
        datagram: &[u8],
    ) -> Result<(), NetError> {
        let Ok(((_, protocol, nonce), rest)) =
            postcard::take_from_bytes::<([u8; 4], [u8; 2], Nonce)>(datagram)
        else {
            self.stats.malformed += 1;
            return Ok(());
        };
        let (protocol, message) = (u16::from_le_bytes(protocol), postcard::from_bytes(rest).ok());
        match (&mut self.role, message) {
            (Role::Host { .. }, _) if datagram.len() < MIN_REQUEST_BYTES => {
                self.stats.malformed += 1
            }
            (Role::Host { .. }, _) if protocol != PROTOCOL => {
                self.notify(Notice::Refused(
                    source,
                    Refusal::Protocol { host: PROTOCOL, guest: protocol },
                ));
                self.send_datagram(source, &write(nonce, None));
            }
            (Role::Host { key, .. }, Some(Handshake::Knock { cookie, ticket })) => {
                let due = key.sign(&wire::encode(&(source, nonce)));
                let answer = if cookie == due {
                    self.admit(source, nonce, ticket)
                } else {
                    Some(Handshake::Cookie(due))
                };
                answer
                    .into_iter()
                    .for_each(|answer| self.send_datagram(source, &write(nonce, Some(answer))));
            }
            (Role::Guest(attempt), _) if attempt.nonce != nonce => self.stats.foreign += 1,
            (Role::Guest(_), _) if self.terms.is_some() => self.stats.stale += 1,
            (Role::Guest(_), _) if protocol != PROTOCOL => {
                Err(Refusal::Protocol { host: protocol, guest: PROTOCOL })?;
            }
            (Role::Guest(_), Some(Handshake::Full(players))) => Err(Refusal::Full(players))?,
            (Role::Guest(_), Some(Handshake::Begun)) => Err(Refusal::Begun)?,
            (Role::Guest(attempt), Some(Handshake::Cookie(cookie))) => attempt.cookie = cookie,
            (Role::Guest(attempt), Some(Handshake::Admitted(it))) if it.is_possible() => {
                (attempt.ticket, self.me) = (Some(it.ticket), it.node);
                self.terms = Some((it.strategy, it.players));
                self.by_node.insert(self.host(), Connection::new(source, it.secret, self.now));
            }
            _ => self.stats.malformed += 1,
        }
        Ok(())
    }

    /// `None` for a join request that has outlived its guest.
    fn admit(
        &mut self,
        source: SocketAddr,
        nonce: Nonce,
        ticket: Option<Ticket>,
    ) -> Option<Handshake> {
        let ((strategy, players), me) = (self.terms?, self.me);
        let Role::Host { guests, .. } = &mut self.role else { return None };
        if let Some((node, guest)) = guests.iter().find(|(_, guest)| guest.nonce == nonce) {
            return self.by_node.contains_key(node).then_some(Handshake::Admitted(guest.admission));
        }
        let own =
            guests.iter().find(|(_, guest)| Some(guest.admission.ticket) == ticket).map(|it| *it.0);
        let free = (0..players).find(|node| *node != me && !self.by_node.contains_key(node));
        let (refusal, answer) = match own.or(free) {
            None => (Refusal::Full(players), Handshake::Full(players)),
            Some(_) if self.has_begun && !strategy.has_server() => {
                (Refusal::Begun, Handshake::Begun)
            }
            Some(node) => {
                let (secret, ticket) = (Secret::random(), Ticket(Secret::random()));
                let admission = Admission { node, strategy, players, secret, ticket };
                self.disconnect(node, Departure::Quit);
                if let Role::Host { guests, .. } = &mut self.role {
                    guests.insert(node, GuestRecord { nonce, admission, is_ready: false });
                }
                self.by_node.insert(node, Connection::new(source, secret, self.now));
                self.send_offer(node);
                tracing::info!("{source} has seat {}", Seat::at(node));
                return Some(Handshake::Admitted(admission));
            }
        };
        self.notify(Notice::Refused(source, refusal));
        Some(answer)
    }
}
