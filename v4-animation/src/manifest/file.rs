//! A manifest as its file has it.

use std::collections::BTreeMap;

use serde::Deserialize;
use v4_core::Seconds;
use v4_core::content::Version;

use super::Plays;
use crate::{Alignment, Weights};

#[derive(Deserialize)]
pub(super) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    pub rigs: BTreeMap<String, Rig>,
    #[serde(default)]
    pub retargeters: BTreeMap<String, Retargeter>,
    #[serde(default)]
    pub datasets: BTreeMap<String, Dataset>,
    #[serde(default)]
    pub warps: BTreeMap<String, Warp>,
    #[serde(default)]
    pub choosers: BTreeMap<String, Chooser>,
    pub face: Option<Face>,
    /// Those that every graph must have.
    #[serde(default)]
    pub slots: Vec<String>,
    #[serde(default)]
    pub graphs: BTreeMap<String, Graph>,
}

#[derive(Deserialize)]
pub(super) struct Rig {
    pub skeleton: String,
    pub legs: [[String; 4]; 2],
    #[serde(default)]
    pub chains: BTreeMap<String, [String; 2]>,
}

#[derive(Deserialize)]
pub(super) struct Retargeter {
    pub from: String,
    pub to: String,
    pub chains: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Dataset {
    pub rig: String,
    pub clips: Vec<String>,
    pub history: Option<u8>,
    pub horizon: Option<Seconds>,
    #[serde(default)]
    pub weights: Weights,
}

#[derive(Deserialize)]
pub(super) struct Warp {
    pub rig: String,
    pub clip: String,
    pub window: [String; 2],
    pub align: Alignment,
}

#[derive(Deserialize)]
pub(super) struct Chooser {
    pub rig: String,
    pub rows: Vec<Row>,
}

#[derive(Deserialize)]
pub(super) struct Row {
    pub from: f32,
    pub to: Option<f32>,
    pub clip: String,
}

#[derive(Deserialize)]
pub(super) struct Face {
    /// Those that a capture of the face has.
    pub curves: Vec<String>,
    pub blend: Seconds,
    pub visemes: Vec<Viseme>,
}

#[derive(Deserialize)]
pub(super) struct Viseme {
    pub name: String,
    pub phonemes: String,
    #[serde(default)]
    pub curves: BTreeMap<String, f32>,
}

#[derive(Deserialize)]
pub(super) struct Graph {
    pub slots: Vec<String>,
    pub entry: String,
    pub states: BTreeMap<String, State>,
}

#[derive(Deserialize)]
pub(super) struct State {
    pub plays: Plays,
    pub slot: String,
    #[serde(default)]
    pub to: Vec<String>,
}
