//! One character's place in its graph.

use std::sync::Arc;

use bevy_asset::Handle;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use glam::Vec3Swizzles;
use serde::Serialize;
use v4_animation::{AnimGraph, Event, Lookup, Montage, Name, Parameter, Placement, Refusal};

use super::graphs::{AnimGraphFile, AnimatedModel, Graphs};
use crate::actors::{ActorId, in_order, remove_state};
use crate::faults::Faults;
use crate::space::{Frame, Parents};
use crate::step::Clock;

/// Plays an animation graph, and poses the entities below this one that are named as the model's joints.
/// Those can be a glTF scene's, or come from [`spawn_skeleton`](super::spawn_skeleton). A model that
/// faces +Z, as glTF's do, is turned to face the entity's forward.
#[derive(Component, Clone, Debug)]
#[require(ActorId, Transform)]
#[component(on_remove = remove_state::<AnimatorState>)]
pub struct Animator {
    graph: Handle<AnimGraphFile>,
    model: Handle<AnimatedModel>,
    movement: Movement,
}

#[derive(Clone, Debug)]
enum Movement {
    /// The game moves the entity, and perhaps a parameter follows its speed.
    Game(Option<Name<Parameter>>),
    RootMotion,
}

impl Animator {
    /// An animator that leaves the entity's `Transform` to the game.
    pub fn new(graph: Handle<AnimGraphFile>, model: Handle<AnimatedModel>) -> Animator {
        Animator { graph, model, movement: Movement::Game(None) }
    }

    /// Sets a parameter in each tick to the entity's speed over the ground, in metres a second.
    #[must_use]
    pub fn with_speed_in(self, parameter: &str) -> Animator {
        Animator { movement: Movement::Game(Some(parameter.into())), ..self }
    }

    /// Has the clips' root motion move and turn the entity's `Transform`.
    #[must_use]
    pub fn with_root_motion(self) -> Animator {
        Animator { movement: Movement::RootMotion, ..self }
    }
}

/// The live animator, which an entity gets in the first tick after both its assets have loaded.
#[derive(Component, Clone, Debug, Serialize)]
#[component(clone_behavior = Ignore)]
pub struct AnimatorState {
    pub(super) animator: v4_animation::Animator,
    #[serde(skip)]
    pub(super) graph: Arc<AnimGraph>,
}

impl AnimatorState {
    /// Sets a parameter to a number or a `bool`.
    pub fn set<'a>(
        &mut self,
        parameter: impl Into<Lookup<'a, Parameter>>,
        value: impl Into<f64>,
    ) -> Result<(), Refusal> {
        self.animator.set(&self.graph, parameter, value)
    }

    /// Plays a montage, such as a punch.
    pub fn play<'a>(&mut self, montage: impl Into<Lookup<'a, Montage>>) -> Result<(), Refusal> {
        self.animator.play(&self.graph, montage)
    }

    /// V4's animator with its graph, to read.
    pub fn get(&self) -> (&v4_animation::Animator, &AnimGraph) {
        (&self.animator, &self.graph)
    }

    /// V4's animator with its graph, for any of its methods.
    pub fn edit(&mut self) -> (&mut v4_animation::Animator, &AnimGraph) {
        (&mut self.animator, &self.graph)
    }
}

/// Something that happened in an animator, such as a footstep or the opening of a window.
#[derive(Message, Clone, Debug)]
pub struct AnimatorMessage {
    /// The animator's entity.
    pub entity: Entity,
    /// What happened.
    pub event: Event,
}

fn placement(frame: Frame, transform: &Transform) -> Placement {
    let forward = frame.forward(transform);
    Placement::new(frame.position(transform), libm::atan2f(forward.x, forward.z))
}

pub(super) fn start_animators(
    animators: Query<(Entity, &Animator, Option<&AnimatorState>, &Transform, Option<&ChildOf>)>,
    parents: Res<Parents>,
    mut graphs: Graphs,
    mut commands: Commands,
    mut faults: Faults,
) {
    graphs.drop_unloaded();
    for (entity, own, old, transform, child_of) in &animators {
        let Some(graph) = graphs.get((own.graph.id(), own.model.id()), &mut faults) else {
            continue;
        };
        if old.is_some_and(|old| Arc::ptr_eq(&old.graph, graph)) {
            continue;
        }
        // One that no longer fits its graph starts over.
        let kept = old.and_then(|old| old.animator.clone().restore(graph).ok());
        let animator = kept.unwrap_or_else(|| {
            let mut animator = v4_animation::Animator::new(graph);
            animator.set_placement(placement(parents.frame(child_of), transform));
            animator
        });
        commands.entity(entity).try_insert(AnimatorState { animator, graph: graph.clone() });
    }
}

pub(super) fn step_animators(
    mut animators: Query<(
        Entity,
        &ActorId,
        &Animator,
        &mut AnimatorState,
        &mut Transform,
        Option<&ChildOf>,
    )>,
    (parents, clock): (Res<Parents>, Res<Clock>),
    mut messages: MessageWriter<AnimatorMessage>,
    mut faults: Faults,
) {
    for entity in in_order(animators.iter().map(|(entity, id, ..)| (*id, entity))) {
        let Ok((_, _, own, mut state, mut transform, child_of)) = animators.get_mut(entity) else {
            continue;
        };
        let frame = parents.frame(child_of);
        let ((animator, graph), here) = (state.edit(), placement(frame, &transform));
        if let Movement::Game(Some(parameter)) = &own.movement {
            let stride = here.position.xz().distance(animator.placement().position.xz());
            faults.take(entity, animator.set(graph, parameter, stride / clock.step().0));
        }
        animator.set_placement(here);
        let events = animator.step(graph, clock.step());
        messages.write_batch(events.map(|event| AnimatorMessage { entity, event }));
        match own.movement {
            Movement::Game(_) => animator.set_placement(here),
            Movement::RootMotion => {
                let moved = animator.placement();
                // A facing that has been through a yaw and back would drift.
                let turned = (moved.yaw != here.yaw).then(|| moved.facing().xz());
                frame.place(&mut transform, moved.position, turned);
            }
        }
    }
}
