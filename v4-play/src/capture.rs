//! A headless game's pictures, as PNG and GIF.

use std::collections::{BTreeMap, VecDeque};

use v4_present::CANVAS;

use crate::canvas::Canvas;
use crate::cli::Pictures;
use crate::exit::Stop;
use crate::host::Host;
use crate::output;
use crate::session::Session;

const PNG_SCALE: usize = 2;
/// A GIF counts hundredths of a second, and three ticks are five of them.
const TICKS_A_FRAME: u64 = 3;
const FRAME_DELAY: u16 = 5;
const FRAMES_A_SECOND: usize = 100 / FRAME_DELAY as usize;

pub(crate) struct Capture<'a> {
    wanted: &'a Pictures,
    canvas: Canvas,
    /// The latest frames.
    frames: VecDeque<gif::Frame<'static>>,
}

impl<'a> Capture<'a> {
    pub(crate) fn new(wanted: &'a Pictures, host: &Host) -> Result<Self, Stop> {
        wanted.png.iter().chain(&wanted.gif).try_for_each(|path| output::check_writable(path))?;
        Ok(Capture { wanted, canvas: Canvas::new(&host.files)?, frames: VecDeque::new() })
    }

    /// Call it before the first tick, and after each.
    pub(crate) fn watch(&mut self, session: &Session) {
        if self.wanted.gif.is_some() && session.ticks().0.is_multiple_of(TICKS_A_FRAME) {
            self.canvas.render(&session.scene());
            if self.frames.len() >= self.wanted.gif_seconds as usize * FRAMES_A_SECOND {
                self.frames.pop_front();
            }
            self.frames.push_back(indexed(self.canvas.pixels()));
        }
    }

    pub(crate) fn finish(mut self, session: &Session) -> Result<(), Stop> {
        if let Some(path) = &self.wanted.png {
            self.canvas.render(&session.scene());
            output::write(path, &png(self.canvas.pixels())?)?;
        }
        if let Some(path) = &self.wanted.gif {
            let mut encoder = gif::Encoder::new(Vec::new(), CANVAS.x as u16, CANVAS.y as u16, &[])?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            self.frames.iter().try_for_each(|frame| encoder.write_frame(frame))?;
            output::write(path, &encoder.into_inner()?)?;
        }
        Ok(())
    }
}

fn png(pixels: &[[u8; 4]]) -> Result<Vec<u8>, png::EncodingError> {
    let rows = pixels.chunks(CANVAS.x as usize).flat_map(|row| [row; PNG_SCALE]);
    let samples: Vec<u8> =
        rows.flatten().flat_map(|[r, g, b, _]| [[*r, *g, *b]; PNG_SCALE]).flatten().collect();
    let (mut bytes, size) = (Vec::new(), CANVAS * PNG_SCALE as i32);
    let mut encoder = png::Encoder::new(&mut bytes, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish().map(|()| bytes)
}

/// A frame in its 256 commonest colours. Pixel art seldom has more, so it is seldom changed.
fn indexed(pixels: &[[u8; 4]]) -> gif::Frame<'static> {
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
        runs().flat_map(|(color, length)| std::iter::repeat_n(indices[&color], length)).collect();
    let palette: Vec<u8> =
        palette.iter().flat_map(|color| color.to_le_bytes().into_iter().take(3)).collect();
    let frame =
        gif::Frame::from_palette_pixels(CANVAS.x as u16, CANVAS.y as u16, buffer, palette, None);
    gif::Frame { delay: FRAME_DELAY, ..frame }
}
