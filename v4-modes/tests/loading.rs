//! The loader, on a world that is not V4's.

use std::time::Duration;

use proptest::prelude::*;
use v4_core::content::{Document, Files};
use v4_modes::{
    ActionError, AssetBatch, AssetSource, AssetStatus, Feature, Holds, LoadState, Loader, Registry,
};

/// Holds words, refuses the word `broken`, and logs every change.
#[derive(Debug, Default)]
struct World {
    words: Vec<String>,
    log: Vec<String>,
}

impl Holds<String> for World {
    type Receipt = String;

    fn add(&mut self, word: String) -> Result<String, ActionError> {
        if word == "broken" {
            return Err("no room for it".into());
        }
        self.log.push(format!("+{word}"));
        self.words.push(word.clone());
        Ok(word)
    }

    fn remove(&mut self, word: String) {
        self.log.push(format!("-{word}"));
        self.words.retain(|other| *other != word);
    }
}

const EXPERIENCES: &str = r#"{ "version": 1,
  "action_sets": { "Hud": [{ "say": ["hud"] }] },
  "experiences": {
    "AB": { "pawn": "none", "features": ["A", "B"], "action_sets": ["Hud"] },
    "BC": { "pawn": "none", "features": ["C"], "action_sets": ["Hud"], "actions": [{ "say": ["own"] }] },
    "Reads": { "pawn": "none", "features": ["Reader"] },
    "HalfWay": { "pawn": "none", "features": ["C"], "actions": [{ "say": ["half", "broken"] }] },
    "Lost": { "pawn": "none", "features": ["C", "Loser"] },
    "Ghost": { "pawn": "none", "features": ["Haunted"], "action_sets": ["Hud", "Hub", "hud"] },
    "Ring": { "pawn": "none", "features": ["X"] },
    "Idle": { "pawn": "none", "actions": [{ "say": [] }] }
  } }"#;

fn registry() -> Registry<World> {
    let says = |word: &'static str| {
        Feature::new().on_activate("say", move |to| to.add(String::from(word)))
    };
    let reader = Feature::new().assets(["motto.txt"]);
    let features = [
        ("A", says("a")),
        ("B", says("b")),
        ("C", says("c").requires("B")),
        (
            "Reader",
            reader.on_activate("read", |to| {
                to.add(to.assets().document("motto.txt")?.text().to_owned())
            }),
        ),
        ("Loser", Feature::new().assets(["lost.png"])),
        ("Haunted", Feature::new().requires("Raeder")),
        ("X", Feature::new().requires("Y")),
        ("Y", Feature::new().requires("A").requires("X")),
    ];
    let mut registry = Registry::new();
    registry.add_resource_kind::<String>("say");
    for (name, feature) in features {
        registry.add_feature(name, feature).expect("the name is free");
    }
    registry.add_document(&Document::new("modes.json", EXPERIENCES)).expect("the file reads");
    registry
}

/// Has every asset at the first poll, so that a test knows which step each poll takes.
struct AtOnce;

impl AssetSource for AtOnce {
    fn request(&mut self, _: Vec<String>) -> Box<dyn AssetBatch> {
        Box::new(AtOnce)
    }
}

impl AssetBatch for AtOnce {
    fn poll(&mut self) -> AssetStatus {
        AssetStatus::Ready(Files::default())
    }
}

fn running_ab(assets: impl AssetSource + 'static) -> (Loader<World>, World) {
    let (mut loader, mut world) = (Loader::new(registry(), assets), World::default());
    loader.load_blocking(&mut world, "ab").expect("it is valid");
    world.log.clear();
    (loader, world)
}

#[test]
fn a_switch_walks_through_the_states_and_touches_only_the_difference() {
    let (mut loader, mut world) = running_ab(AtOnce);
    loader.load(&mut world, "BC");
    assert_eq!(loader.state(), &LoadState::LoadingAssets { done: 0, total: 0 });
    let states = [(); 4].map(|()| loader.poll(&mut world, Duration::ZERO).clone());
    use LoadState::*;
    assert_eq!(states, [LoadingGameFeatures, ExecutingActions, Deactivating, Loaded]);
    assert_eq!(world.log, ["+c", "+own", "-a"]);
    assert_eq!(loader.experience(), Some("BC"));
}

#[test]
fn features_come_after_what_they_require_and_go_before_it() {
    let (mut loader, mut world) = (Loader::new(registry(), AtOnce), World::default());
    loader.load_blocking(&mut world, "BC").unwrap();
    let owners: Vec<_> =
        loader.owned().map(|(owner, kinds)| format!("{owner}: {}", kinds.len())).collect();
    assert_eq!(
        owners,
        ["feature `B`: 1", "feature `C`: 1", "action set `Hud`: 1", "experience `BC`: 1"]
    );
    loader.unload(&mut world);
    assert_eq!(world.log, ["+b", "+c", "+hud", "+own", "-own", "-hud", "-c", "-b"]);
}

#[test]
fn an_action_reads_the_assets_of_its_feature() {
    let (mut loader, mut world) = running_ab(Files::embedded(&[("motto.txt", b"onward")]));
    loader.load_blocking(&mut world, "Reads").unwrap();
    assert_eq!(world.words, ["onward"]);
}

#[test]
fn a_failed_load_says_why_and_leaves_the_running_experience_alone() {
    let (mut loader, mut world) = running_ab(Files::default());
    let errors = ["Raeds", "HalfWay", "Lost", "Ghost", "Ring", "Idle"].map(|id| {
        let error = loader.load_blocking(&mut world, id).unwrap_err();
        assert_eq!(world.words, ["a", "b", "hud"], "{id}");
        assert_eq!(loader.experience(), Some("AB"));
        format!("{}: {error}", error.tag())
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn assets_that_never_come_time_out() {
    struct Never;
    impl AssetSource for Never {
        fn request(&mut self, _: Vec<String>) -> Box<dyn AssetBatch> {
            Box::new(Never)
        }
    }
    impl AssetBatch for Never {
        fn poll(&mut self) -> AssetStatus {
            AssetStatus::Loading(0)
        }
    }
    let (mut loader, mut world) = (Loader::new(registry(), Never), World::default());
    loader.load(&mut world, "Reads");
    assert!(loader.poll(&mut world, Duration::from_secs(30)).is_busy());
    let LoadState::Failed(error) = loader.poll(&mut world, Duration::from_secs(1)) else {
        panic!()
    };
    assert_eq!(error.to_string(), "only 0 of 1 assets arrived in 30s");
}

#[test]
fn validation_reports_every_experience_at_once() {
    insta::assert_snapshot!(registry().validate().unwrap_err());
}

#[test]
fn a_file_with_a_fault_adds_nothing() {
    let text = r#"{ "version": 1, "experiences": {
      "Fine": { "pawn": "none" },
      "Child": { "pawn": "none", "parent": "AB", "actions": [{ "sai": [] }, { "say": [7] }, {}] },
      "ab": { "pawn": { "data": { "stat_block": "Hero" } } } } }"#;
    let mut registry = registry();
    insta::assert_snapshot!(registry.add_document(&Document::new("more.json", text)).unwrap_err());
    let error =
        Loader::new(registry, AtOnce).load_blocking(&mut World::default(), "Fine").unwrap_err();
    assert_eq!(error.tag(), "unknown-experience");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        ..ProptestConfig::default()
    })]

    #[test]
    fn at_rest_the_world_holds_exactly_the_active_experience(steps in prop::collection::vec(0..9_usize, 0..60)) {
        let (mut loader, mut world) = running_ab(AtOnce);
        for step in steps {
            match step {
                0..3 => loader.load(&mut world, ["AB", "BC", "HalfWay"][step]),
                3 => loader.cancel(&mut world),
                4 => loader.unload(&mut world),
                _ => drop(loader.poll(&mut world, Duration::ZERO)),
            }
            let expected: &[&str] = match loader.experience() {
                Some("AB") => &["a", "b", "hud"],
                Some(_) => &["b", "c", "hud", "own"],
                None => &[],
            };
            prop_assert!(loader.state() != &LoadState::Loaded || !expected.is_empty());
            world.words.sort();
            prop_assert!(loader.state().is_busy() || world.words == expected, "{world:?}");
        }
    }
}
