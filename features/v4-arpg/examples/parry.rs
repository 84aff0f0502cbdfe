//! Finds the parry window by playing the master's first blow again, with the parry a tick later each time.

use v4_arpg::v4_field::{
    Command, Event, Genre, Mission, Plan, PlayerInput, Setup, Simulation, default_files,
};
use v4_arpg::{Action, ActionRpg, Move};

const LONGEST_WAIT_TICKS: usize = 1800;
const EARLIEST_PRESS_TICKS: u32 = 16;

/// What comes of the blow if a parry is begun so many ticks before it lands.
fn answer(mut duel: Mission<ActionRpg>, plan: &Plan<ActionRpg>, early: u32) -> &'static str {
    while let Some(lands) = duel.genre().next_blow() {
        let is_time = lands.since(duel.world(plan).now()).0 == early;
        let command = Command::IDLE.with_all(is_time.then_some(Action::Begin(Move::Parry)));
        let events = duel.step(plan, &[PlayerInput::Present(command)]);
        if events.contains(&Event::Said("arpg-parried".into())) {
            return "parried";
        } else if events.contains(&Event::Said("arpg-blocked".into())) {
            return "blocked";
        } else if duel.world(plan).now() >= lands {
            break;
        }
    }
    "hit"
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let plan = Plan::<ActionRpg>::standard(&default_files::<ActionRpg>())?;
    let mut duel = Mission::start(&plan, &Setup::new(ActionRpg::MODE))?;
    (0..LONGEST_WAIT_TICKS)
        .find_map(|_| {
            duel.step(&plan, &[PlayerInput::Present(Command::IDLE)]);
            duel.genre().next_blow()
        })
        .ok_or("the master never attacked")?;

    for early in (1..=EARLIEST_PRESS_TICKS).rev() {
        println!("{early:2} before the blow: {}", answer(duel.clone(), &plan, early));
    }
    Ok(())
}
