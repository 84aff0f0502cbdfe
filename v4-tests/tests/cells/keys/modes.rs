//! Experiences, action sets, features, modes and playlists.

use std::fmt::Write;
use std::sync::mpsc;

use v4_modes::signal::{ABILITIES_READY, ACTOR_READY, BIND_INPUT};
use v4_modes::{
    ActorRole, AssetRequest, Document, Fixture, Modes, Registry, ShelfFixture, Shelves, Tag,
    WorldKind,
};

use super::harness::{Trace, assert_keys_matter};

const FILE: &str = r#"{ "version": 1,
  "features": { "Rain": { "actions": [{ "subscribe": ["rain"] }] }, "Wind": { "actions": [{ "subscribe": ["wind"] }] } },
  "action_sets": { "Hud": [{ "subscribe": ["score"] }], "Map": [{ "subscribe": ["map"] }] },
  "experiences": { "Hunt": { "pawn": "none" }, "Race": {
    "pawn": { "stat_block": "Kart" }, "features": ["Rain"], "action_sets": ["Hud"], "assets": {},
    "actions": [{ "add-components": ["engine"], "to": "Player", "role": "both" }, { "subscribe": ["laps"] },
      { "add-cue-paths": ["fx"] }, { "call": "honk", "to": "Player" },
      { "grant-abilities": ["Boost"], "to": "Player" }, { "grant-effects": ["Grip"], "to": "Player" },
      { "grant-attributes": ["Fuel"], "to": "Player" }, { "bind-input": ["steer"], "to": "Player" },
      { "add-input-contexts": ["driving"], "to": "Player" }, { "add-widgets": ["dial"], "to": "Player" },
      { "add-layouts": ["dash"], "to": "Player" }] } },
  "modes": { "Race": { "title": "Race", "cell": "Arcade", "entry_map": "Oval", "opposition": "PvE" } },
  "playlists": {
    "A": { "title": "Sprint", "experience": "Race", "map": "Oval" },
    "B": { "title": "Chase", "experience": "Hunt", "map": "Woods" } } }"#;

const TABLE: &str = r#"
    /features/Rain/requires ["Wind"]
    /features/Rain/assets {"shared":["rain.png"]}
    /features/Rain/actions []
    /action_sets/Hud/0/subscribe ["time"]
    /experiences/Race/features ["Wind"]
    /experiences/Race/action_sets ["Map"]
    /experiences/Race/pawn "none"
    /experiences/Race/pawn/stat_block "Bike"
    /experiences/Race/assets/shared ["a.png"]
    /experiences/Race/assets/client ["a.png"]
    /experiences/Race/assets/server ["a.png"]
    /experiences/Race/actions/0/to "Bot"
    /experiences/Race/actions/0/on "actor-ready"
    /experiences/Race/actions/0/role "client" "server"
    /experiences/Race/actions/0/add-components ["wings"]
    /experiences/Race/actions/1/subscribe ["crashes"]
    /experiences/Race/actions/2/add-cue-paths ["sfx"]
    /experiences/Race/actions/3/call "wave"
    /experiences/Race/actions/4/grant-abilities ["Jump"]
    /experiences/Race/actions/5/grant-effects ["Skid"]
    /experiences/Race/actions/6/grant-attributes ["Heat"]
    /experiences/Race/actions/7/bind-input ["brake"]
    /experiences/Race/actions/8/add-input-contexts ["flying"]
    /experiences/Race/actions/9/add-widgets ["clock"]
    /experiences/Race/actions/10/add-layouts ["split"]
    /modes/Race/title "Rally"
    /modes/Race/cell "RTS"
    /modes/Race/entry_map "Hills"
    /modes/Race/opposition "PvP"
    /playlists/A/title "Dash"
    /playlists/A/description "Three laps"
    /playlists/A/order 1
    /playlists/A/experience "Hunt"
    /playlists/A/map "Hills"
    /playlists/A/max_players 2
    /playlists/A/session {"ranked":"yes"}
"#;

const PLAYER: Tag = Tag::new("Player");
const SIGNALS: [Tag; 3] = [ABILITIES_READY, BIND_INPUT, ACTOR_READY];

/// With every built-in kind of action.
fn registry() -> Registry<Shelves> {
    let mut registry = Registry::new();
    registry.add_receiver(PLAYER, SIGNALS);
    registry.add_receiver(Tag::new("Bot"), []);
    registry.enable_pawn_data();
    registry.enable_grants();
    registry.enable_cue_paths();
    registry.enable_components::<String>();
    registry.enable_input_binds::<String>();
    registry.enable_input_contexts::<String>();
    registry.enable_widgets::<String>();
    registry.enable_layouts::<String>();
    registry.enable_subscriptions::<String>();
    for name in ["honk", "wave"] {
        registry.add_callback(name, move |actor| actor.request(name));
    }
    registry
}

/// Lists the menu, and loads its first row on a server and on a client.
fn play(file: &Document) -> Trace {
    let (mut registry, (requests, requested)) = (registry(), mpsc::channel());
    registry.add_document(file)?;
    // A mode and a playlist only describe, for a host to read.
    let menu = registry.playlists();
    let mut trace = format!("{:?} {menu:?}", registry.modes().get("Race"));
    let experience = menu[0].1.experience.clone();
    let modes = Modes::with_source(registry, move |request: AssetRequest| {
        requests.send(request.path().to_owned()).expect("the test is listening");
        request.deliver(());
    });
    for (kind, role) in
        [(WorldKind::DedicatedServer, ActorRole::Authority), (WorldKind::Client, ActorRole::Owner)]
    {
        let (mut world, mut loader) = (Shelves::default(), modes.loader(kind));
        loader.load_blocking(&mut world, &experience)?;
        let player = world.spawn();
        loader.add_actor(&mut world, player, PLAYER, role)?;
        write!(trace, "{:?}", ShelfFixture.census(&world))?;
        for signal in SIGNALS {
            loader.signal(&mut world, player, signal)?;
        }
        write!(
            trace,
            "{:?} {:?}",
            ShelfFixture.census(&world),
            Vec::from_iter(requested.try_iter())
        )?;
    }
    Ok(trace)
}

#[test]
fn each_key_of_experiences_and_playlists_matters() {
    assert_keys_matter(FILE, TABLE, play);
}
