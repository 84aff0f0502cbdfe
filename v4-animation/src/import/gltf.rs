//! The nodes and animations of glTF 2.0. Every node is a joint; meshes and skins are passed over.

use v4_core::content::{ContentError, Files};
use v4_gltf::json::animation::{self, Animation, Channel};
use v4_gltf::json::validation::Checked::{Invalid, Valid};
use v4_gltf::json::{Accessor, Index};
use v4_gltf::{Gltf, Nodes};

use super::Motion;
use crate::clip::{Keys, MAX_DURATION};
use crate::curve::{Curve, Interpolation, Property};
use crate::skeleton::MAX_JOINTS;
use crate::{Clip, Joint, Skeleton, Transform};

/// Over all the animations, since many can share one accessor.
const MAX_KEYS: u64 = 16 << 20;
const MAX_CLIPS: usize = 4096;
/// Clips times nodes, since each clip keeps a rest pose.
const MAX_REST_TRANSFORMS: usize = 4 << 20;

type Read<T> = Result<T, ContentError>;

struct Reader<'a> {
    file: &'a Gltf,
    nodes: &'a Nodes,
    skeleton: &'a Skeleton,
    /// How many keys have been read.
    keys: u64,
}

pub(super) fn read(files: &Files, path: &str) -> Read<Motion> {
    let file = Gltf::load(files, path)?;
    let (animations, node_count) = (&file.json().animations, file.json().nodes.len());
    let most_clips = MAX_CLIPS.min(MAX_REST_TRANSFORMS / node_count.max(1));
    if node_count > MAX_JOINTS {
        return Err(file.error(format!("over the limit of {MAX_JOINTS} nodes")));
    } else if animations.len() > most_clips {
        return Err(file.error(format!("over the limit of {most_clips} animations")));
    }
    let nodes = file.nodes()?;
    let joints = nodes.list().iter().map(|node| {
        let rest =
            Transform { scale: node.scale, ..Transform::new(node.translation, node.rotation) };
        (&node.name, node.parent, rest)
    });
    let skeleton = Skeleton::new(joints).map_err(|cause| file.error(cause))?;
    let mut reader = Reader { file: &file, nodes: &nodes, skeleton: &skeleton, keys: 0 };
    let clips = animations.iter().enumerate().map(|(at, animation)| reader.clip(at, animation));
    let clips = clips.collect::<Read<_>>()?;
    Ok(Motion { skeleton, clips, warnings: nodes.warnings().into() })
}

impl Reader<'_> {
    /// A clip lasts as long as its longest channel, whether or not that moves a joint.
    fn clip(&mut self, at: usize, animation: &Animation) -> Read<Clip> {
        let (mut curves, mut duration) = (Vec::new(), 0.0_f32);
        for (number, channel) in animation.channels.iter().enumerate() {
            let (end, curve) = self.channel(animation, channel).map_err(|cause| {
                self.file.error(format!("animations[{at}].channels[{number}]: {}", cause.message()))
            })?;
            duration = duration.max(end);
            curves.extend(curve);
        }
        let name = animation.name.clone().unwrap_or_else(|| format!("animation {at}"));
        Ok(Clip::of(&name, Keys::Curves { rest: self.skeleton.rest().clone(), curves }, duration))
    }

    /// The time of a channel's last key, and its curve if it moves a joint.
    fn channel(&mut self, animation: &Animation, channel: &Channel) -> Read<(f32, Option<Curve>)> {
        let Some(sampler) = animation.samplers.get(channel.sampler.value()) else {
            return Err(self.file.error(format!("there is no sampler {}", channel.sampler)));
        };
        let times = self.keys::<1>(sampler.input)?.into_flattened();
        if !times.is_sorted() || !times.iter().all(|time| (0.0..=MAX_DURATION).contains(time)) {
            return Err(self.file.error("its times do not rise, or are not within a day"));
        }
        let end = times.last().copied().unwrap_or_default();
        let property = match channel.target.path {
            Valid(animation::Property::Translation) => Property::Translation,
            Valid(animation::Property::Rotation) => Property::Rotation,
            Valid(animation::Property::Scale) => Property::Scale,
            Valid(animation::Property::MorphTargetWeights) | Invalid => return Ok((end, None)),
        };
        let Some(joint) = self.nodes.position(channel.target.node) else {
            return Err(self.file.error(format!("there is no node {}", channel.target.node)));
        };
        let (interpolation, each) = match sampler.interpolation {
            Valid(animation::Interpolation::Step) => (Interpolation::Step, 1),
            Valid(animation::Interpolation::Linear) => (Interpolation::Linear, 1),
            Valid(animation::Interpolation::CubicSpline) => (Interpolation::Cubic, 3),
            Invalid => {
                return Err(self
                    .file
                    .error("its interpolation is not STEP, LINEAR or CUBICSPLINE"));
            }
        };
        let values = if property == Property::Rotation {
            self.keys(sampler.output)?
        } else {
            self.keys(sampler.output)?.into_iter().map(|[x, y, z]| [x, y, z, 0.0]).collect()
        };
        if values.len() != each * times.len() {
            let counts = format!("it has {} times and {} values", times.len(), values.len());
            return Err(self.file.error(counts));
        }
        let joint = Joint(joint as u16);
        Ok((end, Some(Curve { joint, property, interpolation, times, values })))
    }

    fn keys<const N: usize>(&mut self, index: Index<Accessor>) -> Read<Vec<[f32; N]>> {
        self.keys = self.keys.saturating_add(self.file.get("accessor", index)?.count.0);
        if self.keys > MAX_KEYS {
            let cause = format!("takes the file over the limit of {MAX_KEYS} keys");
            return Err(self.file.error(format!("accessor {index} {cause}")));
        }
        self.file.floats(index)
    }
}
