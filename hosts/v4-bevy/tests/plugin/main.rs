//! The plugin as a game uses it.

mod animation;
mod brains;
mod crowd;
mod examples;
mod files;
mod game;
mod modes;
mod pawns;
mod rollback;
mod senses;
mod setup;
