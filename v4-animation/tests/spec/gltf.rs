use base64::Engine;
use serde_json::{Value, json};
use v4_animation::{Motion, Seconds, Vec3};
use v4_core::Rng;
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
        ("/animations/1/channels/0/target/node", json!(7), "channels[0]: there is no node 7"),
        ("/animations/1/channels/1/sampler", json!(7), "channels[1]: there is no sampler 7"),
        ("/animations/1/samplers/0/interpolation", json!("SOFT"), "is not STEP, LINEAR or"),
        ("/animations/2/samplers/0/output", json!(1), "accessor 1 should be a VEC4"),
        ("/nodes", json!(vec![json!({}); 4097]), "over the limit of 4096 nodes"),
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

#[test]
fn a_required_extension_that_is_not_read_is_named_and_an_optional_one_is_no_obstacle() {
    let mut file = file(Some("my keys.bin"));
    file["extensionsUsed"] = json!(["ACME_bend"]);
    assert_eq!(load("art/arm.gltf", file.to_string().into()), load("art/arm.glb", glb()));
    file["extensionsRequired"] = json!(["ACME_bend"]);
    let error = load("art/arm.gltf", file.to_string().into()).unwrap_err().to_string();
    assert!(
        error.starts_with("art/arm.gltf: ") && error.contains("requires `ACME_bend`"),
        "{error}"
    );
}

#[test]
fn keys_are_counted_over_all_the_channels_that_share_an_accessor() {
    let mut file = file(Some("my keys.bin"));
    file["accessors"][0] = json!({ "componentType": 5126, "count": 1 << 20, "type": "SCALAR" });
    let channel = json!({ "sampler": 0, "target": { "node": 0, "path": "weights" } });
    file["animations"][0]["channels"] = json!(vec![channel; 17]);
    let error = load("art/arm.gltf", file.to_string().into()).unwrap_err().to_string();
    assert!(error.contains("channels[16]: accessor 0 takes the file over the limit"), "{error}");
}

/// The JSON pointer of everything within `value`.
fn places(value: &Value, place: String, all: &mut Vec<String>) {
    for (key, item) in value.as_object().into_iter().flatten() {
        places(item, format!("{place}/{key}"), all);
    }
    for (at, item) in value.as_array().into_iter().flatten().enumerate() {
        places(item, format!("{place}/{at}"), all);
    }
    all.push(place);
}

/// Whether the file is read. If it is, every clip is played.
fn plays(name: &str, bytes: Vec<u8>) -> bool {
    let motion = load(name, bytes).inspect_err(|error| assert_eq!(error.file(), name));
    let Ok(Motion { skeleton, clips, .. }) = motion else { return false };
    for (clip, time) in clips.iter().flat_map(|clip| [0.0, 0.7, 2.0, 9.0].map(|it| (clip, it))) {
        let world = skeleton.world(&clip.sample(Seconds(time)));
        assert_eq!(world.transforms().len(), skeleton.joints().len());
    }
    true
}

#[test]
fn no_damage_to_the_json_panics_or_hangs() {
    let mut rng = Rng::new(1);
    let odd = json!([
        null,
        true,
        -1,
        0,
        1,
        2,
        3,
        7,
        255,
        5120,
        5123,
        5125,
        u32::MAX,
        u64::MAX,
        0.5,
        3e38,
        1e39,
        "",
        "MAT4",
        "CUBICSPLINE",
        "data:,",
        "%",
        "/nodes/9/scale",
        [],
        [0, 0],
        [0, 0, 0],
        {}
    ]);
    let cases = ["sparse", "pointer", "morph-outlasts-joints", "uneven-scale"].map(|name| {
        let bytes = crate::cases::files().bytes(&format!("{name}.gltf")).unwrap();
        serde_json::from_slice(&bytes).unwrap()
    });
    for whole in cases.into_iter().chain([file(Some("my keys.bin"))]) {
        let mut all = Vec::new();
        places(&whole, String::new(), &mut all);
        let read = (0..600).filter(|case| {
            let mut damaged = whole.clone();
            for _ in 0..=case % 3 {
                if let Some(value) = damaged.pointer_mut(rng.pick(&all).unwrap()) {
                    *value = rng.pick(odd.as_array().unwrap()).unwrap().clone();
                }
            }
            plays("art/arm.gltf", damaged.to_string().into())
        });
        assert!((20..400).contains(&read.count()));
    }
}

#[test]
fn no_damage_to_the_bytes_of_a_glb_panics_or_hangs() {
    let (whole, mut rng) = (glb(), Rng::new(1));
    // The headers, everything, and the binary chunk with its header.
    let parts = [0..20, 0..whole.len(), whole.len() - 144..whole.len()];
    let read = parts.iter().cycle().take(3000).filter(|part| {
        let mut damaged = whole.clone();
        let at = part.start + rng.below(part.len() as u32) as usize;
        if rng.chance(0.5) {
            damaged[at] = rng.below(256) as u8;
        } else {
            let word = rng.pick(&[0, 1, 11, 0x7f7f_ffff, 0x7f80_0000, u32::MAX]).unwrap();
            damaged[at & !3..][..4].copy_from_slice(&word.to_le_bytes());
        }
        plays("art/arm.glb", damaged)
    });
    assert!((300..2000).contains(&read.count()));
}
