//! A workspace in a temporary folder.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// `low`, and `high` which may use it.
pub(crate) const TWO_LEVELS: &str =
    "[crates.low]\ndepends-on = []\n\n[crates.high]\ndepends-on = [\"low\"]\n";

pub(crate) struct Scratch(TempDir);

impl Scratch {
    /// Members under `crates/`, written as `name` or `name: needed needed`.
    pub(crate) fn new(members: &[&str], rules: &str) -> Scratch {
        let scratch = Scratch(TempDir::new().expect("a temporary folder"));
        scratch.write(
            "Cargo.toml",
            "[workspace]\nresolver = \"3\"\nmembers = [\"crates/*\"]\nexclude = [\"extra\"]\n",
        );
        scratch.write("architecture.toml", rules);
        // Outside crates come from a folder, so that no test needs the network.
        let vendored =
            "[source.crates-io]\nreplace-with = \"here\"\n[source.here]\ndirectory = \"vendor\"\n";
        scratch.write(".cargo/config.toml", vendored).write("vendor/.keep", "");
        for member in members {
            let (name, needs) = member.split_once(':').unwrap_or((member, ""));
            let needs: String = needs
                .split_whitespace()
                .map(|it| format!("{it} = {{ path = \"../{it}\" }}\n"))
                .collect();
            scratch.package(&format!("crates/{name}"), &format!("[dependencies]\n{needs}"));
        }
        scratch
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.0.path().join("shop").join(path)
    }

    pub(crate) fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(&path, content))
            .expect("it can be written");
        self
    }

    pub(crate) fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).expect("it is there")
    }

    pub(crate) fn append(&self, path: &str, more: &str) -> &Self {
        self.write(path, self.read(path) + more + "\n")
    }

    /// A package named as its folder. `rest` begins on line 6 of its manifest.
    pub(crate) fn package(&self, folder: &str, rest: &str) -> &Self {
        let name = folder.rsplit('/').next().unwrap_or(folder);
        let manifest = format!(
            "[package]\nname = \"{name}\"\nversion = \"1.0.0\"\nedition = \"2024\"\n\n{rest}"
        );
        self.write(&format!("{folder}/Cargo.toml"), manifest)
            .write(&format!("{folder}/src/lib.rs"), "")
    }

    /// A crate of the stand-in registry.
    pub(crate) fn publish(&self, name: &str, rest: &str) -> &Self {
        self.package(&format!("vendor/{name}"), rest)
            .write(&format!("vendor/{name}/.cargo-checksum.json"), r#"{"files":{}}"#)
    }

    /// Writes the lock file, as a build would.
    pub(crate) fn lock(&self) -> &Self {
        self.cargo("generate-lockfile");
        self
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub(crate) fn cargo(&self, words: &str) -> String {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("--offline").args(words.split_whitespace()).current_dir(self.path(""));
        let output = cargo.output().expect("cargo runs");
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into()
    }

    /// Writes files under `crates/NAME/src`. Each begins with a line `//- path`.
    pub(crate) fn sources(&self, name: &str, files: &str) -> &Self {
        for file in files.split("//- ").skip(1) {
            let (path, content) = file.split_once('\n').unwrap_or((file, ""));
            self.write(&format!("crates/{name}/src/{}", path.trim()), content);
        }
        self
    }

    pub(crate) fn git(&self, words: &str) -> &Self {
        let mut git = Command::new("git");
        git.args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.com",
            "-c",
            "commit.gpgsign=false",
        ]);
        assert!(
            git.args(words.split(' '))
                .current_dir(self.path(""))
                .output()
                .expect("git runs")
                .status
                .success()
        );
        self
    }

    /// The exit status, and all that it printed.
    pub(crate) fn strata(&self, words: &str) -> (i32, String) {
        self.strata_in("", words)
    }

    pub(crate) fn strata_in(&self, folder: &str, words: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-strata"));
        let output = command
            .args(words.split(' '))
            .env("CARGO_NET_OFFLINE", "true")
            .current_dir(self.path(folder))
            .output()
            .expect("it runs");
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let root = self.path("").canonicalize().expect("it is there");
        (output.status.code().unwrap_or(-1), text.replace(&root.display().to_string(), "ROOT"))
    }

    /// What a command prints as JSON.
    #[track_caller]
    pub(crate) fn json(&self, words: &str) -> serde_json::Value {
        let (_, text) = self.strata(&format!("{words} --json"));
        serde_json::from_str(&text).unwrap_or_else(|_| panic!("{text}"))
    }

    /// The report of a lint that must fail.
    #[track_caller]
    pub(crate) fn failing(&self) -> String {
        let (status, text) = self.strata("lint");
        assert_eq!(status, 1, "{text}");
        text
    }

    /// Each finding, and each that is grouped with it, as `rule from→to kind file:line`.
    #[track_caller]
    pub(crate) fn findings(&self, flags: &str) -> Vec<String> {
        let (status, text) = self.strata(format!("lint --json {flags}").trim());
        let report: serde_json::Value =
            serde_json::from_str(&text).unwrap_or_else(|_| panic!("{text}"));
        let brief = |it: &serde_json::Value| {
            format!(
                "{} {}→{} {} {}:{}",
                it["rule"], it["from"], it["to"], it["kind"], it["file"], it["line"]
            )
        };
        let findings: Vec<_> = report["findings"]
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|first| {
                [first].into_iter().chain(first["also"].as_array().into_iter().flatten())
            })
            .map(|it| brief(it).replace('"', ""))
            .collect();
        assert_eq!(status, i32::from(!findings.is_empty()), "{text}");
        findings
    }

    #[track_caller]
    pub(crate) fn assert_clean(&self) {
        assert_eq!(self.findings(""), [""; 0]);
    }
}

/// Numbers for generated workspaces: the same ones on every run.
pub(crate) struct Dice(pub u64);

impl Dice {
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    pub(crate) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }
}
