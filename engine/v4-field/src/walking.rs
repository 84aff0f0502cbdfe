//! Moving actors over the terrain.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::definitions::PACE;
use crate::state::Act;
use crate::{Actor, ActorId, Call, Geometry, Place, STEP, Square, World, WorldMut, at_height};

/// The share of the way to a new facing that is turned in a step.
const TURNING: f32 = 0.22;
/// The share of an overlap with a comrade that is undone in a step.
const JOSTLING: f32 = 0.5;
/// In metres.
const ARRIVED: f32 = 0.12;
const DRAGGED_BEHIND: f32 = 0.7;
/// In metres a second squared. It is more than the Earth's, which feels slow in a game.
const GRAVITY: f32 = 18.0;
/// In metres a second.
const CLIMBING: f32 = 2.4;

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

    /// The far end of a ladder that an actor is walking into.
    fn ladder_ahead(self, actor: &Actor, way: Vec2) -> Option<Vec3> {
        let (level, here, way) = (self.level(), actor.square(), way.try_normalize()?);
        let leads = |from: Square, to: Square| {
            let along = (to.cell - from.cell).as_vec2();
            (way.dot(along) > 0.6 && (actor.at - from.center().xz()).dot(along) > -0.3)
                .then(|| to.center())
        };
        let down = here.below().map(|below| below.beside(way.round().as_ivec2()));
        let down = down.filter(|foot| level.top_of_ladder(*foot) == Some(here));
        leads(here, level.top_of_ladder(here).or(down)?)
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

    /// Moves an actor for one step, at its kind's speed times `way`, without turning it. One who
    /// walks into a ladder climbs it.
    pub fn strafe(&mut self, id: ActorId, way: Vec2) {
        let world = self.world();
        if let Some(actor) = world.actor(id).filter(|it| !it.is_held() && way != Vec2::ZERO) {
            match world.ladder_ahead(actor, way).filter(|_| self.prediction.is_none()) {
                Some(to) => self.begin(id, Some(Act::Climbing { to })),
                None => self.shove(id, way * world.kind(actor).speed * world.pace(actor) * STEP),
            }
        }
    }

    /// One step along the shortest way to a point. Returns false once it is there, or if there is no way.
    pub fn head_for(&mut self, id: ActorId, place: impl Place) -> bool {
        let (world, geometry) = (self.world(), self.world().geometry());
        let Some(actor) = world.actor(id) else { return false };
        let mut point = geometry.floor_near(place);
        if world.level().is_flat() {
            point = at_height(world.terrain().slide(point.xz(), Vec2::ZERO, actor.radius), 0.0);
        }
        let is_there =
            actor.at.distance(point.xz()) <= ARRIVED && (actor.height - point.y).abs() < 1.0;
        let way = geometry.way(actor, point).filter(|_| !is_there);
        way.inspect(|way| self.walk(id, *way)).is_some()
    }

    /// Moves an actor by so many metres whether it will or not, as far as the walls allow.
    pub fn shove(&mut self, id: ActorId, by: Vec2) {
        let Some(at) = self.field.place_of(id).filter(|_| by.length() < 100.0) else { return };
        if by == Vec2::ZERO && !self.rules.level.is_flat() {
            return;
        }
        let (geometry, actor) =
            (Geometry::new(&self.rules.level, &self.field.terrain), &mut self.field.actors[at]);
        let (feet, is_on_ground) = geometry.slide(actor, at_height(by, 0.0));
        actor.set_feet(feet);
        actor.falling = actor.falling.or(Some(0.0)).filter(|_| !is_on_ground);
    }

    /// Brings down those who have no ground under them.
    pub(crate) fn fall(&mut self) {
        let geometry = Geometry::new(&self.rules.level, &self.field.terrain);
        for actor in &mut self.field.actors {
            let Some(speed) = actor.falling.map(|speed| speed + GRAVITY * STEP) else { continue };
            let (feet, has_landed) = geometry.slide(actor, Vec3::NEG_Y * speed * STEP);
            actor.set_feet(feet);
            actor.falling = Some(speed).filter(|_| !has_landed);
        }
    }

    /// One step along a ladder, which is climbed upright and then stepped off. Returns whether there is more to go.
    pub(crate) fn climb(&mut self, id: ActorId, to: Vec3) -> bool {
        let Some(actor) = self.actor_mut(id) else { return false };
        let is_upward = to.y >= actor.height;
        let corner = if is_upward { actor.feet().with_y(to.y) } else { to.with_y(actor.height) };
        if corner != actor.feet() {
            actor.turn_to(if is_upward { to.xz() - actor.at } else { actor.at - to.xz() });
        }
        actor.set_feet(
            actor
                .feet()
                .move_towards(if corner == actor.feet() { to } else { corner }, CLIMBING * STEP),
        );
        actor.feet() != to
    }

    /// Pushes an actor out of those of the other side.
    pub fn keep_apart(&mut self, id: ActorId) {
        self.push_out(id, 1.0, |actor, other| other.side != actor.side);
    }

    /// Eases an actor out of those of its own side, so that a gang does not stand in one spot.
    pub fn make_room(&mut self, id: ActorId) {
        self.push_out(id, JOSTLING, |actor, other| other.side == actor.side && other.id() != id);
    }

    /// Moves an actor by a share of its overlap with those whom `is_solid` admits.
    fn push_out(&mut self, id: ActorId, share: f32, is_solid: impl Fn(&Actor, &Actor) -> bool) {
        let world = self.world();
        let Some(actor) = world.actor(id).filter(|it| it.act.is_none()) else { return };
        let others = world.actors().iter().filter(|other| other.is_up() && is_solid(actor, other));
        let overlap: Vec2 = others.map(|it| it.toward(actor) * (-it.gap(actor)).max(0.0)).sum();
        self.shove(id, overlap * share);
    }

    /// Has an actor drag a body along, or with `None` let go.
    pub fn carry(&mut self, id: ActorId, body: Option<ActorId>) {
        if let Some(actor) = self.actor_mut(id) {
            actor.load = body;
        }
    }

    pub(crate) fn drag_loads(&mut self) {
        let loads = self.field.actors.iter().filter_map(|it| Some((it.id(), it.feet(), it.load?)));
        for (id, at, load) in Vec::from_iter(loads) {
            match self.actor_mut(load).filter(|it| !it.is_up()) {
                Some(body) => {
                    body.facing = body.toward(at);
                    body.set_feet(at + (body.feet() - at).clamp_length_max(DRAGGED_BEHIND));
                }
                None => self.carry(id, None),
            }
        }
    }
}
