use std::ops::Range;

use v4_core::TickRate;

use super::Watches;
use crate::expression::{Source, Variable};
use crate::node::After;
use crate::vocabulary::Names;
use crate::{Query, Until};

/// One node of a [`Tree`](crate::Tree). [`Tree::path`](crate::Tree::path) names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub(crate) u16);

/// All of a tree that does not depend on the host's types.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// Each before those that are under it. The first is the root.
    pub nodes: Vec<Flat>,
    pub variables: Vec<Variable>,
    pub queries: Vec<Query>,
    pub names: Names,
    /// The id of each of a brain's counters. The last ones are the bits of failed branches, and have the id 0.
    pub counters: Vec<u32>,
    /// The index of the first of those.
    pub first_bits: usize,
    /// Ticks between two looks at the conditions.
    pub think: u32,
    pub rate: TickRate,
    /// Of the tree as it was written, the vocabulary's events and the rate.
    pub hash: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Flat {
    /// The index after the last node that is under this one, which is its next sibling's.
    pub end: u16,
    /// A brain has a track for each leaf that can run at once. These are the ones that this node uses.
    pub tracks: Range<u8>,
    /// Whether it has a condition, an event or a cooldown, and so can interrupt later siblings.
    pub is_gated: bool,
    /// Whether it is a group that can begin only when a child can, as their own conditions or scores say.
    pub opens_by_children: bool,
    /// Whether anything that could interrupt it can change with no event and no change of the blackboard.
    pub is_watched: bool,
    pub is_optional: bool,
    /// Whether its leaving is worth remembering when nothing went wrong.
    pub is_named: bool,
    /// The event's bit, or 0.
    pub on: u32,
    /// Its bit among the failed branches.
    pub bit: u32,
    pub condition: Option<Box<Source>>,
    pub during: Option<Box<Source>>,
    /// Each with its counter.
    pub cooldown: Option<Box<(usize, Source)>>,
    pub timeout: Option<Box<(usize, Source)>>,
    pub repeat: Repeat,
    pub body: Body,
    pub choice: Option<Box<Choice>>,
    pub exits: Vec<Exit>,
    /// For a leaf that a quick step can run, all that could interrupt it.
    pub watches: Option<Watches>,
    pub parent: u16,
    /// The hash of its path, which stays the same when the rest of the tree is edited.
    pub id: u32,
    /// That of its task, or 0.
    pub task_id: u32,
    pub label: String,
}

impl Flat {
    /// Whether it has a condition, an event or a cooldown of its own.
    pub(super) fn has_gates(&self) -> bool {
        self.condition.is_some() || self.during.is_some() || self.on != 0 || self.cooldown.is_some()
    }

    /// A leaf that does nothing.
    pub(super) fn empty(index: u16, parent: u16, track: u8, id: u32, label: &str) -> Flat {
        Flat {
            end: index + 1,
            tracks: track..track + 1,
            is_gated: false,
            opens_by_children: false,
            is_watched: false,
            is_optional: false,
            is_named: false,
            on: 0,
            bit: 0,
            condition: None,
            during: None,
            cooldown: None,
            timeout: None,
            repeat: Repeat::Once,
            body: Body::Set(Vec::new()),
            choice: None,
            exits: Vec::new(),
            watches: None,
            parent,
            id,
            task_id: 0,
            label: label.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Repeat {
    Once,
    Times { counter: u16, times: u16 },
    Forever,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Task(usize, Vec<Argument>),
    /// With no time, for ever.
    Wait(Option<Box<Source>>),
    /// With no variables, it is only a check.
    Set(Vec<(usize, Source)>),
    Sequence,
    Priority,
    Parallel(Until),
    /// With its inertia, which can be infinite.
    Utility(f32),
    States,
}

#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Value(Source),
    Text(String),
    Query(usize),
    Output(usize),
}

/// How an option of a utility is scored.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub score: Source,
    /// The fact that lists its targets, and the variable that takes each.
    pub targets: Option<(usize, usize)>,
    /// With targets, the counter that has a bit for each that it has failed on.
    pub failed_targets: usize,
}

/// A state's transition.
#[derive(Clone, Debug)]
pub(crate) struct Exit {
    pub to: u16,
    pub condition: Option<Source>,
    pub on: u32,
    pub after: Option<After>,
}

impl Layout {
    #[inline]
    pub(crate) fn node(&self, index: u16) -> &Flat {
        &self.nodes[usize::from(index)]
    }

    #[inline]
    pub(crate) fn children(&self, parent: u16) -> impl Iterator<Item = u16> {
        let end = self.node(parent).end;
        let within = move |child: u16| Some(child).filter(|child| *child < end);
        std::iter::successors(within(parent + 1), move |child| within(self.node(*child).end))
    }

    /// A node, its parent, and so on.
    pub(crate) fn upward(&self, index: u16) -> impl Iterator<Item = u16> {
        std::iter::successors(Some(index), |at| (*at > 0).then(|| self.node(*at).parent))
    }

    /// Whether two nodes can be running at once: one is under the other, or they meet in a parallel.
    pub(crate) fn can_overlap(&self, one: u16, other: u16) -> bool {
        let fork = self.upward(one).find(|above| (*above..self.node(*above).end).contains(&other));
        fork.is_some_and(|fork| {
            fork == one || fork == other || matches!(self.node(fork).body, Body::Parallel(_))
        })
    }

    /// The node with an id, which is likely to be at `hint`.
    pub(crate) fn find(&self, hint: u16, id: u32) -> Option<u16> {
        let is_there = self.nodes.get(usize::from(hint)).is_some_and(|node| node.id == id);
        is_there
            .then_some(hint)
            .or_else(|| self.nodes.iter().position(|node| node.id == id).map(|at| at as u16))
    }

    /// Moves a node's conditions, event and cooldown up to its parent, where that has none of its own.
    pub(super) fn lift_gates(&mut self, child: u16, parent: u16) {
        let Ok([parent, child]) = self.nodes.get_disjoint_mut([parent, child].map(usize::from))
        else {
            return;
        };
        parent.condition = parent.condition.take().or_else(|| child.condition.take());
        parent.during = parent.during.take().or_else(|| child.during.take());
        parent.cooldown = parent.cooldown.take().or_else(|| child.cooldown.take());
        if parent.on == 0 {
            parent.on = std::mem::take(&mut child.on);
        }
        parent.is_gated |= child.is_gated;
        child.is_gated = child.has_gates();
    }

    pub(crate) fn event_name(&self, bit: u32) -> &'static str {
        self.names.events[bit.trailing_zeros() as usize]
    }

    /// The labels from the root down to a node, without those of composites that have no name.
    pub(crate) fn path(&self, index: u16) -> String {
        let shown = self.upward(index).filter(|at| *at == index || self.node(*at).is_named);
        let mut labels = Vec::from_iter(shown.map(|at| &*self.node(at).label));
        labels.reverse();
        labels.join(" > ")
    }
}
