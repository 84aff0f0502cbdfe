//! One character's meshes, ready to be posed.

use std::fmt;
use std::sync::Arc;

use glam::Mat4;
use v4_animation::{InvalidAnimation, Joint, Model, Pose, Retargeter, Rig, Skeleton};
use v4_present::space::{Mesh, Surface, Vertex};

use super::model_mesh::{Colors, Palette};

const WEAPONS: [&str; 3] = ["Rifle", "Pistol", "Sword"];
/// The size of the details that a figure loses far away, in metres.
const ROUGH: f32 = 0.09;
/// How tall a player's own model is made, in metres.
const HEIGHT: f32 = 1.8;

pub(super) struct Figure {
    pub body: Arc<Mesh>,
    /// The body, for far away.
    pub rough: Arc<Mesh>,
    /// Only the arms, for a view from its own eyes.
    pub arms: Arc<Mesh>,
    pub weapon: Arc<Mesh>,
    /// The joint and the inverse bind matrix behind each of the meshes' joint numbers.
    slots: Vec<(Joint, Mat4)>,
    /// For a player's own model, the way from the built-in skeleton to its own.
    retarget: Option<(Retargeter, Skeleton)>,
    /// What brings it to the height of a person.
    scale: f32,
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Figure")
            .field("triangles", &self.body.triangles.len())
            .finish_non_exhaustive()
    }
}

impl Figure {
    pub(super) fn built_in(model: &Model) -> Figure {
        Figure::of(model, Colors::Tinted)
    }

    /// A person with another skeleton, who takes the poses of the `walker`.
    pub(super) fn stand_in(model: &Model, walker: &Skeleton) -> Result<Figure, InvalidAnimation> {
        let skeleton = &model.motion.skeleton;
        let retargeter = Retargeter::new(
            (walker, &Rig::humanoid(walker)?),
            (skeleton, &Rig::humanoid(skeleton)?),
        )?;
        let standing = skeleton.world_matrices(&retargeter.apply(walker.rest()));
        let surfaces = model.meshes.iter().flat_map(|mesh| model.skinned(mesh, &standing, &[]));
        let height = surfaces
            .flat_map(|surface| surface.positions)
            .fold(f32::EPSILON, |top, point| point.y.max(top));
        Ok(Figure {
            retarget: Some((retargeter, skeleton.clone())),
            scale: HEIGHT / height,
            ..Figure::of(model, Colors::Own)
        })
    }

    fn of(model: &Model, colors: Colors) -> Figure {
        let (palette, mut slots) = (Palette::new(model, colors, Surface::Figure), Vec::new());
        let mut slot_of = |slot: (Joint, Mat4)| {
            let known = slots.iter().position(|known| *known == slot);
            known.unwrap_or_else(|| {
                slots.push(slot);
                slots.len() - 1
            }) as u16
        };
        let [mut body, mut weapon]: [Mesh; 2] = Default::default();
        for part in &model.meshes {
            let skin = part.skin.map(|skin| &model.skins[skin]);
            let binds = skin.iter().flat_map(|skin| skin.joints.iter().zip(&skin.inverse_binds));
            let skinned =
                Vec::from_iter(binds.map(|(joint, bind)| slot_of((*joint, (*bind).into()))));
            for primitive in part.primitives.iter() {
                let (mut mesh, influences) = (
                    palette.mesh(primitive),
                    primitive.influences.first().filter(|_| skin.is_some()),
                );
                let rigid =
                    if influences.is_none() { slot_of((part.joint, Mat4::IDENTITY)) } else { 0 };
                for (index, vertex) in mesh.vertices.iter_mut().enumerate() {
                    (vertex.joints, vertex.weights) = match influences.map(|all| &all[index]) {
                        Some(own) => {
                            let total = own.weights.iter().sum::<f32>().max(f32::EPSILON);
                            let slot = |joint: u16| {
                                skinned.get(usize::from(joint)).copied().unwrap_or_default()
                            };
                            (own.joints.map(slot), own.weights.map(|weight| weight / total))
                        }
                        None => ([rigid; 4], [1.0, 0.0, 0.0, 0.0]),
                    };
                }
                let is_a_weapon = colors == Colors::Tinted && WEAPONS.contains(&&*part.name);
                if is_a_weapon { &mut weapon } else { &mut body }.append(&mesh, Mat4::IDENTITY);
            }
        }
        let is_of_an_arm = |vertex: &Vertex| {
            let name = model.motion.skeleton.name(slots[usize::from(vertex.joints[0])].0);
            ["Arm", "Forearm", "Hand"].iter().any(|part| name.ends_with(part))
        };
        let mut arms = body.clone();
        arms.triangles
            .retain(|corners| corners.iter().all(|at| is_of_an_arm(&body.vertices[*at as usize])));
        let rough = if colors == Colors::Tinted { body.simplified(ROUGH) } else { body.clone() };
        Figure {
            rough: rough.into(),
            arms: arms.into(),
            body: body.into(),
            weapon: weapon.into(),
            slots,
            retarget: None,
            scale: 1.0,
        }
    }

    /// Its skinning matrices for a pose of the built-in skeleton, whose joints are at `world`.
    pub(super) fn joints(&self, pose: &Pose, world: &[Mat4]) -> Vec<Mat4> {
        let own = self.retarget.as_ref().map(|(retargeter, skeleton)| {
            let scale = Mat4::from_scale(glam::Vec3::splat(self.scale));
            Vec::from_iter(
                skeleton
                    .world_matrices(&retargeter.apply(pose))
                    .into_iter()
                    .map(|joint| scale * joint),
            )
        });
        let world = own.as_deref().unwrap_or(world);
        self.slots.iter().map(|(joint, bind)| world[joint.index()] * *bind).collect()
    }
}
