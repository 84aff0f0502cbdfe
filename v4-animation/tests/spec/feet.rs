//! Feet on slopes and stairs.

use v4_animation::{
    Character, Database, Dataset, Feet, GroundHit, Placement, Pose, Rig, Seconds, Stick, Vec2, Vec3,
};

use crate::assert_near;
use crate::locomotion::{IN_PLACE, MOVE, TRAVELLING};
use crate::slider::{Player, TICK, read};

/// The figure's toes are this high when its feet are flat on the ground.
const TOE_HEIGHT: f32 = 0.02;

fn slope(degrees: f32) -> impl Fn(Vec3) -> GroundHit {
    let normal = v4_animation::Quat::from_rotation_x(-degrees.to_radians()) * Vec3::Y;
    move |at| GroundHit { height: -at.z * normal.z / normal.y, normal }
}

fn stairs(rise: f32) -> impl Fn(Vec3) -> GroundHit {
    move |at| GroundHit { height: (at.z / 0.3).floor() * rise, normal: Vec3::Y }
}

/// One tick: each toe as the level clip has it, and then the hips, each toe and each ankle in the world.
struct Frame {
    level: [Vec3; 2],
    hips: Vec3,
    toes: [Vec3; 2],
    ankles: [Vec3; 2],
}

fn planted(
    feet: &mut Feet,
    rig: &Rig,
    pose: &mut Pose,
    placement: Placement,
    surface: &dyn Fn(Vec3) -> GroundHit,
) -> Frame {
    let skeleton = &TRAVELLING.skeleton;
    let level = rig.legs().map(|leg| skeleton.world_of(pose, leg.toe).translation);
    feet.plant(skeleton, rig, pose, placement, &|from, _| Some(surface(from)), TICK);
    let at = |joint| placement.transform().point(skeleton.world_of(pose, joint).translation);
    Frame {
        level,
        hips: at(rig.hips()),
        toes: rig.legs().map(|leg| at(leg.toe)),
        ankles: rig.legs().map(|leg| at(leg.limb.joints()[2])),
    }
}

fn walk(speed: f32, surface: &dyn Fn(Vec3) -> GroundHit) -> Vec<Frame> {
    let (mut player, mut feet) =
        (Player::of(read(MOVE, &IN_PLACE).expect("valid")), Feet::default());
    player.set("speed", speed);
    let frames = (0..400).map(|_| {
        player.ticks(1);
        let mut placement = player.animator.placement();
        placement.position.y = surface(placement.position).height;
        let (pose, rig) = (
            player.poser.pose(&player.graph, &player.animator),
            player.graph.rig().expect("it has legs"),
        );
        planted(&mut feet, rig, pose, placement, surface)
    });
    frames.collect()
}

/// How far each toe that its clip has down is from standing on the surface.
fn errors(frames: &[Frame], surface: &dyn Fn(Vec3) -> GroundHit) -> Vec<f32> {
    let toes = frames.iter().flat_map(|frame| frame.level.iter().zip(frame.toes));
    let down = toes.filter(|(level, _)| level.y < TOE_HEIGHT + 0.002);
    let errors = Vec::from_iter(down.map(|(_, toe)| toe.y - TOE_HEIGHT - surface(toe).height));
    assert!(errors.len() > frames.len() / 3);
    errors
}

fn worst(errors: &[f32]) -> f32 {
    errors.iter().map(|error| error.abs()).fold(0.0, f32::max)
}

#[test]
fn planted_toes_are_within_2_cm_of_a_slope_of_30_degrees_and_lie_along_it() {
    for (degrees, speed) in [(30.0, 1.3), (-30.0, 1.3), (30.0, 3.2), (-30.0, 0.0)] {
        let frames = walk(speed, &slope(degrees));
        let error = worst(&errors(&frames, &slope(degrees)));
        assert!(error < 0.02, "{error} on {degrees}° at {speed}");
    }
    let frame = walk(0.0, &slope(30.0)).pop().unwrap();
    // The ankle is 6 cm over the toe and 14 cm behind it, turned by 30°.
    assert_near(frame.ankles[0] - frame.toes[0], [0.0, -0.018, -0.151], 0.003);
}

#[test]
fn a_motion_matched_character_climbs_a_slope_too() {
    let rig = Rig::guess(&TRAVELLING.skeleton).unwrap();
    let database =
        Database::new(&v4_animation::figure::walker(), &rig, Dataset::default()).unwrap();
    let (mut hero, mut feet, surface) =
        (Character::new(&database, Placement::default()), Feet::default(), slope(30.0));
    let frames = Vec::from_iter((0..400).map(|_| {
        hero.step(&database, &Stick::new(Vec2::Y * 1.3), TICK);
        hero.set_position(hero.goal().position.with_y(surface(hero.goal().position).height));
        planted(&mut feet, database.rig(), &mut hero.pose().clone(), hero.placement(), &surface)
    }));
    assert!(worst(&errors(&frames, &surface)) < 0.02);
}

#[test]
fn on_stairs_no_foot_sinks_in_and_the_hips_glide() {
    for rise in [0.17, -0.17] {
        let (surface, frames) = (stairs(rise), walk(1.0, &stairs(rise)));
        // A toe can brush the edge of a step on its way over, for a single tick.
        let depths = |frame: &Frame| {
            let points = frame.toes.into_iter().chain(frame.ankles);
            worst(&Vec::from_iter(points.map(|at| (surface(at).height - at.y).max(0.0))))
        };
        for [first, second] in frames.array_windows() {
            assert!(depths(first) < 0.08 && depths(first).min(depths(second)) < 0.005, "on {rise}");
        }
        // A foot stands on the higher of the treads under its heel and its toe.
        let standing = frames
            .iter()
            .flat_map(|it| [0, 1].map(|side| (it.level[side], it.toes[side], it.ankles[side])));
        let standing = standing.filter(|(level, ..)| level.y < TOE_HEIGHT + 0.002);
        let errors = Vec::from_iter(standing.map(|(_, toe, ankle)| {
            toe.y - TOE_HEIGHT - surface(toe).height.max(surface(ankle).height)
        }));
        let near = errors.iter().filter(|error| error.abs() < 0.02).count();
        assert!(near * 10 > errors.len() * 8, "{near} of {} on {rise}", errors.len());
        // The root itself jumps by a whole step.
        let steps = frames[30..].array_windows().map(|[from, to]| to.hips.y - from.hips.y);
        let jump = worst(&Vec::from_iter(steps));
        assert!(jump < 0.045, "{jump} on {rise}");
    }
}

#[test]
fn level_ground_and_no_ground_leave_the_pose_as_it_is() {
    let (skeleton, rig) = (&TRAVELLING.skeleton, Rig::guess(&TRAVELLING.skeleton).unwrap());
    let (mut on_the_floor, mut falling) = (Feet::default(), Feet::default());
    for tick in 0..60_u8 {
        let wanted = IN_PLACE.clip("run").unwrap().sample(Seconds(f32::from(tick) / 60.0));
        let (mut pose, at) = (wanted.clone(), |height| {
            Placement::new(Vec3::new(0.0, height, f32::from(tick) * 0.05), 0.0)
        });
        on_the_floor.plant(
            skeleton,
            &rig,
            &mut pose,
            at(2.0),
            &|_, _| Some(GroundHit { height: 2.0, normal: Vec3::Y }),
            TICK,
        );
        falling.plant(skeleton, &rig, &mut pose, at(-f32::from(tick) * 0.1), &|_, _| None, TICK);
        assert_eq!(pose, wanted);
    }
}

#[test]
fn a_ray_cast_that_gives_nonsense_does_not_spoil_the_pose() {
    let (skeleton, rig, mut feet) =
        (&TRAVELLING.skeleton, Rig::guess(&TRAVELLING.skeleton).unwrap(), Feet::default());
    for (height, normal) in [
        (f32::NAN, Vec3::Y),
        (0.1, Vec3::NAN),
        (0.1, Vec3::X),
        (0.1, Vec3::ZERO),
        (1e30, Vec3::NEG_Y),
    ] {
        for time in [0.0, f32::NAN, 1e9, 0.01] {
            let mut pose = skeleton.rest().clone();
            feet.plant(
                skeleton,
                &rig,
                &mut pose,
                Placement::default(),
                &|_, _| Some(GroundHit { height, normal }),
                Seconds(time),
            );
            assert!(
                skeleton.world(&pose).transforms().iter().all(|it| it.translation.length() < 3.0)
            );
            assert_eq!(feet.restore(), Ok(feet));
        }
    }
}

#[test]
fn a_foot_that_turns_over_an_edge_does_not_snap_and_a_drop_is_no_floor() {
    let (rig, idle) = (Rig::guess(&TRAVELLING.skeleton).unwrap(), IN_PLACE.clip("idle").unwrap());
    for (beyond, most_sinking) in [(0.17, 0.01), (-0.17, 0.19), (-0.6, 0.01)] {
        let surface =
            |at: Vec3| GroundHit { height: if at.z > 0.1 { beyond } else { 0.0 }, normal: Vec3::Y };
        let mut feet = Feet::default();
        let frames = Vec::from_iter((0..400_u16).map(|tick| {
            let placement = Placement::new(Vec3::ZERO, f32::from(tick) / 60.0);
            planted(&mut feet, &rig, &mut idle.sample(Seconds(0.0)), placement, &surface)
        }));
        let standing = TRAVELLING.skeleton.world_of(&idle.sample(Seconds(0.0)), rig.hips());
        for [from, to] in frames.array_windows() {
            assert!((0..2).all(|side| (to.toes[side].y - from.toes[side].y).abs() < 0.09));
            assert!(standing.translation.y - to.hips.y < most_sinking, "{} by {beyond}", to.hips);
        }
    }
}

#[test]
fn a_body_that_lies_down_lies_along_the_slope() {
    let (skeleton, rig) = (&TRAVELLING.skeleton, Rig::guess(&TRAVELLING.skeleton).unwrap());
    let mut lying = skeleton.rest().clone();
    lying[rig.hips()].translation = Vec3::Y * 0.15;
    lying[rig.hips()].rotation = v4_animation::Quat::from_rotation_x(-90_f32.to_radians());
    for (degrees, yaw) in [(25.0, 0.0), (-25.0, 0.0), (30.0, 2.0)] {
        let (mut pose, placement) = (lying.clone(), Placement::new(Vec3::ZERO, yaw));
        planted(&mut Feet::default(), &rig, &mut pose, placement, &slope(degrees));
        let normal = slope(degrees)(Vec3::ZERO).normal;
        for joint in skeleton.joints() {
            let at = placement.transform().point(skeleton.world_of(&pose, joint).translation);
            let level = skeleton.world_of(&lying, joint).translation.y;
            assert!((at.dot(normal) - level).abs() < 0.02, "{} at {at}", skeleton.name(joint));
        }
    }
}
