//! The `.mesh` files of the any-angle pathfinding benchmarks, and their scenarios.

use std::fmt::Display;
use std::str::{FromStr, SplitWhitespace};

use glam::{Vec2, Vec3};
use v4_core::content::{ContentError, Document};

use super::NavMesh;
use super::polygons::{MAX_CORNERS, faces, oriented};
use super::welder::Numbered;
use crate::agent_size::AgentSize;
use crate::area::Area;
use crate::geometry::WORLD_EDGE;
use crate::scenario::{self, excerpt};
use crate::surface::Layout;

/// The words of a file, for errors that say where each was.
struct Words<'a> {
    document: &'a Document,
    rest: SplitWhitespace<'a>,
    /// Where the word that was read last starts in the text.
    offset: usize,
}

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let word = self.rest.next()?;
        self.offset = self.document.text().as_bytes().element_offset(&word.as_bytes()[0])?;
        Some(word)
    }

    fn fault(&self, cause: impl Display) -> ContentError {
        self.document.error_at_offset(self.offset, cause)
    }

    fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        what: &str,
        least: T,
        most: T,
    ) -> Result<T, ContentError> {
        let word =
            self.next().ok_or_else(|| self.fault(format!("the file is cut off before {what}")))?;
        let number = word.parse().ok().filter(|number| *number >= least && *number <= most);
        number.ok_or_else(|| {
            self.fault(format!("{what} is from {least} to {most}, not `{}`", excerpt(word)))
        })
    }
}

impl NavMesh {
    /// Reads a flat mesh in the `.mesh` format of the Polyanya benchmarks, version 2 or 3. Its x
    /// and y become x and z, and its agent is [a point](AgentSize::point).
    pub fn read_flat(document: &Document) -> Result<NavMesh, ContentError> {
        let mut words = Words { document, rest: document.text().split_whitespace(), offset: 0 };
        match words.next() {
            None => return Err(words.fault("the file is empty")),
            Some(word) if word.eq_ignore_ascii_case("mesh") => {}
            Some(word) => {
                return Err(words.fault(format!("expected `mesh`, not `{}`", excerpt(word))));
            }
        }
        let version = words.number("the version", 2, 3)?;
        let point_count = words.number("the number of vertices", 3, i32::MAX - 1)?;
        let polygon_count = words.number("the number of polygons", 1, i32::MAX - 1)?;
        let mut points = Vec::new();
        for _ in 0..point_count {
            let mut coordinate = || words.number("a coordinate", -WORLD_EDGE, WORLD_EDGE);
            points.push(Vec2::new(coordinate()?, coordinate()?));
            let around = if version == 2 {
                words.number("a vertex's number of polygons", 0, i32::MAX)?
            } else {
                0
            };
            for _ in 0..around {
                words.number("a polygon's number", -1, polygon_count - 1)?;
            }
        }

        // Version 2 counts from 0, and version 3 from 1.
        let first = version - 2;
        let (mut polygons, mut walls) = (Vec::new(), Vec::new());
        for source in 0..polygon_count as usize {
            let is_walkable =
                version == 2 || words.number("whether a polygon is walkable", 0, 1)? == 1;
            let count = words.number("a polygon's number of vertices", 3, MAX_CORNERS)?;
            let corners = (0..count).map(|_| {
                Ok((
                    (words.number("a vertex's number", first, point_count - 1 + first)? - first)
                        as u32,
                    0.0,
                ))
            });
            let corners: Vec<(u32, f32)> = corners.collect::<Result<_, ContentError>>()?;
            for at in 0..count {
                let neighbour = words.number(
                    "a neighbour's number",
                    -polygon_count,
                    polygon_count - 1 + first,
                )?;
                let [start, end] = [(at + count - 1) % count, at].map(|at| corners[at].0);
                walls.extend(
                    (is_walkable && neighbour < first).then_some([start.min(end), start.max(end)]),
                );
            }
            polygons.extend(is_walkable.then_some(Numbered {
                source,
                corners,
                area: Area::GROUND,
            }));
        }
        if let Some(word) = words.next() {
            return Err(words.fault(format!("`{}` comes after the last polygon", excerpt(word))));
        }
        walls.sort_unstable();
        walls.dedup();
        let faces = oriented(&points, polygons)
            .and_then(|polygons| faces(&points, &polygons, &walls))
            .map_err(|cause| {
                ContentError::new(document.name(), format!("{cause}, counting from 0"))
            })?;
        Ok(NavMesh::new(Layout { agent: AgentSize::point(), points, faces, walls }))
    }
}

/// One path query from the scenario file of a flat mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshTrip {
    /// The start, at a height of 0.
    pub from: Vec3,
    /// The goal, at a height of 0.
    pub to: Vec3,
    /// The length that the file gives for the shortest path.
    pub optimal: f64,
    /// The query's line in the file, from 1.
    pub line: u32,
    rounding: f64,
}

impl MeshTrip {
    /// Reads a scenario: `version 1`, and then rows of bucket, mesh name, width, height, start x,
    /// start y, goal x, goal y and length.
    pub fn read_all(scenario: &Document) -> Result<Vec<MeshTrip>, ContentError> {
        scenario::read_rows(scenario, |row| {
            let point = |what: &str, [x, y]: [&str; 2]| {
                let point = x.parse().ok().zip(y.parse().ok()).map(|(x, z)| Vec3::new(x, 0.0, z));
                let not_numbers =
                    || format!("the {what} `{} {}` is not two numbers", excerpt(x), excerpt(y));
                point.filter(|point| point.is_finite()).ok_or_else(not_numbers)
            };
            let (from, to) = (point("start", row.from)?, point("goal", row.to)?);
            Ok(MeshTrip { from, to, optimal: row.optimal, line: row.line, rounding: row.rounding })
        })
    }

    /// Whether `length` is the one that the file gives: it rounds to the decimals written there, or
    /// is within 1 part in 10,000.
    pub fn matches(&self, length: f64) -> bool {
        (length - self.optimal).abs() <= self.rounding.max(self.optimal * 1e-4)
    }
}
