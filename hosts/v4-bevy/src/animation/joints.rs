//! Writing poses to the entities of joints.

use std::sync::{Arc, Weak};

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use v4_animation::{AnimGraph, Poser, Skeleton};

use super::animator::AnimatorState;
use crate::convert::ToBevy;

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
        let is_it = |entity: &Entity| {
            names.get(*entity).is_ok_and(|name| name.as_str() == skeleton.name(joint))
                && !found.contains(&Some(*entity))
        };
        found.push(children.iter_descendants(above.unwrap_or(root)).find(is_it));
    }
    found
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
            let joints = bind(entity, state.graph.skeleton(), &children, &names);
            bindings.insert(entity, Binding { graph: Arc::downgrade(&state.graph), joints });
        } else if !state.is_changed() {
            continue;
        }
        let joints = &bindings[&entity].joints;
        if joints.iter().all(Option::is_none) {
            continue;
        }
        let at = posers.iter().position(|(graph, _)| is_its(graph)).unwrap_or_else(|| {
            posers.push((Arc::downgrade(&state.graph), Poser::new(&state.graph)));
            posers.len() - 1
        });
        let pose = posers[at].1.pose(&state.graph, &state.animator);
        for (joint, local) in joints.iter().zip(pose.transforms()) {
            if let Some(Ok(mut transform)) = joint.map(|joint| transforms.get_mut(joint)) {
                transform.set_if_neq(local.to_bevy());
            }
        }
    }
}
