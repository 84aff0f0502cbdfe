//! Losses come out of lasting `add` modifiers before the base.

use v4_gameplay::Pawn;

use crate::rig::Rig;

const EFFECTS: &str = r#""Empty": { "override": { "Mana": 0 } }, "Sap": { "add": { "Mana": -20 } },
    "Shield": { "lasts": 5, "add": { "Mana": 30 }, "suspended_by": ["Off"] },
    "Ward": { "lasts": 9, "add": { "Mana": 30 }, "stacking": { "limit": 1 } },
    "Bond": { "lasts": 9, "add": { "Mana": "live(target.Power)" } },
    "Double": { "lasts": 9, "multiply": { "Mana": 2 } }, "Curse": { "lasts": 9, "add": { "Mana": -10 } },
    "Gear": { "lasts": "forever", "add": { "Mana": 30 } },
    "Stand": { "lasts": 1, "add": { "Health": 50 } }, "Hit": { "add": { "Health": -30 } }"#;

fn after(effects: &[&str]) -> Rig {
    let mut rig = Rig::new(EFFECTS, r#""Spell": { "cost": { "Mana": 20 } }"#);
    rig.apply_all(effects);
    rig
}

fn mana(rig: &Rig) -> (Option<f32>, f32) {
    (rig.hero.base("Mana"), rig.get("Mana"))
}

#[test]
fn a_timed_shield_on_an_empty_attribute_wears_away() {
    let mut rig = after(&["Empty", "Shield", "Sap"]);
    assert_eq!(
        rig.hero.explain(&rig.defs, "Mana").unwrap().to_string(),
        "10 = base 0 + 10 (Shield, 5.0 s left)"
    );
    rig.apply("Sap");
    assert_eq!(mana(&rig), (Some(0.0), 0.0));
}

#[test]
fn a_hit_on_temporary_health_leaves_no_wound_when_that_ends() {
    let mut rig = after(&["Stand", "Hit"]);
    assert_eq!(rig.get("Health"), 120.0);
    rig.run(60);
    assert_eq!(rig.get("Health"), 100.0);
}

#[test]
fn the_oldest_absorbs_first_even_after_it_was_suspended() {
    let mut rig = after(&["Shield", "Ward"]);
    let off = rig.tag("Off");
    rig.revoke(off);
    rig.apply_all(&["Sap", "Sap"]);
    // The shield is gone and the ward has 20, so the shield's end changes nothing.
    rig.run(300);
    assert_eq!(mana(&rig), (Some(50.0), 70.0));
}

#[test]
fn multipliers_and_penalties_absorb_nothing_and_a_cost_is_no_loss() {
    assert_eq!(mana(&after(&["Double", "Curse", "Sap"])), (Some(30.0), 40.0));
    let mut rig = after(&["Shield"]);
    rig.cast("Spell").unwrap();
    assert_eq!(mana(&rig), (Some(30.0), 60.0));
}

#[test]
fn wear_outlasts_a_suspension_a_save_and_a_reload() {
    let mut rig = after(&["Empty", "Shield", "Sap"]);
    let off = rig.tag("Off");
    let saved = serde_json::to_string(&rig.hero).unwrap();
    rig.defs = crate::rig::definitions(&EFFECTS.replace("-30", "-31"), "");
    rig.hero = serde_json::from_str::<Pawn>(&saved).unwrap().restore(&rig.defs).unwrap();
    rig.revoke(off);
    assert_eq!(rig.get("Mana"), 10.0);
}

#[test]
fn a_live_amount_keeps_its_wear_as_it_changes() {
    let mut rig = after(&["Empty", "Bond", "Sap"]);
    rig.hero.set_base(&rig.defs, "Power", 25.0).unwrap();
    assert_eq!(rig.get("Mana"), 15.0);
    rig.hero.set_base(&rig.defs, "Power", 4.0).unwrap();
    assert_eq!(mana(&rig), (Some(0.0), 0.0));
}

#[test]
fn a_renewal_or_a_respawn_makes_it_whole() {
    assert_eq!(after(&["Empty", "Ward", "Sap", "Ward"]).get("Mana"), 30.0);
    let mut rig = after(&["Gear", "Sap"]);
    rig.hero.respawn(&rig.defs);
    assert_eq!(rig.get("Mana"), 80.0);
}
