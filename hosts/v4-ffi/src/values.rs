//! Plain values that every part of the interface uses.

use std::ffi::c_char;

use v4_core::{Key, TickRate};
use v4_navigation::Vec3;

use crate::pointers::text;
use crate::status::{Error, Result};

/// The version of this interface. It rises when a function or a struct changes.
pub const V4_VERSION: u32 = 1;

/// A point or a direction, in metres, with Y up. Either handedness serves if you keep to one.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "they are the axes")]
pub struct V4Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl From<V4Vec3> for Vec3 {
    fn from(V4Vec3 { x, y, z }: V4Vec3) -> Vec3 {
        Vec3 { x, y, z }
    }
}

impl From<Vec3> for V4Vec3 {
    fn from(Vec3 { x, y, z }: Vec3) -> V4Vec3 {
        V4Vec3 { x, y, z }
    }
}

impl V4Vec3 {
    pub(crate) fn finite(self) -> Result<Vec3> {
        let point = Some(Vec3::from(self)).filter(|point| point.is_finite());
        point.ok_or_else(|| Error::invalid("the point is infinite or NaN"))
    }
}

/// Where one of your entities is.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct V4Position {
    /// The entity, or the agent.
    pub id: u64,
    /// Its position.
    pub position: V4Vec3,
}

/// The `V4_VERSION` that the library was built with, to compare with your header's.
#[unsafe(no_mangle)]
pub extern "C" fn v4_version() -> u32 {
    V4_VERSION
}

/// The number by which events refer to a name or a tag, in any letter case. It is 0 for null, and for
/// text that is not UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_key(name: *const c_char) -> u64 {
    // SAFETY: the crate's contract.
    unsafe { text("name", name) }.map_or(0, key_of)
}

pub(crate) fn key_of(name: &str) -> u64 {
    Key::<()>::new(name).bits()
}

pub(crate) fn tick_rate(hertz: u32) -> Result<TickRate> {
    TickRate::new(hertz).ok_or_else(|| Error::invalid("`hertz` is 0"))
}

/// An entity's id is the caller's to choose, but for 0, which events use for nobody.
pub(crate) fn entity_id(id: u64) -> Result<u64> {
    if id == 0 { Err(Error::invalid("an entity's id cannot be 0")) } else { Ok(id) }
}
