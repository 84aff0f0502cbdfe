//! A level with some of its triangles switched off.

use std::fmt;

use super::Level;

/// The triangles of a [`Level`] that are solid for one query. Leave out a door that is open, a wall
/// that has been blown in, or a fence that stops bodies and not bullets. Nothing is rebuilt.
#[derive(Clone, Copy)]
pub struct LevelPart<'a> {
    pub(super) level: &'a Level,
    is_solid: Option<&'a dyn Fn(usize) -> bool>,
}

impl Level {
    /// The level with only the triangles that `is_solid` admits, by their index in
    /// [`triangles`](Self::triangles).
    ///
    /// ```
    /// # use v4_navigation::{Level, Triangle, Vec3};
    /// let door = Triangle::box_between([1.0, 0.0, -1.0], [1.1, 2.0, 1.0]);
    /// let wall = Triangle::box_between([5.0, 0.0, -1.0], [6.0, 2.0, 1.0]);
    /// let level = Level::new([door, wall].concat())?;
    /// let hit = level.only(&|triangle| triangle >= door.len()).raycast(Vec3::Y, Vec3::X, 10.0);
    /// assert_eq!(hit.map(|hit| hit.distance), Some(5.0));
    /// # Ok::<(), v4_navigation::InvalidLevel>(())
    /// ```
    pub fn only<'a>(&'a self, is_solid: &'a dyn Fn(usize) -> bool) -> LevelPart<'a> {
        LevelPart { level: self, is_solid: Some(is_solid) }
    }

    pub(super) fn whole(&self) -> LevelPart<'_> {
        LevelPart { level: self, is_solid: None }
    }
}

impl LevelPart<'_> {
    #[inline]
    pub(super) fn has(&self, triangle: u32) -> bool {
        self.is_solid.is_none_or(|is_solid| is_solid(triangle as usize))
    }
}

impl fmt::Debug for LevelPart<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("LevelPart").field(self.level).finish()
    }
}
