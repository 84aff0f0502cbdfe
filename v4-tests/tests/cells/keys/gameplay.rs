//! Stat blocks, effects and abilities.

use std::fmt::Write;

use v4_gameplay::{Definitions, Document, Event, Pawn, Tag};

use super::harness::{Trace, assert_keys_matter};

const FILE: &str = r#"{ "version": 1,
  "stat_blocks": {
    "Hero": { "cell": "Arcade", "attributes": { "Speed": { "base": 10 }, "Armor": { "base": 0 }, "Mana": { "base": 50 } } },
    "Other": { "cell": "RTS", "attributes": { "Speed": { "base": 10 }, "Mana": { "base": 1 } } } },
  "effects": {
    "Buff": { "lasts": 1, "add": { "Speed": 10 }, "stacking": { "limit": 2, "per": "target", "timer": "refresh", "expiry": "all" } },
    "Bond": { "lasts": 1, "add": { "Mana": "target.Mana / -10" }, "stacking": { "limit": 1, "keep": "newer" } },
    "Plate": { "lasts": 1, "override": { "Armor": 9 } },
    "Rust": { "lasts": "forever", "tags": ["Ill"], "override": { "Armor": 1 }, "immunity": ["Warded"] },
    "Drain": { "lasts": 1, "period": 0.5, "add": { "Speed": -4 }, "cell": "Arcade" },
    "Cut": { "add": { "Speed": -1 } } },
  "abilities": {
    "Strike": { "targets": "any", "cost": { "Mana": 1 }, "cooldown": 1.5, "steps": [
      { "wait": 0 }, { "wait": 0.1 }, { "channel": { "hit": "Cut", "every": 0.1, "lasts": 0.3 } },
      { "wait-for": { "event": "Event.Hit", "timeout": 1 } }, { "combo": { "window": 0.5, "next": "Finish" } }] },
    "Finish": { "cooldown": 0.1 },
    "Guard": { "tags": ["Stance"], "blocks": ["Heavy"], "steps": [{ "wait": 5 }] },
    "Kick": { "tags": ["Quick"], "shared_cooldowns": { "Legs": 0 },
      "steps": [{ "refund": { "ability": "Strike", "seconds": 0.01 } }] },
    "Aura": { "activation": "manual", "steps": [{ "cue": "Hum" }] } } }"#;

const TABLE: &str = r#"
    /stat_blocks/Hero/cell,/effects/Drain/cell "Stealth"
    /stat_blocks/Hero/health "Mana" "Speed"
    /stat_blocks/Hero/attributes/Speed/base 20
    /stat_blocks/Hero/attributes/Speed/min 9
    /stat_blocks/Hero/attributes/Speed/max 15 "Armor"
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
    for ability in ["Strike", "Guard", "Kick", "Aura"] {
        hero.grant(definitions, ability)?;
    }
    for tick in 0..240 {
        if let Some(sender) = senders.get(tick / 10).filter(|_| tick % 10 == 0) {
            for effect in ["Rust", "Buff", "Plate", "Drain", "Bond"] {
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
