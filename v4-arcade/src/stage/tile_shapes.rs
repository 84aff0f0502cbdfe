//! How large each tile is, and what of it collides.
//!
//! The tileset says both where it can. Otherwise they come from the tile's image, which only a
//! build with the `view` feature reads.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use v4_core::content::Files;
use v4_tiled::{Element, Outline, TileRef};

use super::map_item::Loaded;
#[cfg(feature = "view")]
use super::tile_images::{TileImages, trace};

type Shapes = Rc<[Outline]>;

pub(crate) struct TileShapes<'a> {
    known: BTreeMap<(usize, u32), Shapes>,
    #[cfg(feature = "view")]
    pub images: TileImages<'a>,
    #[cfg(not(feature = "view"))]
    images: &'a Files,
}

impl<'a> TileShapes<'a> {
    pub(super) fn new(files: &'a Files) -> Self {
        #[cfg(feature = "view")]
        let files = TileImages::new(files);
        TileShapes { known: BTreeMap::new(), images: files }
    }

    /// In the tile's own pixels.
    pub(super) fn size_of(&mut self, tile: &'a TileRef, user: &Element) -> Loaded<Vec2> {
        // As in Tiled, an image counts for more than what the tileset remembers of it.
        #[cfg(feature = "view")]
        if tile.set.has_own_image(tile.id) {
            return Ok(self.images.frame(tile, tile.id, user)?.1.size.as_vec2());
        }
        let unknown =
            || user.error(format!("its tileset does not give the size of tile {}", tile.id));
        Ok(tile.set.size_of(tile.id).ok_or_else(unknown)?.as_vec2())
    }

    /// A tile's collision shapes in its own pixels: those drawn for it, or else its opaque part.
    pub(super) fn shapes_of(&mut self, tile: &'a TileRef, user: &Element) -> Loaded<Shapes> {
        if let Some(shapes) = self.known.get(&tile.identity()) {
            return Ok(shapes.clone());
        }
        let shapes = match tile.tile().filter(|tile| !tile.shapes.is_empty()) {
            Some(tile) => tile.shapes.iter().map(filled_if_a_loop).collect(),
            None => self.traced(tile, user)?,
        };
        Ok(self.known.entry(tile.identity()).or_insert(shapes).clone())
    }

    #[cfg(feature = "view")]
    fn traced(&mut self, tile: &'a TileRef, user: &Element) -> Loaded<Shapes> {
        let (image, part) = self.images.frame(tile, tile.id, user)?;

        Ok(trace(&image, part)
            .map(|points| Outline { points, is_closed: true })
            .into_iter()
            .collect())
    }

    #[cfg(not(feature = "view"))]
    fn traced(&mut self, tile: &'a TileRef, user: &Element) -> Loaded<Shapes> {
        Err(user.error(format!(
            "tile {} has no collision shape, and this build reads no images to trace one; draw it in Tiled's collision editor",
            tile.id
        )))
    }
}

/// A polyline that is drawn round a tile and back to its start stands for the tile's body.
fn filled_if_a_loop(shape: &Outline) -> Outline {
    let is_closed = shape.is_closed || shape.points.first() == shape.points.last();
    Outline { is_closed, ..shape.clone() }
}
