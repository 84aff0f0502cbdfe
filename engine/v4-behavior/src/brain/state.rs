use serde::{Deserialize, Serialize};
use v4_core::content::UnknownName;
use v4_core::{Key, Tick, Ticks, mix_bits};

use super::quick::Rest;
use super::run::Runner;
use super::{Decision, Reason, Refusal, Runaway};
use crate::tree::Layout;
use crate::{Host, Memory, Tree, Value};

/// As a node's index, it is no node.
pub(super) const NONE: u16 = u16::MAX;
/// As a tick, it never comes.
pub(super) const NEVER: u32 = u32::MAX;

/// One character's place in a [`Tree`]: its running tasks, its timers and its blackboard.
///
/// It is plain data, of about 200 bytes for a small tree: clone it to rewind, and serialize it to
/// save. Pass one that was deserialized through [`restore`](Self::restore). To reload a tree, step
/// the brain with the new one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brain {
    /// The hash of the tree that its indices are for.
    pub(super) tree: u64,
    /// Its other ticks count from this one.
    pub(super) born: Tick,
    /// Until this tick, a step has nothing to do.
    pub(super) wake: u32,
    /// When it next looks at the conditions that could interrupt it.
    pub(super) next_thought: u32,
    pub(super) seed: u32,
    /// A bit for each event since the last step.
    pub(super) events: u32,
    /// The node that looped without waiting.
    pub(super) runaway: u16,
    pub(super) tracks: Box<[Track]>,
    /// Each with its id: when a cooldown or a timeout ends, how often a node has repeated, or 32 bits
    /// for branches that have failed.
    pub(super) counters: Box<[(u32, u32)]>,
    pub(super) variables: Box<[(u32, Value)]>,
    /// With the latest first.
    pub(super) left: [Left; 3],
}

/// A leaf that is running.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Track {
    pub node: u16,
    /// Those of the node and of its task, by which both are found in another tree.
    pub node_id: u32,
    pub task_id: u32,
    pub since: u32,
    /// When it is next called.
    pub wake: u32,
    pub memory: Memory,
}

impl Track {
    pub(super) const IDLE: Track = Track {
        node: NONE,
        node_id: 0,
        task_id: 0,
        since: 0,
        wake: 0,
        memory: Memory { stage: 0, count: 0, number: 0.0, point: glam::Vec3::ZERO },
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Left {
    pub node: u16,
    pub by: u16,
    pub at: u32,
    pub reason: Reason,
}

impl Left {
    pub(super) const NOTHING: Left = Left { node: NONE, by: NONE, at: 0, reason: Reason::Stopped };
}

/// A variable's index, found without making a string of its name.
fn variable_index(layout: &Layout, name: &str) -> Option<usize> {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    layout.variables.iter().position(|own| own.name == name || letters(&own.name).eq(letters(name)))
}

impl Brain {
    /// A brain that begins at the root in its first step, which is at `now` or later. Give each a
    /// `seed` of its own, such as its entity's id: that decides its random numbers, and the ticks
    /// on which it thinks.
    pub fn new<T, F>(tree: &Tree<T, F>, seed: u64, now: Tick) -> Brain {
        Brain::of(&tree.layout, mix_bits(seed) as u32, now)
    }

    pub(super) fn of(layout: &Layout, seed: u32, born: Tick) -> Brain {
        Brain {
            tree: layout.hash,
            born,
            wake: 0,
            next_thought: 0,
            seed,
            events: 0,
            runaway: NONE,
            tracks: vec![Track::IDLE; layout.node(0).tracks.len()].into(),
            counters: layout.counters.iter().map(|id| (*id, 0)).collect(),
            variables: layout.variables.iter().map(|it| (it.id, it.default)).collect(),
            left: [Left::NOTHING; 3],
        }
    }

    #[inline]
    pub(super) fn age(&self, now: Tick) -> u32 {
        now.0.saturating_sub(self.born.0).min(u64::from(NEVER - 1)) as u32
    }

    pub(super) fn tick(&self, age: u32) -> Tick {
        Tick(self.born.0.saturating_add(age.into()))
    }

    /// Decides and acts for the tick `now`. Call it every tick, or as seldom as you like. It does
    /// not allocate, and while the brain waits it costs one comparison.
    ///
    /// With a tree other than the last, the brain keeps the variables and timers that are still
    /// there. So it does with its running tasks, if all are still in their places; otherwise it
    /// cleans them up, and begins again at the root.
    #[inline]
    pub fn step<H: Host>(
        &mut self,
        tree: &Tree<H::Task, H::Fact>,
        host: &mut H,
        now: Tick,
    ) -> Result<(), Runaway> {
        let (age, is_its_tree) = (self.age(now), self.tree == tree.layout.hash);
        if is_its_tree && age < self.wake {
            return Ok(());
        }
        match if is_its_tree { self.quick_step(tree, host, age) } else { Rest::Everything } {
            Rest::Nothing => Ok(()),
            Rest::Everything => Runner::new(self, tree, host, now, None).step(),
            Rest::Ending(task, ending) => {
                Runner::new(self, tree, host, now, None).step_after(task, ending)
            }
        }
    }

    /// As [`step`](Self::step), and adds to `trace` each node that is entered or left, and each score.
    pub fn step_traced<H: Host>(
        &mut self,
        tree: &Tree<H::Task, H::Fact>,
        host: &mut H,
        now: Tick,
        trace: &mut Vec<Decision>,
    ) -> Result<(), Runaway> {
        if !self.is_due(tree, now) {
            return Ok(());
        }
        Runner::new(self, tree, host, now, Some(trace)).step()
    }

    /// Interrupts every task, so that each cleans up. Call it when the character dies or is stunned.
    /// The next step begins at the root, with the blackboard and the cooldowns as they are.
    pub fn restart<H: Host>(&mut self, tree: &Tree<H::Task, H::Fact>, host: &mut H, now: Tick) {
        Runner::new(self, tree, host, now, None).restart();
    }

    /// Whether a step at `now` would do anything. Ask this first if your host is costly to make.
    pub fn is_due<T, F>(&self, tree: &Tree<T, F>, now: Tick) -> bool {
        self.tree != tree.layout.hash || self.age(now) >= self.wake
    }

    /// The tick before which a step would do nothing, unless the brain is given a value or an event.
    pub fn wakes_at(&self) -> Option<Tick> {
        (self.wake != NEVER).then(|| self.born + Ticks(self.wake))
    }

    /// Tells the brain that one of the vocabulary's events has happened. It is true in the next step.
    pub fn signal<T, F>(&mut self, tree: &Tree<T, F>, event: &str) -> Result<(), Refusal> {
        let events = &tree.layout.names.events;
        let Some(index) = events.iter().position(|own| own.eq_ignore_ascii_case(event)) else {
            return Err(Refusal::Unknown(UnknownName::new("event", event, events.iter().copied())));
        };
        self.events |= 1 << index;
        self.rethink();
        Ok(())
    }

    /// Sets a variable of the blackboard.
    pub fn set<T, F>(
        &mut self,
        tree: &Tree<T, F>,
        variable: &str,
        value: impl Into<Value>,
    ) -> Result<(), Refusal> {
        self.set_in(&tree.layout, variable, value.into())
    }

    fn set_in(&mut self, layout: &Layout, name: &str, value: Value) -> Result<(), Refusal> {
        let Some(variable) = variable_index(layout, name).map(|index| &layout.variables[index])
        else {
            let known = layout.variables.iter().map(|it| &*it.name);
            return Err(Refusal::Unknown(UnknownName::new("variable", name, known)));
        };
        if !value.fits(variable.kind) {
            return Err(Refusal::WrongKind(variable.kind));
        }
        match self.variables.iter_mut().find(|(id, _)| *id == variable.id) {
            Some((_, own)) if *own == value => return Ok(()),
            Some((_, own)) => *own = value,
            // It is of a tree that the brain will take up in its next step.
            None => {
                (self.variables, self.tree) =
                    ([&self.variables[..], &[(variable.id, value)]].concat().into(), 0)
            }
        }
        self.rethink();
        Ok(())
    }

    /// The value of a variable of the blackboard. `None` if there is no such variable.
    pub fn get(&self, variable: &str) -> Option<Value> {
        let id = Key::<()>::new(&v4_core::content::loosely(variable)).bits() as u32;
        self.variables.iter().find(|(own, _)| *own == id).map(|(_, value)| *value)
    }

    /// Has the next step look at the conditions, as when you know that a fact has changed.
    pub fn rethink(&mut self) {
        (self.wake, self.next_thought) = (0, 0);
    }

    /// Whether a node of this name, or a task, is running.
    pub fn is_in<T, F>(&self, tree: &Tree<T, F>, name: &str) -> bool {
        let (layout, leaves) =
            (&tree.layout, self.tracks.iter().filter(|track| track.node != NONE));
        let mut leaves = leaves.filter_map(|track| layout.find(track.node, track.node_id));
        leaves.any(|leaf| {
            layout.upward(leaf).any(|node| layout.node(node).label.eq_ignore_ascii_case(name))
        })
    }
}
