//! Real key presses in real windows, on displays of the tests' own. Needs `Xvfb` and `xdotool`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use glam::Vec2;
use v4_core::{Recording, RecordingFile};
use v4_host::Setup;
use v4_input::{Button, Pad};

use crate::online::{Machine, agreed};
use crate::shell::{Process, Shell, skip};
use v4_rts::{Action, Group};

const FOCUS: &str = "search --sync --onlyvisible --name ^V4$ windowfocus --sync";

struct Display {
    _server: Process,
    name: String,
}

impl Display {
    fn open() -> Option<Display> {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .spawn();
        let (Ok(mut server), Ok(_)) =
            (server.map(Process), Command::new("xdotool").arg("version").output())
        else {
            skip("Xvfb or xdotool is not installed");
            return None;
        };
        let mut number = String::new();
        BufReader::new(server.0.stdout.take()?).read_line(&mut number).expect("its number");
        Some(Display { _server: server, name: format!(":{}", number.trim()) })
    }

    fn v4(&self, shell: &Shell, words: &str) -> Machine {
        Machine::start(shell.command(words).env("DISPLAY", &self.name))
    }

    fn xdotool(&self, words: &str) {
        let status = Command::new("timeout")
            .args(["30", "xdotool"])
            .args(words.split(' '))
            .env("DISPLAY", &self.name)
            .status();
        assert!(status.is_ok_and(|it| it.success()), "{words}");
    }
}

/// That one tick of `keys.v4r` has the first seat running and firing, and the second jumping back.
fn assert_both_were_heard(shell: &Shell) {
    let file = RecordingFile::open(&std::fs::read(shell.path("keys.v4r")).expect("it was written"));
    let recording: Recording<Setup, Pad> = file.and_then(|it| it.decode()).expect("a recording");
    let pads = [(Vec2::X, Button::Primary), (Vec2::NEG_X, Button::Secondary)]
        .map(|it| Pad::IDLE.with_stick(it.0).with(it.1));
    assert!(recording.inputs().any(|inputs| inputs.iter().filter_map(|it| it.present()).eq(&pads)));
    assert_eq!(shell.v4("replay keys.v4r").status, Some(0));
}

#[test]
fn keys_run_jump_and_shoot_for_two_players() {
    let (Some(display), shell) = (Display::open(), Shell::new()) else { return };
    let game = display.v4(&shell, "play --record keys.v4r");
    display.xdotool(&format!(
        "{FOCUS} sleep 4 key Down Right Up Return sleep 1 key Return Return sleep 2"
    ));
    display.xdotool("keydown d f Left period sleep 1.5 keyup d f Left period key Escape Up Return");
    let ran = game.end();
    assert!(ran.status == Some(0) && ran.json["score"].as_u64() > Some(0), "{ran:?}");
    assert_both_were_heard(&shell);
}

#[test]
fn two_windows_play_together() {
    let (Some(first), Some(second), shell) = (Display::open(), Display::open(), Shell::new())
    else {
        return;
    };
    let mut host = first.v4(&shell, "host Arcade.Contra --bind 0 --ticks 420");
    let guest = second.v4(&shell, &format!("join {} --record keys.v4r", host.address()));
    first.xdotool(&format!("{FOCUS} keydown f"));
    second.xdotool(&format!("{FOCUS} keydown a g"));
    host.says("player 2 has joined");
    first.xdotool("sleep 1 keydown d");
    assert_eq!(agreed([host, guest]).0, 420);
    assert_both_were_heard(&shell);
}

#[test]
fn the_mouse_drags_a_box_and_gives_an_order() {
    let (Some(display), shell) = (Display::open(), Shell::new()) else { return };
    let game = display.v4(&shell, "play RTS.Skirmish --record mouse.v4r");
    display.xdotool(&format!("{FOCUS} sleep 2 mousemove 100 200 mousedown 1 sleep 0.5 mousemove 600 500 sleep 0.5 mouseup 1"));
    display.xdotool("sleep 0.5 click 3 sleep 0.5 key Escape Up Return");
    assert_eq!(game.end().status, Some(0));
    let file =
        RecordingFile::open(&std::fs::read(shell.path("mouse.v4r")).expect("it was written"));
    let recording: Recording<Setup, v4_field::Command<Action>> =
        file.and_then(|it| it.decode()).expect("a recording");
    let actions = Vec::from_iter(
        recording.inputs().flat_map(|inputs| inputs[0].present()).flat_map(|it| it.actions()),
    );
    let [Action::Order(group, point)] = actions[..] else { panic!("{actions:?}") };
    // The middle of the canvas's pixel 300, 250, under a bar of 24, at 8 pixels to a metre.
    assert!(point.ground().distance(Vec2::new(37.5625, 28.3125)) < 0.001, "{point:?}");
    assert_ne!(*group, Group::default());
}

#[test]
fn a_file_that_is_saved_reaches_the_running_game_and_its_recording() {
    let (Some(display), shell) = (Display::open(), Shell::new()) else { return };
    shell.v4("content mine arcade/tuning.json");
    let mut game = display.v4(&shell, "play Arcade.Contra --content mine --record live.v4r");
    display.xdotool(&format!("{FOCUS} keydown d sleep 0.3"));
    shell.edit("mine/arcade/tuning.json", "\"run_speed\": 760", "\"run_speed\": fast");
    game.says("not reloaded: ");
    shell.edit("mine/arcade/tuning.json", "\"run_speed\": fast", "\"run_speed\": 100");
    game.says("reloaded arcade/tuning.json");
    display.xdotool("sleep 0.5 keyup d key Escape Up Return");
    assert_eq!(game.end().status, Some(0));
    let file = RecordingFile::open(&std::fs::read(shell.path("live.v4r")).expect("it was written"));
    let setup: Setup = file.and_then(|it| it.setup()).expect("a recording");
    assert_eq!(setup.reloads.len(), 1);
    assert_eq!(shell.v4("replay live.v4r --content mine").status, Some(0));
}
