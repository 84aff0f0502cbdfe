//! Triangles into a depth buffer.

use glam::{IVec2, Vec2, Vec3};

/// A square or oblong of pixels, each with what is nearest at it.
pub(super) struct DepthBuffer<T> {
    size: IVec2,
    pixels: Vec<Option<(f32, T)>>,
}

impl<T: Clone> DepthBuffer<T> {
    pub(super) fn new(size: IVec2) -> Self {
        DepthBuffer { size, pixels: vec![None; size.element_product() as usize] }
    }

    /// The nearness and the value at a pixel, if anything was drawn there.
    pub(super) fn get(&self, pixel: IVec2) -> Option<&(f32, T)> {
        let is_inside = pixel.cmpge(IVec2::ZERO).all() && pixel.cmplt(self.size).all();
        is_inside.then(|| self.pixels[(pixel.y * self.size.x + pixel.x) as usize].as_ref())?
    }

    /// Draws a triangle. Each corner is a pixel and a nearness, which is linear over the picture.
    /// `value` gets each corner's share of a pixel, and returns `None` for a hole.
    pub(super) fn fill(&mut self, corners: [Vec3; 3], mut value: impl FnMut(Vec3) -> Option<T>) {
        let [a, b, c] = corners.map(Vec3::truncate);
        let area = (b - a).perp_dot(c - a);
        if !area.is_normal() {
            return;
        }
        let low = a.min(b).min(c).floor().as_ivec2().max(IVec2::ZERO);
        let high = a.max(b).max(c).ceil().as_ivec2().min(self.size);
        let nearnesses = Vec3::from(corners.map(|corner| corner.z));
        for y in low.y..high.y {
            for x in low.x..high.x {
                let point = Vec2::new(x as f32, y as f32) + 0.5;
                let [a, b, c] = [a - point, b - point, c - point];
                let shares = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) / area;
                let nearness = shares.dot(nearnesses);
                let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
                if shares.min_element() >= -1e-5
                    && pixel.as_ref().is_none_or(|(own, _)| nearness > *own)
                    && let Some(value) = value(shares)
                {
                    *pixel = Some((nearness, value));
                }
            }
        }
    }
}
