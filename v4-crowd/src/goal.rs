use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::PlaceId;

/// What an agent does while it is not in panic.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// Stand still. The agent steps aside for those who must get past, and then steps back.
    Stand,
    /// Alternate between wandering, standing, and going to the nearest
    /// [gathering](crate::Crowd::set_gatherings).
    Roam,
    /// Go as near to this velocity as others and walls allow, whatever the agent's own speed.
    Velocity(Vec2),
    /// Find a way to a point on the ground, and stay there. On a mesh, the point is on the storey
    /// nearest to the agent's own.
    Point(Vec2),
    /// As `Point`, for a point on any storey, with Y up.
    Position(Vec3),
    /// Take the shortest way to a place, and stop on it, or as near as the agents already there
    /// allow. This is quicker than a point when many agents go to it.
    Place(PlaceId),
    /// Walk to the nearest exit.
    Leave,
}
