#![doc = include_str!("../README.md")]

mod blend;
mod cells;
mod element;
mod image;
mod json;
mod map;
mod object;
mod open;
mod properties;
mod shape;
mod tileset;
mod xml;

pub use blend::BlendMode;
pub use element::Element;
pub use image::{ImageFile, ImagePart, ImageSource};
pub use map::{Layer, LayerContent, Map};
pub use object::Object;
pub use properties::Properties;
pub use shape::Outline;
pub use tileset::{FillMode, RenderSize, Tile, TileRef, Tileset, Tilesets};
// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};

type Result<T> = std::result::Result<T, v4_core::content::ContentError>;
