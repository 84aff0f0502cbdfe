//! Every seat's inputs, and agreeing on the last of one that has gone.
//!
//! When a peer goes, some may have more of its inputs than others. Each survivor stops listening to
//! it, and tells the rest who is gone and what it has from them, again whenever that changes. Once
//! all the survivors have said the same, none can come by more, and the seat is closed there.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::{PlayerInput, Seat};

use super::messages::{Losses, Note};
use crate::inputs::Inbox;
use crate::party::{Node, Party};
use crate::wire;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Standing {
    Playing,
    /// Gone, and more of its inputs may yet come from a survivor.
    Going,
    Closed,
}

pub(super) struct Seats<I> {
    pub inboxes: Vec<Inbox<I>>,
    standings: Vec<Standing>,
    /// What this peer last told the others, and what each last told it.
    told: Losses,
    heard: BTreeMap<Node, Losses>,
}

impl<I: Clone + Serialize + DeserializeOwned> Seats<I> {
    pub(super) fn new(players: u8) -> Self {
        let inboxes = (0..players).map(|_| Inbox::default()).collect();
        Seats {
            inboxes,
            standings: vec![Standing::Playing; players.into()],
            told: Vec::new(),
            heard: BTreeMap::new(),
        }
    }

    fn all(&self) -> impl Iterator<Item = (Node, &Inbox<I>, Standing)> {
        (0..)
            .zip(&self.inboxes)
            .zip(&self.standings)
            .map(|((node, inbox), standing)| (node, inbox, *standing))
    }

    pub(super) fn is_playing(&self, node: Node) -> bool {
        self.standings.get(usize::from(node)) == Some(&Standing::Playing)
    }

    pub(super) fn is_going(&self, node: Node) -> bool {
        self.standings.get(usize::from(node)) == Some(&Standing::Going)
    }

    /// The first whose input for the step after `tick` is not known.
    pub(super) fn missing(&self, tick: u64) -> Option<Seat> {
        let late = self
            .all()
            .find(|(_, inbox, standing)| inbox.count() <= tick && *standing != Standing::Closed);
        late.map(|(node, ..)| Seat::at(node))
    }

    /// The inputs for that step. One that has not come is taken to be as the last that has.
    pub(super) fn guess(&self, tick: u64) -> Option<Vec<PlayerInput<I>>> {
        let of = |(_, inbox, standing): (Node, &Inbox<I>, Standing)| match inbox.get(tick) {
            None if standing == Standing::Closed => Some(PlayerInput::Dropped),
            input => input.or(inbox.last()).cloned().map(PlayerInput::Present),
        };
        self.all().map(of).collect()
    }

    pub(super) fn lose(&mut self, node: Node) {
        if self.is_playing(node) {
            self.standings[usize::from(node)] = Standing::Going;
            self.inboxes[usize::from(node)].forget_early();
        }
    }

    pub(super) fn hear(&mut self, from: Node, losses: Losses) {
        self.heard.insert(from, losses);
    }

    /// Tells the others of any change, and closes the seats that all agree on.
    pub(super) fn settle(&mut self, party: &mut Party) {
        let gone = || self.all().filter(|it| it.2 != Standing::Playing);
        let losses: Losses = gone().map(|(node, inbox, _)| (node, inbox.count())).collect();
        if losses != self.told {
            party.note_all(&Note::Losing(losses.iter().map(|it| it.0).collect()));
            for (seat, inbox, _) in gone() {
                inbox.iter().for_each(|(index, it)| {
                    party.note_all(&Note::Input(seat, index, &wire::encode(it)))
                });
            }
            party.note_all(&Note::Losses(losses.clone()));
            self.told = losses;
        }
        if party.others().iter().all(|node| self.heard.get(node) == Some(&self.told)) {
            let going = self.standings.iter_mut().filter(|it| **it == Standing::Going);
            going.for_each(|standing| *standing = Standing::Closed);
        }
    }
}
