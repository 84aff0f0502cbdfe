//! Who presses a seat's buttons when no person does.

use glam::Vec2;
use v4_core::Rng;
use v4_present::{Button, Pad, Seat};

use crate::cli::Input;

/// Random input changes about as often as a restless person's.
const CHANGES: f32 = 0.12;

pub(crate) struct Pilot {
    input: Input,
    rng: Rng,
    held: Pad,
}

impl Pilot {
    /// Each seat has a stream of its own, which does not mirror the game's chance.
    pub(crate) fn new(input: Input, seed: u64, seat: Seat) -> Pilot {
        Pilot { input, rng: Rng::with_stream(seed, u8::from(seat).into()), held: Pad::IDLE }
    }

    /// `None` leaves it to the game's own bot.
    pub(crate) fn pad(&mut self) -> Option<Pad> {
        if self.input == Input::Random && self.rng.chance(CHANGES) {
            self.held = random_pad(&mut self.rng);
        }
        (self.input != Input::Bot).then_some(self.held)
    }
}

/// It leans forward, so that it sees more of a stage than the first screen.
fn random_pad(rng: &mut Rng) -> Pad {
    let stick = Vec2::new(rng.between(-1.0..2.0), rng.between(-1.0..1.0));
    let buttons = [(Button::Primary, 0.6), (Button::Secondary, 0.4), (Button::Modifier, 0.1)];
    let held = buttons.into_iter().filter(|(_, odds)| rng.chance(*odds));
    held.fold(Pad::IDLE.with_stick(stick), |pad, (button, _)| pad.with(button))
}
