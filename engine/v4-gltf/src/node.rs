//! The tree of nodes, and each one's transform.

use glam::{Mat3, Quat, Vec3};
use gltf::json::{self, Index};
use v4_core::content::ContentError;

use crate::Gltf;

/// Two axes of a matrix whose cosine is above this are not square to each other.
const SHEAR: f32 = 1e-3;

/// One node of a file, with its transform relative to its parent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// The node's index in the file, which leads to its mesh and its skin.
    pub index: Index<json::Node>,
    /// The node's name, or one such as `node 3` if it has none. Names can repeat.
    pub name: String,
    /// The parent's position in [`Nodes::list`], which is before this node's.
    pub parent: Option<usize>,
    /// The translation, in the file's own units.
    pub translation: Vec3,
    /// The rotation, of unit length.
    pub rotation: Quat,
    /// The scale along each axis. It is negative along X for a `matrix` that mirrors.
    pub scale: Vec3,
}

/// All the nodes of a file, in a tree that has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Nodes {
    list: Vec<Node>,
    /// For each index in the file, the node's position in the list.
    positions: Vec<usize>,
    warnings: Vec<ContentError>,
}

impl Nodes {
    /// Every node, whether or not a scene has it, depth first.
    pub fn list(&self) -> &[Node] {
        &self.list
    }

    /// Where the node with this index in the file is in the [`list`](Self::list).
    pub fn position(&self, index: Index<json::Node>) -> Option<usize> {
        self.positions.get(index.value()).copied()
    }

    /// The nodes whose `matrix` has a shear, which glTF forbids and which was dropped.
    pub fn warnings(&self) -> &[ContentError] {
        &self.warnings
    }
}

impl Gltf {
    /// Reads the tree of nodes. It is an error if a node is missing, has two parents, is its own
    /// ancestor, or has a transform that is not finite.
    pub fn nodes(&self) -> Result<Nodes, ContentError> {
        let (written, parents) = (&self.json.nodes, self.parents()?);
        let mut nodes =
            Nodes { list: Vec::new(), positions: vec![0; written.len()], warnings: Vec::new() };
        let mut waiting =
            Vec::from_iter((0..written.len()).rev().filter(|at| parents[*at].is_none()));
        while let Some(at) = waiting.pop() {
            let (node, parent) = (&written[at], parents[at].map(|parent| nodes.positions[parent]));
            let (translation, rotation, scale) = transform(node);
            if !(translation.is_finite() && scale.is_finite()) {
                return Err(self.error(format!("nodes[{at}]: its transform is not finite")));
            } else if node.matrix.as_ref().is_some_and(has_shear) {
                let cause = "its matrix has a shear, which glTF forbids and which is dropped";
                nodes.warnings.push(self.error(format!("nodes[{at}]: {cause}")));
            }
            let name = node.name.clone().unwrap_or_else(|| format!("node {at}"));
            let index = Index::new(at as u32);
            nodes.positions[at] = nodes.list.len();
            nodes.list.push(Node { index, name, parent, translation, rotation, scale });
            waiting.extend(node.children.iter().flatten().rev().map(Index::value));
        }
        if nodes.list.len() < written.len() {
            return Err(self.error("some nodes are their own ancestors"));
        }
        Ok(nodes)
    }

    /// By index in the file.
    fn parents(&self) -> Result<Vec<Option<usize>>, ContentError> {
        let mut parents = vec![None; self.json.nodes.len()];
        for (at, node) in self.json.nodes.iter().enumerate() {
            for child in node.children.iter().flatten() {
                let Some(parent) = parents.get_mut(child.value()) else {
                    return Err(self.error(format!("nodes[{at}]: there is no node {child}")));
                };
                if parent.replace(at).is_some() {
                    return Err(self.error(format!("node {child} has two parents")));
                }
            }
        }
        Ok(parents)
    }
}

fn transform(node: &json::Node) -> (Vec3, Quat, Vec3) {
    let Some(matrix) = &node.matrix else {
        return (
            node.translation.map_or(Vec3::ZERO, Vec3::from),
            node.rotation.map_or(Quat::IDENTITY, |rotation| unit(rotation.0)),
            node.scale.map_or(Vec3::ONE, Vec3::from),
        );
    };
    let [x, y, z] = axes(matrix);
    let mirror = if x.cross(y).dot(z) < 0.0 { -1.0 } else { 1.0 };
    let scale = Vec3::new(x.length() * mirror, y.length(), z.length());
    let mut axes = [x * mirror, y, z].map(Vec3::normalize_or_zero);
    // An axis that is scaled to nothing is found from the others.
    for at in 0..3 {
        let [next, last] = [1, 2].map(|by| axes[(at + by) % 3]);
        if axes[at] == Vec3::ZERO {
            let any = (next + last).try_normalize().map(|other| other.any_orthonormal_vector());
            axes[at] = next.cross(last).try_normalize().or(any).unwrap_or(Vec3::AXES[at]);
        }
    }
    let rotation = Quat::from_mat3(&Mat3::from_cols(axes[0], axes[1], axes[2]));
    (Vec3::from_slice(&matrix[12..]), unit(rotation.to_array()), scale)
}

fn axes(matrix: &[f32; 16]) -> [Vec3; 3] {
    [0, 4, 8].map(|at| Vec3::from_slice(&matrix[at..]))
}

fn has_shear(matrix: &[f32; 16]) -> bool {
    let [x, y, z] = axes(matrix).map(Vec3::normalize_or_zero);
    [x.dot(y), y.dot(z), z.dot(x)].iter().any(|cosine| cosine.abs() > SHEAR)
}

/// No rotation, if it has no length. glam's own `normalize` uses vectors, which differ by machine.
fn unit(rotation: [f32; 4]) -> Quat {
    let scale = 1.0 / rotation.iter().map(|number| number * number).sum::<f32>().sqrt();
    if scale.is_finite() && scale > 0.0 {
        Quat::from_array(rotation.map(|number| number * scale))
    } else {
        Quat::IDENTITY
    }
}
