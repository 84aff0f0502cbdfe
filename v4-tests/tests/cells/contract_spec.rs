//! Disguises, the enforcer, the schedule and the crowd.

use serde_json::json;
use v4_core::{Key, Outcome, Simulation};
use v4_field::{Event, Vec2};
use v4_input::Button;
use v4_perception::Alertness;
use v4_stealth::Stealth;

use crate::game::steering;
use crate::game::{Draft, Game, assert_near};
use crate::rooms::{hotel, part};

fn alertness(game: &Game<Stealth>) -> Alertness {
    game.world().mind(game.part(1)).expect("it is up").alertness()
}

/// Part 1 has the hero in view from 5 m and hardly moves, on the staff's floor or off it.
fn watched(kind: &str, y: i32) -> Draft<Stealth> {
    hotel(5)
        .set("/cast/0", part("agent", [5, y], "east"))
        .set("/cast/1", part(kind, [10, y], "west"))
        .set(&format!("/kinds/{kind}/speed"), json!(0.1))
}

fn time_to_be_sure(draft: Draft<Stealth>) -> f32 {
    draft.start().until(|it| alertness(it) == Alertness::Hostile) as f32
}

#[test]
fn a_guest_passes_in_public_but_not_on_the_staffs_floor_nor_before_the_enforcer() {
    assert_eq!(alertness(watched("guard", 6).start().wait(600)), Alertness::Calm);
    // 2.4 s × (0.25 + 0.75 × 5 m / 11 m) to be wholly sure, and 90% of that to be hostile.
    assert_near(time_to_be_sure(watched("guard", 1)), 77.0, 7.0);
    // The chief's own 3 s are halved.
    assert_near(time_to_be_sure(watched("chief", 6)), 48.0, 7.0);
}

#[test]
fn an_outfit_that_has_been_seen_through_for_two_seconds_passes_no_more() {
    let game = &mut watched("waiter", 1).start();
    game.until(|it| it.when(|it| *it == Event::Said("stealth-blown".into())).is_some());
    game.put_hero(20.5, 6.5);
    assert_eq!(game.wait(2).hero().disguise, None);
    // Detection decays by itself: ten stacks, at 0.7 s each.
    assert_near(game.until(|it| it.hero().get("Detection") == 0.0) as f32, 420.0, 42.0);
}

#[test]
fn the_director_sets_how_fast_guards_are_sure_and_how_long_they_search() {
    assert_near(time_to_be_sure(watched("guard", 1).knob("detection-speed", 0.5)), 154.0, 7.0);
    let search = |seconds| {
        let game = &mut watched("waiter", 1).knob("search-time", seconds).start();
        game.until(|it| it.part(1).is_searching());
        game.put_hero(25.5, 9.5);
        game.until(|it| !it.part(1).is_searching())
    };
    assert_eq!(search(42.0) - search(12.0), 30 * 60);
}

#[test]
fn takedowns_are_open_by_their_conditions() {
    let open = |guard, at: [i32; 2], faces| {
        let game = hotel(1).set("/cast/0", part("agent", at, faces)).set("/cast/1", guard).start();
        Vec::from_iter(
            game.world()
                .open_takedowns(game.hero(), game.part(1))
                .into_iter()
                .map(|it| it.id.to_string()),
        )
    };
    assert_eq!(open(part("guard", [6, 6], "west"), [5, 6], "east"), ["Brick"]);
    assert_eq!(
        open(part("guard", [6, 6], "east"), [5, 6], "east"),
        ["SneakChoke", "Garrote", "StabAndCover", "SlitThroat", "Syringe", "Brick"]
    );
    assert!(open(part("guard", [9, 10], "south"), [9, 9], "south").contains(&"Drown".into()));
    assert!(
        open(part("guard", [13, 10], "south"), [13, 9], "south").contains(&"PushOffLedge".into())
    );

    let game = &mut hotel(1).set("/cast/1/stops/0/seated", json!(true)).start();
    game.wait(2).tap(Button::Primary).wait(200);
    assert_eq!(game.when(|it| matches!(it, Event::TookDown { takedown, .. } if *takedown == Key::new("PillowHood"))), Some(2 + 192));
}

#[test]
fn a_guard_who_finds_a_senseless_body_wakes_it() {
    let round = json!({ "kind": "guard", "stops": [{ "at": [22, 4], "seconds": 8, "faces": "east" }, { "at": [8, 4] }] });
    let game =
        &mut hotel(1).edit("level", |it| it["cast"].as_array_mut().unwrap().push(round)).start();
    assert!(!game.tap(Button::Primary).wait(245).part(1).is_up());
    game.put_hero(25.5, 1.5);
    game.until(|it| it.part(1).is_up());
    assert!(game.when(|it| matches!(it, Event::Found(_))).is_some() && game.part(3).is_searching());
}

#[test]
fn the_gate_ends_the_mission_only_once_the_target_is_down() {
    let game = &mut hotel(9).start();
    game.put_hero(28.5, 10.5);
    assert_eq!(game.wait(200).mission.outcome(), Outcome::Running);
    game.put_hero(27.5, 5.5);
    game.tap(Button::Action4).tap(Button::Primary).wait(160);
    assert_eq!(game.hold(steering(Vec2::new(0.3, 1.0)), 300).mission.outcome(), Outcome::Cleared);
}

#[test]
fn the_target_keeps_his_hours_until_the_crowd_panics() {
    let game = &mut Draft::<Stealth>::shipped().start();
    let guests = |game: &Game<Stealth>| {
        game.mission
            .genre()
            .guests()
            .fold((0, 0), |all, it| (all.0 + 1, all.1 + usize::from(it.is_in_panic())))
    };
    let (character, routine) = game.world().schedule(game.part(1)).unwrap();
    let foretold = character
        .forecast(routine, &game.world().geometry().nav(), v4_core::Ticks(1500))
        .position();
    assert!(foretold != game.part(1).at && game.wait(1500).part(1).at == foretold);
    assert_eq!(guests(game), (1100, 0));
    game.put_hero(23.5, 17.5);
    let (left, in_panic) = guests(game.tap(Button::Secondary));
    assert!(left > 1000 && in_panic == left);
    assert!(
        game.wait(1500).part(1).at.distance(Vec2::new(81.5, 9.5)) < 0.1 && guests(game).0 < 800
    );
}

#[test]
fn guests_who_see_a_struggle_panic() {
    let game = &mut hotel(1).set("/tuning/guests", json!(80)).start();
    let in_panic =
        |game: &Game<Stealth>| game.mission.genre().guests().filter(|it| it.is_in_panic()).count();
    assert_eq!(
        (in_panic(game.wait(40)), in_panic(game.tap(Button::Primary).wait(40)).min(1)),
        (0, 1)
    );
}

#[test]
fn a_guard_who_loses_the_hero_looks_where_they_were_searches_and_goes_back() {
    let draft = watched("waiter", 1).set("/kinds/waiter/speed", json!(1.5));
    let game = &mut draft.knob("search-time", 30.0).start();
    game.until(|it| it.part(1).is_searching());
    game.put_hero(25.5, 9.5);
    game.until(|it| it.world().is_doing(it.part(1), "Investigate"));
    game.until(|it| it.world().is_doing(it.part(1), "Search"));
    let began_at = game.part(1).at;
    game.until(|it| it.part(1).at.distance(began_at) > 3.0);
    assert!(game.world().is_doing(game.part(1), "Search"));
    game.until(|it| it.world().is_doing(it.part(1), "Patrol"));
}

#[test]
fn a_takedown_warps_the_hero_to_one_place_from_either_side() {
    let end = |y| {
        let game = &mut hotel(1).set("/cast/1", part("guard", [10, 7], "east")).start();
        game.put_hero(9.6, y);
        game.wait(2).tap(Button::Primary).wait(60);
        assert!(game.part(1).is_held());
        game.hero().at - game.part(1).at
    };
    let [left, right] = [7.1, 7.9].map(end);
    assert!(left.distance(right) < 0.05 && left.x < -0.2 && left.y.abs() < 0.2, "{left} {right}");
}

#[test]
fn the_villas_guests_are_on_three_storeys_and_flee_down_the_stairs() {
    let game = &mut Draft::<Stealth>::second().start();
    let on = |game: &Game<Stealth>, storey: f32| {
        game.mission.genre().guests().filter(|it| (it.height() - 3.0 * storey).abs() < 0.5).count()
    };
    assert_eq!(game.mission.genre().guests().count(), 1000);
    let before = [0.0, 1.0, 2.0].map(|storey| on(game, storey));
    assert!(before.iter().all(|count| *count > 100), "{before:?}");
    game.put_hero(15.5, 17.5);
    game.wait(2).tap(Button::Secondary).wait(1800);
    let (after, left) =
        ([0.0, 1.0, 2.0].map(|storey| on(game, storey)), game.mission.genre().guests().count());
    assert!(after[2] + 100 < before[2] && left < 800, "{before:?} {after:?} {left}");
}

#[test]
fn guards_who_search_together_spread_out() {
    let cast = [[10, 6], [11, 6], [10, 7], [11, 7]].map(|at| part("guard", at, "west"));
    let draft = hotel(1).knob("search-time", 42.0).edit("level", |level| {
        level["cast"].as_array_mut().unwrap().extend(cast);
        level["kinds"]["guard"]["gun"] = json!(null);
    });
    let game = &mut draft.start();
    game.tap(Button::Primary).until(|it| it.part(3).is_searching());
    game.wait(260).put_hero(25.5, 1.5);
    let doing = |game: &Game<Stealth>, what| {
        Vec::from_iter(
            (3..7)
                .map(|it| game.part(it))
                .filter(|it| game.world().is_doing(it, what))
                .map(|it| it.at),
        )
    };
    game.until(|it| {
        let combing = doing(it, "Comb");
        doing(it, "KeepWatch").len() == 1 && combing.iter().any(|at| at.distance(combing[0]) > 6.0)
    });
}
