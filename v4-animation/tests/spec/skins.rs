//! Meshes, skins, materials, morph targets and sockets, from a small file whose answers are worked out by hand.

use std::f32::consts::FRAC_PI_2;

use serde_json::{Value, json};
use v4_animation::{
    ContentError, Face, Files, LipSync, Model, Quat, Seconds, Transparency, Vec2, Vec3,
};
use v4_core::Rng;

use crate::assert_near;
use crate::slider::{Player, assert_close, read};

/// Each accessor's type and numbers.
fn accessors() -> Vec<(&'static str, Vec<f32>)> {
    let binds =
        [0.0, -1.0].map(|y| v4_animation::Mat4::from_translation(Vec3::Y * y).to_cols_array());
    vec![
        ("VEC3", vec![0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 2.0, 0.0]),
        ("VEC3", [1.0, 0.0, 0.0].repeat(3)),
        ("VEC2", vec![0.0, 0.0, 1.0, 0.0, 0.0, 1.0]),
        // The joints and weights of two sets. The 7 has no weight, and the second vertex's add up to 2.
        ("VEC4", vec![0.0, 7.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0]),
        ("VEC4", [1.0, 0.0, 0.0, 0.0].repeat(3)),
        ("VEC4", [1.0, 0.0, 0.0, 0.0].repeat(3)),
        ("VEC4", vec![0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
        ("MAT4", binds.concat()),
        // Two morph targets, and the keys of their weights.
        ("VEC3", [0.0, 0.0, 1.0].repeat(3)),
        ("VEC3", [0.0, 0.0, 10.0].repeat(3)),
        ("SCALAR", vec![0.0, 1.0]),
        ("SCALAR", vec![0.0, 0.5, 1.0, 0.5]),
    ]
}

/// An arm that stands up, with its elbow at a height of 1, a hand's socket, and a prop in that.
fn file() -> Value {
    let mut offset = 0;
    let accessors = Vec::from_iter(accessors().into_iter().map(|(kind, numbers)| {
        let size = match kind {
            "SCALAR" => 1,
            "MAT4" => 16,
            vector => usize::from(vector.as_bytes()[3] - b'0'),
        };
        offset += 4 * numbers.len();
        json!({ "bufferView": 0, "byteOffset": offset - 4 * numbers.len(), "componentType": 5126, "count": numbers.len() / size, "type": kind })
    }));
    let attributes = json!({ "POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2, "JOINTS_0": 3, "WEIGHTS_0": 4, "JOINTS_1": 5, "WEIGHTS_1": 6 });
    let transform = json!({ "KHR_texture_transform": { "offset": [0, 1], "rotation": FRAC_PI_2, "scale": [0.5, 0.5] } });
    json!({
        "asset": { "version": "2.0" },
        "nodes": [
            { "name": "Sleeve", "mesh": 0, "skin": 0, "translation": [50, 0, 0] },
            { "name": "Shoulder", "children": [2] },
            { "name": "Elbow", "translation": [0, 1, 0], "children": [3] },
            { "name": "Grip", "translation": [0, 1, 0], "children": [4] },
            { "name": "Flag", "mesh": 1 }],
        "skins": [{ "joints": [1, 2], "inverseBindMatrices": 7 }],
        "meshes": [
            { "primitives": [{ "attributes": attributes, "material": 0, "targets": [{ "POSITION": 8 }, { "POSITION": 9 }] }],
              "weights": [0.25, 0], "extras": { "targetNames": ["jawOpen", "viseme_oo"] } },
            { "primitives": [{ "attributes": { "POSITION": 0, "COLOR_0": 1 } }] }],
        "materials": [{ "name": "Cloth", "alphaMode": "MASK", "pbrMetallicRoughness": {
            "baseColorFactor": [1, 0.5, 0.25, 1], "baseColorTexture": { "index": 0, "extensions": transform } } }],
        "textures": [{ "source": 0 }],
        "images": [{ "uri": "my%20cloth.png" }],
        "animations": [{ "name": "talk", "samplers": [{ "input": 10, "output": 11 }],
            "channels": [{ "sampler": 0, "target": { "node": 0, "path": "weights" } }] }],
        "accessors": accessors,
        "bufferViews": [{ "buffer": 0, "byteLength": offset }],
        "buffers": [{ "uri": "arm.bin", "byteLength": offset }]
    })
}

fn load(file: &Value) -> Result<Model, ContentError> {
    let buffer =
        Vec::from_iter(accessors().into_iter().flat_map(|it| it.1).flat_map(f32::to_le_bytes));
    let files = Files::default().with("arm.bin", buffer).with("my cloth.png", *b"pixels");
    Model::load(&files.with("arm.gltf", file.to_string().into_bytes()), "arm.gltf")
}

fn edited(pointer: &str, value: Value) -> Result<Model, ContentError> {
    let mut file = file();
    *file.pointer_mut(pointer).expect("it is there") = value;
    load(&file)
}

#[test]
fn a_bent_elbow_carries_its_vertices_normals_socket_and_prop() {
    let model = load(&file()).unwrap();
    let skeleton = &model.motion.skeleton;
    let mut pose = skeleton.rest().clone();
    pose[skeleton.find("Elbow").unwrap()].rotation = Quat::from_rotation_z(FRAC_PI_2);
    let world = skeleton.world_matrices(&pose);
    let sleeve = model.skinned(model.mesh("sleeve").unwrap(), &world, &[0.0]).remove(0);
    // The second is half way between (1, 1) and (0, 2). The skinned node's own place does not count.
    for (found, wanted) in
        sleeve.positions.iter().zip([[0.0, 0.0, 0.0], [0.5, 1.5, 0.0], [-1.0, 1.0, 0.0]])
    {
        assert_near(*found, wanted, 1e-6);
    }
    assert_near(sleeve.normals[2], Vec3::Y, 1e-6);
    let elbow = model.skins[0].joint_matrices(&world).nth(1).unwrap();
    assert_near(elbow.transform_point3(Vec3::Y * 2.0), [-1.0, 1.0, 0.0], 1e-6);
    assert_eq!(Vec::from_iter(model.sockets.iter().map(|it| &it.name)), ["Grip"]);
    assert_near(
        model.socket("grip").unwrap().matrix(&world).w_axis.truncate(),
        [-1.0, 1.0, 0.0],
        1e-6,
    );
    assert_near(
        model.skinned(model.mesh("Flag").unwrap(), &world, &[])[0].positions[2],
        [-3.0, 1.0, 0.0],
        1e-6,
    );
    assert_eq!(
        model.socket("grap").unwrap_err().to_string(),
        "unknown socket `grap`; did you mean `Grip`?"
    );
}

#[test]
fn a_material_has_its_colour_and_its_texture_with_the_transform_applied() {
    let model = load(&file()).unwrap();
    let [sleeve, flag] = [0, 1].map(|mesh| &model.meshes[mesh].primitives[0]);
    let cloth = &model.materials[sleeve.material];
    assert_eq!(
        (cloth.base_color, cloth.transparency),
        ([1.0, 0.5, 0.25, 1.0], Transparency::Cutout(0.5))
    );
    assert_eq!(*cloth.texture.as_ref().unwrap().bytes, *b"pixels");
    // These values select the lower left quarter of an image, turned by a right angle.
    for (found, wanted) in sleeve.uvs.iter().zip([[0.0, 1.0], [0.0, 0.5], [0.5, 1.0]]) {
        assert!(found.abs_diff_eq(Vec2::from(wanted), 1e-6), "{found}");
    }
    assert_eq!(
        (flag.colors[0], model.materials[flag.material].base_color),
        ([1.0, 0.0, 0.0, 1.0], [1.0; 4])
    );
    assert_eq!(flag.triangles, [[0, 1, 2]]);
}

#[test]
fn morph_targets_follow_their_rest_a_clip_a_graph_and_speech() {
    let model = load(&file()).unwrap();
    let (motion, world) =
        (&model.motion, model.motion.skeleton.world_matrices(model.motion.skeleton.rest()));
    let depth =
        |weights: &[f32]| model.skinned(&model.meshes[0], &world, weights)[0].positions[0].z;
    assert_eq!(depth(&[]), 0.25);
    assert_eq!(depth(&motion.clips[0].sample_morphs(&motion.morphs, Seconds(0.5))), 5.5);

    let keys = r#""layers": [{ "name": "Body" }, { "name": "Face", "mask": { "jaw-open": 1 }, "states": { "Talk": { "clip": "talk" } } }]"#;
    let mut player = Player::of(read(keys, motion).unwrap());
    player.step(0.75);
    player.poser.pose(&player.graph, &player.animator);
    assert_close(depth(player.poser.morph_weights()), 0.75);

    let face = Face::new([("rest", ["SIL"]), ("oo", ["UW"])], Seconds(0.1)).unwrap();
    let speech = face.speech([("UW", Seconds(1.0), Seconds(2.0))]).unwrap();
    LipSync::new(&face, &motion.morphs).unwrap().apply(
        &speech,
        Seconds(1.0),
        player.poser.morph_weights(),
    );
    assert_close(depth(player.poser.morph_weights()), 5.75);
    assert!(LipSync::new(&face, &motion.morphs[..1]).is_err());
}

#[test]
fn each_fault_in_a_mesh_is_named_and_a_missing_texture_is_a_warning() {
    for (pointer, value, words) in [
        ("/skins/0/joints", json!([1]), "nodes[0]: its mesh uses joint 1, and skin 0 has 1"),
        ("/skins/0/joints", json!([1, 2, 3]), "skins[0]: it has 3 joints and 2 matrices"),
        ("/skins/0/joints/0", json!(9), "skins[0]: there is no node 9"),
        ("/nodes/0/skin", json!(4), "nodes[0]: there is no skin 4"),
        ("/nodes/4/mesh", json!(4), "nodes[4]: there is no mesh 4"),
        (
            "/accessors/1/count",
            json!(2),
            "meshes[0].primitives[0]: accessor 1 has 2 elements, for 3 vertices",
        ),
        (
            "/meshes/0/primitives/0/material",
            json!(1),
            "meshes[0].primitives[0]: there is no material 1",
        ),
        (
            "/meshes/1/primitives/0/attributes",
            json!({ "POSITION": 0, "JOINTS_0": 3 }),
            "it lacks JOINTS_0 or WEIGHTS_0",
        ),
    ] {
        let fault = edited(pointer, value).unwrap_err();
        assert!(fault.file() == "arm.gltf" && fault.message().contains(words), "{fault}");
    }
    for (pointer, value, words) in [
        ("/images/0/uri", json!("lost.png"), "materials[0] has no texture: image 0: lost.png"),
        ("/accessors/11/count", json!(3), "animations[0].channels[0]: it has 2 times and 3 values"),
    ] {
        let warnings = edited(pointer, value).unwrap().motion.warnings;
        assert!(warnings.len() == 1 && warnings[0].message().contains(words), "{warnings:?}");
    }
}

#[test]
fn no_damage_to_a_models_numbers_panics() {
    let (text, mut rng, mut loaded) = (file().to_string(), Rng::new(1), 0);
    let digits =
        Vec::from_iter(text.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at));
    for _ in 0..1500 {
        let (at, mut text) = (digits[rng.below(digits.len() as u32) as usize], text.clone());
        text.replace_range(
            at..=at,
            ["0", "1", "2", "3", "5", "8", "11", "4000000000"][rng.below(8) as usize],
        );
        let Some(model) = serde_json::from_str(&text).ok().and_then(|file| load(&file).ok()) else {
            continue;
        };
        let world = model.motion.skeleton.world_matrices(model.motion.skeleton.rest());
        for mesh in &model.meshes {
            model.skinned(mesh, &world, &[1.0]);
        }
        loaded += 1;
    }
    assert!((200..1400).contains(&loaded), "{loaded}");
}
