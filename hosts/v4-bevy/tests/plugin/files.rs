use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_navigation::{DoorState, Volume};

use crate::game::*;

const YARD: &str = include_str!("../../assets/yard.obj");

#[test]
fn a_reload_keeps_values_and_a_bad_file_keeps_the_last_good_one() {
    let mut game = Game::new().furnished();
    let pawn = game.add(Pawn::new("Person"));
    let cut = |game: &mut Game| {
        game.tick(1);
        game.with_pawns(|pawns| pawns.apply(pawn, "Cut")).expect("it lands");
        game.health(pawn)
    };
    assert_eq!(cut(&mut game), 65.0);
    let from_notepad = format!("\u{feff}{}", KIT.replace("35 }", "5 }").replace('\n', "\r\n"));
    game.reload::<AbilityFile>("kit.json", from_notepad);
    assert_eq!(cut(&mut game), 60.0);

    game.reload::<AbilityFile>("kit.json", KIT.replace("\"damage\": 35", "\"damge\": 35"));
    let faults = game.faults();
    assert!(faults[0].contains("kit.json:5:") && faults[0].contains("`damage`"), "{faults:?}");
    assert_eq!(cut(&mut game), 55.0);
}

#[test]
fn a_misspelt_name_is_reported_once_and_starts_when_the_file_has_it() {
    let mut game = Game::new().furnished();
    let pawn = game.add(Pawn::new("Persona"));
    game.tick(9);
    let faults = game.faults();
    assert!(faults.len() == 1 && faults[0].contains("`Person`"), "{faults:?}");
    game.reload::<AbilityFile>("kit.json", KIT.replace("Person", "Persona"));
    game.tick(1);
    assert_eq!(game.health(pawn), 100.0);
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let mut game = Game::new();
    game.load::<RoutineFile>("huge.json", vec![b' '; (32 << 20) + 1]);
    assert_eq!(game.faults(), ["huge.json: the file is over the limit of 32 MiB"]);
}

#[test]
fn a_character_walks_to_where_its_waypoint_has_been_moved() {
    let file = |x| {
        let node = format!(r#"{{ "waypoint": [{x}, 0, 0], "task": "Cook", "seconds": 60 }}"#);
        format!(r#"{{ "version": 2, "routines": {{ "Chef": {{ "nodes": [{node}] }} }} }}"#)
    };
    let mut game = Game::new().furnished();
    let staff = game.load("staff.json", file(3));
    let chef = game.add(Routine::new(staff, "chef"));
    game.tick(200);
    assert_near(game.position(chef), vec3(3., 0., 0.), 0.1);
    game.reload::<RoutineFile>("staff.json", file(-1));
    game.tick(60);
    assert_near(game.position(chef), vec3(3.0 - 1.34, 0., 0.), 0.1);
}

#[test]
fn a_level_that_is_reloaded_keeps_its_doors() {
    let mut game = Game::new();
    let file = game.load("yard.obj", YARD);
    game.insert_resource(NavigationFile(file));
    game.tick(1);
    let is_shut = |game: &Game| {
        let path = game.resource::<Navigation>().path(vec3(-5., 0., 0.), vec3(5., 0., 0.));
        path.expect("it starts on the floor").is_partial()
    };
    let door = Volume::cuboid(vec3(0., 1.5, 7.5).to_v4(), vec3(0.2, 3., 5.).to_v4());
    game.resource_mut::<Navigation>().add_door(door, DoorState::Closed).expect("it fits");
    for (wall_ends_at, expected) in [("2", false), ("5", true)] {
        game.reload::<BakedLevel>("yard.obj", YARD.replace(" 5\n", &format!(" {wall_ends_at}\n")));
        game.tick(1);
        assert_eq!(is_shut(&game), expected);
    }
}

#[test]
fn a_gltf_level_finds_its_buffer_in_a_file_beside_it() {
    let corners: [f32; 9] = [-9., 2., -9., -9., 2., 30., 30., 2., -9.];
    let gltf = r#"{ "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3" }],
        "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
        "buffers": [{ "uri": "the%20deck.bin", "byteLength": 36 }] }"#;
    let mut game = Game::new();
    game.write("levels/the deck.bin", corners.map(f32::to_le_bytes).concat());
    let file = game.load("levels/Deck.GLTF", gltf);
    game.insert_resource(NavigationFile(file));
    game.tick(1);
    assert_near(game.resource::<Navigation>().walk(Vec3::Y * 2.0, Vec3::X), vec3(1., 2., 0.), 0.1);

    game.load::<BakedLevel>("elsewhere.gltf", gltf);
    assert!(game.faults()[0].contains("the deck.bin"));
}
