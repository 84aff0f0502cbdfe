//! Which of the points near an observer it has in view.

use std::hint::select_unpredictable;

use crate::index::SpatialIndex;
use crate::mind_update::{MindUpdate, SightCheck};
use crate::senses::Gaze;
use crate::target_points::TargetPoint;
use crate::{EntityId, Surroundings};

/// A point that the index has found.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FoundPoint {
    /// In the list that the index was built from.
    pub place: u32,
    pub slot: u32,
    pub light: f32,
}

impl<E: EntityId> MindUpdate<'_, E> {
    /// Of the points that are within round cones, those that are in view. With no budget their rays are
    /// cast now, which spares the rest for all who are hidden.
    pub(crate) fn keep_in_view<'a>(
        &self,
        world: &impl Surroundings,
        (index, slots): (&SpatialIndex, &mut [u32]),
        points: &[TargetPoint<E>],
        room: &'a mut Vec<FoundPoint>,
    ) -> &'a mut [FoundPoint] {
        let (senses, has_budget) = (self.mind.senses(), self.settings.ray_budget.is_some());
        let (gaze, is_round) = (self.gaze(), senses.is_round());
        let has_more_points = points.len() > self.targets.0.len();
        if has_more_points {
            slots.sort_unstable_by_key(|slot| index.place(*slot));
        }
        if room.len() < slots.len() {
            room.resize(slots.len(), FoundPoint::default());
        }
        let (room, mut kept, mut last_seen) = (&mut room[..], 0, u32::MAX);
        for slot in slots.iter().copied() {
            let (place, point) = (index.place(slot), index.point(slot));
            let own = &points[place as usize];
            if own.id == self.id || has_more_points && !has_budget && own.target == last_seen {
                continue;
            }
            let light = world.light(point);
            if light >= 1.0 && is_round || senses.glimpse(&gaze, point, || light).is_ok() {
                // It is written whether or not it is kept, since a branch on that cannot be predicted.
                let is_kept = has_budget || world.is_clear(gaze.eye, point);
                room[kept] = FoundPoint { place, slot, light };
                kept += usize::from(is_kept);
                last_seen = select_unpredictable(is_kept, own.target, last_seen);
            }
        }
        &mut room[..kept]
    }

    /// Adds to `checks`, in order of id, the targets of the points that are in view.
    pub(crate) fn collect_sight_checks(
        &self,
        found: &mut [FoundPoint],
        index: &SpatialIndex,
        points: &[TargetPoint<E>],
        checks: &mut Vec<SightCheck<E>>,
    ) {
        let (senses, gaze, first) = (self.mind.senses(), self.gaze(), checks.len());
        in_order(found, |FoundPoint { place, slot, light }| {
            let (TargetPoint { id, target, number }, point) =
                (points[place as usize], index.point(slot));
            if number > 0
                && let Some(check) =
                    checks[first..].last_mut().filter(|check| check.target == target)
            {
                check.points |= 1 << number;
                return;
            }
            let glimpse = senses.glimpse_in_view(&gaze, point, light);
            let time = senses.time_to_detect(glimpse, self.mind.observer.is_enforcer).0;
            let position =
                if number == 0 { point } else { self.targets.0[target as usize].1.position };
            let contact = (checks.len() - first) as u32;
            checks.push(SightCheck { contact, target, id, position, time, points: 1 << number });
        });
    }

    #[inline]
    fn gaze(&self) -> Gaze {
        self.mind.senses().gaze(self.mind.position(), self.mind.facing(), self.mind.space())
    }
}

/// Visits points in order of place. A few are ranked by counting, which has no branch to mispredict.
#[inline]
fn in_order(points: &mut [FoundPoint], mut visit: impl FnMut(FoundPoint)) {
    const FEW: usize = 16;
    let (count, mut order) = (points.len(), [0; FEW]);
    if count > FEW {
        points.sort_unstable_by_key(|point| point.place);
    } else if count > 0 {
        let places: [i32; FEW] = std::array::from_fn(|at| {
            let place = points[at.min(count - 1)].place as i32;
            select_unpredictable(at < count, place, i32::MAX - at as i32)
        });
        let mut ranks = [0u32; FEW];
        for other in places {
            ranks.iter_mut().zip(places).for_each(|(rank, own)| *rank += u32::from(other < own));
        }
        ranks.into_iter().enumerate().for_each(|(at, rank)| order[rank as usize % FEW] = at);
    }
    for rank in 0..count {
        visit(points[if count > FEW { rank } else { order[rank] }]);
    }
}
