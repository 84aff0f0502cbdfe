//! Keys for two machines that share a secret, by the Noise protocol.
//!
//! A call and its answer each carry a fresh public key, and are authenticated by that secret. So the
//! secret does not open a recording of the traffic, even if it comes out later.

use snow::params::{CipherChoice, DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::{Cipher, Dh, Hash, Random};
use snow::{Builder, HandshakeState, StatelessTransportState};

use crate::Link;
use crate::secret::{Key, random};

/// A server's processor has AES built in, and on short datagrams that is several times as fast as ChaCha.
const PATTERN: &str = "Noise_NNpsk0_25519_AESGCM_SHA256";
/// What authenticates a message.
pub(super) const TAG: usize = 16;
/// What a call or an answer adds to its payload.
const HANDSHAKE_OVERHEAD: usize = 32 + TAG;

/// The one private key that a handshake draws, from the link's randomness.
struct Entropy(Option<Key>);

impl Random for Entropy {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), snow::Error> {
        let key = self.0.take().filter(|key| key.len() == bytes.len()).ok_or(snow::Error::Rng)?;
        bytes.copy_from_slice(&key);
        Ok(())
    }
}

impl CryptoResolver for Entropy {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        Some(Box::new(Entropy(self.0)))
    }

    fn resolve_dh(&self, choice: &DHChoice) -> Option<Box<dyn Dh>> {
        DefaultResolver.resolve_dh(choice)
    }

    fn resolve_hash(&self, choice: &HashChoice) -> Option<Box<dyn Hash>> {
        DefaultResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn Cipher>> {
        DefaultResolver.resolve_cipher(choice)
    }
}

/// `context` is what both ends must agree on, beside the secret.
fn builder<'a>(
    secret: &'a Key,
    context: &'a [u8],
    link: &mut dyn Link,
) -> Result<Builder<'a>, snow::Error> {
    let entropy = Box::new(Entropy(Some(random(link))));
    Builder::with_resolver(PATTERN.parse()?, entropy).psk(0, secret)?.prologue(context)
}

fn write(state: &mut HandshakeState, payload: &[u8]) -> Result<Vec<u8>, snow::Error> {
    let mut message = vec![0; payload.len() + HANDSHAKE_OVERHEAD];
    state.write_message(payload, &mut message).map(|_| message)
}

fn read(state: &mut HandshakeState, message: &[u8]) -> Option<Vec<u8>> {
    let mut payload = vec![0; message.len().checked_sub(HANDSHAKE_OVERHEAD)?];
    state.read_message(message, &mut payload).ok().map(|_| payload)
}

/// A handshake that this machine has begun.
#[derive(Debug)]
pub(super) struct Call {
    state: Option<Box<HandshakeState>>,
    /// To be sent until it is answered.
    pub message: Vec<u8>,
}

impl Call {
    pub(super) fn new(secret: &Key, context: &[u8], payload: &[u8], link: &mut dyn Link) -> Call {
        let call = builder(secret, context, link).and_then(Builder::build_initiator).and_then(
            |mut state| {
                Ok(Call { message: write(&mut state, payload)?, state: Some(state.into()) })
            },
        );
        call.expect("the pattern is supported, and a payload is short")
    }

    /// The keys and the answer's payload. After a false answer, it still takes the true one.
    pub(super) fn finish(&mut self, answer: &[u8]) -> Option<(Keys, Vec<u8>)> {
        let payload = read(self.state.as_mut()?, answer)?;
        Some((Keys(self.state.take()?.into_stateless_transport_mode().ok()?), payload))
    }
}

/// A call that has come, from one who has the secret.
pub(super) struct Caller {
    state: HandshakeState,
    pub payload: Vec<u8>,
}

impl Caller {
    pub(super) fn check(
        secret: &Key,
        context: &[u8],
        call: &[u8],
        link: &mut dyn Link,
    ) -> Option<Caller> {
        let mut state = builder(secret, context, link).ok()?.build_responder().ok()?;
        Some(Caller { payload: read(&mut state, call)?, state })
    }

    /// The keys, and the message to send back.
    pub(super) fn answer(mut self, payload: &[u8]) -> Option<(Keys, Vec<u8>)> {
        let message = write(&mut self.state, payload).ok()?;
        Some((Keys(self.state.into_stateless_transport_mode().ok()?), message))
    }
}

/// One key for each direction.
#[derive(Debug)]
pub(super) struct Keys(StatelessTransportState);

impl Keys {
    /// Adds the encrypted body to a datagram. No two may have one `sequence`.
    pub(super) fn seal(&self, sequence: u32, body: &[u8], datagram: &mut Vec<u8>) -> Option<()> {
        let start = datagram.len();
        datagram.resize(start + body.len() + TAG, 0);
        self.0.write_message(sequence.into(), body, &mut datagram[start..]).ok().map(drop)
    }

    /// `None` unless the other end sealed just these bytes, with this `sequence`.
    pub(super) fn open(&self, sequence: u32, sealed: &[u8]) -> Option<Vec<u8>> {
        let mut body = vec![0; sealed.len().checked_sub(TAG)?];
        self.0.read_message(sequence.into(), sealed, &mut body).ok().map(|_| body)
    }
}
