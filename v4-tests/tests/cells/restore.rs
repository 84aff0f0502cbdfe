//! Missions that were saved, and then edited or given another level.

use serde_json::{Value, json};
use v4_arpg::ActionRpg;
use v4_core::save::edit_test;
use v4_core::text::Untranslated;
use v4_core::{InvalidState, PlayerInput, Rng, Seat, Simulation, StateHash};
use v4_field::view::GenreView;
use v4_field::{Genre, Mission, Plan};
use v4_host::Playable;
use v4_host::view::{Shown, View, Viewer};
use v4_rts::Rts;
use v4_stealth::Stealth;
use v4_tactical::Tactical;
use v4_tactics::Tactics;

use crate::game::{Draft, Game};

#[track_caller]
pub(crate) fn assert_comes_back_unchanged<G: Genre>(mission: &Mission<G>, plan: &Plan<G>) {
    let restored = mission.clone().restore(plan).map(|restored| StateHash::of(&restored));
    assert_eq!(restored, Ok(StateHash::of(mission)), "at tick {}", mission.world(plan).now());
}

fn play_at_random<G: GenreView>(game: &mut Game<G>, seed: u64, ticks: u32) {
    let mut rng = Rng::new(seed);
    for _ in 0..ticks {
        let command = game.mission.random_input(&game.plan, &mut rng);
        let events = game.mission.step(&game.plan, &[PlayerInput::Present(command)]);
        game.view.observe(Shown::new(&game.mission, &game.plan), &events);
    }
}

/// The shipped level with few guests and small garrisons, since each edit reads the whole save.
fn small<G: GenreView>() -> Draft<G> {
    Draft::<G>::shipped().edit("level", |level| {
        let tuning = &mut level["tuning"];
        tuning.get_mut("guests").into_iter().for_each(|guests| *guests = json!(12));
        let roles = tuning.get_mut("roles").and_then(Value::as_object_mut).into_iter().flatten();
        roles.filter_map(|(_, role)| role.get_mut("garrison")).for_each(|count| *count = json!(3));
    })
}

fn look<G: GenreView>(game: &Game<G>) {
    let (shown, viewer) = (Shown::new(&game.mission, &game.plan), Viewer::new(&Untranslated));
    game.view.draw(shown, viewer);
    game.view.hear(shown);
    for name in ["objective", "banner", "forces", "gadget", "Health", "Ammo"] {
        _ = [None, Some(Seat::FIRST)].map(|seat| game.view.readout(shown, viewer, name, seat));
    }
    game.mission.tally(&game.plan);
}

pub(crate) fn an_edited_save_plays_on_or_is_refused<G: GenreView>() {
    let game = &mut small::<G>().start();
    play_at_random(game, 1, 500);
    let report = edit_test(&game.mission.clone(), 1, 150, |mission| {
        game.mission = mission.restore(&game.plan)?;
        look(game);
        play_at_random(game, 2, 20);
        look(game);
        Ok(())
    });
    let report = report.expect("none panics");
    assert!(report.adopted > 20 && report.refused > 20, "{report:?}");
}

/// Ten seconds into a game of the shipped level, by way of its JSON.
fn saved<G: GenreView>() -> Mission<G> {
    let game = &mut Draft::<G>::shipped().start();
    play_at_random(game, 1, 600);
    serde_json::from_str(&serde_json::to_string(&game.mission).expect("plain data"))
        .expect("it opens")
}

/// `None` if that is no longer a valid level.
fn with_cast<G: GenreView>(change: impl FnOnce(&mut Vec<Value>)) -> Option<Plan<G>> {
    let draft = Draft::<G>::shipped()
        .edit("level", |level| change(level["cast"].as_array_mut().expect("a list")));
    Plan::load(&draft.files).ok()
}

fn refusal<G: GenreView>(saved: &Mission<G>, change: impl FnOnce(&mut Vec<Value>)) -> String {
    let plan = with_cast::<G>(change).expect("a valid level");
    let refusal = saved.clone().restore(&plan).map(drop).expect_err("it cannot be played on");
    refusal.to_string().replace("the saved state cannot be resumed: ", "")
}

pub(crate) fn a_save_is_refused_once_any_member_has_gone_or_moved<G: GenreView>() {
    let (saved, shipped) = (saved::<G>(), with_cast::<G>(|_| {}).expect("built in"));
    assert_comes_back_unchanged(&saved, &shipped);
    let members = saved.world(&shipped).level().cast().len();
    for index in 0..members {
        let lost = with_cast::<G>(|cast| _ = cast.remove(index));
        let swapped = with_cast::<G>(|cast| cast.swap(index, (index + 1).min(members - 1)));
        for plan in lost.into_iter().chain(swapped.filter(|_| index + 1 < members)) {
            let refusal = saved.clone().restore(&plan).map(drop).expect_err("it is refused");
            assert_eq!(refusal.field(), format!("field.level.cast[{index}]"));
        }
    }
}

#[test]
fn a_refusal_says_which_member_of_the_cast_has_gone_moved_or_come() {
    let saved = saved::<Stealth>();
    assert_eq!(
        refusal(&saved, |cast| _ = cast.pop()),
        "`field.level.cast[16]` was a `guard` who has since left the cast, or been given another kind or other stops"
    );
    assert_eq!(
        refusal(&saved, |cast| cast.swap(3, 8)),
        "`field.level.cast[3]` was the `guard` who begins at [8, 9], and who is now `cast[8]`"
    );
    assert_eq!(
        refusal(&saved, |cast| cast
            .push(json!({ "kind": "guard", "stops": [{ "at": [12, 52] }] }))),
        "`field.level.cast[17]` is the `guard` who begins at [12, 52], who was added after the save"
    );
}

/// It does not say what its level was, so its actors are held against the cast.
#[test]
fn a_save_of_the_first_release_is_refused_a_cast_that_has_lost_a_member_or_been_reordered() {
    let saved: Mission<Stealth> =
        serde_json::from_str(include_str!("../release-0.1.0/stealth.json")).expect("it opens");
    assert_eq!(
        refusal(&saved, |cast| cast.truncate(15)),
        "`field.actors[15].part` makes this `waiter` `cast[15]`, and the cast is not that long"
    );
    assert_eq!(
        refusal(&saved, |cast| cast.swap(1, 2)),
        "`field.actors[1].part` makes this `broker` `cast[1]`, who is the `chief` who begins at [46, 14]"
    );
    assert_eq!(
        refusal(&saved, |cast| cast.swap(4, 5)),
        "`field.actors[4].sentry.character` is not on the round of the `guard` who begins at [69, 17]"
    );
}

fn resumed<G: GenreView>(draft: Draft<G>) -> Result<Game<G>, InvalidState> {
    let mut game = draft.start();
    game.mission = saved::<G>().restore(&game.plan)?;
    Ok(game)
}

fn refused_field<G: GenreView>(draft: Draft<G>) -> String {
    resumed(draft).map(drop).expect_err("it is refused").field().into()
}

#[test]
fn a_save_is_refused_other_ground_another_target_and_other_roles() {
    let walled = Draft::<ActionRpg>::shipped()
        .edit("level", |level| level["rows"][3] = level["rows"][0].clone());
    assert_eq!(refused_field(walled), "field.level.ground");
    assert_eq!(
        refused_field(Draft::<Stealth>::shipped().set("/tuning/target", json!("chief"))),
        "genre.target"
    );
    assert_eq!(
        refused_field(
            Draft::<Rts>::shipped()
                .set("/tuning/roles/barracks/is", json!("fighter"))
                .set("/tuning/menu/0", json!("keep"))
        ),
        "genre.sites"
    );
    assert_eq!(
        refused_field(Draft::<Tactical>::shipped().set("/kinds/heavy/radius", json!(0.2))),
        "field.actors[12].radius"
    );
}

#[test]
fn a_save_adopts_new_reserves_and_what_its_kinds_now_accept() {
    let draft = Draft::<Tactics>::shipped().set("/kinds/soldier/enforcer", json!(true)).edit(
        "level",
        |level| {
            let cast = level["cast"].as_array_mut().expect("a list");
            cast.push(cast[8].clone());
        },
    );
    let game = &mut resumed(draft).expect("it is adopted");
    let masked = v4_perception::Target::new(v4_core::Tag::new("Intruders"))
        .disguised(v4_core::Tag::new("Mask"));
    let standing =
        |part| game.world().mind(game.part(part)).expect("a sentry").observer().standing(&masked);
    assert_eq!(
        [5, 6].map(standing),
        [v4_perception::Standing::Disguised, v4_perception::Standing::SeenThrough]
    );
    play_at_random(game, 2, 60);
    assert_comes_back_unchanged(&game.mission, &game.plan);
}

#[test]
fn a_master_gives_up_an_attack_that_the_level_no_longer_has() {
    let game = &mut Draft::<ActionRpg>::shipped().start();
    game.until(|game| game.mission.genre().next_blow().is_some());
    let lone = json!({ "jab": { "windup": 1, "recovery": 1, "damage": 1, "reach": 2, "arc": 90 } });
    let other = &mut Draft::<ActionRpg>::shipped()
        .set("/tuning/attacks", lone)
        .set("/tuning/lesser", json!({}))
        .start();
    other.mission = game.mission.clone().restore(&other.plan).expect("it is adopted");
    assert_eq!(other.mission.genre().next_blow(), None);
    other.until(|game| game.mission.genre().next_blow().is_some());
}
