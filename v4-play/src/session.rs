//! One game from its first tick, with its recording and its HUD.

use std::path::Path;

use glam::IVec2;
use serde::Serialize;
#[cfg(feature = "cheats")]
use v4_core::cheats::{CheatRefusal, Cheats};
use v4_core::{Cell, Outcome, PlayerInput, Recording, StateHash, Tick};
use v4_netcode::Stats;
use v4_present::{
    Align, CANVAS, Carried, Color, Control, Controls, Game, Layout, Pad, Readout, Scene, Seat,
    Setup, StageChoice, Tally, Viewer, Widget,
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
    pub fittings: Fittings,
    /// That of `game`. In a saga, it moves on from the recording's.
    pub setup: Setup,
    /// The score and the deaths of a saga's earlier chapters.
    banked: Option<(u64, u32)>,
}

/// What the loaded mode has put around its game.
pub(crate) struct Fittings {
    #[cfg(feature = "cheats")]
    pub cheats: Cheats,
    /// The first seat's.
    pub controls: Controls,
    labels: Vec<(Control, String)>,
    widgets: Vec<Widget>,
    layouts: Vec<Layout>,
}

impl Fittings {
    fn of(host: &Host) -> Fittings {
        Fittings {
            #[cfg(feature = "cheats")]
            cheats: host.cheats(),
            controls: host.controls().swap_remove(0),
            labels: host.labels(),
            widgets: host.of_hud().cloned().collect(),
            layouts: host.of_hud().cloned().collect(),
        }
    }
}

/// Each label with its key. That of `Up` stands for the whole stick.
pub(crate) fn legend(labels: &[(Control, String)], viewer: Viewer<'_>) -> Vec<(String, String)> {
    let keys = |control| match control {
        Control::Up => [Control::Up, Control::Left, Control::Down, Control::Right]
            .map(|it| viewer.key(it))
            .concat(),
        _ => viewer.key(control),
    };
    labels
        .iter()
        .map(|(control, label)| {
            (keys(*control).to_uppercase(), viewer.words.name(label).to_uppercase())
        })
        .collect()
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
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
    pub(crate) fn start(host: &mut Host, mut setup: Setup) -> Result<Session, Stop> {
        let whole = host.saga().cloned().map(|saga| host.survey(saga)).transpose()?;
        host.enter(&setup)?;
        let game = host.launch(&setup)?;
        // So that the recording finds its map from any folder.
        if let StageChoice::File(path) = &mut setup.stage {
            *path = std::path::absolute(&*path)?.display().to_string();
        }
        let banked = whole.is_some().then(|| (setup.carried.first().map_or(0, |it| it.score), 0));
        let recording =
            Recording::new(whole.unwrap_or_else(|| game.provenance()), setup.clone(), game.hash());
        Ok(Session {
            game,
            recording,
            confirmed: None,
            dropped: Vec::new(),
            fittings: Fittings::of(host),
            setup,
            banked,
        })
    }

    /// If a saga's chapter has been won, goes on to the next in the same recording. Returns whether it did.
    pub(crate) fn turn_the_page(&mut self, host: &mut Host) -> Result<bool, Stop> {
        let Some(next) = self.banked.filter(|_| self.is_over()).and_then(|_| self.next_stage(host))
        else {
            return Ok(false);
        };
        let tally = self.tally();
        host.enter(&next)?;
        (self.game, self.fittings) = (host.launch(&next)?, Fittings::of(host));
        (self.setup, self.banked) = (next, Some((tally.score, tally.deaths)));
        Ok(true)
    }

    /// The game's, with what a saga's earlier chapters add.
    pub(crate) fn tally(&self) -> Tally {
        let mut tally = self.game.tally();
        if let Some((score, deaths)) = self.banked {
            let mut carried = Carried::default();
            (tally.score, tally.deaths) =
                (tally.score.saturating_add(score), tally.deaths + deaths);
            carried.score = tally.score;
            tally.carried = vec![carried];
        }
        tally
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
        let (mut setup, tally) = (self.setup.clone(), self.tally());
        (setup.cheats, setup.gadgets) = (self.recording.setup().cheats.clone(), Vec::new());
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
        let used =
            v4_present::Cheated::new(self.ticks(), self.fittings.cheats.parse(line)?.to_string());
        self.recording.setup_mut().cheats.push(used);
        Ok(())
    }

    pub(crate) fn step(&mut self, inputs: &[PlayerInput<Pad>]) {
        #[cfg(feature = "cheats")]
        {
            let (now, used) = (Some(self.ticks()), &self.recording.setup().cheats);
            let due = used.iter().filter(|it| it.after == now);
            due.flat_map(|it| self.fittings.cheats.parse(&it.line))
                .for_each(|it| self.game.cheat(&it));
        }
        self.game.step(inputs);
        self.recording.push(inputs, self.game.hash(), self.game.outcome());
    }

    pub(crate) fn scene<'a>(&'a self, viewer: Viewer<'_>) -> Scene<'a> {
        let (Fittings { controls, labels, widgets, layouts, .. }, mut viewer) =
            (&self.fittings, viewer);
        viewer.controls = Some(controls);
        let mut scene = self.game.draw(viewer);
        for widget in widgets {
            let readout = match &*widget.shows {
                "controls" => Some(Readout::Legend(legend(labels, viewer))),
                name => self.game.readout(viewer, name, widget.seat),
            };
            readout.into_iter().for_each(|it| widget.draw(it, layouts, &mut scene));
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
        let (summary, tally) = (self.recording.summary(), self.tally());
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
            cells: Vec::new(),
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
