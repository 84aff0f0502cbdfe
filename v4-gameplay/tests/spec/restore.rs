//! Pawns, directors and predictions that were saved, and then edited or given other definitions.

use serde_json::{Value, json};
use v4_core::save::edit_test;
use v4_gameplay::director::{
    Director, Fade, GameMode, Knob, Pacing, PacingRules, PvE, SignalMemory, Tunings, Unit,
};
use v4_gameplay::prediction::{Authority, Predictor, Update};
use v4_gameplay::{Call, Cell, Definitions, Pawn, Tag};

const DEFINITIONS: &str = include_str!("../release-0.1.0/definitions.json");
const PAWN: &str = include_str!("../release-0.1.0/pawn.json");

fn definitions(change: impl FnOnce(&mut Value)) -> Definitions {
    let mut file = serde_json::from_str(DEFINITIONS).expect("JSON");
    change(&mut file);
    Definitions::from_json("definitions.json", &file.to_string()).expect("valid")
}

/// It burns, is chilled, channels, has a second stat block and has dashed twice.
fn pawn() -> Pawn {
    serde_json::from_str(PAWN).expect("a pawn")
}

fn play(defs: &Definitions, pawn: &mut Pawn) {
    for tick in 0..240 {
        pawn.step(defs).for_each(drop);
        if tick % 80 == 0 {
            _ = ["Burn", "Chill", "Boots"].map(|effect| pawn.apply(defs, effect));
            _ = pawn.activate(defs, "Dash", []);
            _ = pawn.activate(defs, Call::new("Siphon").value("Amount", 1.0), [9]);
            _ = ["Health", "Speed"].map(|name| pawn.explain(defs, name).map(|sum| sum.to_string()));
            _ = (pawn.charges(defs, "Dash"), pawn.signal(defs, Tag::new("Event"), 9));
        }
    }
    pawn.respawn(defs);
}

#[test]
fn a_pawn_of_the_first_release_comes_back_unchanged() {
    assert_eq!(pawn().restore(&definitions(|_| {})), Ok(pawn()));
}

#[test]
fn an_edited_pawn_plays_on_or_is_refused_under_its_own_definitions_and_under_others() {
    let others = definitions(|file| file["effects"]["Chill"]["lasts"] = json!(9));
    for defs in [definitions(|_| {}), others] {
        let report = edit_test(&pawn(), 1, 1000, |pawn| {
            let mut pawn = pawn.restore(&defs)?;
            play(&defs, &mut pawn);
            // What it has become is as sound as what was let in.
            pawn.restore(&defs).expect("it is still sound");
            Ok(())
        });
        let report = report.expect("none panics");
        assert!(report.adopted > 100 && report.refused > 10, "{report:?}");
    }
}

#[test]
fn a_pawn_adopts_changed_effects_before_its_first_step() {
    let defs = definitions(|file| {
        file["effects"]["Boots"]["add"]["Speed"] = json!(400);
        file["effects"].as_object_mut().expect("a map").remove("Burn");
    });
    let pawn = pawn().restore(&defs).expect("its stat block is still there");
    // (600 + 400) × 0.5
    assert_eq!(
        (pawn.get("Speed"), pawn.stacks("Burn"), pawn.base("Health")),
        (Some(500.0), 0, Some(92.0))
    );
}

#[test]
fn a_refusal_names_the_field() {
    let renamed = definitions(|file| {
        let blocks = file["stat_blocks"].as_object_mut().expect("a map");
        let block = blocks.remove("Hero").expect("it is there");
        blocks.insert("Champion".into(), block);
    });
    assert_eq!(
        pawn().restore(&renamed).expect_err("it has no stat block").to_string(),
        "the saved state cannot be resumed: `block` is not among the stat blocks"
    );
    let edits = [
        ("/now", json!(u64::MAX), "now"),
        ("/due", json!(1000), "due"),
        ("/last_serial", json!(1), "last_serial"),
        ("/tags", json!([]), "tags"),
        ("/terms/0/slot", json!(99), "terms[0].slot"),
        ("/running/0/step", json!(3), "running[0].step"),
    ];
    for (pointer, value, field) in edits {
        let mut saved: Value = serde_json::from_str(PAWN).expect("JSON");
        *saved.pointer_mut(pointer).expect("it is there") = value;
        let pawn: Pawn = serde_json::from_value(saved).expect("a pawn");
        assert_eq!(pawn.restore(&definitions(|_| {})).expect_err(pointer).field(), field);
    }
}

#[test]
fn an_edited_prediction_plays_on_or_is_refused() {
    let defs = definitions(|_| {});
    let (mut pawn, mut server) = (pawn(), Authority::new());
    let mut client = Predictor::new(pawn.clone());
    for _ in 0..40 {
        server.step(&defs, &mut pawn, |_| true);
        client.step(&defs);
    }
    server.receive(client.cancel(&defs, "Dash").expect("it is defined"));
    let report = edit_test(&(client, server), 1, 600, |(client, server)| {
        let (mut client, mut server) = (client.restore(&defs)?, server.restore()?);
        let mut pawn = pawn.clone();
        for _ in 0..70 {
            client.cancel(&defs, "Dash").into_iter().for_each(|request| server.receive(request));
            server.step(&defs, &mut pawn, |_| true);
            client.step(&defs);
            client.reconcile(&defs, server.update(&pawn));
        }
        Ok(())
    });
    assert!(report.expect("none panics").refused > 10);
}

#[test]
fn a_client_ignores_an_update_whose_pawn_is_damaged() {
    let defs = definitions(|_| {});
    let mut client = Predictor::new(pawn());
    let mut update = serde_json::to_value(Authority::new().update(&pawn())).expect("plain data");
    update["pawn"]["now"] = json!(u64::MAX);
    let before = client.clone();
    client.reconcile(&defs, serde_json::from_value::<Update<u32>>(update).expect("an update"));
    assert_eq!(client, before);
}

struct Campaign;

impl GameMode for Campaign {
    type Opposition = PvE;
}

#[test]
fn a_director_comes_back_unchanged_and_survives_edits() {
    let (tunings, rules) = (Tunings::shipped(), PacingRules::default());
    let step = |(director, pacing, memory): &mut (Director, Pacing, SignalMemory)| {
        memory.add_damage(0.01);
        director.step(&tunings, memory.step(Fade::Gradual, 1.0));
        pacing.step(&rules, &[0.01, 0.0]);
    };
    let restore = |(director, pacing, memory): (Director, Pacing, SignalMemory)| {
        Ok((director.restore(&tunings)?, pacing.restore()?, memory.restore()?))
    };
    let director = Director::new::<Campaign>(&tunings, Cell::ARCADE).expect("it has an arm");
    let mut state = (director, Pacing::new::<Campaign>(), SignalMemory::default());
    for _ in 0..6000 {
        step(&mut state);
        assert_eq!(restore(state.clone()), Ok(state.clone()));
    }
    let report = edit_test(&state, 1, 1000, |state| {
        let mut state = restore(state)?;
        (0..120).for_each(|_| step(&mut state));
        Ok(())
    });
    assert!(report.expect("none panics").refused > 10);
}

#[test]
fn a_director_keeps_to_the_levels_and_the_cells_that_its_tunings_have_now() {
    let shipped = Tunings::shipped();
    let director = Director::new::<Campaign>(&shipped, Cell::ARCADE)
        .expect("it has an arm")
        .resumed_at(&shipped, 5);
    assert_eq!(director.level(), 5);
    let mut narrow = Tunings::new();
    assert_eq!(director.clone().restore(&narrow).expect_err("it has no arm").field(), "cell");
    narrow
        .add_knob(Cell::ARCADE, "speed", Knob::new(Unit::Plain, 1.0, 1.0, 0.0..=3.0))
        .expect("valid");
    assert_eq!(director.restore(&narrow).map(|director| director.level()), Ok(2));
}
