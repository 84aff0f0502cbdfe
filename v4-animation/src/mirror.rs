//! Playing a clip with its left and right swapped.

use glam::Vec3;

use crate::rotation::{self, QuatExt};
use crate::{Clip, InvalidAnimation, Joint, Pose, Skeleton, Transform};

/// Twins may rest out of line by this share of the distance between them.
const MAX_LOPSIDEDNESS: f32 = 0.05;

/// Swaps the left and the right of a skeleton's poses.
///
/// Joints are paired by name: `LeftHand` with `RightHand`, `hand.L` with `hand.R`, `hand_l` with
/// `hand_r`, `L_Hand` with `R_Hand`. The skeleton must rest with its two sides alike.
#[derive(Clone, Debug)]
pub struct Mirror {
    skeleton: Skeleton,
    rest: Pose,
    /// For each joint, its twin, or itself on the middle line. `None` for one such as a sword, which
    /// hangs from one side and has no twin.
    twins: Vec<Option<Joint>>,
    /// The mirror's normal, and a point on it.
    across: Vec3,
    middle: Vec3,
}

/// In lower case, with `left` for `right` and `l` for `r`, and the other way round.
fn other_side(name: &str) -> String {
    let swapped = |word: &str| match word {
        "l" => "r".into(),
        "r" => "l".into(),
        _ if word.contains("left") => word.replace("left", "right"),
        _ => word.replace("right", "left"),
    };
    let letters = Vec::from_iter(name.to_lowercase().chars());
    let words = letters.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic());
    words.map(|word| swapped(&String::from_iter(word))).collect()
}

impl Mirror {
    /// Pairs the joints of a skeleton. It is an error if no two are named as a left and a right,
    /// or if the two sides do not rest alike.
    pub fn new(skeleton: &Skeleton) -> Result<Mirror, InvalidAnimation> {
        let names = Vec::from_iter(skeleton.joints().map(|it| skeleton.name(it).to_lowercase()));
        let mut twins: Vec<Option<Joint>> = Vec::new();
        for joint in skeleton.joints() {
            // A twin hangs from the parent's twin, which tells apart joints whose names repeat.
            let parent = skeleton.parent(joint).map(|parent| twins[parent.index()]);
            let siblings =
                || skeleton.joints().filter(|it| skeleton.parent(*it).map(Some) == parent);
            let (own, wanted) = (&names[joint.index()], other_side(skeleton.name(joint)));
            // CMU's names are such as `lfoot` and `rfoot`.
            let prefixed = [("l", "r"), ("r", "l")]
                .map(|(from, to)| Some(to.to_owned() + own.strip_prefix(from)?));
            let is_twin = |other: &Joint| {
                let name = &names[other.index()];
                *other != joint
                    && (*name == wanted && wanted != *own
                        || prefixed.iter().flatten().any(|it| it == name))
            };
            twins.push(siblings().find(is_twin).or(siblings().find(|it| *it == joint)));
        }
        let rest = skeleton.world(skeleton.rest());
        let pairs = skeleton
            .joints()
            .filter_map(|it| Some((it, twins[it.index()].filter(|twin| *twin > it)?)));
        let pairs = Vec::from_iter(
            pairs.map(|(one, twin)| (rest[one].translation, rest[twin].translation)),
        );
        let spread: Vec3 = pairs.iter().map(|(one, twin)| (*one - *twin).abs()).sum();
        if spread == Vec3::ZERO {
            let cause =
                "no two joints are named as a left and a right, such as `hand.L` and `hand.R`";
            return Err(InvalidAnimation(cause.into()));
        }
        let middle =
            pairs.iter().map(|(one, twin)| one.midpoint(*twin)).sum::<Vec3>() / pairs.len() as f32;
        let across = Vec3::AXES[spread.max_position()];
        if spread.reject_from_normalized(across).length() > MAX_LOPSIDEDNESS * spread.dot(across) {
            let cause = "the skeleton does not rest with its two sides alike; give `Skeleton::resting_in` a pose that does, such as a T-pose that faces along an axis";
            return Err(InvalidAnimation(cause.into()));
        }
        Ok(Mirror { skeleton: skeleton.clone(), rest, twins, across, middle })
    }

    /// The mirror image of a pose.
    pub fn apply(&self, source: &Pose) -> Pose {
        let (world, mut pose) = (self.skeleton.world(source), source.clone());
        for joint in self.skeleton.joints() {
            let Some(twin) = self.twins[joint.index()] else { continue };
            let (axis, w) =
                rotation::parts(world[twin].rotation.after(self.rest[twin].rotation.conjugate()));
            let turn = rotation::whole(-axis.reflect(self.across), w);
            let position =
                self.middle + (world[twin].translation - self.middle).reflect(self.across);
            self.skeleton.place(
                &mut pose,
                joint,
                &Transform::new(position, turn.after(self.rest[joint].rotation)),
            );
            // As long as the twin, so that a bone that a clip stretches is stretched on the other side.
            pose[joint].scale = source[twin].scale.copysign(source[joint].scale);
        }
        pose
    }

    /// The mirror image of a clip, with the same name and markers.
    pub fn clip(&self, clip: &Clip) -> Clip {
        clip.remade(|_, pose| self.apply(&pose)).beginning_at(-clip.first_yaw())
    }
}
