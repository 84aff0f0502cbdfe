//! The bot clears the building at three difficulties, and each run's events are added up.

use std::error::Error;

use v4_tactical::Tactical;
use v4_tactical::v4_field::{
    Event, Genre, GenreBot, Mission, Plan, PlayerInput, STEP, Seat, Setup, Side, Simulation,
    default_files,
};

const LONGEST_RUN_TICKS: u32 = 36_000;

fn debrief(plan: &Plan<Tactical>, setup: &Setup) -> Result<String, Box<dyn Error>> {
    let mut mission = Mission::start(plan, setup)?;
    let (mut fired, mut returned, mut doors, mut wounds) = (0, 0, 0, 0.0);
    for tick in 0..LONGEST_RUN_TICKS {
        let command = Tactical::bot(&mission, plan, &mut (), Seat::FIRST, None);
        for event in mission.step(plan, &[PlayerInput::Present(command)]) {
            match event {
                Event::Shot { side: Side::Friend, .. } => fired += 1,
                Event::Shot { .. } => returned += 1,
                Event::Opened(_) => doors += 1,
                Event::Hurt { side: Side::Friend, amount, .. } => wounds += amount,
                Event::Ended(outcome) => {
                    return Ok(format!(
                        "{outcome} in {:.0} s, through {doors} doors; {fired} shots, {returned} in return, {wounds:.0} health lost",
                        tick as f32 * STEP
                    ));
                }
                _ => {}
            }
        }
    }
    Err("the bot ran out of time".into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let plan = Plan::<Tactical>::standard(&default_files::<Tactical>())?;
    let mut setup = Setup::new(Tactical::MODE);
    for difficulty in [-3, 0, 3] {
        setup.difficulty = difficulty;
        println!("Difficulty {difficulty:+}: {}", debrief(&plan, &setup)?);
    }
    Ok(())
}
