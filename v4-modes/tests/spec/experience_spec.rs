//! `ExperienceSpec`: order, diffs, reference counts, leases and selection.

use v4_modes::*;

use crate::game::*;

const FILE: &str = r#"
  "features": {
    "A": { "actions": [{ "note": ["A"] }] },
    "B": { "requires": ["Base"], "assets": { "shared": ["b.bin"] },
           "actions": [{ "note": ["B"] }, { "grant-abilities": ["Dash"], "to": "Pawn" }] },
    "C": { "requires": ["B", "Base"], "actions": [{ "note": ["C"] }] },
    "Base": { "actions": [{ "note": ["Base"] }] },
    "Broken": { "actions": [{ "add-components": [{ "health": 0 }], "to": "Pawn" }] } },
  "action_sets": { "Hud": [{ "add-widgets": ["score"], "to": "Hud" }] },
  "experiences": {
    "AB": { "pawn": "none", "features": ["A", "B"], "action_sets": ["Hud"], "actions": [{ "note": ["AB"] }] },
    "BC": { "pawn": "none", "features": ["C", "B"], "action_sets": ["Hud"] },
    "Lobby": { "pawn": "none" },
    "Bad": { "pawn": "none", "features": ["Absent"] } },
  "playlists": {
    "Quick": { "title": "Quick match", "order": 2, "experience": "AB", "map": "yard", "max_players": 4, "session": { "ranked": "no" } },
    "Ranked": { "title": "Ranked", "order": 1, "experience": "BC", "map": "keep" } }"#;

fn modes() -> Modes<Game> {
    modes_of(registry(FILE))
}

#[test]
fn features_come_after_what_they_require_and_a_load_with_nothing_to_wait_for_takes_one_poll() {
    let mut rig = Rig::new(&modes(), WorldKind::Standalone);
    rig.begin("bc");
    assert_eq!((rig.poll(), rig.loader.experience()), (LoadState::Loaded, Some("BC")));
    assert_eq!(rig.game.notes(), ["Base", "B", "C"]);
    rig.loader.unload(&mut rig.game);
    assert_eq!(rig.loader.state(), &LoadState::Deactivating);
    assert_eq!((rig.poll(), rig.game.notes()), (LoadState::Unloaded, vec![]));
}

#[test]
fn a_switch_touches_only_its_diff() {
    let mut rig = Rig::new(&modes(), WorldKind::Standalone);
    [HERO, GRUNT, HUD].iter().for_each(|kind| _ = rig.spawn(kind));
    rig.load("AB");
    rig.game.touches = 0;
    rig.load("BC");
    assert_eq!(rig.game.notes(), ["Base", "B", "C"]);
    assert_eq!(rig.game.touches, 3, "A and AB go, and C comes");
    rig.load("BC");
    assert_eq!(rig.game.touches, 3);
}

#[test]
fn one_call_lists_what_each_part_owns_and_who_needs_it() {
    let mut rig = Rig::new(&modes(), WorldKind::Standalone);
    let pawns = [HERO, GRUNT].map(|kind| rig.spawn(&kind));
    let _lease = rig.loader.activate("B").unwrap();
    rig.load("BC");
    rig.poll();
    let inventory = rig.loader.inventory();
    assert_eq!(inventory.holdings()[1].resources[2].actors, pawns);
    insta::assert_snapshot!(inventory, @r#"
    feature `Base`, for feature `B` and feature `C`
      note: Note("Base")
    feature `B`, for feature `C` and experience `BC` and a lease
      asset: b.bin
      note: Note("B")
      grant-abilities: a handler for `Pawn` on `abilities-ready`
      grant-abilities: ability Dash, on 2 actors
    feature `C`, for experience `BC`
      note: Note("C")
    action set `Hud`, for experience `BC`
      add-widgets: a handler for `Hud` on `actor-ready`
    experience `BC`
    "#);
}

#[test]
fn a_leased_feature_reaches_game_worlds_now_and_later_and_stops_when_the_lease_ends() {
    let modes = modes();
    let [mut early, mut preview] =
        [WorldKind::Client, WorldKind::Preview].map(|it| Rig::new(&modes, it));
    let lease = modes.activate("B").unwrap();
    let mut late = Rig::new(&modes, WorldKind::DedicatedServer);
    for rig in [&mut early, &mut late, &mut preview] {
        rig.poll();
    }
    assert_eq!([early.game.notes(), late.game.notes()], [["Base", "B"]; 2]);
    assert_eq!((preview.game.touches, modes.worlds_using("Base")), (0, 2));

    early.load("AB");
    drop(lease);
    let mut last = Rig::new(&modes, WorldKind::Standalone);
    for rig in [&mut early, &mut late, &mut last] {
        rig.poll();
    }
    assert_eq!(early.game.notes(), ["Base", "B", "A", "AB"], "its experience still needs B");
    assert_eq!((late.game.census().len(), last.game.touches, modes.worlds_using("B")), (0, 0, 1));
}

#[test]
fn a_feature_leased_twice_stays_until_both_leases_end() {
    let mut rig = Rig::new(&modes(), WorldKind::Standalone);
    let [one, other] = [(); 2].map(|()| rig.loader.activate("A").unwrap());
    rig.poll();
    drop(one);
    rig.poll();
    assert_eq!((rig.game.notes(), rig.game.touches), (vec!["A"], 1));
    drop(other);
    assert_eq!((rig.poll(), rig.game.notes()), (LoadState::Unloaded, vec![]));
}

#[test]
fn a_lease_that_fails_takes_nothing_with_it_and_is_not_tried_at_every_poll() {
    let mut rig = Rig::new(&modes(), WorldKind::Standalone);
    rig.spawn(&HERO);
    assert_eq!(rig.loader.activate("Absent").unwrap_err().failure(), Failure::MissingFeature);
    let leases = ["Broken", "A"].map(|feature| rig.loader.activate(feature).unwrap());
    rig.load("Lobby");
    let errors =
        leases.each_ref().map(|lease| rig.loader.lease_error(lease).map(LoadError::failure));
    assert_eq!(errors, [Some(Failure::Activation), None]);
    let touches = rig.game.touches;
    assert_eq!(
        (rig.poll(), rig.game.notes(), rig.game.touches),
        (LoadState::Loaded, vec!["A"], touches)
    );
}

#[test]
fn a_lease_does_not_hide_how_an_experiences_load_ended() {
    let mut rig = Rig::new(&modes(), WorldKind::Standalone);
    let _lease = rig.loader.activate("A").unwrap();
    assert_eq!(rig.try_load("Nope").unwrap_err().failure(), Failure::UnknownAsset);
    assert_eq!(rig.game.notes(), ["A"]);
}

#[test]
fn a_lease_that_ends_while_it_loads_is_given_up() {
    let mut registry = registry(FILE);
    let endless = Feature::new().on_activate("wait", Role::Both, |context| {
        context.wait_until("nothing", |_| false);
        context.add(note("endless"))
    });
    registry.add_feature("Endless", endless).unwrap();
    let mut rig = Rig::of(registry);
    let lease = rig.loader.activate("Endless").unwrap();
    assert_eq!(rig.poll(), LoadState::LoadingGameFeatures);
    drop(lease);
    assert_eq!((rig.poll(), rig.game.notes()), (LoadState::Unloaded, vec![]));
}

#[test]
fn the_strongest_source_wins_whatever_the_order_of_offers() {
    use Source::*;
    let order = [Matchmaking, UrlOption, DeveloperSetting, CommandLine, WorldSetting];
    for strongest in 0..=order.len() {
        let offers = order[strongest..].iter().rev();
        let selection =
            offers.fold(Selection::new("Lobby"), |it, source| it.offer(*source, Some("ab")));
        let choice =
            selection.offer(Matchmaking, Some(" ")).choose(&modes(), Fallback::Refuse).unwrap();
        let expected = order.get(strongest).map_or(("Lobby", Default), |source| ("AB", *source));
        assert_eq!((&*choice.experience, choice.source), expected);
    }
}

#[test]
fn an_invalid_winner_gives_way_to_the_stated_fallback() {
    let selection = Selection::new("Lobby")
        .url("yard?Experience=Bad#top")
        .offer(Source::WorldSetting, Some("BC"));
    let choose = |fallback| selection.choose(&modes(), fallback);
    assert_eq!(choose(Fallback::Refuse).unwrap_err().failure(), Failure::MissingFeature);
    assert_eq!(choose(Fallback::NextSource).unwrap().experience, "BC");
    let Choice { experience, passed_over, .. } = choose(Fallback::Default).unwrap();
    assert_eq!(
        (&*experience, passed_over.len(), passed_over[0].0),
        ("Lobby", 1, Source::UrlOption)
    );
    assert!(Selection::new("Nope").choose(&modes(), Fallback::Default).is_err());
}

#[test]
fn a_client_in_another_process_loads_the_id_that_the_server_sends() {
    let (mut server, mut client) =
        (Rig::new(&modes(), WorldKind::DedicatedServer), Rig::new(&modes(), WorldKind::Client));
    [&mut server, &mut client].into_iter().for_each(|rig| _ = rig.spawn(&HUD));
    let first = server.loader.modes().registry().playlists()[0].1.clone();
    server.load(&first.experience);
    client.load(server.loader.experience().unwrap());
    assert_eq!(server.game.census(), [r#"Note("B")"#, r#"Note("Base")"#, r#"Note("C")"#]);
    assert_eq!(client.game.census()[0], r#"0: Widget("score")"#);
    assert_eq!(client.game.census()[1..], server.game.census());
}

#[test]
fn loaders_can_live_in_an_engines_shared_resources() {
    fn from_any_thread<T: Send + Sync + 'static>(it: T) -> T {
        std::thread::spawn(|| it).join().unwrap()
    }
    assert_eq!(from_any_thread(modes().loader(WorldKind::Client)).state(), &LoadState::Unloaded);
}
