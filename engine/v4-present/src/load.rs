//! Images and atlases from files.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::num::NonZeroU16;
use std::sync::Arc;

use glam::IVec2;
use png::Transformations;
use serde::Deserialize;
use v4_core::content::{ContentError, Files, Findings, Version};

use crate::{Area, Atlas, Color, Image, Sprite};

/// 8192 × 4096, or 128 MiB.
const MAX_PIXELS: u64 = 1 << 25;

impl Image {
    /// Reads a PNG file of up to 2²⁵ pixels.
    pub fn load(files: &Files, path: &str) -> Result<Image, ContentError> {
        Image::from_png(path, &files.bytes(path)?)
    }

    /// Decodes the bytes of a PNG of up to 2²⁵ pixels. An error calls the image `name`.
    pub fn from_png(name: &str, bytes: &[u8]) -> Result<Image, ContentError> {
        decode(bytes).map_err(|cause| ContentError::new(name, cause))
    }
}

fn decode(bytes: &[u8]) -> Result<Image, String> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err("this is not a PNG file, and no other kind of image is read".into());
    }
    let damaged = |error| format!("the image is damaged or cut off: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(format!("{width} × {height} is over the limit of {MAX_PIXELS} pixels"));
    }
    let mut samples = vec![[0; 4]; width as usize * height as usize];
    let channels =
        reader.next_frame(samples.as_flattened_mut()).map_err(damaged)?.color_type.samples();
    // With its alpha, a pixel is either grey or in colour. Those in colour keep their buffer.
    let pixels = match channels {
        2 => {
            let pairs = &samples.as_flattened().as_chunks().0[..samples.len()];
            pairs.iter().map(|&[v, a]| Color { r: v, g: v, b: v, a }).collect()
        }
        _ => samples.into_iter().map(|[r, g, b, a]| Color { r, g, b, a }).collect(),
    };
    Ok(Image { size: IVec2::new(width as i32, height as i32), pixels })
}

/// Sprites, as parts of pictures.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct AtlasFile {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// The pictures, each with its sprites.
    sheets: Vec<Sheet>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Sheet {
    /// A PNG file, relative to this one.
    image: String,
    /// The sprites in it, by name.
    sprites: BTreeMap<String, WrittenSprite>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct WrittenSprite {
    /// The top left pixel of the first frame.
    at: [u16; 2],
    /// The width and height of one frame.
    size: [u16; 2],
    /// The pixel of a frame that is put on an actor's position.
    origin: [i16; 2],
    /// How many frames lie side by side. The default is 1.
    frames: Option<NonZeroU16>,
    /// Frames a second.
    #[serde(default)]
    fps: u8,
}

impl Atlas {
    /// Reads an atlas and its images. `origin` is the point of a frame that is put on an actor's
    /// position; `frames` and `fps` may be left out.
    ///
    /// ```json
    /// { "version": 1, "sheets": [{ "image": "heroes.png", "sprites": {
    ///   "hero.run": { "at": [0, 64], "size": [42, 45], "origin": [22, 45], "frames": 8, "fps": 18 }
    /// } }] }
    /// ```
    pub fn load(files: &Files, path: &str) -> Result<Atlas, Findings> {
        let mut atlas = Atlas::default();
        atlas.add(files, path).map(|()| atlas)
    }

    /// Adds the sprites of another atlas file. One with a fault adds nothing.
    pub fn add(&mut self, files: &Files, path: &str) -> Result<(), Findings> {
        let document = files.document(path)?;
        let (mut atlas, mut findings) = (self.clone(), Findings::default());
        for (index, sheet) in document.read::<AtlasFile>()?.sheets.into_iter().enumerate() {
            let image = Image::load(files, &Files::beside(path, &sheet.image));
            let Some(image) = findings.take(image).map(Arc::new) else { continue };
            for (name, written) in sheet.sprites {
                let added = written
                    .cut_from(&image)
                    .and_then(|sprite| atlas.0.insert(&*name, sprite).map_err(|it| it.to_string()));
                let place = format!("sheets[{index}].sprites.{name}");
                findings.take(added.map_err(|cause| document.error(&place, cause)));
            }
        }
        findings.or(atlas).map(|atlas| *self = atlas)
    }
}

impl WrittenSprite {
    fn cut_from(self, image: &Arc<Image>) -> Result<Sprite, String> {
        let first = Area::new(self.at.map(i32::from).into(), self.size.map(i32::from).into());
        let frames = self.frames.map_or(1, NonZeroU16::get);
        let all = Area::new(first.at, first.size.saturating_mul(IVec2::new(frames.into(), 1)));
        if all.within(image.area()) != all {
            return Err(format!("its frames reach past the edge of the {image:?}"));
        }
        let origin = self.origin.map(i32::from).into();
        Ok(Sprite {
            image: image.clone(),
            first,
            origin,
            frames: frames.into(),
            fps: self.fps.into(),
        })
    }
}

#[cfg(feature = "schema")]
v4_core::has_format!(Atlas, AtlasFile, "sprites");
