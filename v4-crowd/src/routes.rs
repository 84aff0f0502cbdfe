//! The flow fields that follow from a crowd's goals and a grid. They are no part of the state.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use crate::{FlowField, PlaceId};

/// A field, and all that it was worked out from.
#[derive(Debug)]
pub(crate) struct Route {
    pub(crate) grid: u64,
    pub(crate) goals: Vec<IVec2>,
    pub(crate) threats: Vec<Vec2>,
    pub(crate) field: FlowField,
}

/// Shared among clones, so that a rollback works none out again.
#[derive(Clone, Debug, Default)]
pub(crate) struct Routes {
    pub(crate) exits: Option<Arc<Route>>,
    pub(crate) gatherings: Option<Arc<Route>>,
    /// By the slot of the place's id.
    pub(crate) places: Vec<Option<Arc<Route>>>,
}

pub(crate) fn slot(place: PlaceId) -> usize {
    <(u32, u32)>::from(place).0 as usize
}

impl Routes {
    #[inline]
    pub(crate) fn exits(&self) -> Option<&FlowField> {
        self.exits.as_ref().map(|route| &route.field)
    }

    #[inline]
    pub(crate) fn gatherings(&self) -> Option<&FlowField> {
        self.gatherings.as_ref().map(|route| &route.field)
    }

    #[inline]
    pub(crate) fn to(&self, place: PlaceId) -> Option<&FlowField> {
        self.places.get(slot(place))?.as_ref().map(|route| &route.field)
    }
}
