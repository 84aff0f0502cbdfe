//! The mouse, the waves, and two players in lockstep.

use serde_json::json;
use v4_core::{Key, Outcome, Simulation};
use v4_field::{Command, Event, Side, Vec2};
use v4_input::Button::{Action1, Action2, Action3, Modifier, Primary, Secondary};
use v4_input::{Button, Pad};
use v4_rts::{Action, Rts};

use crate::game::{Draft, Game, assert_near};
use crate::rooms::{marsh, part};

/// How many an order then goes to.
fn selected(game: &mut Game<Rts>) -> usize {
    game.log.clear();
    game.click(Secondary, [20.5, 10.5])
        .log
        .iter()
        .filter(|it| matches!(it.1, Event::Verb { .. }))
        .count()
}

#[test]
fn a_click_selects_one_a_box_all_within_it_and_shift_adds() {
    let game = &mut marsh().start();
    assert_eq!(selected(game), 0);
    assert_eq!(selected(game.click(Primary, [14.5, 9.5])), 1);
    let add = game.at(Primary, [2.5, 8.5]).with(Modifier);
    assert_eq!(selected(game.hold(add, 1).hold(Pad::IDLE.with(Modifier), 1)), 2);
    assert_eq!(selected(game.click(Primary, [5.5, 10.5])), 0);
    // Buildings and foes are inside it too.
    let [from, to] = [[1.0, 1.0], [29.0, 11.0]].map(|it| game.at(Primary, it));
    assert_eq!(selected(game.hold(from, 1).hold(to, 1).wait(1)), 2);
}

#[test]
fn a_building_needs_workers_room_and_umber_and_a_refusal_costs_nothing() {
    let game = &mut marsh().start();
    game.click(Action3, [17.5, 7.5])
        .tap(Action2)
        .click(Action3, [13.5, 7.5])
        .click(Action3, [17.5, 7.5])
        .click(Action3, [21.5, 7.5]);
    let said = game.log.iter().filter_map(|it| {
        if let Event::Told { message: id, .. } = &it.1 { Some(&**id) } else { None }
    });
    assert_eq!(
        (Vec::from_iter(said), game.mission.genre().umber()),
        (vec!["rts-no-workers", "rts-no-room", "rts-no-umber"], 50)
    );
}

#[test]
fn the_director_sets_when_a_wave_comes_and_how_large_it_is() {
    let wave = |interval, bonus| {
        let game =
            &mut marsh().knob("wave-interval", interval).knob("economy-bonus", bonus).start();
        let ticks = game.until(|it| it.when(|it| *it == Event::Said("rts-wave".into())).is_some());
        ((ticks + 30) / 60, game.world().standing(Side::Foe).count() - 2)
    };
    // It has a start of 45 s, and earns 1.8 a second.
    assert_eq!([wave(56.0, 0.0), wave(66.0, 0.0), wave(66.0, 0.4)], [(11, 19), (21, 37), (21, 52)]);
}

#[test]
fn hundreds_cross_the_marsh_and_none_is_ever_off_the_floor() {
    let game =
        &mut Draft::<Rts>::shipped().set("/tuning/roles/barracks/garrison", 220.into()).start();
    game.tap(Action1).click(Secondary, [48.5, 14.5]);
    let soldiers = |game: &Game<Rts>| {
        Vec::from_iter(
            game.world().actors().iter().filter(|it| it.kind() == "soldier".into()).map(|it| it.at),
        )
    };
    for _ in 0..30 {
        assert!(
            soldiers(game.wait(50)).iter().all(|at| game.world().terrain().floor_near(*at) == *at)
        );
    }
    let middle = soldiers(game).into_iter().sum::<Vec2>() / 220.0;
    assert!(middle.distance(Vec2::new(48.5, 14.5)) < 2.0, "{middle}");
}

#[test]
fn each_seat_has_a_selection_of_its_own_and_a_lost_keep_loses() {
    let mut draft = marsh();
    draft.setup.players = 2;
    let game = &mut draft.start();
    for seats in [
        [Pad::IDLE.with(Action1).into(), Pad::IDLE.with(Action2).into()],
        [Pad::IDLE.into(), game.at(Secondary, [20.5, 9.5])],
    ] {
        game.step(&seats);
    }
    assert!(game.wait(120).part(1).at.x > 18.0 && game.part(2).at.x < 3.0);
    game.edit(|sim, keep| sim.adjust(keep, "UnitHealth", -2500.0));
    assert_eq!(game.wait(80).mission.outcome(), Outcome::Failed);
}

fn with_more(parts: impl IntoIterator<Item = serde_json::Value>) -> Draft<Rts> {
    marsh().edit("level", |level| level["cast"].as_array_mut().expect("a list").extend(parts))
}

#[test]
fn a_unit_does_three_times_the_damage_to_the_kind_that_it_counters() {
    let first_blow = |kind: &str| {
        let mut foe = part(kind, [3, 8], "west");
        foe["side"] = json!("foe");
        let stats = json!({ "UnitHealth": 500, "UnitArmor": 0 });
        let game = &mut with_more([foe]).set(&format!("/kinds/{kind}/stats"), stats).start();
        game.until(|it| it.part(5).health() < 1.0);
        500.0 - game.part(5).get("UnitHealth")
    };
    assert_eq!(["lancer", "raider"].map(first_blow), [21.0, 7.0]);
}

#[test]
fn an_upgrade_is_paid_for_once_and_reaches_the_army_when_it_is_done() {
    let draft = with_more([part("foundry", [16, 6], "west")]).set("/tuning/umber", json!(70));
    let game = &mut draft.set("/tuning/brood_income", json!(0)).start();
    let foundry = [game.part(5).id()].into_iter().collect();
    game.command(&Command::IDLE.with(Action::Research(foundry, Key::new("weapons"))), 2);
    assert_eq!((game.mission.genre().umber(), game.part(2).get("UnitAttack")), (20, 7.0));
    let ticks =
        game.until(|it| it.mission.genre().level_of(Side::Friend, Key::new("weapons")) == 1);
    assert_near(ticks as f32, 36.0 * 60.0, 3.0);
    assert_near(game.part(2).get("UnitAttack"), 7.0 * 1.15, 0.001);
}

#[test]
fn the_fog_lifts_around_a_unit_and_a_scouted_building_is_remembered() {
    let game = &mut marsh().set("/tuning/brood_income", json!(0)).start();
    let known = |game: &Game<Rts>| {
        let (rts, hive) = (game.mission.genre(), game.part(3));
        [rts.sees(Side::Friend, hive.at), rts.knows(Side::Friend, hive)]
    };
    let put_worker = |game: &mut Game<Rts>, x| {
        game.tap(Action2).click(Secondary, [x, 9.5]).wait(240);
    };
    put_worker(game, 5.5);
    assert!(!known(game)[0]);
    put_worker(game, 19.5);
    put_worker(game, 19.5);
    assert_eq!(known(game), [true, true]);
    put_worker(game, 5.5);
    assert_eq!(known(game), [false, true]);
}

#[test]
fn a_control_group_brings_its_units_back() {
    let game = &mut marsh().start();
    game.click(Primary, [14.5, 9.5])
        .hold(Pad::IDLE.with(Button::Action9).with(Button::Slot1), 1)
        .wait(1);
    assert_eq!(selected(game.click(Primary, [5.5, 10.5])), 0);
    assert_eq!(selected(game.tap(Button::Slot2)), 0);
    assert_eq!(selected(game.tap(Button::Slot1)), 1);
}

#[test]
fn the_rival_builds_and_marches_on_one_who_does_nothing() {
    let draft = ["barracks", "foundry"].into_iter().fold(Draft::<Rts>::second(), |draft, kind| {
        draft.set(&format!("/tuning/roles/{kind}/garrison"), json!(2))
    });
    let game = &mut draft.set("/tuning/rival/army", json!(30)).start();
    game.until(|it| it.world().standing(Side::Foe).any(|foe| foe.at.x < 50.0));
    assert!(game.world().standing(Side::Foe).filter(|foe| foe.radius() > 1.0).count() > 4);
}

#[test]
fn over_a_thousand_units_take_the_field_in_the_first_minute_of_the_second_mission() {
    use v4_host::Playable;
    let game = &mut Draft::<Rts>::second().start();
    let mut bot = game.mission.bot(&game.plan, None).unwrap();
    while game.world().actors().iter().filter(|it| it.is_up() && it.radius() < 1.0).count() <= 1000
    {
        assert!(game.world().now().0 < 55 * 60, "{}", game.world().actors().len());
        let command = game.mission.bot_input(&game.plan, &mut bot, v4_core::Seat::FIRST);
        game.command(&command, 1);
    }
}
