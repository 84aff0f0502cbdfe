//! Senses, suspicion and alerts, by their figures and against a plain loop.
#![cfg(test)]

mod decay_spec;
mod first_release;
mod restore;
mod rig;
mod sight;
mod space;
mod stimulus_spec;
