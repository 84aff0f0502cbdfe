//! Steps that a game writes in Rust.

use v4_gameplay::{Definitions, Document, Pawn, StepContext, StepStatus, Tag};

use crate::fight::{Fight, file};

/// Gains `Rate` each tick while the pawn holds, at a mana a tick.
fn draw(step: &mut StepContext<'_>) -> StepStatus {
    if !step.has_tag(&Tag::new("Holding")) {
        return StepStatus::Done;
    } else if step.get("Mana") == Some(0.0) {
        return StepStatus::Failed;
    }
    let more = step.value("Rate").unwrap_or(f32::NAN);
    step.set("Draw", step.value("Draw").unwrap_or(f32::NAN) + more);
    step.gain("Strain");
    if step.ticks().0 == 2 {
        step.hit("Arrow");
    }
    StepStatus::Running
}

fn fight() -> Fight {
    let rules = r#""effects": { "Arrow": { "damage": "caller.Draw" }, "Strain": { "add": { "Mana": -1 } } },
      "abilities": { "Bow": { "steps": [{ "custom": "Draw", "with": { "Rate": "2 * source.Power" } }, { "hit": "Arrow" }] },
        "Slack": { "steps": [{ "custom": "Draw" }, { "hit": "Arrow" }] } }"#;
    let builder = Definitions::builder().document(Document::new("bow.json", &file(rules)));
    let mut fight = Fight::of(builder.custom_step("Draw", &["Draw"], draw).build().expect("valid"));
    fight.grant(0, &["Bow", "Slack"]);
    fight
}

#[test]
fn a_custom_step_keeps_its_values_through_a_save_and_hands_them_on() {
    let fight = &mut fight();
    let holding = fight.pawns[0].grant_tag(&fight.defs, Tag::new("Holding"));
    fight.press(0, "Bow", &[1]).unwrap();
    let saved = serde_json::to_string(&fight.run(4).pawns[0]).unwrap();
    assert_eq!(fight.run(20).pawns[0].running("Bow").unwrap().value("Draw"), Some(50.0));
    fight.pawns[0] =
        serde_json::from_str::<Pawn<usize>>(&saved).unwrap().restore(&fight.defs).unwrap();
    fight.run(5);
    fight.pawns[0].revoke(&fight.defs, holding);
    let amounts =
        Vec::from_iter(fight.run(1).amounts("Arrow").into_iter().map(|(_, amount)| amount));
    assert_eq!((amounts, fight.get(0, "Mana")), (vec![6.0, 20.0], 40.0));
}

#[test]
fn a_custom_step_can_end_at_once_or_fail_and_cannot_store_a_nan() {
    let fight = &mut fight();
    fight.press(0, "Bow", &[1]).unwrap();
    assert_eq!(fight.amounts("Arrow"), [(0, 0.0)]);
    fight.pawns[0].grant_tag(&fight.defs, Tag::new("Holding"));
    fight.press(0, "Slack", &[1]).unwrap();
    assert_eq!(fight.run(49).pawns[0].running("Slack").unwrap().value("Draw"), Some(0.0));
    assert_eq!(fight.run(1).log(0).last().unwrap(), "Slack was cancelled");
}
