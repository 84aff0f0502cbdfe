//! What a mode tells its host about the screens around a game.

use std::fmt::Debug;

use v4_core::Ticks;
use v4_core::content::ContentError;
use v4_core::feel::Metric;

use crate::{Leaderboard, Loadout, Setup, StageChoice};

/// How a mode's stages follow one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progression {
    /// Any stage can be chosen, and each stands alone.
    #[default]
    Free,
    /// Clearing a stage leads to the next, with what the players carry, and the last to the ending.
    Campaign,
}

/// A mode's stages, briefing, leaderboard and the like. Its feature adds this to the world beside its
/// [`Launcher`](crate::Launcher).
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct ModeInfo {
    /// The titles of stages 1, 2 and so on.
    pub stages: Vec<String>,
    /// How one stage leads to another.
    pub progression: Progression,
    /// The path of a picture to show when a campaign is won.
    pub ending: Option<String>,
    /// The id of a message to show before a game. One with `-2` after that id is shown for stage 2, and so on.
    pub briefing: Option<String>,
    /// The gadgets that can be chosen before a game.
    pub loadout: Loadout,
    /// In a campaign whose stages are other modes, one for each stage. It then needs no launcher.
    pub chapters: Vec<Chapter>,
    /// The mode's leaderboard.
    pub leaderboard: Option<Box<dyn Leaderboard>>,
    /// How the mode's frame time is measured.
    pub feel_gate: Option<FeelGate>,
}

/// A stage that the host plays by loading another experience.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// The experience's id.
    pub experience: String,
    /// Which of the experience's stages is played.
    pub stage: StageChoice,
    /// What to show before it: the id of a message, or the words themselves.
    pub briefing: String,
    /// Where it is written, for a host that cannot play it to add the cause to.
    pub place: ContentError,
}

impl Chapter {
    /// A chapter that plays one stage of an experience.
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
    /// What is measured. Its samples are the times of frames, in milliseconds.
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

    /// A gate that times `frames` from the first tick of a game.
    pub fn new(metric: Metric, setup: Setup, frames: Ticks) -> FeelGate {
        FeelGate { metric, setup, lead_in: Ticks::ZERO, frames }
    }
}
