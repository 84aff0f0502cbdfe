//! The phases of a battle's tick. `step` lists them in order.

mod attack;
mod bullets;
#[cfg(feature = "cheats")]
mod cheats;
mod context;
mod directing;
mod enemy;
mod heroes;
mod motion;
mod pickups;
mod progress;
mod replicated;
mod screen;
mod shots;
mod spawning;
mod step;
mod targets;
mod walking;

use self::context::{BattleMut, MAX_PROJECTILES};
