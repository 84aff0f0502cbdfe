//! Moving actors over the terrain.

use glam::{IVec2, Vec2};

use crate::definitions::PACE;
use crate::{Actor, ActorId, Call, Ground, STEP, Terrain, World, WorldMut};

/// The share of the way to a new facing that is turned in a step.
const TURNING: f32 = 0.22;
/// In metres.
const ARRIVED: f32 = 0.12;
const DRAGGED_BEHIND: f32 = 0.7;

impl Actor {
    /// Turns it a step's worth toward a direction.
    pub fn turn_to(&mut self, way: Vec2) {
        let Some(way) = way.try_normalize() else { return };
        // Straight behind, mixing the two would never turn it.
        let aside = self.facing.perp() * self.facing.perp_dot(way).signum();
        let way = if self.facing.dot(way) < 0.0 { aside } else { way };
        self.facing = self.facing.lerp(way, TURNING).normalize_or(way);
    }
}

impl World<'_> {
    /// What an actor's statuses and its load multiply its speed by.
    pub fn pace(self, actor: &Actor) -> f32 {
        self.factor(actor, Call::new(PACE).value("Laden", actor.load.is_some().into()))
    }

    /// For a bot: the way to set out for a point if doors can be opened, and the first that is shut on the way.
    pub fn way_through_doors(self, actor: &Actor, to: Vec2) -> (Vec2, Option<IVec2>) {
        let (terrain, level) = (self.terrain(), self.level());
        let grid = level
            .grid(|cell| terrain.walkable().is_open(cell) || level.ground(cell) == Ground::Door);
        let path = grid.path(Terrain::cell(actor.at), Terrain::cell(terrain.floor_near(to)));
        let cells = Vec::from_iter(path.iter().flat_map(|it| it.cells()));
        let step = cells.windows(2).find(|it| !terrain.walkable().is_open(it[1]));
        let way = terrain.way(actor.at, step.map_or(to, |it| Terrain::center(it[0])), actor.radius);
        (way.unwrap_or_default(), step.map(|it| it[1]))
    }
}

impl WorldMut<'_> {
    /// Moves an actor for one step, at its kind's speed times `way`, and turns it that way.
    pub fn walk(&mut self, id: ActorId, way: Vec2) {
        self.strafe(id, way);
        if let Some(actor) = self.actor_mut(id).filter(|actor| !actor.is_held()) {
            actor.turn_to(way);
        }
    }

    /// Moves an actor for one step, at its kind's speed times `way`, without turning it.
    pub fn strafe(&mut self, id: ActorId, way: Vec2) {
        let world = self.world();
        if let Some(actor) = world.actor(id).filter(|it| !it.is_held() && way != Vec2::ZERO) {
            self.shove(id, way * world.kind(actor).speed * world.pace(actor) * STEP);
        }
    }

    /// One step along the shortest way to a point. Returns false once it is there, or if there is no way.
    pub fn head_for(&mut self, id: ActorId, point: Vec2) -> bool {
        let (world, terrain) = (self.world(), &self.field.terrain);
        let Some(actor) = world.actor(id) else { return false };
        let point = terrain.slide(terrain.floor_near(point), Vec2::ZERO, actor.radius);
        let way = terrain
            .way(actor.at, point, actor.radius)
            .filter(|_| actor.at.distance(point) > ARRIVED);
        way.inspect(|way| self.walk(id, *way)).is_some()
    }

    /// Moves an actor by so many metres whether it will or not, as far as the walls allow.
    pub fn shove(&mut self, id: ActorId, by: Vec2) {
        let Some(at) = self.field.place_of(id).filter(|_| by.length() < 100.0) else { return };
        let actor = &mut self.field.actors[at];
        actor.at = self.field.terrain.slide(actor.at, by, actor.radius);
    }

    /// Pushes an actor out of those of the other side.
    pub fn keep_apart(&mut self, id: ActorId) {
        let world = self.world();
        let Some(actor) = world.actor(id).filter(|it| it.act.is_none()) else { return };
        let others = world.actors().iter().filter(|it| it.side != actor.side && it.is_up());
        self.shove(id, others.map(|it| it.toward(actor.at) * (-it.gap(actor)).max(0.0)).sum());
    }

    /// Has an actor drag a body along, or with `None` let go.
    pub fn carry(&mut self, id: ActorId, body: Option<ActorId>) {
        if let Some(actor) = self.actor_mut(id) {
            actor.load = body;
        }
    }

    pub(crate) fn drag_loads(&mut self) {
        let loads = self.field.actors.iter().filter_map(|it| Some((it.id(), it.at, it.load?)));
        for (id, at, load) in Vec::from_iter(loads) {
            match self.actor_mut(load).filter(|it| !it.is_up()) {
                Some(body) => {
                    body.facing = body.toward(at);
                    body.at = at - body.facing * body.at.distance(at).min(DRAGGED_BEHIND);
                }
                None => self.carry(id, None),
            }
        }
    }
}
