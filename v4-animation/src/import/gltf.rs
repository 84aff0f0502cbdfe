//! The nodes and animations of glTF 2.0. Every node is a joint.

use serde::Deserialize;
use v4_core::content::{ContentError, Files};
use v4_gltf::json::animation::{self, Animation, Channel, Sampler};
use v4_gltf::json::validation::Checked::{Invalid, Valid};
use v4_gltf::json::{Accessor, Index, deserialize};
use v4_gltf::{Gltf, Nodes};

use crate::Motion;
use crate::clip::{Keys, MAX_DURATION};
use crate::curve::{Curve, Interpolation, Property};
use crate::skeleton::MAX_JOINTS;
use crate::{Clip, Joint, Morph, Skeleton, Transform};

/// Over all the animations, since many can share one accessor.
const MAX_KEYS: u64 = 16 << 20;
const MAX_MORPHS: usize = 4096;
const MAX_CLIPS: usize = 4096;
/// Clips times nodes, since each clip keeps a rest pose.
const MAX_REST_TRANSFORMS: usize = 4 << 20;

type Read<T> = Result<T, ContentError>;

struct Reader<'a> {
    file: &'a Gltf,
    nodes: &'a Nodes,
    skeleton: &'a Skeleton,
    morphs: &'a [Morph],
    warnings: Vec<ContentError>,
    /// How many keys have been read.
    keys: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct MeshExtras {
    target_names: Vec<String>,
}

pub(super) fn read(files: &Files, path: &str) -> Read<Motion> {
    Ok(motion(&Gltf::load(files, path)?)?.0)
}

/// The motion, and the nodes that its joints are.
pub(super) fn motion(file: &Gltf) -> Read<(Motion, Nodes)> {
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
    let (morphs, warnings) = (morphs(file, &nodes)?, nodes.warnings().into());
    let mut reader =
        Reader { file, nodes: &nodes, skeleton: &skeleton, morphs: &morphs, warnings, keys: 0 };
    let clips = animations.iter().enumerate().map(|(at, animation)| reader.clip(at, animation));
    let (clips, warnings) = (clips.collect::<Read<_>>()?, reader.warnings);
    Ok((Motion { skeleton, clips, morphs, warnings }, nodes))
}

/// A node whose mesh is missing has none. That is a fault only to one who reads the meshes.
fn morphs(file: &Gltf, nodes: &Nodes) -> Read<Vec<Morph>> {
    let mut morphs = Vec::new();
    for (position, node) in nodes.list().iter().enumerate() {
        let written = file.get("node", node.index)?;
        let Some(mesh) = written.mesh.and_then(|mesh| file.get("mesh", mesh).ok()) else {
            continue;
        };
        let count = mesh.primitives.iter().filter_map(|it| it.targets.as_ref()).map(Vec::len).max();
        let Some(count) = count else { continue };
        if morphs.len() + count > MAX_MORPHS {
            return Err(file.error(format!("over the limit of {MAX_MORPHS} morph targets")));
        }
        let extras = mesh.extras.as_ref().and_then(|it| deserialize::from_str(it.get()).ok());
        let mut names = extras.into_iter().flat_map(|it: MeshExtras| it.target_names);
        let rests = written.weights.as_ref().or(mesh.weights.as_ref());
        morphs.extend((0..count).map(|target| {
            Morph {
                name: names.next().unwrap_or_else(|| format!("{} {target}", node.name)),
                joint: Joint(position as u16),
                target,
                rest: rests
                    .and_then(|it| it.get(target).copied())
                    .filter(|it| it.is_finite())
                    .unwrap_or(0.0),
            }
        }));
    }
    Ok(morphs)
}

impl Reader<'_> {
    /// A clip lasts as long as its longest channel, whether or not that moves anything.
    fn clip(&mut self, at: usize, animation: &Animation) -> Read<Clip> {
        let (mut curves, mut weights, mut duration) = (Vec::new(), Vec::new(), 0.0_f32);
        for (number, channel) in animation.channels.iter().enumerate() {
            let placed = |cause: ContentError| {
                self.file.error(format!("animations[{at}].channels[{number}]: {}", cause.message()))
            };
            let (sampler, times) = self.times(animation, channel).map_err(placed)?;
            duration = duration.max(times.last().copied().unwrap_or_default());
            let property = match channel.target.path {
                Valid(animation::Property::Translation) => Property::Translation,
                Valid(animation::Property::Rotation) => Property::Rotation,
                Valid(animation::Property::Scale) => Property::Scale,
                Valid(animation::Property::MorphTargetWeights) => {
                    // The joints can play without them.
                    match self.weight_curves(channel, sampler, &times) {
                        Ok(own) => weights.extend(own),
                        Err(cause) => self.warnings.push(placed(cause)),
                    }
                    continue;
                }
                Invalid => continue,
            };
            curves.push(self.curve(channel, sampler, property, times).map_err(placed)?);
        }
        let name = animation.name.clone().unwrap_or_else(|| format!("animation {at}"));
        let keys = Keys::Curves { rest: self.skeleton.rest().clone(), curves };
        Ok(Clip::of(&name, keys, duration).with_weights(weights))
    }

    /// A channel's sampler, and the times of its keys.
    fn times<'a>(
        &mut self,
        animation: &'a Animation,
        channel: &Channel,
    ) -> Read<(&'a Sampler, Vec<f32>)> {
        let Some(sampler) = animation.samplers.get(channel.sampler.value()) else {
            return Err(self.file.error(format!("there is no sampler {}", channel.sampler)));
        };
        let times = self.keys::<1>(sampler.input)?.into_flattened();
        if !times.is_sorted() || !times.iter().all(|time| (0.0..=MAX_DURATION).contains(time)) {
            return Err(self.file.error("its times do not rise, or are not within a day"));
        }
        Ok((sampler, times))
    }

    fn curve(
        &mut self,
        channel: &Channel,
        sampler: &Sampler,
        property: Property,
        times: Vec<f32>,
    ) -> Read<Curve> {
        let Some(joint) = self.nodes.position(channel.target.node) else {
            return Err(self.file.error(format!("there is no node {}", channel.target.node)));
        };
        let (interpolation, each) = self.interpolation(sampler)?;
        let values = if property == Property::Rotation {
            self.keys(sampler.output)?
        } else {
            self.keys(sampler.output)?.into_iter().map(|[x, y, z]| [x, y, z, 0.0]).collect()
        };
        self.check_counts(times.len(), values.len(), each)?;
        Ok(Curve { joint: Joint(joint as u16), property, interpolation, times, values })
    }

    /// One for each morph target of the node's mesh.
    fn weight_curves(
        &mut self,
        channel: &Channel,
        sampler: &Sampler,
        times: &[f32],
    ) -> Read<Vec<Curve>> {
        let position = self.nodes.position(channel.target.node);
        let is_own = |morph: &&Morph| Some(morph.joint.index()) == position;
        let own = Vec::from_iter(self.morphs.iter().filter(is_own));
        if own.is_empty() {
            return Ok(Vec::new());
        }
        let (interpolation, each) = self.interpolation(sampler)?;
        let weights = self.keys::<1>(sampler.output)?;
        self.check_counts(times.len(), weights.len(), each * own.len())?;
        let curve = |morph: &&Morph| {
            let weights = weights.iter().skip(morph.target).step_by(own.len());
            Curve {
                joint: morph.joint,
                property: Property::Weight(morph.target),
                interpolation,
                times: times.into(),
                values: weights.map(|&[weight]| [weight, 0.0, 0.0, 0.0]).collect(),
            }
        };
        Ok(own.iter().map(curve).collect())
    }

    /// With the number of values in a key.
    fn interpolation(&self, sampler: &Sampler) -> Read<(Interpolation, usize)> {
        match sampler.interpolation {
            Valid(animation::Interpolation::Step) => Ok((Interpolation::Step, 1)),
            Valid(animation::Interpolation::Linear) => Ok((Interpolation::Linear, 1)),
            Valid(animation::Interpolation::CubicSpline) => Ok((Interpolation::Cubic, 3)),
            Invalid => Err(self.file.error("its interpolation is not STEP, LINEAR or CUBICSPLINE")),
        }
    }

    fn check_counts(&self, times: usize, values: usize, values_in_a_key: usize) -> Read<()> {
        if values != values_in_a_key * times {
            return Err(self.file.error(format!("it has {times} times and {values} values")));
        }
        Ok(())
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
