//! Lines of text, in the pixel font or else in the system's.

use glam::IVec2;
use v4_present::{Align, Area, Color, GLYPH, palette};

use crate::Canvas;
use crate::font::has_glyph;

/// Behind all text, so that it reads on any background.
const OUTLINE: Color = palette::NIGHT;

impl Canvas {
    /// Whether a character can be drawn: by the pixel font or, with the feature `scripts`, by any of the system's.
    pub fn can_draw(&mut self, character: char) -> bool {
        has_glyph(character) || self.shaped(&character.to_string(), Align::Left, 1).is_some()
    }

    /// `at` is the top left of the room that the text has.
    pub(crate) fn text(&mut self, text: &str, at: IVec2, align: Align, scale: i32, color: Color) {
        let shaped = text.contains(|it| !has_glyph(it)).then(|| self.shaped(text, align, scale));
        let (pixels, size) = shaped.flatten().map(|pixels| (pixels, 1)).unwrap_or_else(|| {
            let pixels = (0..).zip(text.chars()).flat_map(|(column, character)| {
                let place = move |point| ((point + IVec2::X * column * GLYPH.x) * scale, u8::MAX);
                self.font.pixels(character).map(place)
            });
            (pixels.collect(), scale)
        });
        for (bold, color) in [(1, OUTLINE.with_alpha(color.a)), (0, color)] {
            for &(point, cover) in &pixels {
                let alpha = (u16::from(color.a) * u16::from(cover) / 255) as u8;
                self.fill(
                    Area::new(at + point - bold, IVec2::splat(size + 2 * bold)),
                    color.with_alpha(alpha),
                );
            }
        }
    }

    /// Each pixel of a line in the system's fonts, and how much of it is covered.
    #[cfg(feature = "scripts")]
    fn shaped(&mut self, text: &str, align: Align, scale: i32) -> Option<Vec<(IVec2, u8)>> {
        let scripts = self.scripts.get_or_insert_with(|| crate::scripts::Scripts::load().into());
        let mut line = scripts.line(text, scale)?;
        let offset = -align.corner(IVec2::ZERO, v4_present::width_of(text) * scale - line.width);
        line.pixels.iter_mut().for_each(|(point, _)| *point += offset);
        Some(line.pixels)
    }

    #[cfg(not(feature = "scripts"))]
    fn shaped(&mut self, _: &str, _: Align, _: i32) -> Option<Vec<(IVec2, u8)>> {
        None
    }
}

#[cfg(all(test, feature = "scripts"))]
mod tests {
    use super::*;

    #[test]
    fn other_scripts_are_drawn_and_arabic_runs_right_to_left() {
        let mut canvas = Canvas::new(&crate::default_files()).unwrap();
        if !"Жب字कก".chars().all(|letter| canvas.can_draw(letter)) {
            return eprintln!("skipped: this machine lacks a font; `.ci/run` names the packages");
        }
        let mut ink = |text| canvas.shaped(text, Align::Left, 2).expect("it has the fonts");
        for (one, other) in [("Жук", "Щит"), ("字体", "游戏"), ("खेल", "नया"), ("เกม", "ใหม่")]
        {
            assert!(ink(one).len() > 30 && ink(one) != ink(other), "{one}");
        }
        // An alef is a tall stroke, and a dal a low hook.
        let mut top_x = |text| {
            let inked = ink(text).into_iter().filter(|(_, cover)| *cover > 100);
            inked.min_by_key(|(at, _)| at.y).expect("it has ink").0.x
        };
        assert!(top_x("اد") > top_x("دا") + 3);
    }
}
