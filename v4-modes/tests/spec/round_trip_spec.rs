//! `RoundTripSpec`: each built-in action takes away what it added, and the harness finds those that do not.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use v4_modes::signal::ADDED;
use v4_modes::*;

use crate::game::*;

/// Each with all that it gives a world of a hero (0), a grunt (1) and a HUD (2), and where it runs.
const BUILT_IN: &[(&str, &[&str], Role)] = &[
    (r#""call": "paint", "to": "Pawn.Grunt""#, &[r#"1: Mark("paint")"#], Role::Both),
    (
        r#""add-components": [{ "health": 5 }], "to": "Pawn""#,
        &["0: health 5", "1: health 5"],
        Role::Both,
    ),
    (r#""grant-abilities": ["Dash"], "to": "Pawn.Hero""#, &["0: can Dash"], Role::Both),
    (r#""grant-effects": ["Haste"], "to": "Pawn.Hero""#, &["0: speed 700"], Role::Both),
    (r#""grant-attributes": ["Magic"], "to": "Pawn.Hero""#, &["0: mana 50"], Role::Both),
    (r#""bind-input": ["jump"], "to": "Pawn""#, &[r#"0: Bind("jump")"#], Role::Client),
    (
        r#""add-input-contexts": ["pad"], "to": "Pawn.Hero""#,
        &[r#"0: InputContext("pad")"#],
        Role::Client,
    ),
    (r#""add-widgets": ["map"], "to": "Hud""#, &[r#"2: Widget("map")"#], Role::Client),
    (r#""add-layouts": ["split"], "to": "Hud""#, &[r#"2: Layout("split")"#], Role::Client),
    (r#""subscribe": ["kills"]"#, &[r#"Listener("kills")"#], Role::Both),
    (r#""subscribe": ["bots"], "role": "server""#, &[r#"Listener("bots")"#], Role::Server),
    (r#""add-cue-paths": ["fx"]"#, &[r#"CuePath("fx")"#], Role::Client),
];

/// The action in a feature, in an action set and in an experience's own list.
fn with_action(action: &str) -> Modes<Game> {
    modes_of(registry(&format!(
        r#""features": {{ "F": {{ "actions": [{{ {action} }}] }} }},
        "action_sets": {{ "S": [{{ {action} }}] }},
        "experiences": {{
          "ByFeature": {{ "pawn": "none", "features": ["F"] }},
          "BySet": {{ "pawn": "none", "action_sets": ["S"] }},
          "Own": {{ "pawn": "none", "actions": [{{ {action} }}] }} }}"#
    )))
}

#[test]
fn each_built_in_action_reaches_its_subsystem_in_its_role_and_no_other() {
    for (action, added, role) in BUILT_IN {
        for (kind, runs) in [
            (WorldKind::Standalone, true),
            (WorldKind::Client, *role != Role::Server),
            (WorldKind::DedicatedServer, *role != Role::Client),
            (WorldKind::Preview, false),
        ] {
            let mut rig = Rig::new(&with_action(action), kind);
            [HERO, GRUNT, HUD].iter().for_each(|kind| _ = rig.spawn(kind));
            rig.load("Own");
            assert_eq!(rig.game.census(), if runs { *added } else { &[] }, "{action} in {kind}");
        }
    }
}

#[test]
fn each_built_in_action_holds_under_every_condition() {
    for (action, ..) in BUILT_IN {
        let trip = RoundTrip::new(&with_action(action), Games);
        for experience in ["ByFeature", "BySet", "Own"] {
            assert_eq!(trip.check(experience), Ok(()), "{action} in {experience}");
        }
    }
}

#[test]
fn all_of_them_hold_together_with_pawn_data_init_work_waits_and_pausers() {
    let all: Vec<_> = BUILT_IN.iter().map(|(action, ..)| format!("{{ {action} }}")).collect();
    let mut registry = registry(&format!(
        r#""experiences": {{ "All": {{ "pawn": {{ "stat_block": "Body" }}, "features": ["Slow"], "actions": [{}] }} }}"#,
        all.join(",")
    ));
    let a_few_frames = |context: &mut Context<'_, Game>| {
        let end = context.world().frames + 3;
        context.wait_until("a few frames", move |game| game.frames >= end);
        Ok(())
    };
    let init = Init::new(HERO).needs(InitState::DataAvailable, signal::CONTROLLER);
    let slow = Feature::new()
        .init(init.on(InitState::GameplayReady, |actor| actor.add(Mark("ready".into()))))
        .on_activate("slow", Role::Both, move |context| {
            context.pause_deactivation("fade", a_few_frames);
            a_few_frames(context)
        });
    registry.add_feature("Slow", slow).unwrap();
    assert_eq!(RoundTrip::new(&modes_of(registry), Games).check("All"), Ok(()));
}

fn trip_of<F: Fixture>(feature: Feature<F::World>, fixture: F) -> RoundTrip<F> {
    let mut registry = Registry::new();
    registry.add_receiver(HERO, []);
    registry.add_feature("Radar", feature).unwrap();
    let body = r#""experiences": { "Hunt": { "pawn": "none", "features": ["Radar"] } }"#;
    registry.add_document(&document(body)).unwrap();
    RoundTrip::new(&Modes::new(registry, Files::default()), fixture)
}

/// A world with a subsystem that can be changed through a shared reference, past the context.
#[derive(Default)]
struct Porous(Mutex<Vec<String>>, u64);

impl Fixture for Porous {
    type World = Porous;

    fn world(&self, _: WorldKind) -> Porous {
        Porous::default()
    }

    fn spawn(&self, world: &mut Porous, _: &Tag) -> ActorId {
        world.1 += 1;
        ActorId(world.1)
    }

    fn destroy(&self, _: &mut Porous, _: ActorId) {}

    fn census(&self, world: &Porous) -> Vec<String> {
        world.0.lock().unwrap().clone()
    }
}

#[test]
fn a_leaky_action_fails_under_every_condition_and_is_named_with_its_leak() {
    let leaky = Feature::<Porous>::new().on_activate("listen", Role::Both, |context| {
        context.world().0.lock().unwrap().push("a listener for pings".into());
        Ok(())
    });
    let trip = trip_of(leaky, Porous::default());
    assert_eq!(
        trip.check("Hunt").unwrap_err().to_string(),
        "the round trip does not hold under ActorsBefore:\n  after deactivating in a standalone game, \
         `a listener for pings` should not be there; it is the work of action `listen` of feature `Radar`"
    );
    for condition in Condition::ALL.iter().filter(|it| **it != Condition::Switches) {
        let breach = trip.check_under("Hunt", *condition).unwrap_err();
        assert!(breach.faults[0].contains("`a listener for pings`"), "{breach}");
    }
}

#[test]
fn a_leak_on_one_side_of_the_network_is_found_there() {
    let leaky = Feature::<Porous>::new().on_actor("predict", Role::Client, HERO, ADDED, |actor| {
        if actor.actor_role() == ActorRole::Proxy {
            actor.world().0.lock().unwrap().push(format!("smoothing for {}", actor.actor()));
        }
        Ok(())
    });
    let breach =
        trip_of(leaky, Porous::default()).check_under("Hunt", Condition::Roles).unwrap_err();
    assert!(breach.faults[0].contains("in a client, `smoothing for actor 2`"), "{breach}");
}

#[test]
fn an_action_that_keeps_state_between_activations_fails() {
    static DONE: AtomicBool = AtomicBool::new(false);
    let once = Feature::new().on_activate("once", Role::Both, |context| {
        if DONE.swap(true, Ordering::Relaxed) { Ok(()) } else { context.add(note("radar")) }
    });
    let breach = trip_of(once, Games).check("Hunt").unwrap_err();
    assert!(
        breach.faults[0]
            .contains(r#"reactivating in a standalone game, `Note("radar")` is missing"#)
    );
}

#[test]
fn a_thing_added_twice_fails_and_so_does_a_census_that_sees_nothing() {
    let twice = Feature::new().on_activate("twice", Role::Both, |context| {
        context.add(note("radar")).and_then(|()| context.add(note("radar")))
    });
    assert!(
        trip_of(twice, Games).check("Hunt").unwrap_err().faults[0].contains("is there 2 times")
    );
    assert!(
        trip_of(Feature::new(), Games).check("Hunt").unwrap_err().faults[0]
            .contains("proves nothing")
    );
}

/// Has room for one sky, and says so only if `CLASHES`.
#[derive(Default)]
struct Dome<const CLASHES: bool>(Option<String>);

impl<const CLASHES: bool> Holds<String> for Dome<CLASHES> {
    type Receipt = ();

    fn add(&mut self, sky: String) -> Result<(), ActionError> {
        self.0 = Some(sky);
        Ok(())
    }

    fn remove(&mut self, (): ()) {
        self.0 = None;
    }

    fn clash(_: &String, _: &String) -> bool {
        CLASHES
    }
}

impl<const CLASHES: bool> Fixture for Dome<CLASHES> {
    type World = Self;

    fn world(&self, _: WorldKind) -> Self {
        Dome(None)
    }

    fn spawn(&self, _: &mut Self, _: &Tag) -> ActorId {
        unreachable!("no kind of actor is declared")
    }

    fn destroy(&self, _: &mut Self, _: ActorId) {}

    fn census(&self, world: &Self) -> Vec<String> {
        world.0.iter().cloned().collect()
    }
}

fn skies<const CLASHES: bool>(id: &str) -> Result<(), RoundTripError> {
    let mut registry = Registry::<Dome<CLASHES>>::new();
    registry.add_resource_kind::<String>("sky", Role::Both);
    let body = r#""experiences": {
        "Day": { "pawn": "none", "actions": [{ "sky": ["blue"] }] },
        "Night": { "pawn": "none", "actions": [{ "sky": ["black"] }] },
        "Muddle": { "pawn": "none", "actions": [{ "sky": ["red", "green"] }] } }"#;
    registry.add_document(&document(body)).unwrap();
    RoundTrip::new(&Modes::new(registry, Files::default()), Dome(None)).check(id)
}

#[test]
fn a_thing_that_displaces_another_modes_fails_in_a_switch_and_one_that_never_gets_in_fails_at_once()
{
    assert_eq!(skies::<false>("Day").unwrap_err().condition, Condition::Switches);
    assert_eq!(skies::<true>("Day"), Ok(()));
    let faults = skies::<true>("Muddle").unwrap_err().faults;
    assert_eq!(faults, [r#"after activating, "green" is held back by one that it clashes with"#]);
}

#[test]
fn a_feature_that_adds_only_on_one_side_or_waits_on_a_thread_holds() {
    let predicted = Feature::new().on_actor("predict", Role::Client, HERO, ADDED, |actor| {
        if actor.actor_role() == ActorRole::Owner {
            actor.add(Mark("guess".into()))
        } else {
            Ok(())
        }
    });
    assert_eq!(trip_of(predicted, Games).check("Hunt"), Ok(()));
    let slow = Feature::new().on_activate("bake", Role::Both, |context| {
        let baking =
            std::thread::spawn(|| std::thread::sleep(std::time::Duration::from_millis(20)));
        context.wait_until("the bake", move |_| baking.is_finished());
        context.add(note("baked"))
    });
    assert_eq!(trip_of(slow, Games).check_under("Hunt", Condition::ActorsBefore), Ok(()));
}
