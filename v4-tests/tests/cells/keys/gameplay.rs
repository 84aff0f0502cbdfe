//! Stat blocks, effects and abilities.

use std::fmt::Write;

use v4_gameplay::{Definitions, Document, Event, Pawn, Tag};

use super::harness::{Trace, assert_keys_matter};

const FILE: &str = r#"{ "version": 2,
  "stat_blocks": {
    "Hero": { "cell": "Arcade", "attributes": { "Speed": { "base": 10 }, "Armor": { "base": 0 }, "Mana": { "base": 50 },
      "Life": { "base": 900 } }, "health": "Life" },
    "Other": { "cell": "RTS", "attributes": { "Speed": { "base": 10 }, "Mana": { "base": 1 } } } },
  "damage_types": ["Fire", "Frost"],
  "damage": [{ "name": "Any", "tag": "Seen" }], "healing": [{ "name": "Any", "multiply": 2 }],
  "diminishing": { "Brief": { "factors": [1, 0.5], "resets": 9 } },
  "formulas": { "Pace": 1 },
  "effects": {
    "Zap": { "damage": 3, "type": "Fire" }, "Mend": { "heal": 1 },
    "Daze": { "lasts": 0.05, "diminishes": "Brief" },
    "Halo": { "lasts": "forever", "aura": { "effect": "Rust", "radius": 1 } },
    "Buff": { "lasts": 1, "add": { "Speed": 10 }, "stacking": { "limit": 2, "per": "target", "timer": "refresh", "expiry": "all" } },
    "Bond": { "lasts": "target.Mana / 10 - 4", "add": { "Mana": "target.Mana / -10" }, "stacking": { "limit": 1, "keep": "newer" } },
    "Plate": { "lasts": 1, "override": { "Armor": 9 } },
    "Rust": { "lasts": "forever", "tags": ["Ill"], "override": { "Armor": 1 }, "immunity": ["Warded"] },
    "Drain": { "lasts": 1, "period": 0.5, "add": { "Speed": -4 }, "cell": "Arcade" },
    "Cut": { "add": { "Speed": -1 } } },
  "abilities": {
    "Strike": { "targets": "any", "tags": ["Own"], "cost": { "Mana": 1 }, "cooldown": 1.5, "steps": [
      { "wait": 0 }, { "wait": 0.1 }, { "channel": { "hit": "Cut", "every": 0.1, "lasts": 0.3 } },
      { "wait-for": { "event": "Event.Hit", "timeout": 1 } }, { "combo": { "window": 0.5, "next": "Finish" } }] },
    "Finish": { "cooldown": 0.1 },
    "Guard": { "tags": ["Stance"], "blocks": ["Heavy"], "steps": [{ "wait": 5 }] },
    "Kick": { "tags": ["Quick"], "shared_cooldowns": { "Legs": 0 },
      "steps": [{ "refund": { "ability": "Strike", "seconds": 0.01 } }] },
    "Retort": { "activation": { "on": "Damage.Taken" }, "steps": [{ "launch": { "kind": "Spark", "hit": ["Zap"] } }] },
    "Spite": { "activation": { "on": "Damage.Taken" }, "steps": [{ "gain": "Zap" }] },
    "Aura": { "activation": "manual", "steps": [{ "cue": "Hum" }] } } }"#;

const TABLE: &str = r#"
    /stat_blocks/Hero/cell,/effects/Drain/cell "Stealth"
    /stat_blocks/Hero/health "Mana" "Speed"
    /stat_blocks/Hero/attributes/Speed/base 20
    /stat_blocks/Hero/attributes/Speed/min 9
    /stat_blocks/Hero/attributes/Speed/max 15 "Armor"
    /damage_types ["Frost"] ! not among the `damage_types`
    /damage/0/name "Other"
    /damage/0/types ["Frost"]
    /damage/0/if "hit.amount > 5"
    /damage/0/chance 0.5
    /damage/0/set 1
    /damage/0/add 1
    /damage/0/multiply 3
    /damage/0/absorb "Mana"
    /damage/0/tag "Other"
    /healing/0/multiply 3
    /diminishing/Brief/factors [1,0]
    /diminishing/Brief/resets 0
    /formulas/Pace "source.Speed"
    /effects/Zap/damage 4
    /effects/Zap/type "Frost"
    /effects/Zap/if "target.Speed > 99"
    /effects/Zap/chance 0.5
    /effects/Zap/interrupts ["Stance"]
    /effects/Mend/heal 2
    /effects/Daze/diminishes null
    /effects/Halo/taunts ["Own"]
    /effects/Halo/aura/radius 2
    /effects/Halo/aura/effect "Buff" ! must last `forever`
    /abilities/Retort/if "event.has(Frost)"
    /abilities/Retort/chance 0.5
    /abilities/Retort/chains true
    /abilities/Retort/steps/0/launch/kind "Ember"
    /abilities/Retort/steps/0/launch/hit ["Cut"]
    /abilities/Retort/steps/0/with {"Speed":2}
    /abilities/Retort/steps/0/if "event.amount > 5"
    /abilities/Retort/steps/0/chance 0.5
    /abilities/Retort/steps/0/custom "Dash" ! just one of
    /abilities/Guard/interrupted_by ["Damage.Taken"]
    /effects/Buff/cell "RTS"
    /effects/Buff/lasts 2 "forever" "source.Speed / 20"
    /effects/Buff/add {"Speed":2}
    /effects/Buff/multiply {"Speed":2}
    /effects/Buff/divide {"Speed":2}
    /effects/Buff/compound {"Speed":2}
    /effects/Buff/final {"Speed":2}
    /effects/Buff/override {"Mana":2}
    /effects/Buff/stacking/limit 3
    /effects/Buff/stacking/per "source"
    /effects/Buff/stacking/timer "keep" "extend"
    /effects/Bond/stacking/timer "longest"
    /effects/Buff/stacking/expiry "one-by-one"
    /effects/Bond/stacking/keep "stronger"
    /effects/Buff/tags ["Warded"]
    /effects/Buff/requires ["Dry"]
    /effects/Buff/blocked_by ["Wet"]
    /effects/Buff/active_while ["Dry"]
    /effects/Buff/suspended_by ["Wet"]
    /effects/Buff/grants_tags ["Fast"]
    /effects/Buff/grants_abilities ["Kick"]
    /effects/Buff/immunity ["Ill"]
    /effects/Buff/removes ["Ill"]
    /effects/Buff/emits ["Event.Buffed"]
    /effects/Buff/cues ["Glow"]
    /effects/Plate/priority 1
    /effects/Drain/period 0.25
    /effects/Drain/pulses_on_apply true
    /abilities/Aura/activation "passive" {"on":"Event.Hit"}
    /abilities/Strike/cell "RTS"
    /abilities/Strike/targets "none" "one" {"up-to":2} {"up-to":3}
    /abilities/Strike/cost {"Mana":2}
    /abilities/Strike/cooldown 0.5
    /abilities/Strike/charges 2
    /abilities/Strike/shared_cooldowns {"Legs":1}
    /abilities/Strike/buffer 0.1
    /abilities/Kick/steps/0 {"reset":"Strike"}
    /abilities/Kick/steps/0/refund/ability "Finish"
    /abilities/Kick/steps/0/refund/seconds 0.5
    /abilities/Strike/tags ["Heavy"]
    /abilities/Strike/requires ["Dry"]
    /abilities/Strike/blocked_by ["Wet"]
    /abilities/Strike/grants_tags ["Busy"]
    /abilities/Strike/cancels ["Stance"]
    /abilities/Strike/blocks ["Quick"]
    /abilities/Strike/steps/0 {"cue":"Lunge"} {"hit":"Plate"} {"gain":"Plate"} {"hold":"Plate"} {"emit":"Event.Swung"}
    /abilities/Strike/steps/1/wait 0.2
    /abilities/Strike/steps/2/channel/hit "Plate"
    /abilities/Strike/steps/2/channel/every 0.15
    /abilities/Strike/steps/2/channel/lasts 0.2
    /abilities/Strike/steps/2/channel/cost {"Mana":1}
    /abilities/Strike/steps/3/wait-for/event "Event.Missed"
    /abilities/Strike/steps/3/wait-for/timeout 0.1
    /abilities/Strike/steps/4/combo/window 0.02
    /abilities/Strike/steps/4/combo/next "Guard"
"#;

/// A wet pawn is sent each effect three times, by two others, and keeps trying its abilities.
fn fight(definitions: &Definitions, targets: u32) -> Trace {
    let pawn = |id: u32| Pawn::new(definitions, id, "Hero");
    let (mut hero, senders, mut trace) = (pawn(0)?, [pawn(1)?, pawn(1)?, pawn(2)?], String::new());
    hero.grant_tag(definitions, Tag::new("Wet"));
    for ability in ["Strike", "Guard", "Kick", "Aura", "Retort", "Spite"] {
        hero.grant(definitions, ability)?;
    }
    for tick in 0..240 {
        if let Some(sender) = senders.get(tick / 10).filter(|_| tick % 10 == 0) {
            for effect in ["Rust", "Buff", "Plate", "Drain", "Bond", "Zap", "Mend", "Daze", "Halo"]
            {
                sender.send(definitions, effect, [0])?.deliver(definitions, &mut hero);
            }
        }
        if tick == 45 {
            hero.signal(definitions, Tag::new("Event.Hit"), 1).deliver(definitions, &mut hero);
        }
        for ability in ["Guard", "Strike", "Kick"].into_iter().filter(|_| tick % 10 == 0) {
            let cast = hero.activate(definitions, ability, 1..=targets).ok();
            let (health, abilities) = (hero.get("Health"), hero.abilities().count());
            write!(trace, "{cast:?} {health:?} {abilities}")?;
        }
        let events: Vec<Event<u32>> = hero.step(definitions).collect();
        for event in &events {
            write!(trace, "{}", event.display(definitions))?;
            if let Event::Hit(hit) = event {
                write!(trace, "{}", hit.explain(definitions))?;
            }
        }
        let (auras, pace) =
            (Vec::from_iter(hero.auras(definitions)), hero.evaluate(definitions, "Pace"));
        write!(trace, "{auras:?} {pace:?}")?;
        writeln!(trace, "{events:?} {} {:?}", hero.cell(), hero.cooldown(definitions, "Strike"))?;
    }
    Ok(trace)
}

#[test]
fn each_key_of_stat_blocks_effects_and_abilities_matters() {
    assert_keys_matter(FILE, TABLE, |file: &Document| {
        let definitions = Definitions::builder().document(file.clone()).build()?;
        (0..4).map(|targets| fight(&definitions, targets)).collect()
    });
}
