//! Every fault at once, each with its place.

use v4_modes::InitState::{DataAvailable, DataInitialized, GameplayReady};
use v4_modes::*;

use crate::game::*;

#[test]
fn a_file_is_read_to_its_end_and_adds_nothing_if_it_has_a_fault() {
    let body = r#""action_sets": { "Fine": [{ "note": ["x"] }], "Loose": { "note": ["x"] } },
"experiences": {
  "Child": { "pawn": "none", "extends": "Race", "featurs": [] },
  "Pawnless": { "features": [""] },
  "Odd": { "pawn": "hero", "assets": { "clients": [] }, "actions": [
    { "add-widget": ["x"], "to": "Hud" },
    { "add-widgets": ["x"] },
    { "add-widgets": ["x"], "to": "Hud", "role": "server" },
    { "add-components": [{ "helth": 1 }], "to": "Pawn" },
    { "note": ["x"], "to": "Pawn" },
    { "note": ["x"], "subscribe": ["y"] },
    { "call": "pain", "to": "Pawn" },
    { "call": "paint", "to": "Pawn..Hero" },
    "note" ] } },
"playlists": { "Quick": { "title": "Quick", "experience": "Odd", "map": "yard", "features": ["Guns"] } },
"modes": { "Odd": { "title": "Odd" } },
"mode": {}"#;
    let mut registry = bare_registry();
    insta::assert_snapshot!(registry.add_document(&document(body)).unwrap_err());
    assert_eq!(
        registry.add_document(&document(r#""action_sets": { "Fine": [{ "note": ["x"] }] }"#)),
        Ok(())
    );
    let again = registry.add_document(&document(r#""action_sets": { "fine": [] }"#)).unwrap_err();
    assert_eq!(
        again.to_string(),
        "modes.json:2:26: action_sets.fine: the action set `Fine` is already defined elsewhere"
    );
}

#[test]
fn validation_reports_everything_at_once() {
    let mut registry = registry(
        r#""features": {
  "Ping": { "requires": ["Pong"] }, "Pong": { "requires": ["Pang"] }, "Pang": { "requires": ["Ping"] },
  "Art": { "assets": { "client": ["icon.png"], "server": ["nav.png"] } },
  "Leaning": { "actions": [{ "add-widgets": ["icon.png"], "to": "Hud" }] },
  "Unused": { "requires": ["Absent"] } },
"action_sets": { "Hud": [{ "add-widgets": ["icon.png"], "to": "Hud" }], "Empty": [], "Spare": [{ "add-widgets": ["any.png"], "to": "Hub" }] },
"experiences": { "Race": {
  "pawn": { "stat_block": "Bodyy" },
  "features": ["Pong", "Arts", "Art", "Leaning", "Stuck"],
  "action_sets": ["Hud", "hud", "Huds", "Empty"],
  "actions": [
    { "grant-abilities": ["Dahs"], "to": "Pawn" },
    { "grant-effects": ["Blast"], "to": "Pawn" },
    { "add-components": [], "to": "Pwan" },
    { "bind-input": ["jump"], "to": "Pawn.Grunt" },
    { "add-layouts": ["nav.png"], "to": "Hud" } ] } },
"playlists": { "Quick": { "title": "Quick", "experience": "Rase", "map": "yard" } },
"modes": { "Hunt": { "title": "Hunt", "cell": "Arcade", "entry_map": "yard", "opposition": "PvP" } }"#,
    );
    let (armed, aimed) = (Tag::new("armed"), Tag::new("aimed"));
    let stuck = Feature::new()
        // It waits at the barrier for itself.
        .init(Init::new(GRUNT).needs(DataAvailable, armed.clone()).gives(DataInitialized, armed))
        .init(Init::new(HERO).role(Role::Client).gives(DataAvailable, aimed.clone()))
        .init(Init::new(HERO).needs(GameplayReady, aimed).needs(DataAvailable, signal::CONTROLLER))
        .init(Init::new(Tag::new("Turret")));
    registry.add_feature("Stuck", stuck).unwrap();
    insta::assert_snapshot!(registry.validate().unwrap_err());
}

#[test]
fn an_action_in_both_roles_needs_its_asset_on_both_sides() {
    struct Reads;
    impl Action<Game> for Reads {
        fn validate(&self, check: &mut Check<'_>) {
            check.needs_asset(Role::Both, "rules.txt");
        }
        fn apply(&self, context: &mut Context<'_, Game>) -> Result<(), ActionError> {
            context.add(note(context.asset::<String>("rules.txt")?))
        }
    }
    let load = |bundles: &str| {
        let mut registry = registry(&format!(
            r#""features": {{ "Files": {{ "assets": {{ {bundles} }} }} }},
            "experiences": {{ "Race": {{ "pawn": "none", "features": ["Rules"] }} }}"#
        ));
        registry
            .add_feature("Rules", Feature::new().requires("Files").action("read", Reads))
            .unwrap();
        Rig::of(registry).try_load("Race").map_err(|error| error.to_string())
    };
    assert_eq!(load(r#""shared": ["rules.txt"]"#), Ok(()));
    assert_eq!(load(r#""client": ["rules.txt"], "server": ["rules.txt"]"#), Ok(()));
    assert!(
        load(r#""client": ["rules.txt"]"#)
            .unwrap_err()
            .ends_with("no bundle loads `rules.txt` on a dedicated server")
    );
    assert!(load(r#""server": ["rules.txt"]"#).unwrap_err().ends_with("on a client"));
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let text = "\u{feff}\r\n{ \"EXPERIENCES\": { \" Race \": { \"Pawn\": \"None\", \"Action-Sets\": [\" hud \"] } },\r\n\r\n\
        \"ActionSets\": { \"Hud\": [{ \"To\": \"hud\", \"ADD_WIDGETS\": [\"laps\"], \"Role\": \"Client\" }] }, \"Version\": 1.0 }\r\n";
    let mut registry = bare_registry();
    registry.add_document(&Document::new("modes.json", text)).unwrap();
    let mut rig = Rig::of(registry);
    rig.spawn(&HUD);
    rig.load("race");
    assert_eq!(rig.game.census(), [r#"0: Widget("laps")"#]);
}

#[test]
fn a_newer_huge_or_hopeless_file_is_refused_briefly() {
    let refusal =
        |text: &str| bare_registry().add_document(&Document::new("m.json", text)).unwrap_err();
    assert!(
        refusal(r#"{ "teams": {}, "version": 2 }"#).to_string().ends_with("this build reads is 1")
    );
    assert!(refusal("[]").to_string().contains("expected an object"));
    assert!(refusal(&" ".repeat(2 << 20)).to_string().contains("over the limit of 1 MiB"));
    let junk =
        format!(r#"{{ "version": 1, "action_sets": {{ "S": [{}1] }} }}"#, "1,".repeat(100_000));
    assert_eq!(refusal(&junk).iter().len(), 200);
}

#[test]
fn a_long_chain_of_features_loads_in_order() {
    let chain = (0..5_000)
        .map(|n| format!(r#""F{n}": {{ "requires": ["F{}"] }},"#, n + 1))
        .collect::<String>();
    let mut rig = Rig::of(registry(&format!(
        r#""features": {{ {chain} "F5000": {{}} }}, "experiences": {{ "Deep": {{ "pawn": "none", "features": ["F0"] }} }}"#
    )));
    rig.load("Deep");
    assert_eq!(rig.loader.modes().worlds_using("F5000"), 1);
}
