use v4_core::Tick;
use v4_netcode::Matchmaker;

use crate::rig::{KEY, Server, get, knock, play};

#[test]
fn a_match_is_played_with_a_secret_seed_and_replays_to_its_hash() {
    let mut server = Server::start("--players 1", &[("V4_PLAYERS", "3"), ("V4_TICKS", "150")]);
    let (offered, end) = play(knock(&server.logs("listening")), drop).unwrap();
    assert_eq!(server.logs("game ended")["hash"], end.hash.to_string());
    assert_eq!(server.status(), Some(0));
    let (setup, summary) = server.replay().unwrap();
    assert_eq!((setup.players, summary.ticks, summary.hash), (1, Tick(150), end.hash));
    assert_ne!(setup.seed, offered.seed);
}

#[cfg(unix)]
#[test]
fn sigterm_ends_the_game_for_its_player_and_keeps_all_of_the_recording() {
    let mut server = Server::start("--players 1", &[]);
    let mut kill = Some(format!("kill -TERM {}", server.process.0.id()));
    let watch = |known: v4_host::online::Confirmed| {
        if let Some(kill) = kill.take_if(|_| known.ticks > Tick(70)) {
            std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        }
    };
    let (_, end) = play(knock(&server.logs("listening")), watch).unwrap();
    assert_eq!(server.status(), Some(0));
    let (_, summary) = server.replay().unwrap();
    assert!(summary.ticks > Tick(70) && summary.outcome == v4_core::Outcome::Running);
    assert_eq!((summary.ticks, summary.hash), (end.ticks, end.hash));
}

#[test]
fn a_server_that_is_killed_leaves_a_recording_up_to_its_last_second() {
    let mut server = Server::start("--players 1", &[]);
    let lobby = knock(&server.logs("listening"));
    let watch = |known: v4_host::online::Confirmed| {
        if known.ticks > Tick(130) {
            _ = server.process.0.kill();
        }
    };
    assert_eq!(play(lobby, watch).unwrap_err().to_string(), "the host has stopped answering");
    assert!(server.replay().unwrap().1.ticks > Tick(70));
}

#[test]
fn only_a_pass_for_this_server_gets_in_and_the_metrics_say_so() {
    let flags = "--players 1 --ticks 150 --matchmaker-key key --name north --metrics 127.0.0.1:0";
    let mut server = Server::start(flags, &[]);
    let listening = server.logs("listening");
    let with_pass = |name, expires| {
        knock(&listening).with_pass(Matchmaker::new(KEY.as_bytes(), name).unwrap().pass(7, expires))
    };
    let needs_a_pass = "cannot join: the server needs a pass that its matchmaker has signed for it";
    for (lobby, why) in [
        (knock(&listening), needs_a_pass),
        (with_pass("south", u64::MAX), needs_a_pass),
        (with_pass("north", 1_000_000_000), "cannot join: the pass has expired"),
    ] {
        assert_eq!(play(lobby, drop).unwrap_err().to_string(), why);
    }
    let (url, mut scraped) =
        (format!("http://{}/metrics", listening["metrics"].as_str().unwrap()), None);
    let watch = |known: v4_host::online::Confirmed| {
        if known.ticks > Tick(30) {
            scraped.get_or_insert_with(|| get(&url).unwrap());
        }
    };
    play(with_pass("north", u64::MAX), watch).unwrap();
    let scraped = scraped.unwrap();
    let value = |name: &str| -> f64 {
        let line = scraped.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        line.unwrap_or_else(|| panic!("no {name} in {scraped}")).parse().unwrap()
    };
    assert_eq!((value("v4_players"), value("v4_games_total")), (1.0, 1.0));
    assert!(value("v4_ticks_total") >= 30.0 && value("v4_tick_seconds_count") >= 30.0);
    assert!(value(r#"v4_refusals_total{reason="net-expired-pass"}"#) >= 1.0);
    assert!(value(r#"v4_bytes_total{direction="sent"}"#) > 1000.0);
}

#[test]
fn bad_settings_are_refused_with_their_cause() {
    for (flags, cause) in [
        ("Arcade.Kontra", "Arcade.Contra"),
        ("--players 5", "1 to 4 players, not 5"),
        ("--open --code 7KQ2-M9XD-40TB-HW6E", "only one of"),
        ("--matchmaker-key lost --name a", "lost: "),
        ("--recordings key", "key: cannot be written"),
        ("--content nowhere", "nowhere: no such folder"),
    ] {
        let mut server = Server::start(flags, &[]);
        let error = server.logs("cannot start")["error"].to_string();
        assert!(error.contains(cause) && server.status() == Some(2), "{flags}: {error}");
    }
}
