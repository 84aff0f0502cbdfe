//! What a designer has placed in a level.

use glam::Vec3;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::volume::Volume;

/// A glTF node that has `extras`, such as a spawn point, a door or a piece of cover. Blender writes
/// an object's custom properties there.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// The node's name.
    pub name: String,
    /// Where the node is in the level.
    pub position: Vec3,
    /// The unit vector that the node faces along: its own +Z.
    pub forward: Vec3,
    /// The space that it takes: the box around its mesh, or else the cube from −1 to 1 in its own
    /// space, which is how Blender shows an empty.
    pub volume: Volume,
    /// The `extras`.
    pub properties: Map<String, Value>,
}

impl Mark {
    /// A property that is a list of three numbers, as it is written; `None` if it is anything else.
    pub fn point(&self, property: &str) -> Option<Vec3> {
        Vec3::deserialize(self.properties.get(property)?).ok()
    }
}
