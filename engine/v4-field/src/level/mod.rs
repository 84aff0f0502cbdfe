//! A place to play: its ground, and who is there.

mod blocks;
mod fault;
mod kind;
mod light;
mod model;

mod solids;
mod storeys;
mod tile;
mod walkway;

use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::content::Table;
use v4_core::{Key, Name, Seconds, StateHash};
use v4_crowd::Grid;
use v4_schedules::Routine;

#[cfg(feature = "view")]
pub(crate) use self::blocks::{COVER, LINTEL, RAIL, SILL, SLAB};
pub use self::fault::InvalidLevel;
pub use self::kind::{Gun, Kind};
pub(crate) use self::model::ModelSource;

pub(crate) use self::solids::{BODY, Role, Solids};
pub(crate) use self::storeys::{Barrier, SIDES, rows_key};
pub use self::tile::Ground;
pub(crate) use self::tile::{Compass, Tile};
pub use self::walkway::Walkway;
use crate::{ActorId, Side, Square};

/// In cells, each way.
pub(crate) const LARGEST: usize = 128;
pub(crate) const MAX_STOREYS: usize = 8;
/// In metres.
pub(crate) const FURTHEST_LAMP: f32 = 30.0;

/// One stop of a [`Part`]'s round.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Stop {
    /// The square of the stop.
    pub at: Square,
    /// Where exactly it is, in a level from a model.
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub(crate) point: Option<Vec3>,
    /// How long the stay is.
    #[serde(default)]
    pub seconds: Seconds,
    /// What is done there.
    #[serde(default, serialize_with = "v4_core::hashing::any_case")]
    pub task: String,
    /// Whether that is done sitting.
    #[serde(default)]
    pub seated: bool,
    /// The way to look while there.
    pub(crate) faces: Option<Compass>,
    /// Degrees to either side of that.
    #[serde(default)]
    pub(crate) sweeps: f32,
}

impl Stop {
    /// Where the stop is, in metres.
    pub fn position(&self) -> Vec3 {
        self.point.unwrap_or(self.at.center())
    }
}

/// An entry of a level's `cast`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Part {
    /// The name of the actor's kind.
    pub kind: Name<Kind>,
    /// The side that it is on, if that is not its kind's, as when two armies have the same kinds.
    pub side: Option<Side>,
    /// It begins at the first. A sentry walks them, round and round.
    pub stops: Vec<Stop>,
    /// Whether it waits for [`WorldMut::spawn_part`](crate::WorldMut::spawn_part).
    #[serde(default)]
    pub reserve: bool,
    /// Where a sentry runs to when it is told to take shelter.
    pub(crate) refuge: Option<Square>,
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
    pub(crate) size: IVec2,
    /// In order of their letters.
    pub(crate) tiles: Vec<Tile>,
    /// Places in `tiles`, row by row, and storey by storey from the ground.
    pub(crate) cells: Vec<u8>,
    /// The light on each of those squares, lamps included.
    pub(crate) lights: Vec<f32>,
    pub(crate) barriers: Vec<Barrier>,
    /// The hash of the triangles, in a level from a model.
    pub(crate) model_hash: Option<StateHash>,
    #[serde(skip)]
    pub(crate) model: Option<ModelSource>,
    /// `None` in a flat level, where grids do all the work.
    #[serde(skip)]
    pub(crate) solids: Option<Arc<Solids>>,
    pub(crate) kinds: Table<Kind>,
    pub(crate) cast: Vec<Part>,
}

impl Level {
    /// The level's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The level's width and depth, in cells.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    /// Whether a cell is in the first or last row or column.
    #[cfg(feature = "view")]
    pub(crate) fn is_at_the_edge(&self, cell: IVec2) -> bool {
        cell.min(self.size - 1 - cell).min_element() == 0
    }

    /// How many storeys the level has, the ground included.
    pub fn storeys(&self) -> u8 {
        (self.cells.len() / self.size.element_product() as usize) as u8
    }

    /// Whether the level is one storey, on which height plays no part in walking or sight.
    pub fn is_flat(&self) -> bool {
        self.solids.is_none()
    }

    /// Every square, row by row, and storey by storey from the ground.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        let rows =
            (0..self.storeys()).flat_map(move |storey| (0..size.y).map(move |y| (storey, y)));
        rows.flat_map(move |(storey, y)| {
            (0..size.x).map(move |x| Square { cell: IVec2::new(x, y), storey })
        })
    }

    fn index(&self, Square { cell, storey }: Square) -> Option<usize> {
        let is_inside = cell.min_element() >= 0 && cell.cmplt(self.size).all();
        let index = is_inside
            .then(|| ((i32::from(storey) * self.size.y + cell.y) * self.size.x + cell.x) as usize);
        index.filter(|index| *index < self.cells.len())
    }

    pub(crate) fn tile(&self, square: impl Into<Square>) -> Option<&Tile> {
        self.tile_index(square.into()).map(|index| &self.tiles[index])
    }

    pub(crate) fn tile_index(&self, square: Square) -> Option<usize> {
        self.index(square).map(|index| usize::from(self.cells[index]))
    }

    /// The ground of a square, or of a cell of the ground storey, before anything has been opened.
    /// Beyond the edge is wall, and above the top storey is air.
    pub fn ground(&self, square: impl Into<Square>) -> Ground {
        let square = square.into();
        let beyond = if square.storey < self.storeys() { Ground::Wall } else { Ground::Air };
        self.tile(square).map_or(beyond, |tile| tile.is)
    }

    /// The light on a square, from 0 to 1. Sentries see by it, and the renderer draws it.
    pub fn light(&self, square: Square) -> f32 {
        self.index(square).map_or(1.0, |index| self.lights[index])
    }

    /// A grid of the level's cells, each open if `is_open` says so.
    pub fn grid(&self, is_open: impl FnMut(IVec2) -> bool) -> Grid {
        let size = self.size();
        Grid::from_fn(size.x as u32, size.y as u32, is_open)
            .expect("a level is smaller than a grid can be")
    }

    /// The unit vector, east or south, along which one goes through a door or a panel.
    pub fn across(&self, square: impl Into<Square>) -> Vec2 {
        let square = square.into();
        self.barriers
            .iter()
            .find(|barrier| barrier.square == square)
            .map_or(Vec2::Y, Barrier::across)
    }

    /// Whether a square's tile has that among its `marks`.
    pub fn has_mark(&self, square: impl Into<Square>, mark: &str) -> bool {
        let mark = Key::new(mark);
        self.tile(square).is_some_and(|tile| tile.marks.iter().any(|own| own.key() == mark))
    }

    /// The squares of every storey that have a mark.
    pub fn marked_squares(&self, mark: &str) -> impl Iterator<Item = Square> {
        let mark = Key::new(mark);
        let has = Vec::from_iter(
            self.tiles.iter().map(|tile| tile.marks.iter().any(|own| own.key() == mark)),
        );
        self.squares()
            .zip(&self.cells)
            .filter(move |(_, tile)| has[usize::from(**tile)])
            .map(|(square, _)| square)
    }

    /// The cells of the ground storey that have a mark.
    pub fn marked(&self, mark: &str) -> impl Iterator<Item = IVec2> {
        self.marked_squares(mark).take_while(|square| square.storey == 0).map(|square| square.cell)
    }

    /// The cells of the ground storey that have a mark, or a fault if there are none.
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

    pub(crate) fn side_of(&self, part: &Part) -> Option<Side> {
        part.side.or(Some(self.kinds.get(&part.kind)?.side))
    }

    /// The actors that the level places, in the file's order.
    pub fn cast(&self) -> &[Part] {
        &self.cast
    }
}
