//! A grid from above, as the ground of a picture with a caption.

use glam::{IVec2, Vec2};
use v4_crowd::Grid;
use v4_present::palette;
use v4_present::{Align, Blit, Color, GLYPH, Image, Scene};

pub(crate) const GOAL: Color = Color::hex(0x5df08a);
const BACKGROUND: Color = palette::NIGHT;
const FLOOR: Color = Color::hex(0x262c42);
const WATER: Color = Color::hex(0x17457a);
const EDGE: Color = Color::hex(0x8490b4);
/// In pixels.
const LARGEST_CELL: f32 = 40.0;
const MARGIN: i32 = 12;
const CAPTION: i32 = 24;
const NARROWEST: i32 = 480;

pub(crate) struct FloorPlan {
    ground: Image,
    corner: IVec2,
    pixels_a_metre: f32,
    pub size: IVec2,
}

impl FloorPlan {
    /// With the map no more than `side` pixels either way.
    pub(crate) fn new(grid: &Grid, side: i32) -> FloorPlan {
        let fit = (side as f32 / grid.size().max_element() as f32).min(LARGEST_CELL);
        // Whole where it can be, so that all cells are alike.
        let scale = if fit >= 2.0 { fit.floor() } else { fit };
        let is_open =
            |pixel: IVec2| grid.is_open(((pixel.as_vec2() - 0.5) / scale).floor().as_ivec2());
        let ground =
            Image::from_fn((grid.size().as_vec2() * scale).ceil().as_ivec2() + 2, |pixel| {
                match is_open(pixel) {
                    true => FLOOR,
                    false if (0..9).any(|at| is_open(pixel + IVec2::new(at % 3, at / 3) - 1)) => {
                        EDGE
                    }
                    false => BACKGROUND,
                }
            });
        let size = (ground.area().size + 2 * MARGIN + IVec2::Y * CAPTION).max(IVec2::X * NARROWEST);
        let corner = IVec2::new((size.x - ground.area().size.x) / 2, MARGIN);
        FloorPlan { ground, corner, pixels_a_metre: scale / grid.cell_size(), size }
    }

    /// Colours the open cells of `water`, which has the size of the plan's own grid.
    pub(crate) fn with_water(self, water: &Grid) -> FloorPlan {
        let ground = Image::from_fn(self.ground.area().size, |pixel| {
            let cell = water.cell_at((pixel.as_vec2() - 0.5) / self.pixels_a_metre);
            if water.is_open(cell) { WATER } else { self.ground.get(pixel) }
        });
        FloorPlan { ground, ..self }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::new(BACKGROUND);
        scene.image(Blit::new(&self.ground, self.corner));
        scene
    }

    pub(crate) fn pixel(&self, point: Vec2) -> Vec2 {
        (self.corner + 1).as_vec2() + point * self.pixels_a_metre
    }

    pub(crate) fn length(&self, metres: f32) -> f32 {
        metres * self.pixels_a_metre
    }

    pub(crate) fn mark(&self, scene: &mut Scene<'_>, point: Vec2, color: Color) {
        mark(scene, self.pixel(point), self.length(1.0), color);
    }

    pub(crate) fn caption<const N: usize>(
        &self,
        scene: &mut Scene<'_>,
        words: [(String, Color); N],
    ) {
        caption(scene, self.size, words);
    }
}

/// A diamond, in a picture that has so many pixels to a metre.
pub(crate) fn mark(scene: &mut Scene<'_>, at: Vec2, pixels_a_metre: f32, color: Color) {
    let half = (pixels_a_metre / 2.0).clamp(3.5, 8.0);
    scene.polygon(
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * half * 1.4),
        color,
    );
}

/// Spread evenly along the bottom of a picture of this size.
pub(crate) fn caption<const N: usize>(
    scene: &mut Scene<'_>,
    size: IVec2,
    words: [(String, Color); N],
) {
    let scale = if size.x >= 2 * NARROWEST { 2 } else { 1 };
    for (number, (text, color)) in (0..).zip(words) {
        let at = IVec2::new(
            size.x * (2 * number + 1) / (2 * N as i32),
            size.y - (CAPTION + MARGIN + GLYPH.y * scale) / 2 + 2,
        );
        scene.text(text, at, Align::Center, scale, color);
    }
}
