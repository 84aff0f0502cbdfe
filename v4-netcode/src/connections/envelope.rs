//! The outside of every datagram between two machines that have seats: its kind, who from and who to.
//! A host reads it to relay. It needs no protection of its own, since it chooses the key for the rest.

use super::NodeId;
use super::noise::{Keys, TAG};

const PACKET: u8 = 0xb4;
const GREETING: u8 = 0xb5;

pub(super) enum Contents<'a> {
    /// With its sequence number, and encrypted.
    Packet(u32, &'a [u8]),
    /// A call or an answer between two guests who are peers.
    Greeting(&'a [u8]),
}

pub(super) fn packet(
    [from, to]: [NodeId; 2],
    keys: &Keys,
    sequence: u32,
    body: &[u8],
) -> Option<Vec<u8>> {
    let mut datagram = Vec::with_capacity(7 + body.len() + TAG);
    datagram.extend([PACKET, from, to].into_iter().chain(sequence.to_le_bytes()));
    keys.seal(sequence, body, &mut datagram).map(|()| datagram)
}

pub(super) fn greeting([from, to]: [NodeId; 2], message: &[u8]) -> Vec<u8> {
    [&[GREETING, from, to], message].concat()
}

/// Who a datagram says that it is from and who it is for, and the rest.
pub(super) fn read(datagram: &[u8]) -> Option<([NodeId; 2], Contents<'_>)> {
    match *datagram {
        [PACKET, from, to, ref rest @ ..] => {
            let (sequence, sealed) = rest.split_first_chunk()?;
            Some(([from, to], Contents::Packet(u32::from_le_bytes(*sequence), sealed)))
        }
        [GREETING, from, to, ref message @ ..] => Some(([from, to], Contents::Greeting(message))),
        _ => None,
    }
}
