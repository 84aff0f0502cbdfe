//! Each use of a map's images, redrawn once at the canvas's scale.

use std::collections::BTreeMap;

use glam::{Affine2, IVec2, Vec2};
use v4_core::{Seconds, Tick};
use v4_present::{Area, Image};
use v4_tiled::{ImageFile, Layer};

use super::paint::Paint;
use crate::RATE;
use crate::geometry::Rect;
use crate::stage::map_item::{Loaded, PlacedTile, corners};
use crate::stage::tile_images::TileImages;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PictureId(pub(super) usize);

/// A picture as one cell, object or image layer shows it.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedPicture {
    pub id: PictureId,
    /// Its top left corner.
    pub at: IVec2,
    pub paint: Paint,
}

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

/// A tile, the size that it is drawn at, and its turn and flips in thousandths.
type Use = ((usize, u32), [i32; 2], [i32; 4]);

pub(super) struct Pictures<'a> {
    pub images: TileImages<'a>,
    /// From the map's pixels.
    to_canvas: Affine2,
    uses: BTreeMap<Use, PictureId>,
    pub all: Vec<Picture>,
}

impl<'a> Pictures<'a> {
    pub(super) fn new(images: TileImages<'a>, to_canvas: Affine2) -> Self {
        Pictures { images, to_canvas, uses: BTreeMap::new(), all: Vec::new() }
    }

    /// The picture of a placed tile.
    pub(super) fn tile(&mut self, placed: PlacedTile<'a>) -> Loaded<PlacedPicture> {
        let PlacedTile { tile, size, placement, opacity, blend_mode, element: user } = placed;
        let paint = Paint::new(opacity, blend_mode);
        let (area, fitted) = fit(size, self.to_canvas * placement);
        let turn = fitted.matrix2.to_cols_array().map(|part| (part * 1000.0).round() as i32);
        let key = (tile.identity(), area.size.to_array(), turn);
        if let Some(id) = self.uses.get(&key) {
            return Ok(PlacedPicture { id: *id, at: area.at, paint });
        }
        let animation =
            tile.tile().map(|tile| &tile.animation[..]).filter(|frames| !frames.is_empty());
        let (mut frames, mut end) = (Vec::new(), 0);
        for &(id, milliseconds) in animation.unwrap_or(&[(tile.id, 0)]) {
            let (image, part) = self.images.frame(tile, id, user)?;
            self.images.spend(area.size, user)?;
            end += u64::from(RATE.ticks(Seconds(milliseconds as f32 / 1000.0)).0.max(1));
            // A frame of another size fills the box of the tile that it stands in for.
            let drawn = tile.set.fill_mode.fit(part.size.as_vec2(), size);
            let to_tile = Affine2::from_translation((size - drawn) / 2.0)
                * Affine2::from_scale(drawn / part.size.as_vec2());
            frames.push((image.transformed(part, fitted * to_tile, area.size), end));
        }
        let id = self.keep(frames);
        self.uses.insert(key, id);
        Ok(PlacedPicture { id, at: area.at, paint })
    }

    /// The picture of an image layer.
    pub(super) fn backdrop(&mut self, file: &'a ImageFile, layer: &Layer) -> Loaded<PlacedPicture> {
        let image = self.images.image(file)?;
        let (area, fitted) = fit(
            image.area().size.as_vec2(),
            self.to_canvas * Affine2::from_translation(layer.offset),
        );
        self.images.spend(area.size, &file.element)?;
        let id = self.keep(vec![(image.transformed(image.area(), fitted, area.size), 1)]);
        Ok(PlacedPicture { id, at: area.at, paint: Paint::new(layer.opacity, layer.blend_mode) })
    }

    fn keep(&mut self, frames: Vec<(Image, u64)>) -> PictureId {
        self.all.push(Picture(frames));
        PictureId(self.all.len() - 1)
    }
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
