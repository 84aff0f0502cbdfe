use glam::IVec2;
use v4_core::content::{ContentError, Files};

use super::{Layout, StageStamp};
use crate::Rules;
use crate::geometry::Rect;
use crate::terrain::{Material, Terrain};

/// A side-scrolling level: its ground, and what stands on it.
#[derive(Debug)]
pub struct Stage {
    pub(super) title: String,
    pub(super) warnings: Vec<ContentError>,
    pub(crate) terrain: Terrain,
    pub(crate) layout: Layout,
    pub(crate) stamp: StageStamp,
    /// Where the map was read from, so that a view can find its pictures and a bot its chart.
    pub(crate) files: Files,
    pub(crate) path: String,
}

/// How far under its arena a boss may start.
const SUNK: i32 = 4 * crate::geometry::TILE;

impl Stage {
    /// The map's `title` property, or else its file's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its width and height in world units.
    pub fn size(&self) -> IVec2 {
        self.terrain.size
    }

    /// Whether there is solid ground in the box from `min` up to `max`.
    pub fn is_solid(&self, min: IVec2, max: IVec2) -> bool {
        self.terrain.touches(Material::Solid, Rect { min, max })
    }

    /// The names of its routes.
    pub fn routes(&self) -> impl Iterator<Item = &str> {
        self.layout.routes.iter().map(|(name, _)| &**name)
    }

    /// The title of the boss that waits in its last arena, if one does.
    pub fn boss<'r>(&self, rules: &'r Rules) -> Option<&'r str> {
        let (layout, last) = (&self.layout, self.layout.arenas.len().checked_sub(1)?);
        let inside =
            layout.enemies.iter().filter(|placed| layout.arena_at(placed.at.x) == Some(last));
        // One may rise out of the floor, but not hang over the top.
        let heights = layout.arenas[last].min.y - SUNK..=layout.arenas[last].max.y;
        let inside = inside.filter(|placed| heights.contains(&placed.at.y));
        inside.filter_map(|placed| rules.enemies.get(placed.kind)?.boss.as_deref()).next()
    }

    /// What is odd about the map, but does not keep it from being played.
    pub fn warnings(&self) -> &[ContentError] {
        &self.warnings
    }
}
