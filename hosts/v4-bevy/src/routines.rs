//! Characters who follow a routine, or a brain's orders.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy_asset::{Asset, Assets, Handle};
use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_math::Vec3;
use bevy_reflect::TypePath;
use bevy_transform::components::Transform;
use serde::Serialize;
use v4_core::content::UnknownName;
use v4_core::{Name, Seconds, TickRate, Ticks};
use v4_schedules::{Activity, Character, Event, Node, Routines};

use crate::actors::{ActorId, Dead, in_order, remove_state};
use crate::convert::ToV4;
use crate::crowd::{AgentState, Asked, Crowd};
use crate::faults::Faults;
use crate::files::add_json_asset;
use crate::navigation::Ground;
use crate::perception::Perception;
use crate::snapshot::SnapshotApp;
use crate::space::Parents;
use crate::step::{Clock, Setup, V4Systems};

type Shared = Arc<v4_schedules::Routine>;

/// A JSON file of routines.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct RoutineFile(BTreeMap<Name<v4_schedules::Routine>, Shared>);

impl From<Routines> for RoutineFile {
    fn from(all: Routines) -> RoutineFile {
        RoutineFile(all.iter().map(|(name, own)| (name.into(), Arc::new(own.clone()))).collect())
    }
}

/// Has an entity walk a round on the [`Navigation`](crate::Navigation) mesh, from where it is spawned. This moves
/// and turns its `Transform`, which is at its feet.
///
/// With an `AiObserver`, it leaves its round to investigate. With a `Brain`, it goes where that says instead.
/// With an `Agent`, it also makes way for others.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(ActorId, Transform)]
#[component(on_remove = remove_state::<RoutineState>)]
pub struct Routine {
    source: Source,
    speed: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    File(Handle<RoutineFile>, Name<v4_schedules::Routine>),
    Patrol(Arc<[Vec3]>, Seconds),
    Post,
}

impl Routine {
    /// The routine of this name in a file.
    pub fn new(file: Handle<RoutineFile>, name: &str) -> Routine {
        Routine { source: Source::File(file, name.into()), speed: None }
    }

    /// A round of waypoints, with a pause at each.
    pub fn patrol(waypoints: impl IntoIterator<Item = Vec3>, pause: Seconds) -> Routine {
        Routine { source: Source::Patrol(waypoints.into_iter().collect(), pause), speed: None }
    }

    /// Stands where it is spawned and looks the way that it is turned, and goes back to that after each errand.
    pub fn post() -> Routine {
        Routine { source: Source::Post, speed: None }
    }

    /// Sets its walking speed in metres a second, in place of 1.34 or the file's. It runs at twice that.
    #[must_use]
    pub fn with_speed(self, speed: f32) -> Routine {
        Routine { speed: Some(speed), ..self }
    }

    /// The routine in the file, if that is where it is. The outer `None` means that the file is still loading.
    fn in_file<'a>(&self, files: &'a Assets<RoutineFile>) -> Option<Result<Option<&'a Shared>>> {
        let Source::File(file, name) = &self.source else { return Some(Ok(None)) };
        let all = &files.get(file)?.0;
        let unknown = || UnknownName::new("routine", name.as_str(), all.keys().map(Name::as_str));
        Some(all.get(name).map(Some).ok_or_else(|| unknown().into()))
    }

    fn define(&self, read: Option<&Shared>, feet: glam::Vec3, rate: TickRate) -> Result<Shared> {
        let routine = match (read, &self.source) {
            (Some(read), _) => (**read).clone(),
            (None, Source::Patrol(points, pause)) => {
                let nodes = points.iter().map(|point| Node::at(point.to_v4(), "Pause", *pause));
                v4_schedules::Routine::new(nodes, rate)?
            }
            _ => v4_schedules::Routine::new([Node::at(feet, "Stand", Seconds(3600.0))], rate)?,
        };
        Ok(Arc::new(match self.speed {
            Some(speed) => routine.with_speed(speed)?,
            None => routine,
        }))
    }
}

/// A character's progress through its routine. It derefs to a [`Character`], which takes orders.
#[derive(Component, Clone, Debug, Serialize)]
#[component(on_remove = release_agent, clone_behavior = Ignore)]
pub struct RoutineState {
    character: Character,
    /// Where it was spawned, and which way it looked.
    post: (glam::Vec3, glam::Vec3),
    /// The translation that was last written. Any other is the game's.
    shown: [f32; 3],
    was_directed: bool,
    #[serde(skip)]
    routine: Shared,
    /// What `routine` was made from.
    #[serde(skip)]
    made_from: (Routine, Option<Shared>),
}

impl RoutineState {
    /// What the character is doing now.
    pub fn activity(&self) -> Activity<'_> {
        self.character.activity(&self.routine)
    }
}

impl Deref for RoutineState {
    type Target = Character;

    fn deref(&self) -> &Character {
        &self.character
    }
}

impl DerefMut for RoutineState {
    fn deref_mut(&mut self) -> &mut Character {
        &mut self.character
    }
}

/// Something that a character did.
#[derive(Message, Clone, Copy, Debug)]
pub struct RoutineMessage {
    /// The character's entity.
    pub entity: Entity,
    /// What it did.
    pub event: Event,
}

/// On a character for whom something else decides, so that it does not react to its observer.
#[derive(Component, Clone, Copy, Default)]
pub(crate) struct Directed;

pub(crate) fn build(setup: &mut Setup) {
    let rate = setup.rate;
    add_json_asset(setup.app, move |file| Routines::read(&file, rate).map(RoutineFile::from));
    setup.app.add_message::<RoutineMessage>();
    setup.app.snapshot_component::<Routine>().hash_component::<RoutineState>();
    setup.app.add_observer(|died: On<Add<Dead>>, mut commands: Commands| {
        commands.entity(died.entity).try_remove::<RoutineState>();
    });
    setup.add(V4Systems::Start, start_routines);
    setup.add(V4Systems::Move, step_routines);
}

/// It comes after the crowd's step, which turns agents too.
pub(crate) fn build_turning(setup: &mut Setup) {
    setup.add(V4Systems::Move, turn_agents);
}

/// Its agent would otherwise walk on for ever.
fn release_agent(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let (Some(&state), Some(&Asked(agent))) = (world.get::<AgentState>(entity), world.get(entity))
    else {
        return;
    };
    if let Some(mut crowd) = world.get_resource_mut::<Crowd>() {
        _ = crowd.set_goal(state.id(), agent.goal).and(crowd.set_speed(state.id(), agent.speed));
    }
}

fn start_routines(
    characters: Query<
        (Entity, &Routine, Option<&RoutineState>, &Transform, Option<&ChildOf>),
        Without<Dead>,
    >,
    ground: Ground,
    (files, parents, clock): (Res<Assets<RoutineFile>>, Res<Parents>, Res<Clock>),
    mut commands: Commands,
    mut faults: Faults,
) {
    for (entity, wanted, old, transform, child_of) in &characters {
        let Some(mesh) = ground.needed_by("Routine", &mut faults) else { return };
        let Some(read) = wanted.in_file(&files).and_then(|it| faults.take(entity, it)) else {
            continue;
        };
        let old = old.filter(|old| old.made_from.0.source == wanted.source);
        let is_current = |RoutineState { made_from: (asked, was_read), .. }: &RoutineState| {
            asked == wanted && was_read.as_ref().map(Arc::as_ptr) == read.map(Arc::as_ptr)
        };
        if old.is_some_and(is_current) {
            continue;
        }
        let frame = parents.frame(child_of);
        let (feet, forward) = (frame.position(transform), frame.forward(transform));
        let post = old.map_or((feet, forward), |old| old.post);
        let Some(routine) = faults.take(entity, wanted.define(read, post.0, clock.rate)) else {
            continue;
        };
        // One whose node has gone from the file starts over.
        let kept = old.and_then(|old| old.character.clone().restore(&routine, &mesh).ok());
        let character = kept.unwrap_or_else(|| {
            let mut character = Character::new(&routine, &mesh);
            character.set_position(feet);
            character.face(feet + forward);
            character
        });
        let shown = old.map_or(transform.translation.to_array(), |old| old.shown);
        let made_from = (wanted.clone(), read.cloned());
        let was_directed = old.is_some_and(|old| old.was_directed);
        let state = RoutineState { character, post, shown, was_directed, routine, made_from };
        commands.entity(entity).try_insert(state);
    }
}

fn step_routines(
    mut characters: Query<(
        Entity,
        &ActorId,
        &mut RoutineState,
        &mut Transform,
        Option<&ChildOf>,
        Option<&AgentState>,
        Has<Directed>,
    )>,
    ground: Ground,
    (parents, perception): (Res<Parents>, Res<Perception>),
    mut crowd: ResMut<Crowd>,
    mut messages: MessageWriter<RoutineMessage>,
) {
    let Some(mesh) = ground.mesh() else { return };
    for entity in in_order(characters.iter().map(|(entity, id, ..)| (*id, entity))) {
        let Ok((_, id, state, mut transform, child_of, agent, is_directed)) =
            characters.get_mut(entity)
        else {
            continue;
        };
        let RoutineState { character, post, shown, was_directed, routine, made_from } =
            state.into_inner();
        // It would otherwise keep to its brain's last order for ever.
        if std::mem::replace(was_directed, is_directed) && !is_directed {
            character.resume();
        }
        let frame = parents.frame(child_of);
        if agent.is_none() && transform.translation.to_array() != *shown {
            character.set_position(frame.position(&transform));
        }
        if let Some(mind) = perception.observer(*id).filter(|_| !is_directed) {
            character.heed(routine, mind);
        }
        let events = character.advance(routine, &mesh, Ticks::ONE);
        messages.write_batch(events.into_iter().map(|(_, event)| RoutineMessage { entity, event }));
        let is_at_node = matches!(character.activity(routine), Activity::Doing { .. });
        if is_at_node && made_from.0.source == Source::Post {
            character.face(character.feet() + post.1);
        }
        match agent {
            // It is refused only once the agent has left the crowd.
            Some(agent) => _ = character.accompany(routine, &mut crowd, agent.id()),
            None => _ = frame.place(&mut transform, character.feet(), Some(character.facing())),
        }
        *shown = transform.translation.to_array();
    }
}

/// A character looks where its routine says, and not where it is pushed, unless it is in panic.
fn turn_agents(
    mut characters: Query<(&mut RoutineState, &AgentState, &mut Transform, Option<&ChildOf>)>,
    (parents, crowd): (Res<Parents>, Res<Crowd>),
) {
    for (mut state, agent, mut transform, child_of) in &mut characters {
        state.shown = transform.translation.to_array();
        if crowd.agent(agent.id()).is_some_and(|agent| !agent.is_in_panic()) {
            let rotation = parents.frame(child_of).rotation_toward(state.facing());
            transform.reborrow().map_unchanged(|own| &mut own.rotation).set_if_neq(rotation);
        }
    }
}
