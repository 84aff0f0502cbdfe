//! A mesh from the host's own polygons.

use std::collections::BTreeMap;

use glam::{DVec3, Vec2, Vec3, Vec3Swizzles};

use super::NavMesh;
use super::subdivide::subdivide;
use super::welder::{Numbered, Welder};
use crate::agent_size::{AgentSize, InvalidSetting};
use crate::area::Area;
use crate::geometry::{
    Ring, WORLD_EDGE, is_in_world, merge_convex, sides, signed_area, split_convex, turn,
};
use crate::surface::{Face, Floor, Layout};

pub(super) const MAX_CORNERS: usize = 1024;
/// A polygon whose corners are this near to a plane is flat, in metres.
const FLAT: f32 = 0.001;

/// One walkable polygon of the host's own, for [`NavMesh::from_polygons`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HostPolygon {
    /// Up to 1,024 corners, in order round it either way. It need not be convex or flat.
    pub corners: Vec<Vec3>,
    /// Its kind of ground.
    pub area: Area,
}

impl<Corners: IntoIterator<Item = Vec3>> From<Corners> for HostPolygon {
    fn from(corners: Corners) -> HostPolygon {
        HostPolygon { corners: corners.into_iter().collect(), area: Area::GROUND }
    }
}

/// Why polygons do not make a mesh. Polygons are numbered from 0.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum InvalidPolygons {
    #[error(transparent)]
    Agent(#[from] InvalidSetting),
    #[error("no polygon has any area when it is seen from above")]
    Empty,
    #[error(
        "polygon {0} has a corner that is not finite, or is over {WORLD_EDGE} m from the origin"
    )]
    OutOfRange(usize),
    #[error("polygon {0} has more than {MAX_CORNERS} corners")]
    TooManyCorners(usize),
    #[error("polygon {0} crosses itself")]
    CrossesItself(usize),
    #[error("polygons {0} and {1} lie on top of each other")]
    Overlap(usize, usize),
}

impl NavMesh {
    /// Makes a mesh from polygons that already keep clear of walls, such as another engine's
    /// navigation mesh or one drawn by hand. Polygons are joined where their edges run together to
    /// within a millimetre seen from above, and within the agent's climb in height. They need not
    /// share corners. The agent's radius and height are used for obstacles.
    pub fn from_polygons(
        polygons: impl IntoIterator<Item = impl Into<HostPolygon>>,
        agent: AgentSize,
    ) -> Result<NavMesh, InvalidPolygons> {
        agent.check()?;
        let mut welder = Welder::new(agent.climb);
        let mut numbered = Vec::new();
        for (source, polygon) in polygons.into_iter().enumerate() {
            let HostPolygon { corners, area } = polygon.into();
            if corners.len() > MAX_CORNERS {
                return Err(InvalidPolygons::TooManyCorners(source));
            } else if !corners.iter().all(|corner| is_in_world(*corner)) {
                return Err(InvalidPolygons::OutOfRange(source));
            }
            let corners = corners.iter().map(|corner| (welder.number(*corner), corner.y)).collect();
            numbered.push(Numbered { source, corners, area });
        }
        let mut points = Vec::from_iter(welder.points.iter().map(|point| point.xz()));
        let mut numbered = oriented(&points, numbered)?;
        welder.add_junctions(&mut numbered);
        let faces = faces(&points, &numbered, &[])?;
        let faces = subdivide(&mut points, faces);
        Ok(NavMesh::new(Layout { agent, points, faces, walls: Vec::new() }))
    }
}

/// The convex faces of polygons that are [`oriented`]. The walls must be in order.
pub(super) fn faces(
    points: &[Vec2],
    polygons: &[Numbered],
    walls: &[[u32; 2]],
) -> Result<Vec<Face>, InvalidPolygons> {
    let mut edges = Vec::new();
    for polygon in polygons {
        edges.extend(sides(&polygon.corners).map(|[start, end]| (start.0, end.0, polygon.source)));
    }
    edges.sort_unstable();
    if let Some([one, other]) =
        edges.array_windows().find(|[one, other]| (one.0, one.1) == (other.0, other.1))
    {
        return Err(InvalidPolygons::Overlap(one.2, other.2));
    }
    let mut faces = Vec::new();
    for polygon in polygons {
        add_faces(points, polygon, &mut faces)
            .ok_or(InvalidPolygons::CrossesItself(polygon.source))?;
    }
    let mut rings = Vec::from_iter(faces.iter().map(|face| face.ring.clone()));
    merge_convex(points, &mut rings, |one, other, edge| {
        let (one, other) = (&faces[one], &faces[other]);
        let is_level = |point: &u32| {
            let at = points[*point as usize];
            (one.floor.height(at) - other.floor.height(at)).abs() <= FLAT
        };
        one.area == other.area
            && walls.binary_search(&edge).is_err()
            && one.ring.iter().chain(&other.ring).all(is_level)
    });
    let faces = faces.into_iter().zip(rings).filter(|(_, ring)| !ring.is_empty());
    let faces = Vec::from_iter(faces.map(|(face, ring)| Face { ring, ..face }));
    if faces.is_empty() {
        return Err(InvalidPolygons::Empty);
    }
    Ok(faces)
}

/// Turns each polygon so that its inside is on the left, and drops those that have no inside.
pub(super) fn oriented(
    points: &[Vec2],
    mut polygons: Vec<Numbered>,
) -> Result<Vec<Numbered>, InvalidPolygons> {
    for Numbered { corners, source, .. } in &mut polygons {
        corners.dedup_by_key(|corner| corner.0);
        if matches!(corners[..], [first, .., last] if first.0 == last.0) {
            corners.pop();
        }
        let at = Vec::from_iter(corners.iter().map(|corner| points[corner.0 as usize]));
        let crosses = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
            turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0
        };
        if sides(&at).any(|one| sides(&at).any(|other| crosses(one, other))) {
            return Err(InvalidPolygons::CrossesItself(*source));
        }
        match signed_area(at.into_iter()) {
            0.0 => corners.clear(),
            ..0.0 => corners.reverse(),
            _ => {}
        }
    }
    polygons.retain(|polygon| !polygon.corners.is_empty());
    Ok(polygons)
}

/// Adds a polygon as convex faces that are each flat; `None` if it cannot be split.
fn add_faces(points: &[Vec2], polygon: &Numbered, faces: &mut Vec<Face>) -> Option<()> {
    let heights = BTreeMap::from_iter(polygon.corners.iter().copied());
    let lifted = |point: &u32| {
        Vec3::new(points[*point as usize].x, heights[point], points[*point as usize].y)
    };
    let mut waiting =
        split_convex(points, polygon.corners.iter().map(|corner| corner.0).collect())?;
    while let Some(ring) = waiting.pop() {
        let corners = Vec::from_iter(ring.iter().map(lifted));
        let floor = plane_through(&corners);
        let is_flat =
            corners.iter().all(|corner| (floor.height(corner.xz()) - corner.y).abs() <= FLAT);
        match halves(points, &ring).filter(|_| !is_flat) {
            Some(halves) => waiting.extend(halves),
            None => faces.push(Face { ring, area: polygon.area, floor }),
        }
    }
    Some(())
}

/// A convex ring split along a diagonal that leaves some area on both sides, if it has one.
fn halves(points: &[Vec2], ring: &[u32]) -> Option<[Ring; 2]> {
    let half = |start: usize, steps: usize| {
        Ring::from_iter((start..=start + steps).map(|at| ring[at % ring.len()]))
    };
    let has_area =
        |half: &Ring| signed_area(half.iter().map(|point| points[*point as usize])) > 0.0;
    let diagonals = (2..=ring.len() / 2)
        .rev()
        .flat_map(|steps| (0..ring.len()).map(move |start| (start, steps)));
    let mut splits = diagonals
        .map(|(start, steps)| [half(start, steps), half(start + steps, ring.len() - steps)]);
    splits.find(|halves| halves.iter().all(has_area))
}

/// By Newell's method.
fn plane_through(corners: &[Vec3]) -> Floor {
    let from_first = |corner: Vec3| corner.as_dvec3() - corners[0].as_dvec3();
    let normal: DVec3 =
        sides(corners).map(|[start, end]| from_first(start).cross(from_first(end))).sum();
    let slope = (-normal.xz() / normal.y).as_vec2();
    Floor::Plane {
        origin: corners[0],
        slope: if slope.length() <= 1e6 { slope } else { Vec2::ZERO },
    }
}
