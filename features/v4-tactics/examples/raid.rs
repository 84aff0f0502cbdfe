//! The bot leads the squad through the camp, and each takedown is told by name.

use v4_tactics::v4_field::{
    ActorId, Event, Genre, GenreBot, Mission, Plan, PlayerInput, STEP, Seat, Setup, Simulation,
    World, default_files,
};
use v4_tactics::{Bot, Tactics};

const LONGEST_RUN_TICKS: u32 = 36_000;

/// The name of an actor's kind.
fn who(world: World<'_>, id: ActorId) -> &str {
    let kind = world.actor(id).and_then(|actor| world.level().kinds().entry(actor.kind()));
    kind.map_or("guard", |(name, _)| name.as_str())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let plan = Plan::<Tactics>::standard(&default_files::<Tactics>())?;
    let mut mission = Mission::start(&plan, &Setup::new(Tactics::MODE))?;
    let mut bot = Bot::default();

    for tick in 0..LONGEST_RUN_TICKS {
        let command = Tactics::bot(&mission, &plan, &mut bot, Seat::FIRST, None);
        let events = mission.step(&plan, &[PlayerInput::Present(command)]);
        let (world, now) = (mission.world(&plan), tick as f32 * STEP);
        for event in events {
            match event {
                Event::TookDown { attacker, victim, takedown } => {
                    let how = &world.takedowns().get(takedown).ok_or("no such takedown")?.id;
                    let (attacker, victim) = (who(world, attacker), who(world, victim));
                    println!("{now:5.1} s  the {attacker} takes the {victim}, by {how}");
                }
                Event::Ended(outcome) => {
                    println!("{now:5.1} s  the mission is {outcome}");
                    return Ok(());
                }
                _ => {}
            }
        }
    }
    Err("the bot ran out of time".into())
}
