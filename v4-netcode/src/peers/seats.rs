//! Every seat's inputs, and agreeing on the last of one that has gone.
//!
//! When a peer goes, some may have more of its inputs than others. Each survivor stops listening to
//! it, and tells the rest who is gone and what it has from them, again whenever that changes. Once
//! all the survivors have said the same, none can come by more, and the seat is closed there.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::{PlayerInput, Seat};

use super::messages::{ControlMessage, LostSeats};
use super::voucher::{Chain, Proof, Voucher};
use crate::connections::{Connections, NodeId};
use crate::inputs::Inbox;
use crate::secret::Key;
use crate::wire;

#[derive(Clone, Copy, Debug, PartialEq)]
enum SeatState {
    Playing,
    /// Gone, and more of its inputs may yet come from a survivor.
    Going,
    Closed,
}

pub(super) struct Seats<I> {
    pub inboxes: Vec<Inbox<I>>,
    /// An input is played for good only once it could be proved to the others.
    proofs: Vec<Proof>,
    states: Vec<SeatState>,
    /// What this peer last told the others, and what each last told it.
    told: LostSeats,
    heard: BTreeMap<NodeId, LostSeats>,
}

impl<I: Clone + Serialize + DeserializeOwned> Seats<I> {
    pub(super) fn new(players: u8, start: Chain) -> Self {
        Seats {
            inboxes: (0..players).map(|_| Inbox::starting_at(start.count)).collect(),
            proofs: (0..players).map(|_| Proof::new(start)).collect(),
            states: vec![SeatState::Playing; players.into()],
            told: Vec::new(),
            heard: BTreeMap::new(),
        }
    }

    fn all(&self) -> impl Iterator<Item = (NodeId, &Inbox<I>, SeatState)> {
        (0..)
            .zip(&self.inboxes)
            .zip(&self.states)
            .map(|((node, inbox), state)| (node, inbox, *state))
    }

    pub(super) fn is_playing(&self, node: NodeId) -> bool {
        self.states.get(usize::from(node)) == Some(&SeatState::Playing)
    }

    pub(super) fn is_going(&self, node: NodeId) -> bool {
        self.states.get(usize::from(node)) == Some(&SeatState::Going)
    }

    fn proven(&self, node: NodeId) -> u64 {
        self.proofs[usize::from(node)].chain.count
    }

    /// Adds one of this machine's own inputs.
    pub(super) fn push_own(&mut self, me: NodeId, input: I) {
        let proof = &mut self.proofs[usize::from(me)];
        proof.chain = proof.chain.then(&wire::encode(&input));
        self.inboxes[usize::from(me)].push(input);
    }

    /// The voucher for all of this machine's own inputs.
    pub(super) fn sign_own(&mut self, me: NodeId, connections: &Connections) -> Voucher {
        let proof = &mut self.proofs[usize::from(me)];
        if proof.voucher.count != proof.chain.count {
            proof.voucher = proof.chain.sign(&connections.signing_key);
        }
        proof.voucher
    }

    /// Takes a peer's voucher for its own inputs, if there is a new one, and counts those that have come as proven.
    pub(super) fn vouch(&mut self, node: NodeId, voucher: Option<Voucher>) {
        let (inbox, proof) =
            (&self.inboxes[usize::from(node)], &mut self.proofs[usize::from(node)]);
        voucher.into_iter().for_each(|voucher| proof.offer(voucher));
        if let Some((count, voucher)) = proof.early.extract_if(..=inbox.count(), |_, _| true).last()
        {
            let inputs = (proof.chain.count..count).filter_map(|index| inbox.get(index));
            proof.chain = inputs.fold(proof.chain, |chain, input| chain.then(&wire::encode(input)));
            proof.voucher = voucher;
        }
    }

    /// Takes the last inputs of a seat that is going from a third peer. `None` unless that seat signed them.
    pub(super) fn take_last(
        &mut self,
        node: NodeId,
        inputs: &[&[u8]],
        voucher: Voucher,
        key: &Key,
    ) -> Option<()> {
        let proof = &mut self.proofs[usize::from(node)];
        let wanted = usize::try_from(voucher.count.saturating_sub(proof.chain.count)).ok()?;
        if wanted > 0 {
            let new = &inputs[inputs.len().checked_sub(wanted)?..];
            let chain = new.iter().fold(proof.chain, |chain, input| chain.then(input));
            chain.is_signed_by(key, &voucher).then_some(())?;
            let new: Vec<I> = new.iter().map(|bytes| wire::decode(bytes)).collect::<Option<_>>()?;
            new.into_iter().for_each(|input| self.inboxes[usize::from(node)].push(input));
            (proof.chain, proof.voucher) = (chain, voucher);
        }
        Some(())
    }

    /// The first whose input for the step after `tick` is not known for good.
    pub(super) fn missing(&self, tick: u64) -> Option<Seat> {
        let late = self
            .all()
            .find(|(node, _, state)| self.proven(*node) <= tick && *state != SeatState::Closed);
        late.map(|(node, ..)| Seat::at(node))
    }

    /// The inputs for that step. One that has not come is taken to be as the last that has.
    pub(super) fn predict(&self, tick: u64) -> Option<Vec<PlayerInput<I>>> {
        let of = |(_, inbox, state): (NodeId, &Inbox<I>, SeatState)| match inbox.get(tick) {
            None if state == SeatState::Closed => Some(PlayerInput::Dropped),
            input => input.or(inbox.last()).cloned().map(PlayerInput::Present),
        };
        self.all().map(of).collect()
    }

    pub(super) fn lose(&mut self, node: NodeId) {
        if self.is_playing(node) {
            self.states[usize::from(node)] = SeatState::Going;
            let proven = self.proven(node);
            self.inboxes[usize::from(node)].truncate(proven);
        }
    }

    pub(super) fn receive(&mut self, from: NodeId, losses: LostSeats) {
        self.heard.insert(from, losses);
    }

    /// Tells the others of any change, and closes the seats that all agree on.
    pub(super) fn settle(&mut self, connections: &mut Connections) {
        let gone = || self.all().filter(|it| it.2 != SeatState::Playing);
        let losses: LostSeats = gone().map(|(node, inbox, _)| (node, inbox.count())).collect();
        if losses != self.told {
            connections.broadcast_reliable(&ControlMessage::Losing(
                losses.iter().map(|it| it.0).collect(),
            ));
            for (seat, inbox, _) in gone() {
                let inputs = Vec::from_iter(inbox.iter().map(|(_, input)| wire::encode(input)));
                let (inputs, voucher) = (
                    inputs.iter().map(Vec::as_slice).collect(),
                    self.proofs[usize::from(seat)].voucher,
                );
                connections.broadcast_reliable(&ControlMessage::LastInputs(seat, inputs, voucher));
            }
            connections.broadcast_reliable(&ControlMessage::Losses(losses.clone()));
            self.told = losses;
        }
        if connections.others().iter().all(|node| self.heard.get(node) == Some(&self.told)) {
            let going = self.states.iter_mut().filter(|it| **it == SeatState::Going);
            going.for_each(|state| *state = SeatState::Closed);
        }
    }
}
