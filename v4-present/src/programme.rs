//! What a mode tells its host about the screens around a game.

use std::fmt::Debug;

use v4_core::Ticks;
use v4_core::content::ContentError;
use v4_core::feel::Metric;

use crate::Rankings;
use crate::{Image, Loadout, Setup, StageChoice};

/// How a mode's stages follow one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progression {
    /// Any can be chosen, and each stands alone.
    #[default]
    Free,
    /// Clearing one leads to the next, with what the players carry, and the last to the ending.
    Campaign,
}

/// A resource that a mode adds beside its [`Launcher`](crate::Launcher).
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Programme {
    /// The titles of stages 1, 2 and so on.
    pub stages: Vec<String>,
    /// How one leads to another.
    pub progression: Progression,
    /// Shown when a campaign is won.
    pub ending: Option<Image>,
    /// The id of a message to show before a game.
    pub briefing: Option<String>,
    /// The gadgets that can be chosen then.
    pub loadout: Loadout,
    /// In a campaign whose stages are other modes, one for each stage. It then needs no launcher.
    pub chapters: Vec<Chapter>,
    /// The mode's leaderboard.
    pub rankings: Option<Box<dyn Rankings>>,
    /// How its feel is measured.
    pub feel_gate: Option<FeelGate>,
}

/// A stage that the host plays by loading another experience.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// The experience's id.
    pub experience: String,
    /// Which of its stages.
    pub stage: StageChoice,
    /// What to show before it: the id of a message, or the words themselves.
    pub briefing: String,
    /// Where it is written, for a host that cannot play it to add the cause to.
    pub place: ContentError,
}

impl Chapter {
    /// Its fields, in their order.
    pub fn new(
        experience: &str,
        stage: StageChoice,
        briefing: &str,
        place: ContentError,
    ) -> Chapter {
        Chapter { experience: experience.into(), stage, briefing: briefing.into(), place }
    }
}

/// A game whose frames are timed, and the budget for them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FeelGate {
    /// Its samples are frames, in milliseconds.
    pub metric: Metric,
    /// The game, which the bot plays.
    pub setup: Setup,
    /// What is played first, untimed, to get into the thick of it.
    pub lead_in: Ticks,
    /// How many frames are timed.
    pub frames: Ticks,
}

impl FeelGate {
    /// A frame at 60 Hz, in milliseconds.
    pub const BUDGET_MS: f64 = 16.67;
    /// Enough frames that a few slow ones do not decide.
    pub const FRAMES: Ticks = Ticks(600);

    /// With no lead-in.
    pub fn new(metric: Metric, setup: Setup, frames: Ticks) -> FeelGate {
        FeelGate { metric, setup, lead_in: Ticks::ZERO, frames }
    }
}
