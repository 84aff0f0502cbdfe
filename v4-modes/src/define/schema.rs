//! The shape of a file of experiences. The reader takes one a section at a time, so these types are only for its schema.
#![expect(dead_code, reason = "only their schemas are used")]

use std::collections::BTreeMap;

use schemars::JsonSchema;
use v4_core::content::Version;
use v4_core::schema::Format;

use super::{PawnData, Playlist};
use crate::Mode;

/// The format of a file of experiences, in a game where each action is written as an `Action`.
pub fn format<Action: JsonSchema + 'static>() -> Format {
    Format::of::<File<Action>>("modes")
}

/// Experiences, and the features, action sets, modes and playlists that go with them.
#[derive(JsonSchema)]
#[schemars(bound = "Action: JsonSchema")]
struct File<Action> {
    version: Version<1>,
    /// Parts that experiences switch on, by name.
    #[schemars(default)]
    features: BTreeMap<String, Feature<Action>>,
    /// Lists of actions that several experiences share, by name.
    #[schemars(default)]
    action_sets: BTreeMap<String, Vec<Action>>,
    /// What can be loaded, by id.
    #[schemars(default)]
    experiences: BTreeMap<String, Experience<Action>>,
    /// The experiences that are published as modes, by id.
    #[schemars(default)]
    modes: BTreeMap<String, Mode>,
    /// The rows of a menu, by name.
    #[schemars(default)]
    playlists: BTreeMap<String, Playlist>,
}

#[derive(JsonSchema)]
#[schemars(bound = "Action: JsonSchema")]
struct Feature<Action> {
    /// The features that it needs.
    #[schemars(default)]
    requires: Vec<String>,
    /// What it does while it is active.
    #[schemars(default)]
    actions: Vec<Action>,
    /// The files that it loads first.
    #[schemars(default)]
    assets: Assets,
}

#[derive(JsonSchema)]
#[schemars(bound = "Action: JsonSchema")]
struct Experience<Action> {
    /// What its pawns are made from, or `"none"`.
    pawn: Pawn,
    /// The features that it switches on.
    #[schemars(default)]
    features: Vec<String>,
    /// The action sets that it includes.
    #[schemars(default)]
    action_sets: Vec<String>,
    /// Its own actions.
    #[schemars(default)]
    actions: Vec<Action>,
    /// The files that it loads first.
    #[schemars(default)]
    assets: Assets,
}

#[derive(JsonSchema)]
#[schemars(untagged)]
enum Pawn {
    Data(PawnData),
    None(NoPawn),
}

#[derive(JsonSchema)]
#[schemars(rename_all = "lowercase")]
enum NoPawn {
    None,
}

#[derive(Default, JsonSchema)]
#[schemars(default)]
struct Assets {
    /// Paths that every machine loads.
    shared: Vec<String>,
    /// Paths that only a machine with a player loads.
    client: Vec<String>,
    /// Paths that only a server loads.
    server: Vec<String>,
}
