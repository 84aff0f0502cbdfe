//! One shared flow field: what it was made from, and when it is repaired.

use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};

use super::snapshots::Snapshots;
use super::{Field, RouteKey, Upkeep};
use crate::place::Spots;
use crate::refusal::check_point;
use crate::threat::Threat;

/// In sixtieths of a second. Every agent steers within this time, so a route that none has asked for
/// in it is not in use, and one that is left alone for that long has been seen by all.
const STEERING_ROUND: u64 = 8;
/// A field to one agent's point is dropped when it has not been used for this long.
const ABANDONED: u64 = 120;
/// The work that it counts as to see what has changed.
const WORK_TO_BEGIN: u64 = 256;

/// What a route should lead to, and avoid.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wish<'a> {
    pub goals: Spots<'a>,
    pub threats: &'a [Threat],
}

impl<'a> Wish<'a> {
    pub(crate) fn toward(cells: &'a [IVec2], points: &'a [Vec3]) -> Wish<'a> {
        Wish { goals: Spots { cells, points }, threats: &[] }
    }
}

/// All that a field follows from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Recipe {
    /// Of the ground, which names one of the snapshots.
    pub revision: u64,
    cells: Vec<IVec2>,
    points: Vec<Vec3>,
    pub threats: Vec<Vec3>,
}

impl Recipe {
    fn new(wish: &Wish<'_>, revision: u64) -> Recipe {
        let threats = wish.threats.iter().map(Threat::point).collect();
        Recipe {
            revision,
            cells: wish.goals.cells.into(),
            points: wish.goals.points.into(),
            threats,
        }
    }

    pub(super) fn goals(&self) -> Spots<'_> {
        Spots { cells: &self.cells, points: &self.points }
    }

    fn is_for(&self, wish: &Wish<'_>, revision: u64) -> bool {
        self.revision == revision
            && self.goals() == wish.goals
            && wish.threats.iter().map(Threat::point).eq(self.threats.iter().copied())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Route {
    pub(super) key: RouteKey,
    /// In sixtieths of a second.
    pub(super) wanted_at: u64,
    finished_at: u64,
    /// That of the last field that was finished.
    finished: Option<Recipe>,
    /// That of the next, and the work that has gone into it. It is finished before another is
    /// begun, so no stream of changes can starve it.
    begun: Option<Recipe>,
    work: u64,
    #[serde(skip)]
    field: Option<Field>,
    #[serde(skip)]
    standing: Standing,
}

/// What agents may make of a route's field in this step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Standing {
    #[default]
    Unused,
    /// Where it has no way, one may yet be found.
    Provisional,
    Final,
}

impl PartialEq for Route {
    fn eq(&self, other: &Route) -> bool {
        let numbers = |route: &Route| (route.key, route.wanted_at, route.finished_at, route.work);
        numbers(self) == numbers(other)
            && self.finished == other.finished
            && self.begun == other.begun
    }
}

impl Route {
    pub(super) fn new(key: RouteKey, wanted_at: u64) -> Route {
        let (finished, begun, field, standing) = Default::default();
        Route { key, wanted_at, finished_at: 0, finished, begun, work: 0, field, standing }
    }

    #[inline]
    pub(crate) fn field(&self) -> Option<&Field> {
        self.field.as_ref().filter(|_| self.standing != Standing::Unused)
    }

    /// Whether there is no way from where its field has none.
    #[inline]
    pub(crate) fn is_final(&self) -> bool {
        self.standing == Standing::Final
    }

    pub(super) fn is_abandoned(&self, time: u64) -> bool {
        time > self.wanted_at + ABANDONED
    }

    pub(super) fn is_being_worked_on(&self, time: u64) -> bool {
        self.begun.is_some() && self.is_wanted(time)
    }

    pub(super) fn uses(&self, revision: u64) -> bool {
        self.recipes().any(|recipe| recipe.revision == revision)
    }

    pub(super) fn is_valid(&self, now: u64) -> bool {
        let mut points =
            self.recipes().flat_map(|recipe| recipe.points.iter().chain(&recipe.threats));
        self.wanted_at.max(self.finished_at) <= now
            && points.all(|point| check_point(*point).is_ok())
    }

    pub(super) fn update(
        &mut self,
        wish: &Wish<'_>,
        snapshots: &mut Snapshots,
        upkeep: &mut Upkeep<'_>,
    ) {
        let (ground, time) = (upkeep.ground, upkeep.time);
        if !self.is_wanted(time) {
            self.standing = Standing::Unused;
            return;
        }
        if self.recipes().any(|recipe| snapshots.get(recipe.revision, ground).is_none()) {
            *self = Route::new(self.key, self.wanted_at);
        } else if self.field.is_none() {
            self.make_again(snapshots, upkeep);
        }
        let may_stand = |route: &Route| {
            route.finished.as_ref().is_some_and(|recipe| {
                time < route.finished_at + STEERING_ROUND || recipe.is_for(wish, upkeep.revision)
            })
        };
        if self.begun.is_none() && !may_stand(self) && upkeep.work_left > 0 {
            snapshots.take(upkeep.revision, ground);
            let recipe = self.begun.insert(Recipe::new(wish, upkeep.revision));
            self.field =
                Field::begin(self.field.take(), self.finished.as_ref(), recipe, snapshots, ground);
            upkeep.work_left = upkeep.work_left.saturating_sub(WORK_TO_BEGIN);
        }
        if let Some((field, recipe)) = self.field.as_mut().zip(self.begun.as_ref()) {
            let work = field.advance(recipe, upkeep.work_left, ground);
            (self.work, upkeep.work_left) =
                (self.work.saturating_add(work), upkeep.work_left.saturating_sub(work));
            if field.is_done() {
                (self.finished, self.finished_at, self.work) = (self.begun.take(), time, 0);
                upkeep.finished += 1;
            }
        }
        let is_final = self.begun.is_none() && may_stand(self);
        self.standing = if is_final { Standing::Final } else { Standing::Provisional };
    }

    fn is_wanted(&self, time: u64) -> bool {
        time <= self.wanted_at + 2 * STEERING_ROUND
    }

    fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.finished.iter().chain(&self.begun)
    }

    /// After a load, at whatever cost.
    fn make_again(&mut self, snapshots: &Snapshots, upkeep: &Upkeep<'_>) {
        let stages =
            [(None, &self.finished, u64::MAX), (self.finished.as_ref(), &self.begun, self.work)];
        for (before, recipe, work) in stages {
            let Some(recipe) = recipe else { continue };
            self.field = Field::begin(self.field.take(), before, recipe, snapshots, upkeep.ground);
            if let Some(field) = &mut self.field {
                field.advance(recipe, work, upkeep.ground);
            }
        }
    }
}
