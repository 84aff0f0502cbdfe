//! One game from its first tick, with its recording.

#[cfg(feature = "cheats")]
use v4_core::cheats::{CheatRefusal, Cheats};
use v4_core::content::ContentError;
use v4_core::{Cell, Outcome, PlayerInput, Recording, Tick};

use crate::history::History;
use crate::{AnyInput, Carried, Game, Host, HostError, Setup, StageChoice, Switch, Tally};

/// What a campaign's earlier chapters add to the figures.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EarlierChapters {
    score: u64,
    deaths: u32,
}

/// A moment to go back to.
#[derive(Debug)]
struct QuickSave {
    state: Box<dyn std::any::Any>,
    recording: Recording<Setup, AnyInput>,
}

/// A game and its recording. In a campaign of modes, one session goes on from chapter to chapter.
#[derive(Debug)]
pub struct Session {
    /// `None` only while the host's world has it.
    pub(crate) game: Option<Box<dyn Game>>,
    pub(crate) recording: Recording<Setup, AnyInput>,
    /// The present game's. In a campaign of modes, it moves on from the recording's.
    pub(crate) setup: Setup,
    pub(crate) earlier: Option<EarlierChapters>,
    cells: Vec<Cell>,
    /// How many of the recording's switches have been made.
    pub(crate) switches_made: usize,
    /// How many of the recording's reloads have been made.
    pub(crate) reloads_made: usize,
    /// `None` unless it is kept.
    pub(crate) history: Option<History>,
    quick_save: Option<QuickSave>,
    /// Across machines the game runs ahead on guesses, and this is how it really stands.
    pub(crate) confirmed_outcome: Option<Outcome>,
    #[cfg(feature = "cheats")]
    cheats: Cheats,
}

impl Session {
    /// Starts a game of the mode that `host` has loaded. If the setup is a recording's, and has
    /// reloads, the host first goes back to its content as it was before them.
    pub fn start(host: &mut Host, mut setup: Setup) -> Result<Session, HostError> {
        host.undo(&setup)?;
        let campaign = host.check_campaign()?;
        host.enter(&setup)?;
        let game = host.launch(&setup)?;
        // So that the recording finds its map from any folder.
        if let StageChoice::File(path) = &mut setup.stage {
            let whole =
                std::path::absolute(&*path).map_err(|cause| ContentError::new(&*path, cause))?;
            *path = whole.display().to_string();
        }
        let score = setup.carried.first().map_or(0, |carried| carried.score);
        Ok(Session {
            earlier: campaign.is_some().then_some(EarlierChapters { score, deaths: 0 }),
            recording: Recording::new(
                campaign.unwrap_or_else(|| game.provenance()),
                setup.clone(),
                game.hash(),
            ),
            game: Some(game),
            cells: vec![host.cell_for(&setup)],
            setup,
            switches_made: 0,
            reloads_made: 0,
            history: None,
            quick_save: None,
            confirmed_outcome: None,
            #[cfg(feature = "cheats")]
            cheats: host.cheats(),
        })
    }

    /// This session with another game in place of its own, which has taken over its state.
    pub(crate) fn going_on_with(&self, game: Box<dyn Game>) -> Session {
        Session {
            game: Some(game),
            recording: self.recording.clone(),
            setup: self.setup.clone(),
            cells: self.cells.clone(),
            history: self.history.as_ref().map(|_| History::default()),
            quick_save: None,
            #[cfg(feature = "cheats")]
            cheats: self.cheats.clone(),
            ..*self
        }
    }

    /// Nothing goes back past a change of the experience, the content or the chapter.
    fn forget_the_past(&mut self) {
        self.quick_save = None;
        self.history.iter_mut().for_each(History::clear);
    }

    /// The game that is being played.
    pub fn game(&self) -> &dyn Game {
        self.game.as_deref().expect("the host gives the game back")
    }

    /// The game that is being played, to start or ask its bot. Step it through the session, or the
    /// recording will not verify.
    pub fn game_mut(&mut self) -> &mut dyn Game {
        self.game.as_deref_mut().expect("the host gives the game back")
    }

    /// The setup and every command so far.
    pub fn recording(&self) -> &Recording<Setup, AnyInput> {
        &self.recording
    }

    /// The setup of the game that is being played. In a campaign of modes, it is the present chapter's.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The cell of each game that the session has played, in order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// How many times the game has been replaced, by a new chapter or a reload. Each needs a new view.
    pub fn generation(&self) -> usize {
        self.cells.len() - 1 + self.reloads_made
    }

    /// How many seats there are.
    pub fn players(&self) -> u8 {
        self.recording.setup().players
    }

    /// How many steps have been recorded.
    pub fn ticks(&self) -> Tick {
        self.recording.summary().ticks
    }

    /// Whether the game has been won or lost. Across machines, all of them must agree on that.
    pub fn is_over(&self) -> bool {
        self.confirmed_outcome.unwrap_or(self.game().outcome()) != Outcome::Running
    }

    /// The game's figures, with what a campaign's earlier chapters add.
    pub fn tally(&self) -> Tally {
        let mut tally = self.game().tally();
        if let Some(earlier) = self.earlier {
            tally.score = tally.score.saturating_add(earlier.score);
            tally.deaths += earlier.deaths;
            tally.carried = vec![Carried { score: tally.score, ..Carried::default() }];
        }
        tally
    }

    /// Advances one tick with each seat's command, and records it.
    pub fn step(&mut self, inputs: &[PlayerInput<AnyInput>]) -> Result<(), HostError> {
        if let Some((history, game)) = self.history.as_mut().zip(self.game.as_ref()) {
            history.note(self.recording.summary(), &**game);
        }
        #[cfg(feature = "cheats")]
        self.carry_out_cheats();
        self.game_mut().step(inputs)?;
        self.record(inputs);
        Ok(())
    }

    /// Records the step that the game has just taken.
    pub(crate) fn record(&mut self, inputs: &[PlayerInput<AnyInput>]) {
        let hash = self.game().hash_with_version(self.recording.hash_version());
        self.recording.push(inputs, hash, self.game().outcome());
    }

    /// Keeps the game as it is now, in place of any earlier quick save, until the chapter or the
    /// experience changes. Returns false, and does nothing, if the game is over or across machines.
    pub fn quick_save(&mut self) -> bool {
        let is_allowed = !self.is_over() && self.confirmed_outcome.is_none();
        if is_allowed {
            let (state, recording) = (self.game().snapshot(), self.recording.clone());
            self.quick_save = Some(QuickSave { state, recording });
        }
        is_allowed
    }

    /// Goes back to the quick save, and returns whether there is one. The recording goes back too, so
    /// it replays as one game with nothing undone.
    pub fn quick_load(&mut self) -> bool {
        let Some((save, game)) = self.quick_save.as_ref().zip(self.game.as_mut()) else {
            return false;
        };
        game.go_back(&*save.state);
        self.recording.clone_from(&save.recording);
        self.history.iter_mut().for_each(History::clear);
        true
    }

    /// Loads another experience under the running game, between two steps, and notes that in the
    /// recording. What it grants reaches the live pawns, and what only the last one granted is taken
    /// from them. Its features and components count from the next game. A failure changes nothing.
    pub fn switch(&mut self, host: &mut Host, experience: &str) -> Result<(), HostError> {
        self.make_switch(host, experience)?;
        let switch = Switch { after: self.ticks(), experience: experience.into() };
        self.recording.setup_mut().switches.push(switch);
        Ok(())
    }

    /// In a replay, makes the switches that the recording has before the next step.
    pub(crate) fn make_due_switches(&mut self, host: &mut Host) -> Result<(), HostError> {
        while let Some(due) = self.recording.setup().switches.get(self.switches_made).cloned()
            && due.after <= self.ticks()
        {
            self.make_switch(host, &due.experience)?;
        }
        Ok(())
    }

    fn make_switch(&mut self, host: &mut Host, experience: &str) -> Result<(), HostError> {
        if self.confirmed_outcome.is_some() || self.earlier.is_some() {
            return Err(HostError::CannotSwitch);
        }
        host.load_into(&mut self.game, experience)?;
        self.switches_made += 1;
        self.forget_the_past();
        Ok(())
    }

    /// The setup of the stage that follows in a campaign, if this game has been won.
    pub fn next_stage(&self, host: &Host) -> Option<Setup> {
        let goes_on = self.game().outcome() == Outcome::Cleared && host.is_a_campaign();
        let stage = StageChoice::Number(host.number_of(&self.setup.stage).filter(|_| goes_on)? + 1);
        host.number_of(&stage)?;
        let (tally, mut cheats) = (self.tally(), self.recording.setup().cheats.clone());
        cheats.iter_mut().for_each(|cheat| cheat.after = None);
        Some(Setup {
            stage,
            cheats,
            carried: tally.carried,
            pawn: tally.pawn.filter(|_| self.earlier.is_some()),
            difficulty: tally.difficulty.unwrap_or(0),
            gadgets: Vec::new(),
            switches: Vec::new(),
            reloads: Vec::new(),
            ..self.setup.clone()
        })
    }

    /// If a chapter of a campaign of modes has been won, starts the next in the same recording.
    /// Returns whether it did. The new game needs a new view, and its bot started.
    pub fn next_chapter(&mut self, host: &mut Host) -> Result<bool, HostError> {
        let is_due = self.earlier.is_some() && self.is_over();
        let Some(next) = is_due.then(|| self.next_stage(host)).flatten() else { return Ok(false) };
        let Tally { score, deaths, .. } = self.tally();
        host.enter(&next)?;
        self.game = Some(host.launch(&next)?);
        self.cells.push(host.cell_for(&next));
        self.forget_the_past();
        (self.setup, self.earlier) = (next, Some(EarlierChapters { score, deaths }));
        #[cfg(feature = "cheats")]
        {
            self.cheats = host.cheats();
        }
        Ok(true)
    }

    /// Whether a cheat has been used, in this stage or an earlier one.
    pub fn has_cheated(&self) -> bool {
        !self.recording.setup().cheats.is_empty()
    }
}

#[cfg(feature = "cheats")]
impl Session {
    /// The cheats that this game's mode has.
    pub fn cheats(&self) -> &Cheats {
        &self.cheats
    }

    /// Uses a cheat, and marks the recording. It is carried out before the next step, as it will be in a replay.
    pub fn cheat(&mut self, line: &str) -> Result<(), CheatRefusal> {
        let used = crate::Cheated::new(self.ticks(), self.cheats.parse(line)?.to_string());
        self.recording.setup_mut().cheats.push(used);
        Ok(())
    }

    fn carry_out_cheats(&mut self) {
        let now = Some(self.ticks());
        let due = self.recording.setup().cheats.iter().filter(|used| used.after == now);
        for cheat in Vec::from_iter(due.flat_map(|used| self.cheats.parse(&used.line))) {
            self.game_mut().cheat(&cheat);
        }
    }
}
