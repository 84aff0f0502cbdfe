//! Events and pawns print by name.

use insta::assert_snapshot;

use crate::rig::{FOE, Rig, definitions};

const EFFECTS: &str = r#""Cut": { "add": { "Health": -70 }, "cues": ["Blood"], "emits": ["Event.Cut"] },
    "Chill": { "lasts": 2, "multiply": { "Speed": 0.5 }, "grants_tags": ["Chilled"], "cues": ["Frost"] },
    "Rest": { "lasts": "forever", "add": { "Armor": 1 }, "suspended_by": ["Chilled"] }"#;
const ABILITIES: &str = r#""Slash": { "cost": { "Mana": 30 }, "steps": [{ "wait": 0.1 }, { "hit": "Cut" }, { "hit": "Chill" }] },
    "Guard": { "steps": [{ "wait-for": { "event": "Event.Parry", "timeout": 1 } }] },
    "Dodge": { "cooldown": 3 }, "Shout": {}"#;

fn fight() -> Rig {
    let mut rig = Rig::new(EFFECTS, ABILITIES);
    rig.apply("Rest");
    for ability in ["Slash", "Guard", "Dodge"] {
        rig.cast(ability).expect("it is ready");
    }
    rig.suffer("Chill");
    rig.suffer("Cut");
    rig
}

#[test]
fn each_event_is_one_line() {
    let (mut rig, mut lines) = (fight(), Vec::new());
    rig.suffer("Cut");
    for _ in 0..120 {
        lines.extend(rig.hero.step(&rig.defs).map(|event| event.display(&rig.defs).to_string()));
    }
    assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_pawn_shows_what_it_has_and_why_an_ability_cannot_be_used() {
    let mut rig = fight();
    rig.run(30);
    assert_snapshot!(rig.hero.display(&rig.defs).to_string());
}

#[test]
fn a_name_that_a_reload_took_away_is_no_hash_and_a_name_stays_text() {
    let mut rig = Rig::new(r#""Odd\u001b[2J": {}"#, "");
    rig.suffer("Odd\u{1b}[2J");
    let event = rig.run(1).remove(0);
    assert!(!event.display(&rig.defs).to_string().contains('\u{1b}'));
    assert_eq!(
        event.display(&definitions("", "")).to_string(),
        format!("(no longer defined) landed, from {FOE}")
    );
}
