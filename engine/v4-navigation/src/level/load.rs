//! Choosing the reader for a file.

use v4_core::content::{ContentError, Files};

use super::Level;
use crate::agent_size::InvalidSetting;

impl Level {
    /// Reads an `.obj`, `.gltf` or `.glb` file that is in metres, with Y up.
    pub fn load(files: &Files, path: &str) -> Result<Level, ContentError> {
        Level::load_scaled(files, path, 1.0)
    }

    /// Reads a file in which a unit is `scale` metres: 0.01 for centimetres.
    pub fn load_scaled(files: &Files, path: &str, scale: f32) -> Result<Level, ContentError> {
        let fault = |cause: &dyn std::fmt::Display| ContentError::new(path, cause);
        InvalidSetting::check("scale", scale, 1e-6..=1e6).map_err(|cause| fault(&cause))?;
        match &*path.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase()) {
            #[cfg(feature = "obj")]
            "obj" => super::obj::read(&files.document(path)?, scale),
            #[cfg(feature = "gltf")]
            "gltf" | "glb" => super::gltf::read(&v4_gltf::Gltf::load(files, path)?, scale),
            #[cfg(not(feature = "obj"))]
            "obj" => Err(fault(&"turn on the `obj` feature of `v4-navigation` to read this")),
            #[cfg(not(feature = "gltf"))]
            "gltf" | "glb" => {
                Err(fault(&"turn on the `gltf` feature of `v4-navigation` to read this"))
            }
            _ => Err(fault(&"the name of a level ends in .obj, .gltf or .glb")),
        }
    }
}
