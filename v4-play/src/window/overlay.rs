//! Drawing the debugger's overlay: shapes and names over the world, and an actor's values beside it.

use glam::{IVec2, Vec2, Vec3};
use v4_core::inspect::{Entity, Form, Map, Shape, Tone};
use v4_core::text::Translate;
use v4_core::{Printable, Tick};
use v4_host::view::Projection;
use v4_present::{Align, Area, CANVAS, Color, GLYPH, Scene, palette};

use super::debugger::{Debugger, EVENTS_KEPT};

const PANEL: Area = Area { at: IVec2::new(0, 22), size: IVec2::new(250, 262) };
const ROW: i32 = GLYPH.y + 1;
const MARGIN: i32 = 4;
const BACKING: Color = palette::NIGHT.with_alpha(205);
/// In 3D, only what is within so many metres of the camera or of the chosen actor is drawn.
const NEAR: f32 = 22.0;
const MOST_NAMES: usize = 24;
const MOST_DOTS: usize = 400;

fn color_of(tone: Tone) -> Color {
    match tone {
        Tone::Muted => Color::hex(0x8a93a8),
        Tone::Friend => palette::FRIEND,
        Tone::Foe => Color::hex(0xff9a8a),
        Tone::Good => palette::GOOD,
        Tone::Warning => palette::GOLD,
        Tone::Danger => palette::DANGER,
        _ => Color::WHITE,
    }
}

/// Draws shapes where a view has the world.
struct Tracer<'a> {
    projection: Projection,
    map: &'a Map,
    /// Where the chosen actor is.
    focus: Option<Vec3>,
}

impl Tracer<'_> {
    fn shows(&self, point: Vec3) -> bool {
        let storey = self.map.storey_at(point.y);
        match self.projection {
            Projection::Above { storey: shown, .. } => storey == shown,
            Projection::Camera(camera) => {
                let focus = self.focus.unwrap_or(camera.eye);
                let far = point.distance(focus).min(point.distance(camera.eye));
                storey == self.map.storey_at(focus.y) && far < NEAR
            }
            _ => true,
        }
    }

    fn pixel_of(&self, point: Vec3) -> Option<Vec2> {
        let is_on_the_canvas = |pixel: &Vec2| pixel.clamp(Vec2::ZERO, CANVAS.as_vec2()) == *pixel;
        self.projection.pixel_of(point).filter(|pixel| self.shows(point) && is_on_the_canvas(pixel))
    }

    fn trace(&self, scene: &mut Scene<'_>, shape: &Shape, opacity: u8) {
        let color = color_of(shape.tone).with_alpha(opacity);
        if let Form::Dots { .. } = shape.form {
            let pixels = shape.points.iter().filter_map(|point| self.pixel_of((*point).into()));
            for pixel in pixels.take(MOST_DOTS) {
                scene.fill(Area::new(pixel.as_ivec2() - 1, IVec2::splat(2)), color);
            }
        } else if shape.points.iter().any(|point| self.shows((*point).into())) {
            for line in shape.outline(self.map.plane) {
                let parts = line
                    .array_windows()
                    .filter_map(|&[from, to]| self.projection.line(from.into(), to.into()));
                let is_in_view = |[from, to]: &[Vec2; 2]| {
                    from.max(*to).min_element() >= 0.0
                        && from.min(*to).cmple(CANVAS.as_vec2()).all()
                };
                parts.filter(is_in_view).for_each(|ends| scene.line(ends, 1.0, color));
            }
        }
    }
}

impl Debugger {
    pub(super) fn draw(
        &self,
        scene: &mut Scene<'_>,
        projection: Option<Projection>,
        now: Tick,
        words: &dyn Translate,
    ) {
        let chosen = self.description.entities.iter().find(|it| Some(it.handle) == self.chosen);
        if let Some(projection) = projection {
            let focus = chosen.and_then(|entity| entity.position).map(Vec3::from);
            self.draw_world(scene, &Tracer { projection, map: &self.description.map, focus }, now);
        }
        chosen.into_iter().for_each(|entity| self.draw_panel(scene, entity));

        let help_bar = PANEL.at.y + PANEL.size.y + ROW * EVENTS_KEPT as i32 + MARGIN;
        let top = help_bar - ROW * self.events.len() as i32 - MARGIN;
        scene.fill(Area::new(IVec2::Y * top, CANVAS.with_y(help_bar - top)), BACKING);
        scene.fill(
            Area::new(IVec2::Y * help_bar, CANVAS.with_y(CANVAS.y - help_bar)),
            palette::NIGHT,
        );
        let events = self
            .events
            .iter()
            .map(|(tick, entry)| (format!("{tick:>6} {}", entry.text), entry.tone));
        write(scene, events, IVec2::new(MARGIN, top + MARGIN), CANVAS.x);
        let state = words.with(
            if self.is_paused { "debug-paused" } else { "debug-tick" },
            &[("tick", (&*now.to_string()).into())],
        );
        let help = [(format!("{state}  {}", words.say("debug-keys")), Tone::Warning)];
        write(scene, help, IVec2::new(MARGIN, CANVAS.y - ROW - MARGIN), CANVAS.x);
    }

    fn draw_world(&self, scene: &mut Scene<'_>, tracer: &Tracer<'_>, now: Tick) {
        let description = &self.description;
        // From above or in 3D, the game itself shows the walls.
        let is_side_on = matches!(tracer.projection, Projection::Side { .. });
        for shape in
            description.map.shapes.iter().filter(|it| is_side_on || it.layer == "navigation")
        {
            tracer.trace(scene, shape, if is_side_on { 150 } else { 70 });
        }
        description.shapes.iter().for_each(|shape| tracer.trace(scene, shape, 220));
        let recent = self.events.iter().filter(|(tick, _)| now.since(*tick).0 < 30);
        recent
            .flat_map(|(_, entry)| &entry.shapes)
            .for_each(|shape| tracer.trace(scene, shape, 200));
        let mut names = 0;
        for entity in &description.entities {
            let is_chosen = Some(entity.handle) == self.chosen;
            let opacity = if is_chosen || is_side_on { 255 } else { 140 };
            entity.shapes.iter().for_each(|shape| tracer.trace(scene, shape, opacity));
            let Some(pixel) = entity.position.and_then(|at| tracer.pixel_of(at.into())) else {
                continue;
            };
            names += 1;
            if is_chosen || names <= MOST_NAMES {
                let color = if is_chosen { palette::GOLD } else { color_of(entity.tone) };
                scene.ring(pixel, if is_chosen { 5.0 } else { 2.0 }, 1.0, color);
                let at = pixel.as_ivec2() + IVec2::Y * 6;
                scene.text(Printable(&entity.name).to_string(), at, Align::Center, 1, color);
            }
        }
    }

    fn draw_panel(&self, scene: &mut Scene<'_>, entity: &Entity) {
        let columns = ((PANEL.size.x - 2 * MARGIN) / GLYPH.x) as usize;
        let mut lines = Vec::new();
        for panel in entity.panels.iter().filter(|panel| !panel.rows.is_empty()) {
            lines.push((panel.title.to_uppercase(), Tone::Friend));
            for row in &panel.rows {
                let indent = " ".repeat(usize::from(row.depth).min(columns / 4));
                lines.push((format!("{indent}{}: {}", row.name, row.value), row.tone));
                // What is passed over gives no reason here, to leave room.
                let why = if row.tone == Tone::Muted { "" } else { &row.why };
                let wrapped = textwrap::wrap(why, columns - indent.len() - 1).into_iter().take(3);
                lines.extend(
                    wrapped
                        .filter(|line| !line.is_empty())
                        .map(|line| (format!("{indent} {line}"), Tone::Muted)),
                );
            }
        }
        let each = ((PANEL.size.y - 2 * MARGIN) / ROW - 1) as usize;
        let pages = lines.len().div_ceil(each).max(1);
        let page = self.page % pages;
        let heading = (format!("{} ({}/{pages})", entity.name, page + 1), Tone::Warning);
        let shown = Vec::from_iter(
            [heading].into_iter().chain(lines.into_iter().skip(page * each).take(each)),
        );
        let widest = shown.iter().map(|(line, _)| line.chars().count().min(columns)).max();
        let size = IVec2::new(widest.unwrap_or(0) as i32 * GLYPH.x, shown.len() as i32 * ROW);
        scene.fill(Area::new(PANEL.at, size + 2 * MARGIN), BACKING);
        write(scene, shown, PANEL.at + MARGIN, PANEL.size.x);
    }
}

/// Lines from `at` down, each cut off at the pixel `right`.
fn write(
    scene: &mut Scene<'_>,
    lines: impl IntoIterator<Item = (String, Tone)>,
    at: IVec2,
    right: i32,
) {
    let columns = ((right - at.x) / GLYPH.x) as usize;
    for (row, (line, tone)) in (0..).zip(lines) {
        // The built-in font has neither sign.
        let line = Printable(line).to_string().replace('×', "x").replace('−', "-");
        let text = String::from_iter(line.chars().take(columns));
        scene.text(text, at + IVec2::Y * ROW * row, Align::Left, 1, color_of(tone));
    }
}
