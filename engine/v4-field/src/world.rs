//! Reading the field.

use std::fmt;

use glam::{Vec2, Vec3};
use v4_behavior::Tree;
use v4_core::{Seconds, Tick, gadgets, takedowns};

use crate::rules::Rules;
use crate::state::Field;
use crate::{
    Actor, ActorId, Geometry, Ground, Kind, Level, Place, Point, STEP, STOREY, Side, Square,
    Terrain, at_height,
};

/// Read access to a mission: its actors, its terrain, sentries' minds and the director's knobs.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub(crate) field: &'a Field,
    pub(crate) rules: &'a Rules,
}

impl fmt::Debug for World<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World").field("now", &self.field.now).finish_non_exhaustive()
    }
}

impl<'a> World<'a> {
    /// The genre's behavior tree. `None` unless it has one with these tasks and facts.
    pub fn tree<T: 'static, F: 'static>(self) -> Option<&'a Tree<T, F>> {
        self.rules.tree.as_ref()?.get()
    }

    /// How many steps the mission has taken.
    pub fn now(self) -> Tick {
        self.field.now
    }

    /// How many players there are.
    pub fn seats(self) -> usize {
        self.field.seats.into()
    }

    /// Whether the mission has been won or lost, and is about to stop.
    pub fn is_decided(self) -> bool {
        self.field.verdict.is_some()
    }

    /// What is left of the level's time limit, if it has one.
    pub(crate) fn time_left(self) -> Option<Seconds> {
        let gone = self.field.verdict.map_or(self.now(), |it| it.1).0 as f32 * STEP;
        self.level().time_limit.map(|limit| Seconds((limit.0 - gone).max(0.0)))
    }

    /// The level, as it was before the first step.
    pub fn level(self) -> &'a Level {
        &self.rules.level
    }

    /// Rays, lines of sight and paths, on every storey.
    pub fn geometry(self) -> Geometry<'a> {
        Geometry::new(self.level(), self.terrain())
    }

    /// Whether the players are on opposing sides.
    pub fn is_versus(self) -> bool {
        self.rules.is_versus()
    }

    /// The cells of the ground storey that can be walked on and seen through now.
    pub fn terrain(self) -> &'a Terrain {
        &self.field.terrain
    }

    /// The library of gadgets in use.
    pub fn gadgets(self) -> &'a gadgets::Library {
        &self.rules.gadgets
    }

    /// The library of takedowns in use.
    pub fn takedowns(self) -> &'a takedowns::Library {
        &self.rules.takedowns
    }

    /// Every actor, bodies too, oldest first.
    pub fn actors(self) -> &'a [Actor] {
        &self.field.actors
    }

    /// The actor with that id; `None` once it has been removed.
    pub fn actor(self, id: ActorId) -> Option<&'a Actor> {
        self.field.place_of(id).map(|at| &self.field.actors[at])
    }

    /// The first friend in the cast, who is the player's character in a genre that has one.
    pub fn hero(self) -> Option<&'a Actor> {
        self.actor(self.level().hero)
    }

    /// The actors of a side who are on their feet.
    pub fn standing(self, side: Side) -> impl Iterator<Item = &'a Actor> + Clone {
        self.actors().iter().filter(move |it| it.side == side && it.is_up())
    }

    /// The actor nearest to a point, of those whom `counts` admits. Of two as near, the older.
    pub fn nearest(self, place: impl Place, counts: impl Fn(&Actor) -> bool) -> Option<&'a Actor> {
        let point = place.y_up();
        let far = |it: &Actor| it.feet().distance_squared(point);
        self.actors()
            .iter()
            .filter(|it| counts(it))
            .min_by(|one, other| far(one).total_cmp(&far(other)))
    }

    /// An actor's entry among the level's kinds.
    pub fn kind(self, actor: &Actor) -> &'a Kind {
        self.level().kinds().get(actor.kind).expect("an actor is spawned only from a kind")
    }

    /// The nearest door or panel, whichever `ground` is, that is within `reach` metres and still shut.
    pub fn barrier_near(self, place: impl Place, reach: f32, ground: Ground) -> Option<Square> {
        let is_wanted =
            |square| self.level().ground(square) == ground && self.geometry().is_shut(square);
        let near = Square::near(place, reach).filter(|(square, _)| is_wanted(*square));
        near.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(square, _)| square)
    }

    /// Whether a square within `reach` metres, on the same storey, has a mark.
    pub fn is_near_mark(self, place: impl Place, reach: f32, mark: &str) -> bool {
        Square::near(place, reach).any(|(square, _)| self.level().has_mark(square, mark))
    }

    /// The place inside the level that is nearest to a point of a command, which may lie anywhere.
    pub fn place_of(self, point: Point) -> Vec3 {
        let top = f32::from(self.level().storeys()) * STOREY;
        at_height(
            self.clamp(point),
            if self.level().is_flat() { 0.0 } else { point.position().y.clamp(0.0, top) },
        )
    }

    /// The spot of the level's ground that is nearest to a point of a command, which may lie anywhere.
    pub fn clamp(self, point: Point) -> Vec2 {
        point.ground().clamp(Vec2::ZERO, self.level().size().as_vec2())
    }

    /// Whether a point lies on the level's ground, its edges included.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmple(self.level().size().as_vec2()).all()
    }

    /// The middle of the nearest square with a mark, to the metre.
    pub fn nearest_mark(self, place: impl Place, mark: &str) -> Option<Vec3> {
        let point = place.y_up();
        self.level()
            .marked_squares(mark)
            .map(Square::center)
            .min_by_key(|middle| middle.distance(point) as u32)
    }
}
