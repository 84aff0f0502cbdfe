//! A Tiled map as something to play.

mod build;
mod markers;
mod outline;
mod pictures;
mod role;
mod scenery;
mod thing;

use glam::IVec2;
use serde::Serialize;
use v4_core::content::{ContentError, Files};
use v4_core::{Key, Ticks};

pub(crate) use self::pictures::PictureId;
pub(crate) use self::scenery::{Depth, Scenery, Weather};
use crate::Rules;
use crate::geometry::Rect;
use crate::rules::{EnemyKind, PickupKind};
use crate::terrain::{Material, Terrain};
use crate::tiled::Map;

/// A side-scrolling level: its ground, what stands on it, and its look.
#[derive(Debug)]
pub struct Stage {
    title: String,
    /// The name of its song.
    pub(crate) music: Option<String>,
    warnings: Vec<ContentError>,
    pub(crate) terrain: Terrain,
    pub(crate) layout: Layout,
    pub(crate) scenery: Scenery,
}

/// All in a stage that is not ground.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Layout {
    pub start: IVec2,
    /// In place of the camera's own, for a stage that does not only go right.
    pub camera_lead: Option<f32>,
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
    /// 1 or −1, if it is not to face the nearest hero.
    pub facing: Option<i32>,
    /// Before its first attack or, for a trap, behind the stage's clock.
    pub delay: Ticks,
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
    pub side: Side,
    pub drop: Option<Key<PickupKind>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Side {
    Ahead,
    Behind,
    Both,
    Above,
}

/// How far under its arena a boss may start.
const SUNK: i32 = 4 * crate::geometry::TILE;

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

impl Layout {
    /// The arena whose span holds `x`.
    pub(crate) fn arena_at(&self, x: i32) -> Option<usize> {
        self.arenas.iter().position(|arena| (arena.min.x..arena.max.x).contains(&x))
    }
}
