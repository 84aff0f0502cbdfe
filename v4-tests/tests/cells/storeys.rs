//! Levels with storeys: stairs, ledges, ladders, and walls that break.

use serde_json::{Value, json};
use v4_core::{Rng, Simulation};
use v4_field::{
    Command, Ground, IVec2, Mission, Plan, Square, Vec2, Vec3, Vec3Swizzles, default_files, turned,
};
use v4_host::view::{Assets, Shown, View, Viewer};
use v4_perception::Alertness;
use v4_tactical::{Action, Tactical};

use crate::game::{Draft, Game, assert_near};

/// A yard, and a house whose stairs rise east from 9,1. A ladder at 6,6 leads to its balcony.
const GROUND: [&str; 10] = [
    "####################",
    "#......#.>>>>>.....#",
    "#......#...........#",
    "#..x...+...........#",
    "#......#...........#",
    "#......w......l....#",
    "#.....H#...........#",
    "#......%...........#",
    "#~~....#...........#",
    "####################",
];
const UPPER: [&str; 10] = [
    "-------#############",
    "-------#.!!!!!.....#",
    "-------#...........#",
    "-------######%######",
    "-------............#",
    "-------............#",
    "-------............#",
    "-------............#",
    "-------............#",
    "-------#############",
];

pub(crate) fn house(cast: Value) -> Draft<Tactical> {
    let tile = |is: &str| json!({ "is": is, "color": "#808080" });
    let rising = |is: &str| json!({ "is": is, "up": "east", "color": "#808080" });
    let tiles = json!({
        "#": tile("wall"), ".": tile("floor"), "+": tile("door"), "%": tile("panel"), "x": tile("cover"),
        "w": tile("window"), "~": tile("water"), "-": tile("air"), "!": tile("well"), ">": rising("stairs"),
        "h": rising("ladder"), "l": { "color": "#808080", "lamp": 5 },
    });
    Draft::shipped()
        .set("/tiles", tiles)
        .set("/rows", json!(GROUND))
        .set("/storeys", json!([UPPER]))
        .set("/cast", cast)
}

pub(crate) fn post(kind: &str, at: [i32; 3], faces: &str) -> Value {
    json!({ "kind": kind, "stops": [{ "at": at, "faces": faces }] })
}

/// The hero, and a foe who is blind and deaf.
pub(crate) fn with_a_dummy(hero: [i32; 3], dummy: [i32; 3]) -> Draft<Tactical> {
    let kind = json!({ "side": "foe", "stats": { "Health": 1000 } });
    house(json!([post("operator", hero, "east"), post("dummy", dummy, "west")]))
        .set("/kinds/dummy", kind)
}

fn alone_at(hero: [i32; 3]) -> Game<Tactical> {
    with_a_dummy(hero, [18, 8, 0]).start()
}

fn square(x: i32, y: i32, storey: u8) -> Square {
    Square { cell: IVec2::new(x, y), storey }
}

#[test]
fn stairs_lead_up_one_storey_and_down_again() {
    let game = &mut alone_at([8, 1, 0]);
    // At 3.6 m/s, 50 ticks are 3 m: half way up a flight of 5 m that begins 0.5 m ahead.
    assert_near(game.command(&Command::walking(Vec2::X), 50).hero().height, 1.5, 0.06);
    assert_near(game.command(&Command::walking(Vec2::X), 60).hero().height, 3.0, 0.01);
    assert_near(game.command(&Command::walking(-Vec2::X), 110).hero().height, 0.0, 0.01);
}

#[test]
fn a_railing_holds_and_a_ledge_does_not() {
    let game = &mut alone_at([11, 2, 1]);
    assert_near(game.command(&Command::walking(-Vec2::Y), 60).hero().height, 3.0, 0.01);
    let game = &mut alone_at([7, 4, 1]);
    game.command(&Command::walking(-Vec2::X), 20);
    // 3 m at 18 m/s² take 0.58 s.
    assert!(game.command(&Command::IDLE, 15).hero().height > 1.0);
    assert_near(game.command(&Command::IDLE, 25).hero().height, 0.0, 0.01);
}

#[test]
fn a_ladder_is_climbed_both_ways() {
    let game = &mut alone_at([6, 6, 0]);
    game.command(&Command::walking(Vec2::X), 2).command(&Command::IDLE, 110);
    assert_eq!(game.hero().feet(), Vec3::new(7.5, 3.0, 6.5));
    game.command(&Command::walking(-Vec2::X), 2).command(&Command::IDLE, 110);
    assert_eq!(game.hero().feet(), Vec3::new(6.5, 0.0, 6.5));
}

#[test]
fn a_window_stops_bodies_and_not_sight_and_a_floor_stops_both() {
    let game = &mut alone_at([5, 5, 0]);
    assert_near(game.command(&Command::walking(Vec2::X), 60).hero().at.x, 6.75, 0.02);
    let geometry = game.world().geometry();
    assert!(geometry.is_clear(square(5, 5, 0), square(10, 5, 0)));
    assert!(
        !geometry.is_clear(square(5, 4, 0), square(10, 4, 0))
            && !geometry.is_clear(square(10, 5, 0), square(10, 6, 1))
    );
    let ceiling = geometry.raycast(Vec3::new(10.5, 1.0, 5.5), Vec3::Y, 9.0).unwrap();
    assert_eq!((ceiling.distance, ceiling.normal), (1.8, Vec3::NEG_Y));
}

#[test]
fn a_panel_that_is_blown_in_opens_sight_and_paths() {
    let game = &mut alone_at([13, 4, 1]);
    let (near, far) = (square(13, 4, 1), square(13, 2, 1));
    let state = |game: &Game<Tactical>| {
        (
            game.world().geometry().is_clear(near, far),
            game.world().geometry().is_reachable(near, far),
        )
    };
    assert_eq!(state(game), (false, false));
    assert_eq!(
        game.world().geometry().way_through(game.hero(), far, &[Ground::Panel]).1,
        Some(square(13, 3, 1))
    );
    // The charge's fuse is 1.5 s.
    assert_eq!(state(game.command(&Command::IDLE.with(Action::Breach), 80)), (false, false));
    assert_eq!(state(game.command(&Command::IDLE, 20)), (true, true));
    assert!(game.command(&Command::walking(-Vec2::Y), 40).hero().at.y < 3.0);
}

#[test]
fn a_panel_that_is_blown_in_lets_sound_through() {
    let is_heard = |is_open: bool| {
        let game = &mut house(json!([
            post("operator", [1, 1, 0], "east"),
            post("rifleman", [9, 7, 0], "east")
        ]))
        .start();
        game.edit(|sim, _| is_open.then(|| sim.open(square(7, 7, 0))));
        game.wait(1).edit(|sim, _| sim.noise(square(5, 7, 0), 5.0, None));
        game.wait(12);
        game.world().mind(game.part(1)).unwrap().suspicion() > 0.0
    };
    assert_eq!([false, true].map(is_heard), [false, true]);
}

#[test]
fn a_sentry_walks_its_round_across_storeys() {
    let round = json!({ "kind": "rifleman", "stops": [{ "at": [17, 7], "seconds": 1 }, { "at": [17, 1, 1], "seconds": 1 }] });
    let game = &mut house(json!([post("operator", [1, 1, 0], "east"), round])).start();
    game.until(|game| game.part(1).square() == square(17, 1, 1));
    game.until(|game| game.part(1).square() == square(17, 7, 0));
    assert_eq!(game.world().mind(game.part(1)).unwrap().alertness(), Alertness::Calm);
}

#[test]
fn a_lamp_lights_its_own_room_and_sentries_see_by_it() {
    let cast = json!([post("operator", [1, 1, 0], "east"), post("rifleman", [8, 5, 0], "east")]);
    let draft = house(cast)
        .set("/tiles/./light", json!(0))
        .set("/kinds/rifleman/senses/night_sight", json!(0.1));
    let game = draft.start();
    // 1.25 × (1 − 3 m ÷ 5 m).
    let lights = [square(17, 5, 0), square(14, 5, 1), square(9, 5, 0)]
        .map(|at| game.world().level().light(at));
    assert!(Vec3::from(lights).distance(Vec3::new(0.5, 0.0, 0.0)) < 1e-6, "{lights:?}");
    let sees = |at: Square| game.world().would_see(game.part(1), at);
    assert_eq!([square(15, 5, 0), square(10, 8, 0)].map(sees), [true, false]);
}

#[test]
fn nobody_walks_through_a_wall_or_a_floor() {
    let (game, mut rng) = (&mut alone_at([5, 4, 0]), Rng::new(7));
    game.edit(|sim, _| sim.open(square(7, 3, 0)));
    for _ in 0..150 {
        let way = turned(Vec2::X, rng.between(0.0..360.0));
        game.command(&Command::walking(way).with(Action::Sprint), 25);
        let (feet, ground) =
            (game.hero().feet(), game.world().level().ground(game.hero().square()));
        let is_inside = feet.y > -0.01 && game.world().contains(feet.xz());
        assert!(
            is_inside && !matches!(ground, Ground::Wall | Ground::Water | Ground::Window),
            "{feet} is in {ground:?}"
        );
    }
}

#[test]
fn every_door_and_panel_of_the_built_in_levels_can_be_walked_through() {
    let files = default_files::<Tactical>();
    let first = Plan::<Tactical>::load(&files).unwrap();
    for plan in [
        first.clone().on_stage(2).unwrap(),
        first,
        Plan::of_mode(&files, "Tactical.Versus").unwrap(),
    ] {
        let mut mission = Mission::start(&plan, &v4_host::Setup::new("")).unwrap();
        let level = mission.world(&plan).level().clone();
        for barrier in level.squares().filter(|square| level.ground(*square).is_barrier()) {
            mission.edit(&plan, |sim| sim.open(barrier));
            let [from, to] =
                [1, -1].map(|side| barrier.beside(level.across(barrier).as_ivec2() * side));
            assert_eq!(
                mission.world(&plan).geometry().path(from, to).len(),
                2,
                "{barrier} of {}",
                level.title()
            );
        }
    }
}

#[test]
fn stairs_that_cannot_be_climbed_are_refused_with_their_row() {
    let fault = |pointer: &str, value: Value| {
        let files = with_a_dummy([1, 1, 0], [2, 2, 0]).set(pointer, value).files;
        Plan::<Tactical>::load(&files).unwrap_err().to_string()
    };
    for (pointer, value, cause) in [
        ("/rows/1", json!("#......#...>>>.....#"), "rows[1]: the stairs at [11, 1] are too steep"),
        ("/storeys/0/1", json!("-------#.!!.!!.....#"), "[11, 1, 1] is over stairs"),
        (
            "/storeys/0/1",
            json!("-------#.!!!!!#....#"),
            "[13, 1] leads up to [14, 1, 1], which is not floor",
        ),
        ("/storeys/0", json!(UPPER[1..]), "storeys[0]: it has 9 rows, and the ground has 10"),
        ("/tiles/>/up", json!("north-east"), "needs an `up`"),
        ("/rows/2", json!("#-.....#...........#"), "cannot be air"),
        ("/cast/0/stops/0/at", json!([1, 1, 1]), "[1, 1, 1] is not floor"),
    ] {
        let message = fault(pointer, value);
        assert!(message.contains("tactical/level.json:") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_roofed_tile_has_a_ceiling() {
    let ceiling = |is_roofed: bool| {
        let game =
            with_a_dummy([1, 1, 0], [2, 2, 0]).set("/tiles/./roofed", json!(is_roofed)).start();
        game.world()
            .geometry()
            .raycast(Vec3::new(3.5, 1.0, 1.5), Vec3::Y, 9.0)
            .map(|impact| impact.distance)
    };
    assert_eq!([false, true].map(ceiling), [None, Some(1.8)]);
}

#[test]
fn the_sky_the_paint_and_a_figure_change_the_3d_picture_and_not_the_rules() {
    let shown = |change: Option<(&str, Value)>| {
        let draft = change
            .into_iter()
            .fold(with_a_dummy([1, 1, 0], [4, 1, 0]), |draft, (key, value)| draft.set(key, value));
        let (mut assets, mut game) = (Assets::new(draft.files.clone()), draft.start());
        let shown = Shown::new(&game.mission, &game.plan);
        game.view.show_in_3d(shown, &mut assets, &[]).unwrap();
        let scene = game.view.draw(shown, Viewer::default()).space().unwrap().clone();
        let meshes = Vec::from_iter(scene.batches().iter().map(|batch| batch.mesh.clone()));
        (Mission::content_hash(&game.plan), (scene.sky, meshes))
    };
    let (rules, picture) = shown(None);
    for change in [
        ("/sky", json!("night")),
        ("/tiles/./paint", json!("#ff00ff")),
        ("/kinds/dummy/look", json!({ "figure": "guard" })),
    ] {
        let changed = shown(Some(change.clone()));
        assert!(changed.0 == rules && changed.1 != picture, "{change:?}");
    }
}

#[test]
fn a_camera_behind_an_actor_keeps_out_of_walls() {
    let mut draft = crate::rooms::hotel(9);
    draft = draft.set("/cast/0/stops/0/at", json!([2, 7]));
    let (mut assets, mut game) = (Assets::new(draft.files.clone()), draft.start());
    let shown = Shown::new(&game.mission, &game.plan);
    game.view.show_in_3d(shown, &mut assets, &[]).unwrap();
    // It wants to be 3.6 m behind one who is 1.5 m from the west wall, which ends at x = 1.
    let eye = game.view.draw(shown, Viewer::default()).space().unwrap().camera.eye;
    assert!((1.1..1.5).contains(&eye.x), "{eye}");
}
