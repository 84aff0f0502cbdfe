//! What a crowd walks on.

mod walls;

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_navigation::{AgentSize, FilteredMesh, Grid, NavRef, Navigation, Surroundings};

pub(crate) use self::walls::{avoid_walls, side_of, slide};
use crate::Agent;

/// Two whose feet are further apart in height than this share of an agent's height do not touch.
const STOREY_SHARE: f32 = 0.8;
/// A point from this far under a floor to this far over it is on that storey, in metres.
const ON_STOREY: std::ops::Range<f32> = -1.0..2.3;

#[derive(Clone, Copy)]
pub(crate) enum Ground<'a> {
    Open,
    Grid(&'a Grid),
    Mesh(FilteredMesh<'a>),
}

impl<'a> From<NavRef<'a>> for Ground<'a> {
    fn from(ground: NavRef<'a>) -> Ground<'a> {
        match ground {
            NavRef::Grid(grid) => Ground::Grid(grid),
            NavRef::Mesh(mesh) => Ground::Mesh(mesh),
        }
    }
}

impl Ground<'_> {
    /// A number that changes when what is walkable does.
    pub(crate) fn revision(self) -> u64 {
        match self {
            Ground::Open => 0,
            Ground::Grid(grid) => grid.fingerprint(),
            Ground::Mesh(mesh) => mesh.revision(),
        }
    }

    /// The difference in height from which two agents are on different storeys, in metres.
    pub(crate) fn storey_gap(self) -> f32 {
        let size =
            if let Ground::Mesh(mesh) = self { mesh.mesh().agent() } else { AgentSize::default() };
        size.height * STOREY_SHARE
    }

    /// How far an agent gets that tries to go by `offset`, sliding along walls.
    pub(crate) fn probe(self, agent: &Agent, offset: Vec2) -> Vec2 {
        match self {
            Ground::Open => offset,
            Ground::Grid(grid) => walls::slide_far(grid, agent.position, offset, agent.radius),
            Ground::Mesh(mesh) => {
                mesh.move_along(agent.nav_point(), offset).position.xz() - agent.position
            }
        }
    }

    /// The height at which a straight line from an agent ends; `None` if a wall is in the way.
    #[inline]
    pub(crate) fn line(self, agent: &Agent, offset: Vec2) -> Option<f32> {
        match self {
            Ground::Open => Some(agent.height),
            Ground::Grid(grid) => {
                let ends = [agent.position, agent.position + offset].map(|end| end.extend(0.0));
                grid.is_clear(ends[0], ends[1]).then_some(agent.height)
            }
            Ground::Mesh(mesh) => {
                let ray = mesh.raycast(agent.nav_point(), offset);
                ray.wall.is_none().then_some(ray.end.position.y)
            }
        }
    }

    /// As [`line`](Self::line), with room for the agent's body.
    #[inline]
    pub(crate) fn walk(self, agent: &Agent, offset: Vec2) -> Option<f32> {
        let Ground::Grid(grid) = self else { return self.line(agent, offset) };
        walls::is_wide_open(grid, agent.position, offset, agent.radius).then_some(agent.height)
    }

    /// Whether an agent can walk straight to a point, and not get to another storey.
    #[inline]
    pub(crate) fn is_straight_to(self, agent: &Agent, point: Vec3) -> bool {
        let floor = self.walk(agent, point.xz() - agent.position);
        floor.is_some_and(|floor| self.is_on_storey(floor, point))
    }

    /// Whether a point belongs to a floor of this height. Only a mesh has ways between storeys.
    #[inline]
    pub(crate) fn is_on_storey(self, floor: f32, point: Vec3) -> bool {
        !matches!(self, Ground::Mesh(_)) || ON_STOREY.contains(&(point.y - floor))
    }
}
