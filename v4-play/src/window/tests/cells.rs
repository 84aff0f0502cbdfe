//! The top-down modes and the campaign, in the window.

use v4_core::Cell;
use v4_core::save::{Payload, Slot};

use super::*;

#[derive(serde::Serialize, serde::Deserialize)]
struct Anything(serde_json::Value);

impl Payload for Anything {
    const SCHEMA: u32 = 1;
}

#[test]
#[ignore = "slow"]
fn the_campaign_is_saved_with_its_active_cell_and_resumed_there_by_the_same_operator() {
    let folder = folder("9");
    let first = &mut app(&folder);
    let briefing = after(mode(first, "Campaign.ShadowWar"), &[Enter, ArrowRight, Enter]);
    assert!(briefing.contains("THE BROKER") && briefing.contains("a party, Rook."), "{briefing}");
    after(first, &[Enter]);
    assert_eq!(first.host.loader().experience(), Some("Stealth.Contract"));
    win(first);
    let saved = Slot::new(folder.path().join("saves"), "progress")
        .unwrap()
        .load::<Anything>()
        .unwrap()
        .unwrap();
    assert_eq!(saved.cell, Cell::TACTICAL);
    // Playing a chapter again keeps the earlier ones' score, and so the mark of their cheats.
    let mut earlier = v4_host::Cheated::new(v4_core::Tick(0), "win");
    earlier.after = None;
    let mut marked = first.again().unwrap();
    marked.cheats.push(earlier);
    first.play(marked).unwrap();
    assert_eq!(first.again().unwrap().cheats.len(), 1);

    let later = &mut app(&folder);
    assert!(after(mode(later, "Campaign.ShadowWar"), &[]).contains("CONTINUE THE SHIPMENT"));
    assert!(after(later, &[Enter, Enter]).contains("HOSTILES: 53"));
    let session = later.session.as_ref().unwrap();
    assert_eq!(
        (later.host.cell(), &*session.setup().operators[0], session.tally().score),
        (Cell::TACTICAL, "rook", 10_000)
    );
}

#[test]
fn a_gadget_is_chosen_within_the_points_and_a_key_is_rebound_for_one_cell() {
    let folder = folder("9");
    let app = &mut app(&folder);
    after(mode(app, "Stealth.Contract"), &[Enter, Enter]);
    // With the dart and the burr at 4 of 6 points, the next that costs 2 or less.
    assert!(on(app, Item::Gadget(0), ArrowRight).contains("SHOT AT SOMEONE: BLINDS"));
    assert!(choose(app, &[Item::Go]).contains("STROBE PEN X4"));
    after(app, &[Escape]);
    choose(app, &[Item::Options, Item::Keys, Item::Key(Seat::FIRST, Control::Modifier)]);
    assert!(
        after(app, &[KeyboardKey::MouseMiddle, Escape, Escape, Escape]).contains("M-CLICK SNEAK")
    );
    after(app, &[Escape]);
    choose(app, &[Item::Title]);
    assert!(after(mode(app, "Tactical.Breach"), &[]).contains("SHIFT SPRINT"));
}

#[test]
fn every_cell_shows_its_keys_has_a_feel_gate_and_speaks_portuguese() {
    let folder = folder("9");
    for experience in
        ["Stealth.Contract", "Tactical.Breach", "Tactics.Patrol", "ActionRPG.Duel", "RTS.Skirmish"]
    {
        let [english, portuguese] = ["en", "pt"].map(|language| {
            let app = &mut started(&folder, language, &Play::default());
            after(app, &[]);
            after(mode(app, experience), &[Enter, Enter]);
            let briefing = texts(app);
            after(app, &[Enter]);
            assert!(
                texts(app).len() > 2 * app.named_controls().len()
                    && app.host.mode_info().unwrap().feel_gate.is_some()
            );
            [briefing, texts(app)].concat()
        });
        let is_words = |it: &&String| it.chars().filter(char::is_ascii_alphabetic).count() > 5;
        let same = Vec::from_iter(
            english
                .iter()
                .filter(is_words)
                .filter(|it| portuguese.contains(it) && *it != "HOTEL BELISAR"),
        );
        assert_eq!(same, [""; 0]);
    }
}

#[test]
fn a_click_chooses_a_row_or_an_operator_and_browsing_one_slot_leaves_the_others() {
    let folder = folder("9");
    let app = &mut app(&folder);
    mode(app, "ActionRPG.Duel");
    let mut click = |x, y| {
        app.input.pointer = Some(glam::IVec2::new(x, y));
        after(app, &[KeyboardKey::MouseLeft])
    };
    assert!(
        click(10, 158).contains("CHANGE MODE") && click(320, 158).contains("CHOOSE YOUR OPERATOR")
    );
    assert!(click(130, 100).contains("KILN RING"));
    after(app, &[ArrowDown]);
    for _ in 0..9 {
        let shown = after(app, &[ArrowLeft]);
        assert!(shown.contains("GADGET < SPRING WATER > GADGET < WINTER SEED >"), "{shown}");
    }
    choose(app, &[Item::Go]);
    assert_eq!(app.session.as_ref().unwrap().setup().operators, ["vega"]);
}
