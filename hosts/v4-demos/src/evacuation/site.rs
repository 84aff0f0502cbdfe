//! Where an evacuation takes place, and where its people start.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_core::{Point, Rng};
use v4_crowd::Agent;
use v4_navigation::{AsNav, Grid, Level, MeshPolygon, NavMesh, NavPoint, NavRef, Navigation};

/// The least gap between two who start side by side, in metres.
const GAP: f32 = 0.02;
/// One is off a mesh when it is this far from it: to the side, and in height. In metres.
const OFF_MESH: Vec3 = Vec3::new(0.01, 0.5, 0.01);
/// Far from the origin, it is on the mesh within this share of its distance more.
const ROUNDING: f32 = 8e-6;

pub(super) enum Site {
    Map(Grid),
    /// With no triangles, nothing muffles the shot.
    Level(Option<Level>, NavMesh),
}

impl AsNav for Site {
    fn as_nav(&self) -> NavRef<'_> {
        match self {
            Site::Map(grid) => grid.as_nav(),
            Site::Level(_, mesh) => mesh.as_nav(),
        }
    }
}

impl Site {
    /// In square metres.
    pub(super) fn area(&self) -> f32 {
        match self {
            Site::Map(grid) => {
                grid.open_cells().count() as f32 * grid.cell_size() * grid.cell_size()
            }
            Site::Level(_, mesh) => mesh.stats().square_meters as f32,
        }
    }

    pub(super) fn is_in_wall(&self, agent: &Agent) -> bool {
        match self {
            Site::Map(grid) => !grid.is_open(grid.cell_at(agent.position())),
            Site::Level(_, mesh) => {
                let is_underfoot = |floor: NavPoint| {
                    (floor.position - agent.feet())
                        .abs()
                        .cmplt(OFF_MESH + agent.position().abs().max_element() * ROUNDING)
                        .all()
                };
                !agent.is_on_link() && !mesh.nearest(agent.feet()).is_some_and(is_underfoot)
            }
        }
    }

    /// Spots all over the floor at which bodies do not overlap, or else how many there is room for. In
    /// a level, each has a way to one of `exits`.
    pub(super) fn spots(
        &self,
        count: usize,
        radius: f32,
        exits: &[Vec3],
        rng: &mut Rng,
    ) -> Result<Vec<Vec3>, usize> {
        let least = 2.0 * radius + GAP;
        // Finer until it has enough, so that a thin corridor gets its share too.
        let mut pitch = ((self.area() / count.max(1) as f32).sqrt() * 0.7).max(least);
        let mut spots = self.lattice(pitch, exits);
        while spots.len() < count && pitch > least {
            pitch = (pitch * 0.8).max(least);
            spots = self.lattice(pitch, exits);
        }
        if spots.len() < count {
            return Err(spots.len());
        }
        let play = (pitch - least) / 2.0 * std::f32::consts::FRAC_1_SQRT_2;
        let mut take = |_| {
            let spot = spots.swap_remove(rng.below(spots.len() as u32) as usize);
            let shake = Vec2::new(rng.between(-play..play), rng.between(-play..play));
            match self {
                Site::Map(grid) => Navigation::raycast(grid, spot, shake).end.position,
                Site::Level(_, mesh) => mesh.raycast(spot, shake).end.position,
            }
        };
        Ok((0..count).map(&mut take).collect())
    }

    /// The points of the floor whose x and z are odd multiples of half of `pitch`.
    fn lattice(&self, pitch: f32, exits: &[Vec3]) -> Vec<NavPoint> {
        let within = move |low: Vec2, high: Vec2| {
            let [first, last] =
                [(low / pitch - 0.5).ceil(), (high / pitch - 0.5).floor()].map(|it| it.as_ivec2());
            (first.y..=last.y).flat_map(move |z| {
                (first.x..=last.x).map(move |x| (Vec2::new(x as f32, z as f32) + 0.5) * pitch)
            })
        };
        match self {
            Site::Map(grid) => {
                let open = within(Vec2::ZERO, grid.size().as_vec2() * grid.cell_size())
                    .filter(|at| grid.is_open(grid.cell_at(*at)));
                open.filter_map(|at| grid.nearest(at.y_up())).collect()
            }
            Site::Level(_, mesh) => {
                let exits = Vec::from_iter(exits.iter().filter_map(|exit| mesh.nearest(*exit)));
                let in_polygon = |polygon: MeshPolygon<'_>| {
                    let corners = Vec::from_iter(polygon.corners().map(|corner| corner.xz()));
                    let (low, high) =
                        corners.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), at| {
                            (low.min(*at), high.max(*at))
                        });
                    let inside = within(low, high).filter(|at| is_inside(&corners, *at));
                    Vec::from_iter(inside.filter_map(|at| mesh.nearest(polygon.point_at(at))))
                };
                let has_way_out =
                    |spot: &NavPoint| exits.iter().any(|exit| mesh.is_reachable(*spot, *exit));
                mesh.polygons().flat_map(in_polygon).filter(has_way_out).collect()
            }
        }
    }
}

/// Of a convex polygon. A point on an edge is in neither of its two polygons.
fn is_inside(corners: &[Vec2], point: Vec2) -> bool {
    let ends = corners.iter().cycle().skip(1);
    let mut sides = corners
        .iter()
        .zip(ends)
        .map(|(start, end)| (end - start).normalize_or_zero().perp_dot(point - start));
    sides.clone().all(|side| side > 1e-3) || sides.all(|side| side < -1e-3)
}
