//! Searching together for someone who has been lost.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::{Surroundings, Tick, Ticks};

use crate::lease::Lease;
use crate::query::{STOREY, is_clear, spiral};
use crate::{Budget, TargetId, Walkable};

/// How many points are tried, on this floor and the next each way.
const CANDIDATES: u16 = 96;
/// In metres: how far apart places are, and how near one must be seen from to count as searched.
const SPACING: f32 = 3.0;
const SEEN_FROM: f32 = 4.0;
const EYES: Vec3 = Vec3::new(0.0, 1.6, 0.0);
const CROUCHED: Vec3 = Vec3::new(0.0, 0.6, 0.0);
/// In metres of walking: what it is worth that a place was out of sight of where the target was
/// lost, and how far searchers try to keep from each other.
const HIDDEN_BONUS: f32 = 5.0;
const ELBOW_ROOM: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Place {
    position: Vec3,
    /// How far it is from the origin on foot, less any bonus. The target is likelier to be where this is low.
    remoteness: f32,
    lease: Option<Lease>,
    is_searched: bool,
}

/// The places that someone could have got to from where they were lost, and who searches each. It is
/// plain data. Get one from [`Squad::search_from`](crate::Squad::search_from).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    id: u16,
    origin: Vec3,
    range: f32,
    /// How many points have been tried.
    tried: u16,
    places: Vec<Place>,
    /// Until when it is still going on, unless a searcher renews that.
    until: Tick,
}

impl Search {
    pub(crate) fn new(id: u16, origin: Vec3, range: f32, now: Tick) -> Search {
        Search { id, origin, range, tried: 0, places: Vec::new(), until: now + Ticks(1) }
    }

    pub(crate) fn is_under_way(&self, now: Tick) -> bool {
        now < self.until
    }

    /// Whether it is from about this point, and has anything left to search.
    pub(crate) fn serves(&self, origin: Vec3) -> bool {
        self.origin.distance(origin) < SPACING
            && (self.origin.y - origin.y).abs() < STOREY / 2.0
            && (self.tried < CANDIDATES || self.places.iter().any(|place| !place.is_searched))
    }

    /// The number by which [`Squad::search_mut`](crate::Squad::search_mut) finds it again.
    pub fn id(&self) -> u16 {
        self.id
    }

    /// Keeps the search going for `time`, with the claim of `who` if it has one.
    pub fn renew(&mut self, who: TargetId, now: Tick, time: Ticks) {
        self.until = self.until.max(now + time);
        let leases = self.places.iter_mut().filter_map(|place| place.lease.as_mut());
        leases.filter(|lease| lease.holder == who).for_each(|lease| lease.until = now + time);
    }

    /// Finds the places that are within the range on foot, on any floor, until the budget is spent.
    /// Returns whether it has found them all.
    pub fn plan(
        &mut self,
        ground: &dyn Walkable,
        world: &dyn Surroundings,
        budget: &mut Budget,
    ) -> bool {
        while self.tried < CANDIDATES && budget.0 > 0 {
            budget.spend(1);
            let point = spiral(ground, self.origin, [0.0, self.range], 1, [self.tried, CANDIDATES]);
            self.tried += 1;
            let is_new = |point: &Vec3| {
                self.places.iter().all(|it| {
                    it.position.distance(*point) >= SPACING
                        || (it.position.y - point.y).abs() > STOREY / 2.0
                })
            };
            let Some(position) = point.map(|it| it.position).filter(is_new) else { continue };
            budget.spend(Budget::PATH + 1);
            if let Some((_, Some(way))) = ground
                .walk(self.origin, position)
                .filter(|(_, way)| way.is_some_and(|it| it <= self.range))
            {
                let is_hidden = !is_clear(world, self.origin + EYES, position + CROUCHED);
                let remoteness = way - HIDDEN_BONUS * f32::from(is_hidden);
                self.places.push(Place { position, remoteness, lease: None, is_searched: false });
            }
        }
        self.tried >= CANDIDATES
    }

    /// Claims the place that `who` should search next: near them, likely, and away from the others.
    /// `None` if every place is searched or claimed.
    pub fn claim(&mut self, who: TargetId, at: Vec3, now: Tick, time: Ticks) -> Option<Vec3> {
        self.release(who);
        let is_taken = |place: &Place| place.lease.is_some_and(|lease| lease.bars(who, now));
        let cost = |place: &Place| {
            let others = self
                .places
                .iter()
                .filter(|it| is_taken(it))
                .map(|it| it.position.distance(place.position));
            let crowding = (ELBOW_ROOM - others.fold(f32::INFINITY, f32::min)).max(0.0);
            // The stairs are further than the floor is.
            at.distance(place.position)
                + 3.0 * (at.y - place.position.y).abs()
                + place.remoteness / 2.0
                + 2.0 * crowding
        };
        let free = self
            .places
            .iter()
            .enumerate()
            .filter(|(_, place)| !place.is_searched && !is_taken(place));
        let (best, _) = free
            .map(|(at, place)| (at, cost(place)))
            .min_by(|one, other| one.1.total_cmp(&other.1))?;
        self.places[best].lease = Some(Lease { holder: who, until: now + time });
        Some(self.places[best].position)
    }

    /// Marks the place that `who` has claimed as searched, with any other that is near `at` and in plain sight.
    pub fn finish(&mut self, who: TargetId, at: Vec3, world: &dyn Surroundings) {
        for place in self.places.iter_mut().filter(|place| !place.is_searched) {
            place.is_searched = match place.lease.take_if(|lease| lease.holder == who) {
                Some(_) => true,
                None => {
                    place.lease.is_none()
                        && place.position.distance(at) < SEEN_FROM
                        && is_clear(world, at + EYES, place.position + CROUCHED)
                }
            };
        }
    }

    /// Gives back the place that `who` has claimed, for another to search.
    pub fn release(&mut self, who: TargetId) {
        self.places
            .iter_mut()
            .for_each(|place| _ = place.lease.take_if(|lease| lease.holder == who));
    }

    /// Where the target was lost.
    pub fn origin(&self) -> Vec3 {
        self.origin
    }

    /// Each place, with whether it has been searched.
    pub fn places(&self) -> impl Iterator<Item = (Vec3, bool)> {
        self.places.iter().map(|place| (place.position, place.is_searched))
    }
}
