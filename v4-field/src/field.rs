//! The state that all genres share, and reading it.

use std::fmt;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{Outcome, Rng, Seconds, Tick, gadgets, takedowns};
use v4_perception::Perception;
use v4_present::{Area, CANVAS, Pad, Setup};

use crate::directing::Directing;
use crate::gadgets::Device;
use crate::rules::Rules;
use crate::{Actor, ActorId, Ground, Kind, Level, STEP, Side, Terrain, Vigilance};

/// The part of the canvas that is not under the HUD.
pub(crate) const VIEW: Area = Area::new(IVec2::new(0, 24), IVec2::new(CANVAS.x, 312));

/// Actors, terrain, sentries' minds and gadgets under way. [`World`] reads it, and [`Turn`](crate::Turn) changes it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Field {
    pub(crate) now: Tick,
    pub(crate) rng: Rng,
    /// In order of id.
    pub(crate) actors: Vec<Actor>,
    pub(crate) next_id: u32,
    pub(crate) terrain: Terrain,
    pub(crate) perception: Perception<ActorId>,
    pub(crate) vigilance: Vigilance,
    pub(crate) devices: Vec<Device>,
    pub(crate) directing: Directing,
    /// Whom the camera follows and the HUD is of, and where that one was last.
    pub(crate) hero: (ActorId, Vec2),
    /// The share of damage that friends take.
    pub(crate) mercy: f32,
    pub(crate) pads: Vec<Pad>,
    pub(crate) score: u64,
    pub(crate) deaths: u32,
    /// With the tick on which it was decided.
    pub(crate) verdict: Option<(Outcome, Tick)>,
}

impl Field {
    /// With nobody on it.
    pub(crate) fn new(rules: &Rules, setup: &Setup) -> Result<Field, String> {
        Ok(Field {
            now: Tick(0),
            rng: Rng::new(setup.seed),
            actors: Vec::new(),
            next_id: 0,
            terrain: Terrain::new(&rules.level),
            perception: Perception::default(),
            vigilance: Vigilance::default(),
            devices: Vec::new(),
            directing: Directing::new(rules, setup.difficulty)?,
            hero: (ActorId(0), Vec2::ZERO),
            mercy: if setup.extra_hit { 0.5 } else { 1.0 },
            pads: vec![Pad::IDLE; setup.players.into()],
            score: 0,
            deaths: 0,
            verdict: None,
        })
    }

    pub(crate) fn place_of(&self, id: ActorId) -> Option<usize> {
        self.actors.binary_search_by_key(&id, Actor::id).ok()
    }
}

/// A field with the rules that it is played by, to read.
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
    /// Steps so far.
    pub fn now(self) -> Tick {
        self.field.now
    }

    /// How many players there are.
    pub fn seats(self) -> usize {
        self.field.pads.len()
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

    /// As it was before the first step.
    pub fn level(self) -> &'a Level {
        &self.rules.level
    }

    /// As it is now.
    pub fn terrain(self) -> &'a Terrain {
        &self.field.terrain
    }

    /// The library in use.
    pub fn gadgets(self) -> &'a gadgets::Library {
        &self.rules.gadgets
    }

    /// The library in use.
    pub fn takedowns(self) -> &'a takedowns::Library {
        &self.rules.takedowns
    }

    /// All of them, bodies too, oldest first.
    pub fn actors(self) -> &'a [Actor] {
        &self.field.actors
    }

    /// `None` once it has been removed.
    pub fn actor(self, id: ActorId) -> Option<&'a Actor> {
        self.field.place_of(id).map(|at| &self.field.actors[at])
    }

    /// Whom the camera follows and the HUD is of: at first, the first friend in the cast.
    pub fn hero(self) -> Option<&'a Actor> {
        self.actor(self.field.hero.0)
    }

    /// Those of a side who are on their feet.
    pub fn standing(self, side: Side) -> impl Iterator<Item = &'a Actor> + Clone {
        self.actors().iter().filter(move |it| it.side == side && it.is_up())
    }

    /// The nearest to a point of those whom `counts` admits. Of two as near, the older.
    pub fn nearest(self, point: Vec2, counts: impl Fn(&Actor) -> bool) -> Option<&'a Actor> {
        let far = |it: &Actor| it.at.distance_squared(point);
        self.actors()
            .iter()
            .filter(|it| counts(it))
            .min_by(|one, other| far(one).total_cmp(&far(other)))
    }

    /// What an actor is.
    pub fn kind(self, actor: &Actor) -> &'a Kind {
        self.level().kinds().get(actor.kind).expect("an actor is spawned only from a kind")
    }

    /// The nearest door within `reach` metres that is still shut.
    pub fn door_near(self, point: Vec2, reach: f32) -> Option<IVec2> {
        let is_shut = |cell| {
            self.level().ground(cell) == Ground::Door && !self.terrain().feet().is_open(cell)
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

    /// The middle of the nearest cell with a mark, to the metre.
    pub fn nearest_mark(self, point: Vec2, mark: &str) -> Option<Vec2> {
        self.level().marked(mark).map(Terrain::center).min_by_key(|it| it.distance(point) as u32)
    }

    /// For a bot: `pad` on every other tick, so that its buttons are pressed afresh.
    pub fn tapping(self, pad: Pad) -> Pad {
        if self.now().0.is_multiple_of(2) { pad } else { Pad::IDLE }
    }

    /// The pixel of the canvas at which the level has its corner. A level that fits is in the middle.
    pub(crate) fn origin(self) -> IVec2 {
        let level = self.level();
        let spare = VIEW.size - level.size() * level.scale;
        let centred = VIEW.size / 2 - (self.field.hero.1 * level.scale as f32).round().as_ivec2();
        VIEW.at
            + IVec2::select(
                spare.cmplt(IVec2::ZERO),
                centred.min(IVec2::ZERO).max(spare),
                spare / 2,
            )
    }

    /// Where a point is shown, in pixels.
    pub fn on_canvas(self, point: Vec2) -> Vec2 {
        self.origin().as_vec2() + point * self.level().scale as f32
    }

    /// For a bot: `pad` with its pointer on a point or, if that is off the canvas, on the nearest edge.
    pub fn pointing(self, pad: Pad, point: Vec2) -> Pad {
        pad.with_pointer(self.on_canvas(point).floor().as_ivec2())
    }

    /// The point that a pad's pointer is on.
    pub(crate) fn pointed_at(self, pad: Pad) -> Option<Vec2> {
        Some(((pad.pointer()? - self.origin()).as_vec2() + 0.5) / self.level().scale as f32)
    }
}
