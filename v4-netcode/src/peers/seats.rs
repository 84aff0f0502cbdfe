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
use crate::connections::{Connections, NodeId};
use crate::inputs::Inbox;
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
    states: Vec<SeatState>,
    /// What this peer last told the others, and what each last told it.
    told: LostSeats,
    heard: BTreeMap<NodeId, LostSeats>,
}

impl<I: Clone + Serialize + DeserializeOwned> Seats<I> {
    pub(super) fn new(players: u8) -> Self {
        let inboxes = (0..players).map(|_| Inbox::default()).collect();
        Seats {
            inboxes,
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

    /// The first whose input for the step after `tick` is not known.
    pub(super) fn missing(&self, tick: u64) -> Option<Seat> {
        let late = self
            .all()
            .find(|(_, inbox, state)| inbox.count() <= tick && *state != SeatState::Closed);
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
            self.inboxes[usize::from(node)].forget_early();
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
                inbox.iter().for_each(|(index, it)| {
                    connections.broadcast_reliable(&ControlMessage::Input(
                        seat,
                        index,
                        &wire::encode(it),
                    ))
                });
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
