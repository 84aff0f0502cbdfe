//! The flow fields that a crowd's agents share, kept up to date a counted amount in each step.
//!
//! A field is too big to save. So the state holds what each was worked out from, and how much work
//! has gone into its repair, from which a loaded crowd makes the very same field again.

mod field;
mod route;
mod snapshots;

use glam::IVec2;
use serde::{Deserialize, Serialize};

pub(crate) use self::field::Field;
pub(crate) use self::route::{Route, Wish};
use self::snapshots::Snapshots;
use crate::PlaceId;
use crate::ground::Ground;

/// Where a route leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum RouteKey {
    /// On a grid, this one counts the ground near threats as longer.
    Exits,
    /// On a mesh, the way to the exits that passes no threat.
    ExitsPastThreats,
    Gatherings,
    Place(PlaceId),
    /// The point of an agent whose own search was too long.
    Cell([i32; 2]),
}

impl RouteKey {
    pub(crate) fn cell(cell: IVec2) -> RouteKey {
        RouteKey::Cell(cell.to_array())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Routes {
    snapshots: Snapshots,
    /// In order of key.
    routes: Vec<Route>,
}

/// What one step's upkeep has to go on, and has done.
pub(crate) struct Upkeep<'a> {
    pub ground: Ground<'a>,
    pub revision: u64,
    /// In sixtieths of a second.
    pub time: u64,
    pub work_left: u64,
    pub finished: usize,
}

impl Routes {
    #[inline]
    pub(crate) fn get(&self, key: RouteKey) -> Option<&Route> {
        self.find(key).ok().map(|at| &self.routes[at])
    }

    /// Has a route kept up to date for a while.
    pub(crate) fn want(&mut self, key: RouteKey, time: u64) {
        match self.find(key) {
            Ok(at) => self.routes[at].wanted_at = time,
            Err(at) => self.routes.insert(at, Route::new(key, time)),
        }
    }

    /// Works on those that are wanted, in turns. `wish` says what each should lead to and avoid; one
    /// with nowhere to lead is dropped.
    pub(crate) fn update<'a>(
        &mut self,
        upkeep: &mut Upkeep<'_>,
        wish: impl Fn(RouteKey) -> Wish<'a>,
    ) {
        self.routes.retain(|route| match route.key {
            RouteKey::Cell(_) => !route.is_abandoned(upkeep.time),
            key => !wish(key).goals.is_empty(),
        });
        let is_busy = |route: &&Route| route.is_being_worked_on(upkeep.time);
        let busy = self.routes.iter().filter(is_busy).count().max(1);
        let first = self.routes.iter().enumerate().filter(|(_, route)| is_busy(route));
        let first = first.map(|(at, _)| at).nth(upkeep.time as usize % busy).unwrap_or(0);
        for at in (first..self.routes.len()).chain(0..first) {
            let route = &mut self.routes[at];
            match route.key {
                RouteKey::Cell(cell) => {
                    let cells = [IVec2::from(cell)];
                    route.update(&Wish::toward(&cells, &[]), &mut self.snapshots, upkeep);
                }
                key => route.update(&wish(key), &mut self.snapshots, upkeep),
            }
        }
        self.snapshots.retain(|revision| self.routes.iter().any(|route| route.uses(revision)));
    }

    pub(crate) fn is_valid(&self, now: u64) -> bool {
        self.routes.is_sorted_by(|one, other| one.key < other.key)
            && self.routes.iter().all(|route| route.is_valid(now))
    }

    #[inline]
    fn find(&self, key: RouteKey) -> Result<usize, usize> {
        self.routes.binary_search_by_key(&key, |route| route.key)
    }
}
