//! `modes`, `run`, `content`, and `v4` alone.

use glam::IVec2;
use serde_json::json;

use crate::shell::Shell;

#[test]
fn modes_lists_ids_and_cells() {
    let listed = &Shell::new().v4("modes").json["modes"][2];
    assert_eq!((&listed["id"], &listed["cell"]), (&json!("Arcade.Contra"), &json!("Arcade")));
}

#[test]
fn two_bots_clear_the_first_stage_and_their_recording_verifies() {
    let shell = Shell::new();
    let run = shell.v4("run Arcade.Contra --stage 1 --players 2 --record game.v4r");
    assert_eq!((run.status, &run.json["outcome"]), (Some(0), &json!("cleared")));
    let replay = shell.v4("replay game.v4r");
    assert_eq!(
        (replay.status, &replay.json["hash"], &replay.json["ticks"]),
        (Some(0), &run.json["hash"], &run.json["ticks"])
    );
}

#[test]
fn idle_players_lose() {
    let run = Shell::new().v4("run arcade.contra --stage jungle-approach --players 2 --input idle");
    assert_eq!((&run.json["outcome"], &run.json["deaths"]), (&json!("failed"), &json!(6)));
}

#[test]
fn the_seed_decides_a_random_game() {
    let hash = |seed| {
        Shell::new().v4(&format!("run Arcade.Contra --input random --ticks 900 --seed {seed}")).json
            ["hash"]
            .take()
    };
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn the_png_and_the_last_frame_of_the_gif_are_one_picture() {
    let shell = Shell::new();
    shell.v4(
        "run Arcade.Contra --input random --ticks 180 --png last.png --gif all.gif --gif-seconds 2",
    );
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(std::fs::File::open(shell.path("all.gif")).unwrap()).unwrap();
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    let png = shell.image("last.png");
    assert_eq!((frames.len(), png.area().size), (40, IVec2::new(1280, 720)));
    let in_png = |at: i32| png.get(IVec2::new(at % 640, at / 640) * 2);
    let same = (0..)
        .map(in_png)
        .zip(frames[39].buffer.chunks(4))
        .filter(|(png, gif)| [png.r, png.g, png.b] == gif[..3]);
    assert!(same.count() > 640 * 360 * 99 / 100);
    assert_ne!(frames[0].buffer, frames[39].buffer);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_the_bot_plays() {
    let shell = Shell::new();
    let ran = shell.v4("");
    assert!(
        ran.stderr.contains("there is no display") && ran.json["outcome"] == "cleared",
        "{ran:?}"
    );
    assert_eq!(shell.image("v4.png").area().size.x, 1280);
    shell.v4("play Arcade.Contra").assert_refused("there is no display");
}

#[test]
fn bad_usage_exits_with_2_and_says_what_is_wrong() {
    let cases = [
        ("run Arcade.Kontra", "did you mean `Arcade.Contra`?"),
        ("run Arcade.Contra --players 5", "1 to 4 players, not 5"),
        ("run Arcade.Contra --stage 99", "there is no stage 99"),
        ("run Arcade.Contra --stage lost.tmx", "lost.tmx: no such file"),
        ("run Arcade.Contra --route rover", "did you mean `river`?"),
        ("run Arcade.Contra --png lost/last.png", "lost: no such folder"),
        ("run Arcade.Contra --stage my.tmx --record ./my.tmx", "it is named twice"),
        ("run Arcade.Contra --seed -1", "unexpected argument"),
        ("run Arcade.Contra --operator kobra", "did you mean `cobra`?"),
        ("feel Arcade.BossGauntlet", "has no feel gate"),
        ("board Arcade.Contra", "has no leaderboard"),
        ("play Arcade.Contra --players 3", "player 3 has no keys"),
        ("modes --content .", "it replaces no built-in file"),
        ("replay lost.v4r", "lost.v4r: no such file"),
        ("modes --content lost", "lost: no such folder"),
    ];
    cases.into_iter().for_each(|(words, error)| Shell::new().v4(words).assert_refused(error));
}

#[test]
fn edited_content_replaces_the_built_in_and_is_never_written_over() {
    let shell = Shell::new();
    shell.v4("content mine");
    shell.edit("mine/arcade/gameplay.json", r#""Lives": { "base": 3"#, r#""Lives": { "base": 1"#);
    assert_eq!(shell.v4("content mine").json["written"], json!([]));
    assert_eq!(shell.v4("run Arcade.Contra --input idle --content mine").json["deaths"], 1);
    shell.edit("mine/arcade/actions.json", "\"Jump\"", "\"Jumb\"");
    shell.v4("run Arcade.Contra --content mine").assert_refused("did you mean `Jump`?");
    shell.edit("mine/arcade/actions.json", "\"Jumb\"", "\"Jump\"");
    shell.edit("mine/contra/campaign.json", "max_span", "max_spam");
    shell.v4("run Arcade.Contra --content mine").assert_refused("campaign.json:4:");
}

#[test]
fn the_experience_decides_what_the_heroes_can_do() {
    let shell = Shell::new();
    shell.v4("content mine");
    shell.edit("mine/arcade/actions.json", r#""Shoot", "Jump", "#, "");
    let [able, unable] = ["", "--content mine"]
        .map(|flag| shell.v4(&format!("run Arcade.Contra --input random --ticks 900 {flag}")));
    assert!(able.json["score"].as_u64() > unable.json["score"].as_u64(), "{able:?} {unable:?}");
}

#[test]
fn the_feel_gate_reports_600_frames_and_exits_by_its_verdict() {
    let ran = Shell::new().v4("feel Arcade.Contra");
    let [average, p95, max] =
        ["avg_ms", "p95_ms", "max_ms"].map(|key| ran.json[key].as_f64().unwrap());
    assert!(ran.json["frames"] == 600 && 0.0 < average && average <= max && p95 <= max, "{ran:?}");
    assert_eq!(
        (&ran.json["passes"], ran.status),
        (&json!(p95 <= 16.67), Some(i32::from(p95 > 16.67)))
    );
}

#[test]
fn a_game_is_heard_for_as_long_as_it_is_played() {
    let shell = Shell::new();
    shell.v4("run Arcade.Contra --ticks 119 --wav game.wav");
    let file = std::fs::read(shell.path("game.wav")).unwrap();
    let samples: Vec<_> =
        file[44..].as_chunks().0.iter().map(|it| i16::from_le_bytes(*it)).collect();
    assert_eq!((&file[..4], &file[8..12], samples.len()), (&b"RIFF"[..], &b"WAVE"[..], 2 * 48_000));
    assert!(samples.chunks(24_000).all(|half| half.iter().any(|it| it.abs() > 3000)));
}

#[test]
fn the_gauntlet_is_of_this_week_unless_another_is_asked_for() {
    let shell = Shell::new();
    let week = shell.v4("board").json["week"].as_u64().unwrap();
    let hash = |flag: String| {
        shell.v4(&format!("run Arcade.BossGauntlet --ticks 60 {flag}")).json["hash"].take()
    };
    // Week 2,973 began on 21 December 2026.
    assert!(week >= 2973);
    assert_eq!(hash(String::new()), hash(format!("--week {week}")));
    assert_ne!(hash(String::new()), hash(format!("--week {}", week + 1)));
}

#[test]
fn two_programs_enter_a_recording_on_the_board_at_once() {
    let shell = Shell::new();
    assert_eq!(shell.v4("run Arcade.BossGauntlet --week 0 --record good.v4r").json["deaths"], 0);
    assert_eq!(
        shell.v4("run Arcade.BossGauntlet --week 0 --seed 2 --record other.v4r").json["deaths"],
        0
    );
    let submit = |(who, file)| {
        shell
            .command(&format!("board --submit {file} --account {who}"))
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    assert!(
        [("ANA", "good.v4r"), ("BO", "other.v4r")]
            .map(submit)
            .iter_mut()
            .all(|it| it.wait().unwrap().success())
    );
    shell
        .v4("board --submit good.v4r --account CY --rank 1 --record no/out.v4r")
        .assert_refused("no: no such folder");
    let audit = shell.v4("board --week 0 --verify --rank 2 --record out.v4r");
    assert_eq!((audit.status, audit.json["entries"].as_array().unwrap().len()), (Some(0), 2));
    let second =
        if audit.json["entries"][1]["account"] == "ANA" { "good.v4r" } else { "other.v4r" };
    assert_eq!(
        std::fs::read(shell.path("out.v4r")).unwrap(),
        std::fs::read(shell.path(second)).unwrap()
    );
    let again = shell.v4("board --submit good.v4r --account CY");
    assert_eq!(again.json["reason"], "this run has been entered by `ANA`");
    shell.v4("run Arcade.BossGauntlet --week 0 --ticks 99 --record short.v4r");
    assert_eq!(shell.v4("board --submit short.v4r --account CY").status, Some(1));
}
