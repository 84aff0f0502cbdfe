//! Each use of a map's images, redrawn once at the canvas's scale.

use std::collections::BTreeMap;

use glam::{Affine2, IVec2, Vec2};
use v4_core::{Seconds, Tick};
use v4_present::{Area, Image};
use v4_tiled::ImageFile;

use crate::RATE;
use crate::geometry::Rect;
use crate::stage::map_item::{Loaded, PlacedTile, corners};
use crate::stage::tile_images::TileImages;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PictureId(pub(super) usize);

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

    /// The picture of a placed tile, and its top left corner.
    pub(super) fn tile(&mut self, placed: PlacedTile<'a>) -> Loaded<(PictureId, IVec2)> {
        let PlacedTile { tile, size, placement, element: user } = placed;
        let (area, fitted) = fit(size, self.to_canvas * placement);
        let turn = fitted.matrix2.to_cols_array().map(|part| (part * 1000.0).round() as i32);
        let key = (tile.identity(), area.size.to_array(), turn);
        if let Some(id) = self.uses.get(&key) {
            return Ok((*id, area.at));
        }
        let animation =
            tile.tile().map(|tile| &tile.animation[..]).filter(|frames| !frames.is_empty());
        let (mut frames, mut end) = (Vec::new(), 0);
        for &(id, milliseconds) in animation.unwrap_or(&[(tile.id, 0)]) {
            let (image, part) = self.images.frame(tile, id, user)?;
            self.images.spend(area.size, user)?;
            end += u64::from(RATE.ticks(Seconds(milliseconds as f32 / 1000.0)).0.max(1));
            frames.push((image.transformed(part, fitted, area.size), end));
        }
        let id = self.keep(frames);
        self.uses.insert(key, id);
        Ok((id, area.at))
    }

    /// The picture of an image layer that is moved by `offset`, and its top left corner.
    pub(super) fn backdrop(
        &mut self,
        file: &'a ImageFile,
        offset: Vec2,
    ) -> Loaded<(PictureId, IVec2)> {
        let image = self.images.image(file)?;
        let (area, fitted) =
            fit(image.area().size.as_vec2(), self.to_canvas * Affine2::from_translation(offset));
        self.images.spend(area.size, &file.element)?;
        Ok((self.keep(vec![(image.transformed(image.area(), fitted, area.size), 1)]), area.at))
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
