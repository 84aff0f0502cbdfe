//! The lint changes no file, and does not pass what it could not check.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use insta::assert_snapshot;

use crate::scratch::Scratch;

const LOW: &str = "crates/low/Cargo.toml";

/// `low` uses `kit`, whose feature `gui` leads to the banned crate.
fn shop() -> Scratch {
    let scratch =
        Scratch::new(&["low"], "[[forbid]]\nfrom = 'low'\nto = 'gui'\nmay-be-absent = true");
    scratch
        .publish("gui", "")
        .publish("kit", "[dependencies]\ngui = { version = '1', optional = true }");
    scratch.append(LOW, "[dependencies.kit]\nversion = '1'");
    scratch
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let own = |path: PathBuf| (path.clone(), fs::read(path).unwrap_or_default());
    entries.flat_map(|path| files(&path).into_iter().chain([own(path)])).collect()
}

#[track_caller]
fn assert_nothing_is_written(scratch: &Scratch) {
    let before = files(&scratch.path(""));
    for words in ["lint", "lint --direct", "graph", "graph --format html", "why low gui"] {
        scratch.strata(words);
        assert!(files(&scratch.path("")) == before, "{words}");
    }
}

#[test]
fn a_missing_lock_file_is_no_pass() {
    let scratch = shop();
    assert_snapshot!(scratch.failing());
    assert!(scratch.json("lint")["unchecked"].as_str().unwrap().contains("there is no Cargo.lock"));
    assert_nothing_is_written(&scratch);
}

#[test]
fn a_stale_lock_file_is_no_pass() {
    let scratch = shop();
    scratch.lock().assert_clean();
    assert_snapshot!(scratch.append(LOW, "features = ['gui']").failing());
    assert_nothing_is_written(&scratch);
    assert_eq!(scratch.findings("--fetch"), [format!("forbidden low→gui normal {LOW}:7")]);
    // Now it reads the manifests of outside crates too.
    scratch.write("target/.keep", "");
    assert_nothing_is_written(&scratch);
}

#[test]
fn a_damaged_lock_file_or_an_absent_registry_is_no_pass() {
    let scratch = shop();
    assert_eq!(
        scratch.write("Cargo.lock", "<<<<<<< HEAD").findings(""),
        ["unchecked null→null null architecture.toml:1"]
    );
    fs::remove_file(scratch.path("Cargo.lock")).unwrap();
    fs::remove_dir_all(scratch.lock().path("vendor/kit")).unwrap();
    assert!(
        scratch.failing().contains("cargo cannot confirm Cargo.lock offline: no matching package")
    );
    assert_eq!(scratch.strata("lint --fetch").0, 2);
}

#[test]
fn what_needs_no_lock_file_is_still_checked() {
    let scratch = shop();
    scratch.append(LOW, "[dependencies.gui]\nversion = '1'");
    let forbidden = format!("forbidden low→gui normal {LOW}:9");
    assert_eq!(scratch.findings(""), ["unchecked null→null null architecture.toml:1", &forbidden]);
    assert_eq!(scratch.findings("--direct"), [forbidden]);
}

#[test]
fn a_ban_on_a_member_needs_no_lock_file_unless_a_patch_leads_back() {
    let scratch = shop();
    scratch.package("crates/gui", "").assert_clean();
    scratch.append("Cargo.toml", "[patch.crates-io]\ngui = { path = 'crates/gui' }");
    assert_eq!(scratch.findings(""), ["unchecked null→null null Cargo.toml:1"]);
}

#[test]
fn without_the_sources_of_outside_crates_only_a_ban_with_no_chain_at_all_passes() {
    // A registry whose index lists the crates, and which does not have their files.
    let scratch = shop();
    scratch.write(
        ".cargo/config.toml",
        "[source.crates-io]\nreplace-with = 'here'\n[source.here]\nlocal-registry = 'registry'",
    );
    let entry = |name: &str, deps: &str| {
        format!(
            r#"{{"name":"{name}","vers":"1.0.0","deps":[{deps}],"cksum":"{}","features":{{}}}}"#,
            "0".repeat(64)
        )
    };
    let gui = r#"{"name":"gui","req":"1","features":[],"optional":true,"default_features":true,"kind":"normal"}"#;
    scratch
        .write("registry/index/3/g/gui", entry("gui", ""))
        .write("registry/index/3/k/kit", entry("kit", gui));
    scratch.lock().assert_clean();
    scratch.package("crates/app", "[dependencies]\nkit = { version = '1', features = ['gui'] }");
    assert_eq!(scratch.lock().findings(""), [format!("unchecked low→gui normal {LOW}:7")]);
}
