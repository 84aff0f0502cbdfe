//! The `v4` executable, as a script would use it.

mod anim;
mod catalogues;
mod cells;
#[cfg(feature = "cheats")]
mod cheats;
mod check;
mod commands;
mod crowds;
#[cfg(feature = "campaign")]
mod inspect;
#[cfg(all(feature = "campaign", feature = "boss-gauntlet"))]
mod keys;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(feature = "campaign")]
mod missions;
mod nav;
mod online;
mod other_games;
#[cfg(feature = "campaign")]
mod page;
mod replays;
#[cfg(all(feature = "campaign", feature = "boss-gauntlet"))]
mod schemas;
#[cfg(feature = "campaign")]
mod sessions;
mod shell;
mod space;
mod tiled;
mod window;
