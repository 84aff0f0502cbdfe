//! The paths of agents who have a point of their own, found a counted amount in each step.

use std::collections::{BTreeMap, VecDeque};

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::Point;
use v4_navigation::{
    FilteredMesh, Grid, LinkId, NavPath, Navigation, OutOfWork, PathSearch, Pathfinder,
};

use crate::agent::Stage;
use crate::ground::Ground;
use crate::refusal::check_point;
use crate::{Agent, AgentId, Goal};

/// The most work for one search on a grid. A longer way is left to a flow field.
const LONGEST_SEARCH: u64 = 4096;
/// The work that it counts as to begin a search, and that a search on a mesh does at a time.
const WORK_AT_A_TIME: u32 = 48;
/// An agent asks for the rest of a path when it has walked this many corners.
const MAX_CORNERS: usize = u8::MAX as usize;
/// A point on the ground is on a floor that is this near to it, seen from above, in metres.
const NEAR_FLOOR: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Corner {
    pub point: Vec3,
    /// The link that leads on from it to the next.
    pub link: Option<LinkId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    AtGoal,
    /// The path is longer than an agent keeps.
    Continued,
    /// There was no way to the goal on the ground of this revision.
    Short(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnPath {
    pub corners: Vec<Corner>,
    pub ending: Ending,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Paths {
    /// Those who have asked, first come first.
    waiting: VecDeque<AgentId>,
    /// The search on a mesh that is under way.
    search: Option<(AgentId, Box<PathSearch>)>,
    /// By the index of each agent's id.
    found: BTreeMap<u32, OwnPath>,
}

impl Paths {
    #[inline]
    pub(crate) fn of(&self, agent: AgentId) -> Option<&OwnPath> {
        self.found.get(&(agent.index() as u32))
    }

    pub(crate) fn ask(&mut self, agent: AgentId) {
        self.waiting.push_back(agent);
    }

    /// Drops an agent's path, and any search for one.
    pub(crate) fn forget(&mut self, agent: AgentId) {
        self.found.remove(&(agent.index() as u32));
        self.search.take_if(|(searcher, _)| *searcher == agent);
    }

    /// The agent whose turn it is, which may have gone or changed its mind.
    pub(crate) fn next_in_line(&mut self) -> Option<AgentId> {
        self.search.as_ref().map(|(agent, _)| *agent).or_else(|| self.waiting.pop_front())
    }

    /// Works on one agent's path, and returns how much work that was.
    pub(crate) fn work_for(
        &mut self,
        agent: Option<&mut Agent>,
        (ground, revision): (Ground<'_>, u64),
        finder: &mut Pathfinder,
    ) -> u64 {
        let search = self.search.take().map(|(_, search)| search);
        let Some(agent) = agent.filter(|agent| agent.stage == Stage::Asked) else { return 1 };
        let mut work = WORK_AT_A_TIME.into();
        match (agent.goal_point(), ground) {
            (Some(goal), Ground::Grid(grid)) => {
                work += self.find_on_grid(agent, goal, grid, finder)
            }
            (Some(goal), Ground::Mesh(mesh)) => {
                let mut search = search.unwrap_or_else(|| begin(agent, goal, mesh).into());
                match search.advance(mesh.mesh(), WORK_AT_A_TIME) {
                    None => self.search = Some((agent.id, search)),
                    Some(Ok(path)) => {
                        let ending = if path.is_partial() {
                            Ending::Short(revision)
                        } else {
                            Ending::AtGoal
                        };
                        self.keep(agent, corners_of(&path), ending);
                    }
                    Some(Err(_)) => self.keep(agent, [], Ending::Short(revision)),
                }
            }
            _ => agent.stage = Stage::New,
        }
        work
    }

    pub(crate) fn is_valid(&self) -> bool {
        let mut corners = self.found.values().flat_map(|path| &path.corners);
        corners.all(|corner| check_point(corner.point / 4.0).is_ok())
    }

    /// With no way, the agent walks straight at its point, as far as walls allow.
    fn find_on_grid(
        &mut self,
        agent: &mut Agent,
        goal: Vec3,
        grid: &Grid,
        finder: &mut Pathfinder,
    ) -> u64 {
        let [from, to] = [agent.position, goal.xz()].map(|point| grid.cell_at(point));
        let ray = u64::from(from.manhattan_distance(to).min(grid.size().element_sum() as u32) / 16);
        if Ground::Grid(grid).is_straight_to(agent, goal) {
            agent.stage = Stage::Straight;
            return ray;
        }
        let (mut left, corner) = (LONGEST_SEARCH, |point| Corner { point, link: None });
        match finder.find_within(grid, from, to, &mut left) {
            Ok(Some(path)) => {
                let points =
                    path.corners().iter().map(|cell| grid.center(*cell).y_up()).chain([goal]);
                self.keep(agent, points.map(corner), Ending::AtGoal);
            }
            Ok(None) => self.keep(agent, [corner(goal)], Ending::Short(grid.fingerprint())),
            Err(OutOfWork) => agent.stage = Stage::Field,
        }
        ray + LONGEST_SEARCH - left
    }

    fn keep(
        &mut self,
        agent: &mut Agent,
        corners: impl IntoIterator<Item = Corner>,
        ending: Ending,
    ) {
        let mut corners = corners.into_iter();
        let kept = Vec::from_iter(corners.by_ref().take(MAX_CORNERS));
        let ending = if corners.next().is_some() { Ending::Continued } else { ending };
        self.found.insert(agent.id.index() as u32, OwnPath { corners: kept, ending });
        agent.stage = Stage::Corner(0);
    }
}

fn begin(agent: &Agent, goal: Vec3, mesh: FilteredMesh<'_>) -> PathSearch {
    let floor = matches!(agent.goal, Goal::Point(_)).then(|| floor_at(goal, mesh)).flatten();
    PathSearch::new(agent.feet(), floor.unwrap_or(goal)).with_filter(mesh.filter().clone())
}

/// The floor over or under a point that is nearest to it in height.
fn floor_at(point: Vec3, mesh: FilteredMesh<'_>) -> Option<Vec3> {
    let storey = mesh.mesh().agent().height;
    let heights = [0.0, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, 8.0, -8.0, 16.0, -16.0, 64.0, -64.0];
    let mut floors =
        heights.into_iter().filter_map(|up| mesh.nearest(point + Vec3::Y * (up * storey)));
    let floor = floors.find(|floor| floor.position.xz().distance(point.xz()) <= NEAR_FLOOR)?;
    Some(point.with_y(floor.position.y))
}

/// Without its start, unless a link begins there or it has nothing else.
fn corners_of(path: &NavPath) -> impl Iterator<Item = Corner> {
    let corners = path.points().iter().enumerate();
    let corners =
        corners.map(|(number, point)| Corner { point: *point, link: path.link_from(number) });
    corners.skip(usize::from(path.points().len() > 1 && path.link_from(0).is_none()))
}
