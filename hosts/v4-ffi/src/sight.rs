//! What blocks sight and muffles sound: a mesh's triangles, or the caller's ray cast.

use std::ffi::c_void;

use v4_core::{Space, Surroundings};
use v4_navigation::{LevelWithMesh, Vec3};

use crate::mesh::Mesh;
use crate::objects::{V4Handle, read_optional};
use crate::status::{Error, Result};
use crate::values::V4Vec3;

/// The level, as a step sees it. With every field 0, it is open ground.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct V4Level {
    /// The mesh, or 0. With no ray cast of yours, its triangles and closed doors block sight.
    pub mesh: V4Handle,
    /// Your ray cast, or null. It returns 0 if something blocks sight between two points. It is called on
    /// the calling thread before the call returns, and must not throw or jump out.
    pub is_clear: Option<unsafe extern "C" fn(user: *mut c_void, from: V4Vec3, to: V4Vec3) -> i32>,
    /// Passed to `is_clear`.
    pub user: *mut c_void,
}

pub(crate) struct Sight<'a> {
    given: V4Level,
    baked: Option<LevelWithMesh<'a>>,
}

impl V4Level {
    /// # Safety
    /// The ray cast can be called with `user` until this returns.
    pub(crate) unsafe fn with<T>(
        self,
        body: impl FnOnce(&Sight<'_>, Option<&Mesh>) -> Result<T>,
    ) -> Result<T> {
        read_optional(self.mesh, |mesh: Option<&Mesh>| {
            let baked = mesh.and_then(|own| Some(own.level.as_ref()?.with_mesh(&own.mesh)));
            if mesh.is_some() && baked.is_none() && self.is_clear.is_none() {
                return Err(Error::invalid(
                    "a mesh that was read from bytes has no triangles, so give a ray cast too",
                ));
            }
            body(&Sight { given: self, baked }, mesh)
        })
    }
}

impl Surroundings for Sight<'_> {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        match self.given.is_clear {
            // SAFETY: a `Sight` lives only inside `V4Level::with`, whose caller vouches for this.
            Some(is_clear) => unsafe { is_clear(self.given.user, from.into(), to.into()) != 0 },
            None => self.baked.as_ref().is_none_or(|level| level.is_clear(from, to)),
        }
    }

    fn way_round(&self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        self.baked.as_ref()?.way_round(from, to, limit)
    }

    fn space(&self) -> Option<Space> {
        Some(Space::YUp)
    }
}
