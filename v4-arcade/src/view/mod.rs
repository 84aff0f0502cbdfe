//! A battle as a picture and as sound. Nothing here can change the game.

mod art;
mod battle_view;
mod beams;
mod costume;
mod enemies;
#[cfg(feature = "schema")]
mod formats;
mod heroes;
mod paint;
mod painter;
mod pictures;
mod readouts;
mod scenery;
mod sounds;
mod sparks;
mod weather;

pub use self::art::Art;
pub use self::battle_view::BattleView;

#[cfg(feature = "schema")]
pub use self::formats::formats;
