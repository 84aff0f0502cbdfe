//! Wavefront OBJ files.

use glam::{DVec3, Vec2, Vec3};
use v4_core::content::{ContentError, Document};

use super::{Level, Triangle};
use crate::geometry::{WORLD_EDGE, is_in_world, sides, split_convex};
use crate::scenario::{excerpt, fault, lines};

const MAX_CORNERS: usize = 1024;

pub(super) fn read(document: &Document, scale: f32) -> Result<Level, ContentError> {
    let (text, line_numbers) = geometry_lines(document)?;
    let mut unread = text.as_bytes();
    let loaded =
        tobj::load_obj_buf(&mut unread, &tobj::LoadOptions::default(), |_| Ok(Default::default()));
    let (models, _) = loaded.map_err(|cause| {
        let read = text[..text.len() - unread.len()].lines().count().max(1);
        let line = excerpt(text.lines().nth(read - 1).unwrap_or_default());
        fault(
            document,
            line_numbers.get(read - 1).copied().unwrap_or(1),
            format!("`{line}` cannot be read: {cause}"),
        )
    })?;

    let mut triangles = Vec::new();
    let mut face_lines = text.lines().zip(&line_numbers).filter(|(line, _)| line.starts_with('f'));
    for tobj::Model { mesh, .. } in models {
        let (vertices, mut indices) = (mesh.positions.as_chunks::<3>().0, mesh.indices.iter());
        // The list is empty if all faces are triangles.
        let counts = mesh.face_arities.iter().copied().chain(std::iter::repeat(3));
        for count in counts {
            let corners = indices
                .by_ref()
                .take(count as usize)
                .map(|at| Vec3::from(vertices[*at as usize]) * scale);
            let corners = Vec::from_iter(corners);
            if corners.is_empty() {
                break;
            }
            let line = face_lines.next().map_or(1, |(_, line)| *line);
            if !corners.iter().all(|corner| is_in_world(*corner)) {
                let cause = format!(
                    "this face has a vertex that is not finite, or is over {WORLD_EDGE} m from the origin"
                );
                return Err(fault(document, line, cause));
            }
            add_face(&corners, &mut triangles);
        }
    }
    Level::of(triangles).map_err(|cause| ContentError::new(document.name(), cause))
}

/// The lines of vertices and faces, with the number of each. A level needs nothing else, so a fault
/// in a normal or a material does not matter. Indices are checked here, where their line is known.
fn geometry_lines(document: &Document) -> Result<(String, Vec<u32>), ContentError> {
    let (mut text, mut numbers, mut vertices) = (String::new(), Vec::new(), 0);
    let (mut highest, mut joined) = ((0, 0), String::new());
    for (number, line) in lines(document) {
        let line = line.split('#').next().unwrap_or_default();
        joined.push_str(line.strip_suffix('\\').unwrap_or(line));
        if line.ends_with('\\') {
            joined.push(' ');
            continue;
        }
        let mut words = joined.split_whitespace();
        match words.next() {
            Some("v" | "V") => {
                vertices += 1;
                text.push('v');
                text.extend(words.take(3).flat_map(|word| [" ", word]));
            }
            Some("f" | "F") if (3..=MAX_CORNERS).contains(&words.clone().count()) => {
                text.push('f');
                for word in words.filter_map(|word| word.split('/').next()) {
                    let index =
                        word.parse().ok().filter(|index: &i64| *index != 0 && *index >= -vertices);
                    let not_one = || {
                        fault(
                            document,
                            number,
                            format!("`{}` is not the number of a vertex", excerpt(word)),
                        )
                    };
                    highest = highest.max((index.ok_or_else(not_one)?, number));
                    text.extend([" ", word]);
                }
            }
            Some("f" | "F") => {
                return Err(fault(
                    document,
                    number,
                    format!("a face has 3 to {MAX_CORNERS} vertices"),
                ));
            }
            _ => {
                joined.clear();
                continue;
            }
        }
        text.push('\n');
        numbers.push(number);
        joined.clear();
    }
    if highest.0 > vertices {
        return Err(fault(
            document,
            highest.1,
            format!("there is no vertex {}: the file has {vertices}", highest.0),
        ));
    }
    Ok((text, numbers))
}

/// Splits a face that need not be convex, as an L-shaped floor from a modelling tool is not.
fn add_face(corners: &[Vec3], triangles: &mut Vec<Triangle>) {
    let whole = Vec::from_iter(0..corners.len() as u32);
    let parts = (corners.len() > 3).then(|| {
        let from_first = |corner: Vec3| (corner - corners[0]).as_dvec3();
        let normal: DVec3 =
            sides(corners).map(|[start, end]| from_first(start).cross(from_first(end))).sum();
        let axis = normal.abs().max_position();
        let flat = |corner: &Vec3| {
            Vec2::new(corner[(axis + 1) % 3] * normal[axis].signum() as f32, corner[(axis + 2) % 3])
        };
        split_convex(&Vec::from_iter(corners.iter().map(flat)), whole.clone())
    });
    for ring in parts.flatten().unwrap_or_else(|| vec![whole]) {
        let fan = ring[1..].array_windows().map(|[one, other]| [ring[0], *one, *other]);
        triangles
            .extend(fan.map(|triangle| Triangle::from(triangle.map(|at| corners[at as usize]))));
    }
}
