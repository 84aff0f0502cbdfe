//! The example, by its command line.

use std::process::Command;

fn herding(words: &str) -> String {
    let ran = Command::new(env!("CARGO_BIN_EXE_herding"))
        .args(words.split(' '))
        .output()
        .expect("it starts");
    assert!(ran.status.success(), "{ran:?}");
    String::from_utf8_lossy(&ran.stdout).into()
}

#[test]
fn the_bot_pens_the_flock_and_idle_input_does_not() {
    assert!(herding("run Herding.Trial").starts_with("cleared"));
    assert!(herding("run Herding.Trial --input idle").starts_with("failed"));
    assert!(herding("run Herding.Trial --ticks 400 --sync-test").contains("the sync test passes"));
}
