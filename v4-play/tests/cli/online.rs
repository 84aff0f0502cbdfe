//! `host` and `join`, as separate processes on loopback.

use std::io::{BufRead, BufReader, Read};
use std::process::{ChildStderr, Command, Stdio};

use serde_json::{Value, json};

use crate::shell::{Process, Ran, Shell};

pub(crate) struct Machine {
    process: Process,
    stderr: BufReader<ChildStderr>,
    said: String,
}

impl Machine {
    pub(crate) fn start(command: &mut Command) -> Machine {
        let mut child =
            command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("v4 starts");
        Machine {
            stderr: BufReader::new(child.stderr.take().expect("piped")),
            process: Process(child),
            said: String::new(),
        }
    }

    /// Waits for a line that starts so, and returns the rest of it.
    #[track_caller]
    pub(crate) fn says(&mut self, words: &str) -> String {
        loop {
            let mut line = String::new();
            assert!(
                self.stderr.read_line(&mut line).is_ok_and(|length| length > 0),
                "no `{words}` in: {}",
                self.said
            );
            self.said += &line;
            if let Some(rest) = line.strip_prefix(words) {
                return rest.into();
            }
        }
    }

    pub(crate) fn address(&mut self) -> String {
        self.says("listening on ").split(": ").next().expect("an address").into()
    }

    pub(crate) fn end(mut self) -> Ran {
        let (status, mut stdout) = (self.process.status(), String::new());
        self.process.0.stdout.take().expect("piped").read_to_string(&mut stdout).expect("text");
        self.stderr.read_to_string(&mut self.said).expect("text");
        Ran { status, json: serde_json::from_str(&stdout).unwrap_or_default(), stderr: self.said }
    }
}

fn host(shell: &Shell, words: &str) -> (Machine, String) {
    let mut host = Machine::start(
        &mut shell.command(&format!("host Arcade.Contra --headless --bind 0 {words}")),
    );
    let address = host.address();
    (host, address)
}

fn join(shell: &Shell, address: &str, words: &str) -> Machine {
    Machine::start(&mut shell.command(&format!("join {address} --headless {words}")))
}

/// The ticks and the hash on which they all end.
#[track_caller]
pub(crate) fn agreed(machines: impl IntoIterator<Item = Machine>) -> (Value, Value) {
    let ends = Vec::from_iter(machines.into_iter().map(Machine::end));
    let result = |ran: &Ran| (ran.json["ticks"].clone(), ran.json["hash"].clone());
    assert!(
        ends.iter().all(|ran| ran.status == Some(0) && result(ran) == result(&ends[0])),
        "{ends:#?}"
    );
    result(&ends[0])
}

#[track_caller]
fn assert_broken(machine: Machine, words: &str) {
    let ran = machine.end();
    assert!(ran.status == Some(1) && ran.json["error"].to_string().contains(words), "{ran:?}");
}

fn four_play_and_a_fifth_is_refused(strategy: &str, guests: usize, record: &str) -> (Shell, Value) {
    let shell = Shell::new();
    let (host, address) = host(
        &shell,
        &format!("--strategy {strategy} --players 4 --ticks 900 --speed 2 --input idle {record}"),
    );
    let mut machines =
        Vec::from_iter((0..guests).map(|_| join(&shell, &address, "--input random")));
    machines.iter_mut().for_each(|guest| _ = guest.says("playing as"));
    assert_broken(join(&shell, &address, ""), "the session is full: all 4 seats are taken");
    machines.push(host);
    let (ticks, hash) = agreed(machines);
    assert_eq!(ticks, 900);
    (shell, hash)
}

#[test]
fn four_peers_end_on_the_hash_of_their_inputs_played_offline() {
    for strategy in ["rollback", "lockstep"] {
        let (shell, hash) = four_play_and_a_fifth_is_refused(strategy, 3, "--record game.v4r");
        let replay = shell.v4("replay game.v4r");
        assert_eq!((&replay.json["passes"], &replay.json["hash"]), (&json!(true), &hash));
    }
}

#[test]
fn four_clients_end_on_the_hash_of_their_dedicated_server_and_of_its_recording() {
    let (shell, hash) = four_play_and_a_fifth_is_refused("server", 4, "--record game.v4r");
    let replay = shell.v4("replay game.v4r");
    assert_eq!((&replay.json["passes"], &replay.json["hash"]), (&json!(true), &hash));
}

#[test]
fn a_server_with_a_code_takes_its_player_and_a_spectator_and_nobody_else() {
    let (shell, code) = (Shell::new(), "--code 7kq2-m9xd-40tb-hw6e");
    let (server, address) =
        host(&shell, &format!("--strategy server --players 1 --spectators 1 --ticks 240 {code}"));
    assert_broken(join(&shell, &address, ""), "the host needs its join code");
    assert_broken(join(&shell, &address, "--code 7kq2-m9xd-40tb-hw6f"), "the join code is wrong");
    let mut player = join(&shell, &address, &format!("--input idle {code}"));
    player.says("playing as");
    let spectator = join(&shell, &address, &format!("--spectate {code}"));
    assert_eq!(agreed([player, spectator, server]).0, 240);
}

#[test]
fn a_peer_that_was_killed_rejoins_with_its_ticket() {
    for strategy in ["rollback", "lockstep"] {
        let shell = Shell::new();
        let (mut first, address) = host(
            &shell,
            &format!("--strategy {strategy} --ticks 420 --input idle --record game.v4r"),
        );
        let mut second = join(&shell, &address, "--input idle --ticket seat.json");
        second.says("playing as");
        drop(second);
        first.says("player 2 has stopped answering");
        let (ticks, hash) =
            agreed([join(&shell, &address, "--input idle --rejoin seat.json"), first]);
        assert_eq!((ticks, &shell.v4("replay game.v4r").json["hash"]), (json!(420), &hash));
    }
}

#[cfg(unix)]
#[test]
fn a_peer_that_is_paused_too_long_says_that_it_was_dropped() {
    let shell = Shell::new();
    let (mut host, address) = host(&shell, "--players 3 --ticks 600 --input idle");
    let [mut paused, other] = [(); 2].map(|()| join(&shell, &address, "--input idle"));
    let seat = paused.says("playing as ");
    std::thread::sleep(std::time::Duration::from_millis(500));
    signal(&paused, "STOP");
    host.says(&format!("waiting for {}", seat.trim()));
    std::thread::sleep(std::time::Duration::from_millis(5500));
    signal(&paused, "CONT");
    assert_broken(paused, "the other players have dropped this machine");
    assert_eq!(agreed([host, other]).0, 600);
}

#[cfg(unix)]
fn signal(machine: &Machine, name: &str) {
    let command = format!("kill -{name} {}", machine.process.0.id());
    assert!(Command::new("sh").args(["-c", &command]).status().expect("sh runs").success());
}

#[test]
fn a_campaign_goes_on_to_its_next_stage_on_a_map_that_each_has() {
    let shell = Shell::new();
    shell.v4("content mine");
    let map = r#"<map width="28" height="15" tilewidth="50" tileheight="50"><objectgroup><object type="ground" y="700" width="1400" height="50"/></objectgroup></map>"#;
    for name in [
        "mine/contra/stages/jungle-approach.tmx",
        "mine/contra/stages/base/base-interior.tmx",
        "short.tmx",
        "copy.tmx",
    ] {
        std::fs::write(shell.path(name), map).unwrap();
    }
    let (first, address) =
        host(&shell, "--content mine --max-stages 2 --speed 2 --record game.v4r");
    assert_broken(
        join(&shell, &address, "--input idle"),
        "the host and the guest have different content",
    );
    let (_, hash) = agreed([join(&shell, &address, "--content mine"), first]);
    assert_eq!(shell.v4("replay game-2.v4r --content mine").json["hash"], hash);

    let (second, address) = host(&shell, "--stage short.tmx --speed 2");
    assert_broken(
        join(&shell, &address, ""),
        "the host plays the map `short.tmx`; give your copy with --stage",
    );
    agreed([join(&shell, &address, "--stage copy.tmx"), second]);
}

#[test]
fn when_the_host_is_killed_its_peers_say_so_and_play_on() {
    let shell = Shell::new();
    let (mut host, address) = host(&shell, "--players 3 --ticks 400 --speed 2 --input idle");
    let mut guests = [(); 2].map(|()| join(&shell, &address, "--input idle"));
    guests.iter_mut().chain([&mut host]).for_each(|it| _ = it.says("playing as"));
    drop(host);
    guests.iter_mut().for_each(|guest| _ = guest.says("player 1 "));
    assert_eq!(agreed(guests).0, 400);
}

#[test]
fn a_client_says_that_its_server_has_died_and_a_guest_that_nobody_answers() {
    let shell = Shell::new();
    let (server, address) = host(&shell, "--strategy server --players 1");
    shell
        .v4(&format!("host Arcade.Contra --headless --bind {address}"))
        .assert_refused("is in use: another program is listening there");
    let mut client = join(&shell, &address, "--input idle");
    client.says("playing as");
    drop(server);
    let silent = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    assert_broken(
        join(&shell, &silent.local_addr().unwrap().to_string(), ""),
        "no host answers at 127.0.0.1:",
    );
    assert_broken(client, "the host has stopped answering");
}

#[test]
fn what_cannot_be_hosted_is_refused() {
    let shell = Shell::new();
    let refused = |flags: &str, words| {
        shell.v4(&format!("host Arcade.Contra --bind 0 {flags}")).assert_refused(words)
    };
    refused("--headless --players 1", "rollback takes 2 to 4 players, not 1");
    refused("--headless --players 5 --strategy server", "1 to 4 players, not 5");
    refused("--headless --spectators 1", "--spectators needs --strategy server");
    refused("", "there is no display; --headless plays without one");
}

#[test]
fn every_arcade_mode_passes_the_sync_test() {
    let shell = Shell::new();
    for mode in ["Arcade.Contra", "Arcade.HeavyArms", "Arcade.BossGauntlet"] {
        let ran = shell.v4(&format!("run {mode} --players 2 --week 1 --ticks 2400 --sync-test"));
        assert_eq!(
            (ran.status, &ran.json["ticks"], ran.json.get("reason")),
            (Some(0), &json!(2400), Some(&Value::Null)),
            "{ran:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_host_says_goodbye_and_keeps_its_recording() {
    let shell = Shell::new();
    let (mut host, address) = host(&shell, "--ticks 240 --input idle --record game.v4r");
    let guest = join(&shell, &address, "--input idle");
    host.says("playing as");
    std::thread::sleep(std::time::Duration::from_millis(500));
    signal(&host, "INT");
    let (host, guest) = (host.end(), guest.end());
    assert!(
        guest.stderr.contains("player 1 has left") && guest.json["dropped"] == json!([1]),
        "{guest:?}"
    );
    assert_eq!(
        (host.status, &shell.v4("replay game.v4r").json["hash"]),
        (Some(0), &host.json["hash"])
    );
}

#[cfg(unix)]
#[test]
fn an_interrupted_server_gives_its_client_the_result() {
    let shell = Shell::new();
    let (mut server, address) = host(&shell, "--strategy server --players 1 --max-stages 3");
    let mut client = join(&shell, &address, "--input idle");
    server.says("player 1 has joined");
    client.says("playing as");
    signal(&server, "TERM");
    agreed([client, server]);
}
