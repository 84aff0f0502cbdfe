use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::Xxh64;

use super::walk::{Leaf, Visitor, walk};

/// A 64-bit hash of a value that is the same on every platform, build and run.
///
/// It is XXH64 over the leaves that serde shows, each as a kind byte and its little-endian value.
/// Field names, the width of an integer, the payload of a NaN and the letter case of a
/// [`Name`](crate::Name) or a [`Tag`](crate::Tag) do not count. Displayed and saved as 16
/// hexadecimal digits. It catches accidents, and is no defence against forgery.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StateHash(u64);

impl StateHash {
    /// The hash of `value`.
    pub fn of<T: Serialize + ?Sized>(value: &T) -> StateHash {
        StateHash::with_version(value, HashVersion::NEWEST)
    }

    /// The hash of `value`, to compare with one that was stored by the rules of `version`.
    pub fn with_version<T: Serialize + ?Sized>(value: &T, version: HashVersion) -> StateHash {
        let mut hasher = Hasher { xxh: Blocks::new(Xxh64::new(0)), version, ignores_case: false };
        walk(value, &mut hasher);
        StateHash(hasher.xxh.digest())
    }

    /// The hash as a 64-bit number.
    pub fn bits(self) -> u64 {
        self.0
    }
}

/// The rules by which a [`StateHash`] is made. A recording is checked by those it was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HashVersion {
    /// Every field counts, and every name as it is written. Recordings of format 1 have these.
    V1,
    /// Names count in lower case, and the marks of [`hashing`](crate::hashing) are heeded.
    V2,
}

impl HashVersion {
    /// The version that [`StateHash::of`] follows.
    pub const NEWEST: HashVersion = HashVersion::V2;
}

/// Hands bytes to xxHash in blocks, since a call for each small value costs more than the hashing.
struct Blocks {
    xxh: Xxh64,
    buffer: [u8; 256],
    used: usize,
}

impl Blocks {
    fn new(xxh: Xxh64) -> Blocks {
        Blocks { xxh, buffer: [0; 256], used: 0 }
    }

    #[inline(always)]
    fn update(&mut self, bytes: &[u8]) {
        match self.buffer.get_mut(self.used..self.used + bytes.len()) {
            Some(room) => {
                room.copy_from_slice(bytes);
                self.used += bytes.len();
            }
            None => self.flush_with(bytes),
        }
    }

    fn flush_with(&mut self, bytes: &[u8]) {
        self.xxh.update(&self.buffer[..std::mem::take(&mut self.used)]);
        self.xxh.update(bytes);
    }

    fn digest(mut self) -> u64 {
        self.flush_with(&[]);
        self.xxh.digest()
    }
}

struct Hasher {
    xxh: Blocks,
    version: HashVersion,
    ignores_case: bool,
}

impl Hasher {
    fn word(&mut self, kind: u8, word: u64) {
        self.xxh.update(&[kind]);
        self.xxh.update(&word.to_le_bytes());
    }

    fn whole(&mut self, kind: u8, magnitude: u128) {
        self.word(kind, magnitude as u64);
        if magnitude > u64::MAX.into() {
            self.word(b'+', (magnitude >> 64) as u64);
        }
    }

    fn bytes(&mut self, kind: u8, bytes: &[u8]) {
        self.word(kind, bytes.len() as u64);
        self.xxh.update(bytes);
    }

    fn lower_case(&mut self, text: &str) {
        self.word(b's', text.len() as u64);
        let mut buffer = [0; 32];
        for chunk in text.as_bytes().chunks(buffer.len()) {
            let lower = &mut buffer[..chunk.len()];
            lower.copy_from_slice(chunk);
            lower.make_ascii_lowercase();
            self.xxh.update(lower);
        }
    }
}

impl Visitor for Hasher {
    #[inline]
    fn heeds_marks(&self) -> bool {
        self.version != HashVersion::V1
    }

    #[inline]
    fn ignore_case(&mut self, is_ignored: bool) -> bool {
        std::mem::replace(&mut self.ignores_case, is_ignored)
    }

    #[inline]
    fn leaf(&mut self, leaf: Leaf<'_>) {
        match leaf {
            Leaf::Bool(value) => self.xxh.update(if value { b"T" } else { b"F" }),
            Leaf::Unsigned(value) => self.whole(b'u', value),
            Leaf::Signed(value @ 0..) => self.whole(b'u', value.unsigned_abs()),
            Leaf::Signed(value) => self.whole(b'-', value.unsigned_abs()),
            Leaf::Float(value) if value.is_nan() => self.xxh.update(b"N"),
            Leaf::Float(value) => self.word(b'f', value.to_bits()),
            Leaf::Text(text) if self.ignores_case => self.lower_case(text),
            Leaf::Text(text) => self.bytes(b's', text.as_bytes()),
            Leaf::Bytes(bytes) => self.bytes(b'b', bytes),
            Leaf::Variant(name) => self.bytes(b'v', name.as_bytes()),
            Leaf::None => self.xxh.update(b"0"),
            Leaf::Some => self.xxh.update(b"1"),
            Leaf::Start => self.xxh.update(b"["),
            Leaf::End(length) => self.word(b']', length as u64),
        }
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl fmt::Debug for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for StateHash {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for StateHash {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(from)?;
        let bits = u64::from_str_radix(&digits, 16);
        bits.map(StateHash).map_err(|_| serde::de::Error::custom("a hash is 16 hexadecimal digits"))
    }
}
