//! One game from its first tick, with its recording and its HUD.

use std::path::Path;

use glam::IVec2;
use serde::Serialize;
#[cfg(feature = "cheats")]
use v4_core::cheats::{CheatRefusal, Cheats};
use v4_core::{Outcome, PlayerInput, Recording, StateHash, Tick};
use v4_netcode::Stats;
use v4_present::{
    Align, CANVAS, Color, Game, Layout, Pad, Scene, Seat, Setup, StageChoice, Viewer, Widget,
};

use crate::exit::Stop;
use crate::host::Host;
use crate::output;

const MARK: Color = Color::hex(0xff6a7a);

pub(crate) struct Session {
    pub game: Box<dyn Game>,
    pub recording: Recording<Setup, Pad>,
    /// Across machines `game` runs ahead on guesses, and this is how it really stands.
    pub confirmed: Option<Standing>,
    /// The other seats whose machines have gone.
    pub dropped: Vec<Seat>,
    #[cfg(feature = "cheats")]
    pub cheats: Cheats,
    widgets: Vec<Widget>,
    layouts: Vec<Layout>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub outcome: Outcome,
    pub ticks: Tick,
    pub hash: StateHash,
    pub seat: Option<Seat>,
    pub stats: Stats,
}

/// How a game stands, as `run` and `replay` print it.
#[derive(Debug, Serialize)]
pub(crate) struct Report {
    outcome: Outcome,
    ticks: Tick,
    deaths: u32,
    hash: StateHash,
    score: u64,
    cheated: bool,
    routes: Vec<String>,
    difficulty: Option<i16>,
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    network: Option<Stats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dropped: Option<Vec<Seat>>,
}

impl Session {
    /// Starts a game of the mode that `host` has loaded.
    pub(crate) fn start(host: &Host, mut setup: Setup) -> Result<Session, Stop> {
        let game = host.launch(&setup)?;
        // So that the recording finds its map from any folder.
        if let StageChoice::File(path) = &mut setup.stage {
            *path = std::path::absolute(&*path)?.display().to_string();
        }
        let recording = Recording::new(game.provenance(), setup, game.hash());
        let (widgets, layouts) =
            (host.of_hud().cloned().collect(), host.of_hud().cloned().collect());
        Ok(Session {
            game,
            recording,
            confirmed: None,
            dropped: Vec::new(),
            #[cfg(feature = "cheats")]
            cheats: host.cheats(),
            widgets,
            layouts,
        })
    }

    pub(crate) fn warn(&self) {
        self.game.tally().warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    }

    pub(crate) fn players(&self) -> u8 {
        self.recording.setup().players
    }

    pub(crate) fn ticks(&self) -> Tick {
        self.recording.summary().ticks
    }

    pub(crate) fn is_over(&self) -> bool {
        self.confirmed.map_or(self.game.outcome(), |it| it.outcome) != Outcome::Running
    }

    /// What follows it in a campaign, if it has been won.
    pub(crate) fn next_stage(&self, host: &Host) -> Option<Setup> {
        let (mut setup, tally) = (self.recording.setup().clone(), self.game.tally());
        let goes_on = self.game.outcome() == Outcome::Cleared && host.is_a_campaign();
        let next = StageChoice::Number(host.number_of(&setup.stage).filter(|_| goes_on)? + 1);
        host.number_of(&next)?;
        (setup.stage, setup.carried, setup.difficulty) =
            (next, tally.carried, tally.difficulty.unwrap_or(0));
        setup.cheats.iter_mut().for_each(|it| it.after = None);
        Some(setup)
    }

    pub(crate) fn is_marked(&self) -> bool {
        !self.recording.setup().cheats.is_empty()
    }

    /// It is carried out before the next step, as it will be in a replay.
    #[cfg(feature = "cheats")]
    pub(crate) fn cheat(&mut self, line: &str) -> Result<(), CheatRefusal> {
        let used = v4_present::Cheated::new(self.ticks(), self.cheats.parse(line)?.to_string());
        self.recording.setup_mut().cheats.push(used);
        Ok(())
    }

    pub(crate) fn step(&mut self, inputs: &[PlayerInput<Pad>]) {
        #[cfg(feature = "cheats")]
        {
            let (now, used) = (Some(self.ticks()), &self.recording.setup().cheats);
            let due = used.iter().filter(|it| it.after == now);
            due.flat_map(|it| self.cheats.parse(&it.line)).for_each(|it| self.game.cheat(&it));
        }
        self.game.step(inputs);
        self.recording.push(inputs, self.game.hash(), self.game.outcome());
    }

    pub(crate) fn scene(&self, viewer: Viewer<'_>) -> Scene<'_> {
        let mut scene = self.game.draw(viewer);
        for widget in &self.widgets {
            if let Some(readout) = self.game.readout(viewer, &widget.shows, widget.seat) {
                widget.draw(readout, &self.layouts, &mut scene);
            }
        }
        if self.is_marked() {
            let (mark, at) = (viewer.words.say("cheats-used"), IVec2::new(CANVAS.x / 2, 46));
            scene.text(mark.to_uppercase(), at, Align::Center, 1, MARK);
        }
        scene
    }

    pub(crate) fn save(&self, path: &Path) -> Result<(), Stop> {
        output::write(path, &self.recording.to_bytes()?)
    }

    pub(crate) fn report(&self) -> Report {
        let (summary, tally) = (self.recording.summary(), self.game.tally());
        let (deaths, score, routes, warnings) =
            (tally.deaths, tally.score, tally.routes, tally.warnings);
        let own = (summary.outcome, summary.ticks, summary.hash);
        let (outcome, ticks, hash) =
            self.confirmed.map_or(own, |it| (it.outcome, it.ticks, it.hash));
        Report {
            outcome,
            ticks,
            hash,
            seat: self.confirmed.and_then(|it| it.seat),
            network: self.confirmed.map(|it| it.stats),
            dropped: self.confirmed.map(|_| self.dropped.clone()),
            deaths,
            score,
            cheated: self.is_marked(),
            routes,
            difficulty: tally.difficulty,
            warnings,
        }
    }
}

impl std::fmt::Display for Report {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Report { outcome, ticks, deaths, hash, score, routes, .. } = self;
        let seconds = v4_core::TickRate::DEFAULT.seconds(ticks.since(Tick(0)));
        write!(f, "{outcome} after {ticks} ticks ({seconds}); deaths {deaths}, score {score}")?;
        if !routes.is_empty() {
            write!(f, ", by way of {}", routes.join(" and "))?;
        }
        self.dropped.iter().flatten().try_for_each(|seat| write!(f, ", without player {seat}"))?;
        write!(f, "{}", if self.cheated { ", with cheats" } else { "" })?;
        write!(f, ", hash {hash}")
    }
}
