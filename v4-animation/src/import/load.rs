//! Choosing the reader for a file.

use std::path::Path;

use v4_core::content::{ContentError, Document, Files};

use super::bvh;
#[cfg(feature = "gltf")]
use super::gltf;
use crate::Motion;

impl Motion {
    /// Reads a BVH file of up to 32 MiB or, with the `gltf` feature, a `.gltf` or `.glb`. Units and
    /// axes stay the file's own. Show the result's [`warnings`](Self::warnings) to the user.
    pub fn load(files: &Files, path: &str) -> Result<Motion, ContentError> {
        let extension = Path::new(path).extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            #[cfg(feature = "gltf")]
            Some("gltf" | "glb") => gltf::read(files, path),
            #[cfg(not(feature = "gltf"))]
            Some("gltf" | "glb") => {
                Err(ContentError::new(path, "glTF needs the `gltf` feature of v4-animation"))
            }
            Some("fbx" | "dae" | "blend" | "usd" | "usdz" | "c3d" | "amc") => {
                Err(ContentError::new(
                    path,
                    "only BVH, glTF and GLB are read; export it as one of those",
                ))
            }
            _ => bvh::read(&files.document(path)?),
        }
    }

    /// Reads BVH text, called `name` in errors.
    pub fn from_bvh(name: &str, text: &str) -> Result<Motion, ContentError> {
        bvh::read(&Document::new(name, text))
    }
}
