//! Which extensions a file may require.

use std::collections::BTreeSet;

use gltf::json::Root;
use serde_json::{Map, Value};

pub(crate) const DRACO: &str = "KHR_draco_mesh_compression";
const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
const READ: [&str; 2] = ["KHR_mesh_quantization", "KHR_animation_pointer"];
/// The families that change only how a surface looks, or that add only metadata.
const HARMLESS_PREFIXES: [&str; 10] = [
    "KHR_materials_",
    "EXT_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "MSFT_texture_",
    "MSFT_packing_",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_techniques_",
    "KHR_xmp",
];

/// Compression passes here. It is refused when an accessor that needs it is read.
pub(crate) fn check_required(required: &[String]) -> Result<(), String> {
    let passes = |name: &str| {
        READ.contains(&name)
            || MESHOPT.contains(&name)
            || name == DRACO
            || HARMLESS_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    };
    let lacking = required.iter().filter(|name| !passes(name));
    let lacking = Vec::from_iter(lacking.map(|name| format!("`{}`", name.escape_debug())));
    if lacking.is_empty() {
        return Ok(());
    }
    Err(format!(
        "extensionsRequired: it requires {}, which V4 does not read; export it without that",
        lacking.join(" and ")
    ))
}

/// The name under which these extensions of a buffer or a view hold meshopt's, if they do.
pub(crate) fn meshopt(extensions: &Map<String, Value>) -> Option<&'static str> {
    MESHOPT.into_iter().find(|name| extensions.contains_key(*name))
}

/// The accessors of the primitives that are compressed with Draco.
pub(crate) fn accessors_in_draco(json: &Root) -> BTreeSet<usize> {
    let primitives = json.meshes.iter().flat_map(|mesh| &mesh.primitives);
    primitives
        .filter(|it| it.extensions.as_ref().is_some_and(|all| all.others.contains_key(DRACO)))
        .flat_map(|primitive| primitive.attributes.values().chain(&primitive.indices))
        .map(|accessor| accessor.value())
        .collect()
}
