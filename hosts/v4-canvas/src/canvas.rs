//! The 2D renderer, for the window and for files.

use fearless_simd::{Level, dispatch};
use glam::{IVec2, Vec2};
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};
use v4_core::content::{ContentError, Files};
use v4_present::{Area, BlendMode, Blit, CANVAS, Color, Draw, Scene};

use crate::blend_mode::blended;
use crate::font::Font;

/// How many pixels of a row are blended if one of them needs it.
const SPAN: usize = 64;
/// Up to this alpha, the steps in a polygon's edge hardly show, and smoothing them would take most of its time.
const FAINT: u8 = 80;

/// A picture in memory that scenes are drawn into.
pub struct Canvas {
    pixmap: Pixmap,
    whole: Area,
    pub(crate) font: Font,
    #[cfg(feature = "scripts")]
    pub(crate) scripts: Option<Box<crate::scripts::Scripts>>,
    /// The widest vector instructions that this processor has.
    level: Level,
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Canvas").field("size", &self.size()).finish_non_exhaustive()
    }
}

impl Canvas {
    /// A canvas of 640 × 360 pixels, with the font `play/font.png` of `files`.
    pub fn new(files: &Files) -> Result<Canvas, ContentError> {
        Canvas::of_size(files, CANVAS)
    }

    /// A canvas of any size, and at least one pixel, with the font `play/font.png` of `files`.
    pub fn of_size(files: &Files, size: IVec2) -> Result<Canvas, ContentError> {
        let size = size.max(IVec2::ONE);
        let pixmap = Pixmap::new(size.x as u32, size.y as u32)
            .ok_or_else(|| ContentError::new("canvas", format!("{size} is too large")))?;
        Ok(Canvas {
            pixmap,
            whole: Area::new(IVec2::ZERO, size),
            font: Font::load(files)?,
            #[cfg(feature = "scripts")]
            scripts: None,
            level: Level::new(),
        })
    }

    /// The width and height in pixels.
    pub fn size(&self) -> IVec2 {
        self.whole.size
    }

    /// The pixels, row by row: red, green, blue and alpha.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    /// The pixels to overwrite, as with a frame from another renderer.
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.pixmap.data_mut().as_chunks_mut().0
    }

    /// Draws a scene, in place of what was there. If it has a 3D part, that is left clear for
    /// another renderer, and the colours are multiplied by their alpha.
    pub fn render(&mut self, scene: &Scene<'_>) {
        match scene.space() {
            Some(_) => self.pixmap.data_mut().fill(0),
            None => self.fill(self.whole, scene.background().with_alpha(u8::MAX)),
        }
        for draw in scene.draws() {
            match draw {
                Draw::Image(blit) => dispatch!(self.level, _vectors => self.blit(blit)),
                Draw::Fill { area, color } => self.fill(*area, *color),
                Draw::Ring { center, radius, width, color } => {
                    let circle = PathBuilder::from_circle(center.x, center.y, *radius);
                    self.trace(circle, Some(*width), &Paint { anti_alias: false, ..paint(*color) });
                }
                Draw::Disc { center, radius, color } => {
                    self.trace(
                        PathBuilder::from_circle(center.x, center.y, *radius),
                        None,
                        &paint(*color),
                    );
                }
                Draw::Polygon { points, color } => {
                    let paint = Paint { anti_alias: color.a > FAINT, ..paint(*color) };
                    self.trace(through(points), None, &paint)
                }
                Draw::Line { points, width, color } => {
                    self.trace(through(points), Some(*width), &paint(*color))
                }
                Draw::Text { text, at, align, scale, color } => {
                    self.text(text, *at, *align, *scale, *color)
                }
                other => tracing::warn!("this renderer cannot draw {other:?}"),
            }
        }
    }

    /// Where it goes in a window of `size`. From double size up the scale is whole, so that all pixels are alike.
    pub fn fitted(&self, size: IVec2) -> Area {
        let own = self.size().as_vec2();
        let fit = (size.as_vec2() / own).min_element();
        let shown = (own * if fit >= 2.0 { fit.floor() } else { fit })
            .as_ivec2()
            .clamp(IVec2::ONE, size.max(IVec2::ONE));
        Area::new((size - shown) / 2, shown)
    }

    /// The pixel that is shown at a point of a window of `size`.
    pub fn pixel_under(&self, point: IVec2, size: IVec2) -> IVec2 {
        let shown = self.fitted(size);
        (point - shown.at).saturating_mul(self.size()) / shown.size
    }

    /// Copies the picture into the `0x00rrggbb` pixels of a window of `size`, scaled to fit between black bars.
    pub fn enlarge(&self, window: &mut [u32], size: IVec2) {
        let (canvas, own) = (self.pixels(), self.size());
        let (Area { at: margin, size: shown }, width) = (self.fitted(size), size.x as usize);
        let columns: Vec<usize> = (0..shown.x).map(|x| (x * own.x / shown.x) as usize).collect();
        let whole = if shown.x % own.x == 0 { shown.x / own.x } else { 0 };
        let (mut line, mut line_of) = (vec![0; width], None);
        for (y, row) in (-margin.y..).zip(window.chunks_exact_mut(width)) {
            let source = (0..shown.y).contains(&y).then(|| (y * own.y / shown.y * own.x) as usize);
            match source {
                _ if source == line_of => {}
                Some(start) if (2..=4).contains(&whole) => {
                    let repeat = [repeat::<2>, repeat::<3>, repeat::<4>][whole as usize - 2];
                    repeat(&mut line[margin.x as usize..], &canvas[start..][..own.x as usize]);
                }
                Some(start) => {
                    for (pixel, column) in line[margin.x as usize..].iter_mut().zip(&columns) {
                        *pixel = for_a_window(canvas[start + column]);
                    }
                }
                None => line.fill(0),
            }
            line_of = source;
            row.copy_from_slice(&line);
        }
    }

    /// Each row of `area`, which must lie on the canvas.
    fn rows(&mut self, area: Area) -> impl Iterator<Item = &mut [[u8; 4]]> {
        let rows = self.pixmap.data_mut().as_chunks_mut().0.chunks_mut(self.whole.size.x as usize);
        let height = if area.size.x > 0 { area.size.y as usize } else { 0 };
        rows.skip(area.at.y as usize)
            .take(height)
            .map(move |row| &mut row[area.at.x as usize..area.end().x as usize])
    }

    pub(crate) fn fill(&mut self, area: Area, color: Color) {
        for row in self.rows(area.within(self.whole)) {
            match color {
                Color { r, g, b, a: u8::MAX } => row.fill([r, g, b, u8::MAX]),
                _ => row.iter_mut().for_each(|pixel| blend(pixel, color)),
            }
        }
    }

    /// Copies rows directly: tiny-skia's pipeline takes several times as long over unscaled pixels.
    #[inline(always)]
    fn blit(&mut self, blit: &Blit<'_>) {
        let (placed, stride) = (blit.area(), blit.image.area().size.x as usize);
        let seen = placed.within(self.whole);
        if seen.size.min_element() == 0 {
            return;
        }
        let skipped =
            if blit.is_mirrored { placed.end().x - seen.end().x } else { seen.at.x - placed.at.x };
        let from = blit.part.at + IVec2::new(skipped, seen.at.y - placed.at.y);
        let sources = blit.image.pixels().chunks(stride).skip(from.y as usize);
        let is_plain = blit.opacity == u8::MAX && blit.wash.a == 0;
        for (row, source) in self.rows(seen).zip(sources) {
            let source = &source[from.x as usize..][..row.len()];
            let tint = |(pixel, color): (&mut [u8; 4], &Color)| {
                let washed = mix(packed(*color), packed(blit.wash), blit.wash.a.into());
                let [r, g, b, _] = washed.to_le_bytes();
                blend(
                    pixel,
                    Color { r, g, b, a: mix(0, color.a.into(), blit.opacity.into()) as u8 },
                );
            };
            match blit.is_mirrored {
                _ if blit.blend_mode != BlendMode::Normal => blend_row(row, source, blit),
                true => row.iter_mut().zip(source.iter().rev()).for_each(tint),
                false if is_plain => copy_row(row, source),
                false => row.iter_mut().zip(source).for_each(tint),
            }
        }
    }

    /// Its outline if a `width` is given, and otherwise its inside.
    fn trace(&mut self, path: Option<Path>, width: Option<f32>, paint: &Paint<'_>) {
        let (Some(path), still) = (path, Transform::identity()) else { return };
        match width {
            Some(width) => self.pixmap.stroke_path(
                &path,
                paint,
                &Stroke { width, ..Stroke::default() },
                still,
                None,
            ),
            None => self.pixmap.fill_path(&path, paint, FillRule::Winding, still, None),
        }
    }
}

fn for_a_window(pixel: [u8; 4]) -> u32 {
    u32::from_be_bytes(pixel) >> 8
}

/// For the usual sizes of a screen, where it is several times as fast as looking up each column.
fn repeat<const TIMES: usize>(line: &mut [u32], row: &[[u8; 4]]) {
    line.as_chunks_mut()
        .0
        .iter_mut()
        .zip(row)
        .for_each(|(copies, pixel)| *copies = [for_a_window(*pixel); TIMES]);
}

/// Nearly all pixels are opaque or clear, and choosing between those costs less than blending.
#[inline(always)]
fn copy_row(row: &mut [[u8; 4]], source: &[Color]) {
    for (row, source) in row.chunks_mut(SPAN).zip(source.chunks(SPAN)) {
        let mut has_partial = false;
        for (pixel, color) in row.iter_mut().zip(source) {
            let (over, under) = (packed(*color), u32::from_le_bytes(*pixel));
            has_partial |= (over >> 24).wrapping_sub(1) < 254;
            *pixel = if over >> 24 == 255 { over } else { under }.to_le_bytes();
        }
        if has_partial {
            row.iter_mut().zip(source).for_each(|(pixel, color)| blend(pixel, *color));
        }
    }
}

/// Draws a row in a blend mode other than the normal one.
#[inline(never)]
fn blend_row(row: &mut [[u8; 4]], source: &[Color], blit: &Blit<'_>) {
    for (at, pixel) in row.iter_mut().enumerate() {
        let color = source[if blit.is_mirrored { source.len() - 1 - at } else { at }];
        if color.a > 0 {
            let [r, g, b, _] =
                mix(packed(color), packed(blit.wash), blit.wash.a.into()).to_le_bytes();
            let result = blended(blit.blend_mode, *pixel, Color { r, g, b, a: color.a });
            blend(pixel, result.with_alpha(blit.opacity));
        }
    }
}

fn paint(color: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(color.r, color.g, color.b, color.a);
    paint
}

fn through(points: &[Vec2]) -> Option<Path> {
    let (mut path, (first, rest)) = (PathBuilder::new(), points.split_first()?);
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

#[inline(always)]
fn packed(Color { r, g, b, a }: Color) -> u32 {
    u32::from_le_bytes([r, g, b, a])
}

#[inline(always)]
fn blend(pixel: &mut [u8; 4], color: Color) {
    let over = packed(color);
    *pixel = mix(u32::from_le_bytes(*pixel), over | 0xff << 24, over >> 24).to_le_bytes();
}

/// Each byte goes `share` 255ths of the way, to the nearest. It takes two bytes at a time and has no
/// branch or overflow check, so that loops over it use vector instructions.
#[inline(always)]
fn mix(under: u32, over: u32, share: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    let pair = |under: u32, over: u32| {
        let sum = (under & EVEN)
            .wrapping_mul(share ^ 255)
            .wrapping_add((over & EVEN).wrapping_mul(share));
        let sum = sum.wrapping_add(0x0080_0080);
        sum.wrapping_add(sum >> 8 & EVEN) >> 8 & EVEN
    };
    pair(under, over) | pair(under >> 8, over >> 8) << 8
}

#[cfg(test)]
mod tests {
    use v4_present::Image;

    use super::*;

    fn row_after(draw: impl for<'a> Fn(&'a Image) -> Blit<'a>) -> Vec<u8> {
        let ramp = Image::from_fn(IVec2::new(4, 1), |at| Color {
            r: 10 * (at.x as u8 + 1),
            ..Color::BLACK
        });
        let (mut scene, mut canvas) =
            (Scene::new(Color::BLACK), Canvas::new(&crate::default_files()).unwrap());
        scene.image(draw(&ramp));
        canvas.render(&scene);
        canvas.pixels()[..4].iter().map(|pixel| pixel[0]).collect()
    }

    #[test]
    fn an_image_is_clipped_at_the_edge_whichever_way_it_faces() {
        assert_eq!(row_after(|ramp| Blit::new(ramp, IVec2::new(-1, 0))), [20, 30, 40, 0]);
        assert_eq!(row_after(|ramp| Blit::new(ramp, IVec2::new(3, 0)).facing(-1)), [30, 20, 10, 0]);
    }

    #[test]
    fn a_window_gets_whole_pixels_between_black_bars() {
        let mut canvas = Canvas::of_size(&crate::default_files(), IVec2::new(2, 1)).unwrap();
        let mut scene = Scene::new(Color::hex(1));
        scene.fill(Area::new(IVec2::X, IVec2::ONE), Color::hex(2));
        canvas.render(&scene);
        let rows: [(&[u32], i32); 2] =
            [(&[0, 1, 1, 1, 2, 2, 2, 0], 3), (&[1, 1, 1, 1, 1, 2, 2, 2, 2, 2], 5)];
        for (row, height) in rows {
            let mut window = vec![9; row.len() * height as usize];
            canvas.enlarge(&mut window, IVec2::new(row.len() as i32, height));
            assert_eq!(window, row.repeat(height as usize));
        }
    }

    #[test]
    fn a_blend_mode_goes_with_mirroring_and_opacity() {
        let row = row_after(|ramp| {
            Blit::new(ramp, IVec2::new(3, 0)).facing(-1).opacity(51).blend_mode(BlendMode::Screen)
        });
        assert_eq!(row, [6, 4, 2, 0]);
    }

    #[test]
    fn opacity_and_wash_mix_in_proportion() {
        assert_eq!(row_after(|ramp| Blit::new(ramp, IVec2::ZERO).opacity(51)), [2, 4, 6, 8]);
        assert_eq!(
            row_after(|ramp| Blit::new(ramp, IVec2::ZERO).wash(Color::WHITE.with_alpha(51))),
            [59, 67, 75, 83]
        );
    }
}
