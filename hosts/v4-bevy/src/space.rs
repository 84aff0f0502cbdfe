//! Between an entity's `Transform` and V4's world space.
//!
//! `GlobalTransform` is a frame old in the fixed schedule, and glam's vector instructions round differently
//! on different machines. So this goes up the hierarchy itself, with scalar arithmetic.

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_math::Quat;
use bevy_transform::components::Transform;
use glam::{Affine3, Mat3, Vec2, Vec3, Vec3Swizzles};

use crate::actors::ActorId;
use crate::convert::{ToBevy, ToV4};

/// Where the parent of each actor is in the world.
#[derive(Resource, Default)]
pub(crate) struct Parents(EntityHashMap<Space>);

/// The space that a `Transform` is in.
pub(crate) struct Space {
    to_world: Affine3,
    from_world: Affine3,
}

fn matrix(transform: &Transform) -> Affine3 {
    let turned = Mat3::from_quat(transform.rotation.to_v4());
    let matrix3 = turned * Mat3::from_diagonal(transform.scale.to_v4());
    Affine3 { matrix3, translation: transform.translation.to_v4() }
}

pub(crate) fn locate_parents(
    actors: Query<&ChildOf, With<ActorId>>,
    hierarchy: Query<(&Transform, Option<&ChildOf>)>,
    mut parents: ResMut<Parents>,
) {
    parents.0.clear();
    for parent in actors.iter().map(ChildOf::parent) {
        parents.0.entry(parent).or_insert_with(|| {
            let (mut to_world, mut next) = (Affine3::IDENTITY, Some(parent));
            while let Some(Ok((transform, above))) = next.map(|entity| hierarchy.get(entity)) {
                (to_world, next) = (matrix(transform) * to_world, above.map(ChildOf::parent));
            }
            Space { to_world, from_world: to_world.inverse() }
        });
    }
}

/// Reads and writes the `Transform` of one actor in the world's terms.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a>(Option<&'a Space>);

impl Parents {
    #[inline]
    pub(crate) fn frame(&self, child_of: Option<&ChildOf>) -> Frame<'_> {
        Frame(child_of.and_then(|child_of| self.0.get(&child_of.parent())))
    }
}

impl Frame<'_> {
    pub(crate) fn position(self, transform: &Transform) -> Vec3 {
        let local = transform.translation.to_v4();
        self.0.map_or(local, |space| space.to_world.transform_point3(local))
    }

    /// Bevy's forward, which is −Z. It may not be of unit length.
    pub(crate) fn forward(self, transform: &Transform) -> Vec3 {
        let local = -Mat3::from_quat(transform.rotation.to_v4()).z_axis;
        self.0.map_or(local, |space| space.to_world.transform_vector3(local))
    }

    #[inline]
    pub(crate) fn translation_at(self, position: Vec3) -> bevy_math::Vec3 {
        self.0.map_or(position, |space| space.from_world.transform_point3(position)).to_bevy()
    }

    /// The upright rotation whose forward is along a unit vector on the ground.
    #[inline]
    pub(crate) fn rotation_toward(self, facing: Vec2) -> Quat {
        let facing = self.0.map_or(facing, |space| {
            let local = space.from_world.transform_vector3(Vec3::new(facing.x, 0.0, facing.y));
            local.xz().normalize_or(Vec2::NEG_Y)
        });
        // A quaternion needs the sine and cosine of half the yaw, which halve the way to one side or the other.
        let (sine, cosine) = (-facing.x, -facing.y);
        let half = if cosine >= 0.0 { (sine, 1.0 + cosine) } else { (1.0 - cosine, sine) };
        let half = Vec2::from(half).normalize();
        Quat::from_xyzw(0.0, half.x, 0.0, half.y)
    }

    /// Moves and turns an actor, and returns its translation. One that stands still is not marked as changed.
    #[inline]
    pub(crate) fn place(
        self,
        transform: &mut Mut<Transform>,
        position: Vec3,
        facing: Option<Vec2>,
    ) -> bevy_math::Vec3 {
        let translation = self.translation_at(position);
        let rotation = facing.map_or(transform.rotation, |facing| self.rotation_toward(facing));
        if translation != transform.translation || rotation != transform.rotation {
            (transform.translation, transform.rotation) = (translation, rotation);
        }
        translation
    }
}
