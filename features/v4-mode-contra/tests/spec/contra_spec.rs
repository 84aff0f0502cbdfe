//! `ContraSpec`: the mode as a host loads it, its validator, and every route played through.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};
use v4_arcade::{Battle, Bot, SetupRefusal};
use v4_core::{Outcome, Simulation, Ticks, sync_test};
use v4_host::{Playable, WorldFixture};
use v4_mode_contra::{check, default_files};
use v4_modes::RoundTrip;

use crate::host::{loaded, mission, play, setup};

const TITLES: [&str; 8] = [
    "Jungle Approach",
    "Base Interior",
    "Waterfall Climb",
    "Snowfield Relay",
    "Fortress Runway",
    "Alien Lair",
    "City Siege",
    "Final Core",
];

#[test]
fn unloading_the_mode_leaves_nothing_behind() {
    let host = loaded();
    assert_eq!(
        RoundTrip::new(host.loader().modes(), WorldFixture).check(v4_mode_contra::ID),
        Ok(())
    );
}

#[test]
fn the_campaign_has_a_camera_of_its_own() {
    let camera = mission(1).rules().camera().clone();
    assert_eq!(camera.focus(&[Vec2::ZERO], 0.0..=9000.0), Some(Vec2::X * 640.0));
    assert_eq!(camera.position(Vec3::ZERO), Vec3::new(-850.0, 0.0, 260.0));
}

#[test]
fn there_are_eight_stages_each_with_a_boss_of_its_own() {
    assert_eq!(loaded().mode_info().unwrap().stages, TITLES);
    let missions = Vec::from_iter((1..=8).map(mission));
    assert!(missions.iter().map(|it| it.stage().title()).eq(TITLES));
    assert_eq!(
        BTreeSet::from_iter(missions.iter().map(|it| it.stage().boss(it.rules()).unwrap())).len(),
        8
    );
}

#[test]
fn a_fifth_player_is_refused() {
    assert_eq!(Battle::start(&mission(1), &setup(5)), Err(SetupRefusal::Players(5)));
}

#[test]
fn the_feel_gate_is_600_frames_of_two_players_within_16_67_ms() {
    let gate = loaded().mode_info().unwrap().feel_gate.clone().unwrap();
    assert_eq!((gate.metric.name(), gate.metric.budget()), ("TwoPlayerP95FrameMs", 16.67));
    assert_eq!((gate.frames, gate.setup.players), (Ticks(600), 2));
}

fn clears_every_route_of(stages: [u32; 4]) {
    for (stage, mission) in stages.map(|stage| (stage, mission(stage))) {
        assert!((2..=3).contains(&mission.stage().routes().count()), "stage {stage}");
        for route in mission.stage().routes() {
            let (mut battle, mut bot) = (
                Battle::start(&mission, &setup(1)).expect("valid"),
                Bot::new(&mission, Some(route)).expect("its own"),
            );
            let seconds = play(&mission, &mut battle, &mut bot, |_| {}).len() / 60;
            let tally = battle.tally(&mission);
            assert_eq!(
                (battle.outcome(), tally.routes),
                (Outcome::Cleared, vec![route.into()]),
                "stage {stage}"
            );
            // The bot never hesitates, so it takes a little less than a good player.
            assert!(
                (50..120).contains(&seconds) && tally.difficulty > Some(0),
                "{route}: {seconds} s"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_bot_clears_every_route_of_the_first_four_stages() {
    clears_every_route_of([1, 2, 3, 4]);
}

#[test]
#[ignore = "slow"]
fn the_bot_clears_every_route_of_the_last_four() {
    clears_every_route_of([5, 6, 7, 8]);
}

#[test]
fn a_whole_two_player_game_passes_the_sync_test() {
    let mission = mission(8);
    let start = Battle::start(&mission, &setup(2)).unwrap();
    let mut end = start.clone();
    let inputs = play(&mission, &mut end, &mut Bot::new(&mission, None).unwrap(), |_| {});
    assert_eq!(end.outcome(), Outcome::Cleared);
    assert_eq!(sync_test(start, &mission, inputs, 2).unwrap(), end);
}

/// A floor, and a walkway over it, which meet at a boss.
const MAP: &str = r#"<map width="90" height="20" tilewidth="50" tileheight="50"><objectgroup>
  <object type="ground" x="0" y="900" width="4500" height="100"/>
  <object type="ground" x="1000" y="700" width="1500" height="50"/>
  <object type="route" name="low" x="1200" y="760" width="1000" height="150"/>
  <object type="route" name="high" x="1200" y="0" width="1000" height="710"/>
  <object type="arena" x="3200" y="250" width="1300" height="750"/>
  <object type="iron-hydra" x="4300" y="900"/>
</objectgroup></map>"#;

#[test]
fn the_validator_rejects_each_kind_of_broken_stage() {
    let campaign = r#"{ "version": 1, "camera": { "half_screen": 640, "max_span": 900, "offset": [0, 0, 0], "lead": 0 },
        "stages": [{ "title": "Own", "map": "own.tmx", "routes": ["High", "low"] }] }"#;
    let checked = |map: String| {
        check(
            &default_files()
                .with("contra/campaign.json", campaign.as_bytes())
                .with("contra/own.tmx", map.into_bytes()),
        )
    };
    assert_eq!(checked(MAP.into()), Ok(()));
    let wall = r#"<object type="ground" x="1700" y="750" width="50" height="150"/></objectgroup>"#;
    let cases = [
        (r#"type="route" name="low""#, "", "a stage has 2 or 3 routes, and own.tmx has 1"),
        (
            r#"name="low""#,
            r#"name="cellar""#,
            "these are not the routes of own.tmx, which has `high`, `cellar`",
        ),
        (r#"type="arena""#, "", "does not end in an arena with a boss"),
        (r#"x="4300" y="900""#, r#"x="4300" y="100""#, "does not end in an arena with a boss"),
        (
            r#"y="900"/>"#,
            r#"y="900"><properties><property name="drops" value="life"/></properties></object>"#,
            "did you mean `drop`?",
        ),
        (
            "<objectgroup>",
            r#"<properties><property name="music" value="jungel"/></properties><objectgroup>"#,
            "did you mean `jungle`?",
        ),
        ("iron-hydra", "turret", "does not end in an arena with a boss"),
        ("</objectgroup>", wall, "cannot get through own.tmx by the route `low`"),
    ];
    for (from, to, cause) in cases {
        let found = checked(MAP.replace(from, to)).unwrap_err().to_string();
        assert!(
            ["contra/campaign.json:2:", "contra/own.tmx:"].iter().any(|it| found.starts_with(it))
                && found.contains(cause),
            "{found}"
        );
        assert!(!found.contains("the route `high`"), "{found}");
    }
}

/// With `BAKE_CHARTS` set, it writes them anew.
#[test]
fn every_stage_has_its_bots_chart_baked() {
    let (files, is_baking) = (default_files(), std::env::var_os("BAKE_CHARTS").is_some());
    let campaign: serde_json::Value =
        files.document("contra/campaign.json").unwrap().read().unwrap();
    for (number, stage) in (1..).zip(campaign["stages"].as_array().unwrap()) {
        let (path, chart) = (
            format!("contra/{}.chart", stage["map"].as_str().unwrap()),
            Bot::bake_chart(&mission(number)),
        );
        if is_baking {
            std::fs::write(format!("{}/content/{path}", env!("CARGO_MANIFEST_DIR")), chart)
                .unwrap();
        } else {
            assert!(
                *files.bytes(&path).unwrap() == *chart,
                "{path} is stale; run this test with BAKE_CHARTS=1"
            );
        }
    }
}
