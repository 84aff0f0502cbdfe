//! A flow field on a grid or on a mesh, finished or not, and what threats do to it.

use std::sync::Arc;

use glam::{IVec2, Vec3, Vec3Swizzles};
use v4_navigation::{FieldSearch, FlowSearch, Grid, MeshField, Volume};

use super::route::Recipe;
use super::snapshots::{Snapshot, Snapshots};
use crate::ground::Ground;

/// On a grid, a metre right at a threat counts as this many more, falling to none at the edge of its
/// reach.
const THREAT_COST: f32 = 40.0;
const THREAT_REACH: f32 = 12.0;
/// On a mesh, a threat is a hole of this radius and height, in metres.
const THREAT_RADIUS: f32 = 3.0;
const THREAT_HEIGHT: f32 = 1.0;

/// Clones of a crowd share it, so that a rollback works none out again.
#[derive(Clone, Debug)]
pub(crate) enum Field {
    /// It is repaired in place.
    Grid(Arc<FlowSearch>),
    /// The last one serves until the next is finished.
    Mesh { last: Option<Arc<MeshField>>, next: Option<Arc<FieldSearch>> },
}

impl Field {
    /// Sets out from `old`, which is the finished field for the recipe `before`, toward `recipe`.
    pub(super) fn begin(
        old: Option<Field>,
        before: Option<&Recipe>,
        recipe: &Recipe,
        snapshots: &Snapshots,
        ground: Ground<'_>,
    ) -> Option<Field> {
        match (snapshots.get(recipe.revision, ground)?, ground) {
            (Snapshot::Grid(cells), Ground::Grid(grid)) => {
                let goals = Vec::from_iter(recipe.goals().on_grid(grid));
                let (Some(Field::Grid(mut search)), Some(before)) = (old, before) else {
                    return Some(Field::Grid(FlowSearch::new(cells, &goals).into()));
                };
                let moved = before.threats.iter().chain(&recipe.threats).filter(|threat| {
                    before.threats.contains(threat) != recipe.threats.contains(threat)
                });
                let recosted = moved.flat_map(|threat| cells_near(grid, *threat));
                Arc::make_mut(&mut search).change(cells, &goals, recosted);
                Some(Field::Grid(search))
            }
            (Snapshot::Mesh { changes, filter, .. }, Ground::Mesh(mesh)) => {
                let mut mesh = mesh.mesh().clone();
                // Only an edited save is refused, and then the mesh serves as it is.
                _ = mesh.restore(changes);
                let hole = |threat: &Vec3| Volume::cylinder(*threat, THREAT_RADIUS, THREAT_HEIGHT);
                // A mesh with no room for more obstacles goes without.
                _ = mesh.add_obstacles(recipe.threats.iter().map(hole));
                let goals = Vec::from_iter(recipe.goals().on_mesh());
                let next = Some(FieldSearch::new(mesh.filtered(filter), &goals).into());
                let last = if let Some(Field::Mesh { last, .. }) = old { last } else { None };
                Some(Field::Mesh { last, next })
            }
            _ => None,
        }
    }

    /// Does about `work` more, and returns how much.
    pub(super) fn advance(&mut self, recipe: &Recipe, work: u64, ground: Ground<'_>) -> u64 {
        match (self, ground) {
            _ if work == 0 => 0,
            (Field::Grid(search), Ground::Grid(grid)) => {
                Arc::make_mut(search).advance(work, &|cell| cost(grid, cell, &recipe.threats))
            }
            (Field::Mesh { last, next }, _) => {
                let Some(search) = next.as_mut().map(Arc::make_mut) else { return 0 };
                let before = search.work();
                let is_done = search.advance_to(before.saturating_add(work));
                let work = search.work() - before;
                if let Some(search) = next.take_if(|_| is_done) {
                    *last = Some(Arc::unwrap_or_clone(search).finish().into());
                }
                work
            }
            _ => 0,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        match self {
            Field::Grid(search) => search.is_done(),
            Field::Mesh { next, .. } => next.is_none(),
        }
    }
}

#[inline]
fn cost(grid: &Grid, cell: IVec2, threats: &[Vec3]) -> f32 {
    let squares = threats.iter().map(|threat| threat.xz().distance_squared(grid.center(cell)));
    let nearest = squares.fold(f32::INFINITY, f32::min);
    if nearest >= THREAT_REACH * THREAT_REACH {
        return 1.0;
    }
    let nearness = 1.0 - nearest.sqrt() / THREAT_REACH;
    1.0 + THREAT_COST * nearness * nearness
}

/// At least those whose cost a threat raises.
fn cells_near(grid: &Grid, threat: Vec3) -> impl Iterator<Item = IVec2> {
    let [least, most] = [-THREAT_REACH, THREAT_REACH].map(|side| grid.cell_at(threat.xz() + side));
    (least.y..=most.y).flat_map(move |y| (least.x..=most.x).map(move |x| IVec2::new(x, y)))
}
