//! Who and what is behind each event, and triggers that read it.

use v4_gameplay::{Cause, Definitions, Event, Key, Pawn, Tag};

use crate::fight::Fight;

const RULES: &str = r#""damage_types": ["Fire"],
  "damage": [{ "name": "Lucky", "multiply": 2, "tag": "Critical" }, { "name": "Barrier", "absorb": "Barrier" }],
  "effects": {
    "Burn": { "lasts": 1, "period": 1, "damage": 4, "type": "Fire", "tags": ["Debuff"], "cues": ["Flames"], "emits": ["Burnt"] },
    "Sap": { "lasts": 1, "period": 1, "add": { "Mana": -3 }, "emits": ["Sapped"] },
    "Slow": { "lasts": 1, "add": { "Haste": -0.5 } }, "Rust": { "lasts": 1, "add": { "Armor": -2 } },
    "Stab": { "damage": 30 }, "Mend": { "heal": 7 },
    "Echo": { "damage": "event.amount / 4" }, "Note": { "add": { "Mana": "event.amount" } },
    "Sum": { "add": { "Mana": "event.absorbed + 10 * event.excess" } } },
  "abilities": {
    "Ignite": { "tags": ["Spell"], "cost": { "Mana": 5 }, "steps": [{ "hit": "Burn" }] },
    "Drain": { "steps": [{ "hit": "Sap" }, { "hit": "Slow" }, { "cue": "Hum", "with": { "amount": "2 + level" } }] },
    "Mirror": { "activation": { "on": "Damage.Taken" }, "steps": [{ "hit": "Echo" }] },
    "OnSpell": { "activation": { "on": "Damage.Dealt" }, "steps": [{ "gain": "Note" }],
      "if": "event.has(Spell) and event.has(Critical) and event.has(Periodic) and event.is_from(Ignite)" },
    "OnStab": { "activation": { "on": "Damage.Dealt" }, "if": "event.is_from(Stab) and event.amount > 50", "steps": [{ "gain": "Note" }] },
    "OnKill": { "activation": { "on": "Damage.Killed" }, "steps": [{ "gain": "Sum" }] },
    "OnDeath": { "activation": { "on": "Damage.Died" }, "steps": [{ "hit": "Slow" }] },
    "OnCare": { "activation": { "on": "Healing" }, "steps": [{ "gain": "Note" }] },
    "OnFall": { "activation": { "on": "Fell" }, "steps": [{ "gain": "Note" }] },
    "Counter": { "steps": [{ "wait-for": { "event": "Damage.Taken" } }, { "wait": 0.1 }, { "hit": "Echo" }] } }"#;

fn cause(event: &Event<usize>) -> Option<&Cause<usize>> {
    match event {
        Event::Changed { cause, .. } | Event::Cue { cause, .. } | Event::Died { cause, .. } => {
            Some(cause)
        }
        Event::Signalled(signal) => Some(&signal.cause),
        Event::Hit(hit) => Some(hit.cause()),
        _ => None,
    }
}

#[test]
fn a_pulse_gives_its_hit_change_death_cue_and_signal_the_whole_cause() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Ignite"]).set(1, "Health", 8.0).press(0, "Ignite", &[1]).unwrap();
    fight.run(59).log(1);
    let Fight { defs, events, .. } = fight.run(1);
    let causes = Vec::from_iter(
        events.iter().filter_map(|(.., event)| cause(event)).filter(|cause| cause.amount() > 0.0),
    );
    assert_eq!(causes.len(), 5);
    for cause in causes {
        let parts = (cause.source(), cause.effect(), cause.ability(), cause.amount());
        assert_eq!(parts, (Some(0), Some(Key::new("Burn")), Some(Key::new("Ignite")), 8.0));
        assert!(
            cause
                .tags(defs)
                .map(Tag::as_str)
                .eq(["Debuff", "Fire", "Periodic", "Spell", "Critical"])
        );
    }
}

#[test]
fn costs_steps_plain_pulses_and_endings_each_name_their_own_cause() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Ignite", "Drain"]).press(0, "Ignite", &[]).unwrap();
    fight.press(0, "Drain", &[1]).unwrap();
    fight.send(2, "Rust", 1);
    fight.run(60).set(2, "Mana", 1.0).take_events();
    let told = fight.events.iter().filter_map(|(.., event)| {
        Some(format!("{} {}", event.display(&fight.defs), cause(event)?.amount()))
    });
    let mut told = Vec::from_iter(told);
    told.sort();
    let expected = [
        "Armor: -2 → 0 (Rust, from 2) 2",
        "Armor: 0 → -2 (Rust, from 2) 2",
        "Haste: 0.5 → 1 (Slow, by Drain, from 0) 0.5",
        "Haste: 1 → 0.5 (Slow, by Drain, from 0) 0.5",
        "Mana: 50 → 1 49",
        "Mana: 50 → 45 (by Ignite, from 0) 5",
        "Mana: 50 → 47 (Sap, by Drain, from 0) 3",
        "cue Hum played 3",
        "signal Sapped (Sap, by Drain, from 0) 3",
    ];
    assert_eq!(told, expected);
}

#[test]
fn an_attackers_triggers_filter_on_tags_names_and_amounts() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Ignite", "OnSpell", "OnStab"]).set(1, "Health", 200.0).send(0, "Burn", 1);
    assert_eq!(fight.run(60).get(0, "Mana"), 50.0);
    fight.press(0, "Ignite", &[1]).unwrap();
    assert_eq!(fight.run(60).get(0, "Mana"), 45.0 + 8.0);
    fight.set(1, "Barrier", 10.0);
    assert_eq!([(); 2].map(|()| (fight.send(0, "Stab", 1), fight.get(0, "Mana")).1), [53.0, 113.0]);
}

#[test]
fn a_death_triggers_both_pawns_once() {
    let fight = &mut Fight::new(RULES);
    fight
        .grant(0, &["OnKill"])
        .grant(1, &["OnDeath"])
        .set(1, "Health", 50.0)
        .set(1, "Barrier", 7.0);
    (0..2).for_each(|_| drop(fight.send(0, "Stab", 1)));
    // 7 absorbed, and 3 overkill.
    assert_eq!((fight.get(0, "Mana"), fight.pawns[0].stacks("Slow")), (87.0, 1));
}

#[test]
fn no_ability_answers_its_own_hit_or_strikes_back_at_its_own_pawn() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Mirror"]).grant(1, &["Mirror"]).grant(2, &["Mirror", "OnStab"]);
    fight.send(0, "Stab", 1);
    fight.pawns[2].apply(&fight.defs, "Stab").unwrap();
    assert_eq!((fight.run(2).health(), fight.get(2, "Mana")), ([70.0, 40.0, 40.0], 50.0));
}

#[test]
fn healing_the_hosts_signals_and_a_wait_all_carry_an_amount() {
    let fight = &mut Fight::new(RULES);
    fight
        .grant(0, &["OnCare"])
        .grant(1, &["OnCare"])
        .grant(2, &["OnFall", "Counter"])
        .send(0, "Mend", 1);
    let fall = |fight: &mut Fight, height| {
        fight.pawns[2].signal_amount(&fight.defs, Tag::new("Fell"), 2, height).map(drop)
    };
    assert!(fall(fight, 3.0).is_ok() && fall(fight, f32::NAN).is_err());
    assert_eq!([0, 1, 2].map(|id| fight.get(id, "Mana")), [57.0, 57.0, 53.0]);
    fight.press(2, "Counter", &[]).unwrap();
    fight.send(0, "Stab", 2);
    assert_eq!(fight.run(6).amounts("Echo"), [(6, 30.0)]);
    assert_eq!(fight.get(0, "Health"), 70.0);
}

#[test]
fn a_signal_that_version_1_saved_among_a_pawns_events_still_opens() {
    let definitions = include_str!("../release-0.1.0/definitions.json");
    let defs = Definitions::from_json("definitions.json", definitions).unwrap();
    let old = r#""outbox":[{"Signalled":"Event.Hit"},{"Died":{"by":9}},"#;
    let json = include_str!("../release-0.1.0/pawn.json").replace(r#""outbox":["#, old);
    let mut pawn = serde_json::from_str::<Pawn>(&json).unwrap().restore(&defs).unwrap();
    let told =
        Vec::from_iter(pawn.take_events().take(2).map(|event| event.display(&defs).to_string()));
    assert_eq!(told, ["signal Event.Hit", "killed by 9"]);
}
