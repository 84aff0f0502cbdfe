//! The field as a scene.

use std::fmt;

use glam::{IVec2, Vec2};
use v4_core::text::Translate;
use v4_host::view::Viewer;
use v4_input::Control;
use v4_present::{Align, Area, Blit, CANVAS, Color, GLYPH, Scene, palette};

use super::effects::Effects;
use super::scenery::Scenery;
use crate::{Actor, Ground, Terrain, World};

const LINE: i32 = GLYPH.y + 4;

/// Draws a mission from above. Places and sizes are metres unless they say otherwise.
pub struct Painter<'a, 'v> {
    pub(super) scene: Scene<'a>,
    pub(super) world: World<'v>,
    pub(super) scenery: &'a Scenery,
    pub(super) effects: &'a Effects,
    pub(super) focus: Option<&'v Actor>,
    /// The part of the canvas that is not under the HUD.
    pub(super) frame: Area,
    /// Pixels to a metre.
    pub(super) scale: f32,
    /// The pixel of the level's corner.
    origin: Vec2,
    viewer: Viewer<'v>,
    pointer: Option<Vec2>,
    prompts: Vec<(String, Color)>,
}

impl fmt::Debug for Painter<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").finish_non_exhaustive()
    }
}

impl<'a, 'v> Painter<'a, 'v> {
    /// With the ground drawn.
    pub(super) fn new(
        world: World<'v>,
        scenery: &'a Scenery,
        effects: &'a Effects,
        viewer: Viewer<'v>,
        focus: Option<&'v Actor>,
        pointer: Option<Vec2>,
    ) -> Self {
        let origin = scenery.camera.origin() + effects.shake(viewer.shake);
        let mut painter = Painter {
            scene: Scene::new(palette::NIGHT),
            world,
            scenery,
            effects,
            focus,
            frame: scenery.camera.frame,
            scale: scenery.camera.scale as f32,
            origin: origin.as_vec2(),
            viewer,
            pointer,
            prompts: Vec::new(),
        };
        painter.scene.image(Blit::new(scenery.ground(world.level()), origin));
        painter.openings();
        painter.devices_below();
        painter
    }

    pub(super) fn finish(mut self) -> Scene<'a> {
        self.devices_above();
        self.sparks();
        self.prompts.extend(self.effects.notice(self.viewer.words).map(|it| (it, palette::GOLD)));
        self.prompts.retain(|_| self.viewer.controls.is_some());
        for (row, (text, color)) in (0..).zip(std::mem::take(&mut self.prompts).into_iter().rev()) {
            let (at, width) = (
                IVec2::new(CANVAS.x / 2, self.frame.end().y - 14 - LINE * row),
                text.chars().count() as i32 * GLYPH.x + 8,
            );
            self.scene.fill(
                Area::new(at - IVec2::new(width / 2, 3), IVec2::new(width, LINE)),
                palette::NIGHT.with_alpha(190),
            );
            self.scene.text(text.to_uppercase(), at, Align::Center, 1, color);
        }
        self.scene.fill(Area::new(IVec2::ZERO, CANVAS.with_y(self.frame.at.y)), palette::NIGHT);
        self.scene.fill(Area::new(IVec2::new(0, self.frame.end().y), CANVAS), palette::NIGHT);
        self.scene
    }

    /// The actor whom the camera follows and the HUD is of.
    pub fn focus(&self) -> Option<&'v Actor> {
        self.focus
    }

    /// The mission that is being drawn.
    pub fn world(&self) -> World<'v> {
        self.world
    }

    /// The viewer's language.
    pub fn words(&self) -> &'v dyn Translate {
        self.viewer.words
    }

    /// The scene itself, in pixels, for what the other methods cannot draw.
    pub fn scene(&mut self) -> &mut Scene<'a> {
        &mut self.scene
    }

    /// Where a point is on the canvas.
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// Whether something of that radius would be on the screen.
    pub fn shows(&self, point: Vec2, radius: f32) -> bool {
        let at = self.pixel(point);
        at.distance(at.clamp(self.frame.at.as_vec2(), self.frame.end().as_vec2()))
            <= radius * self.scale
    }

    /// Draws a filled circle.
    pub fn disc(&mut self, middle: Vec2, radius: f32, color: Color) {
        self.scene.disc(self.pixel(middle), radius * self.scale, color);
    }

    /// Draws a circle's outline, one pixel wide.
    pub fn ring(&mut self, middle: Vec2, radius: f32, color: Color) {
        self.scene.ring(self.pixel(middle).round(), radius * self.scale, 1.0, color);
    }

    /// Draws a line of that width.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.scene.line([from, to].map(|it| self.pixel(it)), (width * self.scale).max(1.0), color);
    }

    /// Draws a filled rectangle between two corners.
    pub fn block(&mut self, one: Vec2, other: Vec2, color: Color) {
        let [low, high] =
            [one.min(other), one.max(other)].map(|it| self.pixel(it).round().as_ivec2());
        self.scene.fill(Area::new(low, high - low), color);
    }

    /// Draws a slice of a circle around the unit vector `facing`, cut short by walls, with a stronger edge.
    pub fn fan(&mut self, from: Vec2, facing: Vec2, degrees: f32, range: f32, color: Color) {
        let rays = (degrees * range * self.scale / 300.0).clamp(8.0, 90.0) as i32;
        let rim =
            (0..=rays).map(|ray| crate::turned(facing, degrees * (ray as f32 / rays as f32 - 0.5)));
        let rim = rim.map(|way| from + way * self.world.terrain().reach(from, way, range));
        let apex = Some(from).filter(|_| degrees < 360.0);
        let points =
            Vec::from_iter(apex.into_iter().chain(rim).chain(apex).map(|it| self.pixel(it)));
        self.scene.polygon(points.clone(), color);
        self.scene.line(points, 1.0, color.with_alpha(color.a.saturating_mul(2)));
    }

    /// Draws words centred above a point.
    pub fn label(&mut self, point: Vec2, text: &str, color: Color) {
        let at = self.pixel(point).as_ivec2() - IVec2::Y * GLYPH.y;
        self.scene.text(text.to_uppercase(), at, Align::Center, 1, color);
    }

    /// Draws a gauge, from 0 to 1, centred on a point.
    pub fn bar(&mut self, point: Vec2, width: f32, share: f32, color: Color) {
        let size = IVec2::new((width * self.scale) as i32, 2);
        let corner = self.pixel(point).as_ivec2() - size / 2;
        self.scene.fill(Area::new(corner - 1, size + 2), palette::NIGHT);
        self.scene.fill(
            Area::new(corner, size.with_x((size.x as f32 * share.clamp(0.0, 1.0)).ceil() as i32)),
            color,
        );
    }

    /// Draws a pulsing ring on a point or, if that is off the screen, an arrow at the edge.
    pub fn beacon(&mut self, point: Vec2, color: Color) {
        let (at, middle) = (self.pixel(point), (self.frame.at + self.frame.size / 2).as_vec2());
        let edge = at.clamp(self.frame.at.as_vec2() + 10.0, self.frame.end().as_vec2() - 10.0);
        if self.shows(point, 0.0) {
            let age = (self.world.now().0 % 50) as f32 / 50.0;
            self.ring(point, 0.6 + 0.7 * age, color.with_alpha((255.0 * (1.0 - age)) as u8));
            return self.ring(point, 0.6, color);
        }
        let way = (at - middle).normalize_or_zero();
        for (size, color) in [(1.5, palette::NIGHT), (1.0, color)] {
            let corners = [way * 7.0, way.perp() * 5.0 - way * 3.0, -way.perp() * 5.0 - way * 3.0];
            self.scene.polygon(corners.map(|it| edge + it * size), color);
        }
    }

    /// Draws a line at the foot of the screen that says what a control would do now.
    pub fn prompt(&mut self, control: Control, text: &str) {
        self.prompts.push((format!("[{}] {text}", self.viewer.key(control)), Color::WHITE));
    }

    /// Draws a line at the foot of the screen.
    pub fn hint(&mut self, text: &str, color: Color) {
        self.prompts.push((text.into(), color));
    }

    /// Draws a line in the top left corner.
    pub fn caption(&mut self, text: &str, color: Color) {
        if self.viewer.controls.is_some() {
            self.scene.text(text.to_uppercase(), self.frame.at + 5, Align::Left, 1, color);
        }
    }

    /// The point of the ground that the player's mouse is on.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Draws a sight of that radius where the mouse is.
    pub fn crosshair(&mut self, radius: f32) {
        if let Some(at) = self.pointer() {
            self.ring(at, radius, Color::WHITE.with_alpha(200));
        }
    }

    /// Draws the whole level at a pixel to a metre, in a corner that the hero is not near, with some dots on it.
    pub fn minimap(&mut self, dots: impl IntoIterator<Item = (Vec2, Color)>) {
        let Some(level) = self.viewer.controls.map(|_| self.world.level()) else { return };
        let (size, art) = (level.size(), &self.scenery.art);
        let is_in_the_way =
            self.pixel(self.scenery.camera.focus).y < CANVAS.y as f32 / 2.0 - self.scale;
        let corner = IVec2::new(
            CANVAS.x - 4 - size.x,
            if is_in_the_way { self.frame.end().y - 4 - size.y } else { self.frame.at.y + 4 },
        );
        self.scene.fill(Area::new(corner - 2, size + 4), palette::NIGHT.with_alpha(220));
        for (cell, tile) in level.cells().filter_map(|it| Some((it, art.tile(level, it)?))) {
            let color = if self.world.terrain().walkable().is_open(cell) {
                tile.color.with_alpha(110)
            } else {
                palette::MUTED.with_alpha(150)
            };
            self.scene.fill(Area::new(corner + cell, IVec2::ONE), color);
        }
        for (at, color) in dots {
            self.scene.fill(Area::new(corner + at.as_ivec2() - 1, IVec2::splat(3)), color);
        }
    }

    /// Doors and panels, which may have been opened since the ground was painted.
    fn openings(&mut self) {
        let art = &self.scenery.art;
        let (level, walkable) = (self.world.level(), self.world.terrain().walkable());
        for (cell, tile) in level.cells().filter_map(|it| Some((it, art.tile(level, it)?))) {
            if !matches!(tile.is, Ground::Door | Ground::Panel) || walkable.is_open(cell) {
                continue;
            }
            let (middle, across) = (Terrain::center(cell), level.across(cell));
            let half = across.perp().abs() * 0.5
                + across * if tile.is == Ground::Door { 0.22 } else { 0.36 };
            self.block(
                middle - half - across * 0.08,
                middle + half + across * 0.08,
                palette::NIGHT,
            );
            self.block(middle - half, middle + half, tile.color);
            match tile.is {
                Ground::Door => self.disc(middle + across.perp() * 0.25, 0.11, palette::GOLD),
                _ => self.line(
                    middle - half * 0.7,
                    middle + half * 0.7,
                    0.05,
                    palette::NIGHT.with_alpha(130),
                ),
            }
        }
    }
}
