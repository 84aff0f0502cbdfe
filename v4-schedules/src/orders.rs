//! Telling a character where to be, as a brain does.

use glam::Vec3Swizzles;
use v4_core::{Point, Ticks};

use crate::character::{Phase, Post};
use crate::{Character, Gait, Interruption};

/// # Orders
///
/// A character keeps to an order until it is given another, or is told to [`resume`](Character::resume). One
/// that is in panic takes none. A point that is not finite is ignored.
impl Character {
    /// Sends the character to a point, or as near as it can get, to stay there.
    pub fn go_to(&mut self, point: impl Point, gait: Gait) {
        let point = point.y_up_or_at(self.height);
        if !point.is_finite() || self.interruption == Some(Interruption::Panicking) {
            return;
        } else if self.post == Post::None {
            self.interrupt(Interruption::Investigating(point.xz()));
        }
        self.abort_phase();
        (self.interruption, self.lead_height) =
            (Some(Interruption::Investigating(point.xz())), point.y);
        (self.post, self.is_chasing, self.was_told_to_flee) =
            (Post::Standing, gait == Gait::Run, false);
    }

    /// Stops the character where it is, or at the end of the link that it is on.
    pub fn stand(&mut self) {
        self.go_to(self.on_link.map_or(self.feet(), |link| link.to), Gait::Walk);
        if self.post != Post::None && self.on_link.is_none() {
            self.phase = Phase::Waiting;
        }
    }

    /// Turns the character toward a point. One that is walking faces its way again at once.
    pub fn face(&mut self, point: impl Point) {
        let way = point.y_up_or_at(self.height).xz() - self.position;
        self.facing = way.try_normalize().unwrap_or(self.facing);
        if self.post != Post::None && self.phase == Phase::Staying {
            (self.phase, self.left, self.turn) = (Phase::Waiting, Ticks::ZERO, 0.0);
        }
    }

    /// Has the character look to each side, for its routine's `looking` time, where it stands or when it
    /// gets to where it was sent.
    pub fn look_around(&mut self) {
        if self.post == Post::None {
            self.stand();
        }
        if self.post != Post::None {
            self.post = Post::Looking;
            if self.phase == Phase::Waiting {
                (self.phase, self.left) = (Phase::Staying, Ticks::ZERO);
            }
        }
    }
}
