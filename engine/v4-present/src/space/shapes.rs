//! Building a mesh from simple shapes, with flat faces.

use std::f32::consts::TAU;

use glam::{Mat4, Vec2, Vec3};

use super::{Mesh, Paint, Vertex};

impl Mesh {
    /// Adds a flat, convex face. Its corners go anticlockwise as seen from outside.
    pub fn face(&mut self, corners: &[Vec3], paint: impl Into<Paint>) {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let normal =
            edges.map(|(from, to)| (*from - corners[0]).cross(*to - corners[0])).sum::<Vec3>();
        let Some(normal) = normal.try_normalize() else { return };
        let (first, paint) = (self.vertices.len() as u32, paint.into());
        self.vertices.extend(corners.iter().map(|&position| Vertex {
            position,
            normal,
            paint,
            ..Vertex::default()
        }));
        self.triangles.extend(
            (2..corners.len() as u32).map(|corner| [first, first + corner - 1, first + corner]),
        );
    }

    /// Adds a box between two opposite corners.
    pub fn cuboid(&mut self, from: Vec3, to: Vec3, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.cuboid_with(from, to, |_| Some(paint));
    }

    /// Adds those faces of a box for whose outward normal `paint` gives a look.
    pub fn cuboid_with(&mut self, from: Vec3, to: Vec3, paint: impl Fn(Vec3) -> Option<Paint>) {
        let (middle, half) = (from.midpoint(to), (to - from).abs() / 2.0);
        for normal in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            let Some(paint) = paint(normal) else { continue };
            let across = Vec3::new(normal.z, normal.x, normal.y);
            let along = normal.cross(across);
            let corners = [-across - along, across - along, across + along, along - across];
            self.face(&corners.map(|corner| middle + (normal + corner) * half), paint);
        }
    }

    /// Adds a shape that is turned about the vertical through `base`, such as a barrel or a cone.
    /// `profile` is its radius and height at each ring, from the bottom up. Its ends are closed.
    pub fn lathe(&mut self, base: Vec3, sides: u8, profile: &[[f32; 2]], paint: impl Into<Paint>) {
        let paint = paint.into();
        let ring = |[radius, height]: [f32; 2]| {
            Vec::from_iter((0..sides).map(|side| {
                let way =
                    Vec2::from(libm::sincosf(TAU * (f32::from(side) + 0.5) / f32::from(sides)));
                base + Vec3::new(way.x * radius, height, way.y * radius)
            }))
        };
        let rings = Vec::from_iter(profile.iter().copied().map(ring));
        for [low, high] in rings.array_windows() {
            for (side, next) in (0..low.len()).map(|side| (side, (side + 1) % low.len())) {
                self.face(&[low[side], low[next], high[next], high[side]], paint);
            }
        }
        if let Some((bottom, top)) = rings.first().zip(rings.last()) {
            self.face(&Vec::from_iter(bottom.iter().rev().copied()), paint);
            self.face(top, paint);
        }
    }

    /// Adds a faceted ball.
    pub fn ball(&mut self, center: Vec3, radius: f32, paint: impl Into<Paint>) {
        let profile = [[0.35, -0.93], [0.9, -0.4], [0.95, 0.3], [0.45, 0.9]]
            .map(|ring| ring.map(|share| share * radius));
        self.lathe(center, 7, &profile, paint);
    }

    /// Adds a square bar between two points.
    pub fn beam(&mut self, from: Vec3, to: Vec3, width: f32, paint: impl Into<Paint>) {
        let (way, length) = (to - from).normalize_and_length();
        let side = way.cross(Vec3::Y).normalize_or(Vec3::X);
        let mut bar = Mesh::default();
        bar.cuboid(
            Vec3::new(-width, -width, 0.0) / 2.0,
            Vec3::new(width / 2.0, width / 2.0, length),
            paint,
        );
        self.append(
            &bar,
            Mat4::from_cols(
                side.extend(0.0),
                way.cross(side).extend(0.0),
                way.extend(0.0),
                from.extend(1.0),
            ),
        );
    }

    /// Adds another mesh, moved by a transform that does not mirror it.
    pub fn append(&mut self, other: &Mesh, transform: Mat4) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices.iter().map(|vertex| Vertex {
            position: transform.transform_point3(vertex.position),
            normal: transform.transform_vector3(vertex.normal).normalize_or_zero(),
            ..*vertex
        }));
        self.triangles
            .extend(other.triangles.iter().map(|corners| corners.map(|corner| first + corner)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;

    /// It is below zero if the faces look inward.
    fn volume(build: impl Fn(&mut Mesh)) -> f32 {
        let mut mesh = Mesh::default();
        build(&mut mesh);
        let corners = mesh
            .triangles
            .iter()
            .map(|corners| corners.map(|at| mesh.vertices[at as usize].position));
        corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
    }

    #[test]
    fn shapes_are_closed_and_face_outward() {
        let cuboid = volume(|mesh| mesh.cuboid(Vec3::ONE, Vec3::new(2.0, 3.0, -2.0), Color::WHITE));
        let beam = volume(|mesh| mesh.beam(Vec3::X, Vec3::new(4.0, 4.0, 0.0), 0.2, Color::WHITE));
        // A pyramid of height 3 on a square with a diagonal of 2.
        let pyramid =
            volume(|mesh| mesh.lathe(Vec3::X, 4, &[[1.0, 0.0], [0.0, 3.0]], Color::WHITE));
        assert!(Vec3::new(cuboid, beam, pyramid).distance(Vec3::new(6.0, 0.2, 2.0)) < 1e-4);
    }
}
