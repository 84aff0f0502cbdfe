//! Each of the seven failures, at every step of a switch that waits at every step.

use std::sync::{Arc, Mutex};

use v4_modes::signal::ADDED;
use v4_modes::*;

use crate::game::*;

const ASSETS: [&str; 4] = ["core.bin", "guns.bin", "new.bin", "rules.bin"];
const FEATURES: [&str; 3] = ["Core", "Guns", "Rules"];
const ACTIONS: [&str; 8] = ["Core1", "Core2", "Guns1", "Guns2", "Rules1", "Rules2", "set", "own"];
const PAUSERS: [&str; 2] = ["save", "fade"];
/// A poll for each asset and each action, and one while both pausers run.
const STEPS: usize = ASSETS.len() + ACTIONS.len() + PAUSERS.len();

const FILE: &str = r#"
  "features": { "Kept": { "actions": [{ "add-components": ["engine"], "to": "Pawn" }] } },
  "action_sets": { "Set": [{ "scripted": "set" }, { "grant-attributes": ["Magic"], "to": "Pawn" }] },
  "experiences": {
    "Old": { "pawn": { "stat_block": "Body" }, "features": ["Kept", "Legacy"],
             "actions": [{ "add-components": [{ "health": 1 }], "to": "Pawn" }] },
    "New": { "pawn": { "stat_block": "Magic" }, "features": ["Kept", "Guns", "Rules"], "action_sets": ["Set"],
             "assets": { "shared": ["new.bin"] },
             "actions": [{ "add-components": [{ "health": 2 }], "to": "Pawn" }, { "scripted": "own" }] },
    "Orphan": { "pawn": "none", "features": ["Absent"] },
    "Empty": { "pawn": "none", "actions": [{ "note": [] }] } }"#;

/// Adds to the world and to each pawn, and waits for its flag. Other flags make it fail.
#[derive(serde::Deserialize)]
struct Scripted(String);

impl Action<Game> for Scripted {
    fn validate(&self, check: &mut Check<'_>) {
        if self.0.ends_with('!') {
            check.fault("it is misspelt");
        }
    }

    fn apply(&self, context: &mut Context<'_, Game>) -> Result<(), ActionError> {
        let (name, flag) = (self.0.clone(), self.0.clone());
        context.add(note(&name))?;
        context.extend(Tag::new("Pawn"), ADDED, move |actor| {
            actor.add(Mark(name.clone()))?;
            let fails = format!("fail {name} on {}", entity(actor.actor()).id());
            if actor.world().flags.contains(&fails) { Err("no".into()) } else { Ok(()) }
        })?;
        context.wait_until(&self.0, move |game| game.flags.contains(&flag));
        if context.world().flags.contains(&format!("fail {}", self.0)) {
            Err("no".into())
        } else {
            Ok(())
        }
    }
}

struct Switch {
    rig: Rig,
    requests: Arc<Mutex<Vec<AssetRequest>>>,
    baseline: (Vec<String>, Inventory),
}

impl Switch {
    /// From `Old` to `New`, with one feature left out or one action made invalid.
    fn begin(broken: &str) -> Switch {
        let spelt = |name: String| if name == broken { name + "!" } else { name };
        let mut registry = bare_registry();
        registry.add_action_kind::<Scripted>("scripted");
        let file = FILE.replace(&format!(r#""scripted": "{broken}""#), r#""scripted": "!""#);
        registry.add_document(&document(&file)).unwrap();
        for name in FEATURES.into_iter().filter(|name| *name != broken) {
            let feature =
                if name == "Guns" { Feature::new().requires("Core") } else { Feature::new() };
            let feature = (feature
                .assets(Bundle::Shared, [format!("{}.bin", name.to_lowercase())]))
            .init(Init::new(HERO).on(InitState::Spawned, move |it| it.add(Mark(name.into()))))
            .action("first", Scripted(spelt(format!("{name}1"))))
            .action("second", Scripted(spelt(format!("{name}2"))));
            registry.add_feature(name, feature).unwrap();
        }
        let legacy = Feature::<Game>::new().on_activate("legacy", Role::Both, |context| {
            for name in PAUSERS {
                context
                    .pause_deactivation(name, move |context| Scripted(name.into()).apply(context));
            }
            context.add(note("legacy"))
        });
        registry.add_feature("Legacy", legacy).unwrap();
        let requests = Arc::new(Mutex::new(Vec::new()));
        let queue = requests.clone();
        let modes =
            Modes::with_source(registry, move |request| queue.lock().unwrap().push(request));
        let mut rig = Rig::new(&modes, WorldKind::Standalone);
        [HERO, HERO, GRUNT].iter().for_each(|kind| _ = rig.spawn(kind));
        rig.load("Old");
        // Played a little, so that a component that was taken off and put back would show.
        rig.game.ecs.query_mut::<&mut Health>().into_iter().for_each(|health| health.0 = 77);
        let baseline = (rig.game.census(), rig.loader.inventory());
        rig.begin("New");
        rig.poll();
        Switch { rig, requests, baseline }
    }

    /// After `steps` things that it waited for have come.
    fn at(steps: usize) -> Switch {
        let mut switch = Switch::begin("nothing");
        (0..steps).for_each(|_| switch.step());
        assert!(switch.rig.loader.state().is_busy());
        switch
    }

    fn awaited(&self) -> String {
        self.rig.loader.waiting_for().next().expect("a busy load names what it waits for").into()
    }

    fn take_request(&self) -> Option<AssetRequest> {
        let (mut requests, awaited) = (self.requests.lock().unwrap(), self.awaited());
        let at =
            requests.iter().position(|request| request.is_wanted() && request.path() == awaited)?;
        Some(requests.remove(at))
    }

    fn step(&mut self) {
        match self.take_request() {
            Some(request) => request.deliver(()),
            None => _ = self.rig.game.flags.insert(self.awaited()),
        }
        self.rig.poll();
    }

    fn run_out(&mut self) {
        while self.rig.loader.state().is_busy() {
            self.step();
        }
    }

    #[track_caller]
    fn assert_baseline_after(mut self, failure: Failure) -> Culprit {
        let LoadState::Failed(error) = self.rig.poll() else { panic!("it did not fail") };
        assert_eq!(error.failure(), failure, "{error}");
        assert_eq!((self.rig.game.census(), self.rig.loader.inventory()), self.baseline, "{error}");
        assert_eq!(self.rig.loader.experience(), Some("Old"));
        assert!(self.requests.lock().unwrap().iter().all(|request| !request.is_wanted()));
        assert!(FEATURES.iter().all(|feature| self.rig.loader.modes().worlds_using(feature) == 0));
        self.rig.loader.unload_now(&mut self.rig.game);
        assert_eq!(self.rig.game.census(), [""; 0]);
        error.culprit().clone()
    }
}

#[test]
fn the_switch_goes_through_each_state_and_names_what_it_waits_for() {
    let (mut switch, mut seen, mut progress) = (Switch::at(0), Vec::new(), Vec::new());
    for _ in 0..STEPS {
        seen.push((switch.rig.loader.state().clone(), switch.awaited()));
        progress.push(switch.rig.loader.progress());
        switch.step();
    }
    let stage = |state: LoadState, names: &[&str]| -> Vec<_> {
        names.iter().map(|name| (state.clone(), name.to_string())).collect()
    };
    let expected = [
        stage(LoadState::LoadingAssets, &ASSETS),
        stage(LoadState::LoadingGameFeatures, &ACTIONS[..6]),
        stage(LoadState::ExecutingActions, &ACTIONS[6..]),
        stage(LoadState::Deactivating, &PAUSERS),
    ];
    assert_eq!(seen, expected.concat());
    assert!(progress.is_sorted() && progress[0] == 0.0 && progress[STEPS - 1] < 1.0);
    assert_eq!((switch.rig.poll(), switch.rig.loader.progress()), (LoadState::Loaded, 1.0));
    assert_eq!(switch.rig.game.notes(), ACTIONS);
    assert!(switch.rig.game.census().contains(&"0: health 2".into()));
}

#[test]
fn an_unknown_asset_leaves_the_baseline() {
    for (step, asset) in ASSETS.into_iter().enumerate() {
        let switch = Switch::at(step);
        switch.take_request().unwrap().fail("no such asset");
        assert_eq!(
            switch.assert_baseline_after(Failure::UnknownAsset),
            Culprit::Asset(asset.into())
        );
    }
}

#[test]
fn a_missing_feature_leaves_the_baseline() {
    for feature in FEATURES {
        let culprit = Switch::begin(feature).assert_baseline_after(Failure::MissingFeature);
        assert_eq!(culprit, Culprit::Part(Owner::Feature(feature.into())));
    }
}

#[test]
fn an_invalid_action_leaves_the_baseline() {
    for action in ACTIONS {
        let culprit = Switch::begin(action).assert_baseline_after(Failure::Validation);
        assert!(matches!(culprit, Culprit::Action(..)));
    }
}

/// These three are found before a load does anything, so at a later step they can only come as
/// another load that replaces it.
#[test]
fn an_unknown_or_invalid_experience_asked_for_at_any_step_leaves_the_baseline() {
    let asked = [
        ("Nope", Failure::UnknownAsset),
        ("Orphan", Failure::MissingFeature),
        ("Empty", Failure::Validation),
    ];
    for step in 0..STEPS {
        for (id, failure) in asked {
            let mut switch = Switch::at(step);
            switch.rig.begin(id);
            switch.assert_baseline_after(failure);
        }
    }
}

#[test]
fn cancelling_at_any_step_leaves_the_baseline() {
    for step in 0..STEPS {
        let mut switch = Switch::at(step);
        switch.rig.loader.cancel(&mut switch.rig.game);
        assert_eq!(switch.assert_baseline_after(Failure::Cancelled), Culprit::Caller);
    }
}

#[test]
fn an_error_in_any_action_or_on_any_actor_leaves_the_baseline() {
    for action in ACTIONS.into_iter().chain(PAUSERS) {
        for place in ["", " on 0", " on 1", " on 2"] {
            let mut switch = Switch::at(0);
            switch.rig.game.flags.insert(format!("fail {action}{place}"));
            switch.run_out();
            switch.assert_baseline_after(if PAUSERS.contains(&action) {
                Failure::Pauser
            } else {
                Failure::Activation
            });
        }
    }
}

#[test]
fn a_timeout_at_any_step_or_a_pauser_that_never_finishes_leaves_the_baseline() {
    for step in 0..STEPS {
        let mut switch = Switch::at(step);
        let awaited = switch.awaited();
        assert!((0..30).all(|_| switch.rig.poll().is_busy()), "30 s is not yet too long");
        if PAUSERS.contains(&&*awaited) {
            let pauser = Culprit::Action(Owner::Feature("Legacy".into()), awaited);
            assert_eq!(switch.assert_baseline_after(Failure::Pauser), pauser);
        } else {
            switch.assert_baseline_after(Failure::Incomplete);
        }
    }
}

#[test]
fn a_partial_load_leaves_the_baseline() {
    for (step, asset) in ASSETS.into_iter().enumerate() {
        let switch = Switch::at(step);
        drop(switch.take_request());
        assert_eq!(switch.assert_baseline_after(Failure::Incomplete), Culprit::Asset(asset.into()));
    }
}

#[test]
fn a_load_that_was_cancelled_at_any_step_can_be_tried_again() {
    let mut clean = Switch::at(0);
    clean.run_out();
    for step in 0..STEPS {
        let mut switch = Switch::at(step);
        switch.rig.loader.cancel(&mut switch.rig.game);
        switch.rig.begin("New");
        switch.rig.poll();
        switch.run_out();
        assert_eq!(switch.rig.game.census(), clean.rig.game.census());
    }
}
