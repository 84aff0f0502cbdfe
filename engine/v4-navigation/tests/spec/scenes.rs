//! Floors and buildings to test in.

use std::ops::Range;

use v4_navigation::glam::{vec2, vec3};
use v4_navigation::*;

pub(crate) const WATER: Area = Area::new(1).unwrap();
pub(crate) const LADDER: Area = Area::new(2).unwrap();

/// The seeds of a property test. Set `V4_SEEDS=100` to run a hundred times as many.
pub(crate) fn seeds(count: u64) -> Range<u64> {
    0..count * std::env::var("V4_SEEDS").map_or(1, |factor| factor.parse().unwrap())
}

#[track_caller]
pub(crate) fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}

/// A point at a height of 0.
pub(crate) fn at(x: f32, z: f32) -> Vec3 {
    vec3(x, 0.0, z)
}

pub(crate) fn lift(point: Vec2) -> Vec3 {
    at(point.x, point.y)
}

pub(crate) fn rectangle([left, near]: [f32; 2], [right, far]: [f32; 2], y: f32) -> [Vec3; 4] {
    [vec3(left, y, near), vec3(right, y, near), vec3(right, y, far), vec3(left, y, far)]
}

/// One polygon from the origin, for an agent with no width.
pub(crate) fn floor(width: f32, depth: f32) -> NavMesh {
    NavMesh::from_polygons([rectangle([0.0, 0.0], [width, depth], 0.0)], AgentSize::point())
        .unwrap()
}

/// A volume 2 m high, on the ground between two corners.
pub(crate) fn block(from: [f32; 2], to: [f32; 2]) -> Volume {
    Volume::around([0.0, 2.0].into_iter().flat_map(|y| rectangle(from, to, y)))
}

/// The length of the path, if it gets there.
pub(crate) fn length(ground: &impl Navigation, from: Vec3, to: Vec3) -> Option<f32> {
    Some(ground.path(from, to).unwrap()).filter(|path| !path.is_partial()).map(|path| path.length())
}

pub(crate) fn boxes(corners: &[([f32; 3], [f32; 3])]) -> Vec<Triangle> {
    corners.iter().flat_map(|(from, to)| Triangle::box_between(*from, *to)).collect()
}

/// It faces up, whichever way the corners go.
pub(crate) fn quad(mut corners: [Vec3; 4]) -> [Triangle; 2] {
    if Triangle::from([corners[0], corners[1], corners[2]]).normal().y < 0.0 {
        corners.reverse();
    }
    let [first, second, third, fourth] = corners;
    [[first, second, third].into(), [first, third, fourth].into()]
}

pub(crate) fn bake(triangles: Vec<Triangle>) -> NavMesh {
    NavMesh::bake(&Level::new(triangles).unwrap(), AgentSize::default()).unwrap()
}

/// Ground of 20 × 12 m. A floor at 3 m covers all of it from x = 12, and 15 steps of 0.2 × 0.4 m
/// lead up to that from x = 6, between z = 0 and z = 3.
pub(crate) fn two_storeys() -> Vec<Triangle> {
    let mut triangles =
        boxes(&[([0.0, -0.2, 0.0], [20.0, 0.0, 12.0]), ([12.0, 2.8, 0.0], [20.0, 3.0, 12.0])]);
    for step in (0..15).map(|step| step as f32) {
        triangles.extend(Triangle::box_between(
            [6.0 + 0.4 * step, 0.0, 0.0],
            [12.0, 0.2 * (step + 1.0), 3.0],
        ));
    }
    triangles
}

/// 24 × 24 m of ground, with decks at 3 and 6 m, ramps up to them, and turned boxes on all three.
pub(crate) fn random_building(rng: &mut Rng) -> Vec<Triangle> {
    let mut triangles = boxes(&[([0.0, -0.2, 0.0], [24.0, 0.0, 24.0])]);
    for (top, side) in [(3.0, 0.0), (6.0, 14.0)] {
        let (edge, ramp) = (rng.between(9.0..12.0) + top, side + rng.between(1.0..5.0));
        triangles.extend(Triangle::box_between([edge, top - 0.2, 0.0], [24.0, top, 24.0]));
        let foot = edge - rng.between(5.0..8.0) - if top > 3.0 { 6.0 } else { 0.0 };
        triangles.extend(quad([
            at(foot, ramp),
            vec3(edge, top, ramp),
            vec3(edge, top, ramp + 3.0),
            at(foot, ramp + 3.0),
        ]));
    }
    for _ in 0..14 {
        let size = vec3(rng.between(0.2..4.0), rng.between(0.1..2.5), rng.between(0.2..2.0));
        let corner =
            vec3(rng.between(0.0..22.0), 3.0 * rng.below(3) as f32, rng.between(0.0..22.0));
        let turn = vec2(rng.between(-1.0..1.0), rng.between(-1.0..1.0)).normalize();
        let place = |point: Vec3| corner + lift(turn.rotate(point.xz())).with_y(point.y);
        triangles.extend(
            Triangle::box_between(Vec3::ZERO, size)
                .map(|triangle| Triangle::from(triangle.corners.map(place))),
        );
    }
    triangles
}

/// Walks a path in steps of 5 cm, and checks that each point is reached, on its own storey.
#[track_caller]
pub(crate) fn assert_walkable(ground: &impl Navigation, path: &NavPath) {
    let mut walker = ground.nearest(path.points()[0]).unwrap();
    let near = 0.002 + walker.position.abs().max_element() * 4e-6;
    for (number, [from, to]) in path.points().array_windows().enumerate() {
        if path.link_from(number).is_some() {
            walker = ground.nearest(*to).unwrap();
            continue;
        }
        let steps = (from.distance(*to) / 0.05).ceil().clamp(1.0, 200.0);
        for step in 1..=steps as u32 {
            let wanted = from + (to - from) * (step as f32 / steps);
            walker = ground.move_along(walker, (wanted - walker.position).xz());
            let off = walker.position - wanted;
            assert!(
                off.xz().length() <= near && off.y.abs() <= 0.8,
                "{wanted} is {off} off the mesh, on {path:?}"
            );
        }
    }
}
