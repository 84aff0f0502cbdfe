use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use v4_core::content::{ContentError, Findings, Section, Table, UnknownName, loosely};
use v4_core::{Name, Tag};
use v4_gameplay::Definitions;

use super::part::{Listed, ListedActionSet, ListedFeature};
use super::{Experience, Feature, Mode, Part, PawnData, Playlist, Reference, blame};
use crate::actors::Kind;
use crate::error::IN_RUST;
use crate::{Action, ActorAction, Owner};

type Read<T> = Result<Arc<T>, ContentError>;
type ReadAction<W> = dyn Fn(&Section) -> Read<dyn Action<W>> + Send + Sync;
type ReadActorAction<W> = dyn Fn(&Registry<W>, &Section) -> Read<dyn ActorAction<W>> + Send + Sync;
type PawnAction<W> = fn(PawnData) -> Arc<dyn Action<W>>;

/// How a file's action of one kind is read.
pub(super) enum ActionKind<W> {
    World(Box<ReadAction<W>>),
    /// With the signal that it waits for unless the file names another.
    Actors(Tag, Box<ReadActorAction<W>>),
}

impl<W> ActionKind<W> {
    pub(super) fn on_world(
        read: impl Fn(&Section) -> Read<dyn Action<W>> + Send + Sync + 'static,
    ) -> Self {
        ActionKind::World(Box::new(read))
    }

    pub(super) fn on_actors(
        on: Tag,
        read: impl Fn(&Registry<W>, &Section) -> Read<dyn ActorAction<W>> + Send + Sync + 'static,
    ) -> Self {
        ActionKind::Actors(on, Box::new(read))
    }
}

/// All that can be loaded into a world of type `W`. Names match in any letter case.
pub struct Registry<W> {
    /// By the loose spelling of the name.
    pub(super) kinds: BTreeMap<String, (String, ActionKind<W>)>,
    pub(super) callbacks: BTreeMap<String, Arc<dyn ActorAction<W>>>,
    pub(super) pawn_action: Option<PawnAction<W>>,
    pub(crate) receivers: Vec<Kind>,
    pub(crate) definitions: Vec<Arc<Definitions>>,
    pub(crate) lacks_definitions: bool,
    pub(super) tables: Tables<W>,
}

/// What files define.
pub(super) struct Tables<W> {
    pub features: Table<ListedFeature<W>>,
    pub action_sets: Table<ListedActionSet<W>>,
    pub experiences: Table<Experience<W>>,
    pub modes: Table<Mode>,
    pub playlists: Table<Playlist>,
    /// Each mode and playlist, with the experience that it names.
    pub listed: Vec<(String, Reference)>,
}

impl<W> Default for Tables<W> {
    fn default() -> Self {
        Tables {
            features: Table::default(),
            action_sets: Table::default(),
            experiences: Table::default(),
            modes: Table::default(),
            playlists: Table::default(),
            listed: Vec::new(),
        }
    }
}

impl<W> Default for Registry<W> {
    fn default() -> Self {
        Registry {
            kinds: BTreeMap::new(),
            callbacks: BTreeMap::new(),
            pawn_action: None,
            receivers: Vec::new(),
            definitions: Vec::new(),
            lacks_definitions: false,
            tables: Tables::default(),
        }
    }
}

impl<W: 'static> Registry<W> {
    /// An empty registry.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a kind of actor, and the [signals](crate::signal) that you will send to each.
    /// Declaring it again adds to its signals.
    pub fn add_receiver(&mut self, kind: Tag, signals: impl IntoIterator<Item = Tag>) {
        match self.receivers.iter_mut().find(|known| known.tag == kind) {
            Some(known) => known.signals.extend(signals),
            None => self.receivers.push(Kind { tag: kind, signals: signals.into_iter().collect() }),
        }
    }

    /// Whether a file has already defined this action set, such as one that two features share.
    pub fn has_action_set(&self, name: &str) -> bool {
        self.tables.action_sets.get(name).is_some()
    }

    /// Adds definitions against which pawn data and grants are validated. With none, a wrong name
    /// is found only when a pawn refuses it.
    pub fn add_definitions(&mut self, definitions: impl Into<Arc<Definitions>>) {
        self.definitions.push(definitions.into());
    }

    /// Adds definitions as [`add_definitions`](Self::add_definitions) does, from a read that may
    /// have failed. If it failed, no name can be checked, so none is reported as wrong. The read's
    /// own errors are left for the load that needs the definitions to report.
    pub fn try_add_definitions(&mut self, read: Result<Definitions, Findings>) {
        match read {
            Ok(definitions) => self.add_definitions(definitions),
            Err(_) => self.lacks_definitions = true,
        }
    }

    /// Lets the files that are added from now on write an `A` as `{ "<kind>": … }`.
    pub fn add_action_kind<A: Action<W> + DeserializeOwned>(&mut self, kind: &str) {
        self.add_kind(kind, ActionKind::on_world(|section| Ok(Arc::new(section.read::<A>()?))));
    }

    /// Lets files write an actor action `A` as `{ "<kind>": …, "to": … }`. The action waits for the
    /// signal `on` unless the file names another.
    pub fn add_actor_action_kind<A: ActorAction<W> + DeserializeOwned>(
        &mut self,
        kind: &str,
        on: Tag,
    ) {
        self.add_actor_action_reader(kind, on, Section::read::<A>);
    }

    /// As [`add_actor_action_kind`](Self::add_actor_action_kind), for an action that `read` makes from its
    /// part of the file, such as one whose types are known only at run time.
    pub fn add_actor_action_reader<A: ActorAction<W>>(
        &mut self,
        kind: &str,
        on: Tag,
        read: impl Fn(&Section) -> Result<A, ContentError> + Send + Sync + 'static,
    ) {
        let read = ActionKind::on_actors(on, move |_, section| Ok(Arc::new(read(section)?)));
        self.add_kind(kind, read);
    }

    pub(super) fn add_kind(&mut self, name: &str, kind: ActionKind<W>) {
        self.kinds.insert(loosely(name), (name.into(), kind));
    }

    /// Adds a feature, unless its name is taken.
    pub fn add_feature(&mut self, name: &str, feature: Feature<W>) -> Result<(), ContentError> {
        let part = Part { owner: Owner::Feature(name.into()), ..feature.0 };
        let added = self.tables.features.insert(name, Listed(Arc::new(part)));
        added.map_err(|cause| ContentError::new(IN_RUST, cause))
    }

    /// The published modes, by id.
    pub fn modes(&self) -> &Table<Mode> {
        &self.tables.modes
    }

    /// The experiences, by id.
    pub fn experiences(&self) -> &Table<Experience<W>> {
        &self.tables.experiences
    }

    /// The rows of a menu, by their `order` and then by name.
    pub fn playlists(&self) -> Vec<(&Name<Playlist>, &Playlist)> {
        let mut rows: Vec<_> = self.tables.playlists.iter().collect();
        rows.sort_by_key(|(name, playlist)| (playlist.order, name.as_str()));
        rows
    }

    pub(crate) fn signals(&self) -> impl Iterator<Item = &Tag> {
        let given = self.parts().flat_map(|part| &part.inits).flat_map(|init| init.signals_given());
        self.receivers.iter().flat_map(|kind| &kind.signals).chain(given)
    }

    /// Makes an error at the place where a mode or a playlist is written, for a fault that only the
    /// host can see, such as its map.
    pub fn blame(&self, listing: &str, cause: impl fmt::Display) -> ContentError {
        let found = self.tables.listed.iter().find(|(name, _)| name.eq_ignore_ascii_case(listing));
        blame(found.and_then(|(_, experience)| experience.place.as_ref()), cause)
    }

    /// The experience that each mode and playlist names, whether or not it exists.
    pub(crate) fn listed_experiences(&self) -> impl Iterator<Item = &Reference> {
        self.tables.listed.iter().map(|(_, experience)| experience)
    }

    /// Experiences first.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &Arc<Part<W>>> {
        let Tables { features, action_sets, experiences, .. } = &self.tables;
        let own = experiences.iter().map(|(_, experience)| &experience.part);
        own.chain(features.iter().map(|(_, it)| &it.0))
            .chain(action_sets.iter().map(|(_, it)| &it.0))
    }

    pub(crate) fn feature(&self, name: &str) -> Result<&Arc<Part<W>>, UnknownName> {
        self.tables.features.find(name).map(|listed| &listed.0)
    }

    pub(crate) fn action_set(&self, name: &str) -> Result<&Arc<Part<W>>, UnknownName> {
        self.tables.action_sets.find(name).map(|listed| &listed.0)
    }
}

impl<W> fmt::Debug for Registry<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let experiences: Vec<_> = self.tables.experiences.iter().map(|(id, _)| id).collect();
        f.debug_struct("Registry").field("experiences", &experiences).finish_non_exhaustive()
    }
}
