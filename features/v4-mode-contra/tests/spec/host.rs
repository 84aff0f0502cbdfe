//! A server with the mode loaded, and bots to play it.

use v4_arcade::{Battle, Bot, Mission};
use v4_core::{Outcome, PlayerInput, Seat, Simulation};
use v4_host::{Content, Host, Setup, StageChoice};
use v4_input::Pad;
use v4_mode_contra::{Campaign, ID, plugin};
use v4_modes::WorldKind;

pub(crate) fn loaded() -> Host {
    let mut host =
        Host::new(&Content::new(&[plugin()]), WorldKind::DedicatedServer).expect("built in");
    host.load(ID).expect("it loads");
    host
}

pub(crate) fn mission(stage: u32) -> Mission {
    Campaign::mission(loaded().world(), &StageChoice::Number(stage)).expect("built in")
}

pub(crate) fn setup(players: u8) -> Setup {
    let mut setup = Setup::new(ID);
    setup.players = players;
    setup
}

/// The bot's inputs, up to the end of the stage or four minutes. `watch` sees the state before each.
pub(crate) fn play(
    mission: &Mission,
    battle: &mut Battle,
    bot: &mut Bot,
    mut watch: impl FnMut(&Battle),
) -> Vec<Vec<PlayerInput<Pad>>> {
    let mut played = Vec::new();
    while battle.outcome() == Outcome::Running && played.len() < 4 * 3600 {
        watch(battle);
        let seats = Seat::all(battle.heroes().len() as u8);
        let inputs: Vec<_> =
            seats.map(|seat| PlayerInput::Present(bot.pad(mission, battle, seat))).collect();
        battle.step(mission, &inputs);
        played.push(inputs);
    }
    played
}
