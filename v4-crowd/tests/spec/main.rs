//! Paths and crowds, against published figures and plain implementations.
#![cfg(test)]

mod awkward;
mod first_release;
mod goals;
mod maps;
mod panic_spec;
mod people;
mod perf_spec;
mod restore;
mod scenes;
