//! Faults in definitions, and reloading them.

use v4_gameplay::{CuePhase, Definitions, Effect, Event, Formula, Op, Tag};

use crate::fight::file;
use crate::rig::{Rig, definitions};

#[test]
fn every_fault_is_reported_at_once_with_its_place() {
    let text = r#"{ "version": 1,
  "stat_blocks": {
    "Hero": { "attributes": { "Health": { "base": 5, "max": "MaxHelth" }, "Mana": { "base": -1, "min": 0 } } },
    "Knot": { "attributes": { "A": { "base": 0, "max": "B" }, "B": { "base": 0, "min": "A" } } }
  },
  "effects": {
    "Burn": { "add": { "Helth": -5 }, "period": 1 },
    "Halve": { "lasts": 0, "divide": { "Mana": 0 }, "add": { "Mana": "level / (2 - 2)" } },
    "Odd": { "cell": "Racing", "add": { "Mana": "fizz(source.Luck)" } },
    "Slow": { "lasts": 1, "period": 5, "requires": ["A.B"], "blocked_by": ["A"] }, "Buff": { "lasts": "forever" },
    "Flicker": { "lasts": 1, "grants_tags": ["On.Bright"], "suspended_by": ["On"] }
  },
  "abilities": {
    "Aura": { "activation": "passive", "targets": "none", "steps": [{ "gain": "Buff" }, { "hit": "Buff" }] },
    "Bolt": { "cost": { "Mana": -3 }, "charges": 2, "steps": [{ "hit": "Burns" }, { "hold": "Odd" }] }
  } }"#;
    insta::assert_snapshot!(Definitions::from_json("spells.json", text).unwrap_err());
}

#[test]
fn a_key_that_would_do_nothing_is_a_warning_with_its_place() {
    let text = r#"{ "version": 1,
  "stat_blocks": { "Hero": { "attributes": { "Mana": { "base": 5 } } } },
  "effects": {
    "Rank": { "lasts": 1, "priority": 1, "add": { "Mana": 1 }, "tags": ["Magic.Buff"] },
    "Set": { "priority": 1, "override": { "Mana": 1 }, "multiply": { "Mana": 2 } },
    "Idle": { "lasts": 2, "period": 1, "immunity": ["Magic", "Poison"], "removes": ["Magic.Curse"] },
    "Endless": { "lasts": "forever", "stacking": { "limit": 2, "timer": "extend", "expiry": "one-by-one" } },
    "Single": { "lasts": 1, "stacking": { "limit": 1, "timer": "keep", "expiry": "one-by-one" } },
    "Sound": { "lasts": 1, "priority": 1, "override": { "Mana": 1 }, "stacking": { "limit": 2, "expiry": "one-by-one" } }
  },
  "abilities": {
    "Jab": { "tags": ["Melee.Jab"], "cooldown": 0, "charges": 2, "blocks": ["Melee"], "cancels": ["Spell"] },
    "Brace": { "steps": [{ "combo": { "window": 0, "next": "Riposte" } }, { "hold": "Rank" }] },
    "Beam": { "steps": [{ "channel": { "hit": "Set", "every": 1 } }, { "cue": "Done" }] },
    "Blip": { "steps": [{ "channel": { "hit": "Set", "every": 1, "lasts": 0.5 } }] },
    "Aura": { "activation": "passive", "targets": "one", "steps": [{ "hit": "Set" }, { "hold": "Rank" }] },
    "Thorns": { "activation": { "on": "Event.Hit" }, "targets": { "up-to": 3 } },
    "Counter": { "targets": "none", "blocks": ["Melee"], "steps": [{ "hit": "Set" }, { "wait-for": { "event": "Event.Hit" } }, { "hit": "Set" }] },
    "Riposte": { "activation": { "on": "Event.Hit" }, "targets": { "up-to": 3 } }
  } }"#;
    let definitions = Definitions::from_json("spells.json", text).unwrap();
    let warnings = Vec::from_iter(definitions.warnings().iter().map(ToString::to_string));
    insta::assert_snapshot!(warnings.join("\n"));
}

#[test]
fn faults_in_stages_auras_chances_and_triggers_have_their_place() {
    let rules = r#""damage_types": ["Fire"],
  "damage": [{ "name": "Idle" }, { "name": "Both", "types": ["Fier"], "add": 1, "multiply": -1 },
    { "name": "Life", "absorb": "Health", "chance": 20, "if": "event.amount" }],
  "diminishing": { "Stuns": { "factors": [1, 2], "resets": 5 }, "Roots": { "factors": [], "resets": 5 } },
  "formulas": { "Pace": "target.Haste" },
  "effects": {
    "Odd": { "damage": -5, "heal": "hit.amount", "type": "Ice", "diminishes": "Stun", "taunts": ["A"] },
    "Ring": { "lasts": 1, "aura": { "effect": "Ring", "radius": -1 }, "stacking": { "limit": 0 } },
    "Echo": { "damage": "event.amount * target.stacks(Rings)", "if": "event.is_from(Od)" } },
  "abilities": {
    "Press": { "chance": 0.5, "if": "event.has(Fire)", "steps": [
      { "hit": "Echo", "if": "target.Health > 0" }, { "custom": "Dash" }, { "launch": { "kind": "Bolt", "hit": ["Eco"] } }] },
    "Always": { "activation": "passive", "if": 1, "interrupted_by": ["Damage"] } }"#;
    insta::assert_snapshot!(Definitions::from_json("spells.json", &file(rules)).unwrap_err());
}

#[test]
fn a_misspelt_or_idle_key_of_a_hit_is_a_warning() {
    let rules = r#""damage": [{ "name": "Lucky", "if": "target.has(Stuned)", "tag": "Critical" }],
  "effects": { "Cut": { "damage": "caller.Damage", "interrupts": ["Spell"] }, "Stun": { "lasts": 1, "grants_tags": ["Stunned"], "taunts": ["Attack"] } },
  "abilities": { "Riposte": { "activation": { "on": "Damage.Takn" }, "if": "event.has(Critcal)", "interrupted_by": ["Damage.Taken"],
    "steps": [{ "hit": "Cut", "with": { "Damage": 1, "Damge": 2 } }] } }"#;
    let definitions = Definitions::from_json("spells.json", &file(rules)).unwrap();
    insta::assert_snapshot!(
        Vec::from_iter(definitions.warnings().iter().map(ToString::to_string)).join("\n")
    );
}

#[test]
fn a_nan_from_rust_is_refused() {
    let built = Definitions::builder()
        .effect("Bad", Effect::lasts(f32::NAN).modify("X", Op::Add, 1.0))
        .build();
    assert!(
        built.unwrap_err().to_string().contains("effects.Bad.lasts: NaN is not a usable number")
    );
}

#[test]
fn a_formula_keeps_the_order_of_arithmetic_and_says_where_it_breaks() {
    let mut rig = Rig::new(
        r#""Set": { "override": { "Free": "2 + 3 * -(4 - 6) - 8 / 2 / max(2, min(1, 9))" } }"#,
        "",
    );
    rig.apply("Set");
    assert_eq!(rig.get("Free"), 6.0);
    let broken = [
        "1 +",
        "2 * (level",
        "sorce.Power",
        "Power",
        "1.2.3",
        "curve(level, 1)",
        &"(".repeat(501),
        "20%",
        "level = 1",
        "1 < level < 3",
        "level > 1 && level < 3",
        "event.amont",
        "target.hass(Wet)",
        "target.has(Very Wet)",
        "target.has(Wet",
        "live(target.has(Wet))",
        "if(1, 2)",
    ];
    insta::assert_snapshot!(
        broken.map(|text| text.parse::<Formula>().unwrap_err().to_string()).join("\n")
    );
}

#[test]
fn a_pawn_adopts_reloaded_definitions_and_keeps_its_timers() {
    let mut rig = Rig::new(
        r#""Haste": { "lasts": 2, "add": { "Speed": 50 }, "grants_tags": ["Quick"] },
           "Gone": { "lasts": 9, "add": { "Free": 1 }, "grants_tags": ["Old"] }"#,
        "",
    );
    rig.apply_all(&["Haste", "Gone"]);
    rig.run(60);
    rig.defs = definitions(
        r#""Haste": { "lasts": 9, "add": { "Speed": 80 }, "grants_tags": ["Fast"] }"#,
        "",
    );
    rig.run(1);
    assert_eq!((rig.get("Speed"), rig.get("Free")), (680.0, 100.0));
    assert_eq!(rig.hero.tags().iter().collect::<Vec<_>>(), [&Tag::new("Fast")]);
    rig.run(59);
    assert_eq!(rig.get("Speed"), 600.0);
    assert!(rig.hero.tags().is_empty());
}

#[test]
fn a_reload_stops_old_cues_and_cancels_only_the_abilities_that_changed() {
    let waits = |changed| {
        format!(
            r#""Same": {{ "steps": [{{ "wait": 1 }}] }}, "Other": {{ "steps": [{{ "wait": {changed} }}] }}"#
        )
    };
    let mut rig =
        Rig::new(r#""Hum": { "lasts": 9, "cues": ["Old"] }, "Ward": { "lasts": 9 }"#, &waits(1));
    rig.apply_all(&["Hum", "Ward"]);
    assert_eq!(["Same", "Other"].map(|it| rig.cast(it)), [Ok(()); 2]);
    rig.run(1);
    rig.defs = definitions(r#""Hum": { "lasts": 9, "cues": ["New"] }, "Ward": {}"#, &waits(2));
    let cues = rig.run(1).into_iter().filter_map(|event| match event {
        Event::Cue { cue, phase, .. } => Some((cue, phase)),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(cues),
        [("Old".into(), CuePhase::Stopped), ("New".into(), CuePhase::Started)]
    );
    assert_eq!(
        (rig.hero.is_running("Same"), rig.hero.is_running("Other"), rig.hero.stacks("Ward")),
        (true, false, 0)
    );
}

#[test]
fn a_calculation_is_never_called_with_too_few_arguments() {
    let effect = Effect::instant().modify("Health", Op::Add, Formula::calculate("square", []));
    let built = Definitions::builder()
        .calculation("square", 1, |x| x[0] * x[0])
        .effect("Hit", effect)
        .build();
    assert!(built.unwrap_err().to_string().contains("`square` takes 1 arguments, not 0"));
}

#[test]
fn two_amounts_for_one_operation_are_refused() {
    let effect = Effect::instant().modify("Health", Op::Add, -1.0).modify("health", Op::Add, -2.0);
    let findings = Definitions::builder().effect("Hit", effect).build().unwrap_err();
    assert!(findings.to_string().contains("effects.Hit: `health` is given two amounts"));
}

#[test]
fn the_keys_in_events_can_be_named() {
    let defs = crate::rig::definitions(
        r#""Burn": { "cues": ["Smoke"] }"#,
        r#""Wave": { "steps": [{ "cue": "Hello" }] }"#,
    );
    assert_eq!(defs.attribute_name("mana".into()).map(|it| it.as_str()), Some("Mana"));
    let names = ["smoke", "hello", "mana"].map(|it| defs.cue_name(it.into()).map(|it| it.as_str()));
    assert_eq!(names, [Some("Smoke"), Some("Hello"), None]);
}

#[test]
fn a_reload_keeps_the_newest_grant_of_an_ability() {
    let defined = |more: &str| {
        let effects =
            format!(r#"{more} "Ring": {{ "lasts": "forever", "grants_abilities": ["Zap"] }}"#);
        crate::rig::definitions(&effects, r#""Zap": { "cost": { "Mana": "level" } }"#)
    };
    let (old, new) = (defined(""), defined(r#""Other": {},"#));
    let mut pawn = v4_gameplay::Pawn::new(&old, 1, "Creature").unwrap();
    pawn.apply(&old, "Ring").unwrap();
    pawn.grant(&old, v4_gameplay::Call::new("Zap").level(5.0)).unwrap();
    drop(pawn.activate(&new, "Zap", []).unwrap());
    assert_eq!(pawn.get("Mana"), Some(45.0));
}

#[test]
fn a_suspended_effect_says_so() {
    let mut rig =
        crate::rig::Rig::new(r#""Haste": { "lasts": 9, "suspended_by": ["Frozen"] }"#, "");
    rig.apply("Haste");
    assert!(!rig.hero.effects()[0].is_suspended());
    rig.tag("Frozen");
    assert!(rig.hero.effects()[0].is_suspended());
}

#[test]
fn a_tag_that_is_a_slip_away_from_one_that_is_granted_or_emitted_is_a_warning() {
    let effects = r#""Stun": { "lasts": 1, "emits": ["Event.Landed"], "grants_tags": ["State.Stunned", "Team.A", "Phase1"] },
        "Rest": { "lasts": 1, "suspended_by": ["Stat.Stunned", "state.stunned", "State", "State.Swimming", "Team.B", "Phase2"] }"#;
    let abilities =
        r#""Run": { "blocked_by": ["State.Stuned"], "activation": { "on": "Event.Lnaded" } }"#;
    let definitions = crate::rig::definitions(effects, abilities);
    insta::assert_snapshot!(
        Vec::from_iter(definitions.warnings().iter().map(ToString::to_string)).join("\n")
    );
}
