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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a number, or the name of a parameter")]
pub(crate) enum Value {
    Number(f32),
    Parameter(String),
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a number, true, false or \"trigger\"")]
pub(crate) enum Parameter {
    Number(f32),
    Flag(bool),
    Word(String),
}

/// An animation graph.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Graph {
    #[expect(dead_code, reason = "reading it is the check")]
    pub version: Version<1>,
    /// The hip, knee, ankle and toe of each leg, where they cannot be found by name.
    pub legs: Option<[[String; 4]; 2]>,
    /// What the game steers it by, each with its first value or `"trigger"`.
    #[serde(default)]
    pub parameters: ByName<Parameter>,
    /// Parts, mirror images and other versions of the character's clips, by name.
    #[serde(default)]
    pub clips: ByName<Clip>,
    /// The state machines, from the bottom up.
    pub layers: Vec<Layer>,
    /// Animations that the game plays over a layer, by name.
    #[serde(default)]
    pub montages: ByName<Montage>,
    /// Joints that turn to follow two parameters.
    pub aim: Option<Aim>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Clip {
    /// The character's clip. By default, the one of the same name.
    pub source: Option<String>,
    /// Where the part to keep begins.
    pub from: Option<Seconds>,
    /// Where the part to keep ends.
    pub to: Option<Seconds>,
    /// Whether left and right are swapped.
    pub mirror: bool,
    /// With `false`, the clip's travel stays in the pose.
    pub root_motion: Option<bool>,
    /// The speed along +Z of a loop in place whose feet cannot be measured.
    pub speed: Option<f32>,
    /// Tags, each with a time or a list of times.
    pub notifies: ByName<Times>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Override,
    ModelSpace,
    Additive,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Layer {
    /// The layer's name, which is also that of its slot for montages.
    pub name: String,
    /// A weight for some joints, which each passes down the tree.
    pub mask: Option<ByName<f32>>,
    /// How it combines with the layers below.
    #[serde(default)]
    pub mode: Mode,
    /// For an additive layer, the clip whose first pose the differences are from.
    pub reference: Option<String>,
    /// A number from 0 to 1, or a parameter.
    pub weight: Option<Value>,
    /// The time in which a weight that is a flag fades.
    pub blend: Option<Seconds>,
    /// The state that it begins in.
    pub entry: Option<String>,
    /// The states, by name.
    #[serde(default)]
    pub states: ByName<State>,
    /// Those that any state can take.
    #[serde(default)]
    pub transitions: Vec<Transition>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct State {
    /// Plays one clip.
    pub clip: Option<String>,
    /// Plays a blend space.
    pub blend: Option<Blend>,
    /// Plays by motion matching.
    pub matching: Option<Matching>,
    /// The one of its own `states` that it begins in.
    pub entry: Option<String>,
    /// States within this one.
    pub states: ByName<State>,
    /// A multiple of the clips' own speed, or a parameter that is.
    pub speed: Option<Value>,
    /// Whether it loops.
    pub r#loop: Option<bool>,
    /// Whether the character keeps the velocity that it had.
    pub momentum: bool,
    /// The ways out of it.
    pub transitions: Vec<Transition>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Blend {
    /// One parameter, or two.
    pub by: OneOrTwo<String>,
    /// Clips that are placed at their own speeds.
    #[serde(default)]
    pub clips: Vec<String>,
    /// Clips, each with its place.
    #[serde(default)]
    pub points: ByName<OneOrTwo<f32>>,
    /// The time over which it follows the parameters.
    pub smoothing: Option<Seconds>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Matching {
    /// The two parameters for the wanted velocity in the world, as X and Z.
    pub by: [String; 2],
    /// The two parameters for the wanted facing.
    pub facing: Option<[String; 2]>,
    /// The clips to search.
    pub clips: Vec<String>,
    /// How many earlier poses count, from 1 to 60.
    pub history: Option<u8>,
    /// How far ahead the path counts.
    pub horizon: Option<Seconds>,
    /// How much each part of a match counts.
    #[serde(default)]
    pub weights: Weights,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Transition {
    /// Any state of the layer.
    pub to: String,
    /// Tests joined by `and` and `or`.
    pub when: String,
    /// The time that the blend takes. The default is 0.2 s.
    pub blend: Option<Seconds>,
    /// Whether another transition can begin during the blend.
    pub interruptible: Option<bool>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Montage {
    /// The layer that it plays over. The default is the first.
    pub slot: Option<String>,
    /// The clip of its one section.
    pub clip: Option<String>,
    /// Tags, each with a time or a list of times.
    pub notifies: ByName<Times>,
    /// Tags, each with the times at which it opens and closes.
    pub windows: ByName<[f32; 2]>,
    /// How its travel is bent toward a target.
    pub warp: Option<Warp>,
    /// Its parts, in place of one `clip`.
    pub sections: Vec<Section>,
    /// Which section to play, by a parameter.
    pub choose: Option<Choose>,
    /// A multiple of the clips' own speed.
    pub speed: Option<f32>,
    /// The time in which it blends in. The default is 0.1 s.
    pub blend_in: Option<Seconds>,
    /// The time in which it blends out. The default is 0.2 s.
    pub blend_out: Option<Seconds>,
    /// Whether it stays in its last pose until it is stopped.
    pub hold: bool,
    /// The states and montages during which it can begin.
    pub only_from: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Section {
    /// The section's name.
    pub name: String,
    /// Its clip.
    pub clip: String,
    /// Tags, each with a time or a list of times.
    #[serde(default)]
    pub notifies: ByName<Times>,
    /// Tags, each with the times at which it opens and closes.
    #[serde(default)]
    pub windows: ByName<[f32; 2]>,
    /// How its travel is bent toward a target.
    pub warp: Option<Warp>,
    /// The section that follows, or `end`.
    pub next: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Warp {
    /// The two notifies between which it is bent.
    pub window: WarpWindow,
    /// Where it ends up, relative to the target.
    pub align: Alignment,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected the names of two notifies, such as [\"Warp\", \"Sync\"]")]
pub(crate) enum WarpWindow {
    Between([Tag; 2]),
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Choose {
    /// The parameter.
    pub by: String,
    /// Each section, with the least value for which it is chosen.
    pub from: ByName<f32>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Aim {
    /// The parameters for the degrees to the left, and up.
    pub by: [String; 2],
    /// Each joint's share of the turn.
    pub joints: ByName<f32>,
}

#[cfg(feature = "schema")]
v4_core::written_as!([T: schemars::JsonSchema] ByName<T>, BTreeMap<String, T>);
