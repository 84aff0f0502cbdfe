//! A state and the events that led to it, as a difference from what the client already has.

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use v4_core::{Outcome, PlayerInput};

use super::served::ServerSimulation;
use crate::NetError;
use crate::wire::{self, MAX_STATE};

/// The most ticks that a snapshot tells the events of, and that a forecast steps.
pub(super) const MAX_SPAN: u64 = 600;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SnapshotMessage<'a> {
    pub tick: u64,
    /// How many ticks before it the baseline is; `None` for a whole state.
    pub span: Option<u64>,
    /// The [`InputHistory`] from the baseline, if the delta is from a forecast.
    pub script: Option<&'a [u8]>,
    /// Gives the state, and then a list of events for each tick that it tells of, up to its own.
    pub delta: &'a [u8],
    pub checksum: [u8; 4],
    /// One bit for each seat that is taken.
    pub seated: u64,
    pub queue: InputQueueStatus,
    pub is_last: bool,
}

/// How a client's inputs stand at the server.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct InputQueueStatus {
    pub played: u64,
    /// How many more have come.
    pub waiting: u8,
    /// The fewest that have been waiting, of late.
    pub spare: u8,
}

/// For each seat: its inputs, each with the number of ticks for which it held.
pub(super) type InputHistory<I> = Vec<Vec<(u16, PlayerInput<I>)>>;

/// A state as it was sent.
pub(super) struct SavedState<S> {
    pub tick: u64,
    pub state: S,
    pub bytes: Vec<u8>,
}

pub(super) fn checksum(payload: &[u8]) -> [u8; 4] {
    (SipHasher13::new().hash(payload) as u32).to_le_bytes()
}

pub(super) fn script<'a, I: PartialEq>(
    ticks: impl Iterator<Item = &'a [PlayerInput<I>]>,
) -> InputHistory<&'a I> {
    let mut script = InputHistory::new();
    for inputs in ticks {
        script.resize_with(inputs.len(), Vec::new);
        for (runs, input) in script.iter_mut().zip(inputs) {
            match (
                runs.last_mut(),
                input.present().map_or(PlayerInput::Dropped, PlayerInput::Present),
            ) {
                (Some((length, last)), input) if *last == input => *length += 1,
                (_, input) => runs.push((1, input)),
            }
        }
    }
    script
}

/// The payload that the snapshot would have, had nothing happened but the script.
pub(super) fn forecast<S: ServerSimulation>(
    baseline: &S,
    definitions: &S::Definitions,
    script: &[u8],
) -> Option<Vec<u8>> {
    let script = wire::decode::<InputHistory<S::Input>>(script).filter(|it| !it.is_empty())?;
    let mut seats = Vec::from_iter(
        script
            .iter()
            .map(|runs| runs.iter().flat_map(|(length, input)| (0..*length).map(move |_| input))),
    );
    let (mut state, mut events) = (baseline.clone(), Vec::new());
    for _ in 0..MAX_SPAN {
        let inputs: Option<Vec<_>> = seats.iter_mut().map(|seat| seat.next().cloned()).collect();
        let Some(inputs) = inputs.filter(|_| state.outcome() == Outcome::Running) else { break };
        events.extend(encode_events::<S>(&state.step(definitions, &inputs)).ok()?);
    }
    Some([wire::encode_game_value("state", &state, MAX_STATE).ok()?, events].concat())
}

pub(super) fn encode_events<S: ServerSimulation>(events: &[S::Event]) -> Result<Vec<u8>, NetError> {
    wire::encode_game_value("event", &events, MAX_STATE)
}

/// The state in a payload, and each tick's events, still as bytes.
pub(super) fn unpack<S: ServerSimulation>(
    tick: u64,
    payload: &[u8],
) -> Option<(SavedState<S>, Vec<&[u8]>)> {
    let (state, mut rest) = postcard::take_from_bytes(payload).ok()?;
    let (bytes, mut ticks) = (payload[..payload.len() - rest.len()].to_vec(), Vec::new());
    while !rest.is_empty() {
        let (_, after) = postcard::take_from_bytes::<Vec<S::Event>>(rest)
            .ok()
            .filter(|_| (ticks.len() as u64) < MAX_SPAN)?;
        ticks.push(&rest[..rest.len() - after.len()]);
        rest = after;
    }
    Some((SavedState { tick, state, bytes }, ticks))
}
