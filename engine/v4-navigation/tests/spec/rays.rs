//! Rays against a level's triangles.

use v4_navigation::glam::vec3;
use v4_navigation::*;

use crate::scenes::*;

#[test]
fn a_ray_gives_the_first_surface_with_its_normal_toward_the_ray() {
    let level = Level::new(two_storeys()).unwrap();
    let hit = level.raycast(vec3(14.0, 1.0, 6.0), vec3(3.0, 4.0, 0.0), f32::INFINITY).unwrap();
    // 1.8 m up to the ceiling, on a 3-4-5 slope.
    assert!(
        hit.point.abs_diff_eq(vec3(15.35, 2.8, 6.0), 1e-5) && hit.normal == Vec3::NEG_Y,
        "{hit:?}"
    );
    assert_near(hit.distance, 2.25, 1e-5);
    assert_eq!(level.raycast(vec3(14.0, 1.0, 6.0), Vec3::Y, 1.7), None);
    assert_eq!(level.raycast(vec3(14.0, 2.9, 6.0), Vec3::Y, 1.0).unwrap().normal, Vec3::NEG_Y);
    for (from, direction, range) in [
        (Vec3::NAN, Vec3::Y, 9.0),
        (Vec3::ONE, Vec3::ZERO, 9.0),
        (Vec3::ONE, Vec3::NEG_Y, f32::NAN),
        (Vec3::ONE, Vec3::NEG_Y, -1.0),
    ] {
        assert_eq!(level.raycast(from, direction, range), None);
    }
    assert_eq!(
        Level::new([[Vec3::ZERO; 3]; 0]).unwrap().raycast(Vec3::ONE, Vec3::NEG_Y, 9.0),
        None
    );
}

#[test]
fn a_floor_blocks_sight_between_storeys_but_not_to_a_point_that_lies_on_it() {
    let (level, eye) = (Level::new(two_storeys()).unwrap(), vec3(14.0, 1.7, 6.0));
    assert!(
        level.is_clear(eye, at(18.0, 9.0))
            && level.is_clear(at(14.0, 6.0), at(18.0, 9.0))
            && level.is_clear(eye, eye)
    );
    assert!(!level.is_clear(eye, vec3(18.0, 3.0, 9.0)) && !level.is_clear(eye, Vec3::NAN));
}

#[test]
fn rays_agree_with_the_slab_method_on_boxes_and_none_slips_through_a_seam() {
    for seed in seeds(10) {
        let mut rng = Rng::new(seed);
        let mut point =
            || vec3(rng.between(-9.0..9.0), rng.between(-9.0..9.0), rng.between(-9.0..9.0));
        let corners = Vec::from_iter(
            (0..30).map(|_| (point(), point().abs() / 3.0)).map(|(low, size)| [low, low + size]),
        );
        let level =
            Level::new(corners.iter().flat_map(|[low, high]| Triangle::box_between(*low, *high)))
                .unwrap();
        for _ in 0..200 {
            let (from, direction) = (point(), point().normalize());
            let through = |[low, high]: &[Vec3; 2]| {
                let (one, other) = ((low - from) / direction, (high - from) / direction);
                let (enters, leaves) = (one.min(other).max_element(), one.max(other).min_element());
                (enters <= leaves && leaves >= 0.0).then_some(if enters >= 0.0 {
                    enters
                } else {
                    leaves
                })
            };
            let expected = corners.iter().filter_map(through).reduce(f32::min);
            assert_near(
                level.raycast(from, direction, 99.0).map_or(-1.0, |hit| hit.distance),
                expected.unwrap_or(-1.0),
                1e-3,
            );
        }
        // From inside a box, straight at each corner and at the middle of each face's diagonal.
        let [low, high] = corners[0];
        let (alone, inside) = (Triangle::box_between(low, high), low + (high - low) * 0.3);
        let aims = alone.iter().flat_map(|triangle| {
            [triangle.corners[1], (triangle.corners[0] + triangle.corners[2]) / 2.0]
        });
        let level = Level::new(alone).unwrap();
        assert!(aims.into_iter().all(|aim| level.raycast(inside, aim - inside, 99.0).is_some()));
    }
}
