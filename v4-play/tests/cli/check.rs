//! `check`, and modes of a player's own.

use serde_json::{Value, json};

use crate::shell::Shell;

const DUEL: &str = r#"{ "version": 1,
  "playlists": { "Duel": { "title": "Duel", "experience": "Duel", "map": "Jungle Approach" } },
  "experiences": { "Duel": {
    "features": ["Contra"], "pawn": { "stat_block": "Arcade" },
    "action_sets": ["SharedInput", "StandardComponents", "StandardHUD", "RunAndGun"],
    "assets": { "client": ["notes.txt"] },
    "actions": [
      { "to": "Player.1", "add-components": [{ "weapon": "laser" }] },
      { "to": "Player", "bind-input": [{ "input": "Hold", "control": "primary" }] },
      { "to": "Hud", "add-widgets": [{ "shows": "boss", "slot": "banner" }] } ] } } }"#;

fn with_duel() -> Shell {
    let shell = Shell::new();
    std::fs::create_dir_all(shell.path("mine/modes")).expect("the folder can be written");
    for (path, text) in [("mine/modes/duel.json", DUEL), ("mine/notes.txt", "")] {
        std::fs::write(shell.path(path), text).expect("the folder can be written");
    }
    shell
}

fn findings(shell: &Shell, words: &str) -> Vec<String> {
    let ran = shell.v4(words);
    let text = |it: &Value| it.as_str().map_or(it.to_string(), String::from);
    let line =
        |it: &Value| format!("{}:{}: {}", text(&it["file"]), it["line"], text(&it["message"]));
    let found: Vec<_> = ran.json["findings"].as_array().expect("a list").iter().map(line).collect();
    assert_eq!(ran.status, Some(i32::from(!found.is_empty())), "{ran:?}");
    found
}

#[test]
fn the_built_in_content_and_a_sound_file_have_no_findings() {
    let shell = with_duel();
    for words in ["", "mine", "mine/modes/duel.json", "mine/modes/duel.json --content mine"] {
        assert_eq!(findings(&shell, &format!("check {words}")), [""; 0]);
    }
    assert_eq!(
        shell.v4("check mine").json["experiences"],
        json!([
            "ActionRPG.Duel",
            "Arcade.BossGauntlet",
            "Arcade.Contra",
            "Arcade.HeavyArms",
            "Campaign.ShadowWar",
            "Duel",
            "RTS.Skirmish",
            "RTS.Versus",
            "Stealth.Contract",
            "Tactical.Breach",
            "Tactical.Versus",
            "Tactics.Patrol"
        ])
    );
    assert_eq!(shell.v4("run duel --content mine").json["outcome"], "cleared");
    shell.v4("run heavyarms --players 5").assert_refused("1 to 4 players");
    shell.v4("check lost.json").assert_refused("lost.json: no such file");
}

#[test]
fn each_fault_is_found_with_its_file_and_line() {
    let cases = [
        ("\"Contra\"", "\"Kontra\"", 4, "did you mean `Contra`?"),
        ("\"Arcade\"", "\"Arcane\"", 4, "did you mean `Arcade`?"),
        ("\"StandardHUD\"", "\"SharedInput\"", 5, "listed twice"),
        ("notes.txt", "lost.txt", 6, "lost.txt: no such file"),
        ("Player.1", "Player.11", 8, "unknown kind of actor `Player.11`"),
        ("add-widgets", "add-widget", 10, "did you mean `add-widgets`?"),
        ("\"experience\": \"Duel\"", "\"experience\": \"Dual\"", 2, "did you mean `Duel`?"),
        ("laser", "lazer", 8, "did you mean `laser`?"),
        ("banner", "baner", 10, "unknown slot `baner`"),
        ("Hold", "Hodl", 9, "unknown input `Hodl`"),
        ("Jungle Approach", "Jungle", 2, "unknown stage `Jungle`"),
        ("Player.1", "Hud", 8, "does nothing on `Hud`"),
        ("\"Hud\"", "\"Player\"", 10, "does nothing on a player"),
        (
            r#"bind-input": [{ "input": "Hold", "control": "primary" }"#,
            r#"add-input-contexts": [{ "keys": { "Jmup": ["Q"] } }"#,
            9,
            "did you mean `Jump`?",
        ),
        ("] } } }", "]", 10, "cut off"),
    ];
    for (from, to, line, cause) in cases {
        let shell = with_duel();
        shell.edit("mine/modes/duel.json", from, to);
        let found = findings(&shell, "check mine/modes/duel.json");
        let place = format!("mine/modes/duel.json:{line}: ");
        assert!(
            matches!(&found[..], [only] if only.starts_with(&place) && only.contains(cause)),
            "{found:?}"
        );
    }
}

#[cfg(feature = "rts")]
#[test]
fn an_effects_key_or_a_directors_arm_or_knob_that_does_nothing_fails_the_check() {
    let shell = Shell::new();
    shell.v4("content mine");
    let effect = r#""effects": { "Ranked": { "lasts": 1, "priority": 1 },"#;
    shell.edit("mine/arcade/gameplay.json", r#""effects": {"#, effect);
    let knob = r#""knobs": { "fog": { "start": 1, "step": 0.1, "min": 0.5, "max": 2 },"#;
    shell.edit("mine/arcade/director.json", r#""knobs": {"#, knob);
    shell.edit("mine/rts/director.json", r#""arms": {"#, r#""arms": { "Stealth": {},"#);
    let found = findings(&shell, "check mine");
    assert_eq!(found.len(), 3, "{found:?}");
    for (file, cause) in [
        ("mine/arcade/gameplay.json:", "effects.Ranked.priority: this does nothing"),
        ("mine/arcade/director.json:", "arms.Arcade.knobs.fog: it has no effect"),
        ("mine/rts/director.json:", "arms.Stealth: it has no effect"),
    ] {
        assert!(found.iter().any(|it| it.starts_with(file) && it.contains(cause)), "{found:?}");
    }
}

#[test]
fn a_broken_mode_stops_only_itself() {
    let shell = with_duel();
    shell.edit("mine/modes/duel.json", "\"Contra\"", "\"Kontra\"");
    shell.v4("run Duel --content mine").assert_refused("duel.json:4:");
    assert_eq!(shell.v4("run Arcade.Contra --ticks 1 --content mine").status, Some(0));
}

#[test]
fn a_copy_of_a_built_in_file_is_checked_in_its_place_and_a_map_as_a_stage() {
    let shell = Shell::new();
    shell.v4("content mine");
    std::fs::copy(shell.path("mine/contra/mode.json"), shell.path("mode.json")).unwrap();
    let map = "mine/contra/stages/jungle-approach.tmx";
    assert_eq!(
        findings(&shell, &format!("check mode.json mine/arcade/weapons.json {map}")),
        [""; 0]
    );
    shell.edit("mine/arcade/weapons.json", "\"pierces\"", "\"pierce\"");
    assert!(
        findings(&shell, "check mine/arcade/weapons.json")[0]
            .starts_with("mine/arcade/weapons.json:16:")
    );
    shell.edit(map, "jungle.tsx", "lost.tsx");
    assert!(findings(&shell, &format!("check {map}"))[0].contains("lost.tsx"));
}

#[test]
fn a_renamed_copy_is_known_by_its_definitions_and_a_file_that_cannot_stand_alone_says_so() {
    let shell = Shell::new();
    shell.v4("content mine");
    std::fs::copy(shell.path("mine/arcade/weapons.json"), shell.path("guns.json")).unwrap();
    shell.edit("guns.json", "\"pierces\"", "\"pierce\"");
    let found = findings(&shell, "check guns.json");
    assert!(found[0].starts_with("guns.json:16:") && found[0].contains("`pierces`"), "{found:?}");
    std::fs::write(shell.path("moth.json"), r#"{ "version": 1, "enemies": { "moth": {} } }"#)
        .unwrap();
    shell.v4("check moth.json").assert_refused("cannot be checked alone");
}

#[test]
fn a_misnamed_file_fails_the_check_and_only_warns_a_player() {
    let shell = with_duel();
    std::fs::create_dir(shell.path("mine/arcade")).unwrap();
    std::fs::write(shell.path("mine/arcade/wepons.json"), "{}").unwrap();
    let (found, advice) = (findings(&shell, "check mine"), "did you mean `arcade/weapons.json`?");
    assert!(matches!(&found[..], [only] if only.contains(advice)), "{found:?}");
    let ran = shell.v4("modes --content mine");
    assert!(ran.status == Some(0) && ran.stderr.contains(advice), "{ran:?}");
}

#[test]
fn a_hero_has_only_the_components_that_actions_gave_it() {
    let deaths_and_score = |from: &str| {
        let shell = Shell::new();
        shell.v4("content mine");
        shell.edit("mine/play/shared.json", r#""score", "pickups", "continues""#, from);
        let random = shell.v4("run Arcade.Contra --content mine --input random --ticks 20000").json;
        (random["deaths"].as_u64().expect("a count"), random["score"].as_u64().expect("a count"))
    };
    let (deaths, score) = deaths_and_score(r#""score", "pickups", "continues""#);
    assert!(deaths >= 9 && score > 0);
    assert_eq!(deaths_and_score(r#""pickups""#), (3, 0), "three lives, no continue and no points");
}

#[test]
fn modes_lists_what_each_part_of_one_owns() {
    let parts = Shell::new().v4("modes arcade.contra").json["parts"].take();
    let names: Vec<_> = parts.as_array().unwrap().iter().map(|part| &part["name"]).collect();
    assert_eq!(
        names,
        [
            "Contra",
            "SharedInput",
            "StandardComponents",
            "StandardHUD",
            "RunAndGun",
            "Arcade.Contra"
        ]
    );
    assert_eq!(
        parts[4]["resources"][1],
        json!({ "action": "grant-abilities", "what": "ability Shoot", "actors": 10 })
    );
}

#[test]
fn a_pack_of_ones_own_is_checked_with_its_folder_and_draws_no_warning() {
    let shell = Shell::new();
    shell.v4("content mine");
    shell.edit("mine/arcade/packs.json", r#""enemies.json","#, r#""enemies.json", "moth.json","#);
    let pack = r#"{ "version": 1, "enemies": { "moth": { "health": 3, "body": [-9, -9, 9, 9], "look": { "sprite": "hornit" } } } }"#;
    std::fs::write(shell.path("mine/arcade/moth.json"), pack).unwrap();
    let ran = shell.v4("check mine/arcade/moth.json");
    assert!(
        ran.stderr.is_empty()
            && ran.json["findings"][0]["message"].to_string().contains("`hornet`"),
        "{ran:?}"
    );
}

#[test]
fn a_translations_unknown_argument_and_missing_letter_are_found() {
    let shell = Shell::new();
    std::fs::write(
        shell.path("fr.ftl"),
        "# œ\nplayer = L’homme « { $sat } »\npaused = Œuvre \u{10fff0}",
    )
    .unwrap();
    let found = shell.v4("check fr.ftl").json["findings"].to_string();
    assert!(
        found.contains("`player` uses `$sat`") && found.contains("no font on this machine has `"),
        "{found}"
    );
    assert_eq!(found.matches("10fff0").count(), 1);
}

#[test]
fn a_level_is_named_and_its_foes_must_be_within_reach() {
    let shell = Shell::new();
    shell.v4("content all");
    std::fs::rename(shell.path("all/tactical/level.json"), shell.path("mine.json")).unwrap();
    let ran = shell.v4("check mine.json");
    assert_eq!(ran.json["checked"], json!([{ "file": "mine.json", "as": "tactical/level.json" }]));
    let text = shell.plain("check mine.json").output().unwrap().stdout;
    assert!(text.starts_with(b"checked mine.json as tactical/level.json\nno findings"));

    shell.edit("mine.json", r#""door""#, r#""wall""#);
    shell.edit("mine.json", r#""panel""#, r#""wall""#);
    let found = findings(&shell, "check mine.json");
    let is_right = |line: &String| line.starts_with("mine.json:") && line.ends_with("walled off");
    assert!(!found.is_empty() && found.iter().all(is_right), "{found:?}");
    let played = shell.v4("run Tactical.Breach --stage mine.json --ticks 1");
    assert!(played.status == Some(0) && played.stderr.contains("walled off"), "{played:?}");
}
