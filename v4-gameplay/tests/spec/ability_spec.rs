//! `AbilitySpec`: grants, the checks on activation, and what it costs.

use v4_gameplay::{Call, Event, MAX_CHAIN_DEPTH, Refusal, Tag};

use crate::rig::{FOE, HERO, Rig};

const BLAST: &str = r#""Blast": { "add": { "Health": -10 } }"#;

#[test]
fn a_second_cast_without_the_mana_is_refused_and_changes_nothing() {
    let mut rig =
        Rig::new(BLAST, r#""Bolt": { "cost": { "Mana": 30 }, "steps": [{ "hit": "Blast" }] }"#);
    rig.cast("Bolt").unwrap();
    assert_eq!((rig.get("Mana"), rig.foe_health()), (20.0, 90.0));
    let before = rig.hero.clone();
    let refusal = rig.hero.activate(&rig.defs, "Bolt", [FOE]).unwrap_err();
    assert_eq!((refusal.tag(), &*refusal.to_string()), ("cannot-afford", "needs 30 Mana, has 20"));
    assert_eq!(rig.hero, before);
}

#[test]
fn two_costs_are_paid_together_or_not_at_all() {
    let mut rig = Rig::new("", r#""Rite": { "cost": { "Mana": 10, "Power": 11 }, "cooldown": 1 }"#);
    assert_eq!(rig.cast("Rite"), Err("cannot-afford"));
    assert_eq!((rig.get("Mana"), rig.hero.charges(&rig.defs, "Rite")), (50.0, 1));
}

#[test]
fn a_cost_that_the_base_cannot_pay_is_not_accepted() {
    let mut rig = Rig::new(
        r#""Loan": { "lasts": 9, "add": { "Mana": 100 } }"#,
        r#""Nova": { "cost": { "Mana": 80 } }"#,
    );
    rig.apply("Loan");
    assert_eq!(rig.cast("Nova"), Err("cannot-afford"));
}

#[test]
fn an_ability_stays_until_its_last_grant_is_revoked() {
    let mut rig = Rig::new("", r#""Wave": {}"#);
    let [first, second] = [(); 2].map(|()| rig.foe.grant(&rig.defs, "Wave").unwrap());
    assert!(rig.foe.revoke(&rig.defs, first));
    assert!(!rig.foe.revoke(&rig.defs, first));
    assert_eq!(rig.foe.can_activate(&rig.defs, "Wave"), Ok(()));
    assert!(rig.foe.revoke(&rig.defs, second));
    assert_eq!(rig.foe.can_activate(&rig.defs, "Wave"), Err(Refusal::NotGranted));
}

#[test]
fn an_effect_grants_an_ability_while_it_lasts() {
    let mut rig =
        Rig::new(r#""Wings": { "lasts": 1, "grants_abilities": ["Fly"] }"#, r#""Fly": {}"#);
    rig.foe.apply(&rig.defs, "Wings").unwrap();
    assert_eq!(rig.foe.can_activate(&rig.defs, "Fly"), Ok(()));
    rig.run(60);
    assert_eq!(rig.foe.can_activate(&rig.defs, "Fly"), Err(Refusal::NotGranted));
}

#[test]
fn a_lost_receipt_is_found_by_its_grant_oldest_first_and_never_an_effects_loan() {
    use v4_gameplay::Grant;
    let mut rig =
        Rig::new(r#""Wings": { "lasts": 1, "grants_abilities": ["Fly"] }"#, r#""Fly": {}"#);
    let fly = Grant::Ability("Fly".into());
    let wings = rig.foe.apply(&rig.defs, "Wings").unwrap();
    assert_eq!(rig.foe.receipt_for(&Grant::Effect("Wings".into())), wings);
    assert_eq!(rig.foe.receipt_for(&fly), None);
    for receipt in [(); 2].map(|()| rig.foe.grant(&rig.defs, "Fly").unwrap()) {
        assert_eq!(rig.foe.receipt_for(&fly), Some(receipt));
        assert!(rig.foe.revoke(&rig.defs, receipt));
    }
    assert_eq!(rig.foe.receipt_for(&fly), None);
}

#[test]
fn tags_and_targets_are_checked() {
    let mut rig = Rig::new(
        "",
        r#""Stab": { "requires": ["Armed"], "blocked_by": ["Stunned"], "targets": "one" }"#,
    );
    assert_eq!(rig.cast("Stab"), Err("missing-tag"));
    rig.tag("Armed.Dagger");
    assert_eq!(rig.cast("Stab"), Ok(()));
    let refusal = rig.hero.activate(&rig.defs, "Stab", [HERO, FOE]).unwrap_err();
    assert_eq!(refusal.to_string(), "it takes one target, not 2");
    rig.tag("Stunned");
    assert_eq!(rig.cast("Stab"), Err("blocked-by-tag"));
}

#[test]
fn a_misspelled_name_gets_the_nearest() {
    let rig = Rig::new("", r#""Fireball": {}"#);
    let refusal = rig.hero.can_activate(&rig.defs, "Firebal").unwrap_err();
    assert_eq!(refusal.to_string(), "unknown ability `Firebal`; did you mean `Fireball`?");
}

#[test]
fn charges_refill_one_after_another() {
    let mut rig = Rig::new("", r#""Dash": { "cooldown": 2, "charges": 3 }"#);
    assert_eq!([(); 4].map(|()| rig.cast("Dash")), [Ok(()), Ok(()), Ok(()), Err("cooling-down")]);
    for expected in [0, 1, 1, 2, 2, 3, 3, 3] {
        rig.run(60);
        assert_eq!(rig.hero.charges(&rig.defs, "Dash"), expected);
    }
}

#[test]
fn a_rate_that_does_not_divide_the_tick_rate_holds_exactly() {
    for (rate, in_100_seconds) in [(9.0, 900), (4.5, 450), (13.5, 1350), (7.0, 700)] {
        let mut rig = Rig::new("", r#""Fire": { "cooldown": "1 / caller.Rate" }"#);
        let fires = |_: &u32| {
            let fired =
                rig.hero.activate(&rig.defs, Call::new("Fire").value("Rate", rate), []).is_ok();
            rig.run(1);
            fired
        };
        assert_eq!((0..6000).filter(fires).count(), in_100_seconds);
    }
}

#[test]
fn a_pause_does_not_store_up_shots() {
    let mut rig = Rig::new("", r#""Fire": { "cooldown": 0.5 }"#);
    rig.cast("Fire").unwrap();
    rig.run(600);
    rig.cast("Fire").unwrap();
    rig.run(29);
    assert_eq!(rig.cast("Fire"), Err("cooling-down"));
}

#[test]
fn an_area_can_include_its_caster() {
    let mut rig = Rig::new(BLAST, r#""Quake": { "steps": [{ "hit": "Blast" }] }"#);
    let cast = rig.hero.activate(&rig.defs, "Quake", [FOE, HERO]).unwrap();
    rig.deliver(cast);
    assert_eq!((rig.get("Health"), rig.foe_health()), (90.0, 90.0));
}

#[test]
fn a_passive_stops_while_blocked_and_is_back_after_a_respawn() {
    let mut rig = Rig::new(
        r#""Aura": { "lasts": "forever", "add": { "Armor": 5 } }, "Doom": { "lasts": 99, "grants_tags": ["Dead"] }"#,
        r#""Guard": { "activation": "passive", "blocked_by": ["Dead"], "steps": [{ "hold": "Aura" }] }"#,
    );
    assert_eq!(rig.get("Armor"), 30.0);
    rig.apply("Doom");
    assert_eq!(rig.get("Armor"), 25.0);
    rig.hero.respawn(&rig.defs);
    assert_eq!(rig.get("Armor"), 30.0);
    rig.hero.respawn(&rig.defs);
    assert_eq!(rig.get("Armor"), 30.0);
}

#[test]
fn two_pawns_with_thorns_stop_at_the_stated_depth() {
    let mut rig = Rig::new(
        r#""Prick": { "add": { "Health": -1 }, "emits": ["Hurt.Melee"] }"#,
        r#""Thorns": { "activation": { "on": "Hurt" }, "steps": [{ "hit": "Prick" }] }"#,
    );
    rig.foe.grant(&rig.defs, "Thorns").unwrap();
    assert_eq!(rig.cast("Thorns"), Err("passive"));
    assert_eq!(rig.suffer("Prick").len(), usize::from(MAX_CHAIN_DEPTH) + 1);
    assert_eq!((rig.get("Health"), rig.foe_health()), (95.0, 96.0));
    assert!(rig.run(1).contains(&Event::Refused(Box::new(Refusal::Runaway))));
}

#[test]
fn an_ability_that_triggers_itself_many_times_over_comes_to_an_end() {
    let steps = [r#"{ "emit": "Ping" }"#; 20].join(",");
    let mut rig = Rig::new(
        "",
        &format!(r#""Echo": {{ "activation": {{ "on": "Ping" }}, "steps": [{steps}] }}"#),
    );
    assert!(rig.hero.signal(&rig.defs, Tag::new("Ping"), HERO).deliveries().is_empty());
    assert_eq!(rig.run(1).last(), Some(&Event::Refused(Box::new(Refusal::Runaway))));
}
