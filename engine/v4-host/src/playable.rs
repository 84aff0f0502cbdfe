#[cfg(feature = "cheats")]
use v4_core::cheats::Invocation;
use v4_core::content::UnknownName;
use v4_core::{Rng, Seat, Simulation};
use v4_gameplay::{Grant, Refusal};

use crate::{Carried, Setup};

/// A [`Simulation`] that a host can run: it keeps score, takes a mode's grants, and has a bot.
///
/// Its input is a command in the world's terms, and the default one does nothing.
pub trait Playable:
    Simulation<Setup = Setup, Input: Default + Send + Sync, Event: std::fmt::Debug> + 'static
{
    /// What the bot remembers between ticks.
    type Bot;

    /// The score and the other figures so far.
    fn tally(&self, definitions: &Self::Definitions) -> Tally;

    /// A bot for this game, keeping to the named route if one is given.
    fn bot(
        &self,
        definitions: &Self::Definitions,
        route: Option<&str>,
    ) -> Result<Self::Bot, UnknownName>;

    /// The bot's command in `seat` for the next tick.
    fn bot_input(
        &self,
        definitions: &Self::Definitions,
        bot: &mut Self::Bot,
        seat: Seat,
    ) -> Self::Input;

    /// A command chosen by chance, for soak tests.
    fn random_input(&self, definitions: &Self::Definitions, rng: &mut Rng) -> Self::Input;

    /// Gives an ability, an effect or attributes to a seat's live pawns, between two steps, and notes
    /// in the definitions that those which spawn later get it too. A refusal changes nothing.
    fn grant(
        &mut self,
        definitions: &mut Self::Definitions,
        seat: Seat,
        grant: &Grant,
    ) -> Result<(), Refusal>;

    /// Takes a grant back from a seat's pawns, whether they spawned with it or got it later.
    fn revoke(&mut self, definitions: &mut Self::Definitions, seat: Seat, grant: &Grant);

    /// Carries out one of the cheats that its mode has added, between two steps.
    #[cfg(feature = "cheats")]
    fn cheat(&mut self, definitions: &Self::Definitions, cheat: &Invocation) {
        let _ = (definitions, cheat);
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
    /// Once the game is won, the JSON of the first seat's pawn, for [`Setup::pawn`].
    pub pawn: Option<String>,
    /// The director's level, in a game that has one. Above zero is harder.
    pub difficulty: Option<i16>,
}
