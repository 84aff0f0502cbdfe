//! Reading the field.

use std::fmt;

use glam::{IVec2, Vec2};
use v4_behavior::Tree;
use v4_core::{Seconds, Tick, gadgets, takedowns};

use crate::rules::Rules;
use crate::state::Field;
use crate::{Actor, ActorId, Ground, Kind, Level, Point, STEP, Side, Terrain};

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

    /// What can be walked on and seen through now.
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
    pub fn nearest(self, point: Vec2, counts: impl Fn(&Actor) -> bool) -> Option<&'a Actor> {
        let far = |it: &Actor| it.at.distance_squared(point);
        self.actors()
            .iter()
            .filter(|it| counts(it))
            .min_by(|one, other| far(one).total_cmp(&far(other)))
    }

    /// An actor's entry among the level's kinds.
    pub fn kind(self, actor: &Actor) -> &'a Kind {
        self.level().kinds().get(actor.kind).expect("an actor is spawned only from a kind")
    }

    /// The nearest door within `reach` metres that is still shut.
    pub fn door_near(self, point: Vec2, reach: f32) -> Option<IVec2> {
        let is_shut = |cell| {
            self.level().ground(cell) == Ground::Door && !self.terrain().walkable().is_open(cell)
        };
        let doors = Terrain::cells_near(point, reach).filter(|it| is_shut(it.0));
        doors
            .min_by(|one, other| one.1.distance(point).total_cmp(&other.1.distance(point)))
            .map(|it| it.0)
    }

    /// Whether a cell within `reach` metres has a mark.
    pub fn is_near_mark(self, point: Vec2, reach: f32, mark: &str) -> bool {
        Terrain::cells_near(point, reach).any(|it| self.level().has_mark(it.0, mark))
    }

    /// The spot of the level's ground that is nearest to a point of a command, which may lie anywhere.
    pub fn clamp(self, point: Point) -> Vec2 {
        point.ground().clamp(Vec2::ZERO, self.level().size().as_vec2())
    }

    /// Whether a point lies on the level's ground, its edges included.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmple(self.level().size().as_vec2()).all()
    }

    /// The middle of the nearest cell with a mark, to the metre.
    pub fn nearest_mark(self, point: Vec2, mark: &str) -> Option<Vec2> {
        self.level().marked(mark).map(Terrain::center).min_by_key(|it| it.distance(point) as u32)
    }
}
