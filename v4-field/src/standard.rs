//! A genre as its own mode equips it, for a program that has no host.

use std::error::Error;

use v4_core::content::{ContentError, Document, Files, Findings};
use v4_modes::signal::{ABILITIES_READY, ACTOR_READY, BIND_INPUT};
use v4_modes::{ActorId, ActorRole, Equips, Loader, Modes, Registry, Shelves, Tag, WorldKind};
use v4_present::{Component, InputBind, InputContext, Layout, Seat, Widget};

use crate::{Genre, Plan, register};

const PLAYERS: [Tag; 4] =
    [Tag::new("Player.1"), Tag::new("Player.2"), Tag::new("Player.3"), Tag::new("Player.4")];
/// The sets that a host defines. None may be empty, and nothing in these reaches a mission.
const HOSTS_OWN: &str = r#"{ "version": 1, "action_sets": {
  "SharedInput": [{ "bind-input": [{ "input": "Up", "control": "up" }], "to": "Player" }],
  "StandardComponents": [{ "add-components": ["score"], "to": "Player" }],
  "StandardHUD": [{ "add-widgets": [{ "shows": "banner", "slot": "top" }], "to": "Hud" }] } }"#;

impl<G: Genre> Plan<G> {
    /// As [`load`](Self::load), with the verbs and gadgets that the genre's `mode.json` gives the first player.
    /// Of that file's faults, it may report only the first.
    pub fn standard(files: &Files) -> Result<Plan<G>, Findings> {
        let mut registry = registry()?;
        register::<G>(&mut registry, files)?;
        let refusal = |cause: &dyn ToString| ContentError::new(G::MODE, cause.to_string());
        // The loader tells of a file's faults in one message, and `load` has each with its place.
        let (loader, world, player) = loaded(registry, files, G::MODE).map_err(|cause| {
            Plan::<G>::load(files).err().unwrap_or_else(|| refusal(&cause).into())
        })?;
        let cause = format!("the experience does not list the feature `{}`", G::CELL);
        let plan = Plan::loaded(&world).ok_or_else(|| refusal(&cause))?;
        let gadget = world.on(player).find(|it| matches!(it, Component::Gadget(_)));
        match (plan.rules.gadgets_for(&[]).err(), gadget) {
            (Some(cause), Some(gadget)) => Err(loader.blame(gadget, cause).into()),
            _ => Ok(plan),
        }
    }
}

fn registry() -> Result<Registry<Shelves>, Findings> {
    let mut registry = Registry::new();
    for player in PLAYERS {
        registry.add_receiver(player, [ABILITIES_READY, BIND_INPUT, ACTOR_READY]);
    }
    registry.add_receiver(Tag::new("Hud"), [ACTOR_READY]);
    registry.enable_pawn_data();
    registry.enable_grants();
    registry.enable_components::<Component>();
    registry.enable_input_contexts::<InputContext>();
    registry.enable_input_binds::<InputBind>();
    registry.enable_layouts::<Layout>();
    registry.enable_widgets::<Widget>();
    registry.add_document(&Document::new("host.json", HOSTS_OWN))?;
    Ok(registry)
}

fn loaded(
    registry: Registry<Shelves>,
    files: &Files,
    mode: &str,
) -> Result<(Loader<Shelves>, Shelves, ActorId), Box<dyn Error>> {
    let mut loader = Modes::new(registry, files.clone()).loader(WorldKind::DedicatedServer);
    let mut world = Shelves::default();
    let (player, [first, ..]) = (world.spawn(), PLAYERS);
    world.attach(player, Seat::FIRST).map_err(|cause| cause as Box<dyn Error>)?;
    loader.add_actor(&mut world, player, first, ActorRole::Authority)?;
    loader.signal(&mut world, player, ABILITIES_READY)?;
    loader.load_blocking(&mut world, mode)?;
    Ok((loader, world, player))
}
