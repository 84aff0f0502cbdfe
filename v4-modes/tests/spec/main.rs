//! The loader in a game with an entity store and subsystems of its own.
#![cfg(test)]

mod assets;
mod experience_spec;
mod extending;
mod failures;
mod footprint;
mod game;
mod init_state_spec;
mod interleaving;
mod own_actions;
mod round_trip_spec;
mod validation;
