//! The top-down modes and the campaign, by the command line.

use serde_json::json;
use v4_core::{RecordingFile, Tick};
use v4_field::{Mission, Plan, default_files};

use crate::online::{Machine, agreed};
use crate::shell::Shell;

const MODES: [&str; 5] =
    ["Stealth.Contract", "Tactical.Breach", "Tactics.Patrol", "ActionRPG.Duel", "RTS.Skirmish"];

/// A release build's bot made it, so this also shows that every cell steps alike in both builds.
#[test]
#[ignore = "slow"]
fn a_recording_of_the_whole_campaign_verifies() {
    let shell = Shell::new();
    std::fs::write(shell.path("war.v4r"), include_bytes!("../fixtures/shadow-war.v4r")).unwrap();
    let ran = shell.v4("replay war.v4r");
    assert!(ran.status == Some(0) && ran.json["outcome"] == "cleared", "{ran:?}");
}

#[test]
fn one_of_the_first_release_opens_with_its_result() {
    let shell = Shell::new();
    std::fs::write(shell.path("war.v4r"), include_bytes!("../fixtures/format-1/shadow-war.v4r"))
        .unwrap();
    let ran = shell.v4("replay war.v4r");
    assert_eq!(
        (&ran.json["outcome"], &ran.json["ticks"]),
        (&json!("cleared"), &json!(30035)),
        "{ran:?}"
    );
    assert!(ran.json["reason"].to_string().contains("cannot be verified"));
}

#[test]
fn the_campaign_swaps_from_cell_to_cell_in_one_run_and_adds_up_the_score() {
    let shell = Shell::new();
    let ran = shell
        .v4("run campaign.shadowwar --stage 3 --operator wisp --ticks 13000 --record war.v4r")
        .json;
    assert_eq!(
        (&ran["cells"], &ran["outcome"]),
        (&json!(["Tactics", "ActionRPG"]), &json!("running"))
    );
    assert!(
        ran["score"].as_u64() > Some(6000)
            && shell.v4("replay war.v4r").json["hash"] == ran["hash"]
    );
    assert_eq!(
        shell.v4("run Campaign.ShadowWar --stage 4 --input idle").json["cells"],
        json!(["ActionRPG"])
    );
}

#[test]
fn each_mode_replays() {
    let shell = Shell::new();
    for mode in MODES {
        let ran = shell.v4(&format!("run {mode} --ticks 90 --record game.v4r --png game.png"));
        assert!(
            ran.status == Some(0) && ran.json["hash"] == shell.v4("replay game.v4r").json["hash"],
            "{ran:?}"
        );
    }
}

#[test]
fn what_the_game_records_verifies_in_a_program_with_no_host() {
    fn verify<G: v4_field::GenreBot>() {
        let shell = Shell::new();
        shell.v4(&format!("run {} --ticks 120 --record game.v4r", G::MODE));
        let bytes = std::fs::read(shell.path("game.v4r")).expect("it was recorded");
        let run = RecordingFile::open(&bytes).and_then(|it| it.decode()).expect("a recording");
        let plan = Plan::<G>::standard(&default_files::<G>()).expect("built in");
        let end = run.verify::<Mission<G>>(&plan).expect("the same rules");
        assert_eq!(end.world(&plan).now(), Tick(120));
    }
    verify::<v4_stealth::Stealth>();
    verify::<v4_tactical::Tactical>();
    verify::<v4_tactics::Tactics>();
    verify::<v4_arpg::ActionRpg>();
    verify::<v4_rts::Rts>();
}

#[test]
fn a_level_of_ones_own_is_checked_and_played_and_what_a_mode_cannot_do_is_refused() {
    let shell = Shell::new();
    shell.v4("content mine");
    std::fs::rename(shell.path("mine/arpg/level.json"), shell.path("easy.json")).unwrap();
    shell.edit("easy.json", "\"Health\": 3200", "\"Health\": 1");
    assert!(shell.v4("run ActionRPG.Duel --stage easy.json").json["ticks"].as_u64() < Some(400));
    shell.edit("easy.json", "\"kind\": \"master\"", "\"kind\": \"mastre\"");
    let found = shell.v4("check easy.json").json["findings"][0].clone();
    assert!(
        found["file"] == "easy.json"
            && found["message"].to_string().contains("did you mean `master`?"),
        "{found}"
    );
    shell.v4("run ActionRPG.Duel --players 2").assert_refused("it takes one player, not 2");
    shell.v4("run RTS.Skirmish --gadget dazzler").assert_refused("has no gadgets");
    shell
        .v4("host Tactics.Patrol --strategy server --players 1 --headless --bind 0")
        .assert_refused("cannot be played online");
    shell
        .v4("host RTS.Skirmish --strategy server --headless --bind 0")
        .assert_refused("use --strategy lockstep");
}

#[test]
fn two_commanders_play_in_lockstep() {
    let shell = Shell::new();
    let mut host =
        Machine::start(&mut shell.command(
            "host RTS.Versus --strategy lockstep --headless --bind 0 --ticks 400 --speed 2",
        ));
    let guest = Machine::start(
        &mut shell.command(&format!("join {} --headless --record both.v4r", host.address())),
    );
    let (ticks, hash) = agreed([host, guest]);
    assert!(ticks == 400 && shell.v4("replay both.v4r").json["hash"] == hash);
    assert_ne!(shell.v4("run RTS.Versus --players 2 --input idle --ticks 400").json["hash"], hash);
}

#[test]
fn a_chapter_that_cannot_be_played_is_found_where_it_is_written() {
    let shell = Shell::new();
    shell.v4("content mine");
    shell.edit("mine/campaign/chapters.json", "Tactics.Patrol", "Tactics.Patorl");
    let found = shell.v4("check mine").json["findings"][0].clone();
    assert!(found["file"] == "mine/campaign/chapters.json" && found["line"] == 7, "{found}");
}

#[test]
fn a_cells_abilities_that_cannot_be_read_are_blamed_and_not_what_names_them() {
    let shell = Shell::new();
    std::fs::create_dir_all(shell.path("mine/arpg")).unwrap();
    std::fs::write(shell.path("mine/arpg/gameplay.json"), "{ \"version\": 1, }").unwrap();
    shell
        .v4("--content mine run ActionRPG.Duel")
        .assert_refused("arpg/gameplay.json:1:17: this is not valid JSON");
}

#[test]
fn an_edited_tree_changes_the_game_and_a_faulty_one_is_blamed() {
    let shell = Shell::new();
    shell.v4("content mine");
    let duel = || shell.v4("--content mine run ActionRPG.Duel").json["hash"].clone();
    let usual = duel();
    shell.edit("mine/arpg/master.json", "free and ready", "false");
    assert!(usual.is_string() && duel().is_string() && duel() != usual);
    for (file, old, new, wanted) in [
        ("mine/rts/unit.json", "\"close_in\"", "\"close_im\"", "did you mean `close_in`?"),
        ("mine/field/sentry.json", "has_refuge", "has_refuse", "did you mean `has_refuge`?"),
    ] {
        shell.edit(file, old, new);
        let found = shell.v4(&format!("check {file}")).json["findings"][0].clone();
        assert!(found["file"] == file && found["message"].to_string().contains(wanted), "{found}");
    }
}
