//! Flat-shaded faces, gathered into a primitive for each colour.

use glam::Vec3;

use super::weights::Binding;
use crate::{Material, Primitive, Transform};

/// A face with less than this area, in square metres, is left out.
const SLIVER: f32 = 1e-8;

/// A material's name, and its colour as sRGB `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Paint(pub &'static str, pub u32);

impl Paint {
    pub(super) fn material(self) -> Material {
        let [_, channels @ ..] = self.1.to_be_bytes();
        let linear = channels.map(|byte| match f32::from(byte) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            encoded => libm::powf((encoded + 0.055) / 1.055, 2.4),
        });
        Material::plain(self.0, linear)
    }
}

pub(super) struct Builder<'a> {
    /// Every paint of the model so far, by the index of its material.
    palette: &'a mut Vec<Paint>,
    /// From a face's millimetres to the mesh's metres.
    pub frame: Transform,
    pub primitives: Vec<Primitive>,
}

impl<'a> Builder<'a> {
    /// The faces will be relative to `origin`.
    pub(super) fn new(palette: &'a mut Vec<Paint>, origin: Transform) -> Builder<'a> {
        let frame = Transform { scale: Vec3::splat(0.001), ..origin };
        Builder { palette, frame, primitives: Vec::new() }
    }

    /// Adds a convex face whose corners go anticlockwise. Some of them may coincide.
    pub(super) fn face(&mut self, corners: &[Vec3], binding: Binding, paint: Paint) {
        let mut corners = Vec::from_iter(corners.iter().map(|corner| self.frame.point(*corner)));
        if self.frame.is_mirrored() {
            corners[1..].reverse();
        }
        let area = |at: usize| (corners[at - 1] - corners[0]).cross(corners[at] - corners[0]) / 2.0;
        let fan = Vec::from_iter((2..corners.len()).filter(|at| area(*at).length() > SLIVER));
        let Some(normal) = fan.iter().map(|at| area(*at)).sum::<Vec3>().try_normalize() else {
            return;
        };
        let primitive = self.primitive(paint);
        let first = primitive.positions.len();
        let triangles = fan.iter().map(|at| [0, at - 1, *at].map(|it| (first + it) as u32));
        primitive.triangles.extend(triangles);
        primitive.normals.extend(corners.iter().map(|_| normal));
        primitive.influences[0].extend(corners.iter().map(|corner| binding.influence(*corner)));
        primitive.positions.extend(corners);
    }

    /// Joins rows of points, which go from the lowest up and each run anticlockwise from above.
    pub(super) fn sheet(&mut self, rows: &[Vec<Vec3>], binding: Binding, paint: Paint) {
        for [low, high] in rows.array_windows() {
            for at in 1..low.len() {
                self.face(&[low[at - 1], low[at], high[at], high[at - 1]], binding, paint);
            }
        }
    }

    fn primitive(&mut self, paint: Paint) -> &mut Primitive {
        let material = self.palette.iter().position(|it| *it == paint).unwrap_or_else(|| {
            self.palette.push(paint);
            self.palette.len() - 1
        });
        let at =
            self.primitives.iter().position(|it| it.material == material).unwrap_or_else(|| {
                let influences = vec![Vec::new()];
                self.primitives.push(Primitive { material, influences, ..Primitive::default() });
                self.primitives.len() - 1
            });
        &mut self.primitives[at]
    }
}
