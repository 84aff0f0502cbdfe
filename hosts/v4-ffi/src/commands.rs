//! What brains ask of the caller: commands to carry out, and tasks of its own.

use std::ffi::c_char;

use v4_behavior::stock::{Command, Gait, Stance};

use crate::brains::Brains;
use crate::objects::{V4Handle, change, read};
use crate::pointers::{list_out, text};
use crate::status::{Error, V4Status, guard};
use crate::values::V4Vec3;

/// What a brain asks of its character. A movement holds until another replaces it.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V4CommandKind {
    /// Follow your patrol route, or whatever you do when nothing is wrong.
    Patrol = 0,
    /// Walk to `point`, and stay there.
    WalkTo = 1,
    /// Run to `point`, and stay there.
    RunTo = 2,
    /// Stay where you are.
    Stand = 3,
    /// Turn toward `point`.
    Face = 4,
    /// Turn to one side and then to the other.
    LookAround = 5,
    /// Crouch.
    Crouch = 6,
    /// Stand up.
    StandUp = 7,
    /// `ability` has been activated, on `target` if that is not 0.
    Used = 8,
    /// `ability` has been cancelled.
    Cancelled = 9,
    /// Those in earshot have been alerted about `point`.
    CalledForHelp = 10,
}

/// One command of a brain. A field that its kind does not name is 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct V4Command {
    /// The brain.
    pub id: u64,
    /// The `v4_key` of an ability.
    pub ability: u64,
    /// An entity.
    pub target: u64,
    /// A point.
    pub point: V4Vec3,
    /// What to do.
    pub kind: V4CommandKind,
}

/// A task of yours that a brain is waiting on.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct V4GameTask {
    /// The brain.
    pub id: u64,
    /// The `v4_key` of the task's name.
    pub name: u64,
    /// How many steps the brains had made when it began.
    pub began: u64,
    /// The parameter `target`, or 0.
    pub target: u64,
    /// The parameter `point`, if it `has_point`.
    pub point: V4Vec3,
    /// The parameter `number`, or 0.
    pub number: f32,
    /// Whether the tree gave it a point.
    pub has_point: bool,
}

fn flatten(id: u64, command: Command) -> V4Command {
    use V4CommandKind as Kind;
    let new = |kind| V4Command { id, ability: 0, target: 0, point: V4Vec3::default(), kind };
    let at = |kind, point: v4_behavior::Vec3| V4Command { point: point.into(), ..new(kind) };
    match command {
        Command::Patrol => new(Kind::Patrol),
        Command::GoTo(point, Gait::Run) => at(Kind::RunTo, point),
        Command::GoTo(point, _) => at(Kind::WalkTo, point),
        Command::Stand => new(Kind::Stand),
        Command::Face(point) => at(Kind::Face, point),
        Command::LookAround => new(Kind::LookAround),
        Command::SetStance(Stance::Crouching) => new(Kind::Crouch),
        Command::SetStance(Stance::Standing) => new(Kind::StandUp),
        Command::Use(ability, target) => {
            let target = target.map_or(0, u64::from);
            V4Command { ability: ability.bits(), target, ..new(Kind::Used) }
        }
        Command::Cancel(ability) => V4Command { ability: ability.bits(), ..new(Kind::Cancelled) },
        Command::CallForHelp(point) => at(Kind::CalledForHelp, point),
    }
}

/// Lists the commands of the last step, in order. They stay until the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_commands(
    brains: V4Handle,
    commands: *mut V4Command,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let commands = unsafe { list_out("commands", commands, capacity, count) }?;
        read(brains, |all: &Brains| {
            commands.fill(all.commands.iter().map(|(id, command)| flatten(*id, *command)))
        })
    })
}

/// Lists the tasks of yours that are running. One that its brain has interrupted is no longer listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_tasks(
    brains: V4Handle,
    tasks: *mut V4GameTask,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let tasks = unsafe { list_out("tasks", tasks, capacity, count) }?;
        read(brains, |all: &Brains| {
            let running = all.state.characters.iter().flat_map(|(id, character)| {
                character.tasks.iter().map(|task| V4GameTask {
                    id: *id,
                    name: task.name.bits(),
                    began: task.began.0,
                    target: task.target.map_or(0, u64::from),
                    point: task.point.unwrap_or_default().into(),
                    number: task.number,
                    has_point: task.point.is_some(),
                })
            });
            tasks.fill(Vec::from_iter(running).into_iter())
        })
    })
}

/// Ends a task of yours, in success or in failure. The brain goes on in its next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_brains_end_task(
    brains: V4Handle,
    id: u64,
    task: *const c_char,
    has_succeeded: bool,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let name = unsafe { text("task", task) }?;
        change(brains, |all: &mut Brains| {
            let idle = || Error::refused("not-running", format_args!("`{name}` is not running"));
            let task = all.character(id)?.0.tasks.get_mut(name).ok_or_else(idle)?;
            if has_succeeded {
                task.succeed();
            } else {
                task.fail();
            }
            Ok(())
        })
    })
}
