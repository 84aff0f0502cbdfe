//! The faults of a level that do not stop it from starting: what cannot be reached, and keys that
//! its cell does nothing with.

use glam::{IVec2, Vec3};
use v4_core::content::UnknownName;
use v4_core::{Key, Seconds};
use v4_crowd::FlowField;

use crate::level::{Ground, InvalidLevel, Kind, Level, Part, SIDES};
use crate::{Geometry, Side, Square, Terrain};

/// Something that a level can hold and that a genre makes no use of. See [`Review::ignores`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unused {
    /// The `gun` of a kind on that side.
    Guns(Side),
    /// What only a sentry acts on, for a kind with no `senses`: a foe's `gun`, `accepts`,
    /// `enforcer`, a `refuge`, and all of its stops but where it starts.
    SentryKeysOfOthers,
    /// The `speed` of a foe with no `senses`.
    SpeedsOfOthers,
    /// A kind's `accepts`.
    Disguises,
    /// A part's `reserve`.
    Reserves,
    /// A stop's `task`, unless the part is of this kind.
    Tasks(Option<Key<Kind>>),
    /// A stop's `seated`.
    Seats,
}

/// Gathers the warnings about a level, in [`Genre::review`](crate::Genre::review). A game prints
/// them, and [`check`](crate::check) fails on them.
#[derive(Debug)]
pub struct Review<'a> {
    level: &'a Level,
    /// With all opened that the players could open.
    terrain: Terrain,
    found: Vec<InvalidLevel>,
}

impl<'a> Review<'a> {
    /// `can_breach` says whether the cell has a gadget that opens doors and panels.
    pub(crate) fn new(level: &'a Level, can_breach: bool) -> Review<'a> {
        let mut review = Review { level, terrain: level.terrain(), found: Vec::new() };
        if can_breach {
            review.opens(Ground::Door);
            review.opens(Ground::Panel);
        }
        review
    }

    pub(crate) fn finish(self) -> Vec<InvalidLevel> {
        self.found
    }

    /// The level under review.
    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// Adds a warning at a key of the level, such as `tuning.target`.
    pub fn warn(&mut self, key: impl Into<String>, cause: impl std::fmt::Display) {
        self.found.push(InvalidLevel::new(key, cause));
    }

    /// Says that the players can open such ground. Call it before asking what they can reach.
    pub fn opens(&mut self, ground: Ground) {
        for barrier in self.level.barriers.iter().filter(|barrier| barrier.is == ground) {
            self.terrain.open_square(self.level, barrier.square);
        }
    }

    /// Warns of each foe who is walled off from the friends. `range` says from how many metres
    /// they must be able to see one: 0 if they must walk up to it.
    pub fn reaches_foes(&mut self, range: impl Fn(&Part) -> f32) {
        let reached = self.reached();
        for (index, part, _) in self.cast_of(Side::Foe) {
            let (start, range, geometry) =
                (part.stops[0].at, range(part), Geometry::new(self.level, &self.terrain));
            let sees =
                |from: Vec3, to: Vec3| from.distance(to) <= range && geometry.is_clear(from, to);
            let is_seen = |to: Vec3| reached.iter().any(|from| sees(from.center(), to));
            if !reached.contains(&start) && !part.stops.iter().any(|stop| is_seen(stop.position()))
            {
                let cause = format!("no friend can get at the `{}` at {start}", part.kind);
                self.warn(format!("cast[{index}]"), format!("{cause}: it is walled off"));
            }
        }
    }

    /// Warns if there are cells with the mark, and no friend can walk to one or beside one.
    pub fn reaches_mark(&mut self, mark: &str) {
        let (reached, squares) = (self.reached(), Vec::from_iter(self.level.marked_squares(mark)));
        let is_reached = |square: &Square| {
            let is_floor = self.level.ground(*square).is_walkable();
            reached.contains(square)
                || (!is_floor && SIDES.iter().any(|side| reached.contains(&square.beside(*side))))
        };
        if !squares.is_empty() && !squares.iter().any(is_reached) {
            self.warn("rows", format!("no friend can get to a `{mark}`: each is walled off"));
        }
    }

    /// Warns if the level has storeys, for a genre whose rules know only the ground.
    pub fn needs_flat_ground(&mut self) {
        if !self.level.is_flat() {
            let key = if self.level.model.is_some() { "model" } else { "storeys" };
            self.warn(key, "this cell is played on one storey of tiles, and takes everyone to be on the ground");
        }
    }

    /// Warns of each mark but these.
    pub fn reads_marks<'m>(&mut self, known: impl IntoIterator<Item = &'m str>) {
        let known = Vec::from_iter(known);
        for mark in self.level.tiles.iter().flat_map(|tile| &tile.marks) {
            if !known.iter().any(|own| mark.key() == Key::new(own)) {
                self.warn("tiles", UnknownName::new("mark", mark.as_str(), known.iter().copied()));
            }
        }
    }

    /// Warns wherever the level gives one of these.
    pub fn ignores(&mut self, unused: impl IntoIterator<Item = Unused>) {
        for unused in unused {
            let why = match unused {
                Unused::SentryKeysOfOthers | Unused::SpeedsOfOthers => "without `senses`",
                Unused::Tasks(Some(_)) => "for this kind",
                _ => "in this cell",
            };
            let mut keys = Vec::new();
            for (name, kind) in self.level.kinds.iter() {
                keys.extend(of_kind(unused, kind).map(|key| format!("kinds.{name}.{key}")));
            }
            for (index, part, kind) in self.cast() {
                let own = of_part(unused, part, kind).into_iter();
                keys.extend(own.map(|key| format!("cast[{index}].{key}")));
            }
            keys.into_iter().for_each(|key| self.warn(key, format!("it has no effect {why}")));
        }
    }

    /// The warnings that hold in any genre.
    pub(crate) fn common(&mut self) {
        let level = self.level;
        for (name, _) in level.kinds.iter().filter(|(_, kind)| kind.senses.is_some()) {
            if !level.cast.iter().any(|part| part.kind == *name) {
                let cause = "it has no effect, since no member of the cast is of this kind";
                self.warn(format!("kinds.{name}.senses"), cause);
            }
        }
        for (index, part, kind) in self.cast() {
            if let ([post], Some(_)) = (&part.stops[..], kind.senses)
                && post.seconds != Seconds(0.0)
            {
                let key = format!("cast[{index}].stops[0].seconds");
                self.warn(key, "it has no effect, since a sentry with one stop stays there");
            }
        }
    }

    fn cast(&self) -> impl Iterator<Item = (usize, &'a Part, &'a Kind)> + use<'a> {
        let level = self.level;
        let parts = level.cast.iter().enumerate();
        parts.filter_map(|(index, part)| Some((index, part, level.kinds.get(&part.kind)?)))
    }

    fn cast_of(&self, side: Side) -> impl Iterator<Item = (usize, &'a Part, &'a Kind)> + use<'a> {
        self.cast().filter(move |(_, part, kind)| part.side.unwrap_or(kind.side) == side)
    }

    /// The squares that some friend can walk to.
    fn reached(&self) -> Vec<Square> {
        let friends = self.cast_of(Side::Friend);
        let starts = Vec::from_iter(friends.map(|(_, part, _)| part.stops[0].at));
        if self.level.is_flat() {
            let ways =
                FlowField::new(self.terrain.walkable(), starts.iter().map(|start| start.cell));
            let is_reached = |cell: &IVec2| ways.distance(*cell).is_some();
            return self.level.cells().filter(is_reached).map(Square::from).collect();
        }
        let geometry = Geometry::new(self.level, &self.terrain);
        let floor = self.level.squares().filter(|square| self.level.ground(*square).is_walkable());
        floor
            .filter(|square| starts.iter().any(|start| geometry.is_reachable(*start, *square)))
            .collect()
    }
}

fn of_kind(unused: Unused, kind: &Kind) -> impl Iterator<Item = &'static str> {
    let (is_foe, is_other) = (kind.side == Side::Foe, kind.senses.is_none());
    let not_a_sentry = unused == Unused::SentryKeysOfOthers && is_other;
    let keys = [
        (
            "gun",
            kind.gun.is_some() && (unused == Unused::Guns(kind.side) || not_a_sentry && is_foe),
        ),
        ("accepts", !kind.accepts.is_empty() && (unused == Unused::Disguises || not_a_sentry)),
        ("enforcer", kind.enforcer && not_a_sentry),
        ("speed", kind.speed > 0.0 && unused == Unused::SpeedsOfOthers && is_other && is_foe),
    ];
    keys.into_iter().filter(|(_, is_unused)| *is_unused).map(|(key, _)| key)
}

fn of_part(unused: Unused, part: &Part, kind: &Kind) -> Vec<String> {
    let not_a_sentry = unused == Unused::SentryKeysOfOthers && kind.senses.is_none();
    let no_tasks = matches!(unused, Unused::Tasks(but) if but != Some(part.kind.key()));
    let mut keys = vec![
        ("reserve".to_owned(), part.reserve && unused == Unused::Reserves),
        ("refuge".to_owned(), part.refuge.is_some() && not_a_sentry),
        ("stops[1]".to_owned(), part.stops.len() > 1 && not_a_sentry),
    ];
    for (index, stop) in part.stops.iter().enumerate() {
        let own = [
            ("seconds", stop.seconds != Seconds(0.0) && not_a_sentry),
            ("sweeps", stop.sweeps != 0.0 && not_a_sentry),
            ("task", !stop.task.is_empty() && no_tasks),
            ("seated", stop.seated && (unused == Unused::Seats || not_a_sentry)),
        ];
        keys.extend(own.map(|(key, is_unused)| (format!("stops[{index}].{key}"), is_unused)));
    }
    keys.into_iter().filter(|(_, is_unused)| *is_unused).map(|(key, _)| key).collect()
}
