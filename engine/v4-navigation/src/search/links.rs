//! Links as a search takes them, and how much they can shorten a way.

use std::collections::BTreeMap;

use super::Index;
use super::landmarks::Distances;
use crate::area::Area;
use crate::link::{Link, LinkDirection, LinkId};
use crate::surface::{Base, Bridge, PolygonId, Spot, View};

/// No link counts as fewer metres than this, so that going there and back is never free.
const SHORTEST: f32 = 0.001;

/// A link with its ends on the baked mesh. They stay there, so an obstacle on an end blocks the
/// link, and a door that shuts cannot move an end to its other side.
#[derive(Clone)]
pub(crate) struct AnchoredLink {
    link: Link,
    ends: [Spot; 2],
    distances: [Distances; 2],
}

impl AnchoredLink {
    pub(crate) fn new(
        base: &Base,
        index: Option<&Index>,
        link: Link,
        ends: [Spot; 2],
    ) -> AnchoredLink {
        let distances = ends.map(|end| {
            let known =
                index.map(|index| index.distances_at(base, end)).filter(Distances::are_known);
            known.unwrap_or(Distances::ZERO)
        });
        AnchoredLink { link, ends, distances }
    }

    /// The chunks that its ends are in.
    pub(crate) fn chunks(&self, base: &Base) -> [u32; 2] {
        self.ends.map(|end| base.chunk_of(end.polygon.base))
    }
}

/// One direction of a link whose ends are both free.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub id: LinkId,
    pub from: Spot,
    pub to: Spot,
    pub length: f32,
    pub area: Area,
    is_two_way: bool,
}

#[derive(Clone)]
pub(crate) struct Links {
    /// In order of the polygon that they start in.
    jumps: Vec<Jump>,
    /// Whether a jump starts in each chunk. Empty if there are no jumps.
    chunk_has_start: Vec<bool>,
    /// The most that links can make a way shorter than the straight line, in metres.
    pub(super) straight_slack: f32,
    /// The most that they can make it shorter than each landmark's bound.
    pub(super) landmark_slack: Distances,
}

impl Links {
    pub(crate) fn new(
        view: &View<'_>,
        index: Option<&Index>,
        links: &BTreeMap<LinkId, AnchoredLink>,
    ) -> Links {
        let (mut jumps, mut usable, mut straight_slack) = (Vec::new(), Vec::new(), 0.0);
        for (id, anchored) in links {
            let Link { direction, length, area, .. } = anchored.link;
            let [Some(from), Some(to)] =
                anchored.ends.map(|end| view.spot_in(end.polygon.base, end.at))
            else {
                continue;
            };
            if direction != LinkDirection::Closed {
                let is_two_way = direction == LinkDirection::TwoWay;
                let jump =
                    Jump { id: *id, from, to, length: length.max(SHORTEST), area, is_two_way };
                jumps.push(jump);
                jumps.extend(is_two_way.then_some(Jump { from: to, to: from, ..jump }));
                straight_slack += (from.at.distance(to.at) - length).max(0.0);
                usable.push(anchored);
            }
        }
        let mut landmark_slack = landmark_slack(view.base, &usable);
        landmark_slack
            .0
            .iter_mut()
            .for_each(|slack| *slack += index.map_or(0.0, |index| index.rounding));
        Links { straight_slack, landmark_slack, ..Links::of(view.base, jumps) }
    }

    fn of(base: &Base, mut jumps: Vec<Jump>) -> Links {
        jumps.sort_by_key(|jump| jump.from.polygon);
        let mut chunk_has_start =
            vec![false; if jumps.is_empty() { 0 } else { base.chunks().len() }];
        for jump in &jumps {
            chunk_has_start[base.chunk_of(jump.from.polygon.base) as usize] = true;
        }
        Links { jumps, chunk_has_start, straight_slack: 0.0, landmark_slack: Distances::ZERO }
    }

    /// The same links taken backward, for a search that starts at its goals.
    pub(super) fn reversed(&self, base: &Base) -> Links {
        let reverse = |jump: &Jump| Jump { from: jump.to, to: jump.from, ..*jump };
        Links::of(base, self.jumps.iter().map(reverse).collect())
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.jumps.is_empty()
    }

    #[inline]
    pub(super) fn jump(&self, number: u32) -> &Jump {
        &self.jumps[number as usize]
    }

    #[inline]
    pub(super) fn start_in_chunk(&self, chunk: u32) -> bool {
        self.chunk_has_start.get(chunk as usize) == Some(&true)
    }

    /// The jumps from a polygon that the filter allows, with their numbers.
    pub(super) fn from<'a>(
        &'a self,
        view: View<'a>,
        polygon: PolygonId,
    ) -> impl Iterator<Item = (u32, &'a Jump)> {
        let first = self.jumps.partition_point(|jump| jump.from.polygon < polygon);
        let here = (first as u32..).zip(&self.jumps[first..]);
        here.take_while(move |(_, jump)| jump.from.polygon == polygon)
            .filter(move |(_, jump)| jump.is_allowed(&view))
    }

    pub(crate) fn bridges(&self, view: &View<'_>) -> Vec<Bridge> {
        let bridge = |jump: &Jump| Bridge {
            from: jump.from.polygon,
            to: jump.to.polygon,
            is_two_way: jump.is_two_way,
        };
        self.jumps.iter().filter(|jump| jump.is_allowed(view)).map(bridge).collect()
    }
}

impl Jump {
    fn is_allowed(&self, view: &View<'_>) -> bool {
        let [from, to] = [self.from, self.to].map(|end| view.polygon(end.polygon).area);
        [self.area, from, to].into_iter().all(|area| view.filter.allows(area))
    }
}

/// A path takes each link at most once, so it can beat a landmark's bound by no more than all links
/// together do. Each island's distances can be shifted by any amount for this. They are shifted so
/// that the first link to an island gains nothing, as a ladder to a roof should not.
fn landmark_slack(base: &Base, links: &[&AnchoredLink]) -> Distances {
    let islands = |link: &AnchoredLink| link.ends.map(|end| base.island_of(end.polygon.base));
    let (mut shifts, mut slack) = (BTreeMap::<u32, Distances>::new(), Distances::ZERO);
    for link in links {
        let [from, to] = islands(link);
        let (known, new) = if shifts.contains_key(&to) { (1, from) } else { (0, to) };
        let shift = *shifts.entry([from, to][known]).or_insert(Distances::ZERO);
        shifts.entry(new).or_insert_with(|| {
            let [known, new] = [known, 1 - known].map(|end| link.distances[end].0);
            Distances(std::array::from_fn(|at| shift.0[at] + known[at] - new[at]))
        });
        for (at, slack) in slack.0.iter_mut().enumerate() {
            let shifted = |end: usize, island| link.distances[end].0[at] + shifts[&island].0[at];
            *slack += ((shifted(0, from) - shifted(1, to)).abs() - link.link.length).max(0.0);
        }
    }
    slack
}
