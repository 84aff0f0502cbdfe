//! One walk from where a character is to where it is bound.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::{TickRate, Ticks};
use v4_navigation::{FilteredMesh, Grid, IVec2, LinkId, NavPath, Navigation, Pathfinder};

/// A shortest path, and how long it takes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Walk {
    pub points: Vec<Vec2>,
    /// One for each point; none on a grid.
    #[serde(default)]
    pub heights: Vec<f32>,
    /// In order.
    #[serde(default)]
    pub links: Vec<LinkLeg>,
    pub time: Ticks,
}

/// A leg of a walk that is a link, or what is left of one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LinkLeg {
    /// The number of the point at which it starts.
    pub leg: usize,
    pub link: LinkId,
    pub to: Vec3,
    /// How many metres of walking it counts as.
    pub length: f32,
}

/// A moment of a walk.
pub(crate) struct Stride {
    pub position: Vec2,
    pub height: Option<f32>,
    /// The unit vector along which it goes on the ground, or last went.
    pub way: Option<Vec2>,
    /// What is left of the link that it is on.
    pub link: Option<LinkLeg>,
}

impl Walk {
    /// From a point to the middle of a cell.
    pub(crate) fn on_grid(
        finder: &mut Pathfinder,
        grid: &Grid,
        from: Vec2,
        to: IVec2,
    ) -> Option<Walk> {
        // One who is in a closed cell, as when a door shuts on it, first steps out.
        let start = grid.nearest_open(from)?;
        let path = finder.find(grid, start, to)?;
        // Any point of the first cell has as clear a way to the next corner as its middle has.
        let skipped = usize::from(start == grid.cell_at(from) && start != to);
        let corners = path.corners()[skipped..].iter().map(|cell| grid.center(*cell));
        Some(Walk { points: [from].into_iter().chain(corners).collect(), ..Walk::default() })
    }

    /// Along `path`, which starts at the end of the link that `from` is on, if it is on one.
    pub(crate) fn on_mesh(
        mesh: FilteredMesh<'_>,
        from: Vec3,
        on_link: Option<LinkLeg>,
        path: &NavPath,
    ) -> Walk {
        let points = || [from].into_iter().chain(path.points().iter().copied());
        let links = (1..path.points().len()).filter_map(|leg| {
            let link = path.link_from(leg - 1)?;
            Some(LinkLeg {
                leg,
                link,
                to: path.points()[leg],
                length: mesh.mesh().changes().link(link)?.length,
            })
        });
        Walk {
            points: points().map(|point| point.xz()).collect(),
            heights: points().map(|point| point.y).collect(),
            links: on_link
                .map(|link| LinkLeg { leg: 0, ..link })
                .into_iter()
                .chain(links)
                .collect(),
            time: Ticks::ZERO,
        }
    }

    /// The same walk at `speed` metres a second.
    pub(crate) fn timed(self, speed: f32, rate: TickRate) -> Walk {
        let ticks = f64::from(self.length()) / f64::from(speed) * f64::from(rate.hertz());
        Walk { time: Ticks(ticks.round() as u32), ..self }
    }

    /// Where it is with `left` still to go.
    pub(crate) fn at(&self, left: Ticks) -> Stride {
        let (mut short, mut way) = (self.metres_to_go(left), None);
        for (leg, [from, to]) in self.points.array_windows().enumerate().rev() {
            let (length, link) = (self.length_of(leg), self.link_at(leg));
            way = self.way_of(leg);
            if length > 0.0 && (short < length || leg == 0) {
                let (short, heights) = (short.min(length), self.heights.get(leg..=leg + 1));
                let back = if link.is_some() {
                    (*to - *from) * (short / length)
                } else {
                    (*to - *from).normalize_or_zero() * short
                };
                let height = heights.map(|ends| ends[1] + (ends[0] - ends[1]) * (short / length));
                let link =
                    link.filter(|_| short > 0.0).map(|link| LinkLeg { length: short, ..*link });
                return Stride { position: *to - back, height, way, link };
            } else if left.is_zero() && link.is_some() {
                return Stride {
                    position: *to,
                    height: self.heights.get(leg + 1).copied(),
                    way,
                    link: None,
                };
            }
            short -= length;
        }
        let position = self.points.first().copied().unwrap_or_default();
        Stride { position, height: self.heights.first().copied(), way, link: None }
    }

    /// The far end of a link that it is on with `left` still to go, or comes to within so many metres.
    pub(crate) fn link_ahead(&self, left: Ticks, within: f32) -> Option<Vec3> {
        let to_go = self.metres_to_go(left);
        let is_ahead = |link: &&LinkLeg| {
            let after: f32 =
                (link.leg + 1..self.points.len() - 1).map(|leg| self.length_of(leg)).sum();
            (after..=after + link.length + within).contains(&to_go)
        };
        self.links.iter().find(is_ahead).map(|link| link.to)
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.points.len() > 1
            && self.points.iter().all(|point| point.is_finite())
            && [0, self.points.len()].contains(&self.heights.len())
            && self.heights.iter().all(|height| height.is_finite())
            && self.links.iter().all(|link| link.leg < self.points.len() - 1 && link.is_valid())
    }

    /// On a leg that goes straight up or down, the way by which it came there.
    fn way_of(&self, leg: usize) -> Option<Vec2> {
        self.points[..leg + 2]
            .array_windows()
            .rev()
            .find_map(|[from, to]| (*to - *from).try_normalize())
    }

    fn metres_to_go(&self, left: Ticks) -> f32 {
        self.length() * (left.0 as f32 / self.time.0.max(1) as f32)
    }

    fn length(&self) -> f32 {
        (1..self.points.len()).map(|end| self.length_of(end - 1)).sum()
    }

    fn length_of(&self, leg: usize) -> f32 {
        self.link_at(leg)
            .map_or_else(|| self.points[leg].distance(self.points[leg + 1]), |link| link.length)
    }

    fn link_at(&self, leg: usize) -> Option<&LinkLeg> {
        self.links.iter().find(|link| link.leg == leg)
    }
}

impl LinkLeg {
    pub(crate) fn is_valid(&self) -> bool {
        self.to.is_finite() && (0.0..=f32::MAX).contains(&self.length)
    }
}

/// The path to a point on a mesh, if it ends near enough.
pub(crate) fn path_on(
    mesh: FilteredMesh<'_>,
    from: Vec3,
    to: Vec3,
    reach: Reach,
) -> Option<NavPath> {
    mesh.path(from, to).ok().filter(|path| reach == Reach::AsNearAsItCan || !path.is_partial())
}

/// The floor under a point that hangs from a ceiling, which is nearer to the floor above. Any other
/// point stays as it is.
pub(crate) fn below_any_ceiling(mesh: FilteredMesh<'_>, point: Vec3) -> Vec3 {
    /// A floor can be baked this far over the real one, and end this far from a wall. In metres.
    const OVER: f32 = 0.25;
    const BESIDE: f32 = 1.0;
    const HIGHEST_ROOM: u8 = 20;
    let floor_at = |drop: u8| Some(mesh.nearest(point - Vec3::Y * f32::from(drop))?.position);
    let is_under = |floor: &Vec3| floor.y <= point.y + OVER;
    if floor_at(0).as_ref().is_none_or(is_under) {
        return point;
    }
    let lower = (1..=HIGHEST_ROOM).filter_map(floor_at).find(is_under);
    lower.filter(|floor| floor.xz().distance(point.xz()) < BESIDE).unwrap_or(point)
}

/// How near to its goal a walk must end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Exactly,
    AsNearAsItCan,
}
