use glam::{Affine2, Vec2};

use crate::shape::Shape;
use crate::{Element, Outline, Properties, Result, TileRef};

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
    /// From 0 (clear) to 1, before its layer's opacity.
    pub opacity: f32,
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
            opacity: element.number("opacity", 1.0)?.clamp(0.0, 1.0),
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

    /// Whether it is a text object, which is only to be read.
    pub fn is_text(&self) -> bool {
        self.shape.is_text()
    }

    /// The transform from the pixels of the object's tile, which is of `size`, to where they are
    /// drawn on the map, before its layer's offset. `None` if it is no tile object.
    pub fn tile_placement(&self, size: Vec2) -> Option<Affine2> {
        let tile = self.tile.as_ref()?;
        let within = Vec2::select(self.size().cmpgt(Vec2::ZERO), self.size(), size);
        Some(self.shape.placement(-tile.set.anchor * within) * tile.placement(size, within))
    }

    /// The object's outline in the map's pixels; `None` for a point or a text. That of a tile object
    /// is its box, moved by the tileset's offset.
    pub fn outline(&self) -> Option<Outline> {
        let corner = self.tile.as_ref().map_or(Vec2::ZERO, |tile| {
            let scale =
                tile.set.size_of(tile.id).map_or(Vec2::ONE, |own| self.size() / own.as_vec2());
            tile.set.offset * scale - tile.set.anchor * self.size()
        });
        self.shape.outline(corner)
    }
}
