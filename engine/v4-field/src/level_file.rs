//! From a file to a level, with every fault at once.

use std::collections::BTreeMap;

use glam::IVec2;
use serde::Deserialize;
use serde::de::value::UnitDeserializer;
use serde::de::{DeserializeOwned, IgnoredAny};
use v4_core::content::{ContentError, Document, Files, Findings, Section, Table, Version, loosely};
use v4_core::{Seconds, TickRate};

use v4_schedules::{Node, Routine};

use crate::level::{FURTHEST_LAMP, LARGEST, MAX_STOREYS, Solids, Tile, rows_key};
use crate::{ActorId, Geometry, InvalidLevel, Kind, Level, Part, Side, Square, Stop};

/// What fits on the banner.
const LONGEST_TITLE: usize = 44;
const MAX_TILES: usize = 128;
const MAX_PARTS: usize = 256;
const MAX_STOPS: usize = 32;
/// How long one who has only a post stays at it, before going round again.
const A_WATCH: Seconds = Seconds(60.0);
const LOOKING: Seconds = Seconds(3.0);

/// A level of one of the cells.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<2>,
    /// The level's name, of up to 44 characters.
    title: String,
    /// A song of `field/sounds.json`.
    #[serde(default)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    song: IgnoredAny,
    /// Pixels to a metre on the map, from 4 to 32.
    #[serde(default)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    scale: IgnoredAny,
    /// The sky and its light, in 3D.
    #[serde(default)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    sky: IgnoredAny,
    /// The time after which the mission is lost.
    time_limit: Option<Seconds>,
    /// The cell's own figures.
    #[serde(default)]
    #[expect(dead_code, reason = "it is read apart, as the genre's own type")]
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    tuning: IgnoredAny,
    /// The kinds of actor, by name.
    kinds: Table<Kind>,
    /// A glTF file beside this one, in place of `tiles`, `rows`, `storeys` and `cast`.
    model: Option<String>,
    /// What each character of the rows stands for.
    #[serde(default)]
    tiles: BTreeMap<String, Tile>,
    /// The ground storey from north to south, with a character for each square metre.
    #[serde(default)]
    rows: Vec<String>,
    /// Up to seven more sets of rows, from the first floor up.
    #[serde(default)]
    storeys: Vec<Vec<String>>,
    /// The actors that the level places.
    #[serde(default)]
    cast: Vec<Part>,
}

impl Level {
    /// With its `tuning`. A genre whose tuning is `()` needs none. A `model` that the file names is
    /// found in `files`, and one that is given takes the place of the file's ground and cast.
    pub(crate) fn read<T: DeserializeOwned>(
        file: &Document,
        files: &Files,
        model: Option<&str>,
    ) -> Result<(Level, T), Findings> {
        let level = Level::read_without_tuning(file, files, model)?;
        let nothing = || T::deserialize(UnitDeserializer::<serde::de::value::Error>::new()).ok();
        let tuning = match member(&file.section()?, "tuning")? {
            Some(tuning) => tuning.read()?,
            None => nothing().ok_or_else(|| file.error("", "the key `tuning` is missing"))?,
        };
        Ok((level, tuning))
    }

    fn read_without_tuning(
        file: &Document,
        files: &Files,
        model: Option<&str>,
    ) -> Result<Level, Findings> {
        let File { title, time_limit, kinds, tiles, rows, storeys, mut cast, model: named, .. } =
            file.read()?;
        check_count(file, "title", title.chars().count(), LONGEST_TITLE, "characters")?;
        let (size, cells, lights, barriers, model_hash) = Default::default();
        let mut level = Level {
            title,
            hero: ActorId(0),
            time_limit,
            size,
            tiles: Vec::new(),
            cells,
            lights,
            barriers,
            model_hash,
            model: None,
            solids: None,
            kinds,
            cast: Vec::new(),
        };
        if named.is_some()
            && !(rows.is_empty() && tiles.is_empty() && storeys.is_empty() && cast.is_empty())
        {
            let cause = "the model has the ground and the cast, so leave out `tiles`, `rows`, `storeys` and `cast`";
            return Err(file.error("model", cause).into());
        }
        match model.map(String::from).or(named.map(|name| Files::beside(file.name(), &name))) {
            Some(path) => cast = level.take_model(files, &path)?,
            None => level.take_rows(file, tiles, [vec![rows], storeys].concat())?,
        }
        check_count(file, "cast", cast.len(), MAX_PARTS, "parts")?;
        let (mut found, terrain) = (Findings::default(), level.terrain());
        let kinds = level.kinds.iter().map(|(name, kind)| kind.check(name.as_str()));
        kinds.for_each(|checked| _ = found.take(checked.map_err(|it| it.within(file))));
        for (at, mut part) in cast.into_iter().enumerate() {
            let geometry = Geometry::new(&level, &terrain);
            let blame = |fault: InvalidLevel| match &level.model {
                Some(model) => {
                    ContentError::new(&model.path, format!("a `{}`: {fault}", part.kind))
                }
                None => fault.within(file),
            };
            let routine = level.routine_of(&part, &format!("cast[{at}]"), geometry).map_err(blame);
            part.routine = found.take(routine).flatten();
            level.cast.push(part);
        }
        let is_a_friend = |part: &Part| level.side_of(part).is_none_or(|side| side == Side::Friend);
        // Ids are given out in the order of the cast.
        match level.cast.iter().filter(|part| !part.reserve).position(is_a_friend) {
            Some(index) => level.hero = ActorId(index as u32),
            None => found.push(file.error("cast", "nobody is on the side `friend`")),
        }
        found.or(level)
    }

    /// `storeys` begins with the ground's rows.
    fn take_rows(
        &mut self,
        file: &Document,
        tiles: BTreeMap<String, Tile>,
        storeys: Vec<Vec<String>>,
    ) -> Result<(), ContentError> {
        let (depth, width) =
            (storeys[0].len(), storeys[0].first().map_or(0, |row| row.chars().count()));
        check_count(file, "rows", depth, LARGEST, "rows")?;
        check_count(file, "rows[0]", width, LARGEST, "cells")?;
        check_count(file, "tiles", tiles.len(), MAX_TILES, "tiles")?;
        check_count(file, "storeys", storeys.len(), MAX_STOREYS, "storeys, with the ground")?;
        let mut tiles = Vec::from_iter(tiles);
        tiles.sort_by_cached_key(|(letter, _)| tile_order(letter));
        for (letter, tile) in &tiles {
            InvalidLevel::check(
                &format!("tiles.{letter}"),
                [("lamp", tile.lamp, 0.0..=FURTHEST_LAMP)],
            )
            .map_err(|fault| fault.within(file))?;
        }
        self.size = IVec2::new(width as i32, depth as i32);
        let letters = Vec::from_iter(tiles.iter().map(|(letter, _)| &**letter));
        for (storey, rows) in (0..).zip(&storeys) {
            if rows.len() != depth {
                return Err(file.error(
                    &rows_key(storey),
                    format!("it has {} rows, and the ground has {depth}", rows.len()),
                ));
            }
            self.cells.extend(cells(file, &rows_key(storey), &letters, rows, width)?);
        }
        self.tiles = tiles.into_iter().map(|(_, tile)| tile).collect();
        self.check_storeys().map_err(|fault| fault.within(file))?;
        self.barriers = self.tile_barriers();
        self.shine(Vec::from_iter(self.lamps()));
        if storeys.len() > 1 {
            self.solids = Some(Solids::of_tiles(self).map_err(|fault| fault.within(file))?.into());
        }
        Ok(())
    }

    /// Only a sentry has one. `place` is the part's own key.
    fn routine_of(
        &self,
        part: &Part,
        place: &str,
        geometry: Geometry<'_>,
    ) -> Result<Option<Routine>, InvalidLevel> {
        let key = |own: &str| format!("{place}.{own}");
        let kind = self.kinds.find(part.kind.as_str()).map_err(InvalidLevel::at(key("kind")))?;
        if !(1..=MAX_STOPS).contains(&part.stops.len()) {
            return Err(InvalidLevel::new(
                key("stops"),
                format!("there can be 1 to {MAX_STOPS} stops"),
            ));
        }
        let stops = part
            .stops
            .iter()
            .enumerate()
            .map(|(at, stop)| (key(&format!("stops[{at}].at")), stop.position()));
        for (key, point) in stops.chain(part.refuge.map(|square| (key("refuge"), square.center())))
        {
            let square = Square::of(point);
            let is_floor = match self.model {
                Some(_) => geometry.floor_near(point).distance(point) < 0.5,
                None => self.ground(square).is_walkable(),
            };
            if !is_floor {
                return Err(InvalidLevel::new(key, format!("{square} is not floor")));
            } else if !geometry.is_reachable(part.stops[0].position(), point) {
                return Err(InvalidLevel::new(
                    key,
                    format!("no open way leads from the first stop to {square}"),
                ));
            }
        }
        // A fault of its kind has been reported.
        if kind.senses.is_none() || kind.check("").is_err() {
            return Ok(None);
        }
        let stay = |time| if part.stops.len() == 1 { A_WATCH } else { time };
        let node = |stop: &Stop| match stop.point.is_none() && stop.at.storey == 0 {
            true => Node::new(stop.at.cell, &stop.task, stay(stop.seconds)),
            false => Node::at(stop.position(), &stop.task, stay(stop.seconds)),
        };
        let nodes = part.stops.iter().map(node);
        let routine = Routine::new(nodes, TickRate::DEFAULT)
            .and_then(|it| it.with_speed(kind.speed)?.with_looking(LOOKING))
            .map_err(InvalidLevel::at(key("stops")))?;
        Ok(Some(match part.refuge {
            None => routine,
            Some(Square { cell, storey: 0 }) => routine.with_refuge(cell),
            Some(square) => {
                routine.with_refuge_at(square).map_err(InvalidLevel::at(key("refuge")))?
            }
        }))
    }
}

/// What a level's tiles are sorted by.
pub(crate) fn tile_order(letter: &str) -> String {
    letter.trim().to_ascii_lowercase()
}

/// The value of a key of an object, in any spelling.
pub(crate) fn member(object: &Section, key: &str) -> Result<Option<Section>, ContentError> {
    let mut members = object.members()?.into_iter();
    Ok(members.find(|(own, _)| loosely(own) == loosely(key)).map(|(_, value)| value))
}

fn check_count(
    file: &Document,
    key: &str,
    count: usize,
    most: usize,
    what: &str,
) -> Result<(), ContentError> {
    match (1..=most).contains(&count) {
        true => Ok(()),
        false => Err(file.error(key, format!("there can be 1 to {most} {what}, not {count}"))),
    }
}

fn cells(
    file: &Document,
    key: &str,
    letters: &[&str],
    rows: &[String],
    width: usize,
) -> Result<Vec<u8>, ContentError> {
    if let Some(word) = letters.iter().find(|it| it.chars().count() != 1) {
        return Err(file.error("tiles", format!("a tile is named by one character, not `{word}`")));
    }
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let fault = |cause| file.error(&format!("{key}[{y}]"), cause);
        if let has = row.chars().count()
            && has != width
        {
            return Err(fault(format!("it has {has} cells, and the first row has {width}")));
        }
        for (x, letter) in row.chars().enumerate() {
            let tile = letters
                .iter()
                .position(|it| it.starts_with(|it: char| it.eq_ignore_ascii_case(&letter)));
            cells.push(
                tile.ok_or_else(|| {
                    fault(format!("`{letter}`, at x = {x}, is not among the tiles"))
                })? as u8,
            );
        }
    }
    Ok(cells)
}
