//! Behavior trees, with the ready-made tasks and the caller's own.

use std::collections::BTreeMap;
use std::ffi::c_char;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use v4_behavior::stock::{
    self, Abilities, AnyTask, Awareness, Command, Fact, GameTasks, Npc, NpcWithTasks, Shared,
};
use v4_behavior::{Brain, Budget, Runaway, Spots, Squad, TargetId, Tree, Value, Vocabulary};
use v4_core::content::{Document, UnknownName};
use v4_core::{InvalidState, Name, Tick, TickRate};
use v4_perception::{Stimulus, Vec3};

use crate::objects::{Kind, V4Handle, add, change, change_optional};
use crate::pawns::PawnSet;
use crate::perception::Senses;
use crate::pointers::{array, document, out, tag, text};
use crate::sight::V4Level;
use crate::status::{Error, Result, V4Status, guard};
use crate::values::{V4Position, V4Vec3, entity_id, tick_rate};

type AnyTree = Tree<AnyTask, Fact>;

/// The work that all position queries and searches can do in one tick.
const BUDGET: Budget = Budget(200);

#[derive(Clone)]
pub(crate) struct Brains {
    rate: TickRate,
    vocabulary: Arc<Vocabulary<AnyTask, Fact>>,
    trees: BTreeMap<Name<AnyTree>, Arc<AnyTree>>,
    pub state: State,
    /// Those of the last step.
    pub commands: Vec<(u64, Command)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    now: Tick,
    pub characters: BTreeMap<u64, Character>,
    squads: BTreeMap<u32, Squad>,
    spots: Spots,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Character {
    tree: Name<AnyTree>,
    squad: u32,
    brain: Brain,
    pub tasks: GameTasks,
}

impl Kind for Brains {
    const NAME: &'static str = "brains";
    type State = State;

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, saved: State) -> Result {
        InvalidState::unless_countable(saved.now.0, "now")?;
        let mut state = State { now: saved.now, spots: saved.spots.restore()?, ..State::default() };
        for (number, squad) in saved.squads {
            state.squads.insert(number, squad.restore()?);
        }
        for (id, saved) in saved.characters {
            let within = |fault: InvalidState| fault.within(format_args!("characters.{id}"));
            let unknown = format!("is `{}`, which has not been loaded", saved.tree);
            let tree = self.trees.get(&saved.tree);
            let tree = tree.ok_or_else(|| within(InvalidState::new("tree", unknown)))?;
            let brain = saved.brain.restore(tree).map_err(within)?;
            let tasks = saved.tasks.restore().map_err(within)?;
            state.characters.insert(id, Character { brain, tasks, ..saved });
        }
        self.state = state;
        self.commands.clear();
        Ok(())
    }
}

/// What one step of the brains reads and acts on.
struct Scene<'a> {
    ground: &'a v4_navigation::NavMesh,
    sight: &'a dyn v4_core::Surroundings,
    senses: Option<&'a mut Senses>,
    pawns: Option<&'a mut PawnSet>,
}

impl Scene<'_> {
    /// Carries out what needs no body. The brain has checked that each can be done.
    fn carry_out(&mut self, id: u64, command: Command) {
        match (command, &mut self.pawns, &mut self.senses) {
            (Command::Use(ability, target), Some(pawns), _) => {
                let targets = target.map(u64::from);
                _ = pawns.cast(id, |pawn, defs| Ok(pawn.activate(defs, ability, targets)?));
            }
            (Command::Cancel(ability), Some(pawns), _) => {
                _ = pawns.with_pawn(id, |pawn, definitions| Ok(pawn.cancel(definitions, ability)));
            }
            (Command::CallForHelp(about), _, Some(senses)) => {
                _ = senses.perception.submit(Stimulus::alert(id, about));
            }
            _ => {}
        }
    }
}

impl Brains {
    fn load(&mut self, name: &str, file: &Document) -> Result {
        self.trees.insert(name.into(), Arc::new(Tree::read(file, &self.vocabulary, self.rate)?));
        Ok(())
    }

    pub(crate) fn character(&mut self, id: u64) -> Result<(&mut Character, &AnyTree)> {
        let unknown = || Error::refused("unknown-brain", format_args!("{id} has no brain"));
        let character = self.state.characters.get_mut(&id).ok_or_else(unknown)?;
        let tree = &self.trees[&character.tree];
        Ok((character, tree))
    }

    /// Returns the first brain that went round a loop for ever, after the others have thought.
    fn step(&mut self, bodies: &[V4Position], scene: &mut Scene<'_>) -> Option<(u64, Runaway)> {
        let State { now, characters, squads, spots } = &mut self.state;
        let (ground, world, rate) = (scene.ground, scene.sight, self.rate);
        let shared = &mut Shared { ground, world, spots, budget: BUDGET, now: *now, rate };
        let (mut awareness, mut commands, mut runaway) = (Awareness::default(), Vec::new(), None);
        self.commands.clear();
        for &V4Position { id, position } in bodies {
            let Some(Character { tree, squad, brain, tasks }) = characters.get_mut(&id) else {
                continue;
            };
            if let Some(senses) = &scene.senses {
                awareness.update(&senses.perception, id);
            }
            let pawns = scene.pawns.as_deref();
            let pawn = pawns.and_then(|set| Some((set.state.find(id)?, &*set.definitions)));
            let npc = Npc {
                id: id.into(),
                feet: position.into(),
                awareness: &awareness,
                abilities: pawn.as_ref().map(|pawn| pawn as &dyn Abilities),
                squad: squads.entry(*squad).or_default(),
                shared,
                commands: &mut commands,
            };
            if let Err(error) = (NpcWithTasks { npc, tasks }).think(brain, &self.trees[tree]) {
                runaway.get_or_insert((id, error));
            }
            for command in commands.drain(..) {
                scene.carry_out(id, command);
                self.commands.push((id, command));
            }
        }
        now.0 += 1;
        runaway
    }
}

fn set(brains: V4Handle, id: u64, variable: &str, value: Value) -> Result {
    change(brains, |all: &mut Brains| {
        let (character, tree) = all.character(id)?;
        Ok(character.brain.set(tree, variable, value)?)
    })
}

/// Makes an empty set of brains, which you will step `hertz` times a second. It has the built-in trees "guard"
/// and "soldier". Other trees can use the `tasks` that you name, beside the ready-made ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_create(
    hertz: u32,
    tasks: *const *const c_char,
    count: usize,
    brains: *mut V4Handle,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (tasks, handle) = unsafe {
            let names = array("tasks", tasks, count)?.iter().map(|task| text("tasks", *task));
            (names.collect::<Result<Vec<_>>>()?, out("brains", brains)?)
        };
        let mut brains = Brains {
            rate: tick_rate(hertz)?,
            vocabulary: Arc::new(stock::vocabulary_with(tasks)),
            trees: BTreeMap::new(),
            state: State::default(),
            commands: Vec::new(),
        };
        brains.load("guard", &stock::guard())?;
        brains.load("soldier", &stock::soldier())?;
        handle.write(add(Box::new(brains)));
        Ok(())
    })
}

/// Reads a JSON file as the tree called `name`. If there is one of that name, its brains take up the new one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_load_tree(
    brains: V4Handle,
    name: *const c_char,
    bytes: *const u8,
    size: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (name, file) = unsafe { (text("name", name)?, document(name, bytes, size)?) };
        change(brains, |all: &mut Brains| all.load(name, &file))
    })
}

/// Adds a brain that follows a tree. Brains with the same `squad` share what they know, and their searches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_add(
    brains: V4Handle,
    id: u64,
    tree: *const c_char,
    squad: u32,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let name = unsafe { text("tree", tree) }?;
        change(brains, |all: &mut Brains| {
            let Some(tree) = all.trees.get(&name.into()) else {
                let known = all.trees.keys().map(Name::as_str);
                return Err(Error::refused("unknown", UnknownName::new("tree", name, known)));
            };
            if all.state.characters.contains_key(&entity_id(id)?) {
                return Err(Error::refused("duplicate", format_args!("{id} has a brain already")));
            }
            let (brain, tasks) = (Brain::new(tree, id, all.state.now), GameTasks::default());
            all.state.characters.insert(id, Character { tree: name.into(), squad, brain, tasks });
            Ok(())
        })
    })
}

/// Removes a brain. Its roles and its claims on spots lapse within two seconds.
#[unsafe(no_mangle)]
pub extern "C" fn v4_brains_remove(brains: V4Handle, id: u64) -> V4Status {
    guard(|| {
        change(brains, |all: &mut Brains| {
            let squad = all.character(id)?.0.squad;
            all.state.characters.remove(&id);
            if all.state.characters.values().all(|other| other.squad != squad) {
                all.state.squads.remove(&squad);
            }
            Ok(())
        })
    })
}

/// Adds a place that one character at a time can use through the task `use_spot`, such as a chair.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_add_spot(
    brains: V4Handle,
    name: *const c_char,
    position: V4Vec3,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (tag, position) = (unsafe { tag("name", name) }?, position.finite()?);
        change(brains, |all: &mut Brains| Ok(all.state.spots.add(tag, position, None))).map(drop)
    })
}

/// Sets a number on a brain's blackboard. This and the three that follow are how a tree learns facts of yours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_set_number(
    brains: V4Handle,
    id: u64,
    variable: *const c_char,
    number: f32,
) -> V4Status {
    // SAFETY: the crate's contract.
    guard(|| set(brains, id, unsafe { text("variable", variable) }?, number.into()))
}

/// Sets a flag on a brain's blackboard.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_set_flag(
    brains: V4Handle,
    id: u64,
    variable: *const c_char,
    flag: bool,
) -> V4Status {
    // SAFETY: the crate's contract.
    guard(|| set(brains, id, unsafe { text("variable", variable) }?, flag.into()))
}

/// Sets a point on a brain's blackboard.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_set_point(
    brains: V4Handle,
    id: u64,
    variable: *const c_char,
    point: V4Vec3,
) -> V4Status {
    // SAFETY: the crate's contract.
    guard(|| set(brains, id, unsafe { text("variable", variable) }?, Vec3::from(point).into()))
}

/// Sets a target on a brain's blackboard, or with 0 clears it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_set_target(
    brains: V4Handle,
    id: u64,
    variable: *const c_char,
    target: u64,
) -> V4Status {
    let target = (target != 0).then(|| TargetId::from(target));
    // SAFETY: the crate's contract.
    guard(|| set(brains, id, unsafe { text("variable", variable) }?, target.into()))
}

/// Tells a brain that it has been hurt, for the branches with `"on": "hurt"`.
#[unsafe(no_mangle)]
pub extern "C" fn v4_brains_hurt(brains: V4Handle, id: u64) -> V4Status {
    guard(|| {
        change(brains, |all: &mut Brains| {
            let (character, tree) = all.character(id)?;
            Ok(character.brain.signal(tree, "hurt")?)
        })
    })
}

/// Says whether a brain is running the branch or the task of this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_is_in(
    brains: V4Handle,
    id: u64,
    branch: *const c_char,
    answer: *mut bool,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (branch, answer) = unsafe { (text("branch", branch)?, out("answer", answer)?) };
        change(brains, |all: &mut Brains| {
            let (character, tree) = all.character(id)?;
            answer.write(character.brain.is_in(tree, branch));
            Ok(())
        })
    })
}

/// Advances one tick. Each of `bodies` says where a brain's feet are, and one that is left out does not think.
/// `level` needs a mesh. `perception` and `pawns` may be 0; a brain uses the observer and the pawn of its
/// own id. Read `v4_brains_commands` afterwards.
///
/// A tree that loops for ever within one tick gives `BAD_CONTENT`, once. That brain stops, and the step is made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_step(
    brains: V4Handle,
    bodies: *const V4Position,
    count: usize,
    level: V4Level,
    perception: V4Handle,
    pawns: V4Handle,
) -> V4Status {
    let step = |bodies: &[V4Position], scene: &mut Scene<'_>| {
        change(brains, |all: &mut Brains| {
            for (index, body) in bodies.iter().enumerate() {
                let checked = all.character(body.id).and_then(|_| body.position.finite());
                checked.map_err(Error::in_item("bodies", index))?;
            }
            all.step(bodies, scene).map_or(Ok(()), |(id, runaway)| {
                Err(Error::new(V4Status::BadContent, format_args!("brain {id}: {runaway}")))
            })
        })
    };
    // SAFETY: the crate's contract.
    guard(|| unsafe {
        let bodies = array("bodies", bodies, count)?;
        level.with(|sight, mesh| {
            let no_mesh = || Error::new(V4Status::Null, "`level.mesh` is null");
            let ground = &mesh.ok_or_else(no_mesh)?.mesh;
            change_optional(perception, |senses| {
                change_optional(pawns, |pawns| {
                    step(bodies, &mut Scene { ground, sight, senses, pawns })
                })
            })
        })
    })
}
