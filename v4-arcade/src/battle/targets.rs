//! What can be shot in this tick, indexed so that a shot looks only at what is near it.

use glam::{IVec2, Vec2};
use v4_core::Id;

use crate::Battle;
use crate::Rules;
use crate::geometry::Rect;
use crate::state::Enemy;

/// The side of a strip, as a power of two: 32 units.
const STRIP_BITS: i32 = 5;
/// Columns and rows that cover the screen. What lies outside counts as in the outermost.
const STRIPS: [usize; 2] = [41, 24];

pub(super) struct Target {
    pub id: Id<Enemy>,
    pub body: Rect,
    pub hull: Option<Rect>,
    pub is_guarded: bool,
}

/// Each column and each row has one bit for each target that touches it. A target is near a box
/// if it has a bit in one of the box's columns and in one of its rows.
pub(super) struct Targets {
    all: Vec<Target>,
    corner: IVec2,
    /// For each 64 targets: the columns, and then the rows.
    strips: Vec<[u64; STRIPS[0] + STRIPS[1]]>,
}

impl Targets {
    pub(super) fn of(battle: &Battle, rules: &Rules) -> Targets {
        let mut targets =
            Targets { all: Vec::new(), corner: battle.screen().min, strips: Vec::new() };
        for (id, enemy, kind) in battle.enemies_in_view(rules).filter(|it| !it.1.is_hidden) {
            let (body, hull, number) = (enemy.body(kind), enemy.hull(kind), targets.all.len());
            targets.strips.resize(number / 64 + 1, [0; _]);
            for span in targets.spans(enemy.extent(kind)) {
                targets.strips[number / 64][span]
                    .iter_mut()
                    .for_each(|it| *it |= 1 << (number % 64));
            }
            targets.all.push(Target { id, body, hull, is_guarded: enemy.is_guarded });
        }
        targets
    }

    fn spans(&self, area: Rect) -> [std::ops::Range<usize>; 2] {
        [0, 1].map(|axis| {
            let strip = |at: IVec2| {
                let strip = (at[axis] - self.corner[axis]) >> STRIP_BITS;
                axis * STRIPS[0] + strip.clamp(0, STRIPS[axis] as i32 - 1) as usize
            };
            strip(area.min)..strip(area.max) + 1
        })
    }

    pub(super) fn all(&self) -> &[Target] {
        &self.all
    }

    /// Those that may be within `radius` of the line, in the order of their ids.
    pub(super) fn along(&self, from: Vec2, to: Vec2, radius: i32) -> impl Iterator<Item = &Target> {
        let spans = self.spans(Rect::spanning(from, to).grown(radius));
        self.strips.iter().zip(self.all.chunks(64)).flat_map(move |(strips, targets)| {
            let [columns, rows] =
                spans.clone().map(|span| strips[span].iter().fold(0, |a, b| a | b));
            let mut near = columns & rows;
            std::iter::from_fn(move || {
                let target = targets.get(near.trailing_zeros() as usize)?;
                near &= near - 1;
                Some(target)
            })
        })
    }
}
