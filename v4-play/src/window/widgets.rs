//! The pieces that the screens are made of.

use glam::IVec2;
use v4_present::{Align, Area, CANVAS, Color, GLYPH, Scene, width_of};

use super::page::{Row, Value};

pub(super) use v4_present::palette::NIGHT;
pub(super) const PANEL: Color = Color::hex(0x16132a).with_alpha(225);
pub(super) use v4_present::palette::ALARM;
pub(super) use v4_present::palette::GOLD;
pub(super) use v4_present::palette::MUTED;
pub(super) const MIDDLE: i32 = CANVAS.x / 2;
pub(super) const LINE: i32 = GLYPH.y + 4;
const POINTER: &str = "▶";
const PITCH: i32 = 17;
const MAX_ROWS: usize = 10;
/// In characters: of a label, of a value, and of a paragraph.
const WIDEST: (usize, usize, usize) = (40, 26, 80);
const GAUGE: IVec2 = IVec2::new(70, 7);

pub(super) trait Widgets {
    fn dim(&mut self, alpha: u8);
    fn footer(&mut self, top: i32);
    fn heading(&mut self, text: &str, top: i32);
    fn caption(&mut self, text: &str, top: i32, color: Color);
    fn gauge(&mut self, area: Area, share: f32, color: Color);
    /// Centred, and broken between words where it can be.
    fn paragraph(&mut self, text: &str, top: i32, most_lines: usize);
    /// A list too long for the screen scrolls.
    fn menu(&mut self, rows: &[Row], chosen: usize, top: i32);
}

/// The row of a menu that is at a height.
pub(super) fn row_at(y: i32, top: i32, chosen: usize) -> Option<usize> {
    let line = usize::try_from((y - top - 4).div_euclid(PITCH)).ok().filter(|it| *it < MAX_ROWS)?;
    Some((chosen + 1).saturating_sub(MAX_ROWS) + line)
}

fn cut(text: &str, most: usize) -> String {
    text.to_uppercase().chars().take(most).collect()
}

impl Widgets for Scene<'_> {
    fn dim(&mut self, alpha: u8) {
        self.fill(Area::new(IVec2::ZERO, CANVAS), NIGHT.with_alpha(alpha));
    }

    fn footer(&mut self, top: i32) {
        self.fill(Area::new(IVec2::new(0, top), CANVAS), NIGHT.with_alpha(215));
    }

    fn heading(&mut self, text: &str, top: i32) {
        self.text(text.to_uppercase(), IVec2::new(MIDDLE, top), Align::Center, 2, GOLD);
    }

    fn caption(&mut self, text: &str, top: i32, color: Color) {
        self.text(text.to_uppercase(), IVec2::new(MIDDLE, top), Align::Center, 1, color);
    }

    fn gauge(&mut self, area: Area, share: f32, color: Color) {
        self.fill(area, MUTED.with_alpha(60));
        self.fill(Area::new(area.at, area.size.with_x((area.size.x as f32 * share) as i32)), color);
    }

    fn paragraph(&mut self, text: &str, top: i32, most_lines: usize) {
        let lines = textwrap::wrap(text, WIDEST.2);
        for (row, line) in (0..).zip(lines.iter().take(most_lines)) {
            self.text(
                &**line,
                IVec2::new(MIDDLE, top + LINE * row),
                Align::Center,
                1,
                Color::WHITE,
            );
        }
    }

    fn menu(&mut self, rows: &[Row], chosen: usize, top: i32) {
        let value = |row: &Row| match &row.value {
            Value::Text(text) => cut(text, WIDEST.1),
            Value::Choice(text) => format!("< {} >", cut(text, WIDEST.1)),
            Value::None | Value::Gauge(_) => String::new(),
        };
        // Room for any value, so that the panel keeps its size as they change.
        let room = if rows.iter().all(|row| matches!(row.value, Value::None)) { 0 } else { 22 };
        let columns = |row: &Row| {
            (width_of(&(cut(&row.label, WIDEST.0) + &value(row))) / GLYPH.x) as usize + 2
        };
        let Some(widest) = rows.iter().map(columns).max() else { return };
        let size = IVec2::new(
            widest.max(12 + room) as i32 * GLYPH.x + 44,
            PITCH * rows.len().min(MAX_ROWS) as i32 + 8,
        );
        let (corner, first) =
            (IVec2::new(MIDDLE - size.x / 2, top), (chosen + 1).saturating_sub(MAX_ROWS));
        self.fill(Area::new(corner, size), PANEL);
        if first + MAX_ROWS < rows.len() {
            self.caption(". . .", top + size.y - 4, MUTED);
        }
        for (line, (index, row)) in (0..).zip(rows.iter().enumerate().skip(first).take(MAX_ROWS)) {
            let (at, color) = (
                corner + IVec2::new(28, 9 + PITCH * line),
                if index == chosen { GOLD } else { Color::WHITE },
            );
            let end = at.with_x(corner.x + size.x - 16);
            if index == chosen {
                self.fill(
                    Area::new(at.with_x(corner.x) - IVec2::Y * 5, size.with_y(PITCH)),
                    GOLD.with_alpha(26),
                );
                self.text(POINTER, at - IVec2::X * 14, Align::Left, 1, GOLD);
            }
            self.text(cut(&row.label, WIDEST.0), at, Align::Left, 1, color);
            match row.value {
                Value::Gauge(share) => {
                    self.gauge(Area::new(end - IVec2::X * GAUGE.x, GAUGE), share, color)
                }
                Value::None => {}
                _ => self.text(
                    value(row),
                    end,
                    Align::Right,
                    1,
                    if index == chosen { GOLD } else { MUTED },
                ),
            }
        }
    }
}
