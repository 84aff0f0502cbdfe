//! What blocks sight and muffles sound.

use std::fmt;

use bevy_ecs::system::{ReadOnlySystemParam, StaticSystemParam, SystemParam, SystemParamItem};
use bevy_math::Vec3;
use v4_core::{Space, Surroundings};

use crate::convert::ToBevy;

/// Your own ray cast, such as your physics engine's. Implement it for a read-only system parameter, and
/// name that in [`V4Plugin::with_ray_cast`](crate::V4Plugin::with_ray_cast).
///
/// A ray goes from inside one character to inside another, so let it pass through characters.
pub trait RayCast {
    /// Whether nothing blocks sight between two points of the world. A sound that is blocked is muffled.
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool;

    /// The light at a point, from 0 in the dark to 1 in daylight.
    fn light(&self, _at: Vec3) -> f32 {
        1.0
    }
}

impl RayCast for () {
    fn is_clear(&self, _: Vec3, _: Vec3) -> bool {
        true
    }
}

/// The level's triangles and your [`RayCast`] together, for V4's functions that take [`Surroundings`].
#[derive(SystemParam)]
pub struct Sight<'w, 's, R: ReadOnlySystemParam + 'static = ()> {
    ray_cast: StaticSystemParam<'w, 's, R>,
    #[cfg(feature = "navigation")]
    navigation: Option<bevy_ecs::system::Res<'w, crate::navigation::Navigation>>,
}

impl<R: ReadOnlySystemParam> Sight<'_, '_, R> {
    fn level(&self) -> Option<impl Surroundings> {
        #[cfg(feature = "navigation")]
        return self.navigation.as_ref()?.surroundings();
        #[cfg(not(feature = "navigation"))]
        None::<fn(glam::Vec3, glam::Vec3) -> bool>
    }
}

impl<'w, 's, R: ReadOnlySystemParam> Surroundings for Sight<'w, 's, R>
where
    SystemParamItem<'w, 's, R>: RayCast,
{
    fn is_clear(&self, from: glam::Vec3, to: glam::Vec3) -> bool {
        self.level().is_none_or(|level| level.is_clear(from, to))
            && self.ray_cast.is_clear(from.to_bevy(), to.to_bevy())
    }

    fn light(&self, at: glam::Vec3) -> f32 {
        self.ray_cast.light(at.to_bevy())
    }

    fn way_round(&self, from: glam::Vec3, to: glam::Vec3, limit: f32) -> Option<f32> {
        let level = self.level()?;
        // The mesh knows no way round what only the ray cast meets.
        let is_the_levels = !level.is_clear(from, to);
        level.way_round(from, to, limit).filter(|_| is_the_levels)
    }

    fn space(&self) -> Option<Space> {
        Some(Space::YUp)
    }
}

impl<R: ReadOnlySystemParam> fmt::Debug for Sight<'_, '_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sight").finish_non_exhaustive()
    }
}
