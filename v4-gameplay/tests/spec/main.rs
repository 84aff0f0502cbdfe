//! The crate through its public API, as one test binary.

mod ability_spec;
mod absorption;
mod ai_director_spec;
mod attribute_set_spec;
mod buffer;
mod cells;
mod cooldowns;
mod data;
mod death;
mod effects;
mod extremes;
mod first_release;
mod footprint;
mod model;
mod over_time;
mod prediction;
mod pulses;
mod renewal;
mod restore;
mod rig;
mod text;
