use std::ops::RangeInclusive;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::Units;
use crate::geometry::between;

/// How the screen follows the players. Positions are world units along the stage and upward.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Camera {
    /// Half the width of the screen, in world units.
    half_screen: Units,
    /// How far apart the heroes can be.
    max_span: Units,
    /// Where the camera stands, for a host that draws in 3D.
    offset: [f32; 3],
    /// How far ahead of a lone player the picture is centred, so that there is time to react.
    lead: Units,
}

impl Camera {
    /// The point to look at, in a stage that spans `stage`; `None` with no players.
    ///
    /// It is midway across the players, at their average height. Past the largest span it stays
    /// with the one behind, and it keeps half a screen inside the stage.
    pub fn focus(&self, players: &[Vec2], stage: RangeInclusive<f32>) -> Option<Vec2> {
        let (rear, front) = extent(players)?;
        let middle = rear + (front - rear).min(self.max_span.0) / 2.0;
        let x =
            between(middle, stage.start() + self.half_screen.0, stage.end() - self.half_screen.0);
        Some(Vec2::new(
            x,
            players.iter().map(|player| player.y).sum::<f32>() / players.len() as f32,
        ))
    }

    /// Where a 3D host puts its camera to look at `focus`.
    pub fn position(&self, focus: Vec3) -> Vec3 {
        focus + Vec3::from(self.offset)
    }

    /// `x` kept within half a screen of the focus, and then within the stage.
    pub fn clamp_player(&self, x: f32, focus: f32, stage: RangeInclusive<f32>) -> f32 {
        let on_screen = between(x, focus - self.half_screen.0, focus + self.half_screen.0);
        between(on_screen, *stage.start(), *stage.end())
    }

    /// Whether the players are so far apart that the screen holds the leader back.
    pub fn is_tethered(&self, players: &[Vec2]) -> bool {
        extent(players).is_some_and(|(rear, front)| front - rear > self.max_span.0)
    }

    /// The farthest that two players can be apart, by [`focus`](Self::focus) and
    /// [`clamp_player`](Self::clamp_player) together.
    pub(crate) fn tether(&self) -> f32 {
        self.max_span.0 / 2.0 + self.half_screen.0
    }

    /// The lead shrinks as players spread out, to keep the one behind in the picture.
    pub(crate) fn lead(&self, players: &[Vec2], own: Option<f32>) -> f32 {
        let span = extent(players).map_or(0.0, |(rear, front)| front - rear);
        own.unwrap_or(self.lead.0) * (1.0 - span / self.max_span.0.max(1.0)).max(0.0)
    }
}

fn extent(players: &[Vec2]) -> Option<(f32, f32)> {
    players
        .iter()
        .map(|it| (it.x, it.x))
        .reduce(|(rear, front), (x, _)| (rear.min(x), front.max(x)))
}
