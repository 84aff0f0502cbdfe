//! Turning waypoints, which are seen from above, into points that follow the ground.

use glam::{Vec2, Vec3};

use crate::link::LinkId;
use crate::nav_path::{NavPath, PathEnd};
use crate::surface::{Spot, View};

/// How far over or under the mesh the line between two points of a path can be, in metres.
const HEIGHT_TOLERANCE: f32 = 0.1;
const MISMATCH: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub spot: Spot,
    /// The cost of getting here from the waypoint before.
    pub cost: f32,
    /// The link that leads here from the waypoint before.
    pub link: Option<LinkId>,
    /// The edge of the spot's polygon that it is on, if it crosses between areas there.
    pub border: Option<u32>,
}

impl Waypoint {
    #[inline]
    pub(super) fn at(spot: Spot, cost: f32) -> Waypoint {
        Waypoint { spot, cost, link: None, border: None }
    }
}

pub(super) fn path(view: &View<'_>, waypoints: &[Waypoint], end: PathEnd) -> NavPath {
    let (mut points, mut links) = (Vec::with_capacity(waypoints.len() + 8), Vec::new());
    points.push(view.lift(waypoints[0].spot));
    // The points up to this many must stay, as the start and the ends of links.
    let mut fixed = 1;
    for [from, to] in waypoints.array_windows() {
        if let Some(link) = to.link {
            links.push((points.len() as u32 - 1, link));
            points.push(view.lift(to.spot));
            fixed = points.len();
            continue;
        }
        if from.spot.at == to.spot.at {
            continue;
        }
        let corner = points.len() - 1;
        follow_ground(view, from.spot, to.spot, &mut points);
        if corner >= fixed && is_straight(&points[corner - 1..], view.base.tolerance as f32 / 8.0) {
            points.remove(corner);
        }
    }
    points.resize(points.len().max(2), points[0]);
    let cost = waypoints.iter().map(|waypoint| waypoint.cost).sum();
    NavPath::from_parts(points, links, cost, end)
}

/// Whether the second point is on the line between the first and the third.
#[inline]
fn is_straight(points: &[Vec3], tolerance: f32) -> bool {
    let (arriving, whole) = (points[1] - points[0], points[2] - points[0]);
    arriving.cross(whole).length_squared() <= tolerance * tolerance * whole.length_squared()
        && arriving.dot(points[2] - points[1]) >= 0.0
}

/// Adds the points at which the slope changes along a straight line, and then its end.
#[inline]
fn follow_ground(view: &View<'_>, from: Spot, to: Spot, points: &mut Vec<Vec3>) {
    if !view.base.is_level {
        let start = Vec2::new(0.0, points[points.len() - 1].y);
        let mut slopes = Slopes { anchor: start, last: start, allowed: Slopes::ANY };
        let at = |share: f32| from.at + (to.at - from.at) * share;
        let mut entered = 0.0;
        view.walk(from, to.at, |polygon, left| {
            let left = left as f32;
            if left > entered {
                view.base.floor(polygon.id.base).along([at(entered), at(left)], |share, height| {
                    // Two floors can disagree a little where they meet, and that is no step.
                    if share == 0.0 && (height - slopes.last.y).abs() < MISMATCH {
                        return;
                    }
                    if let Some(bend) =
                        slopes.add(Vec2::new(entered + (left - entered) * share, height))
                    {
                        points.push(Vec3::new(at(bend.x).x, bend.y, at(bend.x).y));
                    }
                });
                entered = left;
            }
        });
    }
    points.push(view.lift(to));
}

/// Finds few enough points for the lines between them to stay near a series of heights. A point
/// holds a share of the way, and a height.
struct Slopes {
    anchor: Vec2,
    last: Vec2,
    /// The least and greatest slope from the anchor that pass near every point since it.
    allowed: [f32; 2],
}

impl Slopes {
    const ANY: [f32; 2] = [f32::NEG_INFINITY, f32::INFINITY];

    /// Takes the next point, and returns the one before it if the line must bend there.
    #[inline(always)]
    fn add(&mut self, point: Vec2) -> Option<Vec2> {
        let span = point - self.anchor;
        let is_off = span.x > 0.0
            && (span.y < self.allowed[0] * span.x || span.y > self.allowed[1] * span.x);
        let bend = is_off.then_some(self.last);
        if is_off {
            (self.anchor, self.allowed) = (self.last, Slopes::ANY);
        }
        let span = point - self.anchor;
        // Plain comparisons, which are quicker than `min` and `max`.
        let per_share = if span.x > 1e-6 { 1.0 / span.x } else { 1e6 };
        let [least, greatest] =
            [-HEIGHT_TOLERANCE, HEIGHT_TOLERANCE].map(|off| (span.y + off) * per_share);
        let [low, high] = self.allowed;
        self.allowed =
            [if least > low { least } else { low }, if greatest < high { greatest } else { high }];
        self.last = point;
        bend
    }
}
