//! The five top-down cells, played through their views, and the keys of the files that they rest on.
//! Expected figures are worked by hand.

mod ability_class_spec;
mod breach_spec;
mod commands;
mod contract_spec;
mod duel_spec;
mod every_cell;
mod first_release;
mod gadget_use_spec;
mod game;
mod keys;
mod level_geometry;
mod level_keys;
mod levels;
mod patrol_spec;
mod restore;
mod rooms;
mod skirmish_spec;
