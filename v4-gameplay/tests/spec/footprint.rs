//! Memory, counted at the allocator.

use allocation_counter::measure;
use v4_gameplay::{Definitions, Document, Pawn};

fn definitions() -> Definitions {
    Definitions::builder().document(file()).build().expect("valid")
}

fn file() -> Document {
    let abilities: Vec<_> = (0..8).map(|at| format!(r#""A{at}": {{ "cooldown": 1 }}"#)).collect();
    let text = format!(
        r#"{{ "version": 1, "abilities": {{ {} }},
        "stat_blocks": {{ "Unit": {{ "attributes": {{
          "Health": {{ "base": 9000 }}, "Armor": {{ "base": 5 }}, "Attack": {{ "base": 9 }}, "Range": {{ "base": 6 }} }} }} }},
        "effects": {{ "Plate": {{ "lasts": 99, "add": {{ "Armor": 3 }} }},
          "Poison": {{ "lasts": 99, "period": 0.1, "add": {{ "Health": "-level" }}, "cues": ["Drip"] }} }} }}"#,
        abilities.join(",")
    );
    Document::new("units.json", &text)
}

fn equipped(defs: &Definitions, effects: [&str; 5]) -> Pawn {
    let mut pawn = Pawn::new(defs, 0, "Unit").expect("defined");
    for (name, _) in defs.abilities().iter() {
        pawn.grant(defs, name).expect("defined");
    }
    for effect in effects {
        pawn.apply(defs, effect).expect("defined");
    }
    (0..300).for_each(|_| pawn.step(defs).for_each(drop));
    pawn
}

#[test]
fn a_pawn_with_eight_abilities_and_five_effects_takes_under_a_kibibyte() {
    let (defs, mut kept) = (definitions(), None);
    let heap = measure(|| kept = Some(Box::new(equipped(&defs, ["Plate"; 5])))).bytes_current;
    println!("{heap} bytes");
    assert!(heap < 1024, "{heap} bytes");
}

#[test]
fn a_steady_step_allocates_nothing() {
    let defs = definitions();
    let (mut pawn, mut events) =
        (equipped(&defs, ["Plate", "Plate", "Plate", "Poison", "Poison"]), 0);
    let allocations =
        measure(|| events = (0..600).map(|_| pawn.step(&defs).count()).sum()).count_total;
    // Two poisons pulse a hundred times, each with a change and a cue.
    assert_eq!((allocations, events), (0, 400));
}

#[test]
fn a_pawn_that_uses_no_stage_chance_or_trigger_is_no_larger_for_their_being_defined() {
    let size = |defs: &Definitions| {
        let mut kept = None;
        measure(|| kept = Some(equipped(defs, ["Plate", "Plate", "Plate", "Poison", "Poison"])))
            .bytes_current
    };
    let more = r#"{ "version": 2, "damage": [{ "name": "Critical", "chance": 0.5, "multiply": 2 }],
        "diminishing": { "Stuns": { "factors": [1, 0], "resets": 9 } }, "effects": { "Cut": { "damage": 5 } } }"#;
    let builder =
        Definitions::builder().document(file()).document(Document::new("more.json", more));
    assert_eq!(size(&builder.build().unwrap()), size(&definitions()));
}
