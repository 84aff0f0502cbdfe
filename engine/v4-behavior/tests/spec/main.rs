//! The crate's specs, as one program so that they link once.

mod explaining;
mod faults;
mod game_tasks;
mod invariants;
mod npcs;
mod queries;
mod reloading;
mod scene;
mod stage;
mod trees;
