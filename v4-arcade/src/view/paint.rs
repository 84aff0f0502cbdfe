//! How one of a map's pictures goes onto what is under it.

use glam::IVec2;
use v4_present::{BlendMode, Blit, Image};

#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    opacity: u8,
    blend_mode: BlendMode,
}

impl Paint {
    /// From an opacity of 0 to 1, and a layer's blend mode.
    pub(super) fn new(opacity: f32, blend_mode: v4_tiled::BlendMode) -> Paint {
        use v4_tiled::BlendMode as Written;
        let blend_mode = match blend_mode {
            Written::Normal => BlendMode::Normal,
            Written::Add => BlendMode::Add,
            Written::Multiply => BlendMode::Multiply,
            Written::Screen => BlendMode::Screen,
            Written::Overlay => BlendMode::Overlay,
            Written::Darken => BlendMode::Darken,
            Written::Lighten => BlendMode::Lighten,
            Written::ColorDodge => BlendMode::ColorDodge,
            Written::ColorBurn => BlendMode::ColorBurn,
            Written::HardLight => BlendMode::HardLight,
            Written::SoftLight => BlendMode::SoftLight,
            Written::Difference => BlendMode::Difference,
            Written::Exclusion => BlendMode::Exclusion,
        };
        Paint { opacity: (opacity * f32::from(u8::MAX)).round() as u8, blend_mode }
    }

    /// All of `image` in this paint, with its top left corner at `at`.
    pub(super) fn blit(self, image: &Image, at: IVec2) -> Blit<'_> {
        Blit::new(image, at).opacity(self.opacity).blend_mode(self.blend_mode)
    }
}
