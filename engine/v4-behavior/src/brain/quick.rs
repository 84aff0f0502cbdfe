//! The usual step, in which nothing interrupts and one leaf goes on. It does not go down the tree.

use super::run::Outcome;
use super::state::{Brain, NONE};
use crate::tree::{Body, Watch, Watches};
use crate::{Host, Status, Tree, Value};

/// What a quick step has left for a whole one to do.
pub(super) enum Rest {
    Nothing,
    Everything,
    /// This task has been called, and has ended so.
    Ending(usize, Status),
}

impl Brain {
    /// Does the step if the brain runs one leaf, and nothing interrupts it.
    #[inline]
    pub(super) fn quick_step<H: Host>(
        &mut self,
        tree: &Tree<H::Task, H::Fact>,
        host: &mut H,
        now: u32,
    ) -> Rest {
        let (layout, is_thinking) = (&tree.layout, now >= self.next_thought);
        let leaf = self.tracks.first().and_then(|track| layout.nodes.get(usize::from(track.node)));
        let Some((node, watches)) = leaf.and_then(|node| Some((node, node.watches.as_ref()?)))
        else {
            return Rest::Everything;
        };
        if self.events != 0
            || self.runaway != NONE
            || is_thinking && !self.is_undisturbed(tree, host, watches, now)
        {
            return Rest::Everything;
        }
        let mut wake = self.tracks[0].wake;
        if now >= wake {
            let Body::Task(task, arguments) = &node.body else { return Rest::Everything };
            wake = match self.run_task(tree, host, (0, *task, arguments), (now, false), &mut []) {
                Status::Running => now + 1,
                Status::Sleeping(ticks) => now.saturating_add(ticks.0.max(1)),
                ending => return Rest::Ending(*task, ending),
            };
            self.tracks[0].wake = wake;
        }
        if is_thinking {
            self.next_thought = self.thought_after(now, layout.think);
        }
        self.wake = if node.is_watched { wake.min(self.next_thought) } else { wake };
        Rest::Nothing
    }

    #[inline]
    fn is_undisturbed<H: Host>(
        &self,
        tree: &Tree<H::Task, H::Fact>,
        host: &H,
        watches: &Watches,
        now: u32,
    ) -> bool {
        // A branch that has failed must be told when its condition is false.
        let mut is_calm = self.counters[tree.layout.first_bits..].iter().all(|bits| bits.1 == 0);
        for bounds in &watches.facts {
            let value = host.fact(tree.facts[bounds.fact], Value::None).number();
            is_calm &= ((bounds.least <= value) & (value <= bounds.most)) == bounds.stays_within;
        }
        is_calm && watches.others.iter().all(|watch| self.is_quiet(tree, host, watch, now))
    }

    #[inline(never)]
    fn is_quiet<H: Host>(
        &self,
        tree: &Tree<H::Task, H::Fact>,
        host: &H,
        watch: &Watch,
        now: u32,
    ) -> bool {
        let (layout, scope) = (&tree.layout, self.scope(tree, host, now));
        match *watch {
            Watch::During(node) => {
                layout.node(node).during.iter().all(|it| scope.holds(&it.expression))
            }
            Watch::Rival(node) => !self.admits(layout, node, &scope, now),
            Watch::Exits(state) => {
                self.exit(layout, &scope, state, Outcome::Running, now).is_none()
            }
            Watch::Scores => false,
        }
    }
}
