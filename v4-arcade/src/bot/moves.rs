//! The bot's repertoire: short runs of stick and jump button.

use glam::IVec2;
use v4_core::Tick;
use v4_input::{Button, Pad};

use crate::Stance;
use crate::geometry::ABYSS;
use crate::movement::{Body, Command, Ground};

/// A move that has not come down by now is a fall into nothing.
const LONGEST: u32 = 180;
/// The length of a move in an updraft.
const ALOFT: u32 = 10;
const ALWAYS: u32 = u32::MAX;
/// What a jump costs, in ticks, over a run of the same length: in the air there is no dodging.
const JUMP_COST: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub way: IVec2,
    /// Ticks for which jump is held from the start.
    jump: u32,
    /// The ticks from which and until which the stick is pushed sideways.
    push: (u32, u32),
    /// It lasts this long, and then until the hero has something to hold on to.
    least: u32,
}

impl Move {
    pub(super) const WAIT: Move = Move { way: IVec2::ZERO, jump: 0, push: (0, ALWAYS), least: 5 };
    pub(super) const LIE: Move = Move { way: IVec2::NEG_Y, least: 8, ..Move::WAIT };
    pub(super) const HOP: Move = Move { jump: 32, least: 2, ..Move::WAIT };

    pub(super) const fn run(x: i32) -> Move {
        Move { way: IVec2::new(x, 0), ..Move::WAIT }
    }

    pub(super) fn all() -> Vec<Move> {
        let drop = Move { jump: 1, ..Move::LIE };
        let mut moves = vec![
            Move::WAIT,
            Move::LIE,
            Move { way: IVec2::Y, ..Move::LIE },
            Move::HOP,
            Move { jump: 1, ..Move::HOP },
            drop,
        ];
        for x in [1, -1] {
            let run = Move::run(x);
            moves.extend([
                run,
                // On ice, a short run hardly starts or stops anything.
                Move { least: 16, ..run },
                Move { push: (0, 5), ..run },
                Move { push: (0, 2), ..run },
                Move { way: IVec2::new(x, -1), ..drop },
            ]);
            for jump in [1, 12, 32] {
                let pushes = [(0, ALWAYS), (0, 14), (0, 26), (14, ALWAYS), (24, ALWAYS)];
                moves.extend(pushes.map(|push| Move { jump, push, least: 2, ..run }));
            }
        }
        moves
    }

    pub(super) fn pad(self, tick: u32) -> Pad {
        let x = if (self.push.0..self.push.1).contains(&tick) { self.way.x } else { 0 };
        let pad = Pad::IDLE.with_stick(self.way.with_x(x).as_vec2());
        if tick < self.jump { pad.with(Button::Secondary) } else { pad }
    }

    pub(super) fn is_over(self, ticks: u32, body: &Body) -> bool {
        ticks >= LONGEST || self.has_ended(ticks, body)
    }

    /// An updraft is as good a place to choose again as the ground is.
    fn has_ended(self, ticks: u32, body: &Body) -> bool {
        (ticks >= self.least && body.stance != Stance::Airborne)
            || (ticks >= ALOFT && body.is_borne())
    }

    /// Plays it with a body alone, showing `watch` each tick. Returns the body and the cost in
    /// ticks, unless the ground itself would kill it.
    pub(super) fn try_out(
        self,
        mut body: Body,
        mut before: Pad,
        mut ground: Ground<'_>,
        mut watch: impl FnMut(&Body),
    ) -> Option<(Body, f32)> {
        for tick in 0..LONGEST {
            let pad = self.pad(tick);
            ground.tick = Tick(ground.tick.0 + 1);
            body.obey(&ground, Command::of(pad, before));
            before = pad;
            watch(&body);
            if body.feet.y < ABYSS || body.is_in_peril(ground.tuning, ground.terrain) {
                return None;
            } else if self.has_ended(tick + 1, &body) {
                return Some((
                    body,
                    (tick + 1) as f32 + if self.jump > 0 { JUMP_COST } else { 0.0 },
                ));
            }
        }
        None
    }
}
