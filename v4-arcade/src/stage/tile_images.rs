//! A map's images, each read once.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{IVec2, Vec2};
use v4_core::content::Files;
use v4_present::{Area, Color, Image};
use v4_tiled::{Element, ImageFile, ImageSource, TileRef};

use super::map_item::Loaded;
use crate::geometry::Rect;

/// Read and redrawn, for one stage: 256 MiB.
const MAX_PIXELS: u64 = 1 << 26;

/// What makes two uses of an image the same pixels.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ImageId<'a> {
    bytes: Bytes<'a>,
    key: Option<[u8; 3]>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Bytes<'a> {
    Path(&'a str),
    /// Embedded bytes go by their address, so that a look-up does not compare them.
    Address(usize),
}

impl<'a> ImageId<'a> {
    fn of(file: &'a ImageFile) -> Self {
        let bytes = match &file.source {
            ImageSource::Path(path) => Bytes::Path(path),
            ImageSource::Embedded(bytes) => Bytes::Address(bytes.as_ptr().addr()),
        };
        ImageId { bytes, key: file.key }
    }
}

pub(crate) struct TileImages<'a> {
    files: &'a Files,
    images: BTreeMap<ImageId<'a>, Rc<Image>>,
    pixels: u64,
}

impl<'a> TileImages<'a> {
    pub(crate) fn new(files: &'a Files) -> Self {
        TileImages { files, images: BTreeMap::new(), pixels: 0 }
    }

    pub(crate) fn image(&mut self, file: &'a ImageFile) -> Loaded<Rc<Image>> {
        if let Some(image) = self.images.get(&ImageId::of(file)) {
            return Ok(image.clone());
        }
        let image = match &file.source {
            ImageSource::Path(path) => Image::load(self.files, path),
            ImageSource::Embedded(bytes) => Image::from_png(&file.source.to_string(), bytes),
        };
        let mut image = image.map_err(|error| file.element.error(error))?;
        self.spend(image.area().size, &file.element)?;
        if let Some([r, g, b]) = file.key {
            let key = Color { r, g, b, a: u8::MAX };
            let keyed = |color| if color == key { Color::CLEAR } else { color };
            image = Image::from_fn(image.area().size, |point| keyed(image.get(point)));
        }
        Ok(self.images.entry(ImageId::of(file)).or_insert(Rc::new(image)).clone())
    }

    pub(crate) fn frame(
        &mut self,
        tile: &'a TileRef,
        id: u32,
        user: &Element,
    ) -> Loaded<(Rc<Image>, Area)> {
        let file =
            tile.set.image_of(id).ok_or_else(|| user.error(format!("tile {id} has no image")))?;
        let image = self.image(file)?;
        let part =
            tile.set.part_of(id, image.area().size).map(|part| Area::new(part.at, part.size));
        Ok((
            image,
            part.ok_or_else(|| user.error(format!("tile {id} lies outside {}", file.source)))?,
        ))
    }

    pub(crate) fn has_read(&self, file: &'a ImageFile) -> bool {
        self.images.contains_key(&ImageId::of(file))
    }

    pub(crate) fn spend(&mut self, size: IVec2, user: &Element) -> Loaded<()> {
        self.pixels += size.x as u64 * size.y as u64;
        if self.pixels > MAX_PIXELS {
            return Err(
                user.error(format!("the map's pictures are over the limit of {MAX_PIXELS} pixels"))
            );
        }
        Ok(())
    }
}

/// A tile that fills this much of its box counts as the box, rounded corners and all.
const BOXY: f32 = 0.85;

const OPAQUE_ENOUGH: u8 = 128;

/// The shape of a tile that has none of its own: from the first opaque pixel of each column to the last.
pub(super) fn trace(image: &Image, part: Area) -> Option<Vec<Vec2>> {
    let column = |x: i32| {
        let mut opaque =
            (0..part.size.y).filter(|y| image.get(part.at + IVec2::new(x, *y)).a >= OPAQUE_ENOUGH);
        let top = opaque.next()?;
        Some(Rect::new(x, top, x + 1, opaque.next_back().unwrap_or(top) + 1))
    };
    let columns: Vec<Rect> = (0..part.size.x).filter_map(column).collect();
    let all = columns
        .iter()
        .copied()
        .reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })?;
    let filled: f32 = columns.iter().map(|column| column.size().y as f32).sum();
    let columns =
        if filled >= BOXY * all.size().as_vec2().element_product() { vec![all] } else { columns };
    let tops = columns.iter().flat_map(|it| [it.min, it.min.with_x(it.max.x)]);
    let bottoms = columns.iter().rev().flat_map(|it| [it.max, it.max.with_x(it.min.x)]);
    Some(tops.chain(bottoms).map(|point| point.as_vec2()).collect())
}
