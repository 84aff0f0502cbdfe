//! The keys of a level's file that say how it looks and sounds. The simulation passes over them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use v4_animation::figure;
use v4_core::Key;
use v4_core::content::{ContentError, Document, Findings, Section};
use v4_present::{Color, Song, SoundBank};

use super::space::Weather;
use crate::level_file::{member, tile_order};
use crate::{Ground, Kind, Level, Side, Square};

pub(super) const SCALES: std::ops::RangeInclusive<u8> = 4..=32;

/// The pattern of a tile. From `Bush` on, it is a thing that stands on the floor beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Art {
    #[default]
    Plain,
    Checks,
    Planks,
    Stones,
    Grass,
    Carpet,
    Stripes,
    Waves,
    /// Stone walls with shuttered windows and doors painted on them.
    House,
    /// The same in planks.
    Cabin,
    Bush,
    Crate,
    Table,
    Barrel,
    Crystal,
}

/// How a kind is drawn.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct Outfit {
    /// The colour of its clothes.
    pub cloth: Color,
    /// The colour of its hair.
    pub hair: Color,
    /// The colour of its skin.
    pub skin: Color,
    /// The colour of its hat, if it has one.
    pub hat: Option<Color>,
    /// What is in its hand.
    pub holds: Held,
    /// The 3D figure that it wears. It follows from `holds` unless it is given.
    #[serde(deserialize_with = "figure_by_name")]
    #[cfg_attr(feature = "schema", schemars(schema_with = "figure_schema"))]
    pub figure: Option<figure::Outfit>,
}

fn figure_by_name<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<Option<figure::Outfit>, D::Error> {
    String::deserialize(from)?.parse().map(Some).map_err(serde::de::Error::custom)
}

impl Outfit {
    pub(super) fn clothes(&self, side: Side) -> figure::Outfit {
        self.figure.unwrap_or(match self.holds {
            Held::Rifle if side == Side::Friend => figure::Outfit::Operator,
            Held::Rifle => figure::Outfit::Soldier,
            Held::Pistol => figure::Outfit::Guard,
            Held::Blade => figure::Outfit::Duelist,
            Held::Nothing => figure::Outfit::Suit,
            Held::Tray => figure::Outfit::Waiter,
        })
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Held {
    Nothing,
    Pistol,
    Rifle,
    Blade,
    Tray,
}

impl Default for Outfit {
    fn default() -> Self {
        let [cloth, hair, skin] = [0x808898, 0x3f2a26, 0xe0a070].map(Color::hex);
        Outfit { cloth, hair, skin, hat: None, holds: Held::Nothing, figure: None }
    }
}

/// All that it takes to draw one of a level's tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub is: Ground,
    /// The way that stairs or a ladder lead up.
    pub up: glam::IVec2,
    pub color: Color,
    pub art: Art,
    /// The colour of the walls around it.
    pub paint: Option<Color>,
}

impl Tile {
    fn of_a_model(is: Ground) -> Tile {
        let color = match is {
            Ground::Door => 0xb87038,
            Ground::Panel => 0xb8b090,
            Ground::Wall => 0x788090,
            _ => 0x5c6474,
        };
        Tile { is, up: glam::IVec2::ZERO, color: Color::hex(color), art: Art::Plain, paint: None }
    }
}

#[derive(Debug)]
pub(super) struct LevelArt {
    /// Pixels to a metre.
    pub scale: i32,
    pub song: Option<Key<Song>>,
    pub weather: Weather,
    /// In the order of the level's own.
    tiles: Vec<Tile>,
    outfits: BTreeMap<Key<Kind>, Outfit>,
}

fn optional<T: DeserializeOwned>(object: &Section, key: &str) -> Result<Option<T>, ContentError> {
    member(object, key)?.map_or(Ok(None), |value| value.read())
}

fn required(object: &Section, key: &str) -> Result<Section, ContentError> {
    member(object, key)?.ok_or_else(|| object.error(format!("the key `{key}` is missing")))
}

/// Finds each key of a `look` that only the figure of a person shows.
pub(super) fn find_undrawn(file: &Document) -> Result<(), Findings> {
    let mut found = Findings::default();
    for (_, kind) in required(&file.section()?, "kinds")?.members()? {
        let Some(look) = member(&kind, "look")? else { continue };
        for key in ["hair", "skin", "hat", "holds", "figure"] {
            if let Some(value) = member(&look, key)? {
                found.push(value.error("it has no effect in this cell"));
            }
        }
    }
    found.or(())
}

impl LevelArt {
    /// `level` is what the simulation has read from the same file.
    pub(super) fn read(
        file: &Document,
        level: &Level,
        sounds: &SoundBank,
    ) -> Result<LevelArt, Findings> {
        let (root, mut found) = (file.section()?, Findings::default());
        let scale: u8 = required(&root, "scale")?.read()?;
        if !SCALES.contains(&scale) {
            let (least, most) = SCALES.into_inner();
            found.push(file.error(
                "scale",
                format!("there can be {least} to {most} pixels to a metre, not {scale}"),
            ));
        }
        let song: Option<String> = optional(&root, "song")?;
        if let Some(Err(cause)) = song.as_ref().map(|name| sounds.songs().find(name)) {
            found.push(file.error("song", cause));
        }
        let (mut tiles, mut outfits) = (Vec::new(), BTreeMap::new());
        let mut by_letter =
            if level.model.is_none() { required(&root, "tiles")?.members()? } else { Vec::new() };
        by_letter.sort_by_cached_key(|(letter, _)| tile_order(letter));
        for ((_, written), rules) in by_letter.iter().zip(&level.tiles) {
            let color = found
                .take(required(written, "color").and_then(|color| color.read()))
                .unwrap_or_default();
            let art = found.take(optional(written, "art")).flatten().unwrap_or_default();
            let paint = found.take(optional(written, "paint")).flatten();
            tiles.push(Tile {
                is: rules.is,
                up: rules.up.map_or(glam::IVec2::ZERO, |up| up.step()),
                color,
                art,
                paint,
            });
        }
        tiles.extend(level.tiles[tiles.len()..].iter().map(|rules| Tile::of_a_model(rules.is)));
        let weather = found.take(optional(&root, "sky")).flatten().unwrap_or_default();
        for (name, kind) in required(&root, "kinds")?.members()? {
            outfits.insert(
                Key::new(&name),
                found.take(optional(&kind, "look")).flatten().unwrap_or_default(),
            );
        }
        found.or(LevelArt {
            scale: scale.into(),
            song: song.as_deref().map(Key::new),
            weather,
            tiles,
            outfits,
        })
    }

    pub(super) fn tile(&self, level: &Level, square: Square) -> Option<&Tile> {
        self.tiles.get(level.tile_index(square)?)
    }

    pub(super) fn outfit(&self, kind: Key<Kind>) -> Outfit {
        self.outfits.get(&kind).copied().unwrap_or_default()
    }
}

#[cfg(feature = "schema")]
fn figure_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    let names =
        Vec::from_iter(figure::Outfit::ALL.iter().map(|outfit| outfit.name().to_lowercase()));
    schemars::json_schema!({ "enum": names })
}
