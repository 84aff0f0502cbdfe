//! One stat block at a time, and what belongs to a cell.

use v4_core::CellChanged;
use v4_gameplay::{Cell, Definitions, Event, Pawn, Refusal};

fn soldier() -> (Definitions, Pawn) {
    let text = r#"{ "version": 1,
      "stat_blocks": {
        "Tactical": { "cell": "Tactical", "attributes": { "Health": { "base": 100 }, "Ammo": { "base": 30 } } },
        "RTS": { "cell": "RTS", "health": "UnitHealth", "attributes": { "UnitHealth": { "base": 400 } } } },
      "effects": {
        "Hurt": { "add": { "Health": -10 } },
        "Blessing": { "lasts": "forever", "add": { "Health": 1 } },
        "Bandolier": { "cell": "Tactical", "lasts": "forever", "add": { "Ammo": 30 }, "grants_tags": ["Laden"] } },
      "abilities": { "Reload": { "cell": "Tactical", "steps": [{ "wait": 2 }] } } }"#;
    let defs = Definitions::from_json("cells.json", text).expect("valid");
    let mut pawn = Pawn::new(&defs, 0, "Tactical").expect("defined");
    pawn.grant(&defs, "Reload").expect("defined");
    (defs, pawn)
}

#[test]
fn switching_cell_swaps_the_block_and_ends_what_the_old_cell_began() {
    let (defs, mut pawn) = soldier();
    pawn.apply(&defs, "Bandolier").unwrap();
    pawn.apply(&defs, "Blessing").unwrap();
    assert!(pawn.activate(&defs, "Reload", []).is_ok());
    pawn.switch_cell(&defs, Cell::RTS).unwrap();
    let change = Event::CellChanged(CellChanged { old: Cell::TACTICAL, new: Cell::RTS });
    assert!(pawn.take_events().any(|event| event == change));
    assert_eq!((pawn.get("Ammo"), pawn.get("UnitHealth")), (None, Some(401.0)));
    assert!(!pawn.is_running("Reload") && pawn.tags().is_empty());
}

#[test]
fn another_cells_abilities_and_effects_are_refused_until_the_pawn_returns() {
    let (defs, mut pawn) = soldier();
    pawn.switch_cell(&defs, Cell::RTS).unwrap();
    let refusal = Refusal::WrongCell { needs: Cell::TACTICAL, pawn: Cell::RTS };
    assert_eq!(pawn.can_activate(&defs, "Reload"), Err(refusal.clone()));
    assert_eq!(pawn.apply(&defs, "Bandolier"), Err(refusal));
    pawn.switch_cell(&defs, Cell::TACTICAL).unwrap();
    assert_eq!(pawn.can_activate(&defs, "Reload"), Ok(()));
}

#[test]
fn one_damage_effect_hurts_every_block() {
    let (defs, mut pawn) = soldier();
    pawn.switch_cell(&defs, Cell::RTS).unwrap();
    pawn.apply(&defs, "Hurt").unwrap();
    assert_eq!((pawn.get("UnitHealth"), pawn.get("Health")), (Some(390.0), Some(390.0)));
}

#[test]
fn a_cell_with_no_block_is_refused() {
    let (defs, mut pawn) = soldier();
    assert_eq!(pawn.switch_cell(&defs, Cell::ARCADE).unwrap_err().tag(), "unknown-name");
    assert_eq!(pawn.cell(), Cell::TACTICAL);
}

fn apprentice() -> (Definitions, Pawn) {
    let text = r#"{ "version": 1,
      "stat_blocks": {
        "Body": { "attributes": { "Health": { "base": 100 } } },
        "Ghost": { "attributes": { "Health": { "base": 5 } } },
        "Magic": { "attributes": { "Mana": { "base": 50, "max": "Well" }, "Well": { "base": 60 }, "Health": { "base": 1 } } },
        "Yin": { "attributes": { "Yin": { "base": 1 } } },
        "Yang": { "attributes": { "Yang": { "base": 1 } } } },
      "effects": {
        "Hurt": { "add": { "Health": -10 } },
        "Ward": { "lasts": "forever", "add": { "Health": "live(target.Mana)" } },
        "Wax": { "lasts": "forever", "add": { "Yin": "live(target.Yang)" } },
        "Wane": { "lasts": "forever", "add": { "Yang": "live(target.Yin)" } } },
      "abilities": { "Spark": { "targets": "none", "cost": { "Mana": 20 } } } }"#;
    let defs = Definitions::from_json("magic.json", text).expect("valid");
    let mut pawn = Pawn::new(&defs, 0, "Body").expect("defined");
    pawn.grant(&defs, "Spark").expect("defined");
    (defs, pawn)
}

#[test]
fn granted_attributes_work_beside_the_pawns_own_until_the_last_receipt_is_revoked() {
    let (defs, mut pawn) = apprentice();
    pawn.apply(&defs, "Hurt").unwrap();
    let receipts = [(); 2].map(|()| pawn.grant_attributes(&defs, "Magic").unwrap());
    let ward = pawn.apply(&defs, "Ward").unwrap().unwrap();
    assert!(pawn.activate(&defs, "Spark", []).is_ok());
    assert_eq!((pawn.get("Mana"), pawn.get("Health")), (Some(30.0), Some(120.0)));

    assert!(pawn.revoke(&defs, ward) && pawn.revoke(&defs, receipts[0]));
    assert_eq!(pawn.get("Mana"), Some(30.0));
    assert!(pawn.revoke(&defs, receipts[1]) && !pawn.revoke(&defs, receipts[1]));
    assert_eq!((pawn.get("Mana"), pawn.get("Health")), (None, Some(90.0)));
}

#[test]
fn granted_attributes_keep_their_values_when_the_pawns_own_block_is_swapped() {
    let (defs, mut pawn) = apprentice();
    pawn.grant_attributes(&defs, "Magic").unwrap();
    assert!(pawn.activate(&defs, "Spark", []).is_ok());
    pawn.switch_block(&defs, "Ghost").unwrap();
    assert_eq!((pawn.get("Mana"), pawn.get("Health")), (Some(30.0), Some(5.0)));
}

#[test]
fn attributes_that_would_follow_each_other_are_refused() {
    let (defs, mut pawn) = apprentice();
    pawn.grant_attributes(&defs, "Yin").unwrap();
    let before = pawn.clone();
    assert_eq!(pawn.grant_attributes(&defs, "Yang").unwrap_err().tag(), "attribute-loop");
    assert_eq!(pawn, before);
}

#[test]
fn a_pawn_from_another_game_is_the_source_of_the_effects_that_it_keeps() {
    let (defs, mut pawn) = soldier();
    pawn.apply(&defs, "Blessing").unwrap();
    let pawn = pawn.transfer(&defs, 7, Cell::TACTICAL).unwrap();
    let reasons = pawn.explain(&defs, "Health").unwrap().contributions;
    assert_eq!(Vec::from_iter(reasons.iter().map(|reason| reason.source)), [7]);
}
