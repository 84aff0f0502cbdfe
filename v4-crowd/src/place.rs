use glam::IVec2;
use serde::{Deserialize, Serialize};
use v4_core::Id;

/// A destination: grid cells that agents can be sent to. All agents that go there share one flow
/// field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub(crate) cells: Vec<IVec2>,
    /// How many agents had it as their goal and had arrived, at the last count.
    pub(crate) arrived: u32,
}

/// A handle to a [`Place`] in one crowd.
pub type PlaceId = Id<Place>;
