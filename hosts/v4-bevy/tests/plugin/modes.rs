use bevy::prelude::*;
use serde::Deserialize;
use v4_bevy::prelude::*;
use v4_bevy::v4_modes::{ActionError, Equips, Feature, Role, signal};

use crate::game::*;

const KART: Tag = Tag::new("Kart");
const MODES: &str = r#"{ "version": 1, "experiences": {
  "Race": { "pawn": "none", "actions": [
    { "add-components": ["turbo", { "Speed": 9 }], "to": "Kart" },
    { "grant-abilities": ["Strike"], "to": "Kart" }] },
  "Battle": { "pawn": "none", "actions": [{ "add-components": ["Cannon", { "Speed": 4 }], "to": "Kart" }] }
} }"#;

#[derive(Component, Clone, Debug, Default, PartialEq, Deserialize)]
struct Speed(f32);

#[derive(Component, Clone, Debug, Default, PartialEq, Deserialize)]
#[require(Battery)]
struct Turbo;

#[derive(Component, Clone, Debug, Default, PartialEq, Deserialize)]
#[require(Battery)]
struct Cannon;

#[derive(Component, Default)]
struct Battery;

fn game_with(file: &str, more: impl FnOnce(GameModes) -> GameModes) -> Game {
    let mut game = Game::new().furnished();
    let modes = GameModes::default()
        .with_actor_kind(KART)
        .with_component::<Speed>("Speed")
        .with_component::<Turbo>("Turbo")
        .with_component::<Cannon>("Cannon")
        .with_file(game.load("modes.json", file));
    game.insert_resource(more(modes));
    game.tick(1);
    game
}

fn kart() -> impl Bundle {
    (ModeActor::new(KART), Pawn::new("Person"), Speed(1.0))
}

fn load(game: &mut Game, experience: &str) {
    game.resource_mut::<GameModes>().load(experience);
    game.tick(1);
}

/// Its speed, whether it has a turbo, a cannon and a battery, and how many abilities.
fn parts(game: &Game, kart: Entity) -> (f32, [bool; 3], usize) {
    let own = game.entity(kart);
    let has = [own.contains::<Turbo>(), own.contains::<Cannon>(), own.contains::<Battery>()];
    (game.read::<Speed>(kart).0, has, game.read::<PawnState>(kart).abilities().count())
}

#[test]
fn a_switch_swaps_components_and_an_unload_leaves_the_entity_as_it_was() {
    let mut game = game_with(MODES, |modes| modes);
    let early = game.add(kart());
    game.tick(1);
    let archetype = game.entity(early).archetype().id();
    load(&mut game, "Race");
    let late = game.add(kart());
    game.tick(1);
    assert_eq!([early, late].map(|kart| parts(&game, kart)), [(9.0, [true, false, true], 1); 2]);

    game.despawn(late);
    load(&mut game, "Battle");
    assert_eq!(parts(&game, early), (4.0, [false, true, true], 0));
    game.resource_mut::<GameModes>().unload();
    game.tick(1);
    assert_eq!(parts(&game, early), (1.0, [false; 3], 0));
    assert_eq!(game.entity(early).archetype().id(), archetype);
    assert_eq!(game.faults(), [""; 0]);
}

#[test]
fn each_experience_passes_the_round_trip_and_one_that_leaks_does_not() {
    #[derive(Clone, Debug, PartialEq)]
    struct Leak;
    impl Equips<Leak> for ModeWorld {
        type Receipt = ();
        fn attach(
            &mut self,
            actor: v4_bevy::v4_modes::ActorId,
            _: Leak,
        ) -> Result<(), ActionError> {
            self.actor_mut(actor).ok_or("it is gone")?.insert(Turbo);
            Ok(())
        }
        fn detach(&mut self, _: v4_bevy::v4_modes::ActorId, (): ()) {}
    }
    let file = MODES.replacen(
        "\"Race\"",
        r#""Cheat": { "pawn": "none", "features": ["Leaky"] }, "Race""#,
        1,
    );
    let leaky = game_with(&file, |modes| {
        modes.with_registry(|registry| {
            let leaky = Feature::new()
                .on_actor("leak", Role::Both, KART, signal::ADDED, |kart| kart.request(Leak));
            Ok(registry.add_feature("Leaky", leaky)?)
        })
    });
    let check = |game: &Game, experience| {
        game.resource::<GameModes>()
            .round_trip(game, experience, |actor, _| _ = actor.insert(kart()))
    };
    let sound = game_with(MODES, |modes| modes);
    check(&sound, "Race").expect("it holds");
    check(&sound, "Battle").expect("it holds");
    let leak = check(&leaky, "Cheat").expect_err("it leaks").to_string();
    assert!(leak.contains("Turbo") && leak.contains("should not be there"), "{leak}");
}

#[test]
fn a_load_or_a_reload_that_fails_leaves_the_active_experience() {
    let mut game = game_with(MODES, |modes| modes);
    let kart = game.add(kart());
    load(&mut game, "Race");
    load(&mut game, "Rase");
    game.tick(5);
    let faults = game.faults();
    assert!(faults.len() == 1 && faults[0].contains("`Race`"), "{faults:?}");

    for (from, to, cause) in
        [("turbo", "turbu", "`Turbo`"), ("Race", "Rally", "`Race` is no longer")]
    {
        game.reload::<ModeFile>("modes.json", MODES.replace(from, to));
        game.tick(5);
        let faults = game.faults();
        assert!(faults.len() == 1 && faults[0].contains(cause), "{faults:?}");
        assert_eq!(parts(&game, kart), (9.0, [true, false, true], 1));
    }
    game.reload::<ModeFile>("modes.json", MODES.replace('9', "7"));
    game.tick(1);
    assert_eq!(parts(&game, kart), (7.0, [true, false, true], 1));
}

#[test]
fn a_reload_whose_asset_bevy_cannot_load_goes_back_to_the_last_good_file() {
    let mut game = game_with(MODES, |modes| modes);
    let kart = game.add(kart());
    load(&mut game, "Race");
    let with_an_asset = r#""assets": { "shared": ["none.png"] }, "pawn""#;
    game.reload::<ModeFile>("modes.json", MODES.replace(r#""pawn""#, with_an_asset));
    let mut tries = (0..1500).map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        game.tick(1);
        game.faults().pop()
    });
    let fault = tries.find_map(|fault| fault).expect("the load fails");
    assert!(fault.contains("an asset cannot be loaded: none.png"), "{fault}");
    game.tick(1);
    assert_eq!(parts(&game, kart), (9.0, [true, false, true], 1));
}

#[test]
fn a_pawn_that_starts_over_gets_the_modes_grants_again() {
    let mut game = game_with(MODES, |modes| modes);
    let kart = game.add(kart());
    load(&mut game, "Race");
    game.entity_mut(kart).remove::<PawnState>();
    game.tick(3);
    assert_eq!(parts(&game, kart), (9.0, [true, false, true], 1));
}

#[test]
fn no_rollback_crosses_a_switch() {
    let mut game = game_with(MODES, |modes| modes);
    let kart = game.add(kart());
    load(&mut game, "Race");
    let snapshot = Snapshot::take(&game);
    game.tick(9);
    assert_eq!(snapshot.restore(&mut game), Ok(()));
    load(&mut game, "Battle");
    assert_eq!(snapshot.restore(&mut game), Err(StaleSnapshot));
    assert_eq!(parts(&game, kart), (4.0, [false, true, true], 0));
}
