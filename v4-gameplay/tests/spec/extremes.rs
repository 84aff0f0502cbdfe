//! Very large values, very small steps, and very many effects.

use v4_gameplay::{Event, Pawn, Refusal};

use crate::rig::{HERO, Rig};

fn rig_at(free: f32, effects: &str, abilities: &str) -> Rig {
    let mut rig = Rig::new(effects, abilities);
    rig.hero.set_base(&rig.defs, "Free", free).expect("a creature has it");
    rig
}

#[test]
fn small_losses_from_a_large_value_add_up() {
    let leak = r#""Leak": { "lasts": "forever", "period": 0.016666667, "add": { "Free": -0.03 } },
        "Wall": { "lasts": "forever", "add": { "Free": 1000000 } }"#;
    for (base, effects) in [(1_000_000.0, &["Leak"][..]), (0.0, &["Wall", "Leak"])] {
        let mut rig = rig_at(base, leak, "");
        rig.apply_all(effects);
        rig.run(18_000);
        rig.hero =
            serde_json::from_str::<Pawn>(&serde_json::to_string(&rig.hero).unwrap()).unwrap();
        rig.run(18_000);
        assert_eq!(rig.get("Free"), 998_920.0);
    }
}

#[test]
fn small_gains_and_costs_on_a_large_value_add_up() {
    let mut rig = rig_at(
        16_777_216.0,
        r#""Coin": { "add": { "Free": 1 } }"#,
        r#""Tip": { "cost": { "Free": 0.25 } }"#,
    );
    rig.apply_all(&["Coin"; 1000]);
    assert_eq!(rig.get("Free"), 16_778_216.0);
    (0..400).for_each(|_| rig.cast("Tip").unwrap());
    assert_eq!(rig.get("Free"), 16_778_116.0);
}

#[test]
fn a_factor_is_never_negative() {
    let effects = r#""Chill": { "lasts": 4, "multiply": { "Free": 0.5 } }, "Rush": { "lasts": 4, "divide": { "Free": 0.5 } }"#;
    let mut rig = rig_at(600.0, effects, "");
    rig.apply_all(&["Rush"; 3]);
    assert_eq!(rig.get("Free"), 600.0);
    rig.apply_all(&["Chill"; 3]);
    let explained = rig.hero.explain(&rig.defs, "Free").unwrap().to_string();
    assert!(
        explained.starts_with("0 = ")
            && explained.contains("at least 0) ÷")
            && explained.ends_with("left out)"),
        "{explained}"
    );
}

#[test]
fn a_compound_of_zero_wins_over_any_number_of_large_ones() {
    let effects = r#""Huge": { "lasts": 4, "compound": { "Free": 1000000 } }, "Zero": { "lasts": 4, "compound": { "Free": 0 } }"#;
    let mut rig = Rig::new(effects, "");
    rig.apply_all(&["Huge"; 60]);
    assert_eq!(rig.get("Free"), f32::MAX);
    rig.apply("Zero");
    assert_eq!(rig.get("Free"), 0.0);
}

#[test]
fn effects_that_end_together_change_each_attribute_once_and_leave_nothing() {
    let effects = r#""Boon": { "lasts": 1, "add": { "Free": 1 }, "grants_tags": ["Blessed"], "cues": ["Glow"],
        "grants_abilities": ["Pray"] }, "Stay": { "lasts": 2, "add": { "Free": 5 } }"#;
    let mut rig = Rig::new(effects, r#""Pray": {}"#);
    rig.apply_all(&["Boon"; 500]);
    rig.apply("Stay");
    rig.run(59);
    let mut events = rig.run(1);
    events.retain(|event| !matches!(event, Event::EffectEnded { .. }));
    assert!(matches!(events[0], Event::Cue { .. }));
    let rest = Vec::from_iter(events[1..].iter().map(|event| event.display(&rig.defs).to_string()));
    assert_eq!(rest, ["lost Blessed", "Free: 605 → 105 (Boon, from 1)"]);
    assert_eq!((rig.hero.effects().len(), rig.hero.abilities().count()), (1, 1));
}

#[test]
fn fifty_thousand_separate_pulses_each_signal() {
    let mut rig = Rig::new(r#""Beat": { "lasts": 2, "period": 1, "emits": ["Event.Beat"] }"#, "");
    rig.apply_all(&vec!["Beat"; 50_000]);
    let events = rig.run(60);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Signalled(_))).count(), 50_000);
    assert!(!events.iter().any(|event| matches!(event, Event::Refused(_))));
}

#[test]
fn each_hit_of_a_large_cast_gets_its_reaction() {
    let effects = r#""Poke": { "emits": ["Event.Poked"] }, "Prick": { "add": { "Free": -1 } }"#;
    let mut rig = Rig::new(
        effects,
        r#""Thorns": { "activation": { "on": "Event.Poked" }, "steps": [{ "hit": "Prick" }] }"#,
    );
    let results = rig.deliver(rig.foe.send(&rig.defs, "Poke", vec![HERO; 12_000]).unwrap());
    assert!(!results.contains(&Err(Refusal::Runaway)));
    assert_eq!(rig.foe.get("Free"), Some(100.0 - 12_000.0));
}
