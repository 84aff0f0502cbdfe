#![expect(clippy::disallowed_methods, reason = "a real process runs in real time")]

use std::io::{BufRead, BufReader, Lines};
use std::net::SocketAddr;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use v4_core::{RecordingFile, Summary};
use v4_host::online::{Confirmed, OnlineGame};
use v4_host::v4_modes::WorldKind;
use v4_host::{BoxError, Content, Host, HostError, Session, Setup};
use v4_netcode::{Lobby, Phase, Udp};

/// It is killed when it is dropped.
pub(crate) struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Server {
    pub process: Process,
    log: Lines<BufReader<ChildStderr>>,
    pub folder: TempDir,
}

impl Server {
    /// In a new folder that has the file `key`, saved with a line end.
    pub(crate) fn start(flags: &str, variables: &[(&str, &str)]) -> Server {
        let folder = tempfile::tempdir().expect("a folder");
        std::fs::write(folder.path().join("key"), format!("{KEY}\r\n")).expect("a file");
        let mut command = Command::new(env!("CARGO_BIN_EXE_v4-server"));
        command.args(flags.split_whitespace()).current_dir(&folder).stderr(Stdio::piped());
        command.envs([("V4_MODE", "arcade.contra"), ("V4_BIND", "127.0.0.1:0")]);
        let mut child = command.envs(variables.iter().copied()).spawn().expect("it starts");
        let log = BufReader::new(child.stderr.take().expect("piped")).lines();
        Server { process: Process(child), log, folder }
    }

    /// Waits for a line with this message. Every line before it must be JSON too.
    #[track_caller]
    pub(crate) fn logs(&mut self, message: &str) -> Value {
        let mut before = Vec::new();
        for line in self.log.by_ref().map_while(Result::ok) {
            let entry: Value = serde_json::from_str(&line).unwrap_or_else(|_| panic!("{line}"));
            if entry["message"] == message {
                return entry;
            }
            before.push(line);
        }
        panic!("no `{message}` in {before:#?}");
    }

    pub(crate) fn status(&mut self) -> Option<i32> {
        self.process.0.wait().expect("it ends").code()
    }

    /// Plays its only recording again, checking each tick.
    pub(crate) fn replay(&self) -> Result<(Setup, Summary), BoxError> {
        let files =
            Vec::from_iter(std::fs::read_dir(self.folder.path().join("recordings"))?.flatten());
        assert_eq!(files.len(), 1, "{files:?}");
        let recording = RecordingFile::open(&std::fs::read(files[0].path())?)?.decode()?;
        let (mut host, setup): (_, &Setup) = (host()?, recording.setup());
        let mut session = Session::start(&mut host, setup.clone())?;
        session.replay(&mut host, &recording, |_, _| Ok::<_, HostError>(()))??;
        Ok((setup.clone(), session.recording().summary()))
    }
}

pub(crate) const KEY: &str = "a key of more than thirty-two characters";

fn host() -> Result<Host, BoxError> {
    let mut host =
        Host::new(&Content::new(&[v4_mode_contra::plugin()]), WorldKind::DedicatedServer)?;
    host.load("Arcade.Contra")?;
    Ok(host)
}

pub(crate) fn knock(listening: &Value) -> Lobby {
    let address: SocketAddr = listening["address"].as_str().expect("text").parse().expect("one");
    Lobby::join(Udp::toward(address).expect("a socket"), address)
}

/// Has the bot play until the game ends, and calls `watch` each frame. Returns the setup that it was offered too.
pub(crate) fn play(
    mut lobby: Lobby,
    mut watch: impl FnMut(Confirmed),
) -> Result<(Setup, Confirmed), BoxError> {
    let (mut host, mut offered, clock) = (host()?, None, Instant::now());
    let frame = || {
        std::thread::sleep(Duration::from_millis(4));
        assert!(clock.elapsed() < Duration::from_secs(120), "it does not end");
        clock.elapsed()
    };
    let mut session = loop {
        match lobby.update(frame())? {
            Phase::Offered(offer) => {
                let session = offered.insert(Session::start(&mut host, offer.setup()?)?);
                session.game_mut().start_bot(None)?;
                lobby.accept(&session.game().provenance())?;
            }
            Phase::Started => break offered.ok_or("there was no offer")?,
            _ => {}
        }
    };
    let mut game = OnlineGame::start(&host, &mut session, lobby)?;
    while !game.has_ended() {
        game.update(frame(), &mut session, &mut |_, _| None)?;
        game.confirmed().into_iter().for_each(&mut watch);
    }
    Ok((session.setup().clone(), game.confirmed().ok_or("it never played")?))
}

pub(crate) fn get(url: &str) -> Result<String, ureq::Error> {
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    agent.get(url).call()?.body_mut().read_to_string()
}
