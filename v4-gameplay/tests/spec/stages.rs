//! Damage and healing, stage by stage.

use v4_gameplay::{Call, Definitions, Document, Effect, Formula, HitKind, HitStage, Pawn, Tag};

use crate::fight::{Fight, file};

const RULES: &str = r#""damage_types": ["Magic.Fire", "Physical"],
  "damage": [
    { "name": "Power", "multiply": "source.Power" },
    { "name": "Execute", "if": "target.Health <= 30 and not source.has(Weak)", "multiply": 3, "tag": "Execute" },
    { "name": "Armor", "types": ["Physical"], "multiply": "100 / (100 + target.Armor)" },
    { "name": "Block", "if": "target.has(Guard) and not hit.has(Execute)", "add": -25, "tag": "Blocked" },
    { "name": "Cap", "if": "hit.amount > 150", "set": 150 },
    { "name": "Ward", "types": ["Magic"], "absorb": "Ward" },
    { "name": "Barrier", "absorb": "Barrier", "tag": "Shielded" }],
  "healing": [{ "name": "Wounded", "if": "target.stacks(Wound) >= 2", "multiply": 0.5 }],
  "effects": {
    "Flame": { "damage": "caller.Damage", "type": "Magic.Fire" }, "Cut": { "damage": "caller.Damage", "type": "Physical" },
    "Mend": { "heal": 60 }, "Wound": { "lasts": 9 }, "Guard": { "lasts": 9, "grants_tags": ["Guard.High"] },
    "Burnout": { "damage": 20, "add": { "Mana": "-hit.amount - 5 * hit.has(Shielded)" } },
    "Old": { "lasts": 9, "add": { "Barrier": 10 }, "cues": ["Glow"] }, "New": { "lasts": 9, "add": { "Barrier": 20 } },
    "Doubled": { "lasts": 9, "multiply": { "Barrier": 2 } }, "Frail": { "lasts": 9, "multiply": { "Health": 0.5 } },
    "Fireproof": { "lasts": 9, "immunity": ["Magic"] } }"#;

fn of(effect: &str, damage: f32) -> Call<'_, Effect> {
    Call::new(effect).value("Damage", damage)
}

#[test]
fn one_call_explains_a_hit_stage_by_stage() {
    let fight = &mut Fight::new(RULES);
    fight
        .set(0, "Power", 2.0)
        .set(1, "Ward", 15.0)
        .set(1, "Barrier", 10.0)
        .set(1, "Health", 40.0)
        .send(1, "Guard", 1);
    let delivered = fight.send(0, of("Flame", 50.0), 1);
    let lines = [
        "Flame: 50 Magic.Fire damage",
        "  Power: 50 → 100",
        "  Execute: does not apply",
        "  Block: 100 → 75",
        "  Cap: does not apply",
        "  Ward: 75 → 60",
        "  Barrier: 60 → 50",
        "  health: −40; 10 overkill",
    ];
    assert_eq!(delivered.hit().unwrap().explain(&fight.defs).to_string(), lines.join("\n"));
    assert_eq!(
        delivered.display(&fight.defs).to_string(),
        "Flame: 40 Magic.Fire damage to 1, Blocked, Shielded; 15 absorbed by Ward; 10 absorbed by Barrier; 10 overkill"
    );
    assert!(delivered.hit().unwrap().is_fatal());
}

#[test]
fn a_stage_sees_the_target_the_source_and_the_hit_so_far() {
    let amount = |health, damage, prepare: fn(&mut Fight)| {
        let fight = &mut Fight::new(RULES);
        prepare(fight.set(1, "Health", health).set(1, "Armor", 25.0));
        let hit = fight.send(0, of("Cut", damage), 1).hit().cloned().unwrap();
        hit.amount() + hit.excess()
    };
    let guard = |fight: &mut Fight| drop(fight.send(1, "Guard", 1));
    let weaken = |fight: &mut Fight| _ = fight.pawns[0].grant_tag(&fight.defs, Tag::new("Weak"));
    assert_eq!(amount(31.0, 50.0, |_| ()), 40.0);
    assert_eq!(amount(30.0, 50.0, |_| ()), 120.0);
    assert_eq!(amount(30.0, 50.0, weaken), 40.0);
    assert_eq!(amount(31.0, 50.0, guard), 15.0);
    assert_eq!(amount(30.0, 50.0, guard), 120.0);
    assert_eq!(amount(31.0, 10.0, guard), 0.0, "a block does not heal");
    assert_eq!(amount(200.0, 500.0, |_| ()), 150.0);
    assert_eq!(amount(31.0, -50.0, |_| ()), 0.0);
}

#[test]
fn shields_absorb_the_oldest_first_and_then_the_base_and_end_when_used_up() {
    let fight = &mut Fight::new(RULES);
    fight.set(1, "Barrier", 5.0).set(1, "Ward", 50.0);
    ["Old", "New"].into_iter().for_each(|shield| drop(fight.send(1, shield, 1)));
    fight.log(1);
    fight.send(0, of("Cut", 12.0), 1);
    assert_eq!(
        fight.log(1)[2..],
        ["Barrier: 35 → 23 (Cut, from 0)", "Old was used up", "cue Glow stopped"]
    );
    fight.send(0, of("Cut", 30.0), 1);
    let values = ["Barrier", "Ward", "Health"].map(|attribute| fight.get(1, attribute));
    assert_eq!((values, fight.pawns[1].effects().len()), ([0.0, 50.0, 93.0], 0));
}

#[test]
fn a_multiplied_shield_absorbs_only_what_it_loses() {
    let fight = &mut Fight::new(RULES);
    fight.set(1, "Barrier", 10.0).send(1, "Doubled", 1);
    assert_eq!(fight.send(0, of("Cut", 30.0), 1).hit().map(|hit| hit.absorbed()), Some(10.0));
}

#[test]
fn a_hit_that_does_not_kill_has_no_overkill_whatever_multiplies_health() {
    let fight = &mut Fight::new(RULES);
    fight.send(1, "Frail", 1);
    let excess = fight.send(0, of("Cut", 80.0), 1).hit().map(|hit| hit.excess());
    assert_eq!((excess, fight.get(1, "Health")), (Some(0.0), 10.0));
}

#[test]
fn healing_has_its_own_stages_and_overhealing_and_the_dead_take_no_hit() {
    let fight = &mut Fight::new(RULES);
    let mend =
        |fight: &mut Fight| fight.send(0, "Mend", 1).hit().map(|hit| (hit.amount(), hit.excess()));
    fight.set(0, "Power", 9.0).send(0, "Wound", 1);
    assert_eq!(mend(fight), Some((60.0, 0.0)));
    fight.send(0, "Wound", 1);
    assert_eq!([mend(fight), mend(fight)], [(30.0, 0.0), (10.0, 20.0)].map(Some));
    fight.set(1, "Health", 0.0);
    assert_eq!((mend(fight), fight.send(0, of("Cut", 5.0), 1).hit()), (None, None));
}

#[test]
fn a_stage_is_skipped_where_a_pawn_lacks_what_it_reads() {
    let fight = &mut Fight::new(RULES);
    fight.pawns[2] = Pawn::new(&fight.defs, 2, "Crate").unwrap();
    fight.set(0, "Power", 2.0).set(1, "Armor", 100.0);
    fight.send(0, of("Cut", 5.0), 2);
    fight.send(2, of("Cut", 30.0), 1);
    assert_eq!(fight.health(), [100.0, 85.0, 40.0]);
}

#[test]
fn other_amounts_can_follow_the_hit_and_a_type_counts_for_immunity() {
    let fight = &mut Fight::new(RULES);
    fight.set(1, "Barrier", 8.0).send(0, "Burnout", 1);
    assert_eq!(fight.get(1, "Mana"), 50.0 - 12.0 - 5.0);
    fight.send(1, "Fireproof", 1);
    assert_eq!(fight.send(0, of("Flame", 5.0), 1).result.unwrap_err().tag(), "immune");
}

#[test]
fn a_preview_is_the_hit_that_follows_and_changes_nothing() {
    let fight = &mut Fight::new(RULES);
    fight.set(1, "Barrier", 8.0);
    let (cast, before) =
        (fight.pawns[0].send(&fight.defs, of("Cut", 20.0), [1]).unwrap(), fight.pawns[1].clone());
    let preview = fight.pawns[1].preview(&fight.defs, &cast.deliveries()[0]).unwrap();
    assert_eq!((preview.as_ref().map(|hit| hit.amount()), &fight.pawns[1]), (Some(12.0), &before));
    assert_eq!(fight.deliver(cast)[0].hit(), preview.as_ref());
}

#[test]
fn stages_follow_the_order_of_their_files_and_of_rust() {
    let first =
        file(r#""damage": [{ "name": "Plus", "add": 10 }], "effects": { "Cut": { "damage": 5 } }"#);
    let second = r#"{ "version": 2, "damage": [{ "name": "Twice", "multiply": 2 }] }"#;
    let builder = Definitions::builder()
        .document(Document::new("a.json", &first))
        .document(Document::new("b.json", second));
    let last = HitStage::new("Less").add(-Formula::source("Power"));
    let fight = &mut Fight::of(builder.clone().stage(HitKind::Damage, last).build().unwrap());
    assert_eq!(fight.send(0, "Cut", 1).hit().map(|hit| hit.amount()), Some(29.0));

    let third = Document::new(
        "c.json",
        "{ \"version\": 2,\n\"damage\": [{ \"name\": \"plus\", \"add\": 1 }] }",
    );
    let fault = builder.document(third).build().unwrap_err().to_string();
    assert_eq!(fault, "c.json:2:22: damage[0].name: there is a stage called `plus` already");
}

#[test]
fn an_older_file_keeps_what_it_has_and_gains_the_stages_and_the_rest_from_defaults() {
    let older = file(
        r#""effects": { "Cut": { "add": { "Health": "-caller.Damage / 2", "Mana": -1 } } }, "abilities": { "Jab": {} }"#,
    );
    let jab = v4_gameplay::Step::Hit("Cut".into()).with("Damage", 20.0);
    let builder = Definitions::builder()
        .document(Document::new("older.json", &older))
        .defaults(Document::new("own.json", &file(RULES)));
    let fight = &mut Fight::of(
        builder.loss_as_damage("Cut").amend_ability("Jab", |it| it.step(jab)).build().unwrap(),
    );
    fight.grant(0, &["Jab"]).set(0, "Power", 3.0).press(0, "Jab", &[1]).unwrap();
    fight.send(0, "Mend", 2);
    assert_eq!((fight.health(), fight.get(1, "Mana")), ([100.0, 70.0, 160.0], 49.0));
}

#[test]
fn an_attacker_with_no_penetration_still_meets_armor() {
    let fight = &mut Fight::new(
        r#""damage": [{ "name": "Armor", "multiply": "100 / (100 + target.Armor - source.Power)" }], "effects": { "Cut": { "damage": 30 } }"#,
    );
    fight.pawns[2] = Pawn::new(&fight.defs, 2, "Crate").unwrap();
    fight.set(1, "Armor", 100.0).set(0, "Power", 50.0);
    assert_eq!([0, 2].map(|from| fight.send(from, "Cut", 1).hit().unwrap().amount()), [20.0, 15.0]);
}

#[test]
fn a_roll_spreads_damage_evenly_over_a_range() {
    let fight = &mut Fight::new(
        r#""damage": [{ "name": "Die", "add": "floor(6 * hit.roll)" }], "effects": { "Cut": { "damage": 1 } }"#,
    );
    let mut counts = [0_u32; 6];
    for _ in 0..1800 {
        counts
            [fight.set(1, "Health", 9.0).send(0, "Cut", 1).hit().unwrap().amount() as usize - 1] +=
            1;
    }
    // 300 each, within three standard deviations.
    assert!(counts.iter().all(|count| count.abs_diff(300) <= 47), "{counts:?}");
}

#[test]
fn after_a_reload_a_pulse_reads_what_it_can_or_ends_and_says_why() {
    let rules = |damage: &str| {
        format!(r#""effects": {{ "Burn": {{ "lasts": 9, "period": 1, "damage": "{damage}" }} }}"#)
    };
    let after = |damage: &str, from: usize| {
        let fight = &mut Fight::new(&rules("5"));
        fight.send(from, "Burn", 1);
        fight.run(30).log(1);
        fight.defs = Fight::new(&rules(damage)).defs;
        (fight.run(30).get(1, "Health"), fight.log(1)[0].clone())
    };
    assert_eq!([after("level * target.Mana / 10", 0).0, after("source.Mana / 10", 1).0], [95.0; 2]);
    assert_eq!(
        after("source.Mana / 10", 0),
        (100.0, "refused: the caller must set the value `source.Mana`".into())
    );
}

#[test]
fn thirty_two_stages_all_apply_and_one_more_is_refused() {
    let build = |count: usize| {
        let stages = (0..count).map(|at| format!(r#"{{ "name": "S{at}", "add": 1 }}"#));
        let stages = Vec::from_iter(stages).join(",");
        let rules = format!(r#""damage": [{stages}], "effects": {{ "Cut": {{ "damage": 1 }} }}"#);
        Definitions::from_json("test.json", &file(&rules))
    };
    let fight = &mut Fight::of(build(32).unwrap());
    assert_eq!(fight.send(0, "Cut", 1).hit().map(|hit| hit.amount()), Some(33.0));
    let fault = build(33).unwrap_err().to_string();
    assert!(fault.ends_with("damage[32]: there can be at most 32 stages"), "{fault}");
}
