//! One picture of some triangles, under a sun that casts shadows.

use glam::{IVec2, Vec2, Vec3};
use v4_present::{Color, Image};

use super::raster::DepthBuffer;

/// Each pixel is the mean of this many samples each way.
const SAMPLES: i32 = 2;
const SHADOW_PIXELS: i32 = 400;
const TO_THE_SUN: Vec3 = Vec3::new(0.36, 0.8, 0.48);
pub(super) const SKY: Color = Color::hex(0x20263c);

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Linear.
    pub color: Vec3,
}

pub(super) struct Triangle<'a> {
    pub corners: [Vertex; 3],
    pub texture: Option<&'a Image>,
    /// The texture has holes where its alpha is under this.
    pub cutoff: f32,
}

pub(super) struct Camera {
    pub focus: Vec3,
    /// The unit vector from the focus to the camera.
    pub back: Vec3,
    /// How much the picture takes in from top to bottom, at the focus.
    pub height: f32,
}

pub(super) fn linear(color: Color) -> Vec3 {
    let encoded = Vec3::new(color.r.into(), color.g.into(), color.b.into()) / 255.0;
    encoded * encoded
}

/// Right, down and toward the viewer, for one who looks from `back`.
fn in_view(back: Vec3, way: Vec3) -> Vec3 {
    let right = Vec3::Y.cross(back).normalize_or(Vec3::X);
    Vec3::new(way.dot(right), way.dot(right.cross(back)), way.dot(back))
}

impl Triangle<'_> {
    /// The surface at some shares of the corners, with the texture's colour in it.
    fn at(&self, shares: Vec3) -> Option<Vertex> {
        let [a, b, c] = &self.corners;
        let mix = |of: fn(&Vertex) -> Vec3| of(a) * shares.x + of(b) * shares.y + of(c) * shares.z;
        let (uv, mut color) = (mix(|it| it.uv.extend(0.0)).truncate(), mix(|it| it.color));
        if let Some(texture) = self.texture {
            let size = texture.area().size;
            let texel = texture.get((uv.fract_gl() * size.as_vec2()).as_ivec2().min(size - 1));
            if f32::from(texel.a) < self.cutoff * 255.0 {
                return None;
            }
            color *= linear(texel);
        }
        Some(Vertex { position: mix(|it| it.position), normal: mix(|it| it.normal), uv, color })
    }
}

impl Camera {
    fn distance(&self) -> f32 {
        3.0 * self.height
    }

    fn in_sunlight(&self, point: Vec3) -> Vec3 {
        let seen = in_view(TO_THE_SUN, point - self.focus) / self.height;
        ((seen.truncate() / 1.6 + 0.5) * SHADOW_PIXELS as f32).extend(seen.z)
    }

    /// Only the `figures` cast shadows.
    pub(super) fn picture(
        &self,
        size: IVec2,
        figures: &[Triangle<'_>],
        ground: &[Triangle<'_>],
    ) -> Image {
        let mut shadows = DepthBuffer::new(IVec2::splat(SHADOW_PIXELS));
        for triangle in figures {
            shadows.fill(triangle.corners.map(|it| self.in_sunlight(it.position)), |_| Some(()));
        }
        let (mut seen, pixels) = (DepthBuffer::new(size * SAMPLES), (size * SAMPLES).as_vec2());
        for triangle in figures.iter().chain(ground) {
            let corners = triangle.corners.map(|corner| {
                let point = in_view(self.back, corner.position - self.focus);
                let nearness = self.distance() / (self.distance() - point.z);
                (pixels / 2.0 + point.truncate() * nearness * pixels.y / self.height)
                    .extend(nearness)
            });
            let nearnesses = Vec3::from(corners.map(|corner| corner.z));
            if nearnesses.min_element() > 0.0 {
                seen.fill(corners, |shares| {
                    triangle.at(shares * nearnesses / shares.dot(nearnesses))
                });
            }
        }
        Image::from_fn(size, |pixel| {
            let samples = (0..SAMPLES * SAMPLES).map(|at| IVec2::new(at % SAMPLES, at / SAMPLES));
            let light = |offset| match seen.get(pixel * SAMPLES + offset) {
                Some((_, surface)) => self.shade(surface, &shadows),
                None => linear(SKY),
            };
            let mean = samples.map(light).sum::<Vec3>() / (SAMPLES * SAMPLES) as f32;
            let [r, g, b] = mean.to_array().map(|channel| (channel.sqrt() * 255.0) as u8);
            Color { r, g, b, a: u8::MAX }
        })
    }

    fn shade(&self, surface: &Vertex, shadows: &DepthBuffer<()>) -> Vec3 {
        let eye = self.focus + self.back * self.distance();
        let normal = surface.normal.normalize_or(Vec3::Y);
        // The back of a thin sheet is lit as its front is.
        let is_back = normal.dot((eye - surface.position).normalize_or_zero()) < -0.3;
        let normal = if is_back { -normal } else { normal };
        let sunlit = self.in_sunlight(surface.position + normal * 0.008 * self.height);
        let blocker = shadows.get(sunlit.truncate().floor().as_ivec2());
        let is_shaded = blocker.is_some_and(|(nearness, ())| *nearness > sunlit.z + 0.008);
        let sun = if is_shaded { 0.0 } else { normal.dot(TO_THE_SUN).max(0.0) };
        let sky =
            Vec3::new(0.36, 0.39, 0.47) * (0.9 + 0.25 * normal.y + 0.3 * normal.dot(self.back));
        let haze = (surface.position.distance(self.focus) / self.height - 0.9).clamp(0.0, 1.0);
        (surface.color * (sky + Vec3::new(0.9, 0.83, 0.72) * sun)).lerp(linear(SKY), haze)
    }
}
