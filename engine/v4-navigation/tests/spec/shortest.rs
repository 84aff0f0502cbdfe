//! Paths, fields and reachability against the oracle, on random ground.

use v4_navigation::glam::vec2;
use v4_navigation::*;

use crate::oracle::Oracle;
use crate::scenes::*;

const SIDE: u32 = 12;

/// Squares of 1 m, some of them closed, and what has been added to their mesh.
struct Scene {
    origin: Vec2,
    mesh: NavMesh,
    filter: Filter,
    obstacles: Vec<Vec<Vec2>>,
    rng: Rng,
}

impl Scene {
    /// A closed square is left out of the mesh, is water that the filter avoids, or is carved.
    fn new(seed: u64, origin: Vec2) -> Scene {
        let mut rng = Rng::new(seed);
        let (closed_share, ways) = (rng.between(0.0..0.35), 1 + rng.below(3));
        let (mut polygons, mut carved, mut obstacles) = (Vec::new(), Vec::new(), Vec::new());
        for square in 0..SIDE * SIDE {
            let low = origin + vec2((square % SIDE) as f32, (square / SIDE) as f32);
            let corners = rectangle(low.into(), (low + 1.0).into(), 0.0);
            let way = rng.chance(closed_share).then(|| rng.below(ways));
            obstacles.extend(way.map(|_| corners.map(|corner| corner.xz()).to_vec()));
            match way {
                Some(0) => continue,
                Some(1) => carved.push(block(low.into(), (low + 1.0).into())),
                _ => {}
            }
            polygons.push(HostPolygon {
                corners: corners.into(),
                area: if way == Some(2) { WATER } else { Area::GROUND },
            });
        }
        let mut mesh = NavMesh::from_polygons(polygons, AgentSize::point()).unwrap();
        carved.into_iter().for_each(|volume| _ = mesh.add_obstacle(volume).unwrap());
        let filter = if ways == 3 { Filter::default().without(WATER) } else { Filter::default() };
        Scene { origin, mesh, filter, obstacles, rng }
    }

    fn point(&mut self) -> Vec2 {
        self.origin + vec2(self.rng.between(0.1..11.9), self.rng.between(0.1..11.9))
    }

    fn add_turned_crates(&mut self, count: u32) {
        for _ in 0..count {
            let size = Vec3::new(self.rng.between(0.1..4.0), 2.0, self.rng.between(0.1..1.5));
            let volume =
                Volume::cuboid(lift(self.point()), size).turned(self.rng.between(0.0..3.2));
            self.obstacles.push(volume.outline().to_vec());
            self.mesh.add_obstacle(volume).unwrap();
        }
    }

    /// Points are often on the half-metre grid, so that many are in line with corners, or on edges.
    fn free_points(&mut self, oracle: &Oracle, count: usize) -> Vec<Vec2> {
        let point = || {
            let point = self.point();
            if self.rng.chance(0.5) {
                ((point * 2.0).round() / 2.0).clamp(self.origin + 0.5, self.origin + 11.5)
            } else {
                point
            }
        };
        let is_well_clear = |point: &Vec2| {
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .iter()
                .all(|side| oracle.is_free(point + side * 0.02))
        };
        std::iter::repeat_with(point).filter(is_well_clear).take(count).collect()
    }

    /// Returns how many of its trips had a path.
    fn check(&mut self, seed: u64, link_count: usize, tolerance: f32) -> usize {
        let bounds = [self.origin, self.origin + SIDE as f32];
        let oracle = Oracle::new(&self.obstacles, 1e-6, bounds);
        let (points, mut links) = (self.free_points(&oracle, 12), Vec::new());
        for from in 1..=link_count {
            let (to, length) = (from + 5, self.rng.between(0.0..14.0));
            let link = Link { length, ..Link::one_way(lift(points[from]), lift(points[to])) };
            let is_two_way = self.rng.chance(0.5);
            self.mesh
                .add_link(if is_two_way {
                    Link { direction: LinkDirection::TwoWay, ..link }
                } else {
                    link
                })
                .unwrap();
            // The oracle works back from the goal.
            links.push((to, from, length));
            links.extend(is_two_way.then_some((from, to, length)));
        }
        let (mesh, goal) = (self.mesh.filtered(&self.filter), lift(points[0]));
        let (field, expected) = (mesh.distance_field(&[goal]), oracle.costs(&points, &links));
        for (number, expected) in expected.iter().enumerate() {
            let start = lift(points[number]);
            let (path, on_mesh) = (mesh.path(start, goal).unwrap(), mesh.nearest(start).unwrap());
            let by_field = field.heading(on_mesh).map(|heading| heading.distance);
            for (kind, found) in
                [("path", (!path.is_partial()).then(|| path.cost())), ("field", by_field)]
            {
                let is_near = |other: Option<f32>, within| {
                    (found.unwrap_or(-1.0) - other.unwrap_or(-1.0)).abs() <= within
                };
                // Carving can close a gap of under a millimetre.
                let with_no_slits =
                    || Oracle::new(&self.obstacles, 3e-4, bounds).costs(&points, &links)[number];
                let agrees = is_near(*expected, tolerance) || is_near(with_no_slits(), tolerance);
                assert!(
                    agrees,
                    "seed {seed}, from {start} to {goal}: the {kind} has {found:?}, not {expected:?}"
                );
            }
            assert_eq!(
                mesh.is_reachable(on_mesh, mesh.nearest(goal).unwrap()),
                !path.is_partial(),
                "seed {seed}"
            );
            if link_count == 0 {
                assert_near(path.length(), path.cost(), 1e-3);
            }
            assert_walkable(&mesh, &path);
        }
        expected.iter().flatten().count()
    }
}

#[test]
fn among_squares_that_are_missing_filtered_or_carved_every_way_is_the_shortest() {
    let found: usize =
        seeds(60).map(|seed| Scene::new(seed, Vec2::ZERO).check(seed, 0, 1e-3)).sum();
    assert!(found > 400, "most trips should have a path, and {found} did");
}

#[test]
fn among_turned_crates_that_overlap_every_way_is_the_shortest() {
    for seed in seeds(60) {
        let mut scene = Scene::new(seed, Vec2::splat(-6.0));
        scene.add_turned_crates(1 + seed as u32 % 12);
        scene.check(seed, 0, 5e-3);
    }
}

#[test]
fn with_links_and_teleporters_every_way_is_the_cheapest() {
    for seed in seeds(60) {
        let mut scene = Scene::new(seed, Vec2::ZERO);
        scene.add_turned_crates(seed as u32 % 3);
        scene.check(seed, 1 + seed as usize % 5, 5e-3);
    }
}

#[test]
fn five_kilometres_from_the_origin_ways_are_as_short_to_within_rounding() {
    for seed in seeds(20) {
        Scene::new(seed, vec2(5000.0, -5000.0)).check(seed, seed as usize % 2, 5e-3);
    }
}

#[test]
fn a_field_of_pillars_too_open_for_an_index_still_gives_the_shortest_ways() {
    // Thin pillars on a ring all see each other.
    let (mut rng, mut polygons, mut obstacles) = (Rng::new(1), Vec::new(), Vec::new());
    for square in 0..60 * 60 {
        let low = vec2((square % 60) as f32, (square / 60) as f32);
        // Heights differ, so that no squares are merged.
        let corners = rectangle(low.into(), (low + 1.0).into(), rng.between(0.0..0.1));
        let is_pillar = rng.chance(0.02);
        obstacles.extend(is_pillar.then(|| corners.map(|corner| corner.xz()).to_vec()));
        polygons.extend((!is_pillar).then_some(corners));
    }
    let mesh = NavMesh::from_polygons(polygons, AgentSize::point()).unwrap();
    assert_eq!(mesh.stats().index_bytes, 0);
    let oracle = Oracle::new(&obstacles, 1e-6, [Vec2::ZERO, Vec2::splat(60.0)]);
    let points =
        Vec::from_iter((0..40).map(|_| mesh.random_point(&mut rng).unwrap().position.xz()));
    for (point, expected) in points.iter().zip(oracle.costs(&points, &[])) {
        assert_near(length(&mesh, lift(*point), lift(points[0])).unwrap(), expected.unwrap(), 1e-3);
    }
}

#[test]
fn a_wall_with_no_thickness_is_walked_round() {
    // Two squares of 4 m side by side with a wall between them, and a strip that joins them beyond it.
    let text = "mesh 3  8 3  0 0 4 0 8 0 0 4 4 4 8 4 0 6 8 6
        1 4 1 2 5 4  0 0 -2 3   1 4 2 3 6 5  -1 0 0 3   1 5 4 5 6 8 7  0 1 2 0 0";
    let mesh = NavMesh::read_flat(&Document::new("slit.mesh", text)).unwrap();
    let path = mesh.path(at(1.0, 0.0), at(7.0, 0.0)).unwrap();
    assert_eq!(path.points(), [at(1.0, 0.0), at(4.0, 4.0), at(7.0, 0.0)]);
    assert_eq!(path.length(), 10.0);
}
