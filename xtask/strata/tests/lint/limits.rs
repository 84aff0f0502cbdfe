//! Rules past a limit are refused, within little memory and little work.
#![cfg(unix)]

use std::process::Command;

use crate::scratch::Scratch;

/// 1,000 MiB of address space, which cargo needs, and 20 s of processor time.
const CAPS: &str = "ulimit -v 1024000 && ulimit -t 20 && exec \"$0\" lint";

#[track_caller]
fn assert_refused(scratch: &Scratch, cause: &str) {
    let mut capped = Command::new("sh");
    capped.args(["-c", CAPS, env!("CARGO_BIN_EXE_cargo-strata")]).current_dir(scratch.path(""));
    let ran = capped.env("MALLOC_ARENA_MAX", "1").output().expect("there is a shell");
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    assert!(ran.status.code() == Some(2) && said.contains(cause), "{:?} {said:.300}", ran.status);
    assert!(said.contains("architecture.toml") && said.len() < 1000, "{said:.300}");
}

#[test]
fn rules_of_eight_gigabytes_are_not_read() {
    let scratch = Scratch::new(&["low"], "");
    // It has no blocks on the disk.
    std::fs::File::create(scratch.path("architecture.toml"))
        .and_then(|it| it.set_len(8 << 30))
        .unwrap();
    assert_refused(&scratch, "16 MiB");
}

#[test]
fn rules_that_nest_too_deep_are_refused() {
    let lists = format!("a = {}{}", "[".repeat(100_000), "]".repeat(100_000));
    for rules in [lists, format!("{}a = 1", "a.".repeat(100_000))] {
        assert_refused(&Scratch::new(&["low"], &rules), "recurs");
    }
}
