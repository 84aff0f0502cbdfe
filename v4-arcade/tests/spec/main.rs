//! The engine through its public API, as one test binary. Expected figures are worked by hand.

mod bestiary;
mod camera;
mod combat;
mod content;
mod directing;
mod keys;
mod lives_spec;
mod maps;
mod mini_game_suite_spec;
mod movement;
mod range;
mod shapes;
mod weapon_spec;
mod zones;
