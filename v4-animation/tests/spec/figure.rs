//! The built-in figure's body and keyed clips.

use std::sync::LazyLock;

use v4_animation::figure::{self, Outfit};
use v4_animation::glam::Mat3;
use v4_animation::{Clip, Manifest, Mat4, Model, Placement, Seconds, Vec3, Warping};
use v4_core::takedowns::{Fate, Library};

use crate::assert_near;

static MODELS: LazyLock<Vec<Model>> =
    LazyLock::new(|| Outfit::ALL.iter().copied().map(figure::model).collect());

static MANIFEST: LazyLock<Manifest> =
    LazyLock::new(|| Manifest::read(&figure::manifest(), &figure::library()).expect("it is valid"));

fn clip(name: &str) -> &'static Clip {
    MODELS[0].motion.clip(name).expect("the figure has it")
}

/// The clips from `crouch` on, which are written as key poses.
fn keyed_clips() -> impl Iterator<Item = &'static Clip> {
    MODELS[0].motion.clips.iter().skip_while(|clip| clip.name() != "crouch")
}

fn world(clip: &Clip, time: Seconds) -> Vec<Mat4> {
    MODELS[0].motion.skeleton.world_matrices(&clip.sample(time))
}

fn joint(world: &[Mat4], name: &str) -> Mat4 {
    world[MODELS[0].motion.skeleton.find(name).expect("the figure has it").index()]
}

fn at_rest(model: &Model) -> Vec<Mat4> {
    model.motion.skeleton.world_matrices(model.motion.skeleton.rest())
}

fn vertices(model: &Model, world: &[Mat4], morphs: &[f32]) -> Vec<Vec3> {
    let surfaces = model.meshes.iter().flat_map(|mesh| model.skinned(mesh, world, morphs));
    surfaces.flat_map(|surface| surface.positions).collect()
}

/// The lowest height and the highest.
fn heights(points: &[Vec3]) -> (f32, f32) {
    points.iter().fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at.y), high.max(at.y)))
}

#[test]
fn an_outfit_is_read_in_any_case_and_a_misspelt_one_gets_a_suggestion() {
    for outfit in Outfit::ALL {
        assert_eq!(outfit.name().to_uppercase().parse(), Ok(*outfit));
    }
    let error = "Dualist".parse::<Outfit>().unwrap_err();
    assert_eq!(error.to_string(), "unknown outfit `Dualist`; did you mean `Duelist`?");
}

#[test]
fn weights_add_to_one_and_the_skinned_rest_pose_is_the_bind_pose() {
    for model in &*MODELS {
        for mesh in model.meshes.iter().filter(|mesh| mesh.skin.is_some()) {
            let surfaces = model.skinned(mesh, &at_rest(model), &[]);
            for (primitive, surface) in mesh.primitives.iter().zip(surfaces) {
                for (vertex, bound) in primitive.positions.iter().enumerate() {
                    let weights = primitive.influences[0][vertex].weights;
                    assert!((weights.iter().sum::<f32>() - 1.0).abs() < 1e-6, "{weights:?}");
                    assert!(weights.iter().all(|weight| *weight >= 0.0), "{weights:?}");
                    assert_near(surface.positions[vertex], *bound, 1e-5);
                }
            }
        }
    }
}

#[test]
fn a_body_is_about_175_cm_tall_in_at_most_2500_triangles() {
    for model in &*MODELS {
        let (soles, top) = heights(&vertices(model, &at_rest(model), &[]));
        assert!(soles.abs() < 1e-4 && (1.74..1.82).contains(&top), "{soles} to {top}");
        let primitives = model.meshes.iter().flat_map(|mesh| &*mesh.primitives);
        let triangles: usize = primitives.map(|primitive| primitive.triangles.len()).sum();
        assert!((1000..=2500).contains(&triangles), "{triangles}");
    }
}

#[test]
fn triangles_go_anticlockwise_round_normals_that_point_outward() {
    for mesh in MODELS.iter().flat_map(|model| &model.meshes) {
        let mut volume = 0.0;
        for primitive in &*mesh.primitives {
            for triangle in &primitive.triangles {
                let [a, b, c] = triangle.map(|corner| primitive.positions[corner as usize]);
                let normal = primitive.normals[triangle[0] as usize];
                assert!((b - a).cross(c - a).dot(normal) > 0.0, "{} at {a}", mesh.name);
                // Measured across X, along which no mesh is far from the origin.
                volume += (b - a).cross(c - a).x * (a + b + c).x / 6.0;
            }
        }
        assert!(volume > 0.0, "{} is inside out", mesh.name);
    }
}

#[test]
fn each_face_curve_is_a_morph_target_that_moves_only_the_mouth_and_jaw() {
    let curves = ["jaw-open", "lips-press", "lips-round", "lips-wide", "lip-tuck", "tongue-out"];
    for model in &*MODELS {
        assert_eq!(Vec::from_iter(model.motion.morphs.iter().map(|morph| &*morph.name)), curves);
        let still = vertices(model, &at_rest(model), &[]);
        for (target, curve) in curves.into_iter().enumerate() {
            let mut weights = [0.0; 6];
            weights[target] = 1.0;
            let shaped = vertices(model, &at_rest(model), &weights);
            let pairs = still.iter().zip(shaped).filter(|(from, to)| from.distance(*to) > 0.003);
            let moved = Vec::from_iter(pairs.map(|(from, _)| *from));
            let (low, high) = heights(&moved);
            assert!(moved.len() > 10 && low > 1.5 && high < 1.59, "{curve}: {low} to {high}");
        }
    }
}

#[test]
fn nothing_sinks_into_the_ground_but_a_victim_who_is_gone() {
    let catalogue = Library::shipped();
    let gone = catalogue.takedowns().iter().filter(|takedown| takedown.leaves == Fate::Gone);
    let gone = Vec::from_iter(gone.map(|takedown| &*takedown.clips.victim));
    for clip in MODELS[0].motion.clips.iter().filter(|clip| !gone.contains(&clip.name())) {
        // The outfits take turns, frame by frame.
        for (time, model) in clip.frame_times().into_iter().zip(MODELS.iter().cycle()) {
            let (low, _) = heights(&vertices(model, &world(clip, time), &[]));
            assert!(low > -0.045, "{} is at {low} after {time:?}", clip.name());
        }
    }
}

#[test]
fn a_toe_on_the_ground_does_not_slide() {
    for clip in keyed_clips() {
        let times = clip.frame_times().into_iter().filter(|time| *time < clip.duration());
        let frames = Vec::from_iter(times.map(|time| world(clip, time)));
        for (at, pair) in frames.array_windows::<2>().enumerate() {
            for toe in ["LeftToe", "RightToe"] {
                let [from, to] = pair.each_ref().map(|world| joint(world, toe).w_axis.truncate());
                let is_planted = [from, to].iter().all(|toe| (toe.y - 0.02).abs() < 0.003);
                assert!(!is_planted || from.distance(to) < 0.008, "{} in frame {at}", clip.name());
            }
        }
    }
}

#[test]
fn a_loop_ends_in_the_pose_that_it_began_in() {
    let loops = Vec::from_iter(keyed_clips().filter(|clip| clip.is_looping()));
    let names = Vec::from_iter(loops.iter().map(|clip| clip.name()));
    assert_eq!(names, ["crouch", "crouch-walk", "sit", "chat", "aim", "guard"]);
    for clip in loops {
        let lap = clip.part(Seconds(0.0), clip.duration());
        assert_eq!(lap.duration(), clip.duration(), "no frame had to be added");
        let travel = if clip.name() == "crouch-walk" { Vec3::Z } else { Vec3::ZERO };
        for (first, last) in world(&lap, Seconds(0.0)).iter().zip(world(&lap, lap.duration())) {
            assert_near(last.w_axis.truncate(), first.w_axis.truncate() + travel, 1e-5);
            assert!(
                Mat3::from_mat4(last).abs_diff_eq(Mat3::from_mat4(*first), 1e-4),
                "{}",
                clip.name()
            );
        }
    }
}

#[test]
fn each_aim_points_the_gun_45_degrees_off_straight_ahead() {
    let ways = [
        ("aim", Vec3::Z),
        ("aim-up", Vec3::Z + Vec3::Y),
        ("aim-down", Vec3::Z - Vec3::Y),
        ("aim-left", Vec3::Z + Vec3::X),
        ("aim-right", Vec3::Z - Vec3::X),
    ];
    for (name, way) in ways {
        let grip = MODELS[0].socket("RightGrip").unwrap().matrix(&world(clip(name), Seconds(0.0)));
        assert_near(grip.transform_vector3(Vec3::Z), way.normalize(), 0.02);
    }
}

#[test]
fn actions_carry_their_markers_in_order() {
    let markers = |name| Vec::from_iter(clip(name).markers().map(|(marker, _)| marker));
    assert_eq!(markers("fire"), ["Shot"]);
    assert_eq!(markers("reload"), ["MagOut", "MagIn"]);
    assert_eq!(markers("throw-standing"), ["Release"]);
    for name in ["strike-left", "strike-right", "strike-overhead", "thrust", "punch"] {
        assert_eq!(markers(name), ["HitBegin", "HitEnd"]);
    }
}

#[test]
fn a_roll_goes_two_and_a_half_metres_and_a_fall_ends_flat() {
    let end = |name| world(clip(name), clip(name).duration());
    assert_near(joint(&end("roll"), "Hips").w_axis.truncate(), [0.0, 0.93, 2.5], 1e-3);
    for name in ["fall-forward", "fall-backward"] {
        assert!(end(name).iter().all(|joint| joint.w_axis.y < 0.25), "{name}");
    }
}

#[test]
fn every_takedown_has_two_clips_of_its_length_that_share_its_sync_marker() {
    for takedown in Library::shipped().takedowns() {
        let [attacker, victim] =
            [&takedown.clips.attacker, &takedown.clips.victim].map(|it| clip(it));
        let sync = attacker.marker(&takedown.clips.sync).unwrap();
        assert_eq!(victim.marker(&takedown.clips.sync), Some(sync));
        assert!(attacker.marker("Warp").unwrap() < sync);
        for half in [attacker, victim] {
            assert!((half.duration().0 - takedown.seconds.0).abs() < 1e-5, "{}", half.name());
            let hips = joint(&world(half, Seconds(0.0)), "Hips");
            assert_near(hips.w_axis.truncate().with_y(0.0), Vec3::ZERO, 1e-5);
            assert_near(hips.transform_vector3(Vec3::X), Vec3::X, 1e-5);
        }
        assert!(joint(&world(victim, victim.duration()), "Head").w_axis.y < 0.25);
    }
}

#[test]
fn a_warped_attacker_has_a_hand_on_the_victim_and_stays_out_of_their_body() {
    let (model, hips) = (&MODELS[1], MANIFEST.rig("Walker").unwrap().hips());
    let skeleton = &model.motion.skeleton;
    for takedown in Library::shipped().takedowns() {
        let (warp, id) = (MANIFEST.warp(takedown.id.as_str()).unwrap(), takedown.id.as_str());
        assert_eq!(warp.clip().name(), takedown.clips.attacker);
        let bodies = |warping: &Warping| {
            let pose = warp.clip().sample_in_place(skeleton, hips, warping.time());
            let root = warping.placement().transform().matrix();
            let attacker = skeleton.world_matrices(&pose).into_iter().map(|joint| root * joint);
            (Vec::from_iter(attacker), world(clip(&takedown.clips.victim), warping.time()))
        };
        let mut warping = Warping::new(Placement::new(Vec3::new(0.2, 0.0, -1.0), -0.2));
        let sync = warp.clip().marker(&takedown.clips.sync).unwrap();
        warping.step(warp, sync, Placement::default()).unwrap();

        let (attacker, victim) = bodies(&warping);
        let grip = model.socket("RightGrip").unwrap().matrix(&attacker).w_axis.truncate();
        let skin = vertices(model, &victim, &[]);
        let gap = skin.iter().map(|vertex| vertex.distance(grip)).fold(f32::MAX, f32::min);
        assert!(gap < 0.08, "{id}: the fist is {gap} m away");

        while warping.time() < warp.clip().duration() {
            let (attacker, victim) = bodies(&warping);
            let middles = |world: &[Mat4]| {
                ["Hips", "Chest", "Head"]
                    .map(|it| joint(world, it).transform_point3(Vec3::Y * 0.06))
            };
            for own in middles(&attacker) {
                let is_clear = middles(&victim).iter().all(|theirs| theirs.distance(own) > 0.2);
                assert!(is_clear, "{id} after {:?}", warping.time());
            }
            warping.step(warp, Seconds(0.05), Placement::default());
        }
    }
}
