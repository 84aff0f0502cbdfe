//! The one interface of grids, meshes and a host's own navigation.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::link::LinkCrossing;
use crate::nav_path::{NavPath, NoPath};

/// A step slides along at most this many walls.
const MAX_SLIDES: usize = 4;

/// A point on walkable ground. Keep one for each agent: it remembers the storey, and a query that
/// starts from it need not search for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NavPoint {
    /// Where it is, in metres, with Y up.
    pub position: Vec3,
    /// The polygon or cell that it is in, as the navigation that made the point numbers them. If
    /// that is wrong or out of date, the point is looked for afresh.
    pub region: u64,
}

/// Where a ray along the ground ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroundRay {
    /// The last walkable point of the ray.
    pub end: NavPoint,
    /// The unit normal of the wall or edge that stopped the ray, as x and z; `None` if nothing did.
    pub wall: Option<Vec2>,
}

/// The way from one point to the nearest goal of a [`DistanceField`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    /// The point to walk straight toward.
    pub next: Vec3,
    /// The point to walk toward from there, which shows the way that the path turns. At the goal, or
    /// where that is not known, it is `next` again.
    pub then: Vec3,
    /// How far it is to the goal in all, in metres, each times the cost of its area.
    pub distance: f32,
    /// The link to take on getting to `next`, if one starts there.
    pub link: Option<LinkCrossing>,
}

/// The way to the nearest of some goals from everywhere, for any number of agents to share. It does
/// not follow later changes: make another when [`Navigation::revision`] changes.
pub trait DistanceField {
    /// Where to go from a point; `None` if no goal can be reached from there.
    fn heading(&self, from: NavPoint) -> Option<Heading>;
}

/// Where agents can walk. [`NavMesh`](crate::NavMesh) and [`Grid`](crate::Grid) implement it, and
/// so can an engine's own navigation. Lengths are metres, Y is up, and a `Vec2` holds x and z.
pub trait Navigation {
    /// What [`distance_field`](Self::distance_field) returns.
    type Field: DistanceField;

    /// The nearest walkable point, however far away; `None` if there is none, or `point` is not
    /// finite. A point at head height gives the floor under it, and not the storey above.
    fn nearest(&self, point: Vec3) -> Option<NavPoint>;

    /// The cheapest path between two points. If the goal cannot be reached, the path is
    /// [partial](NavPath::is_partial).
    fn path(&self, from: Vec3, to: Vec3) -> Result<NavPath, NoPath>;

    /// Follows the ground in a straight line from `from` for the length of `step`, up and down
    /// slopes and stairs, until a wall or an edge stops it.
    fn raycast(&self, from: NavPoint, step: Vec2) -> GroundRay;

    /// Computes the way to the nearest of `goals` from everywhere. A goal that is not near walkable
    /// ground does not count.
    fn distance_field(&self, goals: &[Vec3]) -> Self::Field;

    /// A number that changes when what is walkable does, and is the same for the same state.
    fn revision(&self) -> u64;

    /// Whether a path leads all the way from one point to the other.
    fn is_reachable(&self, from: NavPoint, to: NavPoint) -> bool {
        self.path(from.position, to.position).is_ok_and(|path| !path.is_partial())
    }

    /// Takes a step along the ground, and returns where it ends. It slides along walls, and slips
    /// round a corner that it only clips.
    fn move_along(&self, from: NavPoint, step: Vec2) -> NavPoint {
        let (mut at, target) = (from, from.position.xz() + step);
        for slides in 0..MAX_SLIDES {
            let ray = self.raycast(at, if slides == 0 { step } else { target - at.position.xz() });
            let remaining = target - ray.end.position.xz();
            let Some(wall) = ray.wall else { return ray.end };
            let along = remaining - wall * remaining.dot(wall);
            // A hair away from the wall, so that rounding does not run into it again.
            let hair = (ray.end.position.xz().abs() + along.abs()).max_element() * 3e-7;
            if along.abs().max_element() <= hair {
                return ray.end;
            }
            // If this passes the wall's end, the next ray goes round the corner.
            at = self.raycast(ray.end, along + wall * hair).end;
            let is_too_far =
                at.position.xz().distance(from.position.xz()) > step.length() + 4.0 * hair;
            if is_too_far || at.position.xz().distance(ray.end.position.xz()) <= 2.0 * hair {
                return ray.end;
            }
        }
        at
    }
}
