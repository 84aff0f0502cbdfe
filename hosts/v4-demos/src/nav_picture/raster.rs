//! Triangles and lines with a depth buffer.

use glam::{IVec2, Mat3, Vec2, Vec3, Vec3Swizzles};
use v4_navigation::{Area, MeshPolygon};
use v4_present::{Color, Image};

use super::{DrawnPolygon, bounds};

/// Each pixel of a picture is the mean of this many each way.
const SAMPLES: i32 = 2;

pub(super) struct Facet {
    pub corners: [Vec3; 3],
    pub is_marked: bool,
}

/// A polygon in pieces about `spacing` metres across, since its floor need not be flat.
pub(super) fn follow_floor(polygon: &MeshPolygon<'_>, spacing: f32) -> DrawnPolygon {
    let corners = Vec::from_iter(polygon.corners().map(|corner| corner.xz()));
    let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
    let (mut facets, mut walls, mut portals) = (Vec::new(), Vec::new(), Vec::new());
    let rings =
        corners.iter().map(|corner| (corner.distance(middle) / spacing).ceil()).fold(1.0, f32::max);
    for (number, start) in corners.iter().enumerate() {
        let edge = corners[(number + 1) % corners.len()] - start;
        let steps = (edge.length() / spacing).ceil().max(1.0);
        let point = |step: u32, ring: u32| {
            polygon.point_at(
                middle + (start + edge * (step as f32 / steps) - middle) * (ring as f32 / rings),
            )
        };
        for step in 0..steps as u32 {
            let lines = if polygon.is_wall(number) { &mut walls } else { &mut portals };
            lines.push([point(step, rings as u32), point(step + 1, rings as u32)]);
            for ring in 0..rings as u32 {
                let [inner, outer] =
                    [ring, ring + 1].map(|ring| [point(step, ring), point(step + 1, ring)]);
                let halves = [[inner[0], outer[0], outer[1]], [inner[0], outer[1], inner[1]]];
                facets.extend(
                    halves.map(|corners| Facet {
                        corners,
                        is_marked: polygon.area() != Area::GROUND,
                    }),
                );
            }
        }
    }
    let (low, high) = bounds(facets.iter().flat_map(|facet| facet.corners));
    DrawnPolygon { facets, walls, portals, low, high }
}

/// From metres to pixels, with z as metres toward the viewer.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    axes: Mat3,
    offset: Vec3,
}

impl Projection {
    /// Fits some points into a picture. `axes` are the directions of its right and down, and of the viewer.
    pub(super) fn fitting(
        axes: [Vec3; 3],
        points: impl Iterator<Item = Vec3>,
        size: IVec2,
        margin: f32,
    ) -> Projection {
        let turn = Mat3::from_cols(axes[0], axes[1], axes[2]).transpose();
        let (low, high) = bounds(points.map(|point| turn * point));
        let scale = ((size.as_vec2() - 2.0 * margin) / (high - low).xy()).min_element();
        let offset = (size.as_vec2() - (low + high).xy() * scale) / 2.0;
        Projection {
            axes: Mat3::from_diagonal(Vec3::new(scale, scale, 1.0)) * turn,
            offset: offset.extend(0.0),
        }
    }

    pub(super) fn moved(self, pixels: IVec2) -> Projection {
        Projection { offset: self.offset + pixels.as_vec2().extend(0.0), ..self }
    }

    pub(super) fn project(&self, point: Vec3) -> Vec3 {
        self.axes * point + self.offset
    }
}

pub(super) struct Raster {
    size: IVec2,
    projection: Projection,
    /// How near each sample is to the viewer, and its colour.
    pub samples: Vec<(f32, Color)>,
}

impl Raster {
    pub(super) fn new(size: IVec2, projection: Projection, background: Color) -> Raster {
        let size = size * SAMPLES;
        Raster {
            size,
            projection,
            samples: vec![(f32::MIN, background); size.element_product() as usize],
        }
    }

    fn project(&self, point: Vec3) -> Vec3 {
        self.projection.project(point) * Vec3::new(SAMPLES as f32, SAMPLES as f32, 1.0)
    }

    /// `color` is given the height of each point.
    pub(super) fn triangle(&mut self, corners: [Vec3; 3], color: impl Fn(f32) -> Color) {
        let [first, second, third] = corners.map(|corner| self.project(corner));
        let (low, high) = bounds([first, second, third].into_iter());
        let (low, high) =
            (low.xy().as_ivec2().max(IVec2::ZERO), high.xy().as_ivec2().min(self.size - 1));
        let whole = (second - first).xy().perp_dot((third - first).xy());
        for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
            let [a, b, c] =
                [first, second, third].map(|corner| corner.xy() - IVec2::new(x, y).as_vec2() - 0.5);
            let weights = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) / whole;
            let (sample, nearness) = (
                &mut self.samples[(y * self.size.x + x) as usize],
                weights.dot(Vec3::new(first.z, second.z, third.z)),
            );
            if weights.cmpge(Vec3::splat(-1e-4)).all() && whole.abs() > 1e-6 && nearness > sample.0
            {
                *sample = (nearness, color(weights.dot(corners.map(|corner| corner.y).into())));
            }
        }
    }

    /// Draws a line that lies on the triangles, `width` samples wide. It is hidden by what is over
    /// `slack` metres nearer.
    pub(super) fn line(
        &mut self,
        ends: [Vec3; 2],
        width: i32,
        slack: f32,
        tint: impl Fn(Color) -> Color,
    ) {
        let [from, to] = ends.map(|end| self.project(end));
        let (along, axis) = (to - from, (to - from).xy().abs().max_position());
        let steps = along[axis].abs().ceil().max(1.0);
        for point in (0..steps as u32).map(|step| from + along * (step as f32 / steps)) {
            for at in (0..width)
                .map(|across| point.xy().as_ivec2() + IVec2::AXES[1 - axis] * (across - width / 2))
            {
                if at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all() {
                    let sample = &mut self.samples[(at.y * self.size.x + at.x) as usize];
                    if point.z + slack >= sample.0 {
                        *sample = (sample.0.max(point.z), tint(sample.1));
                    }
                }
            }
        }
    }

    /// Draws the edges of some polygons: walls light, and those between polygons dark.
    pub(super) fn edges<'a>(
        &mut self,
        polygons: impl Iterator<Item = &'a DrawnPolygon> + Clone,
        wall_width: i32,
    ) {
        for portal in polygons.clone().flat_map(|polygon| &polygon.portals) {
            self.line(*portal, 1, 0.5, |under| under.mixed(Color::BLACK, 0.25));
        }
        for wall in polygons.flat_map(|polygon| &polygon.walls) {
            self.line(*wall, wall_width, 0.5, |_| Color::hex(0xdff6ff));
        }
    }

    pub(super) fn image(&self) -> Image {
        Image::from_fn(self.size / SAMPLES, |pixel| {
            let row = |y: i32| {
                let first = ((pixel.y * SAMPLES + y) * self.size.x + pixel.x * SAMPLES) as usize;
                self.samples[first].1.mixed(self.samples[first + 1].1, 0.5)
            };
            row(0).mixed(row(1), 0.5)
        })
    }
}
