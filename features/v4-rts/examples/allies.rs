//! Two commanders, each with a copy of the battle. They share only their commands, and the copies stay the same.

use v4_rts::v4_field::v4_core::StateHash;
use v4_rts::v4_field::{
    Genre, GenreBot, Mission, Outcome, Plan, PlayerInput, STEP, Seat, Setup, Side, Simulation,
    default_files,
};
use v4_rts::{Bot, Rts};

const LONGEST_RUN_TICKS: u32 = 36_000;
const COMPARE_EVERY_TICKS: u32 = 1200;

struct Commander {
    seat: Seat,
    battle: Mission<Rts>,
    bot: Bot,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let plan = Plan::<Rts>::standard(&default_files::<Rts>())?;
    let mut setup = Setup::new(Rts::MODE);
    setup.players = 2;
    let start = Mission::start(&plan, &setup)?;
    let commander = |seat| Commander { seat, battle: start.clone(), bot: Bot::default() };
    let mut both = Vec::from_iter(Seat::all(setup.players).map(commander));

    for tick in 0..LONGEST_RUN_TICKS {
        let commands =
            both.iter_mut().map(|it| Rts::bot(&it.battle, &plan, &mut it.bot, it.seat, None));
        let inputs = Vec::from_iter(commands.map(PlayerInput::Present));
        both.iter_mut().for_each(|it| _ = it.battle.step(&plan, &inputs));

        let battle = &both[0].battle;
        let is_over = battle.outcome() != Outcome::Running;
        if is_over || tick % COMPARE_EVERY_TICKS == 0 {
            if StateHash::of(battle) != StateHash::of(&both[1].battle) {
                return Err("the two copies have come apart".into());
            }
            let [ours, brood] =
                [Side::Friend, Side::Foe].map(|side| battle.world(&plan).standing(side).count());
            let (now, umber) = (tick as f32 * STEP, battle.genre().umber());
            println!("{now:3.0} s  {ours:3} against {brood:3}, with {umber} umber");
        }
        if is_over {
            println!("The skirmish is {}, in both copies.", battle.outcome());
            return Ok(());
        }
    }
    Err("the bots ran out of time".into())
}
