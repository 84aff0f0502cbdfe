#![doc = include_str!("../README.md")]

mod accessor;
mod buffer;
mod buffer_view;
mod extensions;
mod file;
mod image;
mod node;
mod parse;
mod respell;
mod triangles;

pub use file::Gltf;
pub use node::{Node, Nodes};

// So that a program needs no second dependency to name a type.
pub use gltf::json;
pub use {glam, v4_core};
