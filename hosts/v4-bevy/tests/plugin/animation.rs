use bevy::prelude::*;
use v4_bevy::prelude::*;

use crate::game::*;

/// A hip with one arm, which goes from no turn to a quarter turn about Z in a second.
const WAVE: &str = "HIERARCHY\nROOT Hips\n{\nOFFSET 0 1 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n\
JOINT Arm\n{\nOFFSET 1 0 0\nCHANNELS 3 Zrotation Xrotation Yrotation\nEnd Site\n{\nOFFSET 1 0 0\n}\n}\n}\n\
MOTION\nFrames: 3\nFrame Time: 0.5\n0 0 0 0 0 0\n0 0 0 45 0 0\n0 0 0 90 0 0\n";

fn graph(clip: &str, speed: f32) -> String {
    let state = format!(r#"{{ "clip": "{clip}", "speed": {speed} }}"#);
    format!(
        r#"{{ "version": 1, "layers": [{{ "name": "Body", "states": {{ "Wave": {state} }} }}] }}"#
    )
}

fn degrees(game: &mut Game, joint: Entity) -> f32 {
    game.app.update();
    game.read::<Transform>(joint).rotation.to_euler(EulerRot::ZYX).0.to_degrees()
}

#[test]
fn joints_that_arrive_late_are_posed_and_a_graph_reloads() {
    let mut game = Game::new();
    let animator =
        Animator::new(game.load("wave.json", graph("wave", 1.0)), game.load("wave.bvh", WAVE));
    let root = game.add(animator);
    game.tick(30);
    game.app.update();
    let scene = game.add((Transform::default(), ChildOf(root)));
    let stray = game.add((Name::new("Arm"), Transform::default(), ChildOf(root)));
    let hips = game.add((Name::new("Hips"), Transform::default(), ChildOf(scene)));
    let arm = game.add((Name::new("Arm"), Transform::default(), ChildOf(hips)));
    assert_eq!(game.faults(), [""; 0]);
    assert!((degrees(&mut game, arm) - 45.0).abs() < 0.5, "{}", degrees(&mut game, arm));
    assert_eq!((game.position(arm), degrees(&mut game, stray)), (Vec3::X, 0.0));

    game.reload::<AnimGraphFile>("wave.json", graph("wav", 1.0));
    game.tick(10);
    assert!(game.faults()[0].starts_with("wave.json:1:"));
    assert!((degrees(&mut game, arm) - 60.0).abs() < 0.5, "{}", degrees(&mut game, arm));
    game.reload::<AnimGraphFile>("wave.json", graph("wave", 0.5));
    game.tick(20);
    assert!((degrees(&mut game, arm) - 75.0).abs() < 0.5, "{}", degrees(&mut game, arm));
}

pub(crate) fn figure(game: &mut Game) -> Animator {
    use v4_bevy::v4_animation::figure;
    let graph = game.resource_mut::<Assets<AnimGraphFile>>().add(figure::graph());
    let motion = figure::model(figure::Outfit::Guard).motion;
    Animator::new(graph, game.resource_mut::<Assets<AnimatedModel>>().add(motion))
}

#[test]
fn root_motion_goes_forward_and_a_parameter_follows_a_walkers_speed() {
    let mut game = Game::new().furnished();
    let animator = figure(&mut game);
    let facing_east = Transform::default().looking_to(Vec3::X, Vec3::Y);
    let strider = game.add((animator.clone().with_root_motion(), facing_east));
    let round = Routine::patrol([vec3(0., 0., 15.)], Seconds(1.0)).with_speed(2.0);
    let walker = game.add((animator.with_speed_in("speed"), round));
    game.tick(1);
    game.get_mut::<AnimatorState>(strider).expect("it has started").set("speed", 1.3).expect("set");
    game.tick(180);
    assert_near(game.position(strider), Vec3::X * 3.0 * 1.3, 0.5);
    let speed = game.read::<AnimatorState>(walker).get().0.get("speed").expect("it has one");
    assert!((speed - 2.0).abs() < 0.05, "{speed}");
}

#[test]
fn a_model_faces_forward_whether_or_not_its_scene_has_been_turned_round() {
    let gltf = r#"{ "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }],
        "nodes": [{ "children": [1] }, { "name": "Nose", "translation": [0, 0, 1] }] }"#;
    let still = r#"{ "version": 1, "layers": [{ "name": "Body" }] }"#;
    for scene in [Transform::default(), Transform::default().looking_to(Vec3::Z, Vec3::Y)] {
        let mut game = Game::new();
        let animator = Animator::new(game.load("still.json", still), game.load("head.gltf", gltf));
        let mut last = game.add((animator, Transform::default().looking_to(Vec3::X, Vec3::Y)));
        last = game.add((scene, ChildOf(last)));
        for name in ["GltfNode0", "Nose"] {
            last = game.add((Name::new(name), Transform::default(), ChildOf(last)));
        }
        game.tick(1);
        game.app.update();
        assert_eq!(game.faults(), [""; 0]);
        assert_near(game.read::<GlobalTransform>(last).translation(), Vec3::X, 1e-4);
    }
}
