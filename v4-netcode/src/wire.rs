//! Values as bytes, and the limits on them.

use serde::{Deserialize, Serialize};

use crate::NetError;

/// Raise it with any change to what is sent. Only the head of a join request never changes.
pub(crate) const PROTOCOL: u16 = 3;
/// With IPv6 and UDP headers, this fits the 1,280 bytes that every path must carry.
pub(crate) const MAX_DATAGRAM: usize = 1232;
/// What one datagram has room for, beside its own headers.
pub(crate) const MAX_PAYLOAD: usize = 1150;
/// Of one player's input for one tick.
pub(crate) const MAX_INPUT: usize = 1 << 20;
/// Of a state or a setup.
pub(crate) const MAX_STATE: usize = 15 << 20;
pub(crate) const MAX_MESSAGE: usize = 16 << 20;

/// For this crate's own messages.
pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are numbers, bytes and lists of known length")
}

/// For a simulation's types, which may not fit.
pub(crate) fn encode_game_value(
    what: &'static str,
    value: &impl Serialize,
    limit: usize,
) -> Result<Vec<u8>, NetError> {
    let bytes = postcard::to_allocvec(value).map_err(|cause| NetError::unfit(what, cause))?;
    match bytes.len() {
        size if size > limit => Err(NetError::TooLarge { what, size, limit }),
        _ => Ok(bytes),
    }
}

/// `None` unless the bytes are one value and nothing more.
pub(crate) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|it| it.0)
}

/// Reads back what [`encode_game_value`] wrote, so that a type that cannot travel fails on its own machine.
pub(crate) fn decode_game_value<'a, T: Deserialize<'a>>(
    what: &'static str,
    bytes: &'a [u8],
) -> Result<T, NetError> {
    postcard::from_bytes(bytes).map_err(|cause| NetError::unfit(what, cause))
}
