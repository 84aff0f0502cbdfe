//! Perception and foot IK, each given a 3D level in one line.

use v4_animation::{Feet, GroundHit, Placement, Rig, Seconds, figure};
use v4_navigation::{Level, Triangle, Vec3};
use v4_perception::{Alertness, Observer, Perception, Tag, Target};

#[test]
fn a_guard_sees_a_spy_on_its_own_storey_and_not_through_the_floor_above() {
    let level = Level::new(Triangle::box_between([-20.0, 2.8, -20.0], [20.0, 3.0, 20.0])).unwrap();
    let alertness = |spy_height: f32| {
        let mut perception = Perception::default();
        let guard = Observer::new(Tag::new("Guards")).at(Vec3::Y * 1.7).facing(Vec3::X);
        perception.add_observer('g', guard).unwrap();
        let spy = Target::new(Tag::new("Spies")).at(Vec3::new(6.0, spy_height, 0.0));
        perception.add_target('s', spy).unwrap();
        (0..120).for_each(|_| drop(perception.step(&level)));
        perception.observer('g').unwrap().alertness()
    };
    assert_eq!([2.6, 3.2].map(alertness), [Alertness::Hostile, Alertness::Calm]);
}

#[test]
fn a_foot_is_lifted_on_to_a_step() {
    let floor = Triangle::box_between([-1.0, -0.1, -1.0], [1.0, 0.0, 1.0]);
    let level =
        Level::new([floor, Triangle::box_between([0.0, 0.0, -1.0], [1.0, 0.2, 1.0])].concat())
            .unwrap();
    let skeleton = figure::walker().skeleton;
    let (rig, mut pose) = (Rig::guess(&skeleton).unwrap(), skeleton.rest().clone());

    let ground = |from, range| {
        level
            .raycast(from, Vec3::NEG_Y, range)
            .map(|hit| GroundHit { height: hit.point.y, normal: hit.normal })
    };
    Feet::default().plant(&skeleton, &rig, &mut pose, Placement::default(), &ground, Seconds(0.0));
    let [left, right] = rig.legs().map(|leg| skeleton.world(&pose)[leg.toe].translation.y);
    assert!((left - 0.22).abs() < 1e-3 && (right - 0.02).abs() < 1e-3, "{left}, {right}");
}
