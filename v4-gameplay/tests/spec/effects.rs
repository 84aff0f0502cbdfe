//! Tags, immunity, cues and magnitudes.

use v4_gameplay::{
    Attribute, Call, CuePhase, Definitions, Effect, Event, Formula, Op, Pawn, Refusal, StatBlock,
    Tag,
};

use crate::rig::Rig;

const SLOW: Tag = Tag::new("State.Slow");

#[test]
fn a_shared_tag_stays_until_both_its_sources_end() {
    let mut rig = Rig::new(
        r#""Mud": { "lasts": 1, "grants_tags": ["State.Slow"] }, "Web": { "lasts": 2, "grants_tags": ["State.Slow"] }"#,
        "",
    );
    rig.apply_all(&["Mud", "Web"]);
    assert!(!rig.run(119).contains(&Event::TagRemoved(SLOW)));
    assert!(rig.hero.tags().has(&SLOW));
    assert!(rig.run(1).contains(&Event::TagRemoved(SLOW)));
}

#[test]
fn tags_decide_whether_an_effect_lands() {
    let mut rig = Rig::new(r#""Shatter": { "requires": ["Frozen"], "blocked_by": ["Boss"] }"#, "");
    assert_eq!(rig.suffer("Shatter"), [Err(Refusal::MissingTag(Tag::new("Frozen")))]);
    rig.tag("Frozen.Solid");
    assert_eq!(rig.suffer("Shatter"), [Ok(())]);
    rig.tag("Boss");
    assert_eq!(rig.suffer("Shatter"), [Err(Refusal::BlockedByTag(Tag::new("Boss")))]);
}

#[test]
fn a_suspended_effect_does_nothing_while_its_time_runs() {
    let mut rig = Rig::new(
        r#""Regen": { "lasts": 4, "period": 1, "add": { "Health": 1 }, "suspended_by": ["Combat"] },
           "Sneak": { "lasts": 4, "add": { "Free": 5 }, "active_while": ["Dark"], "grants_tags": ["Hidden"] }"#,
        "",
    );
    let combat = rig.tag("Combat");
    rig.apply_all(&["Regen", "Sneak"]);
    rig.run(150);
    assert_eq!((rig.get("Health"), rig.get("Free")), (100.0, 100.0));
    rig.revoke(combat);
    rig.tag("Dark");
    assert_eq!(rig.get("Free"), 105.0);
    assert!(rig.hero.tags().has(&Tag::new("Hidden")));
    rig.run(150);
    assert_eq!((rig.get("Health"), rig.get("Free")), (101.0, 100.0));
}

#[test]
fn an_antidote_removes_poison_and_keeps_it_off() {
    let mut rig = Rig::new(
        r#""Venom": { "lasts": 9, "tags": ["Poison.Snake"] },
           "Antidote": { "lasts": 1, "removes": ["Poison"], "immunity": ["Poison"] }"#,
        "",
    );
    rig.apply_all(&["Venom", "Antidote"]);
    assert_eq!(rig.hero.stacks("Venom"), 0);
    assert_eq!(rig.suffer("Venom"), [Err(Refusal::Immune(Tag::new("Poison")))]);
    rig.run(60);
    assert_eq!(rig.suffer("Venom"), [Ok(())]);
    assert_eq!(rig.hero.remove_effects(&rig.defs, &Tag::new("Poison")), 1);
}

#[test]
fn stacks_can_fall_off_one_by_one_under_a_single_cue() {
    let mut rig = Rig::new(
        r#""Chill": { "lasts": 1, "cues": ["Frost"], "stacking": { "limit": 3, "expiry": "one-by-one" } }"#,
        "",
    );
    rig.apply_all(&["Chill"; 3]);
    let mut cues = Vec::new();
    for left in [2, 1, 0] {
        cues.extend(rig.run(60).into_iter().filter_map(|event| match event {
            Event::Cue { phase, .. } => Some((left, phase)),
            _ => None,
        }));
        assert_eq!(rig.hero.stacks("Chill"), left);
    }
    assert_eq!(cues, [(2, CuePhase::Started), (0, CuePhase::Stopped)]);
}

#[test]
fn a_receipt_takes_back_its_own_stack_and_nothing_on_another_pawn() {
    let mut rig = Rig::new(
        r#""Boon": { "lasts": 9, "add": { "Free": "level" }, "stacking": { "limit": 3 } }"#,
        "",
    );
    let [_, second, _] = [1.0, 10.0, 100.0].map(|level| {
        rig.foe.apply(&rig.defs, "Boon").unwrap();
        rig.hero.apply(&rig.defs, Call::new("Boon").level(level)).unwrap().unwrap()
    });
    assert!(!rig.foe.revoke(&rig.defs, second));
    assert!(rig.revoke(second));
    assert_eq!((rig.get("Free"), rig.foe.stacks("Boon")), (201.0, 3));
}

#[test]
fn a_curve_is_straight_between_its_points_and_flat_beyond() {
    let mut rig =
        Rig::new(r#""Set": { "override": { "Free": "curve(level, 1, 10, 5, 50)" } }"#, "");
    for (level, expected) in [(0.0, 10.0), (2.5, 25.0), (5.0, 50.0), (9.0, 50.0)] {
        rig.hero.apply(&rig.defs, Call::new("Set").level(level)).unwrap();
        assert_eq!(rig.get("Free"), expected);
    }
}

#[test]
fn a_captured_attribute_stays_and_a_live_one_follows() {
    let mut rig = Rig::new(
        r#""Once": { "lasts": 9, "add": { "Free": "target.Power" } },
           "Live": { "lasts": 9, "add": { "Capped": "live(target.Power)" } },
           "Train": { "add": { "Power": 5 } }"#,
        "",
    );
    rig.apply_all(&["Once", "Live", "Train"]);
    assert_eq!((rig.get("Free"), rig.get("Capped")), (110.0, 115.0));
}

#[test]
fn a_delivery_keeps_the_power_that_its_source_had() {
    let mut rig = Rig::new(r#""Bolt": { "add": { "Health": "-2 * source.Power" } }"#, "");
    let in_flight = rig.foe.send(&rig.defs, "Bolt", [1, 99]).unwrap();
    rig.foe.set_base(&rig.defs, "Power", 0.0).unwrap();
    assert_eq!(rig.deliver(in_flight), [Ok(()), Err(Refusal::TargetGone)]);
    assert_eq!(rig.get("Health"), 80.0);
}

#[test]
fn definitions_in_rust_call_the_users_own_calculation() {
    let squared = Formula::calculate("square", [Formula::caller("Force")]);
    let defs = Definitions::builder()
        .calculation("square", 1, |x| x[0] * x[0])
        .stat_block("Wall", StatBlock::new().attribute("Cracks", Attribute::new(0.0).max(10.0)))
        .effect("Ram", Effect::instant().modify("Cracks", Op::Add, squared))
        .build()
        .unwrap();
    let mut wall = Pawn::new(&defs, (), "Wall").unwrap();
    wall.apply(&defs, Call::new("Ram").value("Force", 3.0)).unwrap();
    assert_eq!(wall.get("Cracks"), Some(9.0));
}

#[test]
fn an_amount_that_is_no_number_is_refused_and_changes_nothing() {
    let mut rig =
        Rig::new(r#""Split": { "add": { "Mana": 1, "Health": "-10 / caller.Ways" } }"#, "");
    let before = rig.hero.clone();
    for ways in [0.0, f32::NAN] {
        let refusal = rig.hero.apply(&rig.defs, Call::new("Split").value("Ways", ways));
        assert_eq!(refusal, Err(Refusal::NotANumber));
    }
    assert_eq!(rig.hero.apply(&rig.defs, "Split"), Err(Refusal::MissingValue("Ways".into())));
    assert_eq!(rig.hero, before);
}

#[test]
fn a_live_source_is_followed_and_keeps_its_last_value_once_it_is_gone() {
    let mut rig =
        Rig::new(r#""Aura": { "lasts": 9, "add": { "Free": "2 * live(source.Power)" } }"#, "");
    rig.suffer("Aura");
    assert_eq!(
        (rig.get("Free"), Vec::from_iter(rig.hero.followed())),
        (120.0, vec![(2, "Power".into())])
    );
    rig.foe.set_base(&rig.defs, "Power", 30.0).unwrap();
    rig.hero.follow_sources(&rig.defs, |_, attribute| rig.foe.get(attribute));
    assert_eq!(rig.get("Free"), 160.0);
    rig.hero.follow_sources(&rig.defs, |_, _| None);
    assert_eq!(rig.get("Free"), 160.0);
}

/// A fixed amount takes a short way when applied, and the long one when it is delivered.
#[test]
fn applying_an_effect_and_receiving_it_leave_the_same_pawn() {
    let mut rig = Rig::new(r#""Haste": { "lasts": 0.5, "add": { "Speed": 700 } }"#, "");
    let (mut received, sent) = (rig.hero.clone(), rig.hero.send(&rig.defs, "Haste", [1]).unwrap());
    assert_eq!(received.receive(&rig.defs, &sent.deliveries()[0]), Ok(rig.apply("Haste")));
    assert_eq!(received, rig.hero);
}

#[test]
fn a_value_starts_to_decay_when_it_is_raised() {
    let mut rig = Rig::new(
        r#""Bang": { "add": { "Mana": 40 }, "emits": ["Raised.Mana"] },
           "Fade": { "lasts": 9, "period": 1, "add": { "Mana": -10 }, "stacking": { "limit": 1 } }"#,
        r#""Settle": { "activation": { "on": "Raised" }, "steps": [{ "gain": "Fade" }] }"#,
    );
    rig.suffer("Bang");
    for (seconds, left) in [(0, 90.0), (2, 70.0), (20, 0.0)] {
        rig.run(seconds * 60);
        assert_eq!(rig.get("Mana"), left);
    }
}
