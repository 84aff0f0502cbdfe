//! `replay`.

use std::io::{Read, Write};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::shell::{Ran, Shell};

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
