//! Abilities that last.

use v4_gameplay::{Ending, Event, Pawn, Tag};

use crate::rig::{FOE, Rig};

const HITS: &str = r#""Jab": { "add": { "Health": -1 } }, "Smash": { "add": { "Health": -10 } },
    "Rooted": { "lasts": "forever", "override": { "Speed": 150 } }"#;
const WIND_UP: &str = r#""Heavy": { "tags": ["Attack"], "blocked_by": ["Stunned"], "grants_tags": ["Busy"],
    "steps": [{ "hold": "Rooted" }, { "wait": 0.5 }, { "hit": "Smash" }] }"#;

fn ended(ability: &str, ending: Ending) -> Event<u32> {
    Event::AbilityEnded { ability: ability.into(), ending }
}

#[test]
fn a_wind_up_holds_its_effects_and_hits_on_time() {
    let mut rig = Rig::new(HITS, WIND_UP);
    rig.cast("Heavy").unwrap();
    assert_eq!(rig.cast("Heavy"), Err("already-running"));
    rig.run(29);
    assert_eq!((rig.get("Speed"), rig.foe_health()), (150.0, 100.0));
    assert!(rig.run(1).contains(&ended("Heavy", Ending::Finished)));
    assert_eq!((rig.get("Speed"), rig.foe_health()), (600.0, 90.0));
    assert!(rig.hero.tags().is_empty());
}

#[test]
fn a_running_ability_survives_a_save() {
    let mut rig = Rig::new(HITS, WIND_UP);
    rig.cast("Heavy").unwrap();
    rig.run(10);
    let restored: Pawn = serde_json::from_str(&serde_json::to_string(&rig.hero).unwrap()).unwrap();
    assert_eq!(restored, rig.hero);
    rig.hero = restored;
    rig.run(20);
    assert_eq!(rig.foe_health(), 90.0);
}

#[test]
fn a_blocking_tag_or_another_ability_cancels_it() {
    let abilities = format!(
        r#"{WIND_UP}, "Dodge": {{ "cancels": ["Attack"], "blocks": ["Attack"], "steps": [{{ "wait": 1 }}] }}"#
    );
    let mut rig = Rig::new(HITS, &abilities);
    rig.cast("Heavy").unwrap();
    let stun = rig.tag("Stunned");
    assert!(rig.run(60).contains(&ended("Heavy", Ending::Cancelled)));
    rig.revoke(stun);
    assert_eq!(
        ["Heavy", "Dodge", "Heavy"].map(|it| rig.cast(it)),
        [Ok(()), Ok(()), Err("blocked-by-ability")]
    );
    rig.run(60);
    assert_eq!((rig.get("Speed"), rig.foe_health()), (600.0, 100.0));
}

#[test]
fn an_ability_is_not_cancelled_by_its_own_tag() {
    let mut rig = Rig::new(
        "",
        r#""Talk": { "blocked_by": ["Busy"], "grants_tags": ["Busy"], "steps": [{ "wait": 1 }] }"#,
    );
    rig.cast("Talk").unwrap();
    assert!(rig.run(60).contains(&ended("Talk", Ending::Finished)));
}

#[test]
fn a_counter_answers_whoever_attacks_in_time() {
    let counter = r#""Counter": { "steps": [{ "wait-for": { "event": "Attacked", "timeout": 1 } }, { "hit": "Smash" }] }"#;
    let mut rig = Rig::new(HITS, counter);
    for (delay, health) in [(60, 100.0), (59, 90.0)] {
        assert!(rig.hero.activate(&rig.defs, "Counter", []).unwrap().deliveries().is_empty());
        assert_eq!(rig.run(delay).contains(&ended("Counter", Ending::TimedOut)), delay == 60);
        let answer = rig.hero.signal(&rig.defs, Tag::new("Attacked.High"), FOE);
        rig.deliver(answer);
        assert_eq!(rig.foe_health(), health);
    }
}

#[test]
fn a_channel_hits_until_its_time_or_its_mana_runs_out() {
    let beam = r#""Beam": { "steps": [{ "channel": { "hit": "Jab", "every": 0.5, "lasts": 2, "cost": { "Mana": 8 } } }] }"#;
    let mut rig = Rig::new(HITS, beam);
    for (ending, health, mana) in [(Ending::Finished, 96.0, 18.0), (Ending::Cancelled, 94.0, 2.0)] {
        rig.cast("Beam").unwrap();
        assert!(rig.run(120).contains(&ended("Beam", ending)));
        assert_eq!((rig.foe_health(), rig.get("Mana")), (health, mana));
    }
}

#[test]
fn a_second_press_continues_a_combo_only_in_its_window() {
    let combo = r#""Slash": { "steps": [{ "hit": "Jab" }, { "wait": 0.2 }, { "combo": { "window": 0.3, "next": "Finish" } }] },
        "Finish": { "steps": [{ "hit": "Smash" }] }"#;
    for (delay, health) in [(11, 99.0), (12, 89.0), (29, 89.0), (30, 98.0)] {
        let mut rig = Rig::new(HITS, combo);
        rig.cast("Slash").unwrap();
        rig.run(delay);
        assert_eq!(rig.cast("Slash").is_ok(), delay > 11);
        assert_eq!(rig.foe_health(), health, "after {delay} ticks");
    }
}
