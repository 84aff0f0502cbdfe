//! The five cells on the field, played through their views, and the keys of the files that they rest on.
//! Expected figures are worked by hand.

mod ability_class_spec;
mod breach_spec;
mod commands;
mod contract_spec;
mod describing;
mod duel_spec;
mod every_cell;
mod first_release;
mod gadget_use_spec;
mod game;
mod gunplay_spec;
mod keys;
mod level_geometry;
mod level_keys;
mod levels;
mod models;
mod patrol_spec;
mod restore;
mod rooms;
mod skirmish_spec;
mod storeys;
mod versus_spec;
