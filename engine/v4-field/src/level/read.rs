//! From a file to a level, with every fault at once.

use std::collections::BTreeMap;

use glam::IVec2;
use serde::Deserialize;
use serde::de::value::UnitDeserializer;
use serde::de::{DeserializeOwned, IgnoredAny};
use v4_core::content::{ContentError, Document, Findings, Section, Table, Version, loosely};
use v4_core::{Seconds, TickRate};

use v4_schedules::{Node, Routine};

use super::{Ground, InvalidLevel, Kind, Level, Part, Tile};
use crate::{ActorId, Side, Terrain};

/// In cells, each way.
const LARGEST: usize = 128;
/// What fits on the banner.
const LONGEST_TITLE: usize = 44;
const MAX_TILES: usize = 128;
const MAX_PARTS: usize = 256;
const MAX_STOPS: usize = 32;
/// How long one who has only a post stays at it, before going round again.
const A_WATCH: Seconds = Seconds(60.0);
const LOOKING: Seconds = Seconds(3.0);

#[derive(Deserialize)]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    title: String,
    #[serde(default)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    song: IgnoredAny,
    #[serde(default)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    scale: IgnoredAny,
    time_limit: Option<Seconds>,
    #[serde(default)]
    #[expect(dead_code, reason = "it is read apart, as the genre's own type")]
    tuning: IgnoredAny,
    kinds: Table<Kind>,
    tiles: BTreeMap<String, Tile>,
    rows: Vec<String>,
    cast: Vec<Part>,
}

impl Level {
    /// With its `tuning`. A genre whose tuning is `()` needs none.
    pub(crate) fn read<T: DeserializeOwned>(file: &Document) -> Result<(Level, T), Findings> {
        let level = Level::read_without_tuning(file)?;
        let nothing = || T::deserialize(UnitDeserializer::<serde::de::value::Error>::new()).ok();
        let tuning = match member(&file.section()?, "tuning")? {
            Some(tuning) => tuning.read()?,
            None => nothing().ok_or_else(|| file.error("", "the key `tuning` is missing"))?,
        };
        Ok((level, tuning))
    }

    fn read_without_tuning(file: &Document) -> Result<Level, Findings> {
        let File { title, time_limit, kinds, tiles, rows, cast, .. } = file.read()?;
        let width = rows.first().map_or(0, |it| it.chars().count());
        let limits = [
            ("title", title.chars().count(), 1..=LONGEST_TITLE, "characters"),
            ("rows", rows.len(), 1..=LARGEST, "rows"),
            ("rows[0]", width, 1..=LARGEST, "cells"),
            ("tiles", tiles.len(), 1..=MAX_TILES, "tiles"),
            ("cast", cast.len(), 1..=MAX_PARTS, "parts"),
        ];
        if let Some((key, has, range, what)) = limits.into_iter().find(|it| !it.2.contains(&it.1)) {
            let (least, most) = range.into_inner();
            return Err(file
                .error(key, format!("there can be {least} to {most} {what}, not {has}"))
                .into());
        }
        let mut tiles = Vec::from_iter(tiles);
        tiles.sort_by_cached_key(|(letter, _)| tile_order(letter));
        let mut level = Level {
            title,
            hero: ActorId(0),
            time_limit,
            size: IVec2::new(width as i32, rows.len() as i32),
            cells: cells(file, &Vec::from_iter(tiles.iter().map(|(letter, _)| &**letter)), &rows)?,
            tiles: tiles.into_iter().map(|(_, tile)| tile).collect(),
            kinds,
            cast: Vec::new(),
        };
        let (mut found, terrain) = (Findings::default(), level.terrain());
        let kinds = level.kinds.iter().map(|(name, kind)| kind.check(name.as_str()));
        kinds.for_each(|checked| _ = found.take(checked.map_err(|it| it.within(file))));
        for (at, mut part) in cast.into_iter().enumerate() {
            let routine = level
                .routine_of(&part, &format!("cast[{at}]"), &terrain)
                .map_err(|it| it.within(file));
            part.routine = found.take(routine).flatten();
            level.cast.push(part);
        }
        let is_a_friend =
            |part: &Part| level.kinds.get(&part.kind).is_none_or(|kind| kind.side == Side::Friend);
        // Ids are given out in the order of the cast.
        match level.cast.iter().filter(|part| !part.reserve).position(is_a_friend) {
            Some(index) => level.hero = ActorId(index as u32),
            None => found.push(file.error("cast", "nobody is on the side `friend`")),
        }
        found.or(level)
    }

    /// Only a sentry has one. `place` is the part's own key.
    fn routine_of(
        &self,
        part: &Part,
        place: &str,
        terrain: &Terrain,
    ) -> Result<Option<Routine>, InvalidLevel> {
        let key = |own: &str| format!("{place}.{own}");
        let kind = self.kinds.find(part.kind.as_str()).map_err(InvalidLevel::at(key("kind")))?;
        if !(1..=MAX_STOPS).contains(&part.stops.len()) {
            return Err(InvalidLevel::new(
                key("stops"),
                format!("there can be 1 to {MAX_STOPS} stops"),
            ));
        }
        let stops =
            part.stops.iter().enumerate().map(|(at, it)| (key(&format!("stops[{at}].at")), it.at));
        for (key, cell) in stops.chain(part.refuge.map(|it| (key("refuge"), it))) {
            if self.ground(cell) != Ground::Floor {
                return Err(InvalidLevel::new(key, format!("{cell} is not floor")));
            } else if terrain.walkable().path(part.stops[0].at, cell).is_none() {
                return Err(InvalidLevel::new(
                    key,
                    format!("no open way leads from the first stop to {cell}"),
                ));
            }
        }
        // A fault of its kind has been reported.
        if kind.senses.is_none() || kind.check("").is_err() {
            return Ok(None);
        }
        let stay = |time| if part.stops.len() == 1 { A_WATCH } else { time };
        let nodes = part.stops.iter().map(|it| Node::new(it.at, &it.task, stay(it.seconds)));
        let routine = Routine::new(nodes, TickRate::DEFAULT)
            .and_then(|it| it.with_speed(kind.speed)?.with_looking(LOOKING))
            .map_err(InvalidLevel::at(key("stops")))?;
        Ok(Some(part.refuge.into_iter().fold(routine, Routine::with_refuge)))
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

fn cells(file: &Document, letters: &[&str], rows: &[String]) -> Result<Vec<u8>, ContentError> {
    if let Some(word) = letters.iter().find(|it| it.chars().count() != 1) {
        return Err(file.error("tiles", format!("a tile is named by one character, not `{word}`")));
    }
    let (mut cells, width) = (Vec::new(), rows[0].chars().count());
    for (y, row) in rows.iter().enumerate() {
        let fault = |cause| file.error(&format!("rows[{y}]"), cause);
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
