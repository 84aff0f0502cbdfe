//! A manifest as its file has it.

use std::collections::BTreeMap;

use serde::Deserialize;
use v4_core::Seconds;
use v4_core::content::Version;

use super::Plays;
use crate::{Alignment, Weights};

/// An animation manifest.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// Skeletons with their legs and chains, by name.
    pub rigs: BTreeMap<String, Rig>,
    /// Ways to carry a pose from one rig to another, by name.
    #[serde(default)]
    pub retargeters: BTreeMap<String, Retargeter>,
    /// For each cell, the clips that motion matching searches.
    #[serde(default)]
    pub datasets: BTreeMap<String, Dataset>,
    /// Clips whose travel is bent toward a target, by name.
    #[serde(default)]
    pub warps: BTreeMap<String, Warp>,
    /// Tables that pick a clip by a number, by name.
    #[serde(default)]
    pub choosers: BTreeMap<String, Chooser>,
    /// The curves and the visemes for speech.
    pub face: Option<Face>,
    /// Those that every graph must have.
    #[serde(default)]
    pub slots: Vec<String>,
    /// For each cell, its states.
    #[serde(default)]
    pub graphs: BTreeMap<String, Graph>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Rig {
    /// The skeleton's name in the library.
    pub skeleton: String,
    /// The hip, knee, ankle and toe of each leg.
    pub legs: [[String; 4]; 2],
    /// The first and the last joint of each chain, by its name.
    #[serde(default)]
    pub chains: BTreeMap<String, [String; 2]>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Retargeter {
    /// The rig that has the pose.
    pub from: String,
    /// The rig that is given it.
    pub to: String,
    /// The chains to carry over.
    pub chains: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Dataset {
    /// The rig that the clips are of.
    pub rig: String,
    /// The clips to search.
    pub clips: Vec<String>,
    /// How many earlier poses count, from 1 to 60.
    pub history: Option<u8>,
    /// How far ahead the path counts, from 0.1 to 3 s.
    pub horizon: Option<Seconds>,
    /// How much each part of a match counts.
    #[serde(default)]
    pub weights: Weights,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Warp {
    /// The rig that the clip is of.
    pub rig: String,
    /// The clip.
    pub clip: String,
    /// The two markers between which it is bent.
    pub window: [String; 2],
    /// Where it ends up, relative to the target.
    pub align: Alignment,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Chooser {
    /// The rig that the clips are of.
    pub rig: String,
    /// The ranges, from 0 up, with no gap or overlap.
    pub rows: Vec<Row>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Row {
    /// Where the range begins.
    pub from: f32,
    /// Where it ends. The last has no end.
    pub to: Option<f32>,
    /// The clip for it.
    pub clip: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Face {
    /// Those that a capture of the face has.
    pub curves: Vec<String>,
    /// The time from one viseme to the next.
    pub blend: Seconds,
    /// The shapes of the mouth. The first is silence.
    pub visemes: Vec<Viseme>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Viseme {
    /// The viseme's name.
    pub name: String,
    /// The phonemes that it stands for, with spaces between.
    pub phonemes: String,
    /// The value of each curve that it moves.
    #[serde(default)]
    pub curves: BTreeMap<String, f32>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Graph {
    /// The slots that its states play in.
    pub slots: Vec<String>,
    /// The state that it begins in.
    pub entry: String,
    /// The states, by name.
    pub states: BTreeMap<String, State>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct State {
    /// What it plays.
    pub plays: Plays,
    /// The slot that it plays in.
    pub slot: String,
    /// The states that it leads to.
    #[serde(default)]
    pub to: Vec<String>,
}
