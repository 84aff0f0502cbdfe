//! A map's images, and each use of them redrawn once at the canvas's scale.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, IVec2, Vec2};
use v4_core::content::{ContentError, Files};
use v4_core::{Seconds, Tick};
use v4_present::{Area, Color, Image};

use super::outline;
use crate::RATE;
use crate::geometry::Rect;
use crate::tiled::{Element, ImageFile, TileRef};

/// Read and redrawn, for one stage: 256 MiB.
const MOST_PIXELS: u64 = 1 << 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PictureId(pub(super) usize);

/// Frames, each with the tick of the loop at which it ends.
#[derive(Debug)]
pub(super) struct Picture(Vec<(Image, u64)>);

impl Picture {
    /// The size that holds any of its frames.
    pub(super) fn largest(&self) -> IVec2 {
        self.0.iter().map(|(image, _)| image.area().size).fold(IVec2::ZERO, IVec2::max)
    }

    pub(super) fn at(&self, tick: Tick) -> &Image {
        let along = tick.0 % self.0[self.0.len() - 1].1;
        &self.0[self.0.partition_point(|(_, end)| *end <= along)].0
    }
}

type Loaded<T> = Result<T, ContentError>;
type Shapes = Rc<[Vec<Vec2>]>;
/// A tile, the size that it is drawn at, and its turn and flips in thousandths.
type Use = ((usize, u32), [i32; 2], [i32; 4]);

pub(super) struct Studio<'a> {
    files: &'a Files,
    images: BTreeMap<&'a str, Rc<Image>>,
    shapes: BTreeMap<(usize, u32), Shapes>,
    uses: BTreeMap<Use, PictureId>,
    pixels: u64,
    pub pictures: Vec<Picture>,
}

impl<'a> Studio<'a> {
    pub(super) fn new(files: &'a Files) -> Self {
        Studio {
            files,
            images: BTreeMap::new(),
            shapes: BTreeMap::new(),
            uses: BTreeMap::new(),
            pixels: 0,
            pictures: Vec::new(),
        }
    }

    pub(super) fn has_read(&self, file: &ImageFile) -> bool {
        self.images.contains_key(&*file.path)
    }

    pub(super) fn image(&mut self, file: &'a ImageFile) -> Loaded<Rc<Image>> {
        if let Some(image) = self.images.get(&*file.path) {
            return Ok(image.clone());
        }
        let mut image =
            Image::load(self.files, &file.path).map_err(|error| file.element.error(error))?;
        self.spend(image.area().size, &file.element)?;
        if let Some(key) = file.key {
            let keyed = |color| if color == key { Color::CLEAR } else { color };
            image = Image::from_fn(image.area().size, |point| keyed(image.get(point)));
        }
        Ok(self.images.entry(&file.path).or_insert(Rc::new(image)).clone())
    }

    fn frame(&mut self, tile: &'a TileRef, id: u32, user: &Element) -> Loaded<(Rc<Image>, Area)> {
        let file =
            tile.set.image_of(id).ok_or_else(|| user.error(format!("tile {id} has no image")))?;
        let image = self.image(file)?;
        let part = tile.set.part_of(id, image.area());
        Ok((
            image,
            part.ok_or_else(|| user.error(format!("tile {id} lies outside {}", file.path)))?,
        ))
    }

    pub(super) fn size_of(&mut self, tile: &'a TileRef, user: &Element) -> Loaded<Vec2> {
        Ok(self.frame(tile, tile.id, user)?.1.size.as_vec2())
    }

    /// A tile's collision shapes in its own pixels: those drawn for it, or else its opaque part.
    pub(super) fn shapes_of(&mut self, tile: &'a TileRef, user: &Element) -> Loaded<Shapes> {
        if let Some(shapes) = self.shapes.get(&tile.identity()) {
            return Ok(shapes.clone());
        }
        let (image, part) = self.frame(tile, tile.id, user)?;
        let drawn = tile.tile().map(|tile| &tile.shapes[..]).filter(|shapes| !shapes.is_empty());
        let shapes = drawn
            .map_or_else(|| outline::of_picture(&image, part).into_iter().collect(), Shapes::from);
        Ok(self.shapes.entry(tile.identity()).or_insert(shapes).clone())
    }

    /// The picture of a tile that `to_canvas` places, and its top left corner.
    pub(super) fn tile(
        &mut self,
        tile: &'a TileRef,
        to_canvas: Affine2,
        user: &Element,
    ) -> Loaded<(PictureId, IVec2)> {
        let (area, fitted) = fit(self.size_of(tile, user)?, to_canvas);
        let turn = fitted.matrix2.to_cols_array().map(|part| (part * 1000.0).round() as i32);
        let key = (tile.identity(), area.size.to_array(), turn);
        if let Some(id) = self.uses.get(&key) {
            return Ok((*id, area.at));
        }
        let animation =
            tile.tile().map(|tile| &tile.animation[..]).filter(|frames| !frames.is_empty());
        let (mut frames, mut end) = (Vec::new(), 0);
        for &(id, milliseconds) in animation.unwrap_or(&[(tile.id, 0)]) {
            let (image, part) = self.frame(tile, id, user)?;
            self.spend(area.size, user)?;
            end += u64::from(RATE.ticks(Seconds(milliseconds as f32 / 1000.0)).0.max(1));
            frames.push((image.transformed(part, fitted, area.size), end));
        }
        let id = self.keep(frames);
        self.uses.insert(key, id);
        Ok((id, area.at))
    }

    /// The same, for a whole image.
    pub(super) fn backdrop(
        &mut self,
        file: &'a ImageFile,
        to_canvas: Affine2,
    ) -> Loaded<(PictureId, IVec2)> {
        let image = self.image(file)?;
        let (area, fitted) = fit(image.area().size.as_vec2(), to_canvas);
        self.spend(area.size, &file.element)?;
        Ok((self.keep(vec![(image.transformed(image.area(), fitted, area.size), 1)]), area.at))
    }

    fn keep(&mut self, frames: Vec<(Image, u64)>) -> PictureId {
        self.pictures.push(Picture(frames));
        PictureId(self.pictures.len() - 1)
    }

    fn spend(&mut self, size: IVec2, user: &Element) -> Loaded<()> {
        self.pixels += size.x as u64 * size.y as u64;
        if self.pixels > MOST_PIXELS {
            return Err(user
                .error(format!("the map's pictures are over the limit of {MOST_PIXELS} pixels")));
        }
        Ok(())
    }
}

/// The corners of a picture of `size`, once placed.
pub(super) fn corners(size: Vec2, placement: Affine2) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
        .map(|corner| placement.transform_point2(corner * size))
}

/// The whole pixels that a placed picture covers, and a placement that fills just those. Both edges
/// are rounded, so neighbours meet with no seam at any scale.
fn fit(size: Vec2, placement: Affine2) -> (Area, Affine2) {
    let corners = corners(size, placement);
    let (low, high) = (
        corners.into_iter().fold(Vec2::MAX, Vec2::min),
        corners.into_iter().fold(Vec2::MIN, Vec2::max),
    );
    let whole = Rect::bounding(corners);
    let area = Area::new(whole.min, whole.size().max(IVec2::ONE));
    let stretch = area.size.as_vec2() / (high - low).max(Vec2::splat(f32::EPSILON));
    (area, Affine2::from_scale(stretch) * Affine2::from_translation(-low) * placement)
}
