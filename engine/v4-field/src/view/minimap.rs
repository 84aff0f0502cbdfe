//! The whole level in a corner, and the fog of war.

use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3Swizzles};
use v4_present::{Area, CANVAS, Color, palette};

use super::Painter;
use crate::Square;

/// The level's cells as rows of one colour, each with its first cell and its length.
fn runs(size: IVec2, color: impl Fn(IVec2) -> Option<Color>) -> Vec<(IVec2, i32, Color)> {
    let mut runs: Vec<(IVec2, i32, Color)> = Vec::new();
    for cell in (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
        match (color(cell), runs.last_mut()) {
            (Some(own), Some((first, length, last)))
                if own == *last && *first + IVec2::X * *length == cell =>
            {
                *length += 1
            }
            (own, _) => runs.extend(own.map(|own| (cell, 1, own))),
        }
    }
    runs
}

impl Painter<'_, '_> {
    /// Darkens the level, and any later [`minimap`](Self::minimap). `clearness` is from 0 (never seen) to 1 for each cell.
    pub fn fog_of_war(&mut self, clearness: impl Fn(IVec2) -> f32) {
        let level = self.world.level();
        self.clearness = level.cells().map(|cell| (clearness(cell) * 255.0) as u8).collect();
        if let Some(space) = &mut self.space {
            // The light of the edge goes on to the horizon, so it is as dark as the darkest cell.
            let darkest = self.clearness.iter().copied().min().unwrap_or(0);
            let cells = level.cells().zip(&self.clearness);
            let inner = cells
                .map(|(cell, clear)| if level.is_at_the_edge(cell) { darkest } else { *clear });
            space.light = Arc::new(space.light.fogged(&Vec::from_iter(inner)));
            return;
        }
        let shade = |cell| Some(u8::MAX - self.clearness_at(cell)).filter(|alpha| *alpha > 0);
        let fog = runs(level.size(), |cell| shade(cell).map(|it| palette::NIGHT.with_alpha(it)));
        for (first, length, color) in fog {
            self.block(first.as_vec2(), (first + IVec2::new(length, 1)).as_vec2(), color);
        }
    }

    fn clearness_at(&self, cell: IVec2) -> u8 {
        let index = cell.y * self.world.level().size().x + cell.x;
        self.clearness.get(index as usize).copied().unwrap_or(u8::MAX)
    }

    /// Draws the whole level at a pixel to a metre, in a corner that the hero is not near, with some
    /// dots on it. For a camera that is overhead, it also has the outline of what that sees.
    pub fn minimap(&mut self, dots: impl IntoIterator<Item = (Vec2, Color)>) {
        let Some(level) = self.viewer.controls.map(|_| self.world.level()) else { return };
        let Area { at: mut corner, size } = self.scenery.camera.minimap();
        let focus = self.pixel(self.scenery.camera.focus);
        if !self.is_3d() && focus.y < CANVAS.y as f32 / 2.0 - self.scale {
            corner.y = self.frame.end().y - 4 - size.y;
        }
        self.scene.fill(Area::new(corner - 2, size + 4), palette::NIGHT.with_alpha(220));
        let color = |cell| {
            let squares = (0..=self.scenery.camera.storey).map(|storey| Square { cell, storey });
            let square = squares.rev().find(|square| !level.ground(*square).is_open_air())?;
            let tile = self.scenery.art.tile(level, square)?;
            let (color, alpha) = match tile.is.is_opaque() {
                true => (palette::MUTED, 170),
                false if square.storey < self.scenery.camera.storey => (tile.color, 110),
                false => (tile.color, 220),
            };
            Some(color.with_alpha((alpha * u16::from(self.clearness_at(cell).max(40)) / 255) as u8))
        };
        for (first, length, color) in runs(size, color) {
            self.scene.fill(Area::new(corner + first, IVec2::new(length, 1)), color);
        }
        let dots = Vec::from_iter(dots);
        let dot = IVec2::splat(if dots.len() > 60 { 2 } else { 3 });
        for (at, color) in dots {
            self.scene.fill(Area::new(corner + at.as_ivec2() - 1, dot), color);
        }
        let lens = self.scenery.space.as_ref().map(|view| &view.lens);
        if let Some(camera) = lens.filter(|lens| lens.is_overhead()).map(|lens| lens.camera(1.0)) {
            let outline = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|share| {
                let ray = camera.ray_through(share * CANVAS.as_vec2());
                let ground = (camera.eye + ray * (camera.eye.y / (-ray.y).max(0.01))).xz();
                corner.as_vec2() + ground.clamp(Vec2::ZERO, size.as_vec2())
            });
            self.scene.line(outline, 1.0, Color::WHITE.with_alpha(200));
        }
    }
}
