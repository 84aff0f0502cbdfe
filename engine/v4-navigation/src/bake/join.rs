//! Joining tiles into one mesh that shows no sign of them.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use super::BakeSettings;
use super::rectangles::PointKey;
use super::settings::Measures;
use super::walls::{self, WallPoint};
use crate::geometry::{DisjointSets, sides, signed_area, split_convex};
use crate::surface::{Face, Layout};

#[derive(Default)]
pub(super) struct Tile {
    /// The key of each point of each face, in order.
    pub keys: Vec<PointKey>,
    pub faces: Vec<Face>,
    /// Each point at which a wall starts, with the corners of the voxels' wall up to the next point.
    pub walls: Vec<(PointKey, Vec<IVec2>)>,
    /// Each end of a bevel, with how many cells it should move.
    pub bevels: Vec<(PointKey, Vec2)>,
}

pub(super) fn join(tiles: Vec<Tile>, settings: &BakeSettings, measures: &Measures) -> Layout {
    let metres = |cell: IVec2| (cell.as_dvec2() * f64::from(measures.cell_size)).as_vec2();
    let (mut numbers, mut points, mut on_walls, mut faces) =
        (BTreeMap::new(), Vec::new(), Vec::new(), Vec::new());
    for Tile { keys, faces: mut own, walls, bevels } in tiles {
        for (point, key) in own.iter_mut().flat_map(|face| &mut face.ring).zip(keys) {
            *point = *numbers.entry(key).or_insert_with(|| {
                points.push(metres(key.cell()));
                points.len() as u32 - 1
            });
        }
        faces.append(&mut own);
        on_walls.resize(points.len(), WallPoint::default());
        for (key, corners) in walls {
            on_walls[numbers[&key] as usize].steps = corners.into_iter().map(metres).collect();
        }
        for (key, shift) in bevels {
            on_walls[numbers[&key] as usize].bevel = Some(shift * measures.cell_size);
        }
    }
    let mut faces = without_small_islands(&points, faces, settings.least_island_area);
    walls::straighten(&mut points, &faces, &on_walls, measures.cell_size);

    // Points have moved, and those that were in line on the grid may not be in metres.
    for at in 0..faces.len() {
        let mut parts =
            split_convex(&points, std::mem::take(&mut faces[at].ring)).unwrap_or_default();
        faces[at].ring = parts.pop().unwrap_or_default();
        for ring in parts {
            faces.push(Face { ring, ..faces[at].clone() });
        }
    }
    faces.retain(|face| !face.ring.is_empty());
    let (mut renumbered, mut used) = (vec![None; points.len()], Vec::new());
    for point in faces.iter_mut().flat_map(|face| &mut face.ring) {
        *point = *renumbered[*point as usize].get_or_insert_with(|| {
            used.push(points[*point as usize]);
            used.len() as u32 - 1
        });
    }
    Layout { agent: settings.agent, points: used, faces, walls: Vec::new() }
}

/// Every edge with its face, in order.
pub(super) struct Edges(Vec<([u32; 2], usize)>);

impl Edges {
    pub(super) fn new(faces: &[Face]) -> Edges {
        let numbered = faces
            .iter()
            .enumerate()
            .flat_map(|(number, face)| sides(&face.ring).map(move |edge| (edge, number)));
        let mut edges = Vec::from_iter(numbered);
        edges.sort_unstable();
        Edges(edges)
    }

    fn from(&self, point: u32) -> impl Iterator<Item = &([u32; 2], usize)> {
        let first = self.0.partition_point(|([start, _], _)| *start < point);
        self.0[first..].iter().take_while(move |([start, _], _)| *start == point)
    }

    /// The face on the other side of an edge.
    fn across(&self, [start, end]: [u32; 2]) -> Option<usize> {
        self.from(end).find(|(edge, _)| edge[1] == start).map(|(_, face)| *face)
    }

    pub(super) fn walls(&self) -> impl Iterator<Item = [u32; 2]> {
        self.0.iter().map(|(edge, _)| *edge).filter(|edge| self.across(*edge).is_none())
    }

    pub(super) fn faces_at(&self, point: u32) -> impl Iterator<Item = usize> {
        self.from(point).map(|(_, face)| *face)
    }
}

fn without_small_islands(points: &[Vec2], faces: Vec<Face>, least_area: f32) -> Vec<Face> {
    let (edges, mut islands) = (Edges::new(&faces), DisjointSets::new(faces.len()));
    for (edge, face) in &edges.0 {
        if let Some(other) = edges.across(*edge) {
            islands.join(*face as u32, other as u32);
        }
    }
    let (islands, count) = islands.into_labels();
    let mut areas = vec![0.0; count];
    for (face, island) in faces.iter().zip(&islands) {
        areas[*island as usize] +=
            signed_area(face.ring.iter().map(|point| points[*point as usize]));
    }
    let kept = faces
        .into_iter()
        .zip(islands)
        .filter(|(_, island)| areas[*island as usize] >= f64::from(least_area));
    kept.map(|(face, _)| face).collect()
}
