//! Playing a submitted run again.

use v4_arcade::MAX_PLAYERS;
use v4_core::{Outcome, Recording, Simulation, StateHash, Tick, Ticks};
use v4_host::{InvalidSetup, Setup};
use v4_input::Pad;

use super::refusal::{BoardRefusal, unverified};
use crate::lineup::WEEKLY;
use crate::{Gauntlet, ID, Lineup, default_files};

/// An hour. It bounds the time that a submission can take to play again.
const LONGEST_RUN: Tick = Tick(216_000);

pub(super) fn is_weekly(setup: &Setup) -> bool {
    setup.mode.eq_ignore_ascii_case(ID)
        && setup.stage.among([WEEKLY]).is_ok()
        && setup.gadgets.is_empty()
        && setup.carried.is_empty()
        && setup.switches.is_empty()
        && setup.reloads.is_empty()
        && !setup.is_served
}

/// The run's time, and a new recording of it that stops at the clear and so holds nothing else.
/// It is played under the built-in rules, so that edited ones earn no place.
pub(super) fn verify(
    run: &Recording<Setup, Pad>,
    week: u32,
) -> Result<(Ticks, Recording<Setup, Pad>), BoardRefusal> {
    let (setup, claim, seats) = (run.setup(), run.summary(), usize::from(MAX_PLAYERS));
    setup.validate()?;
    if setup.operators.len() > seats {
        return Err(InvalidSetup::TooMany { key: "operators", most: seats }.into());
    } else if !is_weekly(setup) || setup.week != Some(week) {
        return Err(BoardRefusal::OtherGame(week));
    } else if !setup.cheats.is_empty() {
        return Err(BoardRefusal::Cheated);
    } else if claim.outcome != Outcome::Cleared || !(Tick(1)..=LONGEST_RUN).contains(&claim.ticks) {
        return Err(BoardRefusal::NotAClear);
    }
    let chain =
        Lineup::load(&default_files()).map_err(unverified)?.standard(setup).map_err(unverified)?;
    let mut game: Gauntlet = run.start(&chain).map_err(unverified)?;
    let mut kept = Recording::of(&game, &chain, setup.clone());
    for (tick, inputs) in (1..).map(Tick).zip(run.inputs()) {
        if inputs.len() > seats {
            return Err(unverified(format!("tick {tick} has inputs for over {seats} players")));
        }
        game.step(&chain, inputs);
        run.check_state(tick, &game, &chain).map_err(unverified)?;
        if kept.summary().outcome == Outcome::Running {
            kept.push(inputs, StateHash::of(&game), game.outcome());
        }
    }
    match (game.outcome(), game.deaths()) {
        (Outcome::Cleared, 0) => Ok((game.time(), kept)),
        (_, deaths) => Err(BoardRefusal::Deaths(deaths)),
    }
}
