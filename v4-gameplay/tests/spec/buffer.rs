//! Activations that come too early.

use v4_core::save::edit_test;
use v4_gameplay::{Call, Event, Pawn, Refusal};

use crate::rig::{FOE, Rig};

const EFFECTS: &str = r#""Cut": { "add": { "Health": -1 } }, "Gash": { "add": { "Health": -4 } },
    "Rend": { "add": { "Health": -16 } }, "Zap": { "add": { "Health": "-level" } }"#;
const ABILITIES: &str = r#"
    "Swing": { "buffer": 0.25, "targets": "one", "steps": [{ "wait": 0.5 }, { "hit": "Cut" }, { "combo": { "window": 0.1, "next": "Second" } }] },
    "Second": { "steps": [{ "wait": 0.5 }, { "hit": "Gash" }, { "combo": { "window": 0.1, "next": "Third" } }] },
    "Third": { "steps": [{ "hit": "Rend" }] },
    "Bolt": { "buffer": 2, "cooldown": 1, "cost": { "Mana": 20 }, "steps": [{ "hit": "Zap" }] }, "Wave": {}"#;

fn rig() -> Rig {
    Rig::new(EFFECTS, ABILITIES)
}

fn refusals(events: Vec<Event<u32>>) -> Vec<&'static str> {
    let tag = |event| if let Event::Refused(refusal) = event { Some(refusal.tag()) } else { None };
    events.into_iter().filter_map(tag).collect()
}

#[test]
fn early_presses_carry_a_three_hit_combo_with_no_tick_lost() {
    let mut rig = rig();
    for wait in [15, 30, 14] {
        rig.cast("Swing").unwrap();
        rig.run(wait);
    }
    assert_eq!(rig.foe_health(), 99.0);
    rig.run(1);
    assert_eq!((rig.foe_health(), rig.hero.buffered()), (79.0, None));
}

#[test]
fn a_press_that_is_earlier_than_the_buffer_is_refused_when_that_runs_out() {
    let mut rig = rig();
    rig.cast("Swing").unwrap();
    rig.run(14);
    rig.cast("Swing").unwrap();
    assert_eq!(refusals(rig.run(14)), [""; 0]);
    assert_eq!(refusals(rig.run(1)), ["already-running"]);
    rig.run(90);
    assert_eq!(rig.foe_health(), 99.0);
}

#[test]
fn it_keeps_its_level_and_pays_when_it_starts() {
    let mut rig = rig();
    rig.cast("Bolt").unwrap();
    let cast = rig.hero.activate(&rig.defs, Call::new("Bolt").level(7.0), [FOE]).unwrap();
    assert_eq!((cast.deliveries().len(), rig.get("Mana")), (0, 30.0));
    rig.run(60);
    assert_eq!((rig.foe_health(), rig.get("Mana")), (92.0, 10.0));
    rig.cast("Bolt").unwrap();
    assert_eq!(refusals(rig.run(60)), ["cannot-afford"]);
    assert_eq!(rig.cast("Bolt"), Err("cannot-afford"));
}

#[test]
fn a_wrong_press_is_refused_at_once_and_changes_nothing() {
    let mut rig = rig();
    rig.cast("Swing").unwrap();
    let before = rig.hero.clone();
    assert!(matches!(rig.hero.activate(&rig.defs, "Swing", []), Err(Refusal::WrongTargets { .. })));
    assert_eq!(rig.hero, before);
}

#[test]
fn another_ability_a_cancel_or_a_respawn_drops_it() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| rig.cast("Wave").unwrap(),
        |rig| _ = rig.hero.cancel(&rig.defs, "Bolt"),
        |rig| rig.hero.respawn(&rig.defs),
    ];
    for drop_it in ways {
        let mut rig = rig();
        assert_eq!([rig.cast("Bolt"), rig.cast("Bolt")], [Ok(()); 2]);
        drop_it(&mut rig);
        rig.run(120);
        assert_eq!(rig.foe_health(), 99.0);
    }
}

#[test]
fn it_is_saved_and_an_edited_one_plays_on_or_is_refused() {
    let mut rig = rig();
    assert_eq!([rig.cast("Bolt"), rig.cast("Bolt")], [Ok(()); 2]);
    let report = edit_test(&rig.hero, 2, 300, |pawn| {
        let mut pawn = pawn.restore(&rig.defs)?;
        (0..130).for_each(|_| pawn.step(&rig.defs).for_each(drop));
        Ok(())
    });
    assert!(report.expect("none panics").adopted > 30);
    let saved = serde_json::to_string(&rig.hero).unwrap();
    rig.hero = serde_json::from_str::<Pawn>(&saved).unwrap().restore(&rig.defs).unwrap();
    rig.run(60);
    assert_eq!(rig.foe_health(), 98.0);
}
