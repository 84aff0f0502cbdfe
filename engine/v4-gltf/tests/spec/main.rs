//! The crate as a loader uses it. Expected values are worked out by hand from the glTF specification.

mod accessors;
mod files;
mod nodes;

use serde_json::{Value, json};
use v4_gltf::Gltf;
use v4_gltf::v4_core::content::{ContentError, Files};

/// `file` with an `asset`, as `art/model.gltf`, and `bytes` as `art/my data.bin`.
fn load(mut file: Value, bytes: &[u8]) -> Result<Gltf, ContentError> {
    file["asset"] = json!({ "version": "2.0" });
    let files = Files::default().with("art/my data.bin", bytes);
    Gltf::load(&files.with("art/model.gltf", format!("{file:#}").into_bytes()), "art/model.gltf")
}

fn glb(file: &Value, blob: &[u8]) -> Vec<u8> {
    let chunk =
        |kind: &[u8], bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), kind, bytes].concat();
    let body = [chunk(b"JSON", file.to_string().as_bytes()), chunk(b"BIN\0", blob)].concat();
    [&b"glTF\x02\0\0\0"[..], &(12 + body.len() as u32).to_le_bytes(), &body].concat()
}

fn load_bytes(bytes: &[u8]) -> Result<Gltf, ContentError> {
    Gltf::load(&Files::default().with("model.glb", bytes), "model.glb")
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, ContentError>, cause: &str) {
    let error = result.expect_err(cause);
    assert!(error.file().contains("model.gl") && error.to_string().contains(cause), "{error}");
}
