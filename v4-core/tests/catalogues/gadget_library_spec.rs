//! `GadgetLibrarySpec`: the 60, their ledger, and the difference between two libraries.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use v4_core::Cell;
use v4_core::content::{Document, Findings};
use v4_core::gadgets::{ChangeKind, Class, Domain, FILE, Field, Library, Quotas, default_files};

use crate::{assert_finds, edited};

fn check(pointer: &str, value: Value) -> Result<Library, Findings> {
    let files = edited(default_files(), FILE, pointer, value);
    Library::check(&files.document(FILE)?, &Quotas::load(&files)?)
}

fn reread(library: &Library) -> Library {
    Library::read(&Document::new("written", &library.to_json())).expect("it was valid")
}

#[test]
fn there_are_60_in_five_domains_and_14_classes() {
    let library = check("/version", json!(1)).unwrap();
    for (domain, count, cell) in [
        (Domain::TacticalFps, 18, Cell::TACTICAL),
        (Domain::StealthSplinterCell, 12, Cell::STEALTH),
        (Domain::HitmanPacification, 8, Cell::STEALTH),
        (Domain::RtstSpecialist, 14, Cell::TACTICS),
        (Domain::WukongCharm, 8, Cell::ACTION_RPG),
    ] {
        assert_eq!(
            (library.gadgets().iter().filter(|it| it.domain == domain).count(), domain.cell()),
            (count, cell)
        );
    }
    let classes = BTreeSet::from_iter(library.gadgets().iter().map(|it| it.class));
    let named = [
        Class::Breach,
        Class::Recon,
        Class::Smoke,
        Class::Flash,
        Class::Trap,
        Class::Fortification,
        Class::Distraction,
        Class::Charm,
    ];
    assert_eq!((library.gadgets().len(), classes.len()), (60, 14));
    assert!(named.iter().all(|it| classes.contains(it)));
}

#[test]
fn no_two_do_the_same_or_have_the_same_seven_numbers() {
    let library = Library::shipped();
    let all = || library.gadgets().iter();
    let numbers = all()
        .map(|it| Vec::from_iter(Field::ALL.iter().map(|field| it.profile.get(*field).to_bits())));
    assert_eq!((Field::ALL.len(), BTreeSet::from_iter(numbers).len()), (7, 60));
    assert_eq!(BTreeSet::from_iter(all().map(|it| (it.delivery, &it.does))).len(), 60);
}

#[test]
fn the_ledger_starts_with_a_row_for_each_and_a_change_adds_an_entry() {
    let mut library = Library::shipped();
    assert!(
        library.ledger().len() == 60 && library.ledger().iter().all(|row| row.entries.is_empty())
    );
    library.rebalance("DAZZLER", Field::Radius, 4.5, " it reached round corners ").unwrap();
    let written = reread(&library);
    let [entry] = &written.ledger()[7].entries[..] else { panic!("one entry") };
    assert_eq!(
        (entry.field, entry.old, entry.new, &*entry.reason),
        (Field::Radius, 5.0, 4.5, "it reached round corners")
    );
    assert_eq!(written.find("dazzler").unwrap().profile.radius, 4.5);
}

#[test]
fn a_change_that_is_refused_changes_nothing() {
    let mut library = Library::shipped();
    for (id, field, value, reason, tag) in [
        ("dazler", Field::Radius, 4.0, "x", "unknown-gadget"),
        ("dazzler", Field::Charges, 1.5, "x", "invalid-profile"),
        ("dazzler", Field::Noise, f32::NAN, "x", "invalid-profile"),
        ("dazzler", Field::Duration, 0.0, "x", "invalid-profile"),
        ("dazzler", Field::Radius, 5.0, "x", "unchanged"),
        ("dazzler", Field::Radius, 4.0, " ", "no-reason"),
    ] {
        assert_eq!(library.rebalance(id, field, value, reason).unwrap_err().tag(), tag);
    }
    assert_eq!(library, Library::shipped());
}

#[test]
fn more_of_a_number_is_a_buff_or_a_nerf_by_whom_it_favours() {
    let is_a_buff = |id, field| {
        let mut newer = Library::shipped();
        newer.rebalance(id, field, newer.find(id).unwrap().profile.get(field) + 1.0, "x").unwrap();
        let [change] = &Library::shipped().diff(&newer)[..] else { panic!("one change") };
        matches!(change.kind, ChangeKind::Buff { .. })
    };
    let buffs = Vec::from_iter(Field::ALL.iter().copied().filter(|it| is_a_buff("dazzler", *it)));
    assert_eq!(buffs, [Field::Charges, Field::Duration, Field::Radius]);
    assert!(is_a_buff("music-box", Field::Noise));
}

#[test]
fn a_diff_lists_what_is_added_removed_and_reworked() {
    let text = Library::shipped()
        .to_json()
        .replace("dazzler", "glare")
        .replace(r#"{"hurt":110}"#, r#"{"hurt":90}"#);
    let changes = Library::shipped().diff(&Library::read(&Document::new("newer", &text)).unwrap());
    assert_eq!(
        Vec::from_iter(changes.iter().map(ToString::to_string)),
        ["added     glare", "reworked  sill-mine", "removed   dazzler"]
    );
}

#[test]
fn each_rule_is_found_with_its_gadget() {
    let shipped = Library::shipped();
    let entry =
        |old, reason| json!([{ "field": "charges", "old": old, "new": 3, "reason": reason }]);
    for (pointer, value, words) in [
        ("/gadgets/7/id", json!("Door-Charge"), "Door-Charge: the id is taken"),
        ("/gadgets/7/name", json!(" "), "name: dazzler: it is empty"),
        ("/gadgets/7/name", json!("smoke can"), "dazzler: it has the same name as `smoke-can`"),
        (
            "/gadgets/7/class",
            json!("Medical"),
            "dazzler: a gadget of the class Medical cannot lead with Blind",
        ),
        ("/gadgets/7/class", json!("Flsh"), "did you mean `Flash`?"),
        ("/gadgets/7/does", json!([]), "dazzler: it does nothing"),
        ("/gadgets/7/does", json!(["blind", "blind"]), "dazzler: it has a payload twice"),
        ("/gadgets/7/does", json!(["blind", { "hurt": 0 }]), "dazzler: an amount is 0"),
        ("/gadgets/7/does", json!(["screen"]), "does the same as `smoke-can`"),
        (
            "/gadgets/7/profile",
            json!(shipped.gadgets()[5].profile),
            "dazzler: it has the same profile as `smoke-can`",
        ),
        (
            "/gadgets/7/profile/charges",
            json!(0),
            "dazzler: charges must be a whole number from 1 to 99",
        ),
        ("/gadgets/7/profile/cooldown", json!(601), "cooldown must be from 0 to 600"),
        ("/gadgets/7/profile/duration", json!(601), "duration must be from 0 to 600"),
        ("/gadgets/7/profile/radius", json!(0), "radius must be from 0.1 to 50"),
        ("/gadgets/7/profile/noise", json!(-1), "noise must be from 0 to 100"),
        (
            "/gadgets/7/profile/pick_cost",
            json!(11),
            "pick_cost must be a whole number from 1 to 10",
        ),
        ("/gadgets/7/profile/counterplay", json!(601), "counterplay must be from 0 to 600"),
        ("/gadgets/7/profile/duration", json!(0), "dazzler: what it does lasts"),
        ("/gadgets/0/profile/duration", json!(1), "door-charge: nothing that it does lasts"),
        (
            "/gadgets/7/profile/charges",
            json!(4),
            "dazzler: its charges is 4, and the ledger leaves it at 3",
        ),
        ("/ledger/7", Value::Null, "dazzler: the ledger has no row for it"),
        ("/ledger/7/gadget", json!("smoke-can"), "smoke-can: it has a row already"),
        ("/ledger/7/gadget", json!("dazler"), "did you mean `dazzler`?"),
        ("/ledger/7/entries", entry(9, "x"), "dazzler: the charges was 3 by then, not 9"),
        ("/ledger/7/entries", entry(3, " "), "dazzler: a change needs a reason"),
        ("/gadgets/7", Value::Null, "17 gadgets of TacticalFPS, and the quotas ask for 18"),
        ("/gadgets", json!(shipped.gadgets()[..3]), "1 classes in use, and the quotas ask for 14"),
        ("/gadgets", json!(vec![&shipped.gadgets()[0]; 257]), "at most 256"),
    ] {
        assert_finds(check(pointer, value), words);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(10), ..ProptestConfig::default() })]

    #[test]
    fn any_changes_leave_a_valid_file_and_each_buff_is_a_nerf_backwards(
        changes in prop::collection::vec((0..60_usize, 0..7_usize, 0..40_u8), 0..30),
    ) {
        let (older, mut newer) = (Library::shipped(), Library::shipped());
        for (gadget, field, quarters) in changes {
            _ = newer.rebalance(older.gadgets()[gadget].id.as_str(), Field::ALL[field], f32::from(quarters) / 4.0, "x");
        }
        prop_assert_eq!(&reread(&newer), &newer);
        let buffs = |from: &Library, to| Vec::from_iter(from.diff(to).iter().map(|it| matches!(it.kind, ChangeKind::Buff { .. })));
        prop_assert!(buffs(&older, &newer).into_iter().eq(buffs(&newer, &older).into_iter().map(|it| !it)));
    }
}
