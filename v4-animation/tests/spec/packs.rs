//! The example graphs, on the character packs that they are written for.

use v4_animation::{AnimGraph, Files, Motion, PackedClip, PackedPose, Seconds, Vec3};

use crate::locomotion::measure;
use crate::slider::Player;
use crate::{assert_near, shared};

const LIBRARY: &str = "AnimationLibrary_Godot_Standard.gltf";

/// The mannequin has no walk, and its run does not move its right thigh, so it borrows both.
fn player(files: &Files, model: &str, graph: &str) -> Player {
    let mut motion = Motion::load(files, model).expect("valid");
    if graph == "mannequin" {
        let mut library = Motion::load(files, LIBRARY).expect("valid");
        library.clips.retain(|clip| ["Walk_Loop", "Jog_Fwd_Loop"].contains(&clip.name()));
        motion.borrow_clips(&library).expect("both are people");
    }
    let file = Files::folder(env!("CARGO_MANIFEST_DIR"))
        .document(&format!("examples/graphs/{graph}.json"));
    Player::of(AnimGraph::read(&file.expect("it is there"), &motion).expect("valid"))
}

#[test]
fn each_pack_idles_walks_runs_and_strikes_with_its_upper_body_as_it_runs() {
    let Some(files) = shared("characters").map(Files::folder) else { return };
    for (model, graph, hand) in [
        ("Knight.glb", "knight", "hand.r"),
        ("mannequiny.glb", "mannequin", "hand.r"),
        (LIBRARY, "quaternius", "DEF-hand.R"),
    ] {
        let mut player = player(&files, model, graph);
        for speed in [0.0, 0.7, 2.5, 4.4] {
            player.set("speed", speed);
            player.ticks(70);
            let (velocity, slide) = measure(&mut player, 0.02);
            assert_near(velocity, Vec3::Z * speed, 0.05);
            println!("{graph} at {speed}: the feet slide at {slide:.2}");
            assert!(slide < 0.02 + 0.25 * speed, "{graph} at {speed}: {slide}");
        }
        let (running, hand) =
            (player.animator.clone(), player.graph.skeleton().find(hand).unwrap().index());
        let toes = player.graph.rig().unwrap().legs().map(|leg| leg.toe.index());
        let film = |player: &mut Player| {
            Vec::from_iter((0..40).map(|_| (player.ticks(1), player.positions())))
        };
        let plain = film(&mut player);
        player.animator = running;
        player.play("Strike");
        let striking = film(&mut player);
        let apart = |joint: usize| {
            plain
                .iter()
                .zip(&striking)
                .map(|(a, b)| a.1[joint].distance(b.1[joint]))
                .fold(0.0, f32::max)
        };
        assert!(apart(hand) > 0.3 && apart(toes[0]).max(apart(toes[1])) < 1e-4, "{graph}");
        assert_eq!(
            striking
                .iter()
                .flat_map(|(events, _)| events)
                .filter(|it| it.ends_with("opens"))
                .count(),
            1
        );
    }
}

#[test]
fn packed_clips_are_mostly_within_a_millimetre_of_their_files() {
    let Some(files) = shared("characters").map(Files::folder) else { return };
    // The robot is 4.4 m tall, and its punch turns a joint by more than a right angle between two keys.
    for (file, worst) in [
        ("Knight.glb", 0.002),
        ("mannequiny.glb", 0.002),
        (LIBRARY, 0.002),
        ("robot.glb", 0.05),
        ("CesiumMan.glb", 0.002),
    ] {
        let Motion { skeleton, clips, .. } = Motion::load(&files, file).unwrap();
        let (mut pose, mut world) =
            (PackedPose::new(skeleton.rest()), skeleton.world_matrices(skeleton.rest()));
        let mut errors = Vec::new();
        for clip in &clips {
            let packed = PackedClip::new(clip).unwrap();
            for time in (0..=13_u8).map(|step| Seconds(clip.duration().0 * f32::from(step) / 13.0))
            {
                pose.sample(&packed, time);
                pose.write_matrices(&skeleton, &mut world);
                let exact = skeleton.world_matrices(&clip.sample(time));
                let error = world
                    .iter()
                    .zip(exact)
                    .map(|(found, exact)| (found.w_axis - exact.w_axis).truncate().length());
                errors.push((error.fold(0.0, f32::max), clip.name()));
            }
        }
        errors.sort_by(|a, b| a.0.total_cmp(&b.0));
        println!("{file}: {:?} {:?}", errors[errors.len() * 9 / 10], errors.last());
        assert!(
            errors[errors.len() * 9 / 10].0 < 1e-3 && errors[errors.len() - 1].0 < worst,
            "{file}"
        );
    }
}

#[test]
fn a_borrowed_roll_and_death_keep_the_knights_hips_above_the_ground() {
    let Some(files) = shared("characters").map(Files::folder) else { return };
    let (mut knight, mut library) =
        (Motion::load(&files, "Knight.glb").unwrap(), Motion::load(&files, LIBRARY).unwrap());
    library.clips.retain(|clip| ["Roll_RM", "Death01"].contains(&clip.name()));
    knight.borrow_clips(&library).unwrap();
    let hips = v4_animation::Rig::guess(&knight.skeleton).unwrap().hips();
    for clip in ["Roll_RM", "Death01"].map(|name| knight.clip(name).unwrap()) {
        for time in clip.frame_times() {
            let height = knight.skeleton.world_of(&clip.sample(time), hips).translation.y;
            assert!(height > -0.02, "{height} in {} at {time:?}", clip.name());
        }
    }
}
