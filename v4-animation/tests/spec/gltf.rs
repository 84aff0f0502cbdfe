use base64::Engine;
use serde_json::{Value, json};
use v4_animation::{Motion, Seconds, Vec3};
use v4_core::content::{ContentError, Files};

use crate::assert_near;

/// Two times, two translations, two rotations (none, and a half turn about Z), and two cubic keys.
fn buffer() -> Vec<u8> {
    let cubic =
        [[0.0; 3], [0.0; 3], [3.0, 0.0, 0.0], [0.0, 1.0, 0.0], [8.0, 0.0, 0.0], [0.0; 3]].concat();
    let numbers = [
        &[1.0, 3.0][..],
        &[0.0, 0.0, 0.0, 8.0, 0.0, 0.0],
        &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0],
        &cubic,
    ]
    .concat();
    numbers.into_iter().flat_map(f32::to_le_bytes).collect()
}

/// The hand comes before its parent, which a matrix makes twice the size and lifts by 5.
fn file(uri: Option<&str>) -> Value {
    let accessor = |offset: u32, count: u32, kind| json!({ "bufferView": 0, "byteOffset": 4 * offset, "componentType": 5126, "count": count, "type": kind });
    let animation = |name, node, path, output, interpolation| {
        json!({ "name": name,
        "samplers": [{ "input": 0, "output": output, "interpolation": interpolation }],
        "channels": [{ "sampler": 0, "target": { "node": node, "path": path } }, { "sampler": 0, "target": { "node": 0, "path": "weights" } }] })
    };
    json!({
        "asset": { "version": "2.0" },
        "nodes": [{ "name": "Hand", "translation": [1, 0, 0] }, { "children": [0], "matrix": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 5, 0, 1] }],
        "animations": [animation("step", 0, "translation", 1, "STEP"), animation("line", 0, "translation", 1, "LINEAR"),
                       animation("turn", 1, "rotation", 2, "LINEAR"), animation("curve", 0, "translation", 3, "CUBICSPLINE")],
        "accessors": [accessor(0, 2, "SCALAR"), accessor(2, 2, "VEC3"), accessor(8, 2, "VEC4"), accessor(16, 6, "VEC3")],
        "bufferViews": [{ "buffer": 0, "byteLength": 136 }],
        "buffers": [{ "uri": uri, "byteLength": 136 }]
    })
}

fn load(name: &str, bytes: Vec<u8>) -> Result<Motion, ContentError> {
    Motion::load(&Files::embedded(&[]).with("art/my keys.bin", buffer()).with(name, bytes), name)
}

fn glb() -> Vec<u8> {
    let chunk =
        |kind: &[u8], bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), kind, bytes].concat();
    let body = [
        chunk(b"JSON", format!("{:2048}", file(None).to_string()).as_bytes()),
        chunk(b"BIN\0", &buffer()),
    ]
    .concat();
    [&b"glTF\x02\0\0\0"[..], &(12 + body.len() as u32).to_le_bytes(), &body].concat()
}

#[test]
fn step_linear_and_cubic_keys_give_what_they_should() {
    let Motion { skeleton, clips, .. } = load("art/arm.GLB", glb()).unwrap();
    let hand = |clip: usize, time| {
        skeleton.world(&clips[clip].sample(Seconds(time)))[skeleton.find("Hand").unwrap()]
            .translation
            - Vec3::Y * 5.0
    };
    assert_eq!([0.0, 2.9, 3.0].map(|time| hand(0, time).x), [0.0, 0.0, 16.0]);
    assert_eq!([0.0, 1.5, 9.0].map(|time| hand(1, time).x), [0.0, 4.0, 16.0]);
    // A quarter of a half turn.
    assert_near(hand(2, 1.5), Vec3::new(1.0, 1.0, 0.0).normalize() * 2.0, 1e-5);
    // Half way: half of each end, and an eighth of the span of 2 s times the slope out less the slope in.
    assert_near(hand(3, 2.0), Vec3::new(4.0 + 0.75, -0.25, 0.0) * 2.0, 1e-5);
    assert_eq!((clips[3].name(), clips[3].duration()), ("curve", Seconds(3.0)));
}

#[test]
fn a_buffer_may_be_in_the_file_in_a_uri_or_beside_it() {
    let data = format!(
        "data:application/octet-stream;base64,{}",
        base64::engine::general_purpose::STANDARD.encode(buffer())
    );
    for uri in [&*data, "my%20keys.bin"] {
        assert_eq!(
            load("art/arm.gltf", format!("\u{feff}{}", file(Some(uri))).into()),
            load("art/arm.glb", glb())
        );
    }
}

#[test]
fn each_fault_is_named() {
    let cases = [
        (
            "/accessors/1/count",
            json!(200),
            "animations[0].channels[0]: accessor 1 reaches past its buffer",
        ),
        ("/accessors/1/count", json!(u64::MAX), "over the limit"),
        ("/accessors/1/count", json!(1), "it has 2 times and 1 values"),
        ("/accessors/0/byteOffset", json!(4), "its times do not rise"),
        ("/bufferViews/0/byteLength", json!(u64::MAX), "reaches past its buffer"),
        ("/nodes/1/children", json!([0, 1]), "their own ancestors"),
        ("/nodes/1/children", json!([7]), "there is no node 7"),
        ("/buffers/0/uri", json!("gone.bin"), "gone.bin"),
        ("/asset/version", json!("1.0"), "this is not glTF 2"),
    ];
    for (place, value, cause) in cases {
        let mut broken = file(Some("my keys.bin"));
        *broken.pointer_mut(place).unwrap() = value;
        let error = load("art/arm.gltf", broken.to_string().into()).unwrap_err().to_string();
        assert!(error.starts_with("art/arm.gltf: ") && error.contains(cause), "{error}");
    }
    let whole = glb();
    assert!(
        (0..whole.len()).step_by(3).all(|length| load("arm.glb", whole[..length].into()).is_err())
    );
}
