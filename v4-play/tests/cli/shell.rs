//! Runs `v4` in a folder of its own, with no display.

use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use v4_core::content::Files;
use v4_present::Image;

pub(crate) struct Shell(TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub status: Option<i32>,
    pub json: Value,
    pub stderr: String,
}

/// Killed when the test ends, however it ends.
pub(crate) struct Process(pub Child);

impl Process {
    /// It must end within two minutes.
    pub(crate) fn status(&mut self) -> Option<i32> {
        let has_ended = |_| {
            std::thread::sleep(Duration::from_millis(50));
            self.0.try_wait().expect("it is a child")
        };
        (0..2400).find_map(has_ended).expect("it ends").code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Shell {
    pub(crate) fn new() -> Shell {
        Shell(TempDir::new().expect("a temporary folder"))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn command(&self, words: &str) -> Command {
        let mut command = self.plain(words);
        command.arg("--json");
        command
    }

    /// A command that prints text.
    pub(crate) fn plain(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_v4"));
        command.args(words.split_whitespace()).current_dir(&self.0);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command.env("V4_SAVES", self.path("saves"));
        command
    }

    pub(crate) fn v4(&self, words: &str) -> Ran {
        Ran::of(&mut self.command(words))
    }

    pub(crate) fn image(&self, name: &str) -> Image {
        Image::load(&Files::folder(self.0.path()), name).expect("a PNG file")
    }

    pub(crate) fn edit(&self, name: &str, from: &str, to: &str) {
        let text = std::fs::read_to_string(self.path(name)).expect("the file is there");
        assert!(text.contains(from), "{name} has no {from}");
        std::fs::write(self.path(name), text.replace(from, to)).expect("the folder can be written");
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Ran {
        let output = command.output().expect("v4 starts");
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        let json =
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("no JSON: {stderr}"));
        Ran { status: output.status.code(), json, stderr }
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, words: &str) {
        assert!(self.status == Some(2) && self.stderr.contains(words), "{self:?}");
    }
}

/// A folder of other people's data; `None`, and a word about it, if that is not there.
pub(crate) fn shared(name: &str) -> Option<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(name);
    if !folder.is_dir() {
        skip(&format!("there is no ../shared/data/{name}"));
    }
    folder.is_dir().then_some(folder)
}

/// Says that a test did nothing, past the harness's capture of output.
pub(crate) fn skip(why: &str) {
    let _ =
        std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: {why}\n").as_bytes());
}
