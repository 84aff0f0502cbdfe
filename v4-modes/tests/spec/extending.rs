//! Handlers, counted requests and deferred work.

use std::sync::{Arc, Mutex};

use v4_modes::signal::{ABILITIES_READY, ADDED, BIND_INPUT, CONTROLLER};
use v4_modes::*;

use crate::game::*;

const FILE: &str = r#"
  "features": {
    "Frail": { "actions": [{ "add-components": [{ "health": 1 }, "engine"], "to": "Pawn" }, { "grant-effects": ["Haste"], "to": "Pawn" }] },
    "Tough": { "actions": [{ "add-components": [{ "health": 9 }, "engine"], "to": "Pawn" }, { "grant-effects": ["Haste"], "to": "Pawn" }] } },
  "experiences": {
    "Frail": { "pawn": "none", "features": ["Frail"] },
    "Tough": { "pawn": "none", "features": ["Tough"] },
    "Both": { "pawn": "none", "features": ["Frail", "Tough"] },
    "Dead": { "pawn": "none", "actions": [{ "add-components": ["engine", { "health": 0 }], "to": "Pawn" }, { "call": "paint", "to": "Pawn" }] },
    "Paint": { "pawn": "none", "actions": [{ "call": "paint", "to": "Pawn", "on": "bind-input" }] },
    "Late": { "pawn": "none", "features": ["Late"] } }"#;

#[test]
fn a_handler_runs_once_whether_it_comes_before_between_or_after_the_actor_and_its_signal() {
    for loads_at in 0..3 {
        let mut rig = Rig::of(registry(FILE));
        let load_at = |rig: &mut Rig, moment| (moment == loads_at).then(|| rig.load("Paint"));
        load_at(&mut rig, 0);
        let hero = rig.spawn_as(&HERO, ActorRole::Owner);
        load_at(&mut rig, 1);
        rig.signal(hero, &ABILITIES_READY);
        assert_eq!(rig.game.touches, 0);
        rig.signal(hero, &BIND_INPUT);
        load_at(&mut rig, 2);
        rig.signal(hero, &BIND_INPUT);
        assert_eq!((rig.game.marks(hero), rig.game.touches), (vec!["paint"], 1));
    }
}

#[test]
fn what_is_requested_twice_stays_until_both_have_let_go() {
    let mut rig = Rig::of(registry(FILE));
    rig.spawn(&GRUNT);
    rig.load("Both");
    assert_eq!(rig.game.census(), ["0: engine", "0: health 1", "0: speed 700"]);
    assert!(rig.loader.inventory().to_string().contains("Health(9) (held back)"));
    rig.game.touches = 0;
    rig.load("Tough");
    assert_eq!(rig.game.census(), ["0: engine", "0: health 9", "0: speed 700"]);
    assert_eq!(rig.game.touches, 2, "one health for the other");
    rig.load("Frail");
    assert_eq!(rig.game.census(), ["0: engine", "0: health 1", "0: speed 700"]);
}

#[test]
fn removal_by_death_and_by_deactivation_work_in_either_order_and_twice() {
    for dies_first in [true, false] {
        let mut rig = Rig::of(registry(FILE));
        let hero = rig.spawn(&HERO);
        rig.load("Paint");
        for is_death in [dies_first, !dies_first, dies_first, !dies_first] {
            if is_death {
                _ = rig.loader.remove_actor(&mut rig.game, hero)
            } else {
                rig.unload()
            }
            assert_eq!((rig.game.census().len(), rig.game.touches), (0, 2));
        }
    }
}

#[test]
fn a_handler_that_fails_on_a_late_actor_is_undone_and_the_others_still_run() {
    let mut rig = Rig::of(registry(FILE));
    rig.load("Dead");
    let grunt = rig.game.spawn();
    let error =
        rig.loader.add_actor(&mut rig.game, grunt, GRUNT, ActorRole::Authority).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("action `add-components` of experience `Dead` failed on actor")
    );
    assert_eq!(rig.game.census(), [r#"0: Mark("paint")"#]);
    assert_eq!(rig.loader.waits(grunt), [Wait::Failed(error.to_string())]);
    rig.unload();
    assert!(rig.loader.is_ready(grunt));
}

#[test]
fn a_request_that_was_held_back_and_then_refused_is_reported_on_its_actor() {
    let mut rig = Rig::of(registry(FILE));
    let grunt = rig.spawn(&GRUNT);
    rig.load("Frail");
    rig.load("Dead");
    assert_eq!(
        rig.loader.waits(grunt),
        [Wait::Failed("Health(0) was refused: no health is no use".into())]
    );
}

#[test]
fn wrong_calls_about_actors_are_refused_and_change_nothing() {
    let mut rig = Rig::of(registry(FILE));
    rig.load("Paint");
    let proxy = rig.spawn_as(&HERO, ActorRole::Proxy);
    let (Rig { game, loader }, stranger) = (&mut rig, ActorId(7));
    let errors = [
        loader.add_actor(game, proxy, HERO, ActorRole::Proxy),
        loader.add_actor(game, stranger, Tag::new("Pawn.Heor"), ActorRole::Proxy),
        loader.signal(game, stranger, BIND_INPUT),
        loader.new_life(game, stranger),
        loader.signal(game, proxy, Tag::new("bind-inptu")),
        loader.signal(game, proxy, CONTROLLER),
    ]
    .map(Result::unwrap_err);
    let tags = [
        "already-registered",
        "undeclared",
        "not-registered",
        "not-registered",
        "undeclared",
        "proxy-controller",
    ];
    assert_eq!((errors.each_ref().map(ActorError::tag), game.touches), (tags, 0));
    assert_eq!(
        errors[1].to_string(),
        "unknown kind of actor `Pawn.Heor`; did you mean `Pawn.Hero`?"
    );
}

#[test]
fn deferred_work_lands_only_in_its_own_entry() {
    let (entries, actor_entries) =
        (Arc::new(Mutex::new(Vec::new())), Arc::new(Mutex::new(Vec::new())));
    let (keep, keep_actor) = (entries.clone(), actor_entries.clone());
    let late = Feature::new()
        .on_activate("world", Role::Both, move |it| {
            keep.lock().unwrap().push(it.entry());
            Ok(())
        })
        .on_actor("actor", Role::Both, HERO, ADDED, move |it| {
            keep_actor.lock().unwrap().push(it.entry());
            Ok(())
        });
    let mut registry = registry(FILE);
    registry.add_feature("Late", late).unwrap();
    let modes = modes_of(registry);
    let [mut rig, mut other] = [(); 2].map(|()| Rig::new(&modes, WorldKind::Standalone));
    let (hero, _) = (rig.spawn(&HERO), other.spawn(&HERO));
    other.load("Late");
    rig.load("Late");
    rig.unload();
    rig.load("Late");
    rig.loader.new_life(&mut rig.game, hero).unwrap();

    let Rig { game, loader } = &mut rig;
    let (entries, actor_entries) =
        (entries.lock().unwrap().clone(), actor_entries.lock().unwrap().clone());
    let landed =
        entries.iter().map(|entry| loader.resume(game, *entry, |it| it.add(note("late"))).unwrap());
    assert_eq!(
        landed.collect::<Vec<_>>(),
        [false, false, true],
        "another world's, an old one, its own"
    );
    let mark = |it: &mut ActorContext<'_, Game>| it.add(Mark("late".into()));
    let landed = actor_entries.iter().map(|entry| loader.resume_actor(game, *entry, mark).unwrap());
    assert_eq!(
        landed.collect::<Vec<_>>(),
        [false, false, false, true],
        "and one of an earlier life"
    );
    assert!(
        loader.resume(game, entries[2], |it| it.add(note("half")).and(Err("no".into()))).is_err()
    );
    assert_eq!(game.census(), [r#"0: Mark("late")"#, r#"Note("late")"#]);
    rig.unload();
    assert_eq!(rig.game.census(), [""; 0]);
}

#[test]
fn a_handler_on_a_signal_that_nothing_sends_fails_its_load() {
    let mut registry = registry(FILE);
    let typo = Feature::new()
        .on_activate("typo", Role::Both, |it| it.extend(HERO, Tag::new("contoller"), |_| Ok(())));
    registry.add_feature("Late", typo).unwrap();
    assert!(
        Rig::of(registry)
            .try_load("Late")
            .unwrap_err()
            .to_string()
            .ends_with("did you mean `controller`?")
    );
}
