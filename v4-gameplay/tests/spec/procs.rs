//! Triggers that could set each other off, or that must answer each hit in turn.

use crate::fight::Fight;

const RULES: &str = r#""damage": [
    { "name": "Dodge", "if": "target.has(Nimble)", "set": 0, "tag": "Dodged" },
    { "name": "Last stand", "if": "target.has(Defiant) and hit.amount >= target.Health", "set": "target.Health - 1", "tag": "Spared" }],
  "effects": { "Stab": { "damage": 10 }, "Seal": { "damage": 1 }, "Leech": { "heal": "event.amount" }, "Boom": { "damage": 3 },
    "Bleed": { "lasts": 1, "period": 1, "damage": 15 }, "Slow": { "lasts": 1 }, "Nimble": { "lasts": 1, "grants_tags": ["Nimble"] },
    "Defiance": { "lasts": "forever", "tags": ["Boon"], "grants_tags": ["Defiant"] }, "Rally": { "heal": 50, "removes": ["Boon"] } },
  "abilities": {
    "A": { "activation": { "on": "Damage.Dealt" }, "steps": [{ "hit": "Seal" }] },
    "B": { "activation": { "on": "Damage.Dealt" }, "steps": [{ "hit": "Seal" }] },
    "Chained": { "activation": { "on": "Damage.Dealt" }, "chains": true, "steps": [{ "hit": "Boom" }] },
    "Lifesteal": { "activation": { "on": "Damage.Dealt" }, "steps": [{ "gain": "Leech" }] },
    "Echo": { "activation": { "on": "Healing.Taken" }, "steps": [{ "gain": "Leech" }] },
    "Burst": { "activation": { "on": "Damage.Died" }, "steps": [{ "hit": "Boom" }] },
    "Hamstring": { "activation": { "on": "Damage.Dealt" }, "if": "event.is_from(Stab) and not event.has(Dodged)", "steps": [{ "hit": "Slow" }] },
    "Second wind": { "activation": { "on": "Damage.Taken" }, "if": "event.has(Spared)", "steps": [{ "gain": "Rally" }] } }"#;

#[test]
fn two_procs_hit_once_each_and_lifesteal_counts_them() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["A", "B", "Lifesteal", "Echo"]).send(0, "Stab", 1);
    assert_eq!(fight.health(), [112.0, 88.0, 100.0]);
}

#[test]
fn a_proc_that_chains_follows_the_others_too_and_a_death_triggers_any() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["A", "Chained"]).send(0, "Stab", 1);
    assert_eq!(fight.get(1, "Health"), 100.0 - 10.0 - 1.0 - 3.0 - 3.0);
    fight.grant(2, &["Burst"]).set(2, "Health", 10.5).send(0, "Stab", 2);
    assert_eq!(fight.get(0, "Health"), 97.0);
}

#[test]
fn a_trigger_answers_each_pulse_of_a_tick_before_the_next_lands() {
    let fight = &mut Fight::new(RULES);
    fight.grant(1, &["Second wind"]).set(1, "Health", 10.0).send(1, "Defiance", 1);
    (0..3).for_each(|_| drop(fight.send(0, "Bleed", 1)));
    assert_eq!(fight.run(60).get(1, "Health"), 1.0 + 50.0 - 15.0 - 15.0);
}

#[test]
fn a_debuff_can_be_dodged_with_its_hit() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Hamstring"]).send(2, "Nimble", 2);
    assert_eq!(
        [1, 2].map(|foe| (fight.send(0, "Stab", foe), fight.pawns[foe].stacks("Slow")).1),
        [1, 0]
    );
}

#[test]
fn a_tick_ends_though_each_pulse_starts_an_effect_that_is_due_at_once() {
    let fight = &mut Fight::new(
        r#""effects": { "Spark": { "lasts": 0.01, "period": 0.005, "damage": 0, "emits": ["Sparked"] } },
        "abilities": { "Flinch": { "activation": { "on": "Damage.Taken" } },
          "Spread": { "activation": { "on": "Sparked" }, "steps": [{ "gain": "Spark" }] } }"#,
    );
    fight.grant(0, &["Flinch", "Spread"]).send(1, "Spark", 0);
    assert!((1..10).contains(&fight.run(1).hits("Spark").len()));
}
