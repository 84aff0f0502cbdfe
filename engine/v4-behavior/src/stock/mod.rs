//! Ready-made tasks and facts, over `v4-perception`, `v4-navigation`, `v4-schedules` and `v4-gameplay`.
//!
//! [`vocabulary`] names them, and an [`Npc`] is their host. They change nothing in your game: they
//! give [`Command`]s, which you carry out as you do a player's. To add tasks of your own, wrap [`Task`]
//! and [`Fact`] in your own enums, and pass those variants on to the `Npc`. Or use [`GameTasks`], for
//! tasks that run outside the brain's step, as in an ECS system or a script.

mod awareness;
mod command;
mod facts;
mod game_tasks;
mod moving;
mod names;
mod npc;
mod positions;

pub use awareness::Awareness;
pub use command::{Command, Stance};
pub use game_tasks::{AnyTask, GameTask, GameTasks, NpcWithTasks, vocabulary_with};
pub use names::{Fact, Task, guard, soldier, vocabulary};
pub use npc::{Abilities, Npc, Shared};
pub use v4_schedules::Gait;
