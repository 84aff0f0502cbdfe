//! Missions that 0.1.0 saved as JSON, each 600 ticks into its bot's game, and its cells' `gameplay.json`.

use serde_json::{Value, json};
use v4_arpg::ActionRpg;
use v4_core::{Key, Outcome, PlayerInput, Seat, Seconds, Simulation, Tick, Ticks};
use v4_field::view::GenreView;
use v4_field::{Actor, Event, Genre, GenreBot, Life, Mission, Plan, Status, Vec2, default_files};
use v4_host::Playable;
use v4_input::Button;

use crate::duel_spec::{loss, only};
use crate::game::{Draft, assert_near};
use crate::rooms::{arena, camp, customs, hotel, marsh};

const LONGEST_GAME_TICKS: u32 = 36_000;

/// `actors` and `first_at` are what 0.1.0 reported of the mission as it saved it.
fn opened<G: GenreBot>(json: &str, actors: usize, first_at: Vec2) -> (Plan<G>, Mission<G>) {
    let plan = Plan::<G>::standard(&default_files::<G>()).expect("it is built in");
    let saved: Mission<G> = serde_json::from_str(json).expect("it opens");
    let mission = saved.clone().restore(&plan).expect("it is adopted");
    let of = |it: &Actor| (it.at, it.life(), it.get("Health"), it.pawn().effects().to_vec());
    assert!(
        mission.world(&plan).actors().iter().map(of).eq(saved.world(&plan).actors().iter().map(of))
    );
    let world = mission.world(&plan);
    assert_eq!((world.now(), world.actors().len()), (Tick(600), actors));
    assert_eq!(world.actors()[0].at, first_at);
    (plan, mission)
}

fn opens_and_can_be_won<G: GenreBot>(json: &str, actors: usize, first_at: Vec2) {
    let (plan, mut mission) = opened::<G>(json, actors, first_at);
    let mut bot = mission.bot(&plan, None).expect("no route is named");
    for _ in 0..LONGEST_GAME_TICKS {
        if mission.outcome() != Outcome::Running {
            break;
        }
        let command = mission.bot_input(&plan, &mut bot, Seat::FIRST);
        mission.step(&plan, &[PlayerInput::Present(command)]);
    }
    assert_eq!(mission.outcome(), Outcome::Cleared);
}

const CONTRACT: &str = include_str!("../release-0.1.0/stealth.json");
const AGENT: Vec2 = Vec2::new(8.351639, 18.268866);

#[test]
fn a_saved_contract_opens() {
    opened::<v4_stealth::Stealth>(CONTRACT, 16, AGENT);
}

#[test]
#[ignore = "slow"]
fn a_saved_contract_can_be_won() {
    opens_and_can_be_won::<v4_stealth::Stealth>(CONTRACT, 16, AGENT);
}

#[test]
fn a_saved_breach_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/tactical.json");
    opens_and_can_be_won::<v4_tactical::Tactical>(json, 17, Vec2::new(15.5, 15.469104));
}

#[test]
fn a_saved_patrol_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/tactics.json");
    opens_and_can_be_won::<v4_tactics::Tactics>(json, 13, Vec2::new(17.353287, 14.170355));
}

#[test]
fn a_saved_duel_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/arpg.json");
    opens_and_can_be_won::<v4_arpg::ActionRpg>(json, 2, Vec2::new(15.3897295, 7.7968297));
}

#[test]
fn a_saved_skirmish_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/rts.json");
    opens_and_can_be_won::<v4_rts::Rts>(json, 197, Vec2::new(9.5, 19.5));
}

fn restored<G: GenreBot>(json: &str, change: impl FnOnce(&mut Value)) -> (Plan<G>, Mission<G>) {
    let plan = Plan::<G>::standard(&default_files::<G>()).expect("it is built in");
    let mut json = serde_json::from_str(json).expect("JSON");
    change(&mut json);
    let mission = serde_json::from_value::<Mission<G>>(json).expect("it opens").restore(&plan);
    (plan, mission.expect("it is adopted"))
}

#[test]
fn a_saved_gun_gadget_and_extra_hit_go_on_in_the_pawn() {
    let (plan, mut mission) =
        restored::<v4_tactical::Tactical>(include_str!("../release-0.1.0/tactical.json"), |json| {
            let field = &mut json["field"];
            field["mercy"] = json!(0.5);
            field["actors"][0]["belt"]["pouches"][0]["ready"] = json!(731);
            field["actors"][16]["sentry"]["next_shot"] = json!(610);
        });
    let world = mission.world(&plan);
    let (hero, armor) = world.hero().map(|hero| (hero.id(), hero.get("Armor"))).unwrap();
    assert_eq!(world.in_hand(&world.actors()[0]).unwrap().2, Ticks(131));
    assert_eq!(world.actors()[16].pawn().cooldown(plan.gameplay(), "Field.Gun"), Ticks(10));
    assert_near(mission.edit(&plan, |sim| sim.hurt(hero, hero, 100.0 + armor)), 50.0, 0.001);
}

#[test]
fn a_saved_attack_lands_on_its_tick_and_a_saved_press_begins() {
    let (plan, mut duel) =
        restored::<ActionRpg>(include_str!("../release-0.1.0/arpg.json"), |json| {
            json["genre"]["master"]["swing"] =
                json!({ "attack": Key::<()>::new("whirl"), "began": 570, "lands": 628 });
            // He is reeling in the save.
            let master = &mut json["field"]["actors"][1];
            (master["act"], master["hold"]) = (Value::Null, Value::Null);
            (master["pawn"]["tags"], master["pawn"]["loose_tags"]) = (json!([]), json!([]));
            json["genre"]["buffered"] = json!(["Parry", 599]);
        });
    let mut log = Vec::new();
    for tick in 601..640 {
        log.extend(duel.step(&plan, &[]).into_iter().filter_map(|event| match event {
            Event::Hurt { amount, side: v4_field::Side::Friend, .. } => Some((tick, amount)),
            Event::Verb { verb, .. } if verb == "ActionRPG.Parry".into() => Some((tick, 0.0)),
            _ => None,
        }));
    }
    assert_eq!(log, [(601, 0.0), (628, 26.0)]);
}

/// With a player's unchanged copies of the field's file and the cell's.
fn with_old_files<G: GenreView>(mut draft: Draft<G>) -> Draft<G> {
    for folder in ["field", G::FOLDER] {
        let path =
            format!("{}/tests/release-0.1.0/content/{folder}.json", env!("CARGO_MANIFEST_DIR"));
        draft.files = draft
            .files
            .with(&format!("{folder}/gameplay.json"), std::fs::read(path).expect("it is there"));
    }
    draft
}

/// What 50 damage takes from the hero while it is both empowered and shielded, and its pace while snared.
fn statuses<G: GenreView>(draft: Draft<G>) -> (f32, f32) {
    let game = &mut with_old_files(draft).start();
    let taken = game.edit(|sim, hero| {
        for status in [Status::Empowered, Status::Shielded, Status::Snared] {
            sim.add_status(hero, status, Seconds(1.0));
        }
        sim.hurt(hero, hero, 50.0)
    });
    ((taken * 100.0).round() / 100.0, game.world().pace(game.hero()))
}

#[test]
fn old_files_keep_their_statuses_and_their_armor_counts_once() {
    // 50 × 1.5 × 0.4, and that on 25 armor.
    assert_eq!([statuses(hotel(9)), statuses(camp(9)), statuses(arena(9))], [(30.0, 0.35); 3]);
    assert_eq!(statuses(customs(20).set("/kinds/operator/stats/Armor", json!(25))), (24.0, 0.35));
}

#[test]
fn old_verbs_still_strike_parry_and_buffer() {
    assert_eq!(with_old_files(customs(1)).start().tap(Button::Action3).part(1).life(), Life::Dead);

    let game = &mut with_old_files(marsh()).start();
    game.tap(Button::Action1)
        .click(Button::Action5, [26.5, 6.5])
        .until(|it| it.part(3).health() < 1.0);
    assert_near(game.part(3).get("UnitHealth"), 3000.0 - 7.0 * 100.0 / 150.0, 0.01);

    assert_eq!([10, 11].map(|frames| loss(with_old_files(only("cut")), Some(frames))), [0.0, 3.5]);
    let game = &mut with_old_files(arena(1)).start();
    assert!(!game.tap(Button::Primary).wait(14).tap(Button::Secondary).has_used("ActionRPG.Heavy"));
    assert_eq!(game.wait(40).part(1).get("Health"), 3200.0 - 12.0 - 30.0);
}

#[test]
fn a_file_of_version_2_that_lacks_what_its_cell_needs_is_refused() {
    let draft = arena(1).edit("gameplay", |file| file["formulas"] = json!({}));
    let fault = Plan::<ActionRpg>::load(&draft.files).unwrap_err().to_string();
    assert!(
        fault.starts_with(ActionRpg::FOLDER) && fault.contains("the game needs `Duel.Pace`"),
        "{fault}"
    );
}
