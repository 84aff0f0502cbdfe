//! What is compared: the feet and their past, how fast they go, and where the root is about to be.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Seconds;

use super::sampled_clip::{RATE, SampledClip};
use crate::placement::to_ground;
use crate::{InvalidAnimation, Placement};

/// The length of the feature vector that describes a pose.
pub const FEATURES: usize = 32;
/// How many of them are of the body. The rest are of its trajectory.
pub(super) const BODY_FEATURES: usize = 18;
/// The points of a trajectory.
pub(super) const TRAJECTORY_POINTS: usize = 3;

pub(super) type Features = [f32; FEATURES];

/// How much each group of features counts in a search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Weights {
    /// The weight of the feet's present and past positions.
    pub stance: f32,
    /// The weight of the feet's and the root's velocities.
    pub velocity: f32,
    /// The weight of the root's future positions.
    pub trajectory: f32,
    /// The weight of the coming change in the root's velocity.
    pub acceleration: f32,
    /// The weight of the root's future facing.
    pub facing: f32,
}

impl Default for Weights {
    fn default() -> Self {
        Weights { stance: 1.0, velocity: 1.0, trajectory: 2.0, acceleration: 0.3, facing: 1.0 }
    }
}

/// The settings by which a [`Database`](crate::Database) turns poses into features.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Dataset {
    /// How many poses back, at 30 a second, the stance looks. The default is 8.
    pub history: u8,
    /// How far ahead the trajectory looks. The default is 0.6 s.
    pub horizon: Seconds,
    /// How much each group of features counts.
    pub weights: Weights,
}

impl Default for Dataset {
    fn default() -> Self {
        Dataset { history: 8, horizon: Seconds(0.6), weights: Weights::default() }
    }
}

impl Dataset {
    /// The weight of each run of features, and its length. A run is scaled as one, so that it keeps its shape.
    pub(super) fn groups(&self) -> [(f32, usize); 7] {
        let Weights { stance, velocity, trajectory, acceleration, facing } = self.weights;
        [
            (stance, 6),
            (stance / 2.0, 4),
            (velocity, 6),
            (velocity / 2.0, 2),
            (trajectory, 6),
            (acceleration, 2),
            (facing, 6),
        ]
    }

    pub(crate) fn check(&self) -> Result<(), InvalidAnimation> {
        let weights = self.groups().map(|(weight, _)| weight);
        if !weights.iter().all(|it| (0.0..=1000.0).contains(it))
            || weights.iter().all(|it| *it == 0.0)
        {
            Err(InvalidAnimation("each weight must be from 0 to 1000, and not all 0".into()))
        } else if !(1..=60).contains(&self.history) || !(0.1..=3.0).contains(&self.horizon.0) {
            Err(InvalidAnimation(
                "the history must be 1 to 60 poses, and the horizon 0.1 to 3 s".into(),
            ))
        } else {
            Ok(())
        }
    }

    /// The poses from one point of a trajectory to the next.
    pub(super) fn stride(&self) -> isize {
        (self.horizon.0 * RATE / TRAJECTORY_POINTS as f32).round() as isize
    }

    pub(super) fn describe(&self, take: &SampledClip, at: isize) -> Features {
        let (frame, back) = (
            take.frame(at),
            if take.is_looping { self.history.into() } else { at.min(self.history.into()) },
        );
        let toes = |by: isize| {
            take.frame(at + by).toes.map(|toe| take.root(at, by).transform().point(toe))
        };
        let by = if take.is_looping || at + 1 < take.frames.len() as isize { 1 } else { -1 };
        let speeds = [0, 1].map(|side| (toes(by)[side] - frame.toes[side]) * RATE * by as f32);
        let numbers = (frame.toes.iter().flat_map(Vec3::to_array))
            .chain(toes(-back).into_iter().flat_map(|toe| to_ground(toe).to_array()))
            .chain(speeds.iter().flat_map(Vec3::to_array))
            .chain(to_ground(frame.step.position * RATE).to_array());
        let mut features = [0.0; FEATURES];
        features.iter_mut().zip(numbers).for_each(|(feature, number)| *feature = number);
        self.write_trajectory(
            &mut features,
            [1, 2, 3].map(|point| take.root(at, point * self.stride())),
        );
        features
    }

    /// Writes a trajectory, within the present root, over that of `features`.
    pub(super) fn write_trajectory(
        &self,
        features: &mut Features,
        ahead: [Placement; TRAJECTORY_POINTS],
    ) {
        let [first, second, last] = ahead.map(|it| to_ground(it.position));
        let seconds = self.stride() as f32 / RATE;
        let change = (last - second - first) / (2.0 * seconds * seconds);
        let numbers =
            [first, second, last, change].into_iter().chain(ahead.map(|it| to_ground(it.facing())));
        features[BODY_FEATURES..]
            .iter_mut()
            .zip(numbers.flat_map(|it| it.to_array()))
            .for_each(|(feature, number)| *feature = number);
    }
}
