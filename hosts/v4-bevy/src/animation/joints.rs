//! Writing poses to the entities of joints.

use std::sync::{Arc, Weak};

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::components::Transform;
use v4_animation::{AnimGraph, Poser, Skeleton};

use super::animator::AnimatorState;
use crate::convert::ToBevy;

const HALF_TURN: Transform = Transform::from_rotation(Quat::from_xyzw(0.0, 1.0, 0.0, 0.0));

/// Writes each animator's pose to its joints, in `PostUpdate`. Adjust joints after it, as for IK.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PoseSystems;

/// Spawns an entity for each joint of a skeleton under `parent`, and returns them in the skeleton's order.
/// A glTF scene has its joints already, and needs none of this.
pub fn spawn_skeleton(commands: &mut Commands, parent: Entity, skeleton: &Skeleton) -> Vec<Entity> {
    let mut entities = Vec::new();
    for joint in skeleton.joints() {
        let above = skeleton.parent(joint).map_or(parent, |above| entities[above.index()]);
        let name = Name::new(skeleton.name(joint).to_owned());
        entities
            .push(commands.spawn((name, skeleton.rest()[joint].to_bevy(), ChildOf(above))).id());
    }
    entities
}

/// The entity of each joint of one animator, where there is one.
pub(super) struct Binding {
    graph: Weak<AnimGraph>,
    joints: Vec<Option<Entity>>,
    /// The root joints that would face backward. Models face +Z, and Bevy's forward is −Z.
    backward: Vec<Entity>,
}

/// Each joint is the nearest entity of its name below its parent's. Names need not be unique.
fn bind(
    root: Entity,
    skeleton: &Skeleton,
    children: &Query<&Children>,
    names: &Query<&Name>,
) -> Vec<Option<Entity>> {
    let mut found: Vec<Option<Entity>> = Vec::new();
    for joint in skeleton.joints() {
        let above = skeleton.parent(joint).and_then(|above| found[above.index()]);
        // V4 and Bevy each make up a name for a glTF node that has none.
        let (own, in_bevy) =
            (skeleton.name(joint), skeleton.name(joint).replace("node ", "GltfNode"));
        let is_it = |entity: &Entity| {
            names.get(*entity).is_ok_and(|name| [own, &in_bevy].contains(&name.as_str()))
                && !found.contains(&Some(*entity))
        };
        found.push(children.iter_descendants(above.unwrap_or(root)).find(is_it));
    }
    found
}

/// Whether nothing between an animator and one of its root joints turns the model round already.
fn faces_backward(
    animator: Entity,
    joint: Entity,
    parents: &Query<&ChildOf>,
    transforms: &Query<&mut Transform>,
) -> bool {
    let between = parents.iter_ancestors(joint).take_while(|above| *above != animator);
    let turns = between.filter_map(|above| transforms.get(above).ok());
    turns.fold(Vec3::Z, |front, turn| turn.rotation * front).z > 0.5
}

pub(super) fn write_poses(
    animators: Query<(Entity, Ref<AnimatorState>)>,
    (children, parents, names): (Query<&Children>, Query<&ChildOf>, Query<&Name>),
    new_joints: Query<Entity, (With<Name>, Changed<ChildOf>)>,
    mut transforms: Query<&mut Transform>,
    mut bindings: Local<EntityHashMap<Binding>>,
    mut posers: Local<Vec<(Weak<AnimGraph>, Poser)>>,
) {
    bindings.retain(|entity, _| animators.contains(*entity));
    posers.retain(|(graph, _)| graph.strong_count() > 0);
    // A scene's entities arrive some frames after its root, and again when it is reloaded.
    if !bindings.is_empty() {
        for ancestor in new_joints.iter().flat_map(|joint| parents.iter_ancestors(joint)) {
            bindings.remove(&ancestor);
        }
    }
    for (entity, state) in &animators {
        let is_its = |graph: &Weak<AnimGraph>| graph.as_ptr() == Arc::as_ptr(&state.graph);
        if !bindings.get(&entity).is_some_and(|binding| is_its(&binding.graph)) {
            let skeleton = state.graph.skeleton();
            let joints = bind(entity, skeleton, &children, &names);
            let roots = skeleton.joints().filter(|joint| skeleton.parent(*joint).is_none());
            let roots = roots.filter_map(|root| joints[root.index()]);
            let backward =
                roots.filter(|root| faces_backward(entity, *root, &parents, &transforms)).collect();
            let graph = Arc::downgrade(&state.graph);
            bindings.insert(entity, Binding { graph, joints, backward });
        } else if !state.is_changed() {
            continue;
        }
        let Binding { joints, backward, .. } = &bindings[&entity];
        if joints.iter().all(Option::is_none) {
            continue;
        }
        let at = posers.iter().position(|(graph, _)| is_its(graph)).unwrap_or_else(|| {
            posers.push((Arc::downgrade(&state.graph), Poser::new(&state.graph)));
            posers.len() - 1
        });
        let pose = posers[at].1.pose(&state.graph, &state.animator);
        for (joint, local) in joints.iter().zip(pose.transforms()) {
            if let Some(joint) = *joint
                && let Ok(mut transform) = transforms.get_mut(joint)
            {
                let local = local.to_bevy();
                transform.set_if_neq(if backward.contains(&joint) {
                    HALF_TURN * local
                } else {
                    local
                });
            }
        }
    }
}
