//! Tasks that the game carries out in its own time, outside the brain's step.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::{InvalidState, Key, Tick};

use super::{Fact, Npc, Task, vocabulary};
use crate::{
    Brain, Call, Ending, Host, Kind, Memory, Param, Runaway, Status, TargetId, Tree, Value,
    Vocabulary,
};

/// A ready-made task, or one that the game carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyTask {
    /// One that the [`Npc`] runs.
    Stock(Task),
    /// One that is listed in [`GameTasks`] while it runs.
    Game(Key<GameTask>),
}

impl From<Task> for AnyTask {
    fn from(task: Task) -> AnyTask {
        AnyTask::Stock(task)
    }
}

/// The ready-made [`vocabulary`], and a [`GameTask`] for each of `names`. A tree can give each a
/// `target`, a `point` and a `number` in its `with`.
pub fn vocabulary_with(
    names: impl IntoIterator<Item = impl AsRef<str>>,
) -> Vocabulary<AnyTask, Fact> {
    let params = [
        Param::optional("target", Kind::Target, Value::None),
        Param::optional("point", Kind::Point, Value::None),
        Param::optional("number", Kind::Number, Value::Number(0.0)),
    ];
    names.into_iter().fold(vocabulary(), |all, name| {
        all.task(name.as_ref(), AnyTask::Game(Key::new(name.as_ref())), &params)
    })
}

/// A task of the game's own that a brain is waiting on. Its parameters follow their expressions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameTask {
    /// The key of its name.
    pub name: Key<GameTask>,
    /// The tick in which it began.
    pub began: Tick,
    /// The parameter `target`.
    pub target: Option<TargetId>,
    /// The parameter `point`, with Y up.
    pub point: Option<Vec3>,
    /// The parameter `number`; 0 if the tree gives none.
    pub number: f32,
    /// Tells apart the tasks of one brain, of which several can have one name.
    slot: u16,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Progress {
    Running,
    Succeeded,
    Failed,
}

impl GameTask {
    /// Ends the task in success, at the brain's next step.
    pub fn succeed(&mut self) {
        self.progress = Progress::Succeeded;
    }

    /// Ends the task in failure, at the brain's next step.
    pub fn fail(&mut self) {
        self.progress = Progress::Failed;
    }
}

/// The [`GameTask`]s that one brain is running. Look at them after each step, work on them, and say when
/// each is over. One that the brain interrupts leaves the list.
///
/// It is plain data: keep it beside the brain, and rewind or save the two together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameTasks(Vec<GameTask>);

impl GameTasks {
    /// The tasks that are not over, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &GameTask> {
        self.0.iter().filter(|task| task.progress == Progress::Running)
    }

    /// The oldest task of this name that is not over.
    pub fn get_mut(&mut self, name: impl Into<Key<GameTask>>) -> Option<&mut GameTask> {
        let name = name.into();
        self.0.iter_mut().find(|task| task.name == name && task.progress == Progress::Running)
    }

    /// Takes back tasks that were deserialized, or says why they cannot go on.
    pub fn restore(self) -> Result<GameTasks, InvalidState> {
        InvalidState::unless_bounded(&self, f32::MAX).map(|()| self)
    }

    fn run(&mut self, name: Key<GameTask>, call: &mut Call<'_>) -> Status {
        if call.is_first() {
            let is_free = |slot: &u16| self.0.iter().all(|task| task.slot != *slot);
            let Some(slot) = (0..=u16::MAX).find(is_free) else { return Status::Failure };
            call.memory.count = slot;
            let (began, progress) = (call.now(), Progress::Running);
            let (target, point, number) = (None, None, 0.0);
            self.0.push(GameTask { name, began, target, point, number, slot, progress });
        }
        let Some(task) = self.0.iter_mut().find(|task| task.slot == call.memory.count) else {
            return Status::Failure;
        };
        task.target = call.value("target").target();
        task.point = call.value("point").point().filter(|point| point.is_finite());
        task.number = Some(call.value("number").number()).filter(|n| n.is_finite()).unwrap_or(0.0);
        match task.progress {
            Progress::Running => Status::Running,
            Progress::Succeeded => Status::Success,
            Progress::Failed => Status::Failure,
        }
    }
}

/// An [`Npc`] with its [`GameTasks`]: the host of a tree that was read with [`vocabulary_with`].
#[derive(Debug)]
pub struct NpcWithTasks<'a, 'level> {
    /// Runs the ready-made tasks, and answers the facts.
    pub npc: Npc<'a, 'level>,
    /// Lists the others.
    pub tasks: &'a mut GameTasks,
}

impl NpcWithTasks<'_, '_> {
    /// Shares the character's sightings with its squad, and steps its brain.
    pub fn think(&mut self, brain: &mut Brain, tree: &Tree<AnyTask, Fact>) -> Result<(), Runaway> {
        self.npc.share_sightings();
        brain.step(tree, self, self.npc.shared.now)?;
        // A tree that was read again may have no word for a task that was running, and so cannot stop it.
        self.tasks.0.retain(|task| tree.tasks.contains(&AnyTask::Game(task.name)));
        Ok(())
    }
}

impl Host for NpcWithTasks<'_, '_> {
    type Task = AnyTask;
    type Fact = Fact;

    fn fact(&self, fact: Fact, subject: Value) -> Value {
        self.npc.fact(fact, subject)
    }

    fn targets(&self, list: Fact, visit: &mut dyn FnMut(TargetId)) {
        self.npc.targets(list, visit);
    }

    fn run(&mut self, task: AnyTask, call: &mut Call<'_>) -> Status {
        match task {
            AnyTask::Stock(task) => self.npc.run(task, call),
            AnyTask::Game(name) => self.tasks.run(name, call),
        }
    }

    fn stop(&mut self, task: AnyTask, ending: Ending, memory: &Memory) {
        match task {
            AnyTask::Stock(task) => self.npc.stop(task, ending, memory),
            AnyTask::Game(_) => self.tasks.0.retain(|task| task.slot != memory.count),
        }
    }
}
