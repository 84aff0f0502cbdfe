use std::any::Any;
use std::error::Error;
use std::fmt;

#[cfg(feature = "cheats")]
use v4_core::cheats::Invocation;
use v4_core::content::UnknownName;
use v4_core::{Outcome, PlayerInput, Provenance, Simulation, StateHash, SyncError, sync_test};

use crate::{Audio, Carried, Livery, Pad, Readout, Scene, Seat, Setup, Sprite, Viewer};

/// A [`Simulation`] that can be shown, and played by a bot.
pub trait Playable: Simulation<Setup = Setup, Input = Pad> + 'static {
    /// What is only for the eye, such as sparks. It follows the events and is never saved.
    type View: Default;
    /// What the bot remembers between ticks.
    type Bot;

    /// Brings the view up to date with a step's events.
    fn observe(
        &self,
        definitions: &Self::Definitions,
        events: &[Self::Event],
        view: &mut Self::View,
    );

    /// The picture, without the HUD.
    fn draw<'a>(
        &self,
        definitions: &'a Self::Definitions,
        view: &'a Self::View,
        viewer: Viewer<'_>,
    ) -> Scene<'a>;

    /// What should be heard after the step that was last observed.
    fn hear(&self, definitions: &Self::Definitions, view: &Self::View) -> Audio {
        let _ = (definitions, view);
        Audio::default()
    }

    /// Paints a seat's character, and returns a picture of it for menus if the game has one.
    fn dress(
        &self,
        definitions: &Self::Definitions,
        view: &mut Self::View,
        seat: Seat,
        livery: Livery,
    ) -> Option<Sprite> {
        let _ = (definitions, view, seat, livery);
        None
    }

    /// A value for the HUD; `None` hides its widget.
    fn readout<'a>(
        &self,
        definitions: &'a Self::Definitions,
        view: &'a Self::View,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>>;

    /// Carries out one of the cheats that its mode has added, between two steps.
    #[cfg(feature = "cheats")]
    fn cheat(&mut self, definitions: &Self::Definitions, cheat: &Invocation) {
        let _ = (definitions, cheat);
    }

    /// The figures so far.
    fn tally(&self, definitions: &Self::Definitions) -> Tally;

    /// A bot for this game, keeping to the named route if one is given.
    fn bot(
        &self,
        definitions: &Self::Definitions,
        route: Option<&str>,
    ) -> Result<Self::Bot, UnknownName>;

    /// What the bot presses in `seat` for the next tick. It cannot change the state.
    fn bot_pad(&self, definitions: &Self::Definitions, bot: &mut Self::Bot, seat: Seat) -> Pad;

    /// Starts a game, behind the interface that hosts use.
    fn launch(definitions: Self::Definitions, setup: &Setup) -> Result<Box<dyn Game>, Self::Error> {
        let state = Self::start(&definitions, setup)?;
        Ok(Box::new(Launched { definitions, state, view: Self::View::default(), bot: None }))
    }
}

/// The figures of a game, for all its players together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Lives lost.
    pub deaths: u32,
    /// Points won.
    pub score: u64,
    /// The routes that a player has entered.
    pub routes: Vec<String>,
    /// What was odd about the content, but no reason to refuse it.
    pub warnings: Vec<String>,
    /// What each seat would take into a next stage.
    pub carried: Vec<Carried>,
    /// The director's level, in a game that has one. Above zero is harder.
    pub difficulty: Option<i16>,
}

mod sealed {
    pub trait Sealed {}
    impl<P: super::Playable> Sealed for super::Launched<P> {}
}

/// A running game of any mode. Only [`Playable::launch`] makes one.
pub trait Game: Any + sealed::Sealed {
    /// See [`Simulation::step`].
    fn step(&mut self, inputs: &[PlayerInput<Pad>]);
    /// See [`Playable::cheat`].
    #[cfg(feature = "cheats")]
    fn cheat(&mut self, cheat: &Invocation);
    /// See [`Simulation::outcome`].
    fn outcome(&self) -> Outcome;
    /// The hash of the state.
    fn hash(&self) -> StateHash;
    /// The simulation and the content that it runs on.
    fn provenance(&self) -> Provenance;
    /// See [`Playable::tally`].
    fn tally(&self) -> Tally;
    /// See [`Playable::draw`].
    fn draw(&self, viewer: Viewer<'_>) -> Scene<'_>;
    /// See [`Playable::hear`].
    fn hear(&self) -> Audio;
    /// See [`Playable::dress`].
    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite>;
    /// See [`Playable::readout`].
    fn readout(&self, viewer: Viewer<'_>, name: &str, seat: Option<Seat>) -> Option<Readout<'_>>;
    /// Brings in the bot. See [`Playable::bot`].
    fn start_bot(&mut self, route: Option<&str>) -> Result<(), UnknownName>;
    /// See [`Playable::bot_pad`]. Idle until the bot is started.
    fn bot_pad(&mut self, seat: Seat) -> Pad;
    /// Runs [`sync_test`] on a copy, from its present state and with these inputs for each tick.
    fn sync_test(&self, inputs: &[&[PlayerInput<Pad>]], depth: usize) -> Result<(), SyncError>;
}

impl dyn Game {
    /// Its parts, if it is a game of `P`. A network session steps a state of its own, and shows it through these.
    pub fn launched<P: Playable>(&mut self) -> Option<&mut Launched<P>> {
        (self as &mut dyn Any).downcast_mut()
    }
}

/// The parts of a [`Game`].
#[non_exhaustive]
#[allow(missing_docs, reason = "each is that of `P`")]
pub struct Launched<P: Playable> {
    pub definitions: P::Definitions,
    pub state: P,
    pub view: P::View,
    pub bot: Option<P::Bot>,
}

impl<P: Playable> fmt::Debug for Launched<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Launched").field(&P::NAME).finish()
    }
}

impl<P: Playable> Game for Launched<P> {
    fn step(&mut self, inputs: &[PlayerInput<Pad>]) {
        let events = self.state.step(&self.definitions, inputs);
        self.state.observe(&self.definitions, &events, &mut self.view);
    }
    #[cfg(feature = "cheats")]
    fn cheat(&mut self, cheat: &Invocation) {
        self.state.cheat(&self.definitions, cheat);
    }
    fn outcome(&self) -> Outcome {
        self.state.outcome()
    }
    fn hash(&self) -> StateHash {
        StateHash::of(&self.state)
    }
    fn provenance(&self) -> Provenance {
        Provenance::of::<P>(&self.definitions)
    }
    fn tally(&self) -> Tally {
        self.state.tally(&self.definitions)
    }
    fn draw(&self, viewer: Viewer<'_>) -> Scene<'_> {
        self.state.draw(&self.definitions, &self.view, viewer)
    }
    fn hear(&self) -> Audio {
        self.state.hear(&self.definitions, &self.view)
    }
    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite> {
        self.state.dress(&self.definitions, &mut self.view, seat, livery)
    }
    fn readout(&self, viewer: Viewer<'_>, name: &str, seat: Option<Seat>) -> Option<Readout<'_>> {
        self.state.readout(&self.definitions, &self.view, viewer, name, seat)
    }
    fn sync_test(&self, inputs: &[&[PlayerInput<Pad>]], depth: usize) -> Result<(), SyncError> {
        sync_test(self.state.clone(), &self.definitions, inputs, depth).map(drop)
    }
    fn start_bot(&mut self, route: Option<&str>) -> Result<(), UnknownName> {
        self.bot = Some(self.state.bot(&self.definitions, route)?);
        Ok(())
    }
    fn bot_pad(&mut self, seat: Seat) -> Pad {
        self.bot.as_mut().map_or(Pad::IDLE, |bot| self.state.bot_pad(&self.definitions, bot, seat))
    }
}

type Launch = Result<Box<dyn Game>, Box<dyn Error + Send + Sync>>;

/// The resource by which a mode tells the host how to start it, from what is loaded in a world `W`.
pub struct Launcher<W>(fn(&W, &Setup) -> Launch);

impl<W> Launcher<W> {
    /// A launcher that calls `launch`.
    pub fn new(launch: fn(&W, &Setup) -> Launch) -> Self {
        Launcher(launch)
    }

    /// Starts a game.
    pub fn launch(&self, world: &W, setup: &Setup) -> Launch {
        self.0(world, setup)
    }
}

impl<W> fmt::Debug for Launcher<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Launcher")
    }
}
