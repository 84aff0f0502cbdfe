//! Agents of the crowd.

use std::ops::{Deref, DerefMut};

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_math::Vec3;
use bevy_transform::components::Transform;
use serde::Serialize;
use v4_crowd::{AgentId, Event, Goal, Refusal, Settings};

use crate::actors::{ActorId, Actors, Dead, in_order, remove_state};
use crate::convert::ToV4;
use crate::faults::Faults;
use crate::navigation::Ground;
use crate::snapshot::SnapshotApp;
use crate::space::Parents;
use crate::step::{Clock, Setup, V4Systems};

/// Has an entity walk among others without touching them. The crowd moves and turns its `Transform`, which
/// is at its feet. Change the `Transform` yourself to teleport it, and this component to send it elsewhere.
///
/// It is removed when the agent leaves by an exit. With no [`Navigation`](crate::Navigation), agents walk in the open.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
#[require(ActorId, Transform)]
#[component(on_remove = remove_state::<AgentState>)]
pub struct Agent {
    /// What it does while it is not in panic. A `Routine` on the same entity decides that instead.
    pub goal: Goal,
    /// Its speed when nobody is in its way, up to 7.5 m/s: 1.34 by default.
    pub speed: f32,
    /// From 0.05 to 0.5 m: 0.2 by default.
    pub radius: f32,
}

impl Default for Agent {
    /// An agent that roams.
    fn default() -> Agent {
        Agent::new(Goal::Roam)
    }
}

impl Agent {
    /// An agent with a goal, at a walk.
    pub fn new(goal: Goal) -> Agent {
        Agent { goal, speed: v4_crowd::Agent::WALKING_SPEED, radius: 0.2 }
    }

    /// An agent that finds its way to a point, and stays there.
    pub fn going_to(point: Vec3) -> Agent {
        Agent::new(Goal::Position(point.to_v4()))
    }

    fn at(self, feet: glam::Vec3) -> v4_crowd::Agent {
        let agent = v4_crowd::Agent::at(feet);
        agent.with_goal(self.goal).with_speed(self.speed).with_radius(self.radius)
    }
}

/// On an entity that is in the [`Crowd`].
#[derive(Component, Clone, Copy, Debug, Serialize)]
#[require(Asked)]
#[component(on_remove = leave_crowd, clone_behavior = Ignore)]
pub struct AgentState {
    id: AgentId,
    /// The translation that the crowd last wrote. Any other is the game's.
    shown: [f32; 3],
}

impl AgentState {
    /// The agent's id, for [`Crowd::agent`](v4_crowd::Crowd::agent), which has its velocity and its panic.
    pub fn id(&self) -> AgentId {
        self.id
    }
}

/// The [`Agent`] that the crowd was last told of. It is apart from the state, which each tick goes through.
#[derive(Component, Clone, Copy, Default, Serialize)]
#[component(clone_behavior = Ignore)]
pub(crate) struct Asked(pub Agent);

/// All agents. It derefs to V4's crowd, where you set exits and raise alarms.
#[derive(Resource, Clone, Debug, Serialize)]
pub struct Crowd {
    crowd: v4_crowd::Crowd,
    /// By the agent's index.
    owners: Vec<Option<(AgentId, ActorId)>>,
}

impl Crowd {
    /// An empty crowd with other settings, to insert in place of the plugin's before you spawn agents. Give
    /// it the plugin's rate.
    pub fn new(settings: Settings) -> Crowd {
        Crowd { crowd: v4_crowd::Crowd::new(settings), owners: Vec::new() }
    }

    fn add_for(&mut self, owner: ActorId, agent: v4_crowd::Agent) -> Result<AgentId, Refusal> {
        let id = self.crowd.add(agent)?;
        self.owners.resize(self.owners.len().max(id.index() + 1), None);
        self.owners[id.index()] = Some((id, owner));
        Ok(id)
    }
}

impl Deref for Crowd {
    type Target = v4_crowd::Crowd;

    fn deref(&self) -> &v4_crowd::Crowd {
        &self.crowd
    }
}

impl DerefMut for Crowd {
    fn deref_mut(&mut self) -> &mut v4_crowd::Crowd {
        &mut self.crowd
    }
}

/// Something that happened to an agent.
#[derive(Message, Clone, Copy, Debug)]
pub struct AgentMessage {
    /// The agent's entity.
    pub entity: Entity,
    /// What happened.
    pub event: Event,
}

pub(crate) fn build(setup: &mut Setup) {
    let mut settings = Settings::default();
    (settings.rate, settings.seed) = (setup.rate, setup.app.world().resource::<Clock>().seed);
    setup.app.insert_resource(Crowd::new(settings)).add_message::<AgentMessage>();
    setup.app.hash_component::<Agent>().hash_component::<AgentState>();
    setup.app.snapshot_component::<Asked>().hash_resource::<Crowd>();
    setup.app.add_observer(withdraw::<Dead>).add_observer(withdraw::<Disabled>);
    setup.add(V4Systems::Move, (start_agents, take_changes));
}

/// It comes after the routines, which lead agents.
pub(crate) fn build_step(setup: &mut Setup) {
    setup.add(V4Systems::Move, step_crowd);
}

fn leave_crowd(mut world: DeferredWorld, context: HookContext) {
    let state = world.get::<AgentState>(context.entity).copied();
    if let (Some(state), Some(mut crowd)) = (state, world.get_resource_mut::<Crowd>()) {
        crowd.remove(state.id);
    }
    world.commands().entity(context.entity).try_remove::<Asked>();
}

fn withdraw<Why: Component>(added: On<Add<Why>>, mut commands: Commands) {
    commands.entity(added.entity).try_remove::<AgentState>();
}

fn start_agents(
    waiting: Query<
        (Entity, &ActorId, &Agent, &Transform, Option<&ChildOf>),
        (Without<AgentState>, Without<Dead>),
    >,
    parents: Res<Parents>,
    mut crowd: ResMut<Crowd>,
    mut commands: Commands,
    mut faults: Faults,
) {
    let entities = in_order(waiting.iter().map(|(entity, id, ..)| (*id, entity)));
    for (entity, owner, agent, transform, child_of) in waiting.iter_many(entities).flatten() {
        let feet = parents.frame(child_of).position(transform);
        if let Some(id) = faults.take(entity, crowd.add_for(*owner, agent.at(feet))) {
            let state = AgentState { id, shown: transform.translation.to_array() };
            commands.entity(entity).try_insert((state, Asked(*agent)));
        }
    }
}

fn take_changes(
    mut agents: Query<(Entity, &ActorId, &Agent, &mut Asked, &mut AgentState), Changed<Agent>>,
    mut crowd: ResMut<Crowd>,
    mut faults: Faults,
) {
    let changed = agents.iter().filter(|(_, _, agent, asked, _)| **agent != asked.0);
    for entity in in_order(changed.map(|(entity, id, ..)| (*id, entity))) {
        let Ok((_, owner, agent, mut asked, mut state)) = agents.get_mut(entity) else { continue };
        let Some(feet) = crowd.agent(state.id).map(v4_crowd::Agent::feet) else { continue };
        let taken = crowd.check(&agent.at(feet)).and_then(|()| {
            if agent.radius != asked.0.radius {
                crowd.remove(state.id);
                state.id = crowd.add_for(*owner, agent.at(feet))?;
            }
            crowd.set_goal(state.id, agent.goal)?;
            crowd.set_speed(state.id, agent.speed)
        });
        if faults.take(entity, taken).is_some() {
            asked.0 = *agent;
        }
    }
}

fn step_crowd(
    mut agents: Query<(Entity, &mut AgentState, &mut Transform, Option<&ChildOf>)>,
    ground: Ground,
    (parents, actors): (Res<Parents>, Res<Actors>),
    mut crowd: ResMut<Crowd>,
    mut messages: MessageWriter<AgentMessage>,
    mut commands: Commands,
    mut faults: Faults,
) {
    if ground.is_loading() {
        return;
    }
    let Crowd { crowd, owners } = &mut *crowd;

    let mut teleports = Vec::new();
    agents.iter().for_each(|(entity, state, transform, child_of)| {
        if transform.translation.to_array() != state.shown {
            teleports.push((state.id, entity, parents.frame(child_of).position(transform)));
        }
    });
    teleports.sort_unstable_by_key(|(id, ..)| *id);
    for (id, entity, feet) in teleports {
        if crowd.agent(id).is_some() {
            faults.take(entity, crowd.set_position(id, feet));
        }
    }

    let mut send = |event| {
        if let Some(id) = agent_in(event)
            && let Some(Some((_, owner))) =
                owners.get(id.index()).filter(|it| it.is_some_and(|it| it.0 == id))
            && let Some(entity) = actors.entity(*owner)
        {
            messages.write(AgentMessage { entity, event });
        }
    };
    match ground.mesh() {
        Some(mesh) => crowd.step(mesh).for_each(&mut send),
        None => crowd.step_in_the_open().for_each(&mut send),
    }

    agents.iter_mut().for_each(|(entity, mut state, mut transform, child_of)| {
        let Some(agent) = crowd.agent(state.id) else {
            commands.entity(entity).try_remove::<Agent>();
            return;
        };
        let shown = parents.frame(child_of).place(&mut transform, agent.feet(), agent.facing());
        state.bypass_change_detection().shown = shown.to_array();
    });
}

fn agent_in(event: Event) -> Option<AgentId> {
    match event {
        Event::Arrived(id)
        | Event::Escaped(id)
        | Event::CutOff(id)
        | Event::HeldUp(id)
        | Event::Panicked(id)
        | Event::Calmed(id)
        | Event::Rescued(id)
        | Event::EnteredLink(id, _)
        | Event::LeftLink(id, _) => Some(id),
        _ => None,
    }
}
