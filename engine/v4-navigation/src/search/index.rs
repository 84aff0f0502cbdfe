//! What is worked out once for a baked mesh, to make searches quick: what each corner sees, and
//! its distances to the landmarks.
//!
//! Nothing here is updated when the mesh changes. Each corner notes the chunks that it saw, and a
//! search scans afresh from one that saw a chunk which has changed.

use std::ops::Range;

use glam::Vec2;

use super::landmarks::{self, Distances};
use super::windows::{Windows, WindowsSoFar};
use crate::geometry::offset;
use crate::surface::{Base, Bend, Cone, Fan, Polygon, Spot, VertexKind, View, Viewer, is_taut};

/// The scans of all corners can enter this many polygons for each polygon of the mesh. A mesh that
/// is more open than that has no index, which keeps time and memory in step with a level's size.
/// Straight lines are a good guide on it anyway.
const STEPS_FOR_EACH_POLYGON: usize = 400;
/// One corner in this many is scanned first, to see whether the rest are worth starting.
const SAMPLE: usize = 32;

/// A corner that another sees, and that a path can bend round on coming from it.
/// There are many, so it is packed: the corner's number, over a bit that marks a dead end, over two
/// bits for the bend.
#[derive(Clone, Copy)]
pub(super) struct Sight(u32);

impl Sight {
    const DEAD_END: u32 = 1 << 2;

    fn new(corner: u32, bend: Bend) -> Sight {
        Sight(corner << 3 | bend as u32)
    }

    #[inline]
    pub(super) fn corner(self) -> u32 {
        self.0 >> 3
    }

    /// Whether a path that bends round the corner can come to no other.
    #[inline]
    pub(super) fn is_dead_end(self) -> bool {
        self.0 & Sight::DEAD_END != 0
    }

    #[inline]
    pub(super) fn bend(self) -> Bend {
        [Bend::Left, Bend::Right, Bend::Any, Bend::Any][self.0 as usize & 3]
    }
}

#[derive(Clone)]
struct Lists {
    /// Where the sights of a bend to the left start, then those to the right, and where they end.
    sights: [u32; 3],
    chunks: Range<u32>,
}

pub(crate) struct Index {
    lists: Vec<Lists>,
    /// Those of one bend are in order from the wall outward, so the taut ones come first.
    sights: Vec<Sight>,
    chunks: Vec<u32>,
    /// Those of the corners, close together so that they stay in the cache.
    positions: Vec<Vec2>,
    distances: Vec<Distances>,
    pub(super) windows: Option<Windows>,
    /// How far rounding can have put a bound too high, in metres.
    pub(super) rounding: f32,
}

/// Collects the corners and chunks that a scan of the baked mesh sees.
struct Survey<'a> {
    view: View<'a>,
    cones: Vec<Cone>,
    corners: Vec<u32>,
    chunks: Vec<u32>,
    steps: usize,
    /// The corner that is scanning, if its windows are wanted.
    corner: Option<u32>,
    windows: WindowsSoFar,
}

impl Viewer for Survey<'_> {
    #[inline]
    fn polygon(&mut self, polygon: &Polygon<'_>, cone: Option<&Cone>) {
        self.steps += 1;
        if let Some(corner) = self.corner {
            self.windows.add(
                polygon.id.base,
                corner,
                self.view.base.corners()[corner as usize].at,
                cone,
            );
        }
        let chunk = self.view.base.chunk_of(polygon.id.base);
        if self.chunks.last() != Some(&chunk) {
            self.chunks.push(chunk);
        }
    }

    #[inline]
    fn vertex(&mut self, polygon: &Polygon<'_>, index: usize) {
        if let VertexKind::Corner(corner) = self.view.vertex_kind(&polygon.edges[index]) {
            self.corners.push(corner);
        }
    }

    #[inline]
    fn cone(&mut self, cone: Cone) {
        self.cones.push(cone);
    }
}

impl<'a> Survey<'a> {
    fn new(base: &'a Base) -> Survey<'a> {
        let (cones, corners, chunks, windows) = Default::default();
        Survey { view: View::baked(base), cones, corners, chunks, steps: 0, corner: None, windows }
    }

    /// Finishes the scan that was started from `eye`. Gives each corner that it saw, with its distance.
    fn finish(&mut self, eye: Vec2) -> impl Iterator<Item = (u32, f32)> + use<'_, 'a> {
        let view = self.view;
        while let Some(cone) = self.cones.pop() {
            view.advance(eye, &cone, self);
        }
        self.corners.sort_unstable();
        self.corners.dedup();
        let distance = move |corner: u32| view.base.corners()[corner as usize].at.distance(eye);
        self.corners.drain(..).map(move |corner| (corner, distance(corner)))
    }

    /// Scans all that a path can go on to after bending one way round a corner.
    fn past(&mut self, fan: &Fan, bend: Bend) -> impl Iterator<Item = (u32, f32)> + use<'_, 'a> {
        let along_other_wall = offset(fan.walls[usize::from(bend == Bend::Right)], fan.at);
        let view = self.view;
        view.look_past(fan, along_other_wall, bend, self);
        self.finish(fan.at).filter(|(_, length)| *length > 0.0)
    }
}

impl Index {
    /// `None` if the mesh is too open for an index to pay.
    pub(crate) fn new(base: &Base) -> Option<Index> {
        let (corners, mut survey) = (base.corners(), Survey::new(base));
        let budget = base.polygon_count() as usize * STEPS_FOR_EACH_POLYGON;
        for fan in corners.iter().skip(SAMPLE / 2).step_by(SAMPLE) {
            for bend in [Bend::Left, Bend::Right] {
                survey.past(fan, bend).for_each(drop);
            }
            survey.chunks.clear();
            (survey.steps * SAMPLE <= budget).then_some(())?;
        }

        let (lists, sights, chunks, distances) = Default::default();
        let positions = corners.iter().map(|fan| fan.at).collect();
        let mut index =
            Index { lists, sights, chunks, positions, distances, windows: None, rounding: 0.0 };
        let chunks_around = Vec::from_iter(corners.iter().map(|fan| {
            let mut chunks = Vec::from_iter(
                survey.view.around(fan.first).map(|(polygon, _)| base.chunk_of(polygon.id.base)),
            );
            chunks.dedup();
            chunks
        }));
        let (mut onward, mut starts) = (Vec::new(), vec![0]);
        for (corner, fan) in (0..).zip(corners) {
            survey.corner = Some(corner);
            index.add_corner(fan, &mut survey, &chunks_around, &mut onward);
            starts.push(onward.len());
            (survey.steps <= 2 * budget).then_some(())?;
        }
        index.mark_dead_ends();
        let onward_from =
            |corner: u32| &onward[starts[corner as usize]..starts[corner as usize + 1]];
        index.distances = landmarks::measure(base, onward_from, |corner| {
            let fan = &corners[corner as usize];
            survey.chunks.clear();
            // A landmark's distance to a point can be a straight line in any direction.
            survey.corner = Some(corner);
            View::baked(base).look_from_vertex(fan, &mut survey);
            survey.finish(fan.at).collect()
        });
        index.windows = survey.windows.finish(base);
        let furthest = index.distances.iter().flat_map(|row| row.0).fold(0.0, f32::max);
        index.rounding = furthest * 8.0 * f32::EPSILON;
        index.sights.shrink_to_fit();
        furthest.is_finite().then_some(index)
    }

    /// Lists a corner's sights, and adds all that it sees to `onward`.
    fn add_corner(
        &mut self,
        fan: &Fan,
        survey: &mut Survey<'_>,
        chunks_around: &[Vec<u32>],
        onward: &mut Vec<(u32, f32)>,
    ) {
        let view = survey.view;
        let mut bounds = [self.sights.len() as u32; 3];
        for (side, bend) in [Bend::Left, Bend::Right].into_iter().enumerate() {
            let (wall, mut found) = (offset(fan.at, fan.walls[1 - side]), Vec::new());
            for (corner, length) in survey.past(fan, bend) {
                let other = &view.base.corners()[corner as usize];
                onward.push((corner, length));
                let cosine = || offset(fan.at, other.at).normalize().dot(wall);
                found.extend(other.bend(fan.at).map(|bend| (cosine(), Sight::new(corner, bend))));
            }
            found.sort_by(|one, other| other.0.total_cmp(&one.0));
            self.sights.extend(found.into_iter().map(|(_, sight)| sight));
            bounds[side + 1] = self.sights.len() as u32;
        }
        // A change behind a corner can make it another kind of corner.
        let seen = self.sights[bounds[0] as usize..].iter().map(|sight| sight.corner());
        survey
            .chunks
            .extend(seen.chain(survey.corner).flat_map(|corner| &chunks_around[corner as usize]));
        survey.chunks.sort_unstable();
        survey.chunks.dedup();
        let first_chunk = self.chunks.len() as u32;
        self.chunks.append(&mut survey.chunks);
        self.lists.push(Lists { sights: bounds, chunks: first_chunk..self.chunks.len() as u32 });
    }

    fn mark_dead_ends(&mut self) {
        for (lists, from) in self.lists.iter().zip(&self.positions) {
            for at in lists.sights[0] as usize..lists.sights[2] as usize {
                let (corner, bend) = (self.sights[at].corner(), self.sights[at].bend());
                let goes_on = |next: &Sight| {
                    let [own, next] = [corner, next.corner()].map(|corner| self.position(corner));
                    bend == Bend::Any || is_taut(offset(*from, own), offset(own, next), bend.sign())
                };
                if !self.sights(corner, bend).first().is_some_and(goes_on) {
                    self.sights[at].0 |= Sight::DEAD_END;
                }
            }
        }
    }

    #[inline]
    pub(super) fn sights(&self, corner: u32, bend: Bend) -> &[Sight] {
        let [left, right, end] = self.lists[corner as usize].sights.map(|at| at as usize);
        &self.sights[match bend {
            Bend::Left => left..right,
            Bend::Right => right..end,
            Bend::Any => left..end,
        }]
    }

    #[inline]
    pub(super) fn position(&self, corner: u32) -> Vec2 {
        self.positions[corner as usize]
    }

    /// The chunks that a corner's sights depend on.
    #[inline]
    pub(super) fn chunks(&self, corner: u32) -> &[u32] {
        let Range { start, end } = self.lists[corner as usize].chunks;
        &self.chunks[start as usize..end as usize]
    }

    #[inline]
    pub(super) fn distances(&self, corner: u32) -> &Distances {
        &self.distances[corner as usize]
    }

    /// The distances of any spot of the baked mesh. They are unknown on an island with no corner.
    pub(super) fn distances_at(&self, base: &Base, spot: Spot) -> Distances {
        let (mut survey, mut distances) = (Survey::new(base), Distances::UNKNOWN);
        View::baked(base).look_around(spot.at, spot.polygon, &mut survey);
        for (corner, length) in survey.finish(spot.at) {
            distances.lower_through(self.distances(corner), length);
        }
        distances
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.lists)
            + size_of_val(&*self.sights)
            + size_of_val(&*self.chunks)
            + size_of_val(&*self.positions)
            + size_of_val(&*self.distances)
            + self.windows.as_ref().map_or(0, Windows::bytes)
    }
}
