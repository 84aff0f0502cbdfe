//! V4's built-in figure as Bevy's skinned meshes. With a glTF character, you would spawn its scene instead.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::skinning::{SkinnedMesh, SkinnedMeshInverseBindposes};
use bevy::mesh::{Indices, PrimitiveTopology, VertexAttributeValues};
use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_animation::{self as v4, figure};

/// One outfit, which any number of characters can wear.
pub struct Figure {
    model: v4::Model,
    animator: Animator,
    binds: Handle<SkinnedMeshInverseBindposes>,
    /// Each with the index of its mesh in the model.
    parts: Vec<(usize, Handle<Mesh>, Handle<StandardMaterial>)>,
}

fn mesh_of(primitive: &v4::Primitive) -> Mesh {
    let vectors = |all: &[v4::Vec3]| Vec::from_iter(all.iter().map(|one| one.to_bevy()));
    let mut mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, vectors(&primitive.positions))
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, vectors(&primitive.normals))
        .with_inserted_indices(Indices::U32(primitive.triangles.concat()));
    if let Some(influences) = primitive.influences.first() {
        let (joints, weights): (_, Vec<_>) =
            influences.iter().map(|it| (it.joints, it.weights)).unzip();
        mesh.insert_attribute(Mesh::ATTRIBUTE_JOINT_INDEX, VertexAttributeValues::Uint16x4(joints));
        mesh.insert_attribute(Mesh::ATTRIBUTE_JOINT_WEIGHT, weights);
    }
    mesh
}

impl Figure {
    pub fn new(outfit: figure::Outfit, assets: &AssetServer) -> Figure {
        let (model, mut parts) = (figure::model(outfit), Vec::new());
        for (index, mesh) in model.meshes.iter().enumerate() {
            for primitive in mesh.primitives.iter() {
                let color =
                    LinearRgba::from_f32_array(model.materials[primitive.material].base_color);
                let material =
                    StandardMaterial { perceptual_roughness: 0.9, ..Color::from(color).into() };
                parts.push((index, assets.add(mesh_of(primitive)), assets.add(material)));
            }
        }
        let binds = model.skins[0].inverse_binds.iter().map(|bind| v4::Mat4::from(*bind).to_bevy());
        let (graph, clips) =
            (assets.add(figure::graph().into()), assets.add(model.motion.clone().into()));
        let animator = Animator::new(graph, clips).with_speed_in("speed");
        Figure { animator, binds: assets.add(Vec::from_iter(binds).into()), model, parts }
    }

    /// Spawns a character that looks like this.
    pub fn spawn(&self, commands: &mut Commands, bundle: impl Bundle) {
        let character = commands.spawn((bundle, self.animator.clone(), Visibility::default())).id();
        let joints = spawn_skeleton(commands, character, &self.model.motion.skeleton);
        for joint in &joints {
            commands.entity(*joint).insert(Visibility::default());
        }
        for (index, mesh, material) in &self.parts {
            let own = &self.model.meshes[*index];
            let mut part = commands.spawn((Mesh3d(mesh.clone()), MeshMaterial3d(material.clone())));
            if own.skin.is_some() {
                let joints =
                    self.model.skins[0].joints.iter().map(|it| joints[it.index()]).collect();
                part.insert((
                    SkinnedMesh { inverse_bindposes: self.binds.clone(), joints },
                    ChildOf(character),
                ));
            } else {
                part.insert(ChildOf(joints[own.joint.index()]));
            }
        }
    }
}
