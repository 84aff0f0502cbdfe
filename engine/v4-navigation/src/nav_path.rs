//! A path in metres, on any kind of navigation.

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::link::{LinkCrossing, LinkId};

/// Why there is not even a partial path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NoPath {
    /// The start or the goal is infinite or not a number.
    #[error("the start or the goal of a path is not a finite point")]
    NotFinite,
    /// There is nowhere to stand near the start.
    #[error("there is no walkable ground near the start")]
    StartOffGround,
}

impl NoPath {
    /// A name for logs, which does not change between releases.
    pub fn tag(self) -> &'static str {
        match self {
            NoPath::NotFinite => "not-finite",
            NoPath::StartOffGround => "start-off-ground",
        }
    }
}

/// Whether a path gets to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PathEnd {
    /// It ends on the ground at the goal.
    AtGoal,
    /// The goal cannot be reached, and the path ends as near to it as the agent can get.
    Partial,
}

/// Straight lines from a start toward a goal. Check [`is_partial`](Self::is_partial) to learn
/// whether it gets there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NavPath {
    points: Vec<Vec3>,
    /// Each link that is taken, after the index of the point at which it starts.
    links: Vec<(u32, LinkId)>,
    cost: f32,
    end: PathEnd,
}

impl NavPath {
    /// A path through `points` whose cost is its length, for navigation of your own to return.
    pub fn new(points: Vec<Vec3>, end: PathEnd) -> NavPath {
        let path = NavPath { points, links: Vec::new(), cost: 0.0, end };
        NavPath { cost: path.length(), ..path }
    }

    /// Says that the line from point number `point` to the next is a link, and is not walked.
    #[must_use]
    pub fn with_link(mut self, point: usize, link: LinkId) -> NavPath {
        self.links.push((point as u32, link));
        self
    }

    pub(crate) fn from_parts(
        points: Vec<Vec3>,
        links: Vec<(u32, LinkId)>,
        cost: f32,
        end: PathEnd,
    ) -> NavPath {
        NavPath { points, links, cost, end }
    }

    /// The start, each point at which the path turns or the slope under it changes, and the end.
    pub fn points(&self) -> &[Vec3] {
        &self.points
    }

    /// Whether the path stops short of the goal, which cannot be reached.
    pub fn is_partial(&self) -> bool {
        self.end == PathEnd::Partial
    }

    /// The length seen from above, in metres.
    pub fn length(&self) -> f32 {
        let lines = self.points.array_windows().map(|[from, to]| from.xz().distance(to.xz()));
        lines.fold(0.0, |sum, line| sum + f64::from(line)) as f32
    }

    /// The length of what is walked and of each link, each times the cost of its area.
    pub fn cost(&self) -> f32 {
        self.cost
    }

    /// The links that the path takes, in order.
    pub fn links(&self) -> impl Iterator<Item = LinkCrossing> {
        self.links.iter().filter_map(|&(point, link)| {
            let [from, to] = *self.points.get(point as usize..)?.first_chunk()?;
            Some(LinkCrossing { link, from, to })
        })
    }

    /// The link that leads on from point number `point`; `None` if the next point is walked to.
    pub fn link_from(&self, point: usize) -> Option<LinkId> {
        self.links.iter().find(|(start, _)| *start as usize == point).map(|(_, link)| *link)
    }
}
