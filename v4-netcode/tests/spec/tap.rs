//! A guest's link that knows the guest's keys, since it gave it its randomness. So it can read what
//! passes, and change it as a dishonest machine would.

use std::net::SocketAddr;
use std::time::Duration;

use snow::Builder;
use snow::params::CipherChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};
use v4_netcode::{Link, SeededLink};

/// The lengths of the head of a handshake's datagram, and of a packet's envelope.
const HEAD: usize = 14;
const ENVELOPE: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    Out,
    In,
}

/// It is given the envelope and the plain body of each packet between the guest and its host.
pub(crate) type Meddler = Box<dyn FnMut(Way, &mut [u8], &mut Vec<u8>) + Send + Sync>;

pub(crate) struct Tap {
    link: SeededLink,
    meddle: Meddler,
    call: Vec<u8>,
    /// The host's address, and the keys out and in.
    keys: Option<(SocketAddr, [[u8; 32]; 2])>,
}

impl Tap {
    pub(crate) fn new(link: SeededLink, meddle: Meddler) -> Tap {
        Tap { link, meddle, call: Vec::new(), keys: None }
    }

    /// Goes through the guest's side of the handshake again. It has no code.
    fn keys_for(&self, answer: &[u8]) -> Option<[[u8; 32]; 2]> {
        let (context, call) = (
            [&self.call[..HEAD], &self.call[HEAD + 1..HEAD + 9]].concat(),
            &self.call[HEAD + 11..],
        );
        let builder = || {
            let pattern = "Noise_NNpsk0_25519_AESGCM_SHA256".parse().ok()?;
            Builder::with_resolver(pattern, Box::new(NoRandom))
                .psk(0, &[0; 32])
                .ok()?
                .prologue(&context)
                .ok()
        };
        let (mut hello, mut buffer) = ([0; 200], [0; 200]);
        let length = builder()?.build_responder().ok()?.read_message(call, &mut hello).ok()?;
        let mut guest = builder()?.build_initiator().ok()?;
        guest.write_message(&hello[..length], &mut buffer).ok()?;
        guest.read_message(answer, &mut buffer).ok()?;
        Some(guest.dangerously_get_raw_split().into())
    }

    fn pass(&mut self, way: Way, other: SocketAddr, datagram: &mut Vec<u8>) {
        let Some((_, keys)) = self.keys.filter(|(host, _)| *host == other && datagram[0] == 0xb4)
        else {
            return;
        };
        let mut cipher =
            DefaultResolver.resolve_cipher(&CipherChoice::AESGCM).expect("it has that");
        cipher.set(&keys[way as usize]);
        let sequence = u32::from_le_bytes(std::array::from_fn(|at| datagram[3 + at])).into();
        let mut body = vec![0; datagram.len() - ENVELOPE];
        // What the host only relays is under other keys.
        let Ok(length) = cipher.decrypt(sequence, &[], &datagram[ENVELOPE..], &mut body) else {
            return;
        };
        body.truncate(length);
        (self.meddle)(way, &mut datagram[..ENVELOPE], &mut body);
        datagram.resize(ENVELOPE + body.len() + 16, 0);
        cipher.encrypt(sequence, &[], &body, &mut datagram[ENVELOPE..]);
    }
}

struct NoRandom;

impl snow::types::Random for NoRandom {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), snow::Error> {
        bytes.fill(7);
        Ok(())
    }
}

impl CryptoResolver for NoRandom {
    fn resolve_rng(&self) -> Option<Box<dyn snow::types::Random>> {
        Some(Box::new(NoRandom))
    }

    fn resolve_dh(&self, choice: &snow::params::DHChoice) -> Option<Box<dyn snow::types::Dh>> {
        DefaultResolver.resolve_dh(choice)
    }

    fn resolve_hash(
        &self,
        choice: &snow::params::HashChoice,
    ) -> Option<Box<dyn snow::types::Hash>> {
        DefaultResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn snow::types::Cipher>> {
        DefaultResolver.resolve_cipher(choice)
    }
}

impl Link for Tap {
    fn fill_random(&mut self, bytes: &mut [u8]) {
        bytes.fill(7);
    }

    fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]) {
        let mut datagram = datagram.to_vec();
        if datagram.starts_with(b"V4NC") && datagram[HEAD] == 2 {
            self.call.clone_from(&datagram);
        }
        self.pass(Way::Out, to, &mut datagram);
        self.link.send(now, to, &datagram);
    }

    fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)> {
        let (from, mut datagram) = self.link.receive(now)?;
        if datagram.starts_with(b"V4NC") && datagram[HEAD] == 3 {
            self.keys =
                Some((from, self.keys_for(&datagram[HEAD + 2..]).expect("it is the answer")));
        }
        self.pass(Way::In, from, &mut datagram);
        Some((from, datagram))
    }
}

/// A link that keeps a copy of all that it sends and receives, as one who listens on the path would.
#[derive(Clone)]
pub(crate) struct Listened {
    link: SeededLink,
    copies: std::sync::Arc<std::sync::Mutex<Copies>>,
}

type Copies = Vec<(Way, Vec<u8>)>;

impl Listened {
    pub(crate) fn new(link: SeededLink) -> Listened {
        Listened { link, copies: Default::default() }
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.link.address()
    }

    pub(crate) fn copies(&self, way: Way) -> Vec<Vec<u8>> {
        let copies = self.copies.lock().expect("nothing has panicked");
        copies.iter().filter(|(own, _)| *own == way).map(|(_, datagram)| datagram.clone()).collect()
    }

    fn keep(&self, way: Way, datagram: &[u8]) {
        self.copies.lock().expect("nothing has panicked").push((way, datagram.into()));
    }
}

impl Link for Listened {
    fn send(&mut self, now: Duration, to: SocketAddr, datagram: &[u8]) {
        self.keep(Way::Out, datagram);
        self.link.send(now, to, datagram);
    }

    fn receive(&mut self, now: Duration) -> Option<(SocketAddr, Vec<u8>)> {
        self.link.receive(now).inspect(|(_, datagram)| self.keep(Way::In, datagram))
    }
}

pub(crate) fn contains(haystack: &[u8], needle: &[u8]) -> bool {
    haystack.windows(needle.len()).any(|window| window == needle)
}
