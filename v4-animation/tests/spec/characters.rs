//! Characters from four exporters, against positions that were computed with 64-bit matrices.

use std::collections::BTreeMap;

use serde::Deserialize;
use v4_animation::{Files, Model, Motion, Rig, Seconds, Vec3};

use crate::shared;

#[derive(Deserialize)]
struct Reference {
    clip: String,
    duration: f32,
    tolerance: f32,
    samples: Vec<Sample>,
}

#[derive(Deserialize)]
struct Sample {
    time: f32,
    joints: BTreeMap<String, Vec3>,
    skin: SkinBounds,
}

#[derive(Deserialize)]
struct SkinBounds {
    vertices: usize,
    min: Vec3,
    max: Vec3,
    mean: Vec3,
}

#[test]
fn every_skin_is_where_the_reference_has_it() {
    let Some(folder) = shared("characters") else { return };
    let references: BTreeMap<String, Reference> =
        serde_json::from_slice(&std::fs::read(folder.join("reference.json")).unwrap()).unwrap();
    for (file, reference) in references {
        let model = Model::load(&Files::folder(&folder), &file).unwrap();
        assert_eq!(model.motion.warnings, []);
        for Sample { time, skin, .. } in reference.samples {
            let pose = model.motion.clip(&reference.clip).unwrap().sample(Seconds(time));
            let world = model.motion.skeleton.world_matrices(&pose);
            let meshes = model.meshes.iter().filter(|mesh| mesh.skin.is_some());
            let surfaces = meshes.flat_map(|mesh| model.skinned(mesh, &world, &[]));
            let points = Vec::from_iter(surfaces.flat_map(|surface| surface.positions));
            assert_eq!(points.len(), skin.vertices, "{file}");
            let mean = |axis: usize| {
                points.iter().map(|it| f64::from(it[axis])).sum::<f64>() / points.len() as f64
            };
            for (found, wanted) in [
                (points.iter().copied().reduce(Vec3::min).unwrap(), skin.min),
                (points.iter().copied().reduce(Vec3::max).unwrap(), skin.max),
                (Vec3::from([0, 1, 2].map(|axis| mean(axis) as f32)), skin.mean),
            ] {
                assert!(
                    found.distance(wanted) <= reference.tolerance,
                    "{file}: {found} is not {wanted}"
                );
            }
        }
    }
}

#[test]
fn every_joint_of_every_character_is_where_the_reference_has_it() {
    let Some(folder) = shared("characters") else { return };
    let references: BTreeMap<String, Reference> =
        serde_json::from_slice(&std::fs::read(folder.join("reference.json")).unwrap()).unwrap();
    assert_eq!(references.len(), 8);
    for (file, reference) in references {
        let motion = Motion::load(&Files::folder(&folder), &file).unwrap();
        let (skeleton, clip) = (&motion.skeleton, motion.clip(&reference.clip).unwrap());
        assert!((clip.duration().0 - reference.duration).abs() < 1e-5, "{file}");
        assert_eq!(motion.warnings, []);
        let mut worst = 0.0_f32;
        for Sample { time, joints, .. } in reference.samples {
            assert_eq!(joints.len(), skeleton.joints().len(), "{file}");
            let pose = clip.sample(Seconds(time));
            let (world, matrices) = (skeleton.world(&pose), skeleton.world_matrices(&pose));
            for joint in skeleton.joints() {
                // A name that repeats has the joint's index after it.
                let name = skeleton.name(joint);
                let wanted = joints.get(&format!("{name}#{}", joint.index())).or(joints.get(name));
                for found in [
                    world[joint].translation,
                    skeleton.world_of(&pose, joint).translation,
                    matrices[joint.index()].w_axis.truncate(),
                ] {
                    let error = found.distance(*wanted.unwrap());
                    assert!(error <= reference.tolerance, "{file}: {name} is {error} off");
                    worst = worst.max(error);
                }
            }
        }
        println!("{file}: at most {worst:.1e} off");
    }
}

#[test]
fn the_legs_of_the_humanoids_are_found() {
    let Some(folder) = shared("characters") else { return };
    let left_leg = |file| {
        let skeleton = Motion::load(&Files::folder(&folder), file).unwrap().skeleton;
        let [leg, _] = Rig::guess(&skeleton).map_err(|cause| cause.to_string())?.legs();
        let joints = leg.limb.joints().into_iter().chain([leg.toe]);
        Ok::<_, String>(Vec::from_iter(joints.map(|joint| skeleton.name(joint))).join(" "))
    };
    for (file, wanted) in [
        ("Knight.glb", "upperleg.l lowerleg.l foot.l toes.l"),
        ("mannequiny.glb", "thigh.l calf.l foot.l ball.l"),
        ("AnimationLibrary_Godot_Standard.gltf", "DEF-thigh.L DEF-shin.L DEF-foot.L DEF-toe.L"),
        ("CesiumMan.glb", "leg_joint_L_1 leg_joint_L_2 leg_joint_L_3 leg_joint_L_5"),
    ] {
        assert_eq!(left_leg(file).as_deref(), Ok(wanted));
    }
    // Its feet hang from the root.
    assert!(left_leg("robot.glb").unwrap_err().contains("must hang from a knee and a hip"));
}
