//! Ways between two points that are not walked: ladders, jumps and lifts.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::area::Area;

/// Names a [`Link`] that was added to a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LinkId(pub u64);

/// Which ways a [`Link`] can be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkDirection {
    /// From either end, as a ladder.
    #[default]
    TwoWay,
    /// Only from `from` to `to`, as a drop.
    OneWay,
    /// Not at all for now, as a lift with no power.
    Closed,
}

/// A ladder, a jump, a lift or a teleporter between any two points of a mesh. A path says where it
/// takes one, and the game moves the agent across.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// One end. It is moved to the nearest point of the mesh.
    pub from: Vec3,
    /// The other end.
    pub to: Vec3,
    /// Which ways it can be taken.
    pub direction: LinkDirection,
    /// How many metres of walking it counts as, from 0 to a million.
    pub length: f32,
    /// Its kind, which a [`Filter`](crate::Filter) can make dearer or forbid.
    pub area: Area,
}

impl Link {
    /// A link that can be taken both ways, and counts as the distance between its ends.
    pub fn two_way(from: Vec3, to: Vec3) -> Link {
        let (direction, length) = (LinkDirection::TwoWay, from.distance(to));
        Link { from, to, direction, length, area: Area::GROUND }
    }

    /// A link that can be taken only from `from`, and counts as the distance between its ends.
    pub fn one_way(from: Vec3, to: Vec3) -> Link {
        Link { direction: LinkDirection::OneWay, ..Link::two_way(from, to) }
    }
}

/// Where a path or a distance field takes a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinkCrossing {
    /// The link.
    pub link: LinkId,
    /// Where the agent steps on to it.
    pub from: Vec3,
    /// Where the agent steps off it.
    pub to: Vec3,
}
