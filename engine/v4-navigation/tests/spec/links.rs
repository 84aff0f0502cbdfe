//! Ladders, drops and lifts.

use v4_navigation::glam::vec3;
use v4_navigation::*;

use crate::scenes::*;

/// Three platforms of 10 × 10 m, at heights of 0, 4 and 8 m, 200 m apart.
fn platforms() -> NavMesh {
    let platform = |number: f32| {
        quad(rectangle([200.0 * number, 0.0], [200.0 * number + 10.0, 10.0], 4.0 * number))
    };
    bake([0.0, 1.0, 2.0].map(platform).concat())
}

fn on(platform: u32, x: f32) -> Vec3 {
    vec3(200.0 * platform as f32 + x, 4.0 * platform as f32, 5.0)
}

#[test]
fn a_link_added_at_run_time_reaches_across_many_tiles_and_one_way_links_chain() {
    let mut mesh = platforms();
    let first = mesh.add_link(Link::one_way(on(0, 8.0), on(1, 2.0))).unwrap();
    let second = mesh.add_link(Link::one_way(on(1, 8.0), on(2, 2.0))).unwrap();
    let path = mesh.path(on(0, 5.0), on(2, 5.0)).unwrap();
    assert_eq!(
        path.points(),
        [on(0, 5.0), on(0, 8.0), on(1, 2.0), on(1, 8.0), on(2, 2.0), on(2, 5.0)]
    );
    assert_eq!(
        Vec::from_iter((0..5).map(|point| path.link_from(point))),
        [None, Some(first), None, Some(second), None]
    );
    assert_eq!(
        path.links().last(),
        Some(LinkCrossing { link: second, from: on(1, 8.0), to: on(2, 2.0) })
    );

    let spots = [0, 1, 2].map(|platform| mesh.nearest(on(platform, 5.0)).unwrap());
    let table = spots.map(|from| spots.map(|to| mesh.is_reachable(from, to)));
    assert_eq!(table, [[true, true, true], [false, true, true], [false, false, true]]);

    let heading = mesh.distance_field(&[on(2, 5.0)]).heading(spots[0]).unwrap();
    assert_eq!((heading.next, heading.link), (on(0, 8.0), path.links().next()));
    assert_near(heading.distance, path.cost(), 1e-3);
    assert_eq!(mesh.distance_field(&[on(0, 5.0)]).heading(spots[1]), None);
}

#[test]
fn a_link_is_off_while_it_is_closed_covered_or_forbidden() {
    let mut mesh = platforms();
    // Its foot is at the very edge of the platform, which is off the mesh.
    let ladder = Link { area: LADDER, ..Link::two_way(on(0, 10.0), on(1, 2.0)) };
    let id = mesh.add_link(ladder).unwrap();
    let gets_down = |mesh: FilteredMesh<'_>| length(&mesh, on(1, 5.0), on(0, 5.0)).is_some();
    let (anyone, dog) = (Filter::default(), Filter::default().without(LADDER));
    assert!(gets_down(mesh.filtered(&anyone)) && !gets_down(mesh.filtered(&dog)));

    let blocker = mesh.add_obstacle(Volume::cuboid(on(1, 2.0), Vec3::ONE)).unwrap();
    assert!(!gets_down(mesh.filtered(&anyone)));
    mesh.remove_obstacle(blocker).unwrap();
    for (direction, is_open) in [
        (LinkDirection::Closed, false),
        (LinkDirection::OneWay, false),
        (LinkDirection::TwoWay, true),
    ] {
        mesh.set_link(id, Link { direction, ..ladder }).unwrap();
        assert_eq!(gets_down(mesh.filtered(&anyone)), is_open);
    }
    mesh.remove_link(id).unwrap();
    assert!(!gets_down(mesh.filtered(&anyone)));
}

#[test]
fn a_lift_is_taken_when_it_is_cheaper_than_the_stairs() {
    let (mut mesh, below, above) = (bake(two_storeys()), at(18.0, 9.0), vec3(18.0, 3.0, 9.0));
    mesh.add_link(Link { area: LADDER, ..Link::two_way(below, above) }).unwrap();
    let path = mesh.path(below, above).unwrap();
    assert_eq!((path.points(), path.links().count(), path.cost()), (&[below, above][..], 1, 3.0));
    let afraid = Filter::default().with_cost(LADDER, 20.0).unwrap();
    assert_eq!(mesh.filtered(&afraid).path(below, above).unwrap().links().count(), 0);
}
