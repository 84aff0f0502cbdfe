//! A place to play: its ground, and who is there.

mod fault;
mod kind;
pub(crate) mod read;
mod review;

use glam::{IVec2, Vec2};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use v4_core::content::Table;
use v4_core::{Key, Name, Seconds};
use v4_crowd::Grid;
use v4_schedules::Routine;

pub use self::fault::InvalidLevel;
pub use self::kind::{Gun, Kind};
pub use self::review::{Review, Unused};
use crate::{ActorId, Terrain};

/// What a cell of a level does to walking and to sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// What one letter of a level's rows stands for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tile {
    #[serde(default)]
    pub is: Ground,
    #[serde(default = "daylight")]
    pub light: f32,
    #[serde(default)]
    marks: Vec<Name<Ground>>,
    #[serde(default, skip_serializing)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    color: IgnoredAny,
    #[serde(default, skip_serializing)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    art: IgnoredAny,
}

fn daylight() -> f32 {
    1.0
}

/// North is toward a level's first row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub(crate) fn way(self) -> Vec2 {
        crate::turned(Vec2::X, 45.0 * f32::from(self as u8))
    }
}

/// One stop of a [`Part`]'s round.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stop {
    /// The cell of the stop.
    pub at: IVec2,
    /// How long the stay is.
    #[serde(default)]
    pub seconds: Seconds,
    /// What is done there.
    #[serde(default, serialize_with = "v4_core::hashing::any_case")]
    pub task: String,
    /// Whether that is done sitting.
    #[serde(default)]
    pub seated: bool,
    pub(crate) faces: Option<Compass>,
    /// Degrees to either side of that.
    #[serde(default)]
    pub(crate) sweeps: f32,
}

/// An entry of a level's `cast`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// The name of the actor's kind.
    pub kind: Name<Kind>,
    /// It begins at the first. A sentry walks them, round and round.
    pub stops: Vec<Stop>,
    /// Whether it waits for [`WorldMut::spawn_part`](crate::WorldMut::spawn_part).
    #[serde(default)]
    pub reserve: bool,
    refuge: Option<IVec2>,
    #[serde(skip)]
    pub(crate) routine: Option<Routine>,
}

/// A level's file, checked. A cell is 1 m; x goes east along a row, and y south down the rows.
#[derive(Clone, Debug, Serialize)]
pub struct Level {
    #[serde(skip)]
    pub(crate) title: String,
    /// The id that the first friend gets.
    #[serde(skip)]
    pub(crate) hero: ActorId,
    pub(crate) time_limit: Option<Seconds>,
    size: IVec2,
    /// In order of their letters.
    pub(crate) tiles: Vec<Tile>,
    /// Places in `tiles`, row by row.
    cells: Vec<u8>,
    kinds: Table<Kind>,
    cast: Vec<Part>,
}

impl Level {
    /// The level's width and depth, in cells.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    pub(crate) fn tile(&self, cell: IVec2) -> Option<&Tile> {
        self.tile_index(cell).map(|index| &self.tiles[index])
    }

    pub(crate) fn tile_index(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.min_element() >= 0 && cell.cmplt(self.size).all();
        is_inside.then(|| usize::from(self.cells[(cell.y * self.size.x + cell.x) as usize]))
    }

    /// A cell's ground before anything has been opened. Beyond the edge is wall.
    pub fn ground(&self, cell: IVec2) -> Ground {
        self.tile(cell).map_or(Ground::Wall, |it| it.is)
    }

    /// A grid of the level's cells, each open if `is_open` says so.
    pub fn grid(&self, is_open: impl FnMut(IVec2) -> bool) -> Grid {
        let size = self.size();
        Grid::from_fn(size.x as u32, size.y as u32, is_open)
            .expect("a level is smaller than a grid can be")
    }

    /// The terrain before anything has been opened.
    pub(crate) fn terrain(&self) -> Terrain {
        let is_opaque =
            |cell| matches!(self.ground(cell), Ground::Wall | Ground::Panel | Ground::Door);
        let walkable = self.grid(|cell| self.ground(cell) == Ground::Floor);
        let transparent = self.grid(|cell| !is_opaque(cell));
        Terrain::new(walkable, transparent)
    }

    /// The unit vector, east or south, along which one goes through a door or a panel.
    pub fn across(&self, cell: IVec2) -> Vec2 {
        if self.ground(cell + IVec2::X) == Ground::Floor { Vec2::X } else { Vec2::Y }
    }

    /// Whether a cell's tile has that among its `marks`.
    pub fn has_mark(&self, cell: IVec2, mark: &str) -> bool {
        let mark = Key::new(mark);
        self.tile(cell).is_some_and(|tile| tile.marks.iter().any(|it| it.key() == mark))
    }

    /// The cells that have a mark.
    pub fn marked(&self, mark: &str) -> impl Iterator<Item = IVec2> {
        let mark = Key::new(mark);
        let has = Vec::from_iter(
            self.tiles.iter().map(|tile| tile.marks.iter().any(|it| it.key() == mark)),
        );
        self.cells()
            .zip(&self.cells)
            .filter(move |(_, tile)| has[usize::from(**tile)])
            .map(|it| it.0)
    }

    /// The cells that have a mark, or a fault if there are none.
    pub fn needs(&self, mark: &str) -> Result<Vec<IVec2>, InvalidLevel> {
        let cells = Vec::from_iter(self.marked(mark));
        if cells.is_empty() {
            Err(InvalidLevel::new("tiles", format!("no tile in its rows has the mark `{mark}`")))
        } else {
            Ok(cells)
        }
    }

    /// The level's kinds of actor, by name.
    pub fn kinds(&self) -> &Table<Kind> {
        &self.kinds
    }

    /// The actors that the level places, in the file's order.
    pub fn cast(&self) -> &[Part] {
        &self.cast
    }
}
