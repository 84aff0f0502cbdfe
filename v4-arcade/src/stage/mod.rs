//! A Tiled map as something to play.

mod build;
mod markers;
mod outline;
mod pictures;
mod role;
mod scenery;

use glam::IVec2;
use serde::Serialize;
use v4_core::content::{ContentError, Files};
use v4_core::{Key, Ticks};

pub(crate) use self::pictures::PictureId;
pub(crate) use self::scenery::{Depth, Scenery};
use crate::Rules;
use crate::geometry::Rect;
use crate::rules::{EnemyKind, PickupKind};
use crate::terrain::Terrain;
use crate::tiled::Map;

/// A side-scrolling level: its ground, what stands on it, and its look.
#[derive(Debug)]
pub struct Stage {
    title: String,
    warnings: Vec<ContentError>,
    pub(crate) terrain: Terrain,
    pub(crate) layout: Layout,
    pub(crate) scenery: Scenery,
}

/// All in a stage that is not ground.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Layout {
    pub start: IVec2,
    /// Touching one clears the stage. There are none where a boss ends it.
    pub goals: Vec<Rect>,
    pub enemies: Vec<Placed<EnemyKind>>,
    pub pickups: Vec<Placed<PickupKind>>,
    /// From left to right.
    pub arenas: Vec<Rect>,
    pub spawners: Vec<Spawner>,
    pub routes: Vec<(String, Rect)>,
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
pub(crate) struct Placed<Kind> {
    pub kind: Key<Kind>,
    pub at: IVec2,
    pub drop: Option<Key<PickupKind>>,
    /// The map's own tile for it, shown in place of the sprite.
    #[serde(skip)]
    pub picture: Option<PictureId>,
}

/// Sends in enemies from the edge of the screen while a player is in its area.
#[derive(Debug, Serialize)]
pub(crate) struct Spawner {
    pub area: Rect,
    pub enemy: Key<EnemyKind>,
    pub every: Ticks,
    /// It picks one of these: 1 is ahead and −1 behind.
    pub sides: &'static [i32],
}

impl Stage {
    /// Reads a Tiled map (XML or JSON), with the tilesets, templates and PNG images that it names.
    pub fn load(files: &Files, path: &str, rules: &Rules) -> Result<Stage, ContentError> {
        build::stage(&Map::read(files, path)?, path, files, rules)
    }

    /// The map's `title` property, or else its file's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its width and height in world units.
    pub fn size(&self) -> IVec2 {
        self.terrain.size
    }

    /// The names of its routes.
    pub fn routes(&self) -> impl Iterator<Item = &str> {
        self.layout.routes.iter().map(|(name, _)| &**name)
    }

    /// What is odd about the map, but does not keep it from being played.
    pub fn warnings(&self) -> &[ContentError] {
        &self.warnings
    }
}

impl Layout {
    /// The arena whose span holds `x`.
    pub(crate) fn arena_at(&self, x: i32) -> Option<usize> {
        self.arenas.iter().position(|arena| (arena.min.x..arena.max.x).contains(&x))
    }
}
