//! What a letter of a level's rows stands for.

use glam::{IVec2, Vec2};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use v4_core::Name;

/// What a cell of a level does to walking and to sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ground {
    /// Open ground.
    #[default]
    Floor,
    /// Blocks walking and sight.
    Wall,
    /// A wall that a breach opens.
    Panel,
    /// A wall that a breach opens, and that can also be picked or kicked in.
    Door,
    /// Blocks walking, and is seen and shot over.
    Cover,
    /// Blocks walking and not sight. A victim can be drowned in it.
    Water,
    /// Blocks walking and not sight. A victim can be pushed off it.
    Drop,
    /// A wall with an opening, which is seen and shot through.
    Window,
    /// No floor, on an upper storey. Whoever steps off the edge falls.
    Air,
    /// An opening in an upper floor with a railing round it, such as a stairwell.
    Well,
    /// A step of a flight that rises one storey. The tile's `up` says which way.
    Stairs,
    /// Floor with a ladder, which leads to the next square `up` on the storey above.
    Ladder,
}

impl Ground {
    pub(crate) fn is_opaque(self) -> bool {
        matches!(self, Ground::Wall | Ground::Panel | Ground::Door)
    }

    /// Whether it is level floor that can be stood on.
    pub fn is_walkable(self) -> bool {
        matches!(self, Ground::Floor | Ground::Ladder)
    }

    /// Whether it is a door or a panel, which can be opened.
    pub fn is_barrier(self) -> bool {
        matches!(self, Ground::Door | Ground::Panel)
    }

    /// Whether it has no floor, so that the storey below shows.
    pub(crate) fn is_open_air(self) -> bool {
        matches!(self, Ground::Air | Ground::Well)
    }
}

/// What one letter of a level's rows stands for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Tile {
    /// What the tile does to walking and to sight.
    #[serde(default)]
    pub is: Ground,
    /// How bright it is without lamps, from 0 to 1.
    #[serde(default = "daylight")]
    pub light: f32,
    /// Names that a cell looks for, such as `exit`.
    #[serde(default)]
    pub marks: Vec<Name<Ground>>,
    /// The way that stairs or a ladder lead up.
    pub up: Option<Compass>,
    /// How far a lamp on this tile shines, in metres.
    #[serde(default)]
    pub lamp: f32,
    /// Whether it has a ceiling even with no floor above.
    #[serde(default)]
    pub roofed: bool,
    /// The colour of the tile.
    #[serde(default, skip_serializing)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    color: IgnoredAny,
    /// Its pattern, or what stands on it.
    #[serde(default, skip_serializing)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    art: IgnoredAny,
    /// The colour of the walls around it, in 3D.
    #[serde(default, skip_serializing)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    paint: IgnoredAny,
}

impl Tile {
    pub(super) fn plain(is: Ground, light: f32) -> Tile {
        let [color, art, paint] = [IgnoredAny; 3];
        Tile { is, light, marks: Vec::new(), up: None, lamp: 0.0, roofed: false, color, art, paint }
    }
}

fn daylight() -> f32 {
    1.0
}

/// North is toward a level's first row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Compass {
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    North,
    NorthEast,
}

impl Compass {
    pub(super) fn nearest(way: Vec2) -> Compass {
        use Compass::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        let all = [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast];
        all.into_iter().fold(South, |best, next| {
            if next.way().dot(way) > best.way().dot(way) { next } else { best }
        })
    }

    /// The offset to the next cell that way.
    pub(crate) fn step(self) -> IVec2 {
        self.way().round().as_ivec2()
    }

    pub(crate) fn way(self) -> Vec2 {
        crate::turned(Vec2::X, 45.0 * f32::from(self as u8))
    }
}
