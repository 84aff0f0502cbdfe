//! The same content, shouted.

use serde_json::Value;
use v4_field::view::plugin;
use v4_host::{Content, PilotKind, Plugin};

use super::games::{Loaded, Scenario, Watch};

/// Every key and every text in upper case, but for the names of files.
fn shouted(value: &Value) -> Value {
    let is_a_file = |text: &str| [".json", ".png", ".tmx"].iter().any(|end| text.ends_with(end));
    match value {
        Value::String(text) if !is_a_file(text) => text.to_ascii_uppercase().into(),
        Value::Array(list) => list.iter().map(shouted).collect(),
        Value::Object(members) => {
            members.iter().map(|(key, value)| (key.to_ascii_uppercase(), shouted(value))).collect()
        }
        other => other.clone(),
    }
}

#[test]
fn the_letter_case_of_names_changes_neither_the_content_hash_nor_the_game() {
    let modes: [(Plugin, &str); 7] = [
        (v4_mode_contra::plugin(), "Arcade.HeavyArms"),
        (v4_mode_boss_gauntlet::plugin(), "Arcade.BossGauntlet"),
        (plugin::<v4_stealth::Stealth>(), "Stealth.Contract"),
        (plugin::<v4_tactical::Tactical>(), "Tactical.Breach"),
        (plugin::<v4_tactics::Tactics>(), "Tactics.Patrol"),
        (plugin::<v4_arpg::ActionRpg>(), "ActionRPG.Duel"),
        (plugin::<v4_rts::Rts>(), "RTS.Skirmish"),
    ];
    for (plugin, mode) in modes {
        let built_in = Content::new(&[plugin]).built_in;
        let mut edited = built_in.clone();
        for path in built_in.embedded_paths().filter(|path| path.ends_with(".json")) {
            let json = serde_json::from_slice(&built_in.bytes(path).unwrap()).unwrap();
            edited = edited.with(path, shouted(&json).to_string().into_bytes());
        }
        let [built_in, edited] =
            &mut [built_in, edited].map(|it| Loaded::new(&[plugin], &it).unwrap());
        let game = Scenario::new(mode, 1, PilotKind::Random, 400);
        assert_eq!(game.provenance(edited).unwrap(), game.provenance(built_in).unwrap());
        assert!(!game.differs(built_in, edited, Watch::Rules).unwrap(), "{mode}");
    }
}
