//! The bot takes the contract and leaves under cover of the fire alarm, while the guests are counted.

use v4_stealth::Stealth;
use v4_stealth::v4_field::{
    Event, Genre, GenreBot, Mission, Plan, PlayerInput, STEP, Seat, Setup, Simulation,
    default_files,
};

const LONGEST_RUN_TICKS: u32 = 36_000;
const COUNT_EVERY_TICKS: u32 = 180;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let plan = Plan::<Stealth>::standard(&default_files::<Stealth>())?;
    let mut mission = Mission::start(&plan, &Setup::new(Stealth::MODE))?;
    let broker = mission.genre().target();

    for tick in 0..LONGEST_RUN_TICKS {
        let say = |line: &str| println!("{:5.1} s  {line}", tick as f32 * STEP);
        let command = Stealth::bot(&mission, &plan, &mut (), Seat::FIRST, Some("alarm"));
        for event in mission.step(&plan, &[PlayerInput::Present(command)]) {
            match event {
                Event::TookDown { victim, .. } if victim == broker => say("the broker is down"),
                Event::TookDown { .. } => say("a guard is down"),
                Event::Found(_) => say("a guard finds a body"),
                Event::Ended(outcome) => {
                    say(&format!("the contract is {outcome}"));
                    return Ok(());
                }
                _ => {}
            }
        }
        let guests = || mission.genre().guests();
        let in_panic = guests().filter(|guest| guest.is_in_panic()).count();
        if in_panic > 0 && tick % COUNT_EVERY_TICKS == 0 {
            say(&format!("{in_panic} of {} guests are running", guests().count()));
        }
    }
    Err("the bot ran out of time".into())
}
