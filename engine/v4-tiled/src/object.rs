use glam::{Affine2, Vec2};

use crate::shape::Shape;
use crate::{Element, Properties, Result, TileRef};

/// An object of an object layer, with what its template and its tile add.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Object {
    /// The name that the editor shows.
    pub name: Option<String>,
    /// The object's class (in older files, its type), or else its tile's.
    pub class: Option<String>,
    /// The object's own properties, over its template's, over its tile's.
    pub properties: Properties,
    /// The tile that it shows, if it is a tile object.
    pub tile: Option<TileRef>,
    /// Whether the editor shows it.
    pub is_visible: bool,
    /// Where it is written, to blame in errors.
    pub element: Element,
    shape: Shape,
}

impl Object {
    pub(crate) fn read(
        own: &Element,
        template: Option<&Element>,
        tile: Option<TileRef>,
    ) -> Result<Object> {
        let mut element = own.clone();
        let mut properties = tile
            .as_ref()
            .and_then(TileRef::tile)
            .map(|it| it.properties.clone())
            .unwrap_or_default();
        if let Some(template) = template {
            element.attributes.retain(|(_, value)| !value.is_empty());
            element.attributes.extend(template.attributes.iter().cloned());
            element.children.extend(template.children.iter().cloned());
            properties.0.extend(Properties::of(template).0);
        }
        properties.0.extend(Properties::of(own).0);

        let tile_class = tile.as_ref().and_then(|tile| tile.tile()?.class.clone());
        Ok(Object {
            name: element.text_of("name").map(str::to_owned),
            class: element.class().map(str::to_owned).or(tile_class),
            properties,
            tile,
            is_visible: element.flag("visible").unwrap_or(true),
            shape: Shape::read(&element)?,
            element,
        })
    }

    /// The object's position in the map's pixels: a shape's top left, or a tile's anchor.
    pub fn position(&self) -> Vec2 {
        self.shape.position
    }

    /// The object's width and height in the map's pixels, before any rotation. Zero for a point.
    pub fn size(&self) -> Vec2 {
        self.shape.size
    }

    /// The transform from a box of `size`, counted from its top left, to where the object puts that on the map.
    pub fn placement(&self, size: Vec2) -> Affine2 {
        self.shape.placement(self.corner(size))
    }

    /// The object's corners in the map's pixels; `None` for a point. An ellipse has sixteen.
    pub fn outline(&self) -> Option<Vec<Vec2>> {
        self.shape.outline(self.corner(self.size()))
    }

    fn corner(&self, size: Vec2) -> Vec2 {
        self.tile.as_ref().map_or(Vec2::ZERO, |tile| tile.set.offset - tile.set.anchor * size)
    }
}
