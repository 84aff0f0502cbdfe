//! An effect that is applied again at its stack limit.

use v4_gameplay::{Call, Receipt};

use crate::rig::{FOE, HERO, Rig};

fn slowed(stacking: &str) -> Rig {
    Rig::new(
        &format!(
            r#""Slow": {{ "lasts": 2, "add": {{ "Speed": "-caller.By" }}, "stacking": {{ {stacking} }} }}"#
        ),
        "",
    )
}

fn slow(rig: &mut Rig, by: f32) -> Option<Receipt<u32>> {
    rig.hero.apply(&rig.defs, Call::new("Slow").value("By", by)).expect("the hero takes it")
}

fn speeds(stacking: &str, slows: &[f32]) -> Vec<f32> {
    let mut rig = slowed(stacking);
    slows.iter().map(|by| (slow(&mut rig, *by), rig.get("Speed")).1).collect()
}

#[test]
fn it_takes_the_newer_values_and_keeps_its_receipt() {
    assert_eq!(speeds(r#""limit": 1"#, &[10.0, 300.0, 20.0]), [590.0, 300.0, 580.0]);
    let mut rig = slowed(r#""limit": 1"#);
    let first = slow(&mut rig, 10.0);
    assert_eq!(slow(&mut rig, 300.0), None);
    assert!(rig.revoke(first));
    assert_eq!(rig.get("Speed"), 600.0);
}

#[test]
fn of_several_stacks_the_one_applied_longest_ago_is_renewed() {
    assert_eq!(
        speeds(r#""limit": 2"#, &[1.0, 2.0, 4.0, 8.0, 16.0]),
        [599.0, 597.0, 594.0, 588.0, 576.0]
    );
}

#[test]
fn the_stronger_can_be_kept_and_a_weaker_one_does_not_prolong_it() {
    assert_eq!(
        speeds(r#""limit": 2, "keep": "stronger""#, &[8.0, 2.0, 4.0, 1.0]),
        [592.0, 590.0, 588.0, 588.0]
    );
    let mut rig = slowed(r#""limit": 1, "keep": "stronger""#);
    slow(&mut rig, 300.0);
    rig.run(60);
    slow(&mut rig, 10.0);
    rig.run(60);
    assert_eq!(rig.get("Speed"), 600.0);
}

#[test]
fn the_last_to_taunt_is_the_source() {
    let mut rig = Rig::new(r#""Taunt": { "lasts": 2, "stacking": { "limit": 1 } }"#, "");
    rig.apply("Taunt");
    assert_eq!(rig.hero.effects()[0].source(), HERO);
    rig.suffer("Taunt");
    assert_eq!(Vec::from_iter(rig.hero.effects().iter().map(|stack| stack.source())), [FOE]);
}

#[test]
fn an_ability_that_it_grants_takes_the_newer_level() {
    let effects = r#""Charm": { "lasts": 2, "grants_abilities": ["Bolt"], "stacking": { "limit": 1 } },
        "Zap": { "add": { "Health": "-10 * level" } }"#;
    let mut rig = Rig::new(effects, r#""Bolt": { "steps": [{ "hit": "Zap" }] }"#);
    for level in [1.0, 3.0] {
        rig.hero.apply(&rig.defs, Call::new("Charm").level(level)).unwrap();
    }
    rig.cast("Bolt").unwrap();
    assert_eq!(rig.foe_health(), 70.0);
}
