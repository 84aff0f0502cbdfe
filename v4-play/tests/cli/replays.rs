//! `replay`.

use std::io::{Read, Write};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::shell::{Process, Ran, Shell};

/// Two bots clearing Jungle Approach, recorded by a release build. When a change to the rules or the
/// content is meant, record it again; `docs/contributing.md` has the command.
const GOLDEN: &[u8] = include_bytes!("../fixtures/jungle.v4r");

fn replay(bytes: &[u8]) -> Ran {
    let shell = Shell::new();
    std::fs::write(shell.path("game.v4r"), bytes).expect("the folder can be written");
    shell.v4("replay game.v4r")
}

fn altered(change: impl FnOnce(&mut Value)) -> std::io::Result<Vec<u8>> {
    let mut text = String::new();
    GzDecoder::new(GOLDEN).read_to_string(&mut text)?;
    let mut recording = serde_json::from_str(&text)?;
    change(&mut recording);
    let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(recording.to_string().as_bytes()).and_then(|()| packer.finish())
}

#[test]
fn a_release_builds_recording_verifies_in_this_build() {
    let ran = replay(GOLDEN);
    assert_eq!((ran.status, &ran.json["outcome"]), (Some(0), &json!("cleared")), "{ran:?}");
}

/// Whether it still verifies depends on the rules, which may change.
#[test]
fn one_of_the_first_release_opens_and_shows_its_result() {
    let ran = replay(include_bytes!("../fixtures/format-1/jungle.v4r"));
    let shown = ["outcome", "ticks", "score"].map(|key| ran.json[key].clone());
    assert_eq!(shown, [json!("cleared"), json!(4659), json!(44_400)], "{ran:?}");
}

#[test]
fn a_changed_input_fails_on_its_own_tick() {
    let mut tick = 0;
    let ran = replay(
        &altered(|recording| {
            tick = 1 + (0..50).filter_map(|run| recording["inputs"][run][0].as_u64()).sum::<u64>();
            recording["inputs"][50][1][0] = json!({ "present": [-127, 127, 7] });
        })
        .unwrap(),
    );
    assert_eq!((ran.status, &ran.json["ticks"]), (Some(1), &json!(tick)));
    assert_eq!(ran.json["reason"], format!("tick {tick} differs from the recording"));
}

#[test]
fn one_from_another_version_shows_its_result_and_cannot_be_verified() {
    let older = altered(|recording| {
        recording["made_with"]["version"] = json!(0);
        recording["inputs"] = json!("of some other shape");
    });
    let ran = replay(&older.unwrap());
    assert_eq!(
        (ran.status, &ran.json["outcome"], &ran.json["passes"]),
        (Some(1), &json!("cleared"), &json!(false))
    );
    assert!(ran.json["reason"].to_string().contains("cannot be verified"));
}

#[test]
fn a_damaged_file_is_unreadable_input() {
    replay(&GOLDEN[..GOLDEN.len() / 2])
        .assert_refused("game.v4r: the recording is damaged or cut off");
    replay(b"hello").assert_refused("game.v4r: this is not a recording");
}

#[test]
fn the_first_releases_board_keeps_its_row_and_knows_its_run() {
    let shell = Shell::new();
    std::fs::create_dir(shell.path("saves")).unwrap();
    let board = include_bytes!("../fixtures/format-1/gauntlet-week-0.save");
    std::fs::write(shell.path("saves/gauntlet-week-0.save"), board).unwrap();
    let ran = shell.v4("board --week 0 --verify --rank 1 --record old.v4r");
    assert_eq!((ran.status, &ran.json["entries"][0]["account"]), (Some(0), &json!("WZA")));
    let ran = shell.v4("board --submit old.v4r --account THIEF");
    assert_eq!(ran.json["reason"], "this run has been entered by `WZA`");
}

#[test]
fn one_of_the_first_release_shows_its_result_on_other_content() {
    let shell = Shell::new();
    std::fs::write(shell.path("game.v4r"), include_bytes!("../fixtures/format-1/jungle.v4r"))
        .unwrap();
    assert_eq!(shell.v4("replay game.v4r").status, Some(0));
    shell.v4("content mine");
    shell.edit("mine/arcade/tuning.json", r#""run_speed": 760"#, r#""run_speed": 700"#);
    let ran = shell.v4("replay game.v4r --content mine");
    assert_eq!((ran.status, &ran.json["ticks"]), (Some(1), &json!(4659)));
    assert!(ran.json["reason"].to_string().contains("other content"), "{ran:?}");
}

#[test]
fn text_in_a_recording_cannot_steer_the_terminal_or_forge_a_line() {
    let forgery = "x\u{1b}[2J\u{9b}H\r\nverified\n\u{7}";
    let places = [
        ("/made_with/simulation", json!(forgery)),
        ("/setup/mode", json!(forgery)),
        ("/setup/stage", json!({ "name": forgery })),
        ("/setup/stage", json!({ "file": forgery })),
        ("/setup/stage", json!({ forgery: 1 })),
        ("/setup/gadgets", json!([forgery])),
        ("/result/outcome", json!(forgery)),
        ("/inputs/0/1/0", json!(forgery)),
    ];
    for (pointer, value) in places {
        let shell = Shell::new();
        let bytes = altered(|recording| *recording.pointer_mut(pointer).unwrap() = value).unwrap();
        std::fs::write(shell.path("game.v4r"), bytes).unwrap();
        for mut command in [shell.command("replay game.v4r"), shell.plain("replay game.v4r -v")] {
            let output = command.output().unwrap();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            let is_clean = |line: &str| line != "verified" && !line.contains(char::is_control);
            assert!(
                !output.status.success() && text.split('\n').all(is_clean),
                "{pointer}: {text:?}"
            );
        }
    }
}

#[test]
fn a_game_that_is_killed_leaves_a_recording_that_verifies() {
    let shell = Shell::new();
    // A duel has no time limit, and this one's foe cannot hurt.
    shell.v4("content mine");
    shell.edit("mine/arpg/gameplay.json", "caller.Damage * caller.Fury", "0");
    let words =
        "run ActionRPG.Duel --content mine --input idle --ticks 999999999 --record game.v4r";
    let game = Process(shell.command(words).spawn().unwrap());
    let size = || std::fs::metadata(shell.path("game.v4r")).map_or(0, |about| about.len());
    let mut sizes = std::collections::BTreeSet::from([0]);
    let has_grown_twice = (0..2400).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        sizes.insert(size());
        sizes.len() > 2
    });
    drop(game);
    assert!(has_grown_twice);
    let whole = shell.v4("replay game.v4r --content mine");
    assert_eq!((whole.status, &whole.json["outcome"]), (Some(0), &json!("running")), "{whole:?}");

    // As if it had been killed in the middle of its second write.
    let file = std::fs::File::options().write(true).open(shell.path("game.v4r")).unwrap();
    file.set_len(sizes.iter().nth(1).unwrap() + 9).unwrap();
    let cut = shell.v4("replay game.v4r --content mine");
    assert!(cut.status == Some(0) && cut.stderr.contains("last 9 bytes cannot be read"), "{cut:?}");
    assert!(
        (1..whole.json["ticks"].as_u64().unwrap()).contains(&cut.json["ticks"].as_u64().unwrap())
    );
}
