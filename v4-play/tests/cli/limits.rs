//! A file past a reader's limit is refused, within little memory and little work.

use std::io::Write;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::Shell;

/// 400 MiB of address space, and 20 s of processor time.
const CAPS: &str = "ulimit -v 409600 && ulimit -t 20 && exec \"$@\"";

#[track_caller]
fn assert_refused(shell: &Shell, words: &str, cause: &str) {
    let mut capped = Command::new("sh");
    capped
        .args(["-c", CAPS, "sh", env!("CARGO_BIN_EXE_v4")])
        .args(words.split(' '))
        .current_dir(shell.path(""));
    let ran = capped.env("MALLOC_ARENA_MAX", "1").output().expect("there is a shell");
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    assert!(
        matches!(ran.status.code(), Some(1 | 2)) && said.contains(cause),
        "{words}: {:?} {said:.300}",
        ran.status
    );
}

#[test]
fn a_file_of_eight_gigabytes_is_not_read() {
    let shell = Shell::new();
    for name in ["big.json", "big.tmx", "big.map", "big.bvh", "big.glb", "big.ftl", "big.v4r"] {
        // It has no blocks on the disk.
        std::fs::File::create(shell.path(name)).and_then(|it| it.set_len(8 << 30)).unwrap();
        assert_refused(
            &shell,
            &format!("{} {name}", if name.ends_with("v4r") { "replay" } else { "check" }),
            "32 MiB",
        );
    }
}

#[test]
fn a_small_file_that_asks_for_too_much_is_refused() {
    let (shell, nested) =
        (Shell::new(), |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000));
    let tiled = |inside: &str| {
        format!(
            r#"<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">{inside}</map>"#
        )
    };
    let skeleton = "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\nCHANNELS 1 Xposition\n";
    let cases = [
        (
            "deep.json",
            format!(r#"{{ "version": 1, "experiences": {} }}"#, nested("[", "]")),
            "deep",
        ),
        ("deep.tmx", tiled(&nested("<group>", "</group>")), "deep"),
        (
            "wide.tmx",
            tiled(r#"<layer width="99999" height="99999"><data encoding="csv">1</data></layer>"#),
            "cells",
        ),
        ("wide.map", "type octile\nheight 99999\nwidth 99999\nmap\n.\n".into(), "4096"),
        (
            "deep.bvh",
            skeleton.to_owned() + &nested("JOINT b\n{\nOFFSET 0 0 0\nCHANNELS 0\n", "}\n"),
            "joints",
        ),
        (
            "long.bvh",
            format!("{skeleton}}}\nMOTION\nFrames: 4000000000\nFrame Time: 0.01\n0\n"),
            "frames",
        ),
        ("es.ftl", format!("a = {}", nested("{", "}")), "deep"),
    ];
    for (name, text, cause) in cases {
        std::fs::write(shell.path(name), text).unwrap();
        assert_refused(&shell, &format!("check {name}"), cause);
    }
}

#[test]
fn a_recording_that_unpacks_to_more_than_its_limit_is_refused() {
    let (shell, mut packer) = (Shell::new(), GzEncoder::new(Vec::new(), Compression::fast()));
    (0..70).for_each(|_| packer.write_all(&[b' '; 1 << 20]).unwrap());
    std::fs::write(shell.path("bomb.v4r"), packer.finish().unwrap()).unwrap();
    assert_refused(&shell, "replay bomb.v4r", "64 MiB");
}
