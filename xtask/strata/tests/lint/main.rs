//! The lint as its users run it, on real little workspaces.

mod adoption;
mod bans;
mod bans_against_cargo;
mod graph;
mod hidden_edges;
mod keys;
mod leaks;
mod limits;
mod lockfile;
mod module_paths;
mod module_rules;
mod page;
mod ratchet;
mod reports;
mod rotting;
mod rules;
mod scratch;
mod unless_feature;
mod unused_dependencies;
