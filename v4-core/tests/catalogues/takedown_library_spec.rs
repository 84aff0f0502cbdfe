//! `TakedownLibrarySpec`: the nine, and when each is open.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use v4_core::takedowns::{FILE, Library, Situation, Sound, Stance, Unmet, default_files};
use v4_core::{Cell, Seconds};

use crate::{assert_finds, edited};

fn way(degrees: f32, length: f32) -> [f32; 2] {
    [libm::cosf(degrees.to_radians()) * length, libm::sinf(degrees.to_radians()) * length]
}

/// The victim is at the origin, facing east. The attacker faces them from so many degrees off straight behind.
fn from(off: f32, distance: f32) -> Situation {
    Situation::new(
        Stance::new(way(off, -distance), way(off, 1.0)),
        Stance::new([0.0; 2], [1.0, 0.0]),
    )
}

fn open(situation: &Situation) -> String {
    Vec::from_iter(Library::shipped().open(Cell::STEALTH, situation).map(|it| it.id.as_str()))
        .join(" ")
}

fn why(id: &str, cell: Cell, situation: &Situation) -> Vec<&'static str> {
    Library::shipped()
        .find(id)
        .expect("one of the nine")
        .unmet(cell, situation)
        .iter()
        .map(Unmet::tag)
        .collect()
}

#[test]
fn there_are_nine_with_three_sounds_and_the_garrote_takes_two_and_a_half_silent_seconds() {
    let library = Library::shipped();
    let ids = Vec::from_iter(library.takedowns().iter().map(|it| it.id.as_str()));
    assert_eq!(
        ids.join(" "),
        "SneakChoke Garrote StabAndCover SlitThroat PillowHood Syringe Brick Drown PushOffLedge"
    );
    let sounds = BTreeSet::from_iter(library.takedowns().iter().map(|it| it.sound));
    assert_eq!(Vec::from_iter(sounds), [Sound::Silent, Sound::Quiet, Sound::Loud]);
    let garrote = library.find("garrote").unwrap();
    assert_eq!(
        (garrote.seconds, garrote.sound, library.noise(garrote.sound)),
        (Seconds(2.5), Sound::Silent, 0.0)
    );
}

#[test]
fn each_has_its_own_clips_and_one_ability_in_each_of_two_cells() {
    let library = Library::shipped();
    let clips = library.takedowns().iter().flat_map(|it| [&it.clips.attacker, &it.clips.victim]);
    assert_eq!(BTreeSet::from_iter(clips).len(), 18);
    for takedown in library.takedowns() {
        let abilities =
            Vec::from_iter(takedown.cells().map(|cell| (cell, takedown.ability(cell).unwrap())));
        assert_eq!(
            abilities,
            [(Cell::STEALTH, "Stealth.Takedown"), (Cell::TACTICS, "Tactics.Takedown")]
        );
    }
    assert_eq!(why("Garrote", Cell::TACTICS, &from(0.0, 1.0)), [""; 0]);
    assert_eq!(why("Garrote", Cell::RTS, &from(0.0, 1.0)), ["wrong-cell"]);
}

#[test]
fn the_farther_round_the_attacker_stands_the_fewer_are_open() {
    for (off, expected) in [
        (30.0, "SneakChoke Garrote StabAndCover SlitThroat Syringe Brick"),
        (-31.0, "SneakChoke Garrote StabAndCover Syringe Brick"),
        (46.0, "SneakChoke StabAndCover Syringe Brick"),
        (-79.0, "StabAndCover Syringe Brick"),
        (119.0, "StabAndCover Brick"),
        (180.0, "Brick"),
    ] {
        assert_eq!(open(&from(off, 0.9)), expected, "{off}");
    }
    assert_eq!(open(&from(0.0, 1.3)), "StabAndCover Brick");
}

#[test]
fn a_seat_water_and_a_drop_each_open_one_more() {
    let in_front = || from(180.0, 1.0);
    assert_eq!(open(&in_front().seated()), "PillowHood Brick");
    assert_eq!(open(&in_front().ledge_at([-1.0, 0.5])), "Brick PushOffLedge");
    assert_eq!(
        why("PushOffLedge", Cell::STEALTH, &in_front().ledge_at([1.0, 0.5])),
        ["ledge-not-beyond"]
    );
    assert_eq!(why("PushOffLedge", Cell::STEALTH, &in_front().ledge_at([-1.6, 0.0])), ["no-ledge"]);
    assert_eq!(
        why("Drown", Cell::STEALTH, &from(0.0, 1.0).liquid_at([9.0, 0.0]).liquid_at([0.0, 1.5])),
        [""; 0]
    );
    assert_eq!(why("Drown", Cell::STEALTH, &from(0.0, 1.0).liquid_at([0.0, 1.6])), ["no-liquid"]);
}

#[test]
fn the_rest_give_every_reason() {
    let library = Library::shipped();
    let turned =
        Situation::new(Stance::new([0.0, 2.0], [1.0, 0.0]), Stance::new([0.0; 2], [0.0, 5.0]));
    let (drown, unmet) = library.evaluate(Cell::STEALTH, &turned).nth(7).unwrap();
    assert_eq!((drown.id.as_str(), Vec::from_iter(unmet.iter().map(ToString::to_string)).join("; ")), ("Drown",
        "the victim is 2.00 m away, and its reach is 1.3 m; the attacker is not facing the victim; \
         the attacker is 180.0° from straight behind, and may be 90°; there is no liquid within 1.5 m".into()));
    assert_eq!(why("PillowHood", Cell::STEALTH, &from(0.0, 1.0)), ["not-seated"]);
    for situation in [from(0.0, f32::NAN), from(0.0, 0.0)] {
        assert_eq!(why("Brick", Cell::STEALTH, &situation), ["no-geometry"]);
    }
}

#[test]
fn each_rule_is_found_with_its_takedown() {
    for (pointer, value, words) in [
        ("/noise/loud", json!(1), "it must rise"),
        ("/takedowns", json!([]), "there must be 1 to 256"),
        ("/takedowns/1/id", json!("sneakchoke"), "sneakchoke: the id is taken"),
        ("/takedowns/1/seconds", json!(0), "seconds: Garrote: it must be above 0"),
        ("/takedowns/1/reach", json!(11), "reach: Garrote: it must be above 0"),
        ("/takedowns/1/sound", json!("quite"), "did you mean `quiet`?"),
        ("/takedowns/1/clips/victim", json!(""), "Garrote: it names no clip"),
        (
            "/takedowns/1/clips/victim",
            json!("takedowns/garrote-attacker"),
            "Garrote: that clip is in use",
        ),
        ("/takedowns/1/clips/sync", json!(" "), "Garrote: it names no marker"),
        ("/takedowns/1/clips/warps", Value::Null, "warps"),
        ("/takedowns/1/abilities", json!({}), "Garrote: it is used in no cell"),
        ("/takedowns/1/abilities/Tactics", json!(""), "Garrote: it names no ability"),
        (
            "/takedowns/1/needs",
            json!(["seated", "seated"]),
            "Garrote: it has such a condition already",
        ),
        ("/takedowns/1/needs", json!([{ "rear-arc": 361 }]), "Garrote: an arc is above 0"),
        ("/takedowns/1/needs", json!([{ "ledge": 0 }]), "Garrote: a distance is above 0"),
    ] {
        assert_finds(
            Library::read(&edited(default_files(), FILE, pointer, value).document(FILE).unwrap()),
            words,
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(10), ..ProptestConfig::default() })]

    #[test]
    fn turning_and_moving_the_whole_scene_changes_nothing(off in -36..36_i8, turn in 0.0..360.0_f32, x in -50.0..50.0_f32) {
        // Between the edges of the arcs, which are multiples of 5°.
        let (off, at) = (f32::from(off) * 5.0 + 2.5, way(f32::from(off) * 5.0 + 2.5 + turn, -0.95));
        let moved = Situation::new(Stance::new([x + at[0], at[1]], way(off + turn, 3.0)), Stance::new([x, 0.0], way(turn, 0.2)));
        prop_assert_eq!(open(&moved), open(&from(off, 0.95)));
    }
}

#[test]
fn the_very_edge_of_a_reach_is_within_it_wherever_the_two_stand() {
    let (library, east) = (Library::shipped(), [1.0, 0.0]);
    for (attacker, victim, is_open) in [(20.0, 21.2, true), (5.1, 6.3, true), (20.0, 21.22, false)]
    {
        let situation =
            Situation::new(Stance::new([attacker, 0.0], east), Stance::new([victim, 0.0], east));
        assert_eq!(
            library.get("Garrote").unwrap().unmet(Cell::STEALTH, &situation).is_empty(),
            is_open
        );
    }
}
