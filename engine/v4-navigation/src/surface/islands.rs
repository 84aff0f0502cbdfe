//! Which polygons can be reached from which, answered by looking up two numbers.
//!
//! A baked chunk is connected, so only one that is carved or filtered can fall into several parts.
//! Islands are then worked out over parts, of which there are far fewer than polygons.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Base, PolygonId, View};
use crate::geometry::DisjointSets;

const NONE: u32 = u32::MAX;

/// A link between two polygons.
pub(crate) struct Bridge {
    pub from: PolygonId,
    pub to: PolygonId,
    pub is_two_way: bool,
}

/// The connected parts of a chunk that is not as it was baked.
struct Parts {
    /// For each of the chunk's baked polygons, where its pieces start in `part_of_piece`.
    first_piece: Vec<u32>,
    part_of_piece: Vec<u32>,
    count: u32,
}

/// A part of one chunk that touches a part of another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Contact {
    part: u32,
    other_chunk: u32,
    other_part: u32,
}

type Split = (Arc<Parts>, Arc<[Contact]>);

#[derive(Clone, Default)]
pub(crate) struct Islands {
    /// By chunk, for those that are not as they were baked.
    parts: Vec<Option<Split>>,
    /// By chunk, where its parts start in `island_of_part`.
    first_part: Vec<u32>,
    /// Parts that two-way links join are one island.
    island_of_part: Vec<u32>,
    /// For each island that a one-way link touches, its row and column in `leads_to`.
    row_of_island: Vec<u32>,
    leads_to: Vec<Vec<u64>>,
}

impl Islands {
    pub(crate) fn new(view: &View<'_>, bridges: &[Bridge]) -> Islands {
        let count = view.base.chunks().len();
        let mut islands = Islands { parts: vec![None; count], ..Islands::default() };
        islands.update(view, &Vec::from_iter(0..count as u32), bridges);
        islands
    }

    /// Takes in that the polygons of some chunks have changed, and that these are the links now.
    pub(crate) fn update(&mut self, view: &View<'_>, changed: &[u32], bridges: &[Bridge]) {
        let chunks = view.base.chunks();
        for chunk in changed {
            let is_whole = !view.overlay.touches_chunk(*chunk)
                && chunks[*chunk as usize].areas & view.filter.excluded() == 0;
            let parts = || (Arc::new(Parts::new(view, *chunk)), Arc::from([]));
            self.parts[*chunk as usize] = (!is_whole).then(parts);
        }
        let around = changed.iter().flat_map(|chunk| &chunks[*chunk as usize].neighbours);
        let is_split = |chunk: &&u32| self.parts[**chunk as usize].is_some();
        for chunk in BTreeSet::from_iter(changed.iter().chain(around).filter(is_split)) {
            let found = self.contacts(view, *chunk);
            if let Some((_, contacts)) = &mut self.parts[*chunk as usize] {
                *contacts = found;
            }
        }
        self.label(view.base, bridges);
        self.follow_one_way_links(view.base, bridges);
    }

    fn contacts(&self, view: &View<'_>, chunk: u32) -> Arc<[Contact]> {
        let (base, mut contacts) = (view.base, Vec::new());
        let polygons = base.chunks()[chunk as usize].polygons.iter();
        for piece in polygons.flat_map(|polygon| view.allowed_pieces(*polygon)) {
            for (edge, twin) in piece.edges.iter().map(|edge| edge.across).enumerate() {
                if !twin.is_none()
                    && base.chunk_of(twin.polygon.base) != chunk
                    && let Some((other, _)) = view.across(&piece, edge)
                {
                    let [part, other_part] =
                        [piece.id, other.id].map(|id| self.part_in_chunk(base, id));
                    contacts.push(Contact {
                        part,
                        other_chunk: base.chunk_of(other.id.base),
                        other_part,
                    });
                }
            }
        }
        contacts.sort_unstable();
        contacts.dedup();
        contacts.into()
    }

    fn label(&mut self, base: &Base, bridges: &[Bridge]) {
        let mut count = 0;
        self.first_part.clear();
        for parts in &self.parts {
            self.first_part.push(count);
            count += parts.as_ref().map_or(1, |(parts, _)| parts.count);
        }
        let mut sets = DisjointSets::new(count as usize);
        for pair in base.chunk_pairs.iter().map(|pair| pair.map(|chunk| chunk as usize)) {
            if pair.iter().all(|chunk| self.parts[*chunk].is_none()) {
                sets.join(self.first_part[pair[0]], self.first_part[pair[1]]);
            }
        }
        for (parts, first) in self.parts.iter().zip(&self.first_part) {
            for Contact { part, other_chunk, other_part } in
                parts.iter().flat_map(|(_, contacts)| contacts.iter())
            {
                sets.join(first + part, self.first_part[*other_chunk as usize] + other_part);
            }
        }
        for bridge in bridges.iter().filter(|bridge| bridge.is_two_way) {
            sets.join(self.part(base, bridge.from), self.part(base, bridge.to));
        }
        let islands;
        (self.island_of_part, islands) = sets.into_labels();
        self.row_of_island = vec![NONE; islands];
    }

    fn follow_one_way_links(&mut self, base: &Base, bridges: &[Bridge]) {
        let mut onward: Vec<Vec<usize>> = Vec::new();
        for bridge in bridges {
            let islands = [bridge.from, bridge.to].map(|end| self.island(base, end) as usize);
            if islands[0] != islands[1] {
                let [from, to] = islands.map(|island| {
                    if self.row_of_island[island] == NONE {
                        self.row_of_island[island] = onward.len() as u32;
                        onward.push(Vec::new());
                    }
                    self.row_of_island[island] as usize
                });
                onward[from].push(to);
            }
        }
        let reached_from = |start: usize| {
            let (mut bits, mut waiting) = (vec![0u64; onward.len().div_ceil(64)], vec![start]);
            while let Some(row) = waiting.pop() {
                for next in &onward[row] {
                    if bits[next / 64] & 1 << (next % 64) == 0 {
                        bits[next / 64] |= 1 << (next % 64);
                        waiting.push(*next);
                    }
                }
            }
            bits
        };
        self.leads_to = (0..onward.len()).map(reached_from).collect();
    }

    #[inline]
    fn part_in_chunk(&self, base: &Base, polygon: PolygonId) -> u32 {
        let chunk = base.chunk_of(polygon.base) as usize;
        self.parts[chunk].as_ref().map_or(0, |(parts, _)| {
            parts.part_of_piece
                [piece_number(&base.chunks()[chunk].polygons, &parts.first_piece, polygon) as usize]
        })
    }

    #[inline]
    fn part(&self, base: &Base, polygon: PolygonId) -> u32 {
        self.first_part[base.chunk_of(polygon.base) as usize] + self.part_in_chunk(base, polygon)
    }

    #[inline]
    pub(crate) fn island(&self, base: &Base, polygon: PolygonId) -> u32 {
        self.island_of_part[self.part(base, polygon) as usize]
    }

    #[inline]
    pub(crate) fn leads(&self, base: &Base, from: PolygonId, to: PolygonId) -> bool {
        let (from, to) = (self.island(base, from), self.island(base, to));
        from == to || {
            let [row, column] =
                [from, to].map(|island| self.row_of_island[island as usize] as usize);
            let word = self.leads_to.get(row).and_then(|bits| bits.get(column / 64));
            word.is_some_and(|word| word & 1 << (column % 64) != 0)
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.row_of_island.len()
    }
}

impl Parts {
    fn new(view: &View<'_>, chunk: u32) -> Parts {
        let polygons = &view.base.chunks()[chunk as usize].polygons;
        let (mut first_piece, mut count) = (Vec::with_capacity(polygons.len()), 0);
        for polygon in polygons {
            first_piece.push(count);
            count += view.pieces(*polygon).len() as u32;
        }
        let mut sets = DisjointSets::new(count as usize);
        let number = |id| piece_number(polygons, &first_piece, id);
        for piece in polygons.iter().flat_map(|polygon| view.allowed_pieces(*polygon)) {
            let own = number(piece.id);
            for (other, _) in (0..piece.edges.len()).filter_map(|edge| view.across(&piece, edge)) {
                if other.id < piece.id && view.base.chunk_of(other.id.base) == chunk {
                    sets.join(own, number(other.id));
                }
            }
        }
        let (part_of_piece, count) = sets.into_labels();
        Parts { first_piece, part_of_piece, count: count as u32 }
    }
}

/// A piece's number among all those of its chunk.
#[inline]
fn piece_number(polygons: &[u32], first_piece: &[u32], id: PolygonId) -> u32 {
    first_piece[polygons.partition_point(|polygon| *polygon < id.base)] + id.piece
}
