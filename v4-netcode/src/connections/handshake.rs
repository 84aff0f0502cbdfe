//! Asking for a seat. A guest proves that its address is its own, and then calls the host with its secret.
//!
//! Every version starts these datagrams with the magic number, its protocol number and the guest's
//! nonce, and pads a join request to at least [`MIN_REQUEST_BYTES`] bytes. No answer is that long,
//! so a forged sender gains nothing.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Connections;
use super::admission::{Admission, Credential, Hello, Nonce};
use super::connection::Connection;
use super::noise::Call;
use super::seating::{Denial, Request};
use super::state::Role;
use crate::secret::random;
use crate::wire::{self, PROTOCOL};
use crate::{NetError, Notice, Refusal};

const MAGIC: [u8; 4] = *b"V4NC";
const MIN_REQUEST_BYTES: usize = 96;
const REQUEST_INTERVAL: Duration = Duration::from_millis(100);
/// A cookie is good for between one and two of these, in seconds.
const COOKIE_LIFE: u64 = 30;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Handshake<'a> {
    Knock,
    Cookie([u8; 8]),
    Call { cookie: [u8; 8], credential: Credential, message: &'a [u8] },
    Answer(&'a [u8]),
    Denied(Denial),
}

pub(super) fn is_handshake(datagram: &[u8]) -> bool {
    datagram.starts_with(&MAGIC)
}

fn write(nonce: Nonce, message: Option<Handshake<'_>>) -> Vec<u8> {
    let mut datagram = wire::encode(&(MAGIC, PROTOCOL.to_le_bytes(), nonce));
    datagram.extend(message.iter().flat_map(wire::encode));
    datagram
}

/// The cookie is for one address, so a call that is copied is no use from another.
fn context(nonce: Nonce, cookie: [u8; 8]) -> Vec<u8> {
    [&write(nonce, None)[..], &cookie].concat()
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
            let request =
                attempt.call.as_ref().map_or(Handshake::Knock, |(cookie, call)| Handshake::Call {
                    cookie: *cookie,
                    credential: attempt.credential().0,
                    message: &call.message,
                });
            let mut datagram = write(attempt.nonce, Some(request));
            datagram.resize(datagram.len().max(MIN_REQUEST_BYTES), 0);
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
        match (&self.role, message) {
            (Role::Host(_), _) if datagram.len() < MIN_REQUEST_BYTES => self.stats.malformed += 1,
            (Role::Host(_), _) if protocol != PROTOCOL => {
                self.notify(Notice::Refused(
                    source,
                    Refusal::Protocol { host: PROTOCOL, guest: protocol },
                ));
                self.send_datagram(source, &write(nonce, None));
            }
            (Role::Host(_), Some(request)) => self.answer_guest(source, nonce, request),
            (Role::Guest(attempt), _) if attempt.nonce != nonce => self.stats.foreign += 1,
            (Role::Guest(_), _) if self.terms.is_some() => self.stats.stale += 1,
            (Role::Guest(_), _) if protocol != PROTOCOL => {
                Err(Refusal::Protocol { host: protocol, guest: PROTOCOL })?;
            }
            (Role::Guest(_), Some(answer)) => self.hear_host(source, answer)?,
            (_, None) => self.stats.malformed += 1,
        }
        Ok(())
    }

    fn answer_guest(&mut self, source: SocketAddr, nonce: Nonce, request: Handshake<'_>) {
        let Role::Host(door) = &self.role else { return };
        let period = self.now.as_secs() / COOKIE_LIFE;
        let cookies = [period, period.wrapping_sub(1)]
            .map(|it| door.secret.mark(&wire::encode(&(source, nonce, it))));
        let datagram = match request {
            Handshake::Knock => write(nonce, Some(Handshake::Cookie(cookies[0]))),
            Handshake::Call { cookie, credential, message } if cookies.contains(&cookie) => {
                let context = &context(nonce, cookie);
                match self.admit(&Request { source, nonce, credential, context, message }) {
                    Ok(Some(answer)) => write(nonce, Some(Handshake::Answer(&answer))),
                    Ok(None) => return self.stats.stale += 1,
                    Err(denial) => {
                        if let Some(refusal) = denial.refusal() {
                            self.notify(Notice::Refused(source, refusal));
                        }
                        write(nonce, Some(Handshake::Denied(denial)))
                    }
                }
            }
            _ => return self.stats.foreign += 1,
        };
        self.send_datagram(source, &datagram);
    }

    fn hear_host(&mut self, source: SocketAddr, answer: Handshake<'_>) -> Result<(), Refusal> {
        let key = self.public_key();
        let Role::Guest(attempt) = &mut self.role else { return Ok(()) };
        match (answer, &mut attempt.call) {
            (Handshake::Cookie(cookie), None) => {
                let hello = wire::encode(&Hello { key, is_spectator: attempt.is_spectator });
                let (secret, context) = (attempt.credential().1, context(attempt.nonce, cookie));
                attempt.call =
                    Some((cookie, Call::new(&secret, &context, &hello, &mut *self.link)));
            }
            (Handshake::Cookie(_), Some(_)) => self.stats.stale += 1,
            (Handshake::Denied(denial), _) => {
                denial.refusal().map_or(Ok(()), Err)?;
                // The host does not know its ticket, so it asks again as anyone would.
                (attempt.ticket, attempt.call, attempt.nonce) =
                    (None, None, random(&mut *self.link));
            }
            (Handshake::Answer(message), Some((_, call))) => {
                let admitted = call.finish(message).and_then(|(keys, payload)| {
                    Some((keys, wire::decode(&payload).filter(Admission::is_possible)?))
                });
                match admitted {
                    Some((keys, Admission { node, strategy, players, ticket })) => {
                        (attempt.ticket, self.me, self.terms) =
                            (Some(ticket), node, Some((strategy, players)));
                        self.by_node.insert(self.host(), Connection::open(source, keys, self.now));
                    }
                    None => self.stats.foreign += 1,
                }
            }
            _ => self.stats.malformed += 1,
        }
        Ok(())
    }
}
