use std::collections::BTreeMap;

use glam::{Affine2, Mat2, Vec2};
use v4_core::content::loosely;

use super::element::is_yes;
use super::{Element, Read, TileRef};
use crate::geometry::heading;

const ELLIPSE_SIDES: u16 = 16;

/// Custom properties, found by name in any spelling.
#[derive(Clone, Debug, Default)]
pub(crate) struct Properties(BTreeMap<String, Element>);

impl Properties {
    pub(super) fn of(element: &Element) -> Properties {
        let all = element.all("properties").flat_map(|properties| properties.all("property"));
        Properties(all.filter_map(|it| Some((loosely(it.text_of("name")?), it.clone()))).collect())
    }

    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        self.0.get(&loosely(name))?.text_of("value")
    }

    pub(crate) fn number(&self, name: &str) -> Read<Option<f32>> {
        let property = self.0.get(&loosely(name)).zip(self.text(name));
        property.map(|(element, text)| element.parse_number("value", text)).transpose()
    }

    /// As they were written.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.values().filter_map(|it| it.text_of("name"))
    }

    pub(crate) fn is_set(&self, name: &str) -> bool {
        self.text(name).is_some_and(is_yes)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub name: Option<String>,
    pub class: Option<String>,
    /// Its own, over its template's, over its tile's.
    pub properties: Properties,
    pub tile: Option<TileRef>,
    pub is_visible: bool,
    pub position: Vec2,
    pub size: Vec2,
    /// Clockwise about its position, in degrees.
    rotation: f32,
    /// From its position, before the rotation. Empty for a point.
    corners: Vec<Vec2>,
    pub element: Element,
}

impl Object {
    pub(super) fn read(
        own: &Element,
        template: Option<&Element>,
        tile: Option<TileRef>,
    ) -> Read<Object> {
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
        let size = element.pair("width", "height", 0.0)?;
        let tile_class = tile.as_ref().and_then(|tile| tile.tile()?.class.clone());
        Ok(Object {
            name: element.text_of("name").map(str::to_owned),
            class: element.class().map(str::to_owned).or(tile_class),
            properties,
            tile,
            is_visible: element.flag("visible").unwrap_or(true),
            position: element.pair("x", "y", 0.0)?,
            size,
            rotation: element.number("rotation", 0.0)?,
            corners: corners(&element, size)?,
            element,
        })
    }

    /// From the top left of its box, unturned, to the map.
    pub(crate) fn placement(&self, size: Vec2) -> Affine2 {
        let along = heading(self.rotation);
        let corner =
            self.tile.as_ref().map_or(Vec2::ZERO, |tile| tile.set.offset - tile.set.anchor * size);
        Affine2::from_mat2_translation(Mat2::from_cols(along, along.perp()), self.position)
            * Affine2::from_translation(corner)
    }

    /// Its shape in the map's pixels; `None` for a point.
    pub(crate) fn outline(&self) -> Option<Vec<Vec2>> {
        let placement = self.placement(self.size);
        let outline: Vec<_> =
            self.corners.iter().map(|corner| placement.transform_point2(*corner)).collect();
        (!outline.is_empty()).then_some(outline)
    }
}

fn corners(element: &Element, size: Vec2) -> Read<Vec<Vec2>> {
    if let Some(shape) = element.child("polygon").or(element.child("polyline")) {
        let point = |pair: &str| {
            let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
            Ok(Vec2::new(shape.parse_number("points", x)?, shape.parse_number("points", y)?))
        };
        shape.text_of("points").unwrap_or_default().split_whitespace().map(point).collect()
    } else if size == Vec2::ZERO {
        Ok(Vec::new())
    } else if element.child("ellipse").is_some() {
        let point =
            |side| (heading(360.0 * f32::from(side) / f32::from(ELLIPSE_SIDES)) + 1.0) * size / 2.0;
        Ok((0..ELLIPSE_SIDES).map(point).collect())
    } else {
        Ok(vec![Vec2::ZERO, size * Vec2::X, size, size * Vec2::Y])
    }
}
