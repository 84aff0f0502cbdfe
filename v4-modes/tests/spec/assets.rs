//! Bundles, and assets from disk and from the host.

use std::sync::{Arc, Mutex};

use v4_modes::*;

use crate::game::*;

const FILE: &str = r#"
  "experiences": {
    "Match": { "pawn": "none", "features": ["Arena"], "assets": { "client": ["Hud.png"] },
               "actions": [{ "add-widgets": ["hud.png"], "to": "Hud" }] },
    "Lobby": { "pawn": "none", "features": ["Arena"] } }"#;

fn with_arena(read: fn(&mut Context<'_, Game>) -> Result<(), ActionError>) -> Registry<Game> {
    let arena = (Feature::new().assets(Bundle::Shared, ["maps/arena.txt"]))
        .assets(Bundle::Client, ["sky.png"])
        .assets(Bundle::Server, ["bots.txt"]);
    let mut registry = registry(FILE);
    registry.add_feature("Arena", arena.on_activate("read", Role::Both, read)).unwrap();
    registry
}

#[test]
fn each_kind_of_world_loads_its_own_bundles() {
    for (kind, expected) in [
        (WorldKind::Standalone, &["Hud.png", "bots.txt", "maps/arena.txt", "sky.png"][..]),
        (WorldKind::DedicatedServer, &["bots.txt", "maps/arena.txt"]),
        (WorldKind::Client, &["Hud.png", "maps/arena.txt", "sky.png"]),
        (WorldKind::Preview, &["Hud.png", "maps/arena.txt", "sky.png"]),
    ] {
        let mut rig = Rig::new(&Modes::with_source(with_arena(|_| Ok(())), drop), kind);
        rig.begin("Match");
        assert_eq!(rig.loader.waiting_for().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn an_asset_is_asked_for_once_and_dropped_when_the_last_world_lets_go() {
    let (handle, asked) = (Arc::new(()), Arc::new(Mutex::new(0)));
    let (engine, count) = (Arc::downgrade(&handle), asked.clone());
    let registry = with_arena(|context| Ok(_ = context.asset::<Arc<()>>("MAPS\\arena.txt")?));
    let modes = Modes::with_source(registry, move |request: AssetRequest| {
        *count.lock().unwrap() += 1;
        request.deliver(engine.upgrade().unwrap());
    });
    let held = || Arc::strong_count(&handle) - 1;
    let [mut client, mut server] =
        [WorldKind::Client, WorldKind::DedicatedServer].map(|it| Rig::new(&modes, it));
    client.load("Match");
    server.load("Match");
    assert_eq!(held(), 4);
    client.load("Lobby");
    assert_eq!(held(), 3);
    client.unload();
    assert_eq!((held(), modes.worlds_using("Arena")), (2, 1));
    server.unload();
    assert_eq!((held(), *asked.lock().unwrap()), (0, 4));
}

#[test]
fn files_come_from_disk_and_a_missing_one_is_named_and_can_be_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let registry =
        with_arena(|context| context.add(note(context.files().document("maps/arena.txt")?.text())));
    let files = Files::folder(folder.path());
    assert_eq!(registry.validate_assets(&files).unwrap_err().iter().len(), 4);
    let mut rig = Rig::new(&Modes::new(registry, files), WorldKind::DedicatedServer);
    std::fs::write(folder.path().join("bots.txt"), "").unwrap();
    let error = rig.try_load("Match").unwrap_err();
    assert_eq!(error.culprit(), &Culprit::Asset("maps/arena.txt".into()));
    assert!(error.to_string().ends_with("arena.txt: no such file"), "{error}");

    std::fs::create_dir(folder.path().join("Maps")).unwrap();
    std::fs::write(folder.path().join("Maps/Arena.txt"), "\u{feff}sand").unwrap();
    rig.load("Match");
    assert_eq!(rig.game.notes(), ["sand"]);
}

#[test]
fn the_games_thread_reads_no_file() {
    const SIZE: usize = 4 << 20;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("big.bin"), vec![7; SIZE]).unwrap();
    let mut registry = registry(FILE);
    let big =
        Feature::new().assets(Bundle::Shared, ["big.bin"]).on_activate("read", Role::Both, |it| {
            it.add(note(&it.files().bytes("big.bin")?.len().to_string()))
        });
    registry.add_feature("Arena", big).unwrap();
    let mut rig =
        Rig::new(&Modes::new(registry, Files::folder(folder.path())), WorldKind::Standalone);
    // The counter sees only this thread.
    assert!(allocation_counter::measure(|| rig.load("Lobby")).bytes_total < SIZE as u64 / 8);
    assert_eq!(rig.game.notes(), [SIZE.to_string()]);
}

#[test]
fn an_action_cannot_read_what_no_bundle_of_its_own_loads() {
    let registry = with_arena(|context| Ok(_ = context.asset::<String>("hud.png")?));
    assert_eq!(
        Rig::of(registry).try_load("Match").unwrap_err().to_string(),
        "action `read` of feature `Arena`: hud.png: no bundle of this action's owner loads it here"
    );
}
