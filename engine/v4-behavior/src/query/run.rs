use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::{Space, Surroundings};

use super::{Anchor, Generator, Measure, Query, Test, Walkable, spiral};
use crate::Memory;

/// In metres: how high eyes are over the feet, how far a body reaches to each side, and how far
/// from a point a wall is looked for.
const EYE_HEIGHT: f32 = 1.6;
const HALF_WIDTH: f32 = 0.3;
const WALL_RANGE: f32 = 2.5;
/// How far out from that wall one stands, in metres.
const WALL_GAP: f32 = 0.05;

/// How much work queries and searches may do, counted and not timed, so that every machine finishes
/// on the same tick. A point or a ray costs 1, and a path 10. Refill one in each tick, and share it
/// among all brains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u32);

impl Budget {
    pub(crate) const PATH: u32 = 10;

    pub(crate) fn spend(&mut self, work: u32) {
        self.0 = self.0.saturating_sub(work);
    }
}

/// What a query is asked about. Points are at the feet, with Y up.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// Where one can walk.
    pub ground: &'a dyn Walkable,
    /// What blocks sight.
    pub world: &'a dyn Surroundings,
    /// The one who asks.
    pub me: Vec3,
    /// Those to hide from. The first is the one that is measured from. With none, that is the one who asks.
    pub threats: &'a [Vec3],
    /// The distance from a point to the nearest that someone else has taken, as [`Spots::room`](crate::Spots::room) gives it.
    pub room: &'a dyn Fn(Vec3) -> f32,
}

impl std::fmt::Debug for Situation<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Situation")
            .field("me", &self.me)
            .field("threats", &self.threats)
            .finish_non_exhaustive()
    }
}

/// How far a [`QueryRun`] has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// The budget ran out first. Advance it again in a later tick.
    Unfinished,
    /// This is the best point.
    Found(Vec3),
    /// No point passed every test.
    Nothing,
}

/// A [`Query`] under way. It is plain data, and converts to and from a task's [`Memory`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QueryRun {
    tried: u16,
    /// With its score.
    best: Option<(Vec3, f32)>,
}

impl QueryRun {
    /// Tries points until the budget is spent, which the last one can overdraw.
    pub fn advance(
        &mut self,
        query: &Query,
        situation: &Situation<'_>,
        budget: &mut Budget,
    ) -> Progress {
        while self.tried < query.points {
            if budget.0 == 0 {
                return Progress::Unfinished;
            }
            let point = situation.generate(query, self.tried, budget);
            let scored = point.and_then(|point| {
                Some((point, situation.score(query, point, self.best.map(|it| it.1), budget)?))
            });
            self.best = scored
                .filter(|(_, score)| self.best.is_none_or(|(_, best)| *score > best))
                .or(self.best);
            self.tried += 1;
        }
        self.best.map_or(Progress::Nothing, |(point, _)| Progress::Found(point))
    }

    /// The run that a task has [stored](Self::store). A new task's memory gives a new run.
    pub fn load(memory: &Memory) -> QueryRun {
        QueryRun {
            tried: memory.count / 2,
            best: (memory.count % 2 == 1).then_some((memory.point, memory.number)),
        }
    }

    /// Keeps the run in a task's memory. It leaves the `stage` to the task.
    pub fn store(self, memory: &mut Memory) {
        memory.count = self.tried.saturating_mul(2) + u16::from(self.best.is_some());
        (memory.point, memory.number) = self.best.unwrap_or_default();
    }
}

/// A ray between two points that have Y up, in a world that takes them in any space.
pub(crate) fn is_clear(world: &dyn Surroundings, from: Vec3, to: Vec3) -> bool {
    let [from, to] =
        [from, to].map(|point| Space::YUp.convert(point, world.space().unwrap_or(Space::YUp)));
    world.is_clear(from, to)
}

impl Situation<'_> {
    fn anchor(&self, anchor: Anchor) -> Vec3 {
        self.threats.first().filter(|_| anchor == Anchor::Threat).map_or(self.me, |threat| *threat)
    }

    fn generate(&self, query: &Query, index: u16, budget: &mut Budget) -> Option<Vec3> {
        budget.spend(1);
        let point = spiral(
            self.ground,
            self.anchor(query.around),
            query.radius,
            query.storeys,
            [index, query.points],
        )?;
        if query.generator == Generator::Ground {
            return Some(point.position);
        }
        budget.spend(1);
        let way = (self.anchor(Anchor::Threat) - point.position).xz().try_normalize()?;
        let ray = self.ground.ray(point, way * WALL_RANGE);
        ray.wall.map(|_| self.ground.ray(ray.end, -way * WALL_GAP).end.position)
    }

    /// `None` if a test drops the point, or if it cannot beat `best`.
    fn score(
        &self,
        query: &Query,
        point: Vec3,
        best: Option<f32>,
        budget: &mut Budget,
    ) -> Option<f32> {
        let mut score = 0.0;
        for (at, Test { measure, min, max, weight }) in query.tests.iter().enumerate() {
            // No path is shorter than the straight line, so most need not be found.
            if let (Measure::Path(from), true) =
                (measure, at + 1 == query.tests.len() && *weight <= 0.0)
            {
                let straight = self.anchor(*from).xz().distance(point.xz());
                if max.is_some_and(|max| straight > max)
                    || best.is_some_and(|best| score + weight * straight <= best)
                {
                    return None;
                }
            }
            let value = self.measure(*measure, point, query.height, budget)?;
            if min.is_some_and(|min| value < min) || max.is_some_and(|max| value > max) {
                return None;
            }
            score += weight * value.min(1e6);
        }
        Some(score).filter(|score| score.is_finite())
    }

    fn measure(
        &self,
        measure: Measure,
        point: Vec3,
        height: f32,
        budget: &mut Budget,
    ) -> Option<f32> {
        let (threat, eyes) = (self.anchor(Anchor::Threat), Vec3::Y * EYE_HEIGHT);
        Some(match measure {
            Measure::Distance(from) => self.anchor(from).distance(point),
            Measure::Path(from) => {
                budget.spend(Budget::PATH);
                self.ground.walk(self.anchor(from), point)?.1?
            }
            Measure::Sight => {
                budget.spend(1);
                f32::from(is_clear(self.world, point + eyes, threat + eyes))
            }
            Measure::Exposure => self.exposure(point, height, budget),
            Measure::Angle => {
                let [mine, its] = [self.me, point].map(|it| (it - threat).xz().normalize_or_zero());
                (1.0 - mine.dot(its)) / 2.0
            }
            Measure::Room => (self.room)(point),
        })
    }

    /// The share that any threat sees of four points of a body: its top, its two shoulders and its knees.
    pub fn exposure(&self, feet: Vec3, height: f32, budget: &mut Budget) -> f32 {
        let seen_by = |threat: &Vec3| {
            let aside = (feet - *threat).cross(Vec3::Y).normalize_or(Vec3::X) * HALF_WIDTH;
            let parts = [
                Vec3::Y * height,
                Vec3::Y * 0.8 * height + aside,
                Vec3::Y * 0.8 * height - aside,
                Vec3::Y * 0.3 * height,
            ];
            parts
                .into_iter()
                .filter(|part| is_clear(self.world, *threat + Vec3::Y * EYE_HEIGHT, feet + *part))
                .count()
        };
        budget.spend(4 * self.threats.len() as u32);
        self.threats.iter().map(seen_by).max().unwrap_or(0) as f32 / 4.0
    }
}
