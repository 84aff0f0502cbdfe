//! A canvas as the bytes of a PNG or a GIF.

use std::collections::BTreeMap;
use std::iter::repeat_n;

pub use gif::Frame;

use crate::canvas::Canvas;

/// The bytes of a PNG file, with each pixel of the canvas a square of `scale`.
pub fn png(canvas: &Canvas, scale: usize) -> Result<Vec<u8>, png::EncodingError> {
    let rows =
        canvas.pixels().chunks(canvas.size().x as usize).flat_map(|row| repeat_n(row, scale));
    let samples: Vec<u8> =
        rows.flatten().flat_map(|[r, g, b, _]| repeat_n([*r, *g, *b], scale)).flatten().collect();
    let (mut bytes, size) = (Vec::new(), canvas.size() * scale as i32);
    let mut encoder = png::Encoder::new(&mut bytes, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish().map(|()| bytes)
}

/// A frame of a shaded picture, which has too many colours to keep the commonest.
/// It is shown for `delay` hundredths of a second.
pub fn shaded_frame(canvas: &Canvas, delay: u16) -> gif::Frame<'static> {
    const EVERY_NTH_PIXEL: i32 = 10;
    let (mut pixels, size) = (canvas.pixels().as_flattened().to_vec(), canvas.size());
    gif::Frame {
        delay,
        ..gif::Frame::from_rgba_speed(size.x as u16, size.y as u16, &mut pixels, EVERY_NTH_PIXEL)
    }
}

/// A frame in its 256 commonest colours. Pixel art seldom has more, so it is seldom changed.
/// It is shown for `delay` hundredths of a second.
pub fn frame(canvas: &Canvas, delay: u16) -> gif::Frame<'static> {
    let (pixels, size) = (canvas.pixels(), canvas.size());
    let runs = || pixels.chunk_by(|a, b| a == b).map(|run| (u32::from_le_bytes(run[0]), run.len()));
    let mut counts = BTreeMap::<u32, usize>::new();
    runs().for_each(|(color, length)| *counts.entry(color).or_default() += length);
    let mut palette: Vec<u32> = counts.keys().copied().collect();
    palette.sort_by_key(|color| std::cmp::Reverse(counts[color]));
    palette.truncate(256);
    let distance = |a: u32, b: u32| -> u32 {
        a.to_le_bytes()
            .into_iter()
            .zip(b.to_le_bytes())
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum()
    };
    let nearest = |color| {
        (0..=u8::MAX)
            .zip(&palette)
            .min_by_key(|(_, own)| distance(color, **own))
            .map_or(0, |it| it.0)
    };
    let indices: BTreeMap<u32, u8> =
        counts.into_keys().map(|color| (color, nearest(color))).collect();
    let buffer: Vec<u8> =
        runs().flat_map(|(color, length)| repeat_n(indices[&color], length)).collect();
    let palette: Vec<u8> =
        palette.iter().flat_map(|color| color.to_le_bytes().into_iter().take(3)).collect();
    let frame =
        gif::Frame::from_palette_pixels(size.x as u16, size.y as u16, buffer, palette, None);
    gif::Frame { delay, ..frame }
}

/// The bytes of a GIF file that plays some frames for ever.
pub fn gif<'a>(
    frames: impl IntoIterator<Item = &'a gif::Frame<'static>>,
) -> Result<Vec<u8>, gif::EncodingError> {
    let mut frames = frames.into_iter().peekable();
    let (width, height) = frames.peek().map_or((1, 1), |first| (first.width, first.height));
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    frames.try_for_each(|frame| encoder.write_frame(frame))?;
    encoder.into_inner()
}
