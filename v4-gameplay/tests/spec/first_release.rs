//! States that release 0.1.0 saved must still load and play on. Never edit the files that these
//! tests read. They go through the public API alone, so a later release may add fields or migrate.

use v4_gameplay::{CuePhase, Definitions, Ending, Event, Key, Pawn, Receipt, Tag, Tick, Ticks};

const CHILLED: Tag = Tag::new("State.Chilled");
const CHANNELLING: Tag = Tag::new("State.Channelling");
const BLUE: Tag = Tag::new("Team.Blue");

/// Pawn 7, 1.5 s into a fight with pawn 9. It burns, is chilled, channels `Siphon`, and has dashed twice.
fn saved() -> (Definitions, Pawn) {
    let definitions = include_str!("../release-0.1.0/definitions.json");
    (
        Definitions::from_json("definitions.json", definitions).expect("valid definitions"),
        serde_json::from_str(include_str!("../release-0.1.0/pawn.json")).expect("a pawn"),
    )
}

#[test]
fn a_saved_pawn_has_its_attributes_effects_tags_and_cooldowns() {
    let (defs, pawn) = saved();
    assert_eq!((pawn.id(), pawn.now()), (7, Tick(90)));
    let values = ["Health", "MaxHealth", "Mana", "Speed", "Grip"].map(|name| pawn.get(name));
    assert_eq!(values, [92.0, 127.5, 55.0, 350.0, 40.0].map(Some));
    assert_eq!(pawn.base("Speed"), Some(600.0));

    let effects = pawn
        .effects()
        .iter()
        .map(|stack| (stack.effect(), stack.source(), stack.ends(), stack.is_suspended()));
    let expected = [
        (Key::new("Boots"), 7, None, false),
        (Key::new("Sprint"), 7, None, true),
        (Key::new("Chill"), 7, Some(Tick(180)), false),
        (Key::new("Burn"), 9, Some(Tick(240)), false),
        (Key::new("Burn"), 9, Some(Tick(240)), false),
        (Key::new("Focus"), 7, None, false),
    ];
    assert_eq!(Vec::from_iter(effects), expected);
    assert!(pawn.tags().has_all(&[CHILLED, CHANNELLING, BLUE]));

    assert!(pawn.abilities().eq(["Dash", "Siphon"].map(Key::new)));
    assert!(pawn.is_running("Siphon"));
    assert_eq!(["Dash", "Siphon"].map(|name| pawn.cooldown(&defs, name)), [Ticks(210), Ticks(510)]);
    assert_eq!(pawn.charges(&defs, "Dash"), 0);
}

#[test]
fn a_saved_pawn_finishes_its_channel_and_its_effects() {
    let (defs, mut pawn) = saved();
    let mut target = Pawn::new(&defs, 9, "Hero").unwrap();
    let mut events = Vec::new();
    for _ in 0..210 {
        for event in pawn.step(&defs) {
            match event {
                Event::Cast(cast) => _ = cast.deliver(&defs, &mut target),
                other => events.push(other),
            }
        }
    }
    // Two more hits of 8 at 5 mana each, and three more pulses of two stacks of 4.
    assert_eq!(target.get("Health"), Some(84.0));
    let values = ["Health", "MaxHealth", "Mana", "Speed"].map(|name| pawn.get(name));
    assert_eq!(values, [68.0, 100.0, 45.0, 900.0].map(Some));
    assert!(pawn.tags().iter().eq([&BLUE]));
    assert_eq!(pawn.charges(&defs, "Dash"), 1);

    // The second dash was still among the events that the host had not taken.
    assert!(events.contains(&Event::AbilityStarted(Key::new("Dash"))));
    let ability = Key::new("Siphon");
    assert!(events.contains(&Event::AbilityEnded { ability, ending: Ending::Finished }));
    assert!(
        events.iter().any(|event| matches!(event, Event::Cue { phase: CuePhase::Stopped, .. }))
    );
}

#[test]
fn saved_receipts_revoke_an_effect_a_tag_and_a_stat_block() {
    let (defs, mut pawn) = saved();
    let receipts: [Receipt<u32>; 3] =
        serde_json::from_str(include_str!("../release-0.1.0/receipts.json")).unwrap();
    assert_eq!(receipts.map(|receipt| pawn.revoke(&defs, receipt)), [true; 3]);
    assert_eq!((pawn.get("Speed"), pawn.get("Grip")), (Some(300.0), None));
    assert!(!pawn.tags().has(&BLUE));
}
