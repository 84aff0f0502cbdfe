//! Each example ends by itself, and prints what its first line promises.

use std::process::{Command, Stdio};
use std::time::Duration;

const EXPECTED: [(&str, &str); 10] = [
    ("abilities", "has died"),
    ("animation", "the head is at"),
    ("behavior", "Halt, thief!"),
    ("crowd", "30 panic\nthe hall is empty"),
    ("modes", "Race: (Some(Wheels), Some(Turbo { boost: 2.0 }))\nParade: (Some(Wheels), None)"),
    ("navigation", "with the door shut, the path is partial: true"),
    ("netcode", "[600, 900]\nthe race ended at [600, 900]"),
    ("perception", "seen at x = 2\nthe guard is hostile"),
    ("rollback", " coins\nthe same again: true"),
    ("routine", "Cook at [-2, 0]\nServe at [2, 2]"),
];

#[test]
#[ignore = "needs `cargo test --all-features`, which builds the examples"]
fn each_example_runs() {
    let this = std::env::current_exe().expect("a path");
    let folder = this.ancestors().nth(2).expect("the profile's folder").join("examples");
    for (name, expected) in EXPECTED {
        let mut command = Command::new(folder.join(name));
        let mut running = command.stdout(Stdio::piped()).spawn().expect("it has been built");
        for _ in 0..600 {
            if running.try_wait().expect("it can be asked").is_some() {
                break;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        _ = running.kill();
        let output = running.wait_with_output().expect("it has ended");
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && printed.contains(expected), "{name}:\n{printed}");
    }
}
