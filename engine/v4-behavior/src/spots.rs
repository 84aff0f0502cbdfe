//! Places that one agent at a time can use.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::{Arena, Id, InvalidState, Tag, Tick, Ticks};

use crate::TargetId;
use crate::lease::Lease;

/// Two reserved points are at least this far apart, in metres.
const MIN_GAP: f32 = 1.0;

/// One spot of some [`Spots`].
pub type SpotId = Id<Spot>;

/// A place that one agent at a time can use, such as a chair or a post.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// What it is for, such as `Seat.Bar`.
    pub tag: Tag,
    /// Where to stand, in metres, with Y up.
    pub position: Vec3,
    /// A point to face from there, if any.
    pub facing: Option<Vec3>,
    lease: Option<Lease>,
}

/// The spots of a level, and who has claimed each. It is plain data.
///
/// An agent can hold one spot, and one point anywhere, such as a piece of cover that a query
/// found. A claim is for some ticks, and must be renewed. So it is given back even if its holder is
/// despawned with no word.
///
/// ```
/// use v4_behavior::{Spots, Tag, Tick, Ticks, Vec3};
///
/// let (mut spots, seat) = (Spots::default(), Tag::new("Seat"));
/// let chair = spots.add(seat.clone(), Vec3::X, None);
/// let mut sit = |guest: u32, now| spots.claim_nearest(&seat, Vec3::ZERO, guest.into(), Tick(now), Ticks(60));
/// assert_eq!([sit(1, 0), sit(2, 59), sit(2, 60)], [Some(chair), None, Some(chair)]);
/// ```
#[doc(alias = "SmartObject")]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spots {
    spots: Arena<Spot>,
    points: Vec<(Vec3, Lease)>,
}

impl Spots {
    /// Adds a free spot.
    pub fn add(&mut self, tag: Tag, position: Vec3, facing: Option<Vec3>) -> SpotId {
        self.spots.insert(Spot { tag, position, facing, lease: None })
    }

    /// Removes a spot. Whoever holds it finds that out at their next [`renew`](Self::renew).
    pub fn remove(&mut self, spot: SpotId) -> Option<Spot> {
        self.spots.remove(spot)
    }

    /// A spot, unless it has been removed.
    pub fn get(&self, spot: SpotId) -> Option<&Spot> {
        self.spots.get(spot)
    }

    /// Who holds a spot.
    pub fn holder(&self, spot: SpotId, now: Tick) -> Option<TargetId> {
        self.spots.get(spot)?.lease.filter(|lease| now < lease.until).map(|lease| lease.holder)
    }

    /// How many spots and points are claimed.
    pub fn claims(&self, now: Tick) -> usize {
        self.claimed().filter(|(_, lease)| now < lease.until).count()
    }

    fn claimed(&self) -> impl Iterator<Item = (Vec3, Lease)> {
        let spots = self.spots.values().filter_map(|spot| Some((spot.position, spot.lease?)));
        spots.chain(self.points.iter().copied())
    }

    /// Claims a spot for `time`, in place of any other spot of `who`. Returns whether it was free.
    pub fn claim(&mut self, spot: SpotId, who: TargetId, now: Tick, time: Ticks) -> bool {
        let is_free = self
            .spots
            .get(spot)
            .is_some_and(|it| it.lease.is_none_or(|lease| !lease.bars(who, now)));
        if is_free {
            self.release_spot(who);
            self.spots
                .get_mut(spot)
                .into_iter()
                .for_each(|it| it.lease = Some(Lease { holder: who, until: now + time }));
        }
        is_free
    }

    /// Claims the nearest free spot that has a tag, or one below it.
    pub fn claim_nearest(
        &mut self,
        tag: &Tag,
        near: Vec3,
        who: TargetId,
        now: Tick,
        time: Ticks,
    ) -> Option<SpotId> {
        let (spot, _) = *self.free(tag.as_str(), near, who, now).first()?;
        self.claim(spot, who, now, time).then_some(spot)
    }

    /// The spots with a tag that `who` could claim, with the nearest first.
    pub(crate) fn free(
        &self,
        tag: &str,
        near: Vec3,
        who: TargetId,
        now: Tick,
    ) -> Vec<(SpotId, Vec3)> {
        let is_free = |spot: &Spot| {
            spot.tag.is_within_name(tag) && spot.lease.is_none_or(|it| !it.bars(who, now))
        };
        let free = self.spots.iter().filter(|(_, spot)| is_free(spot));
        let mut free = Vec::from_iter(free.map(|(id, spot)| (id, spot.position)));
        free.sort_by(|one, other| one.1.distance(near).total_cmp(&other.1.distance(near)));
        free
    }

    /// Claims any point for `time`, in place of any other point of `who`. Returns false if someone
    /// else holds one within a metre.
    pub fn reserve(&mut self, point: Vec3, who: TargetId, now: Tick, time: Ticks) -> bool {
        let is_free = point.is_finite() && self.room(point, who, now) >= MIN_GAP;
        if is_free {
            self.release_point(who);
            self.points.retain(|(_, lease)| now < lease.until);
            self.points.push((point, Lease { holder: who, until: now + time }));
        }
        is_free
    }

    /// Extends the claims of `who` to `time` from now. Returns false if it has none, or has let them lapse.
    pub fn renew(&mut self, who: TargetId, now: Tick, time: Ticks) -> bool {
        let spots = self.spots.iter_mut().filter_map(|(_, spot)| spot.lease.as_mut());
        let leases = spots.chain(self.points.iter_mut().map(|(_, lease)| lease));
        let mut has_any = false;
        for lease in leases.filter(|lease| lease.holder == who && now < lease.until) {
            (lease.until, has_any) = (now + time, true);
        }
        has_any
    }

    /// The spot that `who` has claimed.
    pub fn spot_of(&self, who: TargetId) -> Option<&Spot> {
        self.spots.values().find(|spot| spot.lease.is_some_and(|lease| lease.holder == who))
    }

    /// Gives back the spot of `who`, if it has one.
    pub fn release_spot(&mut self, who: TargetId) {
        for (_, spot) in self.spots.iter_mut() {
            spot.lease.take_if(|lease| lease.holder == who);
        }
    }

    /// Gives back the point that `who` has reserved, if it has one.
    pub fn release_point(&mut self, who: TargetId) {
        self.points.retain(|(_, lease)| lease.holder != who);
    }

    /// The distance from a point to the nearest that anyone but `who` has claimed, in metres.
    pub fn room(&self, point: Vec3, who: TargetId, now: Tick) -> f32 {
        let others = self.claimed().filter(|(_, lease)| lease.bars(who, now));
        others.map(|(position, _)| position.distance(point)).fold(f32::INFINITY, f32::min)
    }

    /// Takes back spots that were deserialized, or says which number is not finite.
    pub fn restore(self) -> Result<Spots, InvalidState> {
        InvalidState::unless_bounded(&self, f32::MAX).map(|()| self)
    }
}
