//! The built-in figures with their clips, and the looping poses that a crowd shares.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use glam::{Mat4, Vec2, Vec3};
use v4_animation::figure::{self, Outfit};
use v4_animation::{AnimGraph, Joint, Motion, Pose, Socket};
use v4_core::Seconds;
use v4_core::content::{Files, Findings};
use v4_present::Color;
use v4_present::space::{Instance, Mesh, Scene3d};

use super::carbine::carbine;
use super::figure::Figure;
use super::standing_at;
use crate::{STEP, at_height};

/// A crowd's clips: one for each [`Stance`], in that order, and then its two gaits.
const LOOPS: [&str; 7] = ["idle", "chat", "guard", "strike-right", "aim", "walk", "run"];
/// The speeds from which a crowd walks and runs, in metres a second.
const GAITS: [f32; 2] = [0.25, 2.1];
/// One of a crowd who is within so many metres of the camera is not drawn.
const IN_THE_WAY: f32 = 1.3;
/// A crowd's walk is this share of the way to standing, with straighter knees than one who hurries.
const STROLLING: f32 = 0.45;
const FRAMES_TO_A_LOOP: usize = 32;
/// A figure that is less than this share of the picture's height is drawn roughly.
const SMALL: f32 = 0.13;

/// What an [`Extra`] does while it stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is what it names")]
pub enum Stance {
    Idle,
    Chatting,
    OnGuard,
    Striking,
    Aiming,
}

/// One of a crowd: a person who is drawn from a few poses that all share, so that thousands are cheap.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Extra {
    /// Where its feet are.
    pub feet: Vec3,
    /// How it is moving over the ground, in metres a second.
    pub velocity: Vec2,
    /// The unit vector along which it looks.
    pub facing: Vec2,
    /// Any number of its own, which keeps it out of step with the others.
    pub number: usize,
    /// What it wears.
    pub outfit: Outfit,
    /// The colours of its cloth, hair and skin.
    pub colors: [Color; 3],
    /// Its size, as a multiple of an ordinary person's.
    pub size: f32,
    /// What it does while it stands.
    pub stance: Stance,
    /// Whether it carries its outfit's weapon.
    pub is_armed: bool,
}

impl Extra {
    /// An unarmed person of ordinary size, who stands still and looks south.
    pub fn new(feet: Vec3, number: usize, outfit: Outfit, colors: [Color; 3]) -> Extra {
        Extra {
            feet,
            velocity: Vec2::ZERO,
            facing: Vec2::Y,
            number,
            outfit,
            colors,
            size: 1.0,
            stance: Stance::Idle,
            is_armed: false,
        }
    }
}

/// The first joint of each of the crowd's poses that one frame has so far: by outfit, loop and frame.
pub(in crate::view) type ExtraPoses = BTreeMap<[usize; 3], u32>;

/// A pose, and where it puts each joint.
type Frame = (Pose, Vec<Mat4>);

pub(in crate::view) struct Wardrobe {
    pub(super) motion: Motion,
    pub(super) graph: AnimGraph,
    pub(super) hips: Joint,
    pub(super) spine: Joint,
    pub(super) grip: Socket,
    /// The operator's weapon, for a view from its own eyes.
    pub(super) carbine: Arc<Mesh>,
    /// In the order of `Outfit::ALL`.
    figures: Vec<Figure>,
    /// For each of `LOOPS`: its length in seconds, and its frames.
    loops: Vec<(f32, Vec<Frame>)>,
}

impl fmt::Debug for Wardrobe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wardrobe").finish_non_exhaustive()
    }
}

impl Wardrobe {
    pub(in crate::view) fn load(_: &Files) -> Result<Wardrobe, Findings> {
        const OWN: &str = "the built-in figure has it";
        let mut models = Vec::from_iter(Outfit::ALL.iter().copied().map(figure::model));
        let figures = models.iter().map(Figure::built_in).collect();
        let model = models.swap_remove(0);
        let (grip, motion) = (model.socket("RightGrip").expect(OWN).clone(), model.motion);
        let [hips, spine] = ["Hips", "Spine"].map(|name| motion.skeleton.find(name).expect(OWN));
        let frames = |name| {
            let clip = motion.clip(name).expect(OWN);
            let frame = |index: usize| {
                let time = Seconds(clip.duration().0 * index as f32 / FRAMES_TO_A_LOOP as f32);
                let mut pose = clip.sample_in_place(&motion.skeleton, hips, time);
                if name == "walk" {
                    pose.blend(motion.skeleton.rest(), STROLLING);
                }
                let world = motion.skeleton.world_matrices(&pose);
                (pose, world)
            };
            (clip.duration().0, (0..FRAMES_TO_A_LOOP).map(frame).collect())
        };
        let (loops, graph) =
            (LOOPS.map(frames).into(), AnimGraph::read(&figure::graph(), &motion)?);
        Ok(Wardrobe { motion, graph, hips, spine, grip, carbine: carbine().into(), figures, loops })
    }

    pub(super) fn figure(&self, outfit: Outfit) -> &Figure {
        &self.figures[Outfit::ALL.iter().position(|own| *own == outfit).unwrap_or(0)]
    }

    /// Where the right hand's grip is in a figure that aims straight ahead.
    pub(super) fn aiming_grip(&self) -> Mat4 {
        self.grip.matrix(&self.loops[Stance::Aiming as usize].1[0].1)
    }

    /// Where a joint is in a figure that aims straight ahead.
    pub(super) fn aiming_joint(&self, joint: usize) -> Mat4 {
        self.loops[Stance::Aiming as usize].1[0].1[joint]
    }

    pub(in crate::view) fn draw_extra(
        &self,
        scene: &mut Scene3d,
        poses: &mut ExtraPoses,
        extra: Extra,
        between: f32,
    ) {
        let feet = extra.feet - at_height(extra.velocity * STEP * (1.0 - between), 0.0);
        let chest = feet + Vec3::Y * 1.3 * extra.size;
        if !scene.camera.shows(chest, 1.8 * extra.size)
            || chest.distance(scene.camera.eye) < IN_THE_WAY
        {
            return;
        }
        let gait = GAITS.iter().rposition(|from| extra.velocity.length() >= *from);
        let gait = gait.map_or(extra.stance as usize, |gait| LOOPS.len() - GAITS.len() + gait);
        let ((seconds, frames), figure) = (&self.loops[gait], self.figure(extra.outfit));
        let frame = ((scene.seconds / seconds * frames.len() as f32) as usize + extra.number * 7)
            % frames.len();
        let (pose, world) = &frames[frame];
        let first = *poses
            .entry([extra.outfit as usize, gait, frame])
            .or_insert_with(|| scene.add_joints(figure.joints(pose, world)));
        let mut instance = Instance::new(standing_at(feet, extra.facing, extra.size));
        (instance.tints, instance.first_joint) = (extra.colors, Some(first));
        scene.add(
            if is_small(scene, feet, extra.size) { &figure.rough } else { &figure.body },
            instance,
        );
        if extra.is_armed {
            scene.add(&figure.weapon, instance);
        }
    }
}

pub(super) fn is_small(scene: &Scene3d, feet: Vec3, size: f32) -> bool {
    0.9 * size < SMALL * scene.camera.eye.distance(feet) * scene.camera.spread().y
}
