//! Reads maps made with Tiled, as XML or JSON, into one model. It knows nothing of the game.

mod cells;
mod element;
mod json;
mod map;
mod object;
mod tileset;
mod xml;

pub(crate) use element::Element;
pub(crate) use map::{Content, Layer, Map};
pub(crate) use object::{Object, Properties};
pub(crate) use tileset::{ImageFile, TileRef};

type Read<T> = Result<T, v4_core::content::ContentError>;

/// Groups of layers are the only thing that nests, and no real map has this many levels.
const DEEPEST: usize = 64;
