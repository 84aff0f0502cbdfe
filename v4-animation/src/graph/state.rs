use std::sync::Arc;

use v4_core::content::Named;
use v4_core::{Key, Tag};

use super::condition::Condition;
use super::{BlendSpace, Value};
use crate::{Database, PackedClip};

/// One state of a [`Layer`](crate::Layer). It plays something, or holds other states.
#[derive(Clone, Debug)]
pub struct State {
    /// This state and those that it is within, with the outermost first.
    pub(crate) path: Vec<Key<State>>,
    /// The innermost state that entering this one leads to.
    pub(crate) entry: Key<State>,
    pub(crate) node: Node,
    pub(crate) speed: Value,
    /// Whether the root goes on at the velocity that it had as the state began.
    pub(crate) keeps_momentum: bool,
    pub(crate) transitions: Vec<Transition>,
}

impl Named for State {
    const KIND: &'static str = "state";
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    /// The layers below show through.
    Empty,
    /// A single clip is a space of one point.
    Space(BlendSpace),
    Matching(Arc<Matching>),
}

#[derive(Debug)]
pub(crate) struct Matching {
    pub database: Database,
    /// The database's clips, by their index in it.
    pub clips: Vec<PackedClip>,
    /// The parameters for the wanted velocity and facing in the world, as X and Z.
    pub velocity: [usize; 2],
    pub facing: Option<[usize; 2]>,
    /// For each clip, in order of time.
    pub notifies: Vec<Vec<(f32, Tag)>>,
}

impl Matching {
    /// Those of a clip that are passed in a short step. If `to` is the earlier, the clip has looped.
    pub(crate) fn notifies_between(
        &self,
        clip: usize,
        from: f32,
        to: f32,
    ) -> impl Iterator<Item = &Tag> {
        let spans = if from <= to { [from..to, 0.0..0.0] } else { [from..f32::MAX, 0.0..to] };
        let within = move |span: std::ops::Range<f32>| {
            self.notifies[clip].iter().filter(move |(at, _)| span.contains(at))
        };
        spans.into_iter().flat_map(within).map(|(_, tag)| tag)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Transition {
    pub to: Key<State>,
    pub when: Condition,
    /// In seconds.
    pub blend: f32,
    pub is_interruptible: bool,
}
