//! Paths and crowds, against published figures and plain implementations.
#![cfg(test)]

mod awkward;
mod first_release;
mod goals;
mod jams;
mod maps;
mod panic_spec;
mod people;
mod perf_spec;
mod points;
mod repairs;
mod restore;
mod scenes;
mod storeys;
