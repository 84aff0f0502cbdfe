use std::any::Any;
use std::fmt;

#[cfg(feature = "cheats")]
use v4_core::cheats::Invocation;
use v4_core::content::UnknownName;
use v4_core::inspect::{Description, LogEntry};
use v4_core::{
    HashVersion, InvalidState, Outcome, PlayerInput, Provenance, Rng, Seat, StateHash, SyncError,
    sync_test,
};
use v4_gameplay::{Grant, Refusal};

use crate::input::read_all;
use crate::{AnyInput, HostError, Playable, Setup, Tally};

mod sealed {
    pub trait Sealed {}
    impl<P: super::Playable> Sealed for super::Running<P> {}
}

/// A running game of any mode, for a host that does not know its type. Only [`Running`] is one.
pub trait Game: Any + fmt::Debug + sealed::Sealed {
    /// Advances one tick, given each seat's command. A command of another game is refused, and nothing changes.
    fn step(&mut self, inputs: &[PlayerInput<AnyInput>]) -> Result<(), HostError>;
    /// Whether the game has ended, and how.
    fn outcome(&self) -> Outcome;
    /// The hash of the state.
    fn hash(&self) -> StateHash {
        self.hash_with_version(HashVersion::NEWEST)
    }
    /// The hash of the state, to compare with a recording's.
    fn hash_with_version(&self, version: HashVersion) -> StateHash;
    /// The simulation and the content that the game runs on.
    fn provenance(&self) -> Provenance;
    /// The score and the other figures so far.
    fn tally(&self) -> Tally;
    /// Brings in the bot, keeping to the named route if one is given.
    fn start_bot(&mut self, route: Option<&str>) -> Result<(), UnknownName>;
    /// The bot's command in `seat` for the next tick. It is idle until the bot is started.
    fn bot_input(&mut self, seat: Seat) -> AnyInput;
    /// The command that does nothing.
    fn idle_input(&self) -> AnyInput;
    /// A command chosen by chance.
    fn random_input(&self, rng: &mut Rng) -> AnyInput;
    /// Gives something to a seat's live pawns. See [`Playable::grant`].
    fn grant(&mut self, seat: Seat, grant: &Grant) -> Result<(), Refusal>;
    /// Takes something back from a seat's live pawns. See [`Playable::revoke`].
    fn revoke(&mut self, seat: Seat, grant: &Grant);
    /// Carries out a cheat. See [`Playable::cheat`].
    #[cfg(feature = "cheats")]
    fn cheat(&mut self, cheat: &Invocation);
    /// A copy of the state, for [`go_back`](Self::go_back).
    fn snapshot(&self) -> Box<dyn Any>;

    /// Goes back to a [`snapshot`](Self::snapshot) of this game. One of another kind of game is passed over.
    fn go_back(&mut self, snapshot: &dyn Any);

    /// Takes over a [`snapshot`](Self::snapshot) of a game that had other content, through
    /// [`restore`](v4_core::Simulation::restore). A refusal changes nothing.
    fn adopt(&mut self, snapshot: &dyn Any) -> Result<(), InvalidState>;

    /// The state, as JSON.
    fn to_json(&self) -> Result<Vec<u8>, serde_json::Error>;

    /// See [`Simulation::describe`](v4_core::Simulation::describe).
    fn describe(&self, description: &mut Description);

    /// Describes another state of this game, from its JSON.
    fn describe_saved(&self, json: &str, description: &mut Description);

    /// The last step's events, in words.
    fn log(&self) -> Vec<LogEntry>;

    /// Runs [`sync_test`] on a copy, from the present state and with these commands for each tick.
    /// The inner error says what did not rewind.
    fn sync_test(
        &self,
        inputs: &[&[PlayerInput<AnyInput>]],
        depth: usize,
    ) -> Result<Result<(), SyncError>, HostError>;
}

impl dyn Game {
    /// The game's state and definitions, if it is a game of `P`.
    pub fn running<P: Playable>(&self) -> Option<&Running<P>> {
        (self as &dyn Any).downcast_ref()
    }

    /// The game's state and definitions to change, if it is a game of `P`.
    pub fn running_mut<P: Playable>(&mut self) -> Option<&mut Running<P>> {
        (self as &mut dyn Any).downcast_mut()
    }
}

/// A simulation with its definitions and its bot: what is behind a [`Game`].
#[non_exhaustive]
pub struct Running<P: Playable> {
    /// What the game is played by.
    pub definitions: P::Definitions,
    /// The state after the last step.
    pub state: P,
    /// The events of the last step. Across machines, where an update takes any number of steps, those of each.
    pub events: Vec<Vec<P::Event>>,
    /// The bot, once it has been started.
    pub bot: Option<P::Bot>,
}

impl<P: Playable> Running<P> {
    /// Starts a game. A mode's [`Launcher`](crate::Launcher) ends with this.
    pub fn start(definitions: P::Definitions, setup: &Setup) -> Result<Box<dyn Game>, P::Error> {
        let state = P::start(&definitions, setup)?;
        Ok(Box::new(Running { definitions, state, events: Vec::new(), bot: None }))
    }
}

impl<P: Playable> fmt::Debug for Running<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Running").field(&P::NAME).finish()
    }
}

impl<P: Playable> Game for Running<P> {
    fn step(&mut self, inputs: &[PlayerInput<AnyInput>]) -> Result<(), HostError> {
        let events = self.state.step(&self.definitions, &read_all(inputs)?);
        self.events.clear();
        self.events.push(events);
        Ok(())
    }

    fn snapshot(&self) -> Box<dyn Any> {
        Box::new(self.state.clone())
    }

    fn go_back(&mut self, snapshot: &dyn Any) {
        if let Some(state) = snapshot.downcast_ref() {
            self.state.clone_from(state);
            self.events.clear();
        }
    }

    fn adopt(&mut self, snapshot: &dyn Any) -> Result<(), InvalidState> {
        let other_game = || InvalidState::new("mode", "is now another game");
        let state = snapshot.downcast_ref::<P>().ok_or_else(other_game)?;
        self.state = state.clone().restore(&self.definitions)?;
        Ok(())
    }

    fn to_json(&self) -> Result<Vec<u8>, serde_json::Error> {
        serde_json::to_vec(&self.state)
    }

    fn describe(&self, description: &mut Description) {
        self.state.describe(&self.definitions, description);
    }

    fn describe_saved(&self, json: &str, description: &mut Description) {
        description.describe_saved::<P>(json, &self.definitions);
    }

    fn log(&self) -> Vec<LogEntry> {
        let events = self.events.iter().flatten();
        events.map(|event| LogEntry::of(&self.state, &self.definitions, event)).collect()
    }

    fn outcome(&self) -> Outcome {
        self.state.outcome()
    }

    fn hash_with_version(&self, version: HashVersion) -> StateHash {
        StateHash::with_version(&self.state, version)
    }

    fn provenance(&self) -> Provenance {
        Provenance::of::<P>(&self.definitions)
    }

    fn tally(&self) -> Tally {
        self.state.tally(&self.definitions)
    }

    fn start_bot(&mut self, route: Option<&str>) -> Result<(), UnknownName> {
        self.bot = Some(self.state.bot(&self.definitions, route)?);
        Ok(())
    }

    fn bot_input(&mut self, seat: Seat) -> AnyInput {
        let command =
            self.bot.as_mut().map(|bot| self.state.bot_input(&self.definitions, bot, seat));
        AnyInput::new(&command.unwrap_or_default())
    }

    fn idle_input(&self) -> AnyInput {
        AnyInput::new(&P::Input::default())
    }

    fn random_input(&self, rng: &mut Rng) -> AnyInput {
        AnyInput::new(&self.state.random_input(&self.definitions, rng))
    }

    fn grant(&mut self, seat: Seat, grant: &Grant) -> Result<(), Refusal> {
        self.state.grant(&mut self.definitions, seat, grant)
    }

    fn revoke(&mut self, seat: Seat, grant: &Grant) {
        self.state.revoke(&mut self.definitions, seat, grant);
    }

    #[cfg(feature = "cheats")]
    fn cheat(&mut self, cheat: &Invocation) {
        self.state.cheat(&self.definitions, cheat);
    }

    fn sync_test(
        &self,
        inputs: &[&[PlayerInput<AnyInput>]],
        depth: usize,
    ) -> Result<Result<(), SyncError>, HostError> {
        let commands = inputs.iter().map(|tick| read_all(tick)).collect::<Result<Vec<_>, _>>()?;
        Ok(sync_test(self.state.clone(), &self.definitions, &commands, depth).map(drop))
    }
}
