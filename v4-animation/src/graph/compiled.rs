use v4_core::content::{Document, Findings, Named, Table};
use v4_core::{Key, Name};

use super::{GraphClip, Montage, State, Transition};
use crate::packed::JointWeights;
use crate::{Joint, Morph, Motion, Pose, Rig, Skeleton, Stride};

/// Nothing plays faster than this many times its own speed, either way.
pub(crate) const MAX_SPEED: f32 = 100.0;

/// What a character plays and when: parameters, layers of state machines and blend spaces, and
/// montages. Read it once, and share it among any number of [`Animator`](crate::Animator)s and threads.
///
/// ```
/// use v4_animation::{AnimGraph, Animator, Document, Poser, Seconds, figure};
///
/// let graph = AnimGraph::read(&Document::new("hero.json", r#"{ "version": 1,
///   "parameters": { "speed": 0 },
///   "layers": [{ "name": "Body", "states": {
///     "Move": { "blend": { "by": "speed", "clips": ["idle", "walk", "run"] } } } }] }"#), &figure::walker())?;
///
/// let (mut animator, mut poser) = (Animator::new(&graph), Poser::new(&graph));
/// animator.set(&graph, "speed", 2.0)?;
/// for _ in 0..120 {
///     for event in animator.step(&graph, Seconds(1.0 / 60.0)) {
///         println!("{event:?}");
///     }
///     poser.pose(&graph, &animator);
///     let world = poser.matrices(&graph); // draw these at `animator.placement()`
/// }
/// assert!(animator.placement().position.z > 3.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "AnimBlueprint", alias = "AnimatorController", alias = "AnimationTree")]
#[derive(Clone, Debug)]
pub struct AnimGraph {
    pub(crate) skeleton: Skeleton,
    pub(crate) rig: Option<Rig>,
    pub(crate) morphs: Vec<Morph>,
    /// The skeleton's rest, and then a transform for each morph target, with its weight as X.
    pub(crate) rest: Pose,
    pub(crate) parameters: Table<Parameter>,
    /// From the bottom up.
    pub(crate) layers: Vec<Layer>,
    pub(crate) montages: Table<Montage>,
    pub(crate) clips: Vec<GraphClip>,
    pub(crate) aim: Option<Aim>,
}

/// A number, a flag or a trigger by which a game steers an [`AnimGraph`].
#[derive(Clone, Debug)]
pub struct Parameter {
    /// Its place among an animator's values.
    pub(crate) index: usize,
    pub(crate) default: f32,
    pub(crate) kind: ParameterKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ParameterKind {
    Number,
    Flag,
    Trigger,
}

impl Named for Parameter {
    const KIND: &'static str = "parameter";
}

/// One layer of an [`AnimGraph`]: a state machine, and a slot in which montages play over it.
#[derive(Clone, Debug)]
pub struct Layer {
    pub(crate) name: Name<Layer>,
    pub(crate) mask: Option<JointWeights>,
    pub(crate) blending: Blending,
    pub(crate) weight: Value,
    /// The seconds in which a weight that is a flag goes from 0 to 1.
    pub(crate) flag_blend: f32,
    pub(crate) states: Table<State>,
    /// The innermost state to begin in. `None` if the layer is only a slot.
    pub(crate) entry: Option<Key<State>>,
    /// Those that any state can take.
    pub(crate) transitions: Vec<Transition>,
}

impl Layer {
    /// Whether the layer plays the whole body, so that its root motion counts.
    pub(crate) fn moves_the_root(&self) -> bool {
        self.mask.is_none() && !matches!(self.blending, Blending::Additive)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Blending {
    Override,
    /// These joints begin the mask. They keep the way that they face in the layer's clip, whatever the
    /// joints above them do.
    ModelSpace(Vec<Joint>),
    Additive,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Value {
    Constant(f32),
    Parameter(usize),
    Flag(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Aim {
    /// The parameters for the degrees to the left, and up.
    pub by: [usize; 2],
    /// Each joint's share of the turn, with parents first.
    pub joints: Vec<(Joint, f32)>,
}

impl AnimGraph {
    /// Reads a graph whose clips and joints are those of `motion`, and reports every fault with its
    /// line. Y must be up. Lengths stay in the motion's units.
    pub fn read(file: &Document, motion: &Motion) -> Result<AnimGraph, Findings> {
        super::link(&file.read()?, file, motion)
    }

    /// The skeleton that the graph's poses are for.
    pub fn skeleton(&self) -> &Skeleton {
        &self.skeleton
    }

    /// The skeleton's legs, with their hinges taken from the clips. `None` if it does not have two
    /// that could be found.
    pub fn rig(&self) -> Option<&Rig> {
        self.rig.as_ref()
    }

    /// Each clip that the graph found to be a walk or a run, with what was measured of it.
    pub fn strides(&self) -> impl Iterator<Item = (&str, Stride)> {
        self.clips.iter().filter_map(|clip| Some((&*clip.name, clip.stride?)))
    }

    /// Whether the graph has a montage of this name.
    pub fn has_montage(&self, montage: impl Into<Key<Montage>>) -> bool {
        self.montages.get(montage).is_some()
    }

    /// The names of the graph's parameters, in no particular order.
    pub fn parameters(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|(name, _)| name.as_str())
    }

    /// The names of the graph's montages, in no particular order.
    pub fn montages(&self) -> impl Iterator<Item = &str> {
        self.montages.iter().map(|(name, _)| name.as_str())
    }
}

#[cfg(feature = "schema")]
v4_core::has_format!(AnimGraph, super::file::Graph, "animation-graph");
