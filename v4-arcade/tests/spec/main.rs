//! The engine through its public API, as one test binary. Expected figures are worked by hand.

mod camera;
mod combat;
mod content;
mod lives_spec;
mod maps;
mod movement;
mod range;
mod weapon_spec;
