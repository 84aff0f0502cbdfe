//! A world's actors by kind, with the hooks that apply to each kind.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use v4_core::Tag;
use v4_core::content::UnknownName;

use super::{ActorError, Hook, Kind, Receiver, Work, signal};
use crate::{ActionError, ActorId, ActorRole};

/// The actors of one kind, so that a hook visits no others.
struct Group<W> {
    members: BTreeMap<ActorId, Receiver<W>>,
    /// Oldest first.
    hooks: Vec<Arc<Hook<W>>>,
}

pub(crate) struct Actors<W> {
    kinds: Vec<Kind>,
    /// All that the host sends or any feature gives.
    signals: BTreeSet<Tag>,
    /// One for each kind.
    groups: Vec<Group<W>>,
    group_of: BTreeMap<ActorId, usize>,
    /// The groups whose init work has changed since they were last settled.
    unsettled: BTreeSet<usize>,
}

impl<W: 'static> Actors<W> {
    /// `signals` are all that the host sends or any feature gives.
    pub(crate) fn new(kinds: Vec<Kind>, signals: impl Iterator<Item = Tag>) -> Self {
        let signals = signals.chain([signal::ADDED]).collect();
        let groups =
            kinds.iter().map(|_| Group { members: BTreeMap::new(), hooks: Vec::new() }).collect();
        Actors { kinds, signals, groups, group_of: BTreeMap::new(), unsettled: BTreeSet::new() }
    }

    pub(crate) fn get(&self, actor: ActorId) -> Option<&Receiver<W>> {
        self.groups[*self.group_of.get(&actor)?].members.get(&actor)
    }

    pub(crate) fn get_mut(&mut self, actor: ActorId) -> Option<&mut Receiver<W>> {
        self.groups[*self.group_of.get(&actor)?].members.get_mut(&actor)
    }

    pub(crate) fn within(&self, kind: &Tag) -> impl Iterator<Item = &Receiver<W>> {
        self.groups_within(kind).into_iter().flat_map(|at| self.groups[at].members.values())
    }

    pub(crate) fn add(
        &mut self,
        world: &mut W,
        actor: ActorId,
        kind: &Tag,
        role: ActorRole,
    ) -> Result<(), ActorError> {
        let found = self.kinds.iter().position(|known| known.tag == *kind);
        let at = found.ok_or_else(|| ActorError::Undeclared(Kind::unknown(&self.kinds, kind)))?;
        if self.group_of.contains_key(&actor) {
            return Err(ActorError::AlreadyRegistered(actor));
        }
        self.group_of.insert(actor, at);
        let Group { members, hooks } = &mut self.groups[at];
        members.entry(actor).or_insert(Receiver::new(actor, role)).settle(world, hooks)
    }

    /// Returns what it was registered as.
    pub(crate) fn remove(&mut self, world: &mut W, actor: ActorId) -> Option<(Tag, ActorRole)> {
        let at = self.group_of.remove(&actor)?;
        let receiver = self.groups[at].members.remove(&actor)?;
        let role = receiver.role;
        receiver.end(world);
        Some((self.kinds[at].tag.clone(), role))
    }

    pub(crate) fn signal(
        &mut self,
        world: &mut W,
        actor: ActorId,
        signal: &Tag,
    ) -> Result<(), ActorError> {
        let at = *self.group_of.get(&actor).ok_or(ActorError::NotRegistered(actor))?;
        let (Kind { tag, signals }, Group { members, hooks }) =
            (&self.kinds[at], &mut self.groups[at]);
        let receiver = members.get_mut(&actor).ok_or(ActorError::NotRegistered(actor))?;
        if !signals.contains(signal) {
            let cause =
                UnknownName::new("signal", signal.as_str(), signals.iter().map(Tag::as_str));
            return Err(ActorError::Undeclared(format!("for a `{tag}`, {cause}")));
        } else if !signal::can_reach(signal, receiver.role) {
            return Err(ActorError::ProxyController(actor));
        }
        receiver.add_signal(signal);
        receiver.settle(world, hooks)
    }

    /// Runs it on every actor that is ready for it, or on none.
    pub(crate) fn add_handler(
        &mut self,
        world: &mut W,
        hook: &Arc<Hook<W>>,
    ) -> Result<(), ActionError> {
        Kind::check_target(&self.kinds, &hook.kind)?;
        if let Work::Handler { on, .. } = &hook.work
            && !self.signals.contains(on)
        {
            return Err(UnknownName::new(
                "signal",
                on.as_str(),
                self.signals.iter().map(Tag::as_str),
            )
            .into());
        }
        let added = self.groups_within(&hook.kind).into_iter().try_for_each(|at| {
            let group = &mut self.groups[at];
            group.hooks.push(hook.clone());
            group.members.values_mut().try_for_each(|receiver| receiver.start(world, hook))
        });
        added.map_err(|error| {
            self.remove_hook(world, hook);
            match error {
                ActorError::Failed { actor, cause, .. } => format!("on {actor}: {cause}").into(),
                other => other.into(),
            }
        })
    }

    /// It starts at the next [`settle`](Self::settle), with all that were added before that.
    pub(crate) fn add_init(&mut self, hook: &Arc<Hook<W>>) {
        for at in self.groups_within(&hook.kind) {
            self.groups[at].hooks.push(hook.clone());
            self.unsettled.insert(at);
        }
    }

    pub(crate) fn remove_hook(&mut self, world: &mut W, hook: &Arc<Hook<W>>) {
        for at in self.groups_within(&hook.kind).into_iter().rev() {
            let group = &mut self.groups[at];
            group.hooks.retain(|other| !Arc::ptr_eq(other, hook));
            group.members.values_mut().rev().for_each(|receiver| receiver.stop(world, hook));
            if matches!(hook.work, Work::Init(_)) {
                self.unsettled.insert(at);
            }
        }
    }

    /// Carries through what follows from init work that has come or gone.
    pub(crate) fn settle(&mut self, world: &mut W) {
        for at in std::mem::take(&mut self.unsettled) {
            let Group { members, hooks } = &mut self.groups[at];
            // The load is past undoing. The actor keeps each failure, for `Loader::waits`.
            let failures = members.values_mut().filter_map(|it| it.settle(world, hooks).err());
            failures.for_each(|error| tracing::error!("{error}"));
        }
    }

    fn groups_within(&self, kind: &Tag) -> Vec<usize> {
        (0..self.kinds.len()).filter(|at| self.kinds[*at].tag.is_within(kind)).collect()
    }
}
