//! The `.map` and `.scen` files of the Moving AI benchmarks.

use glam::IVec2;
use v4_core::content::{ContentError, Document};

use super::Grid;
use crate::scenario::{Row, excerpt, fault, lines, read_rows};

/// The share of a length by which a scenario may be off, as many are written to six significant digits.
const RELATIVE_TOLERANCE: f64 = 1e-5;

/// A Moving AI map, as one grid for its land and one for its water. No path crosses the shore.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MovingAiMap {
    /// The grid in which ground (`.`, `G`) and swamp (`S`) are open.
    pub land: Grid,
    /// The grid in which water (`W`) is open.
    pub water: Grid,
}

#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Land,
    Water,
    Blocked,
}

/// One path query from a Moving AI scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trip {
    /// The start cell.
    pub from: IVec2,
    /// The goal cell.
    pub to: IVec2,
    /// The length that the file gives for the shortest path, in cells.
    pub optimal: f64,
    /// The query's line in the file, from 1.
    pub line: u32,
    /// Half a unit of the last decimal that `optimal` is written with.
    rounding: f64,
}

impl MovingAiMap {
    /// Reads `type`, `height`, `width`, `map`, and then a line for each row. `.`, `G` and `S` are
    /// land, `W` is water, and `@`, `O`, `T` and `#` are closed, in either letter case.
    pub fn read(map: &Document) -> Result<MovingAiMap, ContentError> {
        let cells = Surfaces::read(map)?;
        Ok(MovingAiMap {
            land: cells.grid(Surface::Land, map)?,
            water: cells.grid(Surface::Water, map)?,
        })
    }

    /// The grid to search for a path that starts at `cell`: the water if the cell is water, and
    /// otherwise the land.
    pub fn grid_at(&self, cell: IVec2) -> &Grid {
        if self.water.is_open(cell) { &self.water } else { &self.land }
    }
}

impl Grid {
    /// Reads the land of a Moving AI map: `.`, `G` and `S` are open, and `@`, `O`, `T`, `W` and `#`
    /// are closed. [`MovingAiMap::read`] gives the water too.
    pub fn read(map: &Document) -> Result<Grid, ContentError> {
        Surfaces::read(map)?.grid(Surface::Land, map)
    }
}

/// What each cell of a map is.
struct Surfaces {
    size: IVec2,
    /// Row by row.
    cells: Vec<Surface>,
}

impl Surfaces {
    fn read(map: &Document) -> Result<Surfaces, ContentError> {
        let mut lines = lines(map);
        let (mut last, size) = header(map, &mut lines)?;
        let mut cells = Vec::with_capacity(size.element_product() as usize);
        for (row, (line, text)) in (0..).zip(lines) {
            if row == size.y {
                return Err(fault(
                    map,
                    line,
                    format!("there are more rows than the height of {}", size.y),
                ));
            }
            let before = cells.len();
            for (column, letter) in (1..).zip(text.chars()).take(size.x as usize) {
                cells.push(match letter.to_ascii_uppercase() {
                    '.' | 'G' | 'S' => Surface::Land,
                    'W' => Surface::Water,
                    '@' | 'O' | 'T' | '#' => Surface::Blocked,
                    _ => {
                        let cause = format!(
                            "{letter:?} is no kind of ground; `.GS` are land, `W` is water and `@OT#` are closed"
                        );
                        return Err(ContentError::new(map.name(), cause).at(line, column));
                    }
                });
            }
            if cells.len() - before != size.x as usize || text.len() != size.x as usize {
                let cause = format!(
                    "this row has {} cells, and the width is {}",
                    text.chars().count(),
                    size.x
                );
                return Err(fault(map, line, cause));
            }
            last = line;
        }
        let rows = cells.len() / size.x as usize;
        if rows < size.y as usize {
            return Err(fault(
                map,
                last,
                format!("the file is cut off: it has {rows} of {} rows", size.y),
            ));
        }
        Ok(Surfaces { size, cells })
    }

    /// The grid in which the cells of one surface are open.
    fn grid(&self, open: Surface, map: &Document) -> Result<Grid, ContentError> {
        let is_open = |cell: IVec2| self.cells[(cell.y * self.size.x + cell.x) as usize] == open;
        Grid::from_fn(self.size.x as u32, self.size.y as u32, is_open)
            .map_err(|cause| fault(map, 1, cause))
    }
}

/// The line of `map`, and the size.
fn header<'a>(
    map: &Document,
    lines: &mut impl Iterator<Item = (u32, &'a str)>,
) -> Result<(u32, IVec2), ContentError> {
    let (mut width, mut height, mut last) = (None, None, None);
    for (line, text) in lines {
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let number = || {
            value.trim().parse().map_err(|_| {
                fault(map, line, format!("`{}` is no number of cells", excerpt(value)))
            })
        };
        match &*key.to_ascii_lowercase() {
            "type" => {}
            "width" => width = Some(number()?),
            "height" => height = Some(number()?),
            "map" => {
                let (width, height) = width.zip(height).ok_or_else(|| {
                    fault(map, line, "`width` and `height` must come before `map`")
                })?;
                return Ok((
                    line,
                    Grid::check_size(width, height).map_err(|cause| fault(map, line, cause))?,
                ));
            }
            _ => {
                let cause =
                    format!("expected `type`, `height`, `width` or `map`, not `{}`", excerpt(text));
                return Err(fault(map, line, cause));
            }
        }
        last = Some(line);
    }
    Err(last.map_or_else(
        || fault(map, 1, "the file is empty"),
        |line| fault(map, line, "the file is cut off before `map`"),
    ))
}

impl Trip {
    /// Whether `length` is the one that the file gives: it rounds to the decimals written there, or
    /// is within 1 part in 100,000. So √2 matches `1.41`. It does not match `1`, since scenarios
    /// leave out the decimals only where they are all zero.
    pub fn matches(&self, length: f64) -> bool {
        (length - self.optimal).abs() <= self.rounding.max(self.optimal * RELATIVE_TOLERANCE)
    }

    /// Reads a Moving AI scenario for `grid`: `version 1`, and then rows of bucket, map name,
    /// width, height, start x, start y, goal x, goal y and length.
    pub fn read_all(scenario: &Document, grid: &Grid) -> Result<Vec<Trip>, ContentError> {
        read_rows(scenario, |row| Trip::read(row, grid))
    }

    fn read(row: Row<'_>, grid: &Grid) -> Result<Trip, String> {
        let pair = |what: &str, [x, y]: [&str; 2]| {
            let not_whole =
                || format!("the {what} `{} {}` is not two whole numbers", excerpt(x), excerpt(y));
            x.parse().ok().zip(y.parse().ok()).map(IVec2::from).ok_or_else(not_whole)
        };
        let cell = |what, fields| {
            let cell = pair(what, fields)?;
            grid.index(cell)
                .map(|_| cell)
                .ok_or_else(|| format!("the {what} {},{} is off the map", cell.x, cell.y))
        };
        let (size, own) = (pair("size", row.size)?, grid.size);
        if size != own {
            return Err(format!(
                "this row is for a map of {} x {}, and the map is {} x {}",
                size.x, size.y, own.x, own.y
            ));
        }
        let (from, to) = (cell("start", row.from)?, cell("goal", row.to)?);
        Ok(Trip { from, to, optimal: row.optimal, line: row.line, rounding: row.rounding })
    }
}
