//! Senses, suspicion and alerts, by their figures and against a plain loop.
#![cfg(test)]

mod decay_spec;
mod rig;
mod sight;
mod stimulus_spec;
