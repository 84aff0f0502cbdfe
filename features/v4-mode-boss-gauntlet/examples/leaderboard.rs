//! Three bots run a week's chain, and a board that plays each recording again takes it or says why not.

use std::error::Error;

use v4_mode_boss_gauntlet::v4_arcade::v4_core::{Recording, StateHash};
use v4_mode_boss_gauntlet::v4_arcade::v4_host::Playable;
use v4_mode_boss_gauntlet::v4_arcade::{Outcome, Pad, PlayerInput, Seat, Setup, Simulation};
use v4_mode_boss_gauntlet::{Board, Gauntlet, ID, Lineup, default_files};

type Failure = Box<dyn Error + Send + Sync>;

const WEEK: u32 = 0;
const LONGEST_RUN_TICKS: u32 = 36_000;

/// The bot stands still until it has lost so many lives, and then plays.
fn play(lineup: &Lineup, seed: u64, deaths: u32) -> Result<Recording<Setup, Pad>, Failure> {
    let mut setup = Setup::new(ID);
    (setup.week, setup.seed) = (Some(WEEK), seed);
    let chain = lineup.standard(&setup)?;
    let mut run = Gauntlet::start(&chain, &setup)?;
    let (mut bot, mut recording) = (run.bot(&chain, None)?, Recording::of(&run, &chain, setup));
    while run.outcome() == Outcome::Running && run.time().0 < LONGEST_RUN_TICKS {
        let is_awake = run.deaths() >= deaths;
        let pad = if is_awake { run.bot_input(&chain, &mut bot, Seat::FIRST) } else { Pad::IDLE };
        let inputs = [PlayerInput::Present(pad)];
        run.step(&chain, &inputs);
        recording.push(&inputs, StateHash::of(&run), run.outcome());
    }
    Ok(recording)
}

fn main() -> Result<(), Failure> {
    let lineup = Lineup::load(&default_files())?;
    let bosses = Vec::from_iter(lineup.chain(WEEK).map(|boss| boss.title()));
    println!("Week {WEEK}: {}", bosses.join(", "));

    let folder = tempfile::tempdir()?;
    let board = Board::new(&folder, WEEK)?;
    for (account, seed, deaths) in [("bot-1", 1, 0), ("bot-2", 2, 0), ("sleepy-bot", 3, 1)] {
        if let Err(refusal) = board.submit(account, &play(&lineup, seed, deaths)?) {
            println!("{account}: {refusal}");
        }
    }
    for row in board.top()?.standings {
        println!("{}. {}  {} ticks", row.rank, row.account, row.time.0);
    }
    Ok(())
}
