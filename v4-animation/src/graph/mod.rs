//! An animation graph: its file, and what that is compiled to.

mod bake;
mod blend_space;
mod compiled;
mod condition;
pub(crate) mod file;
mod link;
mod link_montages;
mod link_states;
mod montage;
mod root_path;
mod state;
mod triangulation;

pub(crate) use bake::GraphClip;
pub(crate) use blend_space::{BlendSpace, Mix};
pub(crate) use compiled::ParameterKind;
pub use compiled::{AnimGraph, Layer, Parameter};
pub(crate) use compiled::{Blending, MAX_SPEED, Value};
pub(crate) use condition::{Facts, Needs};
pub(crate) use link::link;
pub(crate) use montage::Mark;
pub use montage::{Montage, Section};
pub use state::State;
pub(crate) use state::{Matching, Node, Transition};
