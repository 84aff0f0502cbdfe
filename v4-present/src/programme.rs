//! What a mode tells its host about the screens around a game.

use std::error::Error;
use std::fmt::Debug;
use std::path::Path;

use v4_core::content::{ContentError, unknown};
use v4_core::feel::Metric;
use v4_core::save::SaveError;
use v4_core::{Recording, Ticks};

use crate::{Image, Pad, Setup, StageChoice};

type Failure = Box<dyn Error + Send + Sync>;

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

/// Which gadgets can be taken along, and how many. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loadout {
    /// Each id, with its cost.
    offered: Vec<(String, u8)>,
    slots: usize,
    points: u8,
}

impl Loadout {
    /// Up to `slots` of those `offered`, whose costs come to no more than `points`.
    pub fn new(
        offered: impl IntoIterator<Item = (String, u8)>,
        slots: usize,
        points: u8,
    ) -> Loadout {
        let offered = Vec::from_iter(offered);
        Loadout { slots: slots.min(offered.len()), offered, points }
    }

    /// The ids.
    pub fn offered(&self) -> impl Iterator<Item = &str> {
        self.offered.iter().map(|it| &*it.0)
    }

    /// How many can be taken.
    pub fn slots(&self) -> usize {
        self.slots
    }

    /// What they can cost in all.
    pub fn points(&self) -> u8 {
        self.points
    }

    /// Says why, if these cannot be taken together.
    pub fn check(&self, ids: &[String]) -> Result<(), String> {
        let (mut spent, is) =
            (0, |one: &str, other: &str| one.trim().eq_ignore_ascii_case(other.trim()));
        for (at, id) in ids.iter().enumerate() {
            let offer = self.offered.iter().find(|it| is(&it.0, id));
            spent += u32::from(offer.ok_or_else(|| unknown("gadget", id, self.offered()))?.1);
            if ids[..at].iter().any(|it| is(it, id)) {
                return Err(format!("`{id}` is in the loadout twice"));
            }
        }
        if ids.len() > self.slots {
            Err(format!("a loadout has up to {} gadgets, not {}", self.slots, ids.len()))
        } else if spent > self.points.into() {
            Err(format!("these gadgets cost {spent} points, and a loadout has {}", self.points))
        } else {
            Ok(())
        }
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
    /// With no lead-in.
    pub fn new(metric: Metric, setup: Setup, frames: Ticks) -> FeelGate {
        FeelGate { metric, setup, lead_in: Ticks::ZERO, frames }
    }
}

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Its place, from 1.
    pub rank: usize,
    /// Whose it is.
    pub account: String,
    /// How long the run took.
    pub time: Ticks,
    /// What it was played with.
    pub setup: Setup,
    /// The file of its recording.
    pub replay: Vec<u8>,
}

impl Standing {
    /// Its fields, in their order.
    pub fn new(rank: usize, account: &str, time: Ticks, setup: Setup, replay: Vec<u8>) -> Standing {
        Standing { rank, account: account.into(), time, setup, replay }
    }
}

/// A leaderboard as it was read.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Ranking {
    /// First to last.
    pub standings: Vec<Standing>,
    /// What was wrong with its file, if entries may be missing. Tell the player.
    pub damage: Option<SaveError>,
}

/// A leaderboard for each week, kept in a `folder` of saves.
pub trait Rankings: Debug + Send + Sync {
    /// The fastest of a week.
    fn top(&self, folder: &Path, week: u32) -> Result<Ranking, Failure>;

    /// Whether a game that was set up so and cleared with so many `deaths` is worth submitting.
    fn admits(&self, setup: &Setup, deaths: u32) -> bool;

    /// Plays a recording again, and enters it if it earns a place. Returns the account's best.
    fn submit(
        &self,
        folder: &Path,
        account: &str,
        run: &Recording<Setup, Pad>,
    ) -> Result<Standing, Failure>;

    /// Plays a row's replay again, and says why if it does not give that row.
    fn audit(&self, standing: &Standing) -> Result<(), Failure>;
}
