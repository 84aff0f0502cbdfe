//! From an animator's state to a pose.

use glam::{Mat4, Quat, Vec3};
use v4_core::Seconds;

use super::Animator;
use super::layer::{self, MOMENT, Machine};
use super::playback::Playback;
use super::state::eased;
use crate::graph::{Blending, Node};
use crate::ik::orient;
use crate::packed::FadeStart;
use crate::rotation::{self, QuatExt};
use crate::{AnimGraph, Joint, Layer, PackedPose, Pose, Skeleton, Vectors};

/// The buffers in which an [`Animator`]'s pose is worked out. It keeps nothing from one pose to the
/// next, so one for each thread serves any number of characters. Only [`new`](Self::new) allocates.
#[derive(Clone, Debug)]
pub struct Poser {
    /// The layers so far.
    whole: PackedPose,
    /// The layer or montage that is being added.
    part: PackedPose,
    /// One clip of a blend space.
    clip: PackedPose,
    /// The two motions of a jump, each as it happened and a moment later.
    jump: [[PackedPose; 2]; 2],
    start: FadeStart,
    pose: Pose,
    morphs: Vec<f32>,
    matrices: Vec<Mat4>,
}

/// Samples a playback, so many seconds on.
fn sample(
    graph: &AnimGraph,
    layer: &Layer,
    playback: &Playback,
    later: f32,
    [out, spare]: [&mut PackedPose; 2],
) {
    match layer.states.get(playback.state).map(|state| &state.node) {
        Some(Node::Space(space)) => {
            let mix = space.mix(playback.at, &graph.clips);
            let (playback, mut sum) = (playback.after(later, &mix), 0.0);
            for (clip, weight) in mix.playing() {
                let clip = &graph.clips[clip];
                let time = Seconds(playback.time_in(clip, space));
                if sum == 0.0 {
                    out.sample(&clip.packed, time);
                } else {
                    spare.sample(&clip.packed, time);
                    out.blend(spare, weight / (sum + weight));
                }
                sum += weight;
            }
        }
        Some(Node::Matching(matching))
            if let Some(clip) = matching.clips.get(playback.clip as usize) =>
        {
            out.sample(clip, Seconds(playback.seconds as f32 + later));
        }
        _ => out.pack(&graph.rest),
    }
}

/// The rotation of what a joint hangs from, in the skeleton's space.
fn rotation_above(skeleton: &Skeleton, pose: &PackedPose, joint: Joint) -> Quat {
    let above = skeleton.ancestors(joint).skip(1);
    above.fold(Quat::IDENTITY, |below, above| pose.get(above.index()).rotation.after(below))
}

impl Poser {
    /// Buffers for the characters of one graph.
    pub fn new(graph: &AnimGraph) -> Poser {
        Poser::using(graph, Vectors::Widest)
    }

    /// As [`new`](Self::new), with a choice of instructions.
    pub fn using(graph: &AnimGraph, vectors: Vectors) -> Poser {
        let packed = || PackedPose::new(&graph.rest).using(vectors);
        let pose = graph.skeleton.rest().clone();
        Poser {
            whole: packed(),
            part: packed(),
            clip: packed(),
            jump: [[packed(), packed()], [packed(), packed()]],
            start: FadeStart { lowest: packed(), whole: packed(), part: packed() },
            morphs: graph.morphs.iter().map(|morph| morph.rest).collect(),
            matrices: graph.skeleton.world_matrices(&pose),
            pose,
        }
    }

    /// Works out an animator's pose: each joint relative to its parent, for a skeleton that stands at
    /// the animator's [`placement`](Animator::placement). Change it as you like, such as with
    /// [`Feet`](crate::Feet) or a [`Limb`](crate::Limb), before you ask for its [`matrices`](Self::matrices).
    pub fn pose(&mut self, graph: &AnimGraph, animator: &Animator) -> &mut Pose {
        let is_fading = animator.is_fading();
        for (index, (machine, layer)) in animator.layers.iter().zip(&graph.layers).enumerate() {
            let weight = machine.weight(layer, &animator.parameters);
            if index == 0 || weight * machine.fade > 0.0 {
                self.sample_machine(graph, layer, machine);
                if is_fading {
                    let buffers = [&mut self.start.part, &mut self.clip];
                    sample(graph, layer, &machine.settled, 0.0, buffers);
                }
                if index > 0 {
                    self.lay_over(graph, layer, weight * eased(machine.fade), is_fading);
                } else {
                    std::mem::swap(&mut self.whole, &mut self.part);
                    if is_fading {
                        self.start.lowest.copy_from(&self.start.part);
                        self.start.whole.copy_from(&self.start.part);
                    }
                }
            }
            for playing in animator.montages.iter().filter(|it| weight * it.weight > 0.0) {
                if let Some(montage) =
                    graph.montages.get(playing.montage).filter(|it| it.layer == index)
                {
                    let clip = &graph.clips[montage.sections[playing.section].clip];
                    self.part.sample(&clip.packed, Seconds(playing.time));
                    if is_fading {
                        self.start.part.sample(&clip.packed, Seconds(playing.settled));
                    }
                    self.lay_over(graph, layer, weight * eased(playing.weight), is_fading);
                }
            }
        }
        self.whole.unpack(&mut self.pose);
        for (at, weight) in self.morphs.iter_mut().enumerate() {
            *weight = self.whole.get(self.pose.0.len() + at).translation.x;
        }
        self.aim(graph, animator);
        &mut self.pose
    }

    /// Inertialization. Only the new motion plays, and what is left of each jump is added to it. Each
    /// difference is sampled again from where it happened, so the state need not hold a pose.
    fn sample_machine(&mut self, graph: &AnimGraph, layer: &Layer, machine: &Machine) {
        sample(graph, layer, &machine.playback, 0.0, [&mut self.part, &mut self.clip]);
        for jump in machine.jumps.iter().rev() {
            for (playback, [now, next]) in [&jump.from, &jump.to].into_iter().zip(&mut self.jump) {
                sample(graph, layer, playback, 0.0, [now, &mut self.clip]);
                sample(graph, layer, playback, MOMENT, [next, &mut self.clip]);
            }
            let [gap, seconds] = jump.left();
            self.part.inertialize(&self.jump, [gap, seconds / MOMENT]);
        }
    }

    fn lay_over(&mut self, graph: &AnimGraph, layer: &Layer, weight: f32, is_fading: bool) {
        match &layer.blending {
            Blending::Additive => {
                return self.whole.add_masked(&self.part, weight, layer.mask.as_ref());
            }
            Blending::Override => {}
            Blending::ModelSpace(joints) => {
                for joint in joints {
                    let [below, own] = [&self.whole, &self.part]
                        .map(|it| rotation_above(&graph.skeleton, it, *joint));
                    let mut transform = self.part.get(joint.index());
                    transform.rotation = below.conjugate().after(own).after(transform.rotation);
                    self.part.set(joint.index(), &transform);
                }
            }
        }
        if is_fading {
            self.whole.fade(&self.part, weight, layer.mask.as_ref(), &mut self.start);
        } else {
            self.whole.blend_masked(&self.part, weight, layer.mask.as_ref());
        }
    }

    /// Each joint takes its share of the yaw and of the pitch, so that the last is not rolled.
    fn aim(&mut self, graph: &AnimGraph, animator: &Animator) {
        let Some(aim) = &graph.aim else { return };
        let [yaw, pitch] = aim
            .by
            .map(|by| layer::parameter(&animator.parameters, by).clamp(-180.0, 180.0).to_radians());
        if yaw == 0.0 && pitch == 0.0 {
            return;
        }
        let turn = |share: f32| {
            rotation::about(Vec3::Y, yaw * share).after(rotation::about(Vec3::NEG_X, pitch * share))
        };
        for (joint, share) in &aim.joints {
            let is_above =
                |other: Joint| graph.skeleton.ancestors(*joint).skip(1).any(|it| it == other);
            let done: f32 = aim
                .joints
                .iter()
                .filter(|(other, _)| is_above(*other))
                .map(|(_, share)| share)
                .sum();
            let world = graph.skeleton.world_of(&self.pose, *joint).rotation;
            orient(
                &graph.skeleton,
                &mut self.pose,
                *joint,
                turn(done + share).after(turn(done).conjugate()).after(world),
            );
        }
    }

    /// Each joint's matrix in the last pose, in the space that the skeleton stands in, by
    /// [`Joint::index`]. Give them to a [`Skin`](crate::Skin) or a [`Socket`](crate::Socket).
    pub fn matrices(&mut self, graph: &AnimGraph) -> &[Mat4] {
        self.whole.pack(&self.pose);
        self.whole.write_matrices(&graph.skeleton, &mut self.matrices);
        &self.matrices
    }

    /// The weight of each of the motion's [`morphs`](crate::Motion::morphs) in the last pose. Add lip
    /// sync to them with [`LipSync::apply`](crate::LipSync::apply).
    pub fn morph_weights(&mut self) -> &mut [f32] {
        &mut self.morphs
    }
}
