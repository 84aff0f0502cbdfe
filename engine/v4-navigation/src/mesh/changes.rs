//! What a game has added to a mesh: the part that is saved and rolled back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::content::Version;

use crate::area::Area;
use crate::link::{Link, LinkId};
use crate::surface::Effect;
use crate::volume::Volume;

/// The most doors, obstacles, areas and links that one mesh can have in all.
pub(super) const MAX_CHANGES: usize = 16_384;
pub(super) const MAX_LINK_LENGTH: f32 = 1e6;

/// Names an obstacle that was added to a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObstacleId(pub u64);

/// Names a door that was added to a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DoorId(pub u64);

/// Names an area that was marked on a mesh at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AreaId(pub u64);

/// Who can pass a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DoorState {
    /// Everyone.
    Open,
    /// Nobody.
    Closed,
    /// Whoever's [`Filter`](crate::Filter) allows this area: guards with a key, but not civilians.
    Restricted(Area),
}

/// Why a change to a mesh was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("the mesh has no door, obstacle, area or link with that id")]
    UnknownId,
    #[error("{}", crate::volume::RULES)]
    InvalidVolume,
    #[error("the `from` end of the link is not near the mesh")]
    FromOffMesh,
    #[error("the `to` end of the link is not near the mesh")]
    ToOffMesh,
    #[error("a link's length is from 0 to {MAX_LINK_LENGTH} m")]
    LinkLength,
    #[error("a mesh can have {MAX_CHANGES} doors, obstacles, areas and links in all")]
    TooMany,
}

impl Refusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(self) -> &'static str {
        match self {
            Refusal::UnknownId => "unknown-id",
            Refusal::InvalidVolume => "invalid-volume",
            Refusal::FromOffMesh => "from-off-mesh",
            Refusal::ToOffMesh => "to-off-mesh",
            Refusal::LinkLength => "link-length",
            Refusal::TooMany => "too-many",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change {
    Obstacle(Volume),
    Door(Volume, DoorState),
    Area(Volume, Area),
    Link(Link),
}

impl Change {
    pub(super) fn volume(&self) -> Option<&Volume> {
        match self {
            Change::Obstacle(volume) | Change::Door(volume, _) | Change::Area(volume, _) => {
                Some(volume)
            }
            Change::Link(_) => None,
        }
    }

    /// What its volume does to the ground, if anything.
    pub(super) fn effect(&self) -> Option<Effect> {
        match self {
            Change::Obstacle(_) | Change::Door(_, DoorState::Closed) => Some(Effect::Hole),
            Change::Door(_, DoorState::Restricted(area)) => Some(Effect::Gate(*area)),
            Change::Area(_, area) => Some(Effect::Area(*area)),
            Change::Door(_, DoorState::Open) | Change::Link(_) => None,
        }
    }
}

/// The doors, obstacles, areas and links of a [`NavMesh`](crate::NavMesh), as small plain data.
/// Keep it in your game's state, and give it to [`NavMesh::restore`](crate::NavMesh::restore) to
/// load or to rewind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Changes {
    version: Version<1>,
    /// No id is used twice.
    pub(super) next_id: u64,
    pub(super) items: BTreeMap<u64, Change>,
}

impl Changes {
    /// These obstacles and areas, with the doors and links of `other`.
    pub(super) fn with_doors_and_links_of(&self, other: &Changes) -> Changes {
        let is_door_or_link =
            |change: &Change| matches!(change, Change::Door(..) | Change::Link(_));
        let own = self.items.iter().filter(|(_, change)| !is_door_or_link(change));
        let others = other.items.iter().filter(|(_, change)| is_door_or_link(change));
        let items =
            BTreeMap::from_iter(own.chain(others).map(|(id, change)| (*id, change.clone())));
        let next_id = items.keys().next_back().map_or(0, |last| last + 1).max(self.next_id);
        Changes { version: self.version, next_id, items }
    }

    /// Every obstacle, oldest first.
    pub fn obstacles(&self) -> impl Iterator<Item = (ObstacleId, &Volume)> {
        self.items.iter().filter_map(|(id, change)| match change {
            Change::Obstacle(volume) => Some((ObstacleId(*id), volume)),
            _ => None,
        })
    }

    /// Every door, oldest first.
    pub fn doors(&self) -> impl Iterator<Item = (DoorId, &Volume, DoorState)> {
        self.items.iter().filter_map(|(id, change)| match change {
            Change::Door(volume, state) => Some((DoorId(*id), volume, *state)),
            _ => None,
        })
    }

    /// Every area that was marked at run time, oldest first.
    pub fn areas(&self) -> impl Iterator<Item = (AreaId, &Volume, Area)> {
        self.items.iter().filter_map(|(id, change)| match change {
            Change::Area(volume, area) => Some((AreaId(*id), volume, *area)),
            _ => None,
        })
    }

    /// Every link, oldest first.
    pub fn links(&self) -> impl Iterator<Item = (LinkId, &Link)> {
        self.items.iter().filter_map(|(id, change)| match change {
            Change::Link(link) => Some((LinkId(*id), link)),
            _ => None,
        })
    }

    /// The state of a door; `None` if it has been removed.
    pub fn door(&self, door: DoorId) -> Option<DoorState> {
        match self.items.get(&door.0)? {
            Change::Door(_, state) => Some(*state),
            _ => None,
        }
    }

    /// A link as it was given; `None` if it has been removed.
    pub fn link(&self, link: LinkId) -> Option<&Link> {
        match self.items.get(&link.0)? {
            Change::Link(link) => Some(link),
            _ => None,
        }
    }
}
