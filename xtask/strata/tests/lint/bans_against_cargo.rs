//! Bans beside `cargo tree`, on generated workspaces.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::scratch::{Dice, Scratch};

/// The first are members, and the rest are in the registry. Each may depend only on later ones.
const CRATES: usize = 9;
const MEMBERS: usize = 3;
const SECTIONS: [&str; 6] = [
    "dependencies",
    "dependencies",
    "build-dependencies",
    "dev-dependencies",
    "target.'cfg(windows)'.dependencies",
    "target.'cfg(unix)'.dependencies",
];
/// The keys of a ban, and the flags that ask cargo for the same build.
const BUILDS: [(&str, &str); 5] = [
    ("", "--target all"),
    ("kinds = ['normal']", "--target all --edges normal"),
    ("kinds = ['normal', 'build']\nfeatures = ['a']", "--target all --edges no-dev --features a"),
    (
        "default-features = false\nplatforms = 'x86_64-pc-windows-gnu'",
        "--no-default-features --target x86_64-pc-windows-gnu",
    ),
    (
        "kinds = ['normal']\nfeatures = '*'\nplatforms = 'aarch64-apple-darwin'",
        "--edges normal --all-features --target aarch64-apple-darwin",
    ),
];

fn manifest(own: usize, dice: &mut Dice) -> String {
    let (mut text, mut features) = (String::new(), [const { Vec::new() }; 3]);
    if own >= MEMBERS && dice.one_in(4) {
        text += "[lib]\nproc-macro = true\n";
    }
    for other in own + 1..CRATES {
        if dice.one_in(2) {
            continue;
        }
        let section = SECTIONS[dice.below(SECTIONS.len())];
        let source =
            if other < MEMBERS { format!("path = '../c{other}'") } else { "version = '1'".into() };
        let (is_optional, asked) =
            (!section.starts_with("dev") && !dice.one_in(3), ["", "'a'", "'b'"][dice.below(3)]);
        let _ = writeln!(
            text,
            "[{section}.c{other}]\n{source}\noptional = {is_optional}\ndefault-features = {}\nfeatures = [{asked}]",
            dice.one_in(2)
        );
        if is_optional {
            features[dice.below(3)].push(format!("'dep:c{other}'"));
        }
        if dice.one_in(2) {
            let weak = if is_optional && dice.one_in(2) { "?" } else { "" };
            features[dice.below(3)].push(format!("'c{other}{weak}/{}'", ["a", "b"][dice.below(2)]));
        }
    }
    let [default, a, b] = features.map(|list| list.join(", "));
    text + &format!("[features]\ndefault = [{default}]\na = [{a}]\nb = [{b}]\n")
}

#[test]
fn a_ban_finds_exactly_the_crates_that_cargo_tree_shows() {
    let (mut present, mut absent) = (0, 0);
    let seeds = std::env::var("STRATA_SEEDS").map_or(9, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let (scratch, mut dice) = (Scratch::new(&[], ""), Dice(seed));
        scratch.write(
            "Cargo.toml",
            format!("[workspace]\nresolver = '{}'\nmembers = ['crates/*']", 1 + seed % 3),
        );
        for at in 0..CRATES {
            let (name, manifest) = (format!("c{at}"), manifest(at, &mut dice));
            match at {
                ..MEMBERS => scratch.package(&format!("crates/{name}"), &manifest),
                _ => scratch.publish(&name, &manifest),
            };
        }
        scratch.lock();
        for (keys, flags) in BUILDS {
            let ban = |to| {
                format!("[[forbid]]\nfrom = 'c0'\nto = 'c{to}'\nmay-be-absent = true\n{keys}\n")
            };
            let report = scratch
                .write("architecture.toml", String::from_iter((1..CRATES).map(ban)))
                .json("lint");
            let findings = report["findings"].as_array().unwrap();
            let found = BTreeSet::from_iter(findings.iter().map(|it| it["to"].as_str().unwrap()));
            let tree = scratch.cargo(&format!("tree --package c0 --prefix none {flags}"));
            let built =
                BTreeSet::from_iter(tree.lines().skip(1).filter_map(|line| line.split(' ').next()));
            assert_eq!(found, built, "seed {seed}: {flags}");
            (present, absent) = (present + built.len(), absent + CRATES - 1 - built.len());
        }
    }
    assert!(present > 50 && absent > 50, "{present} built, {absent} not");
}
