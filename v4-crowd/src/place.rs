use glam::IVec2;
use serde::{Deserialize, Serialize};
use v4_core::Id;

/// Some cells that agents can be sent to. All who go there share one flow field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub(crate) cells: Vec<IVec2>,
    /// How many agents had it as their goal and had arrived, at the last count.
    pub(crate) arrived: u32,
}

/// A place's name in one crowd.
pub type PlaceId = Id<Place>;
