//! The five top-down cells, played through their pads. Expected figures are worked by hand.

mod ability_class_spec;
mod breach_spec;
mod contract_spec;
mod duel_spec;
mod every_cell;
mod gadget_use_spec;
mod game;
mod levels;
mod patrol_spec;
mod rooms;
mod skirmish_spec;
