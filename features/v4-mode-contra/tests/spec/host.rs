//! A server with two seats, and bots to sit in them.

use v4_arcade::{Battle, Bot, Mission};
use v4_core::content::Document;
use v4_core::{Outcome, PlayerInput, Simulation};
use v4_mode_contra::{Campaign, ID, default_files, register};
use v4_modes::{ActorRole, Equips, Loader, Modes, Registry, Shelves, Tag, WorldKind, signal};
use v4_present::{Component, InputBind, Pad, Seat, Setup, StageChoice, Widget};

const PLAYER: Tag = Tag::new("Player");
const HOSTS_OWN: &str = r#"{ "version": 1, "action_sets": {
    "SharedInput": [{ "bind-input": [{ "input": "Climb", "control": "up" }], "to": "Player" }],
    "StandardComponents": [{ "add-components": ["score", "pickups", "continues"], "to": "Player" }],
    "StandardHUD": [{ "add-widgets": [{ "shows": "banner", "slot": "top" }], "to": "Hud" }] } }"#;

pub(crate) fn loaded() -> (Loader<Shelves>, Shelves) {
    let (mut registry, mut world) = (Registry::new(), Shelves::default());
    registry.add_receiver(PLAYER, [signal::ABILITIES_READY, signal::BIND_INPUT]);
    registry.add_receiver(Tag::new("Hud"), [signal::ACTOR_READY]);
    registry.enable_pawn_data();
    registry.enable_grants();
    registry.enable_components::<Component>();
    registry.enable_input_binds::<InputBind>();
    registry.enable_widgets::<Widget>();
    register(&mut registry, &default_files()).expect("built in");
    registry.add_document(&Document::new("host.json", HOSTS_OWN)).expect("valid");
    registry.validate().expect("complete");
    let mut loader = Modes::new(registry, default_files()).loader(WorldKind::DedicatedServer);
    loader.load_blocking(&mut world, ID).expect("it loads");
    for seat in Seat::all(2) {
        let actor = world.spawn();
        world.attach(actor, seat).expect("shelves take anything");
        loader.add_actor(&mut world, actor, PLAYER, ActorRole::Authority).expect("declared");
        loader.signal(&mut world, actor, signal::ABILITIES_READY).expect("declared");
    }
    (loader, world)
}

pub(crate) fn mission(stage: u32) -> Mission {
    Campaign::mission(&loaded().1, &StageChoice::Number(stage)).expect("built in")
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
