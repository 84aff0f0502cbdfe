use std::ops::{Index, IndexMut};

use glam::{Affine3, Mat4, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::content::{UnknownName, loosely};

use crate::{InvalidAnimation, Transform};

pub(crate) const MAX_JOINTS: usize = 4096;

/// One joint of a [`Skeleton`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Joint(pub(crate) u16);

impl Joint {
    /// The joint's index in the skeleton, from 0. A parent's index is always lower.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A transform for each joint, relative to its parent, unless the pose came from
/// [`Skeleton::world`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose(pub(crate) Vec<Transform>);

impl Pose {
    /// The joints' transforms, in the skeleton's order.
    pub fn transforms(&self) -> &[Transform] {
        &self.0
    }

    /// Blends each joint toward `other` by `share`, from 0 to 1.
    pub fn blend(&mut self, other: &Pose, share: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own = own.blend(other, share));
    }
}

impl Index<Joint> for Pose {
    type Output = Transform;
    fn index(&self, joint: Joint) -> &Transform {
        &self.0[joint.index()]
    }
}

impl IndexMut<Joint> for Pose {
    fn index_mut(&mut self, joint: Joint) -> &mut Transform {
        &mut self.0[joint.index()]
    }
}

/// Named joints in a tree, and their pose at rest. Giving it a joint or a pose of a larger or smaller
/// skeleton may panic.
#[derive(Clone, Debug, PartialEq)]
pub struct Skeleton {
    names: Vec<String>,
    parents: Vec<Option<Joint>>,
    rest: Pose,
}

impl Skeleton {
    /// Builds a skeleton from each joint's name, the index of its parent, which must come before
    /// it, and its rest transform.
    pub fn new(
        joints: impl IntoIterator<Item = (impl Into<String>, Option<usize>, Transform)>,
    ) -> Result<Skeleton, InvalidAnimation> {
        let mut skeleton =
            Skeleton { names: Vec::new(), parents: Vec::new(), rest: Pose(Vec::new()) };
        for (index, (name, parent, rest)) in joints.into_iter().enumerate() {
            let name = name.into();
            if index == MAX_JOINTS {
                return Err(InvalidAnimation(format!(
                    "a skeleton has at most {MAX_JOINTS} joints"
                )));
            } else if parent.is_some_and(|parent| parent >= index) {
                return Err(InvalidAnimation(format!(
                    "the joint `{name}` does not come after its parent"
                )));
            } else if !rest.is_finite() {
                return Err(InvalidAnimation(format!(
                    "the rest of the joint `{name}` is not finite"
                )));
            }
            skeleton.names.push(name);
            skeleton.parents.push(parent.map(|parent| Joint(parent as u16)));
            skeleton.rest.0.push(rest);
        }
        Some(skeleton)
            .filter(|it| !it.names.is_empty())
            .ok_or(InvalidAnimation("a skeleton needs a joint".into()))
    }

    /// Every joint, each after its parent.
    pub fn joints(&self) -> impl ExactSizeIterator<Item = Joint> + use<> {
        (0..self.names.len() as u16).map(Joint)
    }

    /// A joint's name, as it was written.
    pub fn name(&self, joint: Joint) -> &str {
        &self.names[joint.index()]
    }

    /// A joint's parent; `None` for a root.
    pub fn parent(&self, joint: Joint) -> Option<Joint> {
        self.parents[joint.index()]
    }

    pub(crate) fn parents(&self) -> &[Option<Joint>] {
        &self.parents
    }

    /// Looks up a joint by its exact name, or else takes the first that has it in another letter
    /// case.
    pub fn find(&self, name: &str) -> Result<Joint, InvalidAnimation> {
        let exact = self.joints().find(|it| self.name(*it) == name);
        let found =
            exact.or_else(|| self.joints().find(|it| loosely(self.name(*it)) == loosely(name)));
        found.ok_or_else(|| {
            InvalidAnimation::from(UnknownName::new(
                "bone",
                name,
                self.names.iter().map(|it| &**it),
            ))
        })
    }

    pub(crate) fn chain_between(
        &self,
        first: &str,
        last: &str,
    ) -> Result<Vec<Joint>, InvalidAnimation> {
        self.chain(self.find(first)?, self.find(last)?)
    }

    /// The skeleton's rest pose, with no animation.
    pub fn rest(&self) -> &Pose {
        &self.rest
    }

    /// Replaces the rest pose. The rest pose of a BVH file is often not a standing pose.
    #[must_use]
    pub fn resting_in(mut self, rest: &Pose) -> Skeleton {
        self.rest.0.copy_from_slice(&rest.0);
        self
    }

    /// Forward kinematics: each joint in the space that the skeleton stands in.
    ///
    /// Positions are exact under any scale. A joint that is turned under an uneven scale is also
    /// sheared, which only [`world_matrices`](Self::world_matrices) can show.
    pub fn world(&self, pose: &Pose) -> Pose {
        let mut world = pose.clone();
        for (joint, parent) in self.joints().filter_map(|joint| Some((joint, self.parent(joint)?)))
        {
            world[joint] = world[parent].then(&pose[joint]);
        }
        if !pose.0.iter().all(Transform::is_even) {
            for (transform, matrix) in world.0.iter_mut().zip(self.affine_matrices(pose)) {
                *transform = fitted(transform, &matrix);
            }
        }
        world
    }

    /// Forward kinematics with nothing lost: each joint's matrix in the space that the skeleton
    /// stands in, by [`Joint::index`]. Skin a mesh or attach a prop with these.
    pub fn world_matrices(&self, pose: &Pose) -> Vec<Mat4> {
        self.affine_matrices(pose).into_iter().map(Mat4::from).collect()
    }

    fn affine_matrices(&self, pose: &Pose) -> Vec<Affine3> {
        let mut matrices: Vec<Affine3> = Vec::with_capacity(self.parents.len());
        for joint in self.joints() {
            let own = pose[joint].matrix();
            matrices.push(self.parent(joint).map_or(own, |parent| matrices[parent.index()] * own));
        }
        matrices
    }

    /// Forward kinematics for one joint: its transform in the space that the skeleton stands in.
    pub fn world_of(&self, pose: &Pose, joint: Joint) -> Transform {
        let world = self
            .ancestors(joint)
            .skip(1)
            .fold(pose[joint], |below, above| pose[above].then(&below));
        if self.is_even_above(pose, joint) {
            world
        } else {
            fitted(&world, &(self.matrix_above(pose, joint) * pose[joint].matrix()))
        }
    }

    /// Whether all that the joint hangs from has an even scale, so that turning the joint turns
    /// what is under it rigidly.
    pub(crate) fn is_even_above(&self, pose: &Pose, joint: Joint) -> bool {
        self.ancestors(joint).skip(1).all(|above| pose[above].is_even())
    }

    /// The matrix of what the joint hangs from, in the skeleton's space.
    pub(crate) fn matrix_above(&self, pose: &Pose, joint: Joint) -> Affine3 {
        let above = self.ancestors(joint).skip(1);
        above.fold(Affine3::IDENTITY, |below, above| pose[above].matrix() * below)
    }

    /// The translation that puts a joint at `point` in the skeleton's space. Under a scale of 0
    /// there is none, and it is the one that the joint has.
    pub(crate) fn translation_to(&self, pose: &Pose, joint: Joint, point: Vec3) -> Vec3 {
        let translation = if self.is_even_above(pose, joint) {
            let at = Transform { translation: point, ..Transform::IDENTITY };
            self.above(pose, joint).local(&at).translation
        } else {
            let above = self.matrix_above(pose, joint);
            above.matrix3.try_inverse().map_or(Vec3::NAN, |it| it * (point - above.translation))
        };
        if translation.is_finite() { translation } else { pose[joint].translation }
    }

    /// Gives a joint the position and rotation of `world` in the skeleton's space. It keeps its own
    /// scale.
    pub(crate) fn place(&self, pose: &mut Pose, joint: Joint, world: &Transform) {
        pose[joint].translation = self.translation_to(pose, joint, world.translation);
        pose[joint].rotation = self.above(pose, joint).local_rotation(world.rotation);
    }

    /// That of what the joint hangs from.
    pub(crate) fn above(&self, pose: &Pose, joint: Joint) -> Transform {
        self.parent(joint).map_or(Transform::IDENTITY, |parent| self.world_of(pose, parent))
    }

    /// The joint, its parent, and so on.
    pub(crate) fn ancestors(&self, joint: Joint) -> impl Iterator<Item = Joint> + Clone {
        std::iter::successors(Some(joint), |joint| self.parent(*joint))
    }

    /// The joints from `first` down to `last`.
    pub(crate) fn chain(&self, first: Joint, last: Joint) -> Result<Vec<Joint>, InvalidAnimation> {
        let mut chain = Vec::from_iter(self.ancestors(last).take_while(|joint| *joint >= first));
        chain.reverse();
        let fault = || {
            InvalidAnimation(format!("`{}` is not under `{}`", self.name(last), self.name(first)))
        };
        Some(chain).filter(|it| it.first() == Some(&first)).ok_or_else(fault)
    }
}

/// `transform` with the position of `matrix`, and the lengths of its axes.
fn fitted(transform: &Transform, matrix: &Affine3) -> Transform {
    let lengths = [0, 1, 2].map(|axis| matrix.matrix3.col(axis).length());
    Transform {
        translation: matrix.translation,
        rotation: transform.rotation,
        scale: Vec3::from(lengths).copysign(transform.scale),
    }
}
