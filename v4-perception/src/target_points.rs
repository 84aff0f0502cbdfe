//! Every point of every target, packed so that a batch need not read the targets themselves.

use glam::Vec3;

use crate::{EntityId, Space, Target};

/// One point of one target, as the index holds it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TargetPoint<E> {
    pub id: E,
    /// The target's place among all, and the point's among the target's.
    pub target: u32,
    pub number: u8,
}

#[derive(Debug)]
pub(crate) struct TargetPoints<E> {
    /// In order of target.
    pub points: Vec<TargetPoint<E>>,
    pub positions: Vec<Vec3>,
    /// Where each target's points begin. It is empty when the lists must be made again.
    firsts: Vec<u32>,
}

impl<E> Default for TargetPoints<E> {
    fn default() -> Self {
        TargetPoints { points: Vec::new(), positions: Vec::new(), firsts: Vec::new() }
    }
}

impl<E: EntityId> TargetPoints<E> {
    /// Call this when a target has come or gone, or has other points.
    pub(crate) fn forget(&mut self) {
        self.firsts.clear();
    }

    pub(crate) fn note_move(&mut self, at: usize, target: &Target, space: Space) {
        if let Some(first) = self.firsts.get(at) {
            let own = &mut self.positions[*first as usize..];
            own.iter_mut().zip(target.points(space)).for_each(|(old, new)| *old = new);
        }
    }

    pub(crate) fn update(&mut self, targets: &[(E, Target)], space: Space) {
        if !self.firsts.is_empty() {
            return;
        }
        self.points.clear();
        self.positions.clear();
        for (target, (id, own)) in (0..).zip(targets) {
            self.firsts.push(self.points.len() as u32);
            for (number, position) in (0..).zip(own.points(space)) {
                self.points.push(TargetPoint { id: *id, target, number });
                self.positions.push(position);
            }
        }
    }
}
