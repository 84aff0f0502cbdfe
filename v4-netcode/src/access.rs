//! What lets a guest in: a join code, or a matchmaker's pass.

use std::fmt;
use std::str::FromStr;

use crate::secret::{Key, derive};

/// Digits and letters that are not easily taken for each other.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MIN_KEY_BYTES: usize = 32;

/// Why text is not a [`JoinCode`], a [`Pass`] or a [`Matchmaker`]'s key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum InvalidAccess {
    #[error("a join code is 16 letters and digits, such as 7KQ2-M9XD-40TB-HW6E")]
    Code,
    #[error("a pass is a player's number, a time and 64 hexadecimal digits, with dots between")]
    Pass,
    #[error("a matchmaker's key is at least {MIN_KEY_BYTES} random bytes")]
    Key,
}

/// The secret that a host gives to those whom it invites, such as `7KQ2-M9XD-40TB-HW6E`. It is never
/// sent: both ends prove that they have it. It has 80 bits, so that one who records that cannot guess it.
///
/// It is parsed in any letter case, and with or without dashes and spaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct JoinCode([u8; 16]);

impl JoinCode {
    /// The code for 16 random bytes.
    pub fn from_random(bytes: [u8; 16]) -> JoinCode {
        JoinCode(bytes.map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]))
    }

    pub(crate) fn key(&self) -> Key {
        derive(&self.0, b"join code")
    }
}

impl FromStr for JoinCode {
    type Err = InvalidAccess;

    fn from_str(text: &str) -> Result<JoinCode, InvalidAccess> {
        let letters = text.chars().filter(|it| *it != '-' && !it.is_whitespace());
        let symbols = letters.map(|letter| match letter.to_ascii_uppercase() {
            'O' => Some(b'0'),
            'I' | 'L' => Some(b'1'),
            letter => u8::try_from(letter).ok().filter(|it| ALPHABET.contains(it)),
        });
        let symbols = symbols.collect::<Option<Vec<u8>>>().and_then(|all| all.try_into().ok());
        symbols.map(JoinCode).ok_or(InvalidAccess::Code)
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.0.chunks(4).map(String::from_utf8_lossy)).join("-"))
    }
}

/// It does not show the code, so that a log does not.
impl fmt::Debug for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JoinCode")
    }
}

/// Signs [`Pass`]es for one server, or checks them there. The matchmaker and its servers share a key.
///
/// ```
/// use v4_netcode::{Matchmaker, Pass};
///
/// let matchmaker = Matchmaker::new(b"32 random bytes, kept as secrets", "eu-1-match-7")?;
/// let text = matchmaker.pass(4711, 1_800_000_060).to_string(); // send this to the player
/// assert_eq!(text.parse::<Pass>()?.player(), 4711);
/// # Ok::<(), v4_netcode::InvalidAccess>(())
/// ```
#[derive(Clone)]
pub struct Matchmaker {
    key: Vec<u8>,
    server: String,
}

impl Matchmaker {
    /// `server` is any name that only this server has, so that its passes open no other.
    pub fn new(key: &[u8], server: &str) -> Result<Matchmaker, InvalidAccess> {
        let is_long = key.len() >= MIN_KEY_BYTES;
        is_long
            .then(|| Matchmaker { key: key.into(), server: server.into() })
            .ok_or(InvalidAccess::Key)
    }

    /// A pass for one player, until a time in seconds since 1970. Its signature is the HMAC-SHA256
    /// of the text `PLAYER.EXPIRES.SERVER`, so a matchmaker in any language can make one.
    pub fn pass(&self, player: u64, expires: u64) -> Pass {
        let signed = format!("{player}.{expires}.{}", self.server);
        Pass { player, expires, signature: derive(&self.key, signed.as_bytes()) }
    }
}

impl fmt::Debug for Matchmaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Matchmaker").field("server", &self.server).finish_non_exhaustive()
    }
}

/// A [`Matchmaker`]'s signed ticket to one seat of one server. As text, it is `PLAYER.EXPIRES.SIGNATURE`.
/// The signature is never sent to the server: both ends prove that they know it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pass {
    pub(crate) player: u64,
    pub(crate) expires: u64,
    pub(crate) signature: Key,
}

impl Pass {
    /// The matchmaker's number for the player.
    pub fn player(&self) -> u64 {
        self.player
    }
}

impl FromStr for Pass {
    type Err = InvalidAccess;

    fn from_str(text: &str) -> Result<Pass, InvalidAccess> {
        let read = || {
            let [player, expires, digits] =
                Vec::from_iter(text.trim().split('.')).try_into().ok()?;
            let byte = |pair| u8::from_str_radix(std::str::from_utf8(pair).ok()?, 16).ok();
            let bytes: Vec<u8> = digits.as_bytes().chunks(2).map(byte).collect::<Option<_>>()?;
            let signature = bytes.try_into().ok().filter(|_| digits.len() == 64)?;
            Some(Pass { player: player.parse().ok()?, expires: expires.parse().ok()?, signature })
        };
        read().ok_or(InvalidAccess::Pass)
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.", self.player, self.expires)?;
        self.signature.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pass").field("player", &self.player).finish_non_exhaustive()
    }
}
