use v4_core::{Rng, Seat};

use crate::{AnyInput, Game};

/// The chance in each tick that random input changes: about as often as a restless person's.
const CHANGES: f32 = 0.12;

/// How a [`Pilot`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PilotKind {
    /// By the game's own bot, which [`Game::start_bot`] must have started.
    Bot,
    /// It does nothing.
    Idle,
    /// By chance.
    Random,
}

/// Gives a seat's commands when no person does.
#[derive(Debug)]
pub struct Pilot {
    kind: PilotKind,
    seat: Seat,
    rng: Rng,
    held: Option<AnyInput>,
}

impl Pilot {
    /// A pilot for one seat of one game. Each seat draws from a stream of its own, which does not mirror the game's chance.
    pub fn new(kind: PilotKind, seed: u64, seat: Seat) -> Pilot {
        Pilot { kind, seat, rng: Rng::with_stream(seed, u8::from(seat).into()), held: None }
    }

    /// The seat's command for the next tick.
    pub fn input(&mut self, game: &mut dyn Game) -> AnyInput {
        self.own_input(game).unwrap_or_else(|| game.bot_input(self.seat))
    }

    /// The seat's command for the next tick, or `None` if that is for the bot to give.
    pub fn own_input(&mut self, game: &dyn Game) -> Option<AnyInput> {
        if self.kind == PilotKind::Random && self.rng.chance(CHANGES) {
            self.held = Some(game.random_input(&mut self.rng));
        }
        (self.kind != PilotKind::Bot)
            .then(|| self.held.clone().unwrap_or_else(|| game.idle_input()))
    }
}
