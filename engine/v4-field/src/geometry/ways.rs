//! Walking: where a body ends up, and the way to a place.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_behavior::Walkable;
use v4_navigation::{AsNav, NavMesh, NavPath, NavRef, Navigation};

use super::Geometry;
use crate::level::{BODY, Barrier};
use crate::terrain::pushed_out;
use crate::{Actor, Ground, Place, Square, Terrain, at_height};

/// A corner of a path is passed within so many metres, and the end of a ladder within so many.
const CORNER: f32 = 0.1;
const LADDER: f32 = 0.3;

impl<'a> Geometry<'a> {
    fn mesh(self) -> Option<&'a NavMesh> {
        Some(self.terrain.mesh(self.level, self.solids()?))
    }

    /// The ground that can be walked on now, for a crowd or a routine.
    pub fn nav(self) -> NavRef<'a> {
        self.mesh().map_or(self.terrain.walkable().as_nav(), AsNav::as_nav)
    }

    pub(crate) fn walkable(self) -> &'a dyn Walkable {
        match self.mesh() {
            Some(mesh) => mesh,
            None => self.terrain.walkable(),
        }
    }

    /// The nearest place at which one could stand.
    pub fn floor_near(self, place: impl Place) -> Vec3 {
        let point = place.y_up();
        match self.mesh() {
            Some(mesh) => mesh.nearest(point).map_or(point, |floor| floor.position),
            None => at_height(self.terrain.floor_near(point.xz()), 0.0),
        }
    }

    /// Whether a way leads from one place to another with no door to open.
    pub fn is_reachable(self, from: impl Place, to: impl Place) -> bool {
        let [from, to] = [from.y_up(), to.y_up()];
        match self.mesh() {
            Some(mesh) => mesh
                .nearest(from)
                .zip(mesh.nearest(to))
                .is_some_and(|(from, to)| mesh.is_reachable(from, to)),
            None => self
                .terrain
                .walkable()
                .path(Terrain::cell(from.xz()), Terrain::cell(to.xz()))
                .is_some(),
        }
    }

    /// Whether an actor can take a straight step, with no wall or edge in the way.
    pub fn can_step(self, actor: &Actor, step: Vec2) -> bool {
        match self.mesh() {
            Some(mesh) => mesh
                .nearest(actor.feet())
                .is_some_and(|from| mesh.raycast(from, step).wall.is_none()),
            None => self.terrain.is_walkable(actor.at, actor.at + step, actor.radius),
        }
    }

    /// The corners of the shortest way between two places. It is empty if there is none.
    pub fn path(self, from: impl Place, to: impl Place) -> Vec<Vec3> {
        let [from, to] = [from.y_up(), to.y_up()];
        let path = match self.mesh() {
            Some(mesh) => mesh.path(from, to),
            None => Navigation::path(self.terrain.walkable(), from, to),
        };
        path.ok()
            .filter(|path| !path.is_partial())
            .map(|path| path.points().into())
            .unwrap_or_default()
    }

    /// The unit vector along which an actor sets out for a place, or for the floor nearest to it.
    /// `None` if there is no way.
    pub fn way(self, actor: &Actor, to: impl Place) -> Option<Vec2> {
        let to = to.y_up();
        let Some(mesh) = self.mesh() else {
            return self.terrain.way(actor.at, to.xz(), actor.radius);
        };
        heading(actor, &mesh.path(actor.feet(), to).ok().filter(|path| !path.is_partial())?)
    }

    /// For a bot that `opens` doors, and perhaps panels: the way to set out for a place, and the
    /// first of them that is shut on the way.
    pub fn way_through(
        self,
        actor: &Actor,
        to: impl Place,
        opens: &[Ground],
    ) -> (Vec2, Option<Square>) {
        let to = to.y_up();
        let Some(solids) = self.solids() else {
            return self.way_through_cells(actor, to.xz(), opens);
        };
        let Ok(path) = solids.mesh_through(self.level, opens).path(actor.feet(), to) else {
            return (Vec2::ZERO, None);
        };
        let shut = Vec::from_iter(
            self.level.barriers.iter().filter(|barrier| self.is_shut(barrier.square)),
        );
        let first = path.points().array_windows().find_map(|&[from, to]| {
            let crossed = shut.iter().filter(|barrier| crosses(barrier, from, to));
            crossed.min_by_key(|barrier| (barrier.square.center().distance(from) * 100.0) as u32)
        });
        (heading(actor, &path).unwrap_or_default(), first.map(|barrier| barrier.square))
    }

    fn way_through_cells(
        self,
        actor: &Actor,
        to: Vec2,
        opens: &[Ground],
    ) -> (Vec2, Option<Square>) {
        let Geometry { terrain, level } = self;
        let grid = level
            .grid(|cell| terrain.walkable().is_open(cell) || opens.contains(&level.ground(cell)));
        let path = grid.path(Terrain::cell(actor.at), Terrain::cell(terrain.floor_near(to)));
        let cells = Vec::from_iter(path.iter().flat_map(|path| path.cells()));
        let step = cells.windows(2).find(|step| !terrain.walkable().is_open(step[1]));
        let way =
            terrain.way(actor.at, step.map_or(to, |step| Terrain::center(step[0])), actor.radius);
        (way.unwrap_or_default(), step.map(|step| step[1].into()))
    }

    /// The length of the shortest way by which sound gets round the walls between two points.
    pub(crate) fn way_round(self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        use v4_core::Surroundings;
        match self.solids().zip(self.mesh()) {
            Some((solids, mesh)) => solids.triangles.with_mesh(mesh).way_round(from, to, limit),
            None => self.terrain.transparent.way_round(
                from.xz().extend(0.0),
                to.xz().extend(0.0),
                limit,
            ),
        }
    }

    /// Where an actor's feet end up after some motion, and whether they are then on the ground.
    pub(crate) fn slide(self, actor: &Actor, motion: Vec3) -> (Vec3, bool) {
        let Some(solids) = self.solids() else {
            return (at_height(self.terrain.slide(actor.at, motion.xz(), actor.radius), 0.0), true);
        };
        let walls = self.terrain.placed.iter().filter(|wall| wall.storey == actor.square().storey);
        let goal =
            walls.fold(actor.at + motion.xz(), |at, wall| pushed_out(at, BODY.radius, wall.cell));
        let is_solid = |triangle: usize| self.stops_bodies(solids.roles[triangle]);
        let moved = solids.triangles.only(&is_solid).move_and_slide(
            actor.feet(),
            at_height(goal - actor.at, motion.y),
            &BODY,
        );
        (moved.position, moved.ground.is_some())
    }
}

fn heading(actor: &Actor, path: &NavPath) -> Option<Vec2> {
    let is_ahead = |(index, point): &(usize, &Vec3)| {
        point.xz().distance(actor.at)
            > if path.link_from(*index).is_some() { LADDER } else { CORNER }
    };
    let next = path.points().iter().enumerate().skip(1).find(is_ahead).map(|(_, point)| point);
    (next.or(path.points().last())?.xz() - actor.at).try_normalize()
}

/// Whether one who walks between two points goes through a barrier.
fn crosses(barrier: &Barrier, from: Vec3, to: Vec3) -> bool {
    let (middle, across) = (barrier.low.midpoint(barrier.high), at_height(barrier.across(), 0.0));
    let [before, after] = [from, to].map(|point| across.dot(point - middle));
    let point = from.lerp(to, before / (before - after)) + Vec3::Y * 0.5;
    (before < 0.0) != (after < 0.0) && point.clamp(barrier.low, barrier.high) == point
}
