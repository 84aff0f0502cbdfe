//! From a file's bytes to the `gltf` crate's model of it.

use gltf::json::Root;
use serde::Deserialize;
use v4_core::content::{ContentError, Files};

use crate::{extensions, respell};

/// The mark, the version and the length that begin a GLB.
const GLB_HEADER: u32 = 12;

/// What is checked first, since a file of another version or with an unknown extension may have
/// any shape.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct Demands {
    asset: Asset,
    #[serde(default)]
    extensions_required: Vec<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Asset {
    version: String,
}

/// Returns the JSON, and a GLB's binary chunk.
pub(crate) fn read(files: &Files, path: &str) -> Result<(Root, Option<Vec<u8>>), ContentError> {
    let bytes = files.bytes(path)?;
    if !bytes.starts_with(b"glTF") {
        return Ok((root(path, files.document(path)?.text().as_bytes())?, None));
    }
    let glb = chunks(&bytes).map_err(|cause| ContentError::new(path, cause))?;
    Ok((root(path, &glb.json)?, glb.bin.map(Vec::from)))
}

fn chunks(bytes: &[u8]) -> Result<gltf::Glb<'_>, String> {
    use gltf::binary::Error::{ChunkLength, Io, Length, Version};
    // The crate subtracts the header from this length without a check.
    let length = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|it| u32::from_le_bytes(*it));
    if length.is_some_and(|length| length < GLB_HEADER) {
        return Err("this is not a valid GLB: the length in its header is too small".into());
    }
    gltf::Glb::from_slice(bytes).map_err(|error| match error {
        gltf::Error::Binary(Io(_) | Length { .. } | ChunkLength { .. }) => {
            "the file is cut off".into()
        }
        gltf::Error::Binary(Version(version)) => format!("this is GLB {version}, not GLB 2"),
        other => format!("this is not a valid GLB: {other}"),
    })
}

fn root(path: &str, json: &[u8]) -> Result<Root, ContentError> {
    let demands: Demands = serde_json::from_slice(json).map_err(|error| placed(path, &error))?;
    if !demands.asset.version.starts_with("2.") {
        return Err(ContentError::new(path, "this is not glTF 2"));
    }
    extensions::check_required(&demands.extensions_required)
        .map_err(|cause| ContentError::new(path, cause))?;
    let json = respell::for_the_gltf_crate(json).map_err(|error| placed(path, &error))?;
    match gltf::Gltf::from_slice_without_validation(&json) {
        Ok(file) => Ok(file.document.into_json()),
        Err(gltf::Error::Deserialize(error)) => Err(placed(path, &error)),
        Err(other) => Err(ContentError::new(path, format!("this is not valid glTF: {other}"))),
    }
}

fn placed(path: &str, error: &serde_json::Error) -> ContentError {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
    let message = if error.is_eof() {
        format!("the file is cut off ({cause})")
    } else {
        format!("this is not valid glTF: {cause}")
    };
    ContentError::new(path, message).at(error.line().max(1) as u32, error.column().max(1) as u32)
}
