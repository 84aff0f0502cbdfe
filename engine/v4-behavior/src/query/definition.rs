use serde::{Deserialize, Serialize};

const MAX_POINTS: u16 = 4096;
const MAX_TESTS: usize = 16;
/// In metres.
const MAX_RADIUS: f32 = 1000.0;

type Maker = fn() -> Query;

/// The queries that every tree has.
pub(crate) const BUILT_IN: [(&str, Maker); 4] = [
    ("cover", Query::cover),
    ("flank", Query::flank),
    ("hide", Query::hide),
    ("flee", Query::flee),
];

/// How to find somewhere to stand: points are made on the ground, and filtered and scored by tests.
/// The one with the highest score wins. A [`QueryRun`](crate::QueryRun) does the work.
#[doc(alias = "EQS", alias = "EnvironmentQuery")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case")]
pub struct Query {
    /// What the points are around.
    pub around: Anchor,
    /// The least and the most distance from that, in metres.
    pub radius: [f32; 2],
    /// How many points are tried.
    pub points: u16,
    /// How many floors above and below are tried too.
    pub storeys: u8,
    /// Which points are made.
    pub generator: Generator,
    /// How high the body reaches there, for [`Measure::Exposure`]: 1.6 m standing, and about 1 crouched.
    pub height: f32,
    /// They are done in order, so put the cheap ones first.
    pub tests: Vec<Test>,
}

impl Default for Query {
    fn default() -> Self {
        let (around, generator) = Default::default();
        Query {
            around,
            radius: [0.0, 10.0],
            points: 48,
            storeys: 0,
            generator,
            height: 1.6,
            tests: Vec::new(),
        }
    }
}

/// A point that a query measures from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Anchor {
    /// The one who asks.
    #[default]
    Me,
    /// The first of the threats.
    Threat,
}

/// Which points a query tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Generator {
    /// Any on the ground, evenly spread.
    #[default]
    Ground,
    /// Those just behind a wall or an obstacle, as seen from the threat.
    BehindWalls,
}

/// What a test measures of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Measure {
    /// The straight distance from an anchor, in metres.
    Distance(Anchor),
    /// The distance on foot from an anchor, in metres. A point that has no path is dropped.
    Path(Anchor),
    /// 1 if eyes at a height of 1.6 m there see the threat, and otherwise 0.
    Sight,
    /// How much of a body there any threat sees, from 0 to 1.
    Exposure,
    /// How far round the threat the point is from the one who asks: 0 on the same side, 0.5 at a right angle, and 1 behind.
    Angle,
    /// The distance to the nearest point that someone else has taken, in metres.
    Room,
}

/// One test of a [`Query`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Test {
    /// What is measured.
    pub measure: Measure,
    /// A point that measures less is dropped.
    pub min: Option<f32>,
    /// A point that measures more is dropped.
    pub max: Option<f32>,
    /// What the measure is multiplied by, and added to the point's score. Below 0, less is better.
    #[serde(default)]
    pub weight: f32,
}

impl Test {
    /// A test that drops no point and scores none.
    pub const fn of(measure: Measure) -> Test {
        Test { measure, min: None, max: None, weight: 0.0 }
    }

    /// Drops the points that measure less.
    #[must_use]
    pub const fn at_least(self, min: f32) -> Test {
        Test { min: Some(min), ..self }
    }

    /// Drops the points that measure more.
    #[must_use]
    pub const fn at_most(self, max: f32) -> Test {
        Test { max: Some(max), ..self }
    }

    /// Scores the measure.
    #[must_use]
    pub const fn weighted(self, weight: f32) -> Test {
        Test { weight, ..self }
    }
}

const FREE: Test = Test::of(Measure::Room).at_least(1.0);
const UNSEEN: Test = Test::of(Measure::Exposure).at_most(0.0);
const FROM_THREAT: Test = Test::of(Measure::Distance(Anchor::Threat));
const ON_FOOT: Test = Test::of(Measure::Path(Anchor::Me));

impl Query {
    /// The nearest free place behind a wall where no threat sees any of a crouched body.
    pub fn cover() -> Query {
        let tests =
            vec![FREE, FROM_THREAT.at_least(3.0), UNSEEN, ON_FOOT.at_most(25.0).weighted(-1.0)];
        Query {
            radius: [0.0, 12.0],
            points: 128,
            generator: Generator::BehindWalls,
            height: 1.0,
            tests,
            ..Query::default()
        }
    }

    /// A place 4 to 10 m from the threat, in sight of it and round to its side, that is not far to walk.
    pub fn flank() -> Query {
        let round = Test::of(Measure::Angle).at_least(0.4).weighted(10.0);
        let tests = vec![
            Test::of(Measure::Room).at_least(3.0),
            round,
            Test::of(Measure::Sight).at_least(1.0),
            ON_FOOT.weighted(-1.0),
        ];
        Query { around: Anchor::Threat, radius: [4.0, 10.0], points: 64, tests, ..Query::default() }
    }

    /// A place on this floor or the next, well away from the threat, where no threat sees any of a standing body.
    pub fn hide() -> Query {
        let tests = vec![
            FREE,
            FROM_THREAT.at_least(6.0).weighted(0.5),
            UNSEEN,
            ON_FOOT.at_most(40.0).weighted(-1.0),
        ];
        Query { radius: [0.0, 18.0], points: 128, storeys: 1, tests, ..Query::default() }
    }

    /// A place far from the threat that is not reached by running past it, and better if it is out of sight.
    pub fn flee() -> Query {
        let away = [
            Test::of(Measure::Angle).at_most(0.5),
            FROM_THREAT.weighted(1.0),
            Test::of(Measure::Exposure).weighted(-3.0),
        ];
        let tests = [&away[..], &[ON_FOOT.at_most(30.0).weighted(-0.3)]].concat();
        Query { radius: [3.0, 14.0], tests, ..Query::default() }
    }

    /// Says what is wrong with a query, if anything is. A tree checks its own.
    pub fn check(&self) -> Result<(), String> {
        let [inner, outer] = self.radius;
        let is_in_order = |test: &Test| {
            test.min.unwrap_or(f32::MIN) <= test.max.unwrap_or(f32::MAX) && test.weight.is_finite()
        };
        if !(0.0 <= inner && inner <= outer && outer <= MAX_RADIUS) {
            Err(format!("`radius` is the least and then the most, from 0 to {MAX_RADIUS}"))
        } else if !(1..=MAX_POINTS).contains(&self.points)
            || self.storeys > 8
            || !(0.1..=20.0).contains(&self.height)
        {
            Err(format!(
                "a query has 1 to {MAX_POINTS} `points`, up to 8 `storeys`, and a `height` of 0.1 to 20"
            ))
        } else if self.tests.len() > MAX_TESTS || !self.tests.iter().all(is_in_order) {
            Err(format!(
                "a query has up to {MAX_TESTS} `tests`, each with a `min` that is not over its `max`"
            ))
        } else {
            Ok(())
        }
    }
}
