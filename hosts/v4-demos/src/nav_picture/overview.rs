//! The level and its mesh, seen from above one corner.

use glam::{IVec2, Vec3};
use v4_navigation::Level;
use v4_present::{Color, Image, palette};

use super::Drawing;
use super::raster::{Projection, Raster};

const TO_VIEWER: Vec3 = Vec3::new(-0.42, 0.66, 0.62);
const TO_LIGHT: Vec3 = Vec3::new(-0.55, 0.8, 0.24);
/// The level hides the mesh if it is this many metres nearer.
const HIDES: f32 = 0.6;

pub(super) fn draw(drawing: &Drawing, level: Option<&Level>, size: IVec2) -> (Image, Projection) {
    let to_viewer = TO_VIEWER.normalize();
    let right = Vec3::Y.cross(to_viewer).normalize();
    let walls = drawing.polygons.iter().flat_map(|polygon| &polygon.walls).map(|[start, _]| *start);
    let projection =
        Projection::fitting([right, right.cross(to_viewer), to_viewer], walls, size, 56.0);

    let mut mesh = Raster::new(size, projection, palette::NIGHT);
    for facet in drawing.polygons.iter().flat_map(|polygon| &polygon.facets) {
        let [first, second, third] = facet.corners;
        let light = (second - first).cross(third - first).normalize_or_zero().dot(TO_LIGHT).abs();
        mesh.triangle(facet.corners, |height| {
            drawing.color(facet, height).mixed(Color::BLACK, (0.9 - light).max(0.0) * 0.7)
        });
    }
    mesh.edges(drawing.polygons.iter(), 2);

    // What faces away is left out, so that a room is seen through its ceiling and its near walls.
    let mut solid = Raster::new(size, projection, palette::NIGHT);
    for triangle in level
        .iter()
        .flat_map(|level| level.triangles())
        .filter(|it| it.normal().dot(to_viewer) > 0.0)
    {
        let grey = Color::hex(0x20243a)
            .mixed(Color::hex(0x8490b4), triangle.normal().dot(TO_LIGHT).clamp(0.0, 1.0));
        solid.triangle(triangle.corners, |_| grey);
    }
    for ((solid_nearness, color), (nearness, mesh_color)) in
        solid.samples.iter_mut().zip(&mesh.samples)
    {
        if *nearness > f32::MIN {
            *color = color
                .mixed(*mesh_color, if *solid_nearness > nearness + HIDES { 0.22 } else { 0.92 });
        }
    }
    (solid.image(), projection)
}
