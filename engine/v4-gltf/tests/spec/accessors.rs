use serde_json::{Value, json};
use v4_gltf::json::Index;
use v4_gltf::v4_core::content::ContentError;

use crate::{assert_refused, glb, load, load_bytes};

/// One accessor, and one view of all of `bytes`.
fn file(accessor: Value, bytes: &[u8]) -> Value {
    json!({
        "accessors": [accessor],
        "bufferViews": [{ "buffer": 0, "byteLength": bytes.len() }],
        "buffers": [{ "uri": "my%20data.bin", "byteLength": bytes.len() }]
    })
}

fn read<const N: usize>(file: Value, bytes: &[u8]) -> Result<Vec<[f32; N]>, ContentError> {
    load(file, bytes)?.floats(Index::new(0))
}

#[test]
fn integers_keep_their_values_unless_they_are_normalized() {
    let cases = [
        (5120, &[0x80, 0x7f][..], [-128.0, 127.0], [-1.0, 1.0]),
        (5121, &[51, 255], [51.0, 255.0], [0.2, 1.0]),
        (5122, &[0x00, 0x80, 0xff, 0x7f], [-32768.0, 32767.0], [-1.0, 1.0]),
        (5123, &[0x33, 0x33, 0xff, 0xff], [13107.0, 65535.0], [0.2, 1.0]),
    ];
    for (kind, bytes, plain, normalized) in cases {
        for (flag, wanted) in [(false, plain), (true, normalized)] {
            let accessor = json!({ "bufferView": 0, "componentType": kind, "normalized": flag, "count": 1, "type": "VEC2" });
            assert_eq!(read(file(accessor, bytes), bytes), Ok(vec![wanted]));
        }
    }
}

#[test]
fn an_interleaved_accessor_needs_no_padding_after_its_last_element() {
    let bytes = [9, 9, 1, 2, 9, 9, 3, 4];
    let accessor = json!({ "bufferView": 0, "byteOffset": 2, "componentType": 5121, "count": 2, "type": "VEC2" });
    let mut file = file(accessor, &bytes);
    file["bufferViews"][0]["byteStride"] = json!(4);
    assert_eq!(read(file.clone(), &bytes), Ok(vec![[1.0, 2.0], [3.0, 4.0]]));
    file["accessors"][0]["byteOffset"] = json!(3);
    assert_refused(read::<2>(file, &bytes), "accessor 0 reaches past its buffer view");
}

#[test]
fn a_matrix_is_read_in_the_order_of_its_bytes_and_must_be_finite() {
    let mut numbers: [f32; 16] = std::array::from_fn(|at| at as f32 / 2.0);
    let accessor = json!({ "bufferView": 0, "componentType": 5126, "count": 1, "type": "MAT4" });
    let bytes = numbers.map(f32::to_le_bytes).concat();
    let file = file(accessor, &bytes);
    assert_eq!(read(file.clone(), &bytes), Ok(vec![numbers]));
    assert_refused(read::<4>(file.clone(), &bytes), "accessor 0 should be a VEC4");
    numbers[7] = f32::NAN;
    let bytes = numbers.map(f32::to_le_bytes).concat();
    assert_refused(read::<16>(file, &bytes), "accessor 0 is not finite at element 0");
}

/// Four elements; the places 1 and 3, as 16 bits; and their two values.
const SPARSE_BYTES: [u8; 10] = [1, 2, 3, 4, 1, 0, 3, 0, 20, 40];

pub(crate) fn sparse() -> (Value, &'static [u8]) {
    let accessor = json!({ "bufferView": 0, "componentType": 5121, "count": 4, "type": "SCALAR", "sparse": {
        "count": 2,
        "indices": { "bufferView": 0, "byteOffset": 4, "componentType": 5123 },
        "values": { "bufferView": 0, "byteOffset": 8 }
    } });
    (file(accessor, &SPARSE_BYTES), &SPARSE_BYTES)
}

#[test]
fn sparse_values_replace_those_of_the_view_or_zeros() {
    let (mut file, bytes) = sparse();
    assert_eq!(read(file.clone(), bytes), Ok(vec![[1.0], [20.0], [3.0], [40.0]]));
    file["accessors"][0]["bufferView"] = Value::Null;
    assert_eq!(read(file, bytes), Ok(vec![[0.0], [20.0], [0.0], [40.0]]));
}

#[test]
fn each_fault_of_an_accessor_is_named() {
    let cases = [
        ("/accessors/0/count", json!(3), "accessor 0 has the sparse index 3"),
        ("/accessors/0/count", json!(0), "accessor 0 is empty"),
        ("/accessors/0/count", json!(u64::MAX), "accessor 0 is over the limit"),
        ("/accessors/0/componentType", json!(7), "unknown component type"),
        ("/accessors/0/bufferView", json!(7), "there is no buffer view 7"),
        ("/accessors/0/sparse/count", json!(5), "more sparse values than elements"),
        ("/accessors/0/sparse/values/byteOffset", json!(9), "a sparse part that reaches past"),
        ("/accessors/0/sparse/indices/componentType", json!(5126), "not unsigned integers"),
        ("/bufferViews/0/byteLength", json!(11), "buffer view 0 reaches past its buffer"),
        ("/bufferViews/0/buffer", json!(7), "there is no buffer 7"),
        ("/buffers/0/uri", json!("gone.bin"), "buffer 0: art/gone.bin"),
        ("/buffers/0/uri", json!("data:;base64,!"), "buffer 0: its data is not Base64"),
    ];
    for (place, value, cause) in cases {
        let (mut file, bytes) = sparse();
        *file.pointer_mut(place).unwrap() = value;
        assert_refused(read::<1>(file, bytes), cause);
    }
}

#[test]
fn meshopt_is_read_from_its_fallback_and_refused_by_name_without_one() {
    for name in ["EXT_meshopt_compression", "KHR_meshopt_compression"] {
        let accessor =
            json!({ "bufferView": 0, "componentType": 5121, "count": 1, "type": "VEC4" });
        let mut file = file(accessor, &[0; 4]);
        file["extensionsRequired"] = json!([name]);
        file["bufferViews"][0] = json!({ "buffer": 1, "byteLength": 4, "extensions": { name:
            { "buffer": 0, "byteLength": 4, "byteStride": 4, "count": 1, "mode": "ATTRIBUTES" } } });
        file["buffers"] = json!([{ "byteLength": 4 },
            { "uri": "my data.bin", "byteLength": 4, "extensions": { name: { "fallback": true } } }]);
        assert_eq!(read(file.clone(), &[1, 2, 3, 4]), Ok(vec![[1.0, 2.0, 3.0, 4.0]]));

        // The binary chunk holds the compressed bytes, which must not be taken for the fallback.
        (file["asset"], file["buffers"][1]["uri"]) = (json!({ "version": "2.0" }), Value::Null);
        let packed = load_bytes(&glb(&file, &[9; 4])).unwrap();
        assert_refused(packed.floats::<4>(Index::new(0)), &format!("compressed with `{name}`"));
    }
}

#[test]
fn an_accessor_in_draco_is_refused_by_name_and_is_not_taken_for_zeros() {
    let accessor = json!({ "componentType": 5126, "count": 1, "type": "VEC3" });
    let file = json!({
        "extensionsRequired": ["KHR_draco_mesh_compression"],
        "accessors": [accessor, accessor],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "extensions": { "KHR_draco_mesh_compression": {} } }] }]
    });
    let file = load(file, &[]).unwrap();
    assert_refused(file.floats::<3>(Index::new(0)), "`KHR_draco_mesh_compression`");
    assert_eq!(file.floats(Index::new(1)), Ok(vec![[0.0; 3]]));
}

#[test]
fn buffers_that_all_name_one_large_file_meet_a_limit() {
    let views = Vec::from_iter((0..33).map(|at| json!({ "buffer": at, "byteLength": 1 })));
    let buffers = vec![json!({ "uri": "my data.bin", "byteLength": 32 << 20 }); 33];
    let file =
        load(json!({ "bufferViews": views, "buffers": buffers }), &vec![7; 32 << 20]).unwrap();
    assert!((0..32).all(|at| file.view(Index::new(at)) == Ok(&[7])));
    assert_refused(file.view(Index::new(32)), "buffer 32: the buffers are over the limit of 1 GiB");
}
