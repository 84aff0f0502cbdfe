//! Text that the pixel font has no letters for, shaped with the system's fonts.

use std::collections::BTreeMap;

use cosmic_text::{Attrs, Buffer, FontSystem, Metrics, Shaping, SwashCache};
use glam::IVec2;
use v4_present::{GLYPH, width_of};

/// The size of the type at a scale of 1, in pixels, and how far below the top of a line its baseline is.
const SIZE: f32 = 11.0;
const BASELINE: i32 = GLYPH.y - 1;
/// With more lines than this, all that have been kept are dropped.
const MOST_LINES: usize = 512;
/// No screen has room for more characters in a line.
const LONGEST: usize = 256;

/// A line as it is drawn: its width, and each pixel with how much of it is covered.
#[derive(Clone)]
pub(crate) struct Line {
    pub width: i32,
    pub pixels: Vec<(IVec2, u8)>,
}

pub(crate) struct Scripts {
    fonts: FontSystem,
    glyphs: SwashCache,
    /// By text and scale.
    lines: BTreeMap<(String, i32), Option<Line>>,
}

impl Scripts {
    /// It reads the system's list of fonts, so it is made only once some text needs it.
    pub(crate) fn load() -> Scripts {
        Scripts { fonts: FontSystem::new(), glyphs: SwashCache::new(), lines: BTreeMap::new() }
    }

    /// `None` if no font has any of its letters.
    pub(crate) fn line(&mut self, text: &str, scale: i32) -> Option<Line> {
        let key = (String::from_iter(text.chars().take(LONGEST)), scale);
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        } else if self.lines.len() >= MOST_LINES {
            self.lines.clear();
        }
        let (size, room) = (SIZE * scale as f32, width_of(&key.0) * scale);
        let mut line = self.shape(&key.0, size, scale);
        if let Some(width) =
            line.as_ref().map(|line| line.width).filter(|width| *width > room.max(1))
        {
            line = self.shape(&key.0, size * room.max(GLYPH.x) as f32 / width as f32, scale);
        }
        self.lines.insert(key, line.clone());
        line
    }

    fn shape(&mut self, text: &str, size: f32, scale: i32) -> Option<Line> {
        // The shaper panics with no font at all.
        self.fonts.db().faces().next()?;
        let mut buffer = Buffer::new(&mut self.fonts, Metrics::new(size, size));
        buffer.set_text(text, &Attrs::new(), Shaping::Advanced, Some(cosmic_text::Align::Left));
        buffer.shape_until_scroll(&mut self.fonts, false);
        let run = buffer.layout_runs().next()?;
        run.glyphs.iter().find(|glyph| glyph.glyph_id != 0)?;
        let left = run.glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        let mut pixels = Vec::new();
        for glyph in run.glyphs.iter().map(|glyph| glyph.physical((-left, 0.0), 1.0)) {
            let white = cosmic_text::Color::rgb(u8::MAX, u8::MAX, u8::MAX);
            self.glyphs.with_pixels(&mut self.fonts, glyph.cache_key, white, |x, y, color| {
                let at = IVec2::new(glyph.x + x, glyph.y + y + BASELINE * scale);
                // Thin strokes are made stronger, to match the pixel font.
                pixels.extend(
                    (color.a() > 16).then_some((at, color.a().saturating_add(color.a() / 2))),
                );
            });
        }
        Some(Line { width: run.line_w.ceil() as i32, pixels })
    }
}
