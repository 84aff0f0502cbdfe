//! The roster's ids, names and palettes.

use std::collections::BTreeSet;

use v4_core::roster::{Discipline, Roster, default_files};

#[test]
fn there_are_34_operators_in_four_disciplines_and_no_two_look_alike() {
    let roster = Roster::shipped();
    let groups = [
        (Discipline::SpecialForces, 12, &["Cobra", "Rook", "Vega"][..]),
        (Discipline::Specialist, 8, &["Glass", "Fuse", "Masque", "Tinker"]),
        (Discipline::Champion, 6, &["Sunward", "Lian", "Oxheart"]),
        (Discipline::Commander, 8, &["Sovereign", "Broodmother", "Arch-Templar"]),
    ];
    for (discipline, count, names) in groups {
        assert_eq!(
            roster.operators().iter().filter(|it| it.discipline() == discipline).count(),
            count
        );
        assert!(names.iter().all(|name| roster.find(name).unwrap().discipline() == discipline));
    }
    assert_eq!(
        BTreeSet::from_iter(roster.operators().iter().map(|it| it.palette().cloth)).len(),
        34
    );
    assert!(roster.find("kobra").unwrap_err().contains("did you mean `cobra`?"));
}

#[test]
fn each_fault_is_found_on_its_line() {
    let path = "roster/operators.json";
    let cases = [
        ("\"rook\"", "\"COBRA\"", "5:13: operators[1].id: `COBRA` is taken"),
        ("\"Rook\"", "\" \"", "operators[1].name: it is empty"),
        ("\"figure\": 2", "\"figure\": 0", "figures count from 1"),
        ("#f4601c", "orange", "`orange` is not a colour"),
    ];
    for (from, to, cause) in cases {
        let text = default_files().document(path).unwrap().text().replacen(from, to, 1);
        let error = Roster::load(&default_files().with(path, text.into_bytes())).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
