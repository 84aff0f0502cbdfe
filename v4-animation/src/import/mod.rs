//! Skeletons, clips and meshes from files.

mod bvh;
#[cfg(feature = "gltf")]
mod gltf;
#[cfg(feature = "gltf")]
mod gltf_material;
#[cfg(feature = "gltf")]
mod gltf_model;
mod load;
