//! A server's things in one tick, sorted so that those near a client are found without looking at the rest.

use std::ops::Range;

use v4_core::{StateHash, Viewer};

use super::relevance::Reach;
use super::{HasThings, Relevance, Team, ThingId};
use crate::NetError;

const MAX_THING: usize = 512;
/// What is at the eyes is sent so many times as often as what is at the edge of their range.
const NEARNESS: f32 = 4.0;
/// With a range of more rows than this, all things are looked at.
const MAX_ROWS: i64 = 64;

/// A thing that is relevant to one client.
pub(crate) struct Relevant<'a> {
    pub id: ThingId,
    pub bytes: &'a [u8],
    pub hash: u64,
    pub priority: f32,
}

/// What a server asks of a game's things, without their type.
pub(crate) trait ThingSource<S: v4_core::Simulation>: Send + Sync {
    fn list(&mut self, state: &S, definitions: &S::Definitions) -> Result<(), NetError>;

    /// In order of id.
    fn relevant(
        &mut self,
        state: &S,
        definitions: &S::Definitions,
        viewer: Viewer,
    ) -> Vec<Relevant<'_>>;

    /// Puts the listed things that are relevant to a viewer into its view, with no network between.
    fn place(&mut self, state: &S, definitions: &S::Definitions, viewer: Viewer, view: &mut S);
}

struct Entry {
    relevance: Relevance,
    bytes: Range<usize>,
    hash: u64,
}

#[derive(Default)]
pub(crate) struct Index {
    entries: Vec<Entry>,
    bytes: Vec<u8>,
    /// The indices of entries: by row and column of the ground, and by team, with `None` for everyone.
    by_cell: Vec<(u64, u32)>,
    by_team: Vec<(Option<Team>, u32)>,
    /// The width of a cell: half the range of the first eyes that look in a tick.
    cell: Option<f32>,
}

fn cell_of(coordinate: f32, cell: f32) -> i32 {
    (coordinate / cell).floor() as i32
}

fn key(row: i32, column: i32) -> u64 {
    let [row, column] = [row, column].map(|it| u64::from(it as u32 ^ 1 << 31));
    row << 32 | column
}

impl Index {
    fn sort_by_cell(&mut self, cell: f32) {
        let nearby =
            |entry: &Entry| matches!(entry.relevance.reach, Reach::InSight | Reach::InRange);
        let keyed =
            (0..).zip(&self.entries).filter(|(_, entry)| nearby(entry)).map(|(at, entry)| {
                let [x, _, z] = entry.relevance.position;
                (key(cell_of(z, cell), cell_of(x, cell)), at)
            });
        self.by_cell.extend(keyed);
        self.by_cell.sort_unstable();
    }

    /// Those in the square round a point, and perhaps more.
    fn near(&self, [x, _, z]: [f32; 3], range: f32, cell: f32) -> impl Iterator<Item = &Entry> {
        let [left, right, top, bottom] =
            [x - range, x + range, z - range, z + range].map(|it| cell_of(it, cell));
        let is_wide = i64::from(bottom) - i64::from(top) > MAX_ROWS;
        let rows = (top..=if is_wide { top } else { bottom }).flat_map(move |row| {
            let (first, last) =
                if is_wide { (0, u64::MAX) } else { (key(row, left), key(row, right)) };
            let rest = &self.by_cell[self.by_cell.partition_point(|(key, _)| *key < first)..];
            rest.iter().take_while(move |(key, _)| *key <= last)
        });
        rows.map(|(_, at)| &self.entries[*at as usize])
    }

    fn of_team(&self, team: Option<Team>) -> impl Iterator<Item = &Entry> {
        let rest = &self.by_team[self.by_team.partition_point(|(own, _)| *own < team)..];
        rest.iter()
            .take_while(move |(own, _)| *own == team)
            .map(|(_, at)| &self.entries[*at as usize])
    }
}

impl<S: HasThings> ThingSource<S> for Index {
    fn list(&mut self, state: &S, definitions: &S::Definitions) -> Result<(), NetError> {
        self.entries.clear();
        self.bytes.clear();
        self.by_cell.clear();
        self.by_team.clear();
        self.cell = None;
        for (at, (relevance, thing)) in (0..).zip(state.things(definitions)) {
            let start = self.bytes.len();
            self.bytes = postcard::to_extend(&thing, std::mem::take(&mut self.bytes))
                .map_err(|cause| NetError::unfit("thing", cause))?;
            let bytes = &self.bytes[start..];
            if bytes.len() > MAX_THING {
                return Err(NetError::TooLarge {
                    what: "thing",
                    size: bytes.len(),
                    limit: MAX_THING,
                });
            } else if at == 0 {
                crate::wire::decode_game_value::<S::Thing>("thing", bytes)?;
            }
            match relevance {
                Relevance { reach: Reach::Everyone, .. } => self.by_team.push((None, at)),
                Relevance { team: Some(team), .. } => self.by_team.push((Some(team), at)),
                _ => {}
            }
            let hash = StateHash::of(&thing).bits();
            self.entries.push(Entry { relevance, hash, bytes: start..self.bytes.len() });
        }
        self.by_team.sort_unstable();
        Ok(())
    }

    fn relevant(
        &mut self,
        state: &S,
        definitions: &S::Definitions,
        viewer: Viewer,
    ) -> Vec<Relevant<'_>> {
        let eyes = state.eyes(definitions, viewer);
        let looks = eyes.filter(|eyes| eyes.range > 0.0);
        if let (Some(eyes), None) = (looks, self.cell) {
            let cell = (eyes.range / 2.0).clamp(1e-3, 1e9);
            self.sort_by_cell(cell);
            self.cell = Some(cell);
        }
        // How far off a thing is, as a share of the range.
        let remoteness = |entry: &Entry| {
            looks.map_or(1.0, |eyes| {
                let gaps = eyes
                    .position
                    .into_iter()
                    .zip(entry.relevance.position)
                    .map(|(own, its)| own - its);
                gaps.map(|gap| gap * gap).sum::<f32>().sqrt() / eyes.range
            })
        };
        let seen = looks.zip(self.cell).into_iter().flat_map(|(eyes, cell)| {
            self.near(eyes.position, eyes.range, cell).filter(move |entry| {
                let Relevance { reach, position, .. } = entry.relevance;
                remoteness(entry) <= 1.0
                    && (reach == Reach::InRange
                        || state.is_in_sight(definitions, eyes.position, position))
            })
        });
        let teams = [None].into_iter().chain(eyes.and_then(|eyes| eyes.team).map(Some));
        let mut relevant =
            Vec::from_iter(seen.chain(teams.flat_map(|team| self.of_team(team))).map(|entry| {
                Relevant {
                    id: entry.relevance.id,
                    bytes: &self.bytes[entry.bytes.clone()],
                    hash: entry.hash,
                    priority: entry.relevance.priority
                        * (NEARNESS - (NEARNESS - 1.0) * remoteness(entry).min(1.0)),
                }
            }));
        relevant.sort_unstable_by_key(|thing| thing.id);
        relevant.dedup_by_key(|thing| thing.id);
        relevant
    }

    fn place(&mut self, state: &S, definitions: &S::Definitions, viewer: Viewer, view: &mut S) {
        let relevant = self.relevant(state, definitions, viewer).into_iter();
        view.place(relevant.filter_map(|it| Some((it.id, crate::wire::decode(it.bytes)?))));
    }
}
