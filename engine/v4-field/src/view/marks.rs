//! Shapes and labels at places in the world. On the map they are flat, and in 3D they lie on the floor.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_present::space::Cutout;
use v4_present::{Align, Area, CANVAS, Color, GLYPH, palette};

use super::Painter;
use crate::{Place, Square, at_height};

/// How far over the floor a mark lies, in metres.
const LIFT: f32 = 0.03;
/// A fan is cut by whatever is this many metres high.
const FAN_HEIGHT: f32 = 1.4;
/// The most gauges that are stacked over one place.
const BAR_ROWS: i32 = 2;

impl Painter<'_, '_> {
    /// Where a place is on the canvas. One that is behind the camera is far off its edge, on that side.
    pub fn pixel(&self, place: impl Place) -> Vec2 {
        let point = place.y_up();
        let Some(scene) = &self.space else { return self.origin + point.xz() * self.scale };
        let behind = || {
            CANVAS.as_vec2() / 2.0
                + Vec2::new(scene.camera.relative(point).x.signum(), 0.3) * 2000.0
        };
        scene.camera.pixel_of(point).unwrap_or_else(behind)
    }

    /// Whether something of that radius would be on the screen.
    pub fn shows(&self, place: impl Place, radius: f32) -> bool {
        let point = place.y_up();
        if let Some(scene) = &self.space {
            return scene.camera.shows(point, radius + 1.0);
        }
        let at = self.pixel(point);
        let nearest = at.clamp(self.frame.at.as_vec2(), self.frame.end().as_vec2());
        at.distance(nearest) <= radius * self.scale && self.is_on_the_map(point)
    }

    /// Whether a place is on the storey that the map shows, is seen below from there, or is on top of its walls or stairs.
    pub(super) fn is_on_the_map(&self, place: impl Place) -> bool {
        let (Square { cell, storey }, shown) = (Square::of(place), self.scenery.camera.storey);
        let is_open = |storey| self.world.level().ground(Square { cell, storey }).is_open_air();
        let is_on_top = || !self.world.level().ground(Square { cell, storey: shown }).is_walkable();
        (storey.saturating_add(1)..=shown).all(is_open)
            && (storey <= shown || (storey == shown + 1 && is_on_top()))
    }

    /// Draws a filled circle.
    pub fn disc(&mut self, middle: impl Place, radius: f32, color: Color) {
        let middle = middle.y_up();
        match &mut self.space {
            Some(scene) => {
                scene.decal(middle + Vec3::Y * LIFT, Vec3::Y, radius, color, Cutout::Ring(0.0))
            }
            None => self.scene.disc(self.pixel(middle), radius * self.scale, color),
        }
    }

    /// Draws a circle's outline.
    pub fn ring(&mut self, middle: impl Place, radius: f32, color: Color) {
        let middle = middle.y_up();
        match &mut self.space {
            Some(scene) => scene.decal(
                middle + Vec3::Y * LIFT,
                Vec3::Y,
                radius,
                color,
                Cutout::Ring(1.0 - 0.07 / radius),
            ),
            None => self.scene.ring(self.pixel(middle).round(), radius * self.scale, 1.0, color),
        }
    }

    /// Draws a line of that width.
    pub fn line(&mut self, from: impl Place, to: impl Place, width: f32, color: Color) {
        let ends = [from.y_up(), to.y_up()];
        match &mut self.space {
            Some(scene) => {
                scene.streak(ends[0] + Vec3::Y * width, ends[1] + Vec3::Y * width, width, color)
            }
            None => self.scene.line(
                ends.map(|end| self.pixel(end)),
                (width * self.scale).max(1.0),
                color,
            ),
        }
    }

    /// Draws a filled rectangle between two corners.
    pub fn block(&mut self, one: impl Place, other: impl Place, color: Color) {
        let (one, other) = (one.y_up() + Vec3::Y * LIFT, other.y_up() + Vec3::Y * LIFT);
        if let Some(scene) = &mut self.space {
            scene.triangle([one, other, one.with_x(other.x)], color);
            return scene.triangle([one, other, other.with_x(one.x)], color);
        }
        let [low, high] =
            [one.min(other), one.max(other)].map(|corner| self.pixel(corner).round().as_ivec2());
        self.scene.fill(Area::new(low, high - low), color);
    }

    /// Draws a slice of a circle around the unit vector `facing`, cut short by walls, with a stronger edge.
    pub fn fan(&mut self, from: impl Place, facing: Vec2, degrees: f32, range: f32, color: Color) {
        let (from, geometry) = (from.y_up() + Vec3::Y * LIFT, self.world.geometry());
        let rays = (degrees * range * self.scale / 300.0).clamp(8.0, 90.0) as i32;
        let ways = (0..=rays).map(|ray| {
            at_height(crate::turned(facing, degrees * (ray as f32 / rays as f32 - 0.5)), 0.0)
        });
        let rim = Vec::from_iter(
            ways.map(|way| from + way * geometry.reach(from + Vec3::Y * FAN_HEIGHT, way, range)),
        );
        let edge = color.with_alpha(color.a.saturating_mul(2));
        if let Some(scene) = &mut self.space {
            for &[one, other] in rim.array_windows() {
                scene.triangle([from, one, other], color);
                scene.streak(one, other, 0.05, edge);
            }
            return;
        }
        let apex = Some(from).filter(|_| degrees < 360.0);
        let points =
            Vec::from_iter(apex.into_iter().chain(rim).chain(apex).map(|point| self.pixel(point)));
        self.scene.polygon(points.clone(), color);
        self.scene.line(points, 1.0, edge);
    }

    /// Draws words centred above a place.
    pub fn label(&mut self, place: impl Place, text: &str, color: Color) {
        let at = self.pixel(place).as_ivec2() - IVec2::Y * GLYPH.y;
        self.scene.text(text.to_uppercase(), at, Align::Center, 1, color);
    }

    /// Draws a gauge, from 0 to 1, centred on a place. It moves up to clear an earlier one, and in a throng is left out.
    pub fn bar(&mut self, place: impl Place, width: f32, share: f32, color: Color) {
        let least = if self.is_3d() { 12 } else { 0 };
        let size = IVec2::new(((width * self.scale) as i32).max(least), 2);
        let wanted = self.pixel(place).as_ivec2() - size / 2;
        let framed = |corner: IVec2| Area::new(corner - 1, size + 2);
        let is_free = |corner: &IVec2| {
            self.bars.iter().all(|other| other.within(framed(*corner)).size.min_element() <= 0)
        };
        let rows = self.frame.at.y..self.frame.end().y - size.y;
        let corner = (0..BAR_ROWS).map(|row| wanted - IVec2::Y * (size.y + 3) * row).find(is_free);
        let Some(corner) = corner.filter(|corner| rows.contains(&corner.y)) else { return };
        self.bars.push(framed(corner));
        self.scene.fill(framed(corner), palette::NIGHT);
        self.scene.fill(Area::new(corner, size), color.mixed(palette::NIGHT, 0.6));
        self.scene.fill(
            Area::new(corner, size.with_x((size.x as f32 * share.clamp(0.0, 1.0)).ceil() as i32)),
            color,
        );
    }

    /// Draws a mark on a place, through any wall, or else an arrow toward it at the edge of the screen.
    pub fn beacon(&mut self, place: impl Place, color: Color) {
        let point = place.y_up();
        let at = self.pixel(point + Vec3::Y * 2.2);
        let edge = at.clamp(self.frame.at.as_vec2() + 10.0, self.frame.end().as_vec2() - 10.0);
        if at == edge && !self.is_3d() {
            let age = (self.world.now().0 % 50) as f32 / 50.0;
            self.ring(point, 0.6 + 0.7 * age, color.with_alpha((255.0 * (1.0 - age)) as u8));
            return self.ring(point, 0.6, color);
        }
        if at != edge && self.arrows.iter().any(|other| other.distance(edge) < 14.0) {
            return;
        }
        self.arrows.push(edge);
        let way = if at == edge {
            Vec2::Y
        } else {
            (at - (self.frame.at + self.frame.size / 2).as_vec2()).normalize_or_zero()
        };
        for (size, color) in [(1.4, palette::NIGHT), (0.9, color)] {
            let corners = [way * 7.0, way.perp() * 5.0 - way * 3.0, -way.perp() * 5.0 - way * 3.0];
            self.scene.polygon(corners.map(|corner| edge + corner * size), color);
        }
    }
}
