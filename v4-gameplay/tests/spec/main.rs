//! The crate through its public API, as one test binary.

mod ability_spec;
mod attribute_set_spec;
mod cells;
mod data;
mod effects;
mod over_time;
mod rig;
