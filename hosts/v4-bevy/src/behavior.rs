//! Brains that follow behavior trees.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_asset::{Asset, Assets, Handle};
use bevy_ecs::prelude::*;
use bevy_ecs::system::{ReadOnlySystemParam, SystemParamItem};
use bevy_reflect::TypePath;
use bevy_transform::components::Transform;
use serde::Serialize;
use v4_behavior::stock::{
    self, Abilities, AnyTask, Awareness, Command, Fact, GameTask, GameTasks, Npc, NpcWithTasks,
    Shared,
};
use v4_behavior::{Budget, Explanation, Refusal, Spots, Squad, TargetId, Tree, Value};
use v4_core::{Key, Tag};
use v4_gameplay::HitKind;
use v4_perception::Stimulus;

use crate::actors::{ActorId, Dead, in_order, remove_state};
use crate::faults::Faults;
use crate::files::add_json_asset;
use crate::gameplay::{PawnMessage, Pawns};
use crate::navigation::Ground;
use crate::perception::Perception;
use crate::routines::{Directed, RoutineState};
use crate::sight::{RayCast, Sight};
use crate::snapshot::SnapshotApp;
use crate::space::Parents;
use crate::step::{Clock, Setup, V4Systems};

/// A JSON file of a behavior tree. It can use the ready-made tasks, and those that you name in
/// [`V4Plugin::with_tasks`](crate::V4Plugin::with_tasks). When it is reloaded, brains keep their blackboards.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct BehaviorTree(pub Arc<Tree<AnyTask, Fact>>);

/// Has a behavior tree decide what an entity does. It needs [`Navigation`](crate::Navigation).
///
/// It knows what the entity's `AiObserver` perceives, walks by its `Routine`, and uses the abilities of its
/// `Pawn`. With no `Routine` nothing moves, and you carry out its [`BrainMessage`]s yourself.
#[derive(Component, Clone, Debug)]
#[require(ActorId, Transform)]
#[component(on_remove = remove_state::<(BrainState, Directed)>)]
pub struct Brain {
    tree: Source,
    squad: Option<Tag>,
}

#[derive(Clone, Debug)]
enum Source {
    File(Handle<BehaviorTree>),
    Guard,
    Soldier,
}

impl Brain {
    /// A brain that follows a tree of yours.
    pub fn new(tree: Handle<BehaviorTree>) -> Brain {
        Brain { tree: Source::File(tree), squad: None }
    }

    /// A guard who keeps to its routine, investigates, searches, and chases an enemy to within 1.5 m. There it
    /// uses the ability `Strike` if it has one. Its branches are `Patrol`, `Investigate`, `Search` and `Fight`.
    pub fn guard() -> Brain {
        Brain { tree: Source::Guard, squad: None }
    }

    /// A soldier whose squad takes cover, flanks, and takes turns to use the ability `Shoot`.
    pub fn soldier() -> Brain {
        Brain { tree: Source::Soldier, squad: None }
    }

    /// Has it share what it knows, its roles and its searches with the others of a squad.
    #[must_use]
    pub fn in_squad(self, squad: Tag) -> Brain {
        Brain { squad: Some(squad), ..self }
    }
}

/// A brain's place in its tree.
#[derive(Component, Clone, Debug, Serialize)]
#[require(Directed)]
#[component(clone_behavior = Ignore)]
pub struct BrainState {
    brain: v4_behavior::Brain,
    tasks: GameTasks,
    /// For while it is in no other.
    own_squad: Squad,
    #[serde(skip)]
    tree: Arc<Tree<AnyTask, Fact>>,
}

impl BrainState {
    /// Whether the branch or the task of this name is running.
    pub fn is_in(&self, name: &str) -> bool {
        self.brain.is_in(&self.tree, name)
    }

    /// A variable of the blackboard.
    pub fn get(&self, variable: &str) -> Option<Value> {
        self.brain.get(variable)
    }

    /// Sets a variable of the blackboard, which is how a tree learns a fact of your game's.
    pub fn set(&mut self, variable: &str, value: impl Into<Value>) -> Result<(), Refusal> {
        self.brain.set(&self.tree, variable, value)
    }

    /// The task of yours with this name, while the brain is running it. Work on it in each tick, and call
    /// its `succeed` or `fail` when it is over.
    pub fn task(&mut self, name: impl Into<Key<GameTask>>) -> Option<&mut GameTask> {
        self.tasks.get_mut(name)
    }
}

/// Put it beside a [`Brain`] to be told in each tick what that is doing and why. Print it with `{}`.
#[derive(Component, Clone, Debug, Default)]
pub struct BrainExplanation(pub Option<Explanation>);

/// What brains share.
#[derive(Resource, Clone, Debug, Serialize)]
pub struct Squads {
    /// Each squad that a [`Brain`] has named.
    pub squads: BTreeMap<Tag, Squad>,
    /// Places that one character at a time can use, through the task `use_spot`.
    pub spots: Spots,
    /// The work that all position queries and searches can do in one tick: 200 by default.
    #[serde(skip)]
    pub budget: Budget,
}

/// A command that a brain gave. The plugin has carried it out if the entity has the component for it.
#[derive(Message, Clone, Copy, Debug)]
pub struct BrainMessage {
    /// The brain's entity.
    pub entity: Entity,
    /// What it asks for.
    pub command: Command,
}

impl From<ActorId> for TargetId {
    fn from(id: ActorId) -> TargetId {
        id.0.into()
    }
}

impl From<TargetId> for ActorId {
    fn from(target: TargetId) -> ActorId {
        ActorId(u64::from(target).try_into().unwrap_or(0))
    }
}

impl From<ActorId> for Value {
    fn from(id: ActorId) -> Value {
        Value::Target(id.into())
    }
}

#[derive(Resource)]
struct BuiltIn {
    guard: BehaviorTree,
    soldier: BehaviorTree,
}

pub(crate) fn build<R: ReadOnlySystemParam + 'static>(setup: &mut Setup, tasks: &[String])
where
    for<'w, 's> SystemParamItem<'w, 's, R>: RayCast,
{
    let (vocabulary, rate) = (stock::vocabulary_with(tasks), setup.rate);
    let read =
        move |file| Tree::read(&file, &vocabulary, rate).map(|it| BehaviorTree(Arc::new(it)));
    let [guard, soldier] = [stock::guard(), stock::soldier()]
        .map(|file| read(file).expect("no task of the game's may have a ready-made one's name"));
    add_json_asset(setup.app, read);
    let squads = Squads { squads: BTreeMap::new(), spots: Spots::default(), budget: Budget(200) };
    setup.app.insert_resource(BuiltIn { guard, soldier }).insert_resource(squads);
    setup.app.add_message::<BrainMessage>().hash_resource::<Squads>();
    setup.app.snapshot_component::<Brain>().hash_component::<BrainState>();
    setup.app.snapshot_component::<Directed>();
    setup.app.add_observer(|died: On<Add<Dead>>, mut commands: Commands| {
        commands.entity(died.entity).try_remove::<BrainState>();
    });
    setup.add(V4Systems::Start, start_brains);
    setup.add(V4Systems::Think, think::<R>);
    setup.add(V4Systems::Abilities, signal_hurt);
}

fn start_brains(
    mut brains: Query<(Entity, &ActorId, &Brain, Option<&mut BrainState>), Without<Dead>>,
    (files, built_in, clock): (Res<Assets<BehaviorTree>>, Res<BuiltIn>, Res<Clock>),
    mut commands: Commands,
) {
    for (entity, id, brain, state) in &mut brains {
        let tree = match &brain.tree {
            Source::File(file) => files.get(file),
            Source::Guard => Some(&built_in.guard),
            Source::Soldier => Some(&built_in.soldier),
        };
        let Some(BehaviorTree(tree)) = tree else { continue };
        match state {
            Some(state) if Arc::ptr_eq(&state.tree, tree) => {}
            Some(mut state) => state.tree = tree.clone(),
            None => {
                let brain = v4_behavior::Brain::new(tree, clock.seed_of(*id), clock.now);
                let (tasks, own_squad, tree) =
                    (GameTasks::default(), Squad::default(), tree.clone());
                commands.entity(entity).try_insert(BrainState { brain, tasks, own_squad, tree });
            }
        }
    }
}

fn think<R: ReadOnlySystemParam + 'static>(
    mut brains: Query<(
        Entity,
        &ActorId,
        (&Brain, &mut BrainState, Option<&mut BrainExplanation>),
        (&Transform, Option<&ChildOf>, Option<&mut RoutineState>),
    )>,
    (sight, ground, parents, clock): (Sight<R>, Ground, Res<Parents>, Res<Clock>),
    (mut squads, mut perception, mut pawns): (ResMut<Squads>, ResMut<Perception>, Pawns),
    mut messages: MessageWriter<BrainMessage>,
    mut faults: Faults,
) where
    for<'w, 's> SystemParamItem<'w, 's, R>: RayCast,
{
    if brains.is_empty() {
        return;
    }
    let Some(mesh) = ground.needed_by("Brain", &mut faults) else { return };
    let (Squads { squads, spots, budget }, Clock { now, rate, .. }) = (&mut *squads, *clock);
    let shared = &mut Shared { ground: mesh, world: &sight, spots, budget: *budget, now, rate };
    let (mut awareness, mut commands) = (Awareness::default(), Vec::new());
    for entity in in_order(brains.iter().map(|(entity, id, ..)| (*id, entity))) {
        let Ok((_, &id, mind, body)) = brains.get_mut(entity) else { continue };
        let ((setup, state, explanation), (transform, child_of, mut routine)) = (mind, body);
        let BrainState { brain, tasks, own_squad, tree } = state.into_inner();
        awareness.update(&perception, id);
        let pawn = pawns.get(entity).map(|state| &state.0).zip(pawns.definitions());
        let npc = Npc {
            id: id.into(),
            feet: parents.frame(child_of).position(transform),
            awareness: &awareness,
            abilities: pawn.as_ref().map(|pawn| pawn as &dyn Abilities),
            squad: setup.squad.clone().map_or(own_squad, |name| squads.entry(name).or_default()),
            shared,
            commands: &mut commands,
        };
        let mut host = NpcWithTasks { npc, tasks };
        faults.take(entity, host.think(brain, tree));
        if let Some(mut explanation) = explanation {
            explanation.0 = Some(brain.explain(tree, &host, now));
        }
        for command in commands.drain(..) {
            if let Some(routine) = &mut routine {
                command.steer(routine);
            }
            carry_out(command, entity, id, &mut pawns, &mut perception, &mut faults);
            messages.write(BrainMessage { entity, command });
        }
    }
}

/// Carries out the commands that need no body.
fn carry_out(
    command: Command,
    entity: Entity,
    id: ActorId,
    pawns: &mut Pawns,
    perception: &mut Perception,
    faults: &mut Faults,
) {
    match command {
        Command::Use(ability, target) if let Ok((pawn, definitions)) = pawns.edit(entity) => {
            let cast = pawn.activate(definitions, ability, target.map(ActorId::from));
            if let Some(cast) = faults.take(entity, cast) {
                pawns.deliver(cast);
            }
        }
        Command::Cancel(ability) if let Ok((pawn, definitions)) = pawns.edit(entity) => {
            pawn.cancel(definitions, ability);
        }
        // One with no observer has no voice.
        Command::CallForHelp(about) => _ = perception.submit(Stimulus::alert(id, about)),
        _ => {}
    }
}

fn signal_hurt(mut happened: MessageReader<PawnMessage>, mut brains: Query<&mut BrainState>) {
    for PawnMessage { entity, event } in happened.read() {
        if matches!(event, v4_gameplay::Event::Hit(hit) if hit.kind() == HitKind::Damage)
            && let Ok(state) = brains.get_mut(*entity)
        {
            let BrainState { brain, tree, .. } = state.into_inner();
            // Only a tree with a vocabulary of the game's own can lack that event.
            _ = brain.signal(tree, "hurt");
        }
    }
}
