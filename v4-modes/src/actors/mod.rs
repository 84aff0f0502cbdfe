//! The actors of one world, and the handlers and init work that apply to them.

mod init;
mod receiver;
pub mod signal;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use v4_core::Tag;
use v4_core::content::UnknownName;

pub(crate) use self::init::Progress;
pub use self::init::{Init, InitState, Wait};
pub(crate) use self::receiver::Receiver;
use crate::run::Author;
use crate::{ActionError, ActorAction, ActorId, ActorRole, Owner, Registry};

/// A kind of actor, and the signals that the host sends to it.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub tag: Tag,
    pub signals: Vec<Tag>,
}

impl Kind {
    pub(crate) fn signals_for(&self, role: ActorRole) -> impl Iterator<Item = &Tag> {
        self.signals.iter().filter(move |signal| signal::can_reach(signal, role))
    }

    /// An error unless `target` covers one of `kinds`.
    pub(crate) fn check_target(kinds: &[Kind], target: &Tag) -> Result<(), String> {
        let is_known = kinds.iter().any(|kind| kind.tag.is_within(target));
        is_known.then_some(()).ok_or_else(|| Kind::unknown(kinds, target))
    }

    fn unknown(kinds: &[Kind], tag: &Tag) -> String {
        let names = kinds.iter().map(|kind| kind.tag.as_str());
        let families = names.clone().filter_map(|name| Some(name.rsplit_once('.')?.0));
        UnknownName::new(
            "kind of actor",
            tag.as_str(),
            names.chain(families.filter(|it| *it != tag.as_str())),
        )
        .into()
    }
}

/// Work that is to be done on each actor of a kind.
pub(crate) struct Hook<W> {
    pub author: Arc<Author>,
    pub kind: Tag,
    pub work: Work<W>,
}

pub(crate) enum Work<W> {
    Handler { on: Tag, action: Arc<dyn ActorAction<W>> },
    Init(Arc<Init<W>>),
}

impl<W> Hook<W> {
    pub(crate) fn handler(
        author: Arc<Author>,
        kind: Tag,
        on: Tag,
        action: Arc<dyn ActorAction<W>>,
    ) -> Arc<Self> {
        Arc::new(Hook { author, kind, work: Work::Handler { on, action } })
    }

    pub(crate) fn init(author: Author, init: &Arc<Init<W>>) -> Arc<Self> {
        let (kind, work) = (init.kind.clone(), Work::Init(init.clone()));
        Arc::new(Hook { author: author.into(), kind, work })
    }
}

/// Why a call about an actor did not do all that it should.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ActorError {
    /// The registry has no such kind of actor, or no such signal for it. Nothing has changed.
    #[error("{0}")]
    Undeclared(String),
    #[error("{0} is not registered")]
    NotRegistered(ActorId),
    #[error("{0} is already registered")]
    AlreadyRegistered(ActorId),
    #[error("{0} is a proxy, which never gets a controller")]
    ProxyController(ActorId),
    /// The call went through, but one handler failed. What that one had added is removed.
    #[error("action `{action}` of {owner} failed on {actor}: {cause}")]
    Failed { actor: ActorId, owner: Owner, action: String, cause: String },
}

impl ActorError {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            ActorError::Undeclared(_) => "undeclared",
            ActorError::NotRegistered(_) => "not-registered",
            ActorError::AlreadyRegistered(_) => "already-registered",
            ActorError::ProxyController(_) => "proxy-controller",
            ActorError::Failed { .. } => "handler-failed",
        }
    }
}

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
    pub(crate) fn new(registry: &Registry<W>) -> Self {
        let (kinds, signals) = (
            registry.receivers.clone(),
            registry.signals().cloned().chain([signal::ADDED]).collect(),
        );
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
        receiver.hear(signal);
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
