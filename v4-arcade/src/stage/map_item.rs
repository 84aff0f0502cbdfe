//! One tile or object of a map, and its properties.

use std::ops::RangeInclusive;

use glam::{Affine2, Vec2};
use v4_core::content::{ContentError, Named, Table, UnknownName, loosely};
use v4_core::{Key, Seconds};

use super::role::{Role, singular};
use crate::RATE;
use crate::terrain::Zone;
use v4_tiled::{BlendMode, Element, Object, Outline, Properties, TileRef};

const BELT_SPEED: f32 = 300.0;
const SPRING_HEIGHT: f32 = 450.0;
/// Of a belt or a wind, and the highest throw of a spring.
const FASTEST: f32 = 3000.0;

pub(crate) type Loaded<T = ()> = Result<T, ContentError>;

/// One use of a tile, in a cell or as an object.
#[derive(Clone, Copy)]
pub(crate) struct PlacedTile<'a> {
    pub tile: &'a TileRef,
    /// In the tile's own pixels.
    pub size: Vec2,
    /// From those pixels to the map's.
    pub placement: Affine2,
    /// From 0 to 1: its layer's, times its own if it is an object.
    pub opacity: f32,
    pub blend_mode: BlendMode,
    pub element: &'a Element,
}

/// The corners of a box of `size`, once placed.
pub(crate) fn corners(size: Vec2, placement: Affine2) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
        .map(|corner| placement.transform_point2(corner * size))
}

/// A tile or an object, and where it is.
pub(super) struct MapItem<'a> {
    pub tile: Option<PlacedTile<'a>>,
    /// In the map's pixels. A point is one corner.
    pub outline: Outline,
    pub object: Option<&'a Object>,
    pub element: &'a Element,
}

/// The definition that a class names, in any spelling.
pub(super) fn named<T>(table: &Table<T>, class: &str) -> Option<Key<T>> {
    let wanted = singular(&loosely(class));
    table
        .iter()
        .map(|(name, _)| name)
        .find(|name| singular(&loosely(name.as_str())) == wanted)
        .map(Key::from)
}

/// The meaning of `text`, which the property `name` holds.
pub(crate) fn one_of<T: Copy>(name: &str, text: &str, words: &[(&str, T)]) -> Result<T, String> {
    let found = words.iter().find(|(word, _)| loosely(word) == loosely(text));
    found
        .map(|it| it.1)
        .ok_or_else(|| UnknownName::new(name, text, words.iter().map(|it| it.0)).into())
}

impl<'a> MapItem<'a> {
    /// A tile in a cell, or as an `object`.
    pub(super) fn of_tile(tile: PlacedTile<'a>, object: Option<&'a Object>) -> Self {
        let outline =
            Outline { points: corners(tile.size, tile.placement).into(), is_closed: true };
        MapItem { tile: Some(tile), outline, object, element: tile.element }
    }

    pub(super) fn class(&self) -> Option<&'a str> {
        let of_tile = || self.tile?.tile.tile()?.class.as_deref();
        self.object.map_or_else(of_tile, |object| object.class.as_deref())
    }

    pub(super) fn properties(&self) -> Option<&'a Properties> {
        self.object
            .map(|object| &object.properties)
            .or_else(|| Some(&self.tile?.tile.tile()?.properties))
    }

    pub(super) fn text(&self, name: &str) -> Option<&'a str> {
        self.properties()?.text(name)
    }

    pub(super) fn number(&self, name: &str) -> Loaded<Option<f32>> {
        self.properties().map_or(Ok(None), |properties| properties.number(name))
    }

    /// The definition that a property names.
    pub(super) fn key<T: Named>(&self, property: &str, table: &Table<T>) -> Loaded<Option<Key<T>>> {
        let find = |name| {
            named(table, name).ok_or_else(|| {
                let known = table.names_near(name);
                self.element
                    .error(format!("`{property}`: {}", UnknownName::new(T::KIND, name, known)))
            })
        };
        self.text(property).map(find).transpose()
    }

    /// One of some `words`, each with its meaning.
    pub(super) fn word<T: Copy>(&self, name: &str, words: &[(&str, T)]) -> Loaded<Option<T>> {
        self.text(name)
            .map(|text| one_of(name, text, words).map_err(|cause| self.element.error(cause)))
            .transpose()
    }

    /// A speed, a height or a percentage, which is the property times `scale`.
    pub(super) fn amount(
        &self,
        name: &str,
        default: f32,
        scale: f32,
        range: RangeInclusive<f32>,
    ) -> Loaded<i16> {
        match self.number(name)?.unwrap_or(default) {
            amount if range.contains(&amount) => Ok((amount * scale).round() as i16),
            _ => Err(self.element.error(format!(
                "`{name}` must be from {} to {}",
                range.start(),
                range.end()
            ))),
        }
    }

    pub(super) fn zone(&self, role: Role) -> Loaded<Zone> {
        let speed = |name, default| self.amount(name, default, 1.0, -FASTEST..=FASTEST);
        Ok(match role {
            Role::Conveyor => Zone::Conveyor { speed: speed("speed", BELT_SPEED)? },
            Role::Wind => Zone::Wind { speed: speed("speed", 0.0)?, lift: speed("lift", 0.0)? },
            Role::Spring => {
                Zone::Spring { height: self.amount("height", SPRING_HEIGHT, 1.0, 1.0..=FASTEST)? }
            }
            _ => Zone::Gravity { percent: self.amount("gravity", 0.5, 100.0, 0.1..=2.0)? },
        })
    }

    pub(super) fn seconds(&self, name: &str, default: f32) -> Loaded<v4_core::Ticks> {
        match self.number(name)?.unwrap_or(default) {
            seconds if seconds > 0.0 => Ok(RATE.ticks(Seconds(seconds))),
            _ => Err(self.element.error(format!("`{name}` must be above zero"))),
        }
    }
}
