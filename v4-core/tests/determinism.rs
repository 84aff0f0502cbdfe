//! The state hash, recordings and the sync test.

mod counter;

use counter::{Counter, Rules, inputs, record};
use v4_core::{
    Cell, HashVersion, Name, ReplayError, Simulation, StateHash, Tag, Tick, first_difference,
    sync_test,
};

/// Worked out from the documented byte layout with the reference XXH64 library.
#[test]
fn the_hash_of_a_known_value_never_changes() {
    let value = (7_u8, -3_i64, 1.5_f32, "hi", vec![true, false], None::<u8>);
    assert_eq!(StateHash::of(&value).to_string(), "2a665321258c3fae");
}

#[test]
fn the_hash_sees_shape_but_not_the_payload_of_a_nan() {
    assert_ne!(StateHash::of(&(vec![1], vec![2, 3])), StateHash::of(&(vec![1, 2], vec![3])));
    assert_ne!(StateHash::of(&("a", "bc")), StateHash::of(&("ab", "c")));
    assert_ne!(StateHash::of(&Some(None::<u8>)), StateHash::of(&None::<Option<u8>>));
    assert_eq!(StateHash::of(&f32::NAN), StateHash::of(&-f32::NAN));
}

#[test]
fn a_longer_list_differs_at_its_extra_item() {
    let difference = first_difference(&vec![1], &vec![1, 5]).unwrap();
    assert_eq!(difference.to_string(), "`[1]` is missing in one and 5 in the other");
    assert_eq!(first_difference(&vec![1], &vec![1]), None);
}

#[test]
fn a_recording_plays_back_to_the_same_state() {
    let rules = Rules::default();
    assert_eq!(record(&rules).verify::<Counter>(&rules).unwrap().totals, [200, 50]);
}

#[test]
fn a_replay_stops_at_the_first_tick_that_differs() {
    let drifting = Rules { reads_outside_from: Some(40), outside: 1.into(), ..Rules::default() };
    let error = record(&Rules::default()).verify::<Counter>(&drifting).unwrap_err();
    assert_eq!(error, ReplayError::Diverged { tick: Tick(40) });
}

#[test]
fn a_recording_is_not_verified_on_other_content() {
    let error = record(&Rules::default()).verify::<Counter>(&Rules { goal: 9, ..Rules::default() });
    assert!(matches!(error, Err(ReplayError::OtherContent { .. })));
}

fn sync(rules: &Rules) -> Result<Vec<u32>, String> {
    let Ok(start) = Counter::start(rules, &7);
    sync_test(start, rules, inputs(), 8).map(|end| end.totals).map_err(|error| error.to_string())
}

#[test]
fn a_deterministic_simulation_passes_the_sync_test() {
    assert_eq!(sync(&Rules::default()), Ok(vec![200, 50]));
}

#[test]
fn the_sync_test_names_the_tick_and_field_of_a_planted_fault() {
    assert_eq!(
        sync(&Rules { reads_outside_from: Some(30), ..Rules::default() }).unwrap_err(),
        "tick 30 came out differently when run again: `totals[1]` is 30 in one and 31 in the other"
    );
}

#[test]
fn the_sync_test_catches_a_field_that_saves_leave_out() {
    let error = sync(&Rules { reads_unsaved_field: true, ..Rules::default() }).unwrap_err();
    assert!(error.contains("`totals[0]`"), "{error}");
}

#[test]
fn the_letter_case_of_a_name_counts_only_in_the_first_version_of_the_hash() {
    let long = "State.Stunned.By.A.Name.Longer.Than.One.Buffer";
    let named = (Name::<()>::new("Burn"), Tag::new(long), Cell::ARCADE, "Text");
    let lower = ("burn", long.to_lowercase(), "arcade", "Text");
    assert_eq!(StateHash::of(&named), StateHash::of(&lower));
    let as_written = StateHash::of(&("Burn", long, "Arcade", "Text"));
    assert_eq!(StateHash::with_version(&named, HashVersion::V1), as_written);
}
