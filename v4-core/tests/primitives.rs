//! Cells, time, names, ids, tags and random numbers.

use std::collections::BTreeMap;

use proptest::prelude::*;
use v4_core::{Arena, Cell, Key, Rng, Seconds, StateHash, Tag, TagSet, TickRate, Ticks};

fn set(names: &[&'static str]) -> TagSet {
    names.iter().copied().map(Tag::new).collect()
}

#[test]
fn a_cell_from_outside_saves_by_name() {
    const RACING: Cell = Cell::new("Racing");
    assert_eq!(serde_json::to_string(&RACING).unwrap(), r#""Racing""#);
    assert_eq!(serde_json::from_str::<Cell>(r#""RACING""#).unwrap(), RACING);
    assert_ne!(Cell::TACTICAL, Cell::TACTICS);
    for bad in ["", "two words", "seventeen_letters", "é"] {
        assert!(bad.parse::<Cell>().is_err(), "{bad}");
    }
}

#[test]
fn seconds_round_to_ticks_and_never_to_none() {
    let ticks = |seconds| TickRate::DEFAULT.ticks(Seconds(seconds));
    assert_eq!([0.0, 0.001, 0.08, 0.25, 2.0].map(ticks), [0, 1, 5, 15, 120].map(Ticks));
}

#[test]
fn keys_are_the_published_fnv_1a_values_in_any_case() {
    assert_eq!(Key::<()>::new("a").bits(), 0xaf63_dc4c_8601_ec8c);
    assert_eq!(Key::<()>::new("FooBar").bits(), 0x8594_4171_f739_67e8);
}

#[test]
fn a_set_has_the_parents_of_its_tags_but_not_their_children() {
    assert!(set(&["A.1"]).has(&Tag::new("a")));
    assert!(!set(&["A"]).has(&Tag::new("A.1")));
    assert!(!set(&["AB"]).has(&Tag::new("A")));
}

#[test]
fn all_of_nothing_is_true_and_any_of_nothing_is_false() {
    assert!(set(&["A"]).has_all([]));
    assert!(!set(&["A"]).has_any([]));
}

#[test]
fn two_grants_need_two_removals() {
    let (mut tags, burning) = (set(&["Burning", "Burning"]), Tag::new("Burning"));
    assert_eq!(tags.remove(&burning), Some(1));
    assert!(tags.has(&burning));
    assert_eq!(tags.remove(&burning), Some(0));
    assert_eq!(tags.remove(&burning), None);
    assert!(tags.is_empty());
}

#[test]
fn the_order_of_adding_tags_reaches_neither_save_nor_hash() {
    let (one, other) = (set(&["B", "A.2", "A.1"]), set(&["A.1", "B", "A.2"]));
    assert_eq!(serde_json::to_string(&one).unwrap(), r#"[["A.1",1],["A.2",1],["B",1]]"#);
    assert_eq!(StateHash::of(&one), StateHash::of(&other));
}

#[test]
fn malformed_tags_are_refused() {
    for bad in ["", ".A", "A.", "A..B", "A B"] {
        assert!(bad.parse::<Tag>().is_err(), "{bad}");
    }
}

/// The values that the PCG reference program prints for seed 42, stream 54.
#[test]
fn random_numbers_match_the_reference_generator() {
    let mut rng = Rng::with_stream(42, 54);
    let expected = [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330, 0x83d2_f293, 0xbfa4_784b, 0xcbed_606e];
    assert_eq!(expected.map(|_| rng.next_u32()), expected);
}

#[test]
fn a_die_is_fair() {
    let (mut rng, mut faces) = (Rng::new(1), [0; 6]);
    for _ in 0..60_000 {
        faces[rng.below(6) as usize] += 1;
    }
    // Four standard deviations of a binomial with n = 60,000 and p = 1/6 are 365.
    assert!(faces.iter().all(|count| (9_635..10_365).contains(count)), "{faces:?}");
    assert_eq!(rng.below(0), 0);
    assert_eq!(rng.pick::<u8>(&[]), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_arena_agrees_with_a_map_and_with_its_restored_copy(steps: Vec<Option<usize>>) {
        let (mut arena, mut model, mut issued) = (Arena::new(), BTreeMap::new(), Vec::new());
        for (value, step) in steps.into_iter().enumerate() {
            if let Some(&id) = step.and_then(|pick| issued.get(pick % issued.len().max(1))) {
                prop_assert_eq!(arena.remove(id), model.remove(&id));
            } else {
                let saved = serde_json::to_string(&arena).unwrap();
                let mut restored: Arena<usize> = serde_json::from_str(&saved).unwrap();
                let id = arena.insert(value);
                prop_assert_eq!(restored.insert(value), id);
                prop_assert!(!issued.contains(&id));
                issued.push(id);
                model.insert(id, value);
            }
            prop_assert!(issued.iter().all(|id| arena.get(*id) == model.get(id)));
            prop_assert_eq!(arena.len(), model.len());
        }
    }
}

#[test]
fn arenas_tags_and_generators_work_after_any_edit_of_their_save() {
    let mut arena = Arena::new();
    let ids = Vec::from_iter((0..6).map(|value| arena.insert(value)));
    ids[1..4].iter().for_each(|id| _ = arena.remove(*id));
    let saved = (arena, set(&["A", "A", "A.B", "C"]), Rng::new(1));
    let report = v4_core::save::edit_test(&saved, 1, 1000, |(mut arena, mut tags, mut rng)| {
        let before = arena.len();
        let added = Vec::from_iter((10..16).map(|value| (arena.insert(value), value)));
        assert_eq!(arena.len(), before + added.len());
        assert!(
            added
                .into_iter()
                .all(|(id, value)| arena.remove(id) == Some(value) && arena.get(id).is_none())
        );
        for tag in Vec::from_iter(tags.iter().cloned()) {
            let count = tags.count(&tag);
            assert_eq!(tags.remove(&tag), Some(count - 1));
        }
        assert!((0..20).map(|_| rng.below(1000)).max() > Some(500));
        Ok(())
    });
    assert!(report.unwrap().adopted > 50);
}
