//! Real key presses in a real window, on a display of the test's own. Needs `Xvfb` and `xdotool`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use v4_core::{Recording, RecordingFile};
use v4_present::{Button, Pad, Setup};

use crate::shell::{Shell, skip};

/// Killed when the test ends, however it ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn keys_run_jump_and_shoot_for_two_players() {
    let server = Command::new("Xvfb")
        .args(["-displayfd", "1", "-screen", "0", "1280x720x24"])
        .stdout(Stdio::piped())
        .spawn();
    let (Ok(mut server), Ok(_)) =
        (server.map(Process), Command::new("xdotool").arg("version").output())
    else {
        return skip("Xvfb or xdotool is not installed");
    };
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    let (display, shell) = (format!(":{}", number.trim()), Shell::new());
    let mut game = Process(
        shell
            .command("play --record keys.v4r")
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let xdotool = |words: &str| {
        let mut command = Command::new("timeout");
        assert!(
            command
                .args(["30", "xdotool"])
                .args(words.split(' '))
                .env("DISPLAY", &display)
                .status()
                .unwrap()
                .success()
        );
    };
    xdotool("search --sync --onlyvisible --name ^V4$ windowfocus --sync sleep 4");
    xdotool(
        "key Down Right Up Return sleep 1 key Return Return sleep 2 keydown d f Left period sleep 1.5 keyup d f Left period key Escape Up Return",
    );
    let has_ended = |_| {
        sleep(Duration::from_millis(100));
        game.0.try_wait().unwrap()
    };
    assert!((0..300).find_map(has_ended).expect("Quit ends the program").success());

    let file = RecordingFile::open(&std::fs::read(shell.path("keys.v4r")).unwrap()).unwrap();
    let recording: Recording<Setup, Pad> = file.decode().unwrap();
    let first = Pad::IDLE.with_stick(glam::Vec2::X).with(Button::Primary);
    let second = Pad::IDLE.with_stick(glam::Vec2::NEG_X).with(Button::Secondary);
    assert!(
        recording
            .inputs()
            .any(|inputs| inputs[0].present() == Some(&first)
                && inputs[1].present() == Some(&second))
    );
    let replay = shell.v4("replay keys.v4r");
    assert!(replay.status == Some(0) && replay.json["score"].as_u64() > Some(0), "{replay:?}");
}
