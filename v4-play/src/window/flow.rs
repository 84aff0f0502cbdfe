//! From mode to game to stage: loading, starting, finishing, and what is saved on the way.

use v4_core::Seat;
use v4_core::{Outcome, Ticks};
use v4_host::Setup;

use super::app::Selected;
use super::input::Scheme;
use super::page::OperatorArt;
use super::page::{LOCAL_PLAYERS, Page, Screen};
use super::{App, bindings};
use crate::cli::Choices;
use crate::exit::CommandError;
use crate::profile::{ModeProgress, SaveProblem};
use crate::view;
use v4_core::RecordingFile;
use v4_demos::gallery;
use v4_host::Session;

const GUARD: Ticks = Ticks(45);

impl App {
    pub(super) fn open(&mut self, screen: Screen) {
        self.pages.push(Page { screen, row: 0 });
    }

    /// In place of all that are open.
    pub(super) fn show(&mut self, screen: Screen) {
        self.pages.clear();
        self.open(screen);
    }

    /// A failure becomes a screen of its own.
    pub(super) fn attempt(&mut self, change: impl FnOnce(&mut App) -> Result<(), CommandError>) {
        if let Err(CommandError(reason)) = change(self) {
            note!("error: {reason}");
            self.end_session();
            (self.still, self.online) = (None, None);
            self.show(Screen::Failed(reason));
        }
    }

    pub(super) fn load(&mut self, selected: Selected) {
        self.host.begin_loading(&selected.experience);
        // Those of the command line were for the mode that it named.
        self.choices.gadget.clear();
        (self.selected, self.still) = (selected, None);
        self.show(Screen::Loading);
    }

    /// From a load that failed or is under way.
    pub(super) fn fall_back(&mut self) {
        self.host.cancel();
        // Taken, so that if it has stopped working too, the next way back is the list.
        match self.fallback.take() {
            Some(last) => self.load(last),
            None => self.show(Screen::Modes),
        }
    }

    pub(super) fn show_title(&mut self) -> Result<(), CommandError> {
        self.end_session();
        self.online = None;
        self.pose_still()?;
        self.fallback = Some(self.selected.clone());
        self.show(Screen::Title);
        Ok(())
    }

    pub(super) fn pose_still(&mut self) -> Result<(), CommandError> {
        self.pose(&self.setup()?)
    }

    /// Puts a game's first frame behind the menus, and takes up its mode's keys.
    pub(super) fn pose(&mut self, setup: &Setup) -> Result<(), CommandError> {
        self.host.enter(setup)?;
        self.apply_bindings();
        let game = self.host.launch(setup)?;
        let view = view::open(&self.host, &mut self.resources, &*game, setup)?;
        self.still = Some((game, view));
        Ok(())
    }

    pub(super) fn apply_bindings(&mut self) {
        let (modes, own) = (self.host.controls(), self.profile.options.keys.get(&self.host.cell()));
        self.controls = bindings::applied(&modes, own.map_or(&[], |it| it));
        self.input.scheme = Scheme::of(&modes);
        if let Some(view) = &mut self.view {
            view.set_controls(self.controls[0].clone());
        }
    }

    pub(super) fn players(&self) -> u8 {
        self.choices.players.unwrap_or(1).min(self.selected.max_players)
    }

    pub(super) fn career(&self) -> ModeProgress {
        self.profile.career(&self.selected.experience)
    }

    /// How many of the mode's stages can be chosen.
    pub(super) fn stages_open(&self) -> usize {
        let all = self.host.stages().len();
        if self.host.is_a_campaign() { all.min(self.career().cleared as usize + 1) } else { all }
    }

    /// A fresh game of what is selected.
    pub(super) fn setup(&self) -> Result<Setup, CommandError> {
        let (stage, options) = (Some(self.selected.stage.clone()), &self.profile.options);
        let mut choices = Choices { stage, players: None, ..self.choices.clone() };
        if choices.operator.is_empty() {
            // One may have left the roster since it was saved.
            let known =
                options.operators.iter().take_while(|id| self.resources.roster.find(id).is_ok());
            choices.operator = known.cloned().collect();
        }
        let mut setup = self.resources.setup(&self.host, &self.selected.experience, &choices)?;
        setup.players = self.players();
        setup.operators = self.resources.cast(&choices.operator, setup.players)?;
        Ok(setup)
    }

    pub(super) fn play(&mut self, mut setup: Setup) -> Result<(), CommandError> {
        self.end_session();
        setup.extra_hit = self.choices.extra_hit || self.profile.options.extra_hit;
        if let Some(online) = &mut self.online {
            self.session = Some(online.propose(&mut self.host, setup)?);
            self.open_view()?;
            self.show(Screen::Lobby);
            return Ok(());
        }
        let mut session = Session::start(&mut self.host, setup)?;
        session.keep_history();
        self.debugger.is_paused = false;
        let modes = self.host.controls();
        let mut seats = Seat::all(session.players()).zip(&modes);
        if let Some((seat, _)) = seats.find(|(_, controls)| controls.iter().next().is_none()) {
            let advice = "bind some in play/shared.json (see `v4 content`)";
            return Err(format!("player {seat} has no keys; {advice}").into());
        }
        crate::report::warn(&session);
        self.session = Some(session);
        self.open_view()?;
        self.resume();
        Ok(())
    }

    pub(super) fn resume(&mut self) {
        self.pages.clear();
        self.input.leave_menu();
    }

    /// The same stage from its start: as it was begun or, after a game over, with fresh lives and no score.
    pub(super) fn again(&self) -> Option<Setup> {
        let session = self.session.as_ref()?;
        let mut setup = session.recording().setup().clone();
        // The mark of earlier cheats stays with the score that they won.
        let keeps_the_score = !session.is_over() || self.host.campaign().is_some();
        let has_a_score = !setup.carried.is_empty();
        setup.cheats.retain(|it| it.after.is_none() && keeps_the_score && has_a_score);
        setup.reloads.clear();
        if session.is_over() {
            // A campaign's chapter is played afresh anyway, and the earlier ones' score stands.
            setup.carried.retain(|_| self.host.campaign().is_some());
            setup.difficulty = session.game().tally().difficulty.unwrap_or(0).min(setup.difficulty);
        }
        Some(setup)
    }

    /// What follows the game that has just been won, in a campaign.
    pub(super) fn next_stage(&self) -> Option<Setup> {
        self.session.as_ref()?.next_stage(&self.host)
    }

    /// The game has just ended.
    pub(super) fn finish(&mut self) {
        let Some(session) = &self.session else { return };
        self.records.keep(session, self.online.as_ref().and_then(|online| online.network.as_ref()));
        let (setup, tally) = (session.recording().setup().clone(), session.tally());
        let (is_won, next) = (session.game().outcome() == Outcome::Cleared, self.next_stage());
        let number = self.host.number_of(&setup.stage).filter(|_| self.host.is_a_campaign());
        // A game with others is not the player's own to continue, or to enter on a board.
        let is_own = self.online.is_none();
        if let Some(number) = number.filter(|_| is_own) {
            let resume = if is_won { next.clone() } else { self.again().filter(|_| number > 1) };
            let cell = self.host.cell_for(resume.as_ref().unwrap_or(&setup));
            self.profile.change_career(&setup.mode, cell, |career| {
                let counts = setup.cheats.is_empty() && setup.reloads.is_empty();
                career.best_score = career.best_score.max(if counts { tally.score } else { 0 });
                career.cleared = career.cleared.max(if is_won { number } else { 0 });
                // Losing on the first stage must not wipe out a game that had got further.
                career.resume = resume.clone().or(career.resume.take().filter(|_| !is_won));
            });
        }
        let path = self
            .host
            .mode_info()
            .and_then(|info| info.ending.as_ref())
            .filter(|_| is_won && next.is_none());
        let ending = path.map(|path| v4_present::Image::load(self.host.files(), path));
        self.ending =
            ending.and_then(|image| image.inspect_err(|fault| note!("warning: {fault}")).ok());
        self.guard = GUARD;
        self.show(if is_won && number.is_some() && next.is_none() {
            Screen::Ending
        } else {
            Screen::Ended
        });
        if is_won
            && is_own
            && self.host.leaderboard().is_some_and(|it| it.admits(&setup, tally.deaths))
        {
            let last = self.profile.options.initials.as_bytes().try_into().ok();
            self.open(Screen::Initials(
                last.filter(|it: &[u8; 3]| it.iter().all(u8::is_ascii_uppercase))
                    .unwrap_or(crate::profile::FIRST_INITIALS),
            ));
        }
    }

    /// Enters the game that has just been won, if `account` is given, and shows the week's board.
    pub(super) fn show_board(&mut self, account: Option<&str>) -> Result<(), CommandError> {
        let (Some(leaderboard), folder) = (self.host.leaderboard(), &self.profile.folder) else {
            return Ok(());
        };
        let played = self.session.as_ref().filter(|_| account.is_some());
        let run = played
            .map(|session| RecordingFile::open(&session.recording().to_bytes()?))
            .transpose()?;
        // Read before an entry, which mends the file.
        let before = leaderboard.top(folder, self.week())?;
        let own = account.zip(run).map(|(account, run)| leaderboard.submit(folder, account, &run));
        let own = own.transpose()?.map(|standing| standing.rank);
        let top = match own {
            Some(_) => leaderboard.top(folder, self.week())?.standings,
            None => before.standings,
        };
        before
            .damage
            .into_iter()
            .for_each(|damage| self.profile.report(SaveProblem::Recovered(damage)));
        let row = own.map_or(0, |rank| rank.min(top.len()) - 1);
        self.pages.push(Page { screen: Screen::Board(top, own), row });
        Ok(())
    }

    /// That of the game on the screen, which may have begun before the week turned.
    pub(super) fn week(&self) -> u32 {
        let played = self.session.as_ref().and_then(|session| session.recording().setup().week);
        played.or(self.choices.week).unwrap_or_else(v4_host::this_week)
    }

    pub(super) fn show_operators(&mut self) -> Result<(), CommandError> {
        let setup = self.setup()?;
        self.host.enter(&setup)?;
        let mut model =
            view::open(&self.host, &mut self.resources, &*self.host.launch(&setup)?, &setup)?;
        let (roster, last) = (self.resources.roster.operators(), setup.operators);
        let likeness = |operator| OperatorArt {
            figure: model.dress(Seat::FIRST, view::livery(operator)),
            face: gallery::portrait(self.host.files(), operator).ok(),
        };
        let portraits = roster.iter().map(likeness).collect();
        let row =
            roster.iter().position(|it| last.first().is_some_and(|id| id == it.id())).unwrap_or(0);
        self.pages.push(Page { screen: Screen::Operators { taken: Vec::new(), portraits }, row });
        Ok(())
    }

    pub(super) fn change_players(&mut self) {
        self.choices.players =
            Some(self.players() % LOCAL_PLAYERS.min(self.selected.max_players) + 1);
    }

    /// Puts the game away, and keeps its recording if it was under way.
    pub(super) fn end_session(&mut self) {
        self.view = None;
        if let Some(session) = self.session.take().filter(|it| !it.is_over()) {
            self.records
                .keep(&session, self.online.as_ref().and_then(|online| online.network.as_ref()));
        }
    }
}
