//! `spec` and `bench` on a little workspace, and `lint` on V4's own.

use std::fs;
use std::path::Path;
use std::process::Command;

use insta::assert_snapshot;
use tempfile::TempDir;

fn write(root: &Path, path: &str, content: &str) {
    let path = root.join(path);
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(&path, content))
        .expect("it can be written");
}

/// The exit status and standard output.
fn xtask(root: &Path, words: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command
        .args(words.split(' '))
        .current_dir(root)
        .env("RUST_BACKTRACE", "0")
        .env_remove("CARGO_TARGET_DIR");
    let output = command.output().expect("it runs");
    (output.status.code(), String::from_utf8_lossy(&output.stdout).into())
}

/// `leaner` builds only with a feature of `base` that `proper` turns on.
fn workspace() -> TempDir {
    let folder = TempDir::new().expect("a temporary folder");
    let package = |name: &str, rest: &str, source: &str| {
        write(
            folder.path(),
            &format!("{name}/Cargo.toml"),
            &format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n{rest}"),
        );
        write(folder.path(), &format!("{name}/src/lib.rs"), source);
    };
    write(
        folder.path(),
        "Cargo.toml",
        "[workspace]\nresolver = \"3\"\nmembers = [\"base\", \"proper\", \"leaner\"]",
    );
    write(folder.path(), ".gitignore", "target\nCargo.lock");
    let specs = "[features]\nextra = []\n[package.metadata.specs]\nMixedSpec = \"all::mixed\"\nEmptySpec = \"all::gone\"\nIdleSpec = \"all::idle\"";
    package("base", specs, "#[cfg(feature = \"extra\")] pub fn extra() {}");
    let tests = r#"mod mixed { #[test] fn good() {} #[test] fn bad() -> Result<(), &'static str> { Err("1 < 2 & more") } }
        mod unmixed { #[test] fn other() {} } mod idle { #[test] #[ignore] fn later() {} }"#;
    write(folder.path(), "base/tests/all.rs", tests);
    let user = "#[test] fn uses() { base::extra() }";
    package(
        "proper",
        "[dependencies]\nbase = { path = \"../base\", features = [\"extra\"] }\n[package.metadata.specs]\nProperSpec = \"lib\"",
        user,
    );
    package(
        "leaner",
        "[dependencies]\nbase = { path = \"../base\" }\n[package.metadata.specs]\nLeanerSpec = \"lib\"",
        user,
    );
    folder
}

#[test]
fn a_spec_fails_if_a_test_does_if_it_ran_none_or_if_its_crate_cannot_stand_alone() {
    let folder = workspace();
    let (status, table) = xtask(folder.path(), "spec --junit out.xml");
    assert_eq!(status, Some(1));
    assert_snapshot!("table", table);
    let xml = fs::read_to_string(folder.path().join("out.xml")).unwrap();
    let untimed: Vec<_> = xml.lines().map(|line| line.split(" time=").next().unwrap()).collect();
    assert_snapshot!("junit", untimed.join("\n"));
    assert_eq!(xtask(folder.path(), "spec EmptySpec").0, Some(1));
    assert_eq!(xtask(folder.path(), "spec NoSuchSpec").0, Some(2));
    let only =
        r#"{"specs":[{"crate":"proper","error":null,"failed":0,"name":"ProperSpec","passed":1}]}"#;
    for name in ["proper", "properspec"] {
        assert_eq!(
            xtask(folder.path(), &format!("spec {name} --json")),
            (Some(0), format!("{only}\n"))
        );
    }
}

#[test]
fn changed_runs_only_the_crates_affected() {
    let folder = workspace();
    for words in [
        "init",
        "add .",
        "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m first",
    ] {
        assert!(
            Command::new("git")
                .args(words.split(' '))
                .current_dir(&folder)
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    assert_eq!(
        xtask(folder.path(), "spec --changed HEAD"),
        (Some(0), "no spec is affected\n".into())
    );
    write(folder.path(), "proper/notes.txt", "");
    assert_eq!(
        xtask(folder.path(), "spec --changed HEAD"),
        xtask(folder.path(), "spec ProperSpec")
    );
}

#[test]
fn bench_prints_each_benchmark_beside_its_peers() {
    let folder = workspace();
    let manifest = fs::read_to_string(folder.path().join("base/Cargo.toml")).unwrap();
    write(
        folder.path(),
        "base/Cargo.toml",
        &format!("{manifest}\n[[bench]]\nname = \"speed\"\nharness = false"),
    );
    let timings = [
        ("sort/v4", "2,000"),
        ("sort/slow", "7,000,000"),
        ("sort/quick", "500"),
        ("alone/v4", "12"),
    ];
    let lines = timings.map(|(name, time)| {
        format!("println!(\"test {name} ... bench: {time} ns/iter (+/- 1)\");")
    });
    write(folder.path(), "base/benches/speed.rs", &format!("fn main() {{ {} }}", lines.concat()));
    let (status, table) = xtask(folder.path(), "bench");
    assert_eq!((status, xtask(folder.path(), "bench proper").0), (Some(0), Some(2)));
    assert_snapshot!(table);
}

#[test]
fn bench_runs_those_of_the_benches_workspace_under_the_crate_that_they_measure() {
    let folder = workspace();
    let manifest = r#"package = { name = "peers", edition = "2024", metadata.benches.proper = ["sort"] }
        bench = [{ name = "sort", harness = false }, { name = "unlisted", harness = false }]
        [workspace]"#;
    write(folder.path(), "benches/Cargo.toml", manifest);
    for name in ["sort", "unlisted"] {
        let source = format!("fn main() {{ println!(\"test {name}/v4 ... bench: 5 ns/iter\") }}");
        write(folder.path(), &format!("benches/benches/{name}.rs"), &source);
    }
    let rows = |words| {
        let (status, table) = xtask(folder.path(), words);
        assert_eq!(status, Some(0));
        let row = |line: &str| Vec::from_iter(line.split_whitespace().take(2)).join(" ");
        Vec::from_iter(table.lines().skip(1).map(row))
    };
    assert_eq!(rows("bench"), ["peers unlisted", "proper sort"]);
    assert_eq!(rows("bench proper"), ["proper sort"]);
    write(folder.path(), "benches/Cargo.toml", &manifest.replace("[\"sort\"]", "[\"srot\"]"));
    assert_eq!(xtask(folder.path(), "bench").0, Some(2));
}

/// Copies all that the lint reads.
fn copy_sources(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).expect("it is a folder").flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() && name != "target" && !name.starts_with('.') {
            copy_sources(&entry.path(), &to.join(name));
        } else if [".rs", ".toml", ".lock", ".md"].iter().any(|ending| name.ends_with(ending)) {
            write(to, &name, &fs::read_to_string(entry.path()).expect("it is text"));
        }
    }
}

#[test]
fn v4s_own_rules_refuse_each_kind_of_fault_and_say_what_to_do() {
    let copy = TempDir::new().expect("a temporary folder");
    copy_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), copy.path());
    // `--direct`, because V4's dependencies may not have been downloaded.
    let report_with = |file: &str, after: &str, added: &str| {
        let old = fs::read_to_string(copy.path().join(file)).expect("V4 has it");
        write(copy.path(), file, &old.replacen(after, &format!("{after}{added}\n"), 1));
        let (status, report) = xtask(copy.path(), "lint --direct");
        write(copy.path(), file, &old);
        assert_eq!(status, Some(i32::from(!added.is_empty())), "{report}");
        report
    };
    let dependencies = "[dependencies]\n";
    let faults: [(_, _, _, &[&str]); 5] = [
        ("Cargo.toml", "", "", &["holds"]),
        (
            "v4-core/Cargo.toml",
            dependencies,
            "v4-gameplay.workspace = true",
            &["v4-core → v4-gameplay → v4-core", "move what `v4-core` needs down into it"],
        ),
        (
            "v4-arcade/Cargo.toml",
            dependencies,
            "v4-modes.workspace = true",
            &[
                "| v4-modes.workspace = true",
                "remove this; or",
                "nothing in `v4-arcade` uses `v4-modes`",
            ],
        ),
        (
            "engine/v4-field/src/world.rs",
            "\n\n",
            "use crate::view::Painter;",
            &["module-cycle", "a simulation knows no screen"],
        ),
        (
            "v4-core/src/lib.rs",
            "mod arena;\n",
            "pub use strsim::jaro;",
            &["may not expose `strsim`"],
        ),
    ];
    for (file, after, added, expected) in faults {
        let report = report_with(file, after, added);
        assert!(expected.iter().all(|words| report.contains(words)), "{report}");
    }
}
