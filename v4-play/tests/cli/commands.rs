//! `modes`, `run`, `content`, and `v4` alone.

use glam::IVec2;
use serde_json::json;

use crate::shell::Shell;

#[test]
fn modes_lists_ids_and_cells() {
    let listed = &Shell::new().v4("modes").json["modes"][0];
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
    shell.edit("mine/contra/mode.json", "\"Jump\"", "\"Jumb\"");
    shell.v4("run Arcade.Contra --content mine").assert_refused("did you mean `Jump`?");
    shell.edit("mine/contra/mode.json", "\"Jumb\"", "\"Jump\"");
    shell.edit("mine/contra/campaign.json", "max_span", "max_spam");
    shell.v4("run Arcade.Contra --content mine").assert_refused("campaign.json:3:");
}

#[test]
fn the_experience_decides_what_the_heroes_can_do() {
    let shell = Shell::new();
    shell.v4("content mine");
    shell.edit("mine/contra/mode.json", r#""Shoot", "Jump", "#, "");
    let [able, unable] = ["", "--content mine"]
        .map(|flag| shell.v4(&format!("run Arcade.Contra --input random --ticks 900 {flag}")));
    assert!(able.json["score"].as_u64() > unable.json["score"].as_u64(), "{able:?} {unable:?}");
}
