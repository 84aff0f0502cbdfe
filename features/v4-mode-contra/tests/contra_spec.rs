//! `ContraSpec`: the mode as a host loads it, and Jungle Approach played through.

use glam::{Vec2, Vec3};
use v4_arcade::{Battle, Bot, Mission};
use v4_core::content::Document;
use v4_core::{Outcome, PlayerInput, Simulation, sync_test};
use v4_mode_contra::{Campaign, ID, default_files, register};
use v4_modes::{
    ActorRole, Equips, Fixture, Loader, Modes, Registry, ShelfFixture, Shelves, Tag, WorldKind,
    signal,
};
use v4_present::{Component, InputBind, Launcher, Pad, Playable, Seat, Setup, StageChoice, Widget};

const PLAYER: Tag = Tag::new("Player");
const HOSTS_OWN: &str = r#"{ "version": 1, "action_sets": {
    "SharedInput": [{ "bind-input": [{ "input": "Climb", "control": "up" }], "to": "Player" }],
    "StandardComponents": [{ "add-components": ["score", "pickups", "continues"], "to": "Player" }],
    "StandardHUD": [{ "add-widgets": [{ "shows": "banner", "slot": "top" }], "to": "Hud" }] } }"#;

/// On a server with two seats.
fn loaded() -> (Loader<Shelves>, Shelves) {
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

fn jungle(players: u8) -> (Mission, Battle) {
    let mission = Campaign::mission(&loaded().1, &StageChoice::Number(1)).expect("built in");
    let mut setup = Setup::new(ID);
    setup.players = players;
    let battle = Battle::start(&mission, &setup).expect("a valid setup");
    (mission, battle)
}

/// The bot's inputs, up to the end of the stage or three minutes.
fn play(mission: &Mission, battle: &mut Battle, route: &str) -> Vec<Vec<PlayerInput<Pad>>> {
    let (mut bot, mut played) =
        (Bot::new(mission, Some(route)).expect("a route of the stage"), Vec::new());
    while battle.outcome() == Outcome::Running && played.len() < 3 * 3600 {
        let seats = Seat::all(battle.heroes().len() as u8);
        let inputs: Vec<_> =
            seats.map(|seat| PlayerInput::Present(bot.pad(mission, battle, seat))).collect();
        battle.step(mission, &inputs);
        played.push(inputs);
    }
    played
}

#[test]
fn unloading_the_mode_leaves_nothing_behind() {
    let (mut loader, mut world) = loaded();
    assert_eq!(world.all::<Launcher<Shelves>>().count(), 1);
    loader.unload_now(&mut world);
    assert_eq!(ShelfFixture.census(&world), ["Seat(0) on actor 1", "Seat(1) on actor 2"]);
}

#[test]
fn the_campaign_has_a_camera_of_its_own() {
    let camera = jungle(1).0.rules().camera().clone();
    assert_eq!(camera.focus(&[Vec2::ZERO], 0.0..=9000.0), Some(Vec2::X * 640.0));
    assert_eq!(camera.position(Vec3::ZERO), Vec3::new(-850.0, 0.0, 260.0));
}

#[test]
fn the_bot_clears_jungle_approach_by_either_route() {
    for route in ["canopy", "river"] {
        let (mission, mut battle) = jungle(1);
        assert_eq!((mission.stage().routes().count(), mission.stage().warnings()), (2, &[][..]));
        play(&mission, &mut battle, route);
        assert_eq!(
            (battle.outcome(), battle.tally(&mission).routes),
            (Outcome::Cleared, vec![route.into()])
        );
    }
}

#[test]
fn a_whole_two_player_game_passes_the_sync_test() {
    let (mission, start) = jungle(2);
    let mut end = start.clone();
    let inputs = play(&mission, &mut end, "river");
    assert_eq!(end.outcome(), Outcome::Cleared);
    assert_eq!(sync_test(start, &mission, inputs, 2).unwrap(), end);
}
