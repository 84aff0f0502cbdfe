//! The lint as its users run it, on real little workspaces.

mod hidden_edges;
mod keys;
mod limits;
mod reach;
mod reports;
mod rotting;
mod rules;
mod scratch;
mod unless_feature;
