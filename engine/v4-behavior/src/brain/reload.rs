//! Taking up a tree that has changed, and taking back a brain that was saved.

use v4_core::InvalidState;

use super::run::Runner;
use super::state::{Brain, NEVER, NONE, Track};
use crate::tree::{Body, Layout};
use crate::{Ending, Host, Tree};

/// Whether these leaves can all be running at once.
fn can_run_together(layout: &Layout, leaves: &[u16]) -> bool {
    let can_join =
        |at: usize, other: &u16| leaves[at] != *other && layout.can_overlap(leaves[at], *other);
    (0..leaves.len()).all(|at| leaves[..at].iter().all(|other| can_join(at, other)))
}

/// Whether a priority above a leaf has an earlier child with no condition, which may not have been tried.
fn is_outranked(layout: &Layout, leaf: u16) -> bool {
    layout.upward(leaf).filter(|index| *index > 0).any(|index| {
        let parent = layout.node(index).parent;
        let mut earlier = layout.children(parent).take_while(|child| *child < index);
        matches!(layout.node(parent).body, Body::Priority)
            && earlier.any(|child| !layout.node(child).is_gated)
    })
}

/// Where each running leaf is in a tree. `None` unless all are there, with the same tasks.
fn find_leaves(layout: &Layout, tracks: &[Track]) -> Option<Vec<u16>> {
    let find = |track: &Track| {
        let is_same = |index: &u16| {
            let node = layout.node(*index);
            matches!(node.body, Body::Task(..) | Body::Wait(_)) && node.task_id == track.task_id
        };
        layout.find(track.node, track.node_id).filter(is_same)
    };
    let leaves: Vec<u16> =
        tracks.iter().filter(|track| track.node != NONE).map(find).collect::<Option<_>>()?;
    can_run_together(layout, &leaves).then_some(leaves)
}

/// The same brain for another tree, without its tasks if `leaves` is `None`.
fn carried_over(old: &Brain, layout: &Layout, leaves: Option<&[u16]>, now: u32) -> Brain {
    let mut brain = Brain { events: old.events, ..Brain::of(layout, old.seed, old.born) };
    for ((id, value), variable) in brain.variables.iter_mut().zip(&layout.variables) {
        let kept = old.variables.iter().find(|(own, value)| own == id && value.fits(variable.kind));
        *value = kept.map_or(*value, |(_, value)| *value);
    }
    let kept = |id: u32| {
        old.counters.iter().find(|(own, _)| *own == id && id != 0).map(|(_, value)| *value)
    };
    brain.counters.iter_mut().for_each(|(id, value)| *value = kept(*id).unwrap_or(0));
    for (leaf, track) in
        leaves.into_iter().flatten().zip(old.tracks.iter().filter(|it| it.node != NONE))
    {
        // A task is called at once, since its parameters may have changed.
        let wake = now;
        brain.tracks[usize::from(layout.node(*leaf).tracks.start)] =
            Track { node: *leaf, wake, ..*track };
    }
    brain
}

impl<H: Host> Runner<'_, H> {
    #[cold]
    pub(super) fn reload(&mut self) {
        let (layout, leaves) = (self.layout, find_leaves(self.layout, &self.brain.tracks));
        let leaves = leaves.filter(|leaves| !leaves.iter().any(|leaf| is_outranked(layout, *leaf)));
        for track in self.brain.tracks.iter().rev().filter(|it| it.node != NONE && leaves.is_none())
        {
            if let Some(task) =
                layout.names.tasks.iter().position(|task| task.id() == track.task_id)
            {
                self.host.stop(self.tree.tasks[task], Ending::Interrupted, &track.memory);
            }
        }
        *self.brain = carried_over(self.brain, layout, leaves.as_deref(), self.now);
        self.retime();
    }

    /// A wait lasts its new time. No more is left of a timeout or a cooldown than its new time, and
    /// a timeout that is new begins now.
    fn retime(&mut self) {
        for (index, node) in (0..).zip(&self.layout.nodes) {
            let is_running = self.brain.leaf_under(index, node).is_some();
            if let Some((counter, time)) = node.cooldown.as_deref() {
                self.brain.counters[*counter].1 =
                    self.brain.counters[*counter].1.min(self.after(time));
            }
            if let Some((counter, time)) = node.timeout.as_deref().filter(|_| is_running) {
                let old = Some(self.brain.counters[*counter].1).filter(|old| *old > 0);
                self.brain.counters[*counter].1 = old.unwrap_or(NEVER).min(self.after(time));
            }
            if let (Body::Wait(time), true) = (&node.body, is_running) {
                let length = time.as_ref().map_or(NEVER, |time| self.after(time) - self.now);
                let track = &mut self.brain.tracks[usize::from(node.tracks.start)];
                track.wake = track.since.saturating_add(length);
            }
        }
    }
}

impl Brain {
    /// Takes back a brain that was deserialized, or says why it cannot go on.
    ///
    /// It comes back unchanged. If it was saved with another tree, its next [`step`](Self::step)
    /// takes up this one.
    pub fn restore<T, F>(self, tree: &Tree<T, F>) -> Result<Brain, InvalidState> {
        self.check(&tree.layout).map(|()| self)
    }

    fn check(&self, layout: &Layout) -> Result<(), InvalidState> {
        InvalidState::unless_bounded(self, f32::MAX)?;
        InvalidState::unless_countable(self.born.0, "born")?;
        InvalidState::unless(self.tracks.len() <= usize::from(u8::MAX), "tracks", "are too many")?;
        if self.tree != layout.hash {
            return Ok(());
        }
        let ids = self.counters.iter().map(|(id, _)| id);
        InvalidState::unless(ids.eq(&layout.counters), "counters", "are not the tree's")?;
        let mut variables = self.variables.iter().zip(&layout.variables);
        let fits = self.variables.len() == layout.variables.len()
            && variables.all(|((id, value), own)| *id == own.id && value.fits(own.kind));
        InvalidState::unless(fits, "variables", "are not the tree's")?;
        let running = self.tracks.iter().enumerate().filter(|(_, track)| track.node != NONE);
        let is_in_place = |leaves: Vec<u16>| {
            running.zip(leaves).all(|((at, track), leaf)| {
                track.node == leaf && usize::from(layout.node(leaf).tracks.start) == at
            })
        };
        let fits = self.tracks.len() == layout.node(0).tracks.len()
            && find_leaves(layout, &self.tracks).is_some_and(is_in_place);
        InvalidState::unless(fits, "tracks", "are not leaves that the tree can run together")?;
        let is_a_node = |node: u16| node == NONE || usize::from(node) < layout.nodes.len();
        InvalidState::unless(is_a_node(self.runaway), "runaway", "is not a node of the tree")?;
        InvalidState::unless(
            self.left.iter().all(|it| is_a_node(it.node) && is_a_node(it.by)),
            "left",
            "has a node that is not the tree's",
        )
    }
}
