//! Getting a seat. A guest knocks, proves that its address is its own, and is given a secret.
//!
//! Every version starts these datagrams with the mark, its protocol number and the guest's nonce, and
//! pads a knock to at least [`KNOCK`] bytes. No answer is that long, so a forged sender gains nothing.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use v4_core::Seat;

use super::admission::{Admission, Knocking, Nonce, Tenant};
use super::connection::Connection;
use super::seal::Secret;
use super::state::Role;
use super::{Party, Ticket};
use crate::wire::{self, PROTOCOL};
use crate::{Departure, NetError, Notice, Refusal};

const MARK: [u8; 4] = *b"V4NC";
const KNOCK: usize = 96;
const KNOCK_EVERY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Door {
    Knock { cookie: [u8; 8], ticket: Option<Ticket> },
    Cookie([u8; 8]),
    Admitted(Admission),
    Full(u8),
    Begun,
}

pub(super) fn is_at_the_door(datagram: &[u8]) -> bool {
    datagram.starts_with(&MARK)
}

fn write(nonce: Nonce, door: Option<Door>) -> Vec<u8> {
    let mut datagram = wire::encode(&(MARK, PROTOCOL.to_le_bytes(), nonce));
    datagram.extend(door.iter().flat_map(wire::encode));
    datagram
}

impl Party {
    pub(super) fn knock(&mut self) -> Result<(), NetError> {
        let (Role::Guest(knocking), None) = (&mut self.role, self.terms) else { return Ok(()) };
        let (first, last) = knocking.times.unzip();
        let (first, host) = (first.unwrap_or(self.now), knocking.host);
        if self.now >= first + self.tuning.timeout {
            return Err(NetError::NoHost(host));
        } else if last.is_none_or(|last| self.now >= last + KNOCK_EVERY) {
            knocking.times = Some((first, self.now));
            let Knocking { nonce, cookie, ticket, .. } = *knocking;
            let mut datagram = write(nonce, Some(Door::Knock { cookie, ticket }));
            datagram.resize(KNOCK, 0);
            self.post(host, &datagram);
        }
        Ok(())
    }

    pub(super) fn hear_door(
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
        let (protocol, door) = (u16::from_le_bytes(protocol), postcard::from_bytes(rest).ok());
        match (&mut self.role, door) {
            (Role::Host { .. }, _) if datagram.len() < KNOCK => self.stats.malformed += 1,
            (Role::Host { .. }, _) if protocol != PROTOCOL => {
                self.tell(Notice::Refused(
                    source,
                    Refusal::Protocol { host: PROTOCOL, guest: protocol },
                ));
                self.post(source, &write(nonce, None));
            }
            (Role::Host { key, .. }, Some(Door::Knock { cookie, ticket })) => {
                let due = key.sign(&wire::encode(&(source, nonce)));
                let answer = if cookie == due {
                    self.admit(source, nonce, ticket)
                } else {
                    Some(Door::Cookie(due))
                };
                answer
                    .into_iter()
                    .for_each(|answer| self.post(source, &write(nonce, Some(answer))));
            }
            (Role::Guest(knocking), _) if knocking.nonce != nonce => self.stats.foreign += 1,
            (Role::Guest(_), _) if self.terms.is_some() => self.stats.stale += 1,
            (Role::Guest(_), _) if protocol != PROTOCOL => {
                Err(Refusal::Protocol { host: protocol, guest: PROTOCOL })?;
            }
            (Role::Guest(_), Some(Door::Full(players))) => Err(Refusal::Full(players))?,
            (Role::Guest(_), Some(Door::Begun)) => Err(Refusal::Begun)?,
            (Role::Guest(knocking), Some(Door::Cookie(cookie))) => knocking.cookie = cookie,
            (Role::Guest(knocking), Some(Door::Admitted(it))) if it.is_possible() => {
                (knocking.ticket, self.me) = (Some(it.ticket), it.node);
                self.terms = Some((it.strategy, it.players));
                self.connections.insert(self.host(), Connection::new(source, it.secret, self.now));
            }
            _ => self.stats.malformed += 1,
        }
        Ok(())
    }

    /// `None` for a knock that has outlived its guest.
    fn admit(&mut self, source: SocketAddr, nonce: Nonce, ticket: Option<Ticket>) -> Option<Door> {
        let ((strategy, players), me) = (self.terms?, self.me);
        let Role::Host { tenants, .. } = &mut self.role else { return None };
        if let Some((node, tenant)) = tenants.iter().find(|(_, tenant)| tenant.nonce == nonce) {
            return self.connections.contains_key(node).then_some(Door::Admitted(tenant.admission));
        }
        let own = tenants
            .iter()
            .find(|(_, tenant)| Some(tenant.admission.ticket) == ticket)
            .map(|it| *it.0);
        let free = (0..players).find(|node| *node != me && !self.connections.contains_key(node));
        let (refusal, answer) = match own.or(free) {
            None => (Refusal::Full(players), Door::Full(players)),
            Some(_) if self.has_begun && !strategy.has_server() => (Refusal::Begun, Door::Begun),
            Some(node) => {
                let (secret, ticket) = (Secret::random(), Ticket(Secret::random()));
                let admission = Admission { node, strategy, players, secret, ticket };
                self.part(node, Departure::Quit);
                if let Role::Host { tenants, .. } = &mut self.role {
                    tenants.insert(node, Tenant { nonce, admission, is_ready: false });
                }
                self.connections.insert(node, Connection::new(source, secret, self.now));
                self.send_offer(node);
                tracing::info!("{source} has seat {}", Seat::at(node));
                return Some(Door::Admitted(admission));
            }
        };
        self.tell(Notice::Refused(source, refusal));
        Some(answer)
    }
}
