//! A graph as its file has it.

use std::collections::BTreeMap;

use serde::Deserialize;
use v4_core::content::Version;
use v4_core::{Seconds, Tag};

use crate::{Alignment, Weights};

/// An object's entries in order of name, so that a tool that sorts keys changes nothing.
#[derive(Deserialize)]
#[serde(from = "BTreeMap<String, T>")]
pub(crate) struct ByName<T>(pub Vec<(String, T)>);

impl<T> Default for ByName<T> {
    fn default() -> Self {
        ByName(Vec::new())
    }
}

impl<T> From<BTreeMap<String, T>> for ByName<T> {
    fn from(entries: BTreeMap<String, T>) -> Self {
        ByName(entries.into_iter().map(|(name, value)| (name.trim().into(), value)).collect())
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected one value, or a list of two")]
pub(crate) enum OneOrTwo<T> {
    One(T),
    Two([T; 2]),
}

impl<T> OneOrTwo<T> {
    pub(crate) fn as_slice(&self) -> &[T] {
        match self {
            OneOrTwo::One(one) => std::slice::from_ref(one),
            OneOrTwo::Two(two) => two,
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or the name of a parameter")]
pub(crate) enum Value {
    Number(f32),
    Parameter(String),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, true, false or \"trigger\"")]
pub(crate) enum Parameter {
    Number(f32),
    Flag(bool),
    Word(String),
}

#[derive(Default, Deserialize)]
pub(crate) struct Graph {
    #[expect(dead_code, reason = "reading it is the check")]
    pub version: Version<1>,
    pub legs: Option<[[String; 4]; 2]>,
    #[serde(default)]
    pub parameters: ByName<Parameter>,
    #[serde(default)]
    pub clips: ByName<Clip>,
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub montages: ByName<Montage>,
    pub aim: Option<Aim>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Clip {
    pub source: Option<String>,
    pub from: Option<Seconds>,
    pub to: Option<Seconds>,
    pub mirror: bool,
    pub root_motion: Option<bool>,
    pub speed: Option<f32>,
    pub notifies: ByName<Times>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a time in seconds, or a list of them")]
pub(crate) enum Times {
    One(f32),
    Several(Vec<f32>),
}

impl Times {
    pub(crate) fn as_slice(&self) -> &[f32] {
        match self {
            Times::One(one) => std::slice::from_ref(one),
            Times::Several(several) => several,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Override,
    ModelSpace,
    Additive,
}

#[derive(Default, Deserialize)]
pub(crate) struct Layer {
    pub name: String,
    pub mask: Option<ByName<f32>>,
    #[serde(default)]
    pub mode: Mode,
    pub reference: Option<String>,
    pub weight: Option<Value>,
    pub blend: Option<Seconds>,
    pub entry: Option<String>,
    #[serde(default)]
    pub states: ByName<State>,
    #[serde(default)]
    pub transitions: Vec<Transition>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub clip: Option<String>,
    pub blend: Option<Blend>,
    pub matching: Option<Matching>,
    pub entry: Option<String>,
    pub states: ByName<State>,
    pub speed: Option<Value>,
    pub r#loop: Option<bool>,
    pub momentum: bool,
    pub transitions: Vec<Transition>,
}

#[derive(Deserialize)]
pub(crate) struct Blend {
    pub by: OneOrTwo<String>,
    #[serde(default)]
    pub clips: Vec<String>,
    #[serde(default)]
    pub points: ByName<OneOrTwo<f32>>,
    pub smoothing: Option<Seconds>,
}

#[derive(Deserialize)]
pub(crate) struct Matching {
    pub by: [String; 2],
    pub facing: Option<[String; 2]>,
    pub clips: Vec<String>,
    pub history: Option<u8>,
    pub horizon: Option<Seconds>,
    #[serde(default)]
    pub weights: Weights,
}

#[derive(Deserialize)]
pub(crate) struct Transition {
    pub to: String,
    pub when: String,
    pub blend: Option<Seconds>,
    pub interruptible: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Montage {
    pub slot: Option<String>,
    pub clip: Option<String>,
    pub notifies: ByName<Times>,
    pub windows: ByName<[f32; 2]>,
    pub warp: Option<Warp>,
    pub sections: Vec<Section>,
    pub choose: Option<Choose>,
    pub speed: Option<f32>,
    pub blend_in: Option<Seconds>,
    pub blend_out: Option<Seconds>,
    pub hold: bool,
    pub only_from: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
pub(crate) struct Section {
    pub name: String,
    pub clip: String,
    #[serde(default)]
    pub notifies: ByName<Times>,
    #[serde(default)]
    pub windows: ByName<[f32; 2]>,
    pub warp: Option<Warp>,
    pub next: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Warp {
    pub window: WarpWindow,
    pub align: Alignment,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected the names of two notifies, such as [\"Warp\", \"Sync\"]")]
pub(crate) enum WarpWindow {
    Between([Tag; 2]),
}

#[derive(Deserialize)]
pub(crate) struct Choose {
    pub by: String,
    pub from: ByName<f32>,
}

#[derive(Deserialize)]
pub(crate) struct Aim {
    pub by: [String; 2],
    pub joints: ByName<f32>,
}
