//! One game from its first tick, with its recording and its HUD.

use std::path::Path;

use glam::IVec2;
#[cfg(feature = "cheats")]
use v4_core::cheats::CheatRefusal;
use v4_core::{Cell, Outcome, PlayerInput, Recording, StateHash, Tick};
use v4_netcode::Stats;
use v4_present::palette;
use v4_present::{
    Align, CANVAS, Carried, Color, Game, Pad, Readout, Scene, Seat, Setup, StageChoice, Tally,
    Viewer,
};

use crate::exit::Stop;
use crate::fittings::{Fittings, legend};
use crate::host::Host;
use crate::output;

const MARK: Color = palette::ALARM;

pub(crate) struct Session {
    pub game: Box<dyn Game>,
    pub recording: Recording<Setup, Pad>,
    /// Across machines `game` runs ahead on guesses, and this is how it really stands.
    pub confirmed: Option<Confirmed>,
    /// The other seats whose machines have gone.
    pub dropped: Vec<Seat>,
    pub fittings: Fittings,
    /// That of `game`. In a saga, it moves on from the recording's.
    pub setup: Setup,
    /// The score and the deaths of a saga's earlier chapters.
    banked: Option<(u64, u32)>,
    /// That of each game so far.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Confirmed {
    pub outcome: Outcome,
    pub ticks: Tick,
    pub hash: StateHash,
    pub seat: Option<Seat>,
    pub stats: Stats,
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
            cells: vec![host.cell_for(&setup)],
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
        self.cells.push(host.cell_for(&next));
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
}
