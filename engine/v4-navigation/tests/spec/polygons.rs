//! Meshes from a host's own polygons.

use v4_navigation::glam::vec3;
use v4_navigation::*;

use crate::scenes::*;

fn mesh(polygons: &[&[Vec3]]) -> Result<NavMesh, InvalidPolygons> {
    NavMesh::from_polygons(
        polygons.iter().map(|corners| corners.iter().copied()),
        AgentSize::point(),
    )
}

#[test]
fn a_polygon_can_be_concave_and_wound_either_way() {
    let mut corners =
        [at(0.0, 0.0), at(8.0, 0.0), at(8.0, 4.0), at(4.0, 4.0), at(4.0, 8.0), at(0.0, 8.0)];
    for _ in 0..2 {
        let mesh = mesh(&[&corners]).unwrap();
        assert_eq!(mesh.stats().square_meters, 48.0);
        assert_eq!(
            mesh.path(at(8.0, 1.0), at(1.0, 8.0)).unwrap().points(),
            [at(8.0, 1.0), at(4.0, 4.0), at(1.0, 8.0)]
        );
        corners.reverse();
    }
}

#[test]
fn polygons_join_along_part_of_an_edge_and_up_a_step_but_not_at_a_corner_or_up_a_wall() {
    let hall = rectangle([0.0, 0.0], [10.0, 10.0], 0.0);
    let islands = |other: [Vec3; 4]| mesh(&[&hall, &other]).unwrap().stats().islands;
    assert_eq!(islands(rectangle([10.0, 4.0], [14.0, 6.0], 0.0)), 1);
    assert_eq!(islands(rectangle([10.0005, 8.0], [14.0, 16.0], 0.4)), 1);
    assert_eq!(islands(rectangle([10.0, 4.0], [14.0, 6.0], 0.6)), 2);
    assert_eq!(islands(rectangle([10.0, 10.0], [14.0, 14.0], 0.0)), 2);
    assert_eq!(islands(rectangle([0.0, 0.0], [10.0, 10.0], 3.0)), 2);
}

#[test]
fn a_path_has_a_point_where_a_ramp_starts_and_where_it_ends() {
    let ramp = [at(4.0, 0.0), vec3(8.0, 3.0, 0.0), vec3(8.0, 3.0, 2.0), at(4.0, 2.0)];
    let mesh = mesh(&[
        &rectangle([0.0, 0.0], [4.0, 2.0], 0.0),
        &ramp,
        &rectangle([8.0, 0.0], [12.0, 2.0], 3.0),
    ])
    .unwrap();
    let path = mesh.path(at(2.0, 1.0), vec3(10.0, 3.0, 1.0)).unwrap();
    assert_eq!(
        path.points(),
        [at(2.0, 1.0), at(4.0, 1.0), vec3(8.0, 3.0, 1.0), vec3(10.0, 3.0, 1.0)]
    );
    assert_eq!((path.length(), mesh.height_at(at(5.0, 1.0))), (8.0, Some(0.75)));
}

#[test]
fn a_twisted_polygon_keeps_the_height_of_each_corner() {
    let corners = [at(0.0, 0.0), vec3(4.0, 1.0, 0.0), at(4.0, 4.0), vec3(0.0, 2.0, 4.0)];
    let mesh = mesh(&[&corners]).unwrap();
    assert_eq!(corners.map(|corner| mesh.height_at(corner).unwrap()), [0.0, 1.0, 0.0, 2.0]);
}

#[test]
fn bad_polygons_are_refused_by_number() {
    let square = rectangle([0.0, 0.0], [4.0, 4.0], 0.0);
    let refusal = |other: &[Vec3]| mesh(&[&square, other]).unwrap_err();
    assert_eq!(refusal(&[Vec3::ZERO, Vec3::X, Vec3::NAN]), InvalidPolygons::OutOfRange(1));
    assert_eq!(
        refusal(&[at(9.0, 0.0), at(12.0, 3.0), at(12.0, 0.0), at(9.0, 3.0)]),
        InvalidPolygons::CrossesItself(1)
    );
    assert_eq!(refusal(&square), InvalidPolygons::Overlap(0, 1));
    assert_eq!(refusal(&[Vec3::ZERO; 1025]), InvalidPolygons::TooManyCorners(1));
    assert_eq!(mesh(&[&[], &[Vec3::ZERO, Vec3::Y, Vec3::X]]).unwrap_err(), InvalidPolygons::Empty);
}

#[test]
fn a_huge_polygon_is_split_so_that_carving_stays_local_and_no_path_notices() {
    for seed in seeds(10) {
        let mut rng = Rng::new(seed);
        let mut corner =
            |x: f32, z: f32| at(x * rng.between(30.0..200.0), z * rng.between(30.0..200.0));
        let [east, south, west, north] =
            [corner(1.0, 0.1), corner(-0.1, 1.0), corner(-1.0, -0.1), corner(0.1, -1.0)];
        let halves = [vec![east, south, west], vec![west, north, east]];
        let polygons = halves
            .into_iter()
            .zip([WATER, LADDER])
            .map(|(corners, area)| HostPolygon { corners, area });
        let mesh = NavMesh::from_polygons(polygons, AgentSize::point()).unwrap();
        let (stats, area) = (mesh.stats(), (east - west).cross(south - north).length() / 2.0);
        assert_near(stats.square_meters as f32, area, 0.05);
        assert!(stats.islands == 1 && stats.polygons as f32 >= area / 400.0);
        for (from, to) in [(east, south), (east, west), (north * 0.9, south * 0.9)] {
            assert_near(length(&mesh, from, to).unwrap(), from.distance(to), 1e-3);
        }
    }
}
