//! The way from one key to the next.

use glam::Vec3;

use super::cue::Key;

/// A moment between two keys.
pub(super) struct Moment<'a> {
    /// The key before those two, the two, and the key after. A clip's ends are repeated.
    pub keys: [&'a Key; 4],
    /// From 0 to 1 between the middle two.
    pub share: f32,
}

impl<'a> Moment<'a> {
    pub(super) fn of(keys: &'a [Key], time: f32) -> Moment<'a> {
        let from = keys.partition_point(|key| key.time <= time).saturating_sub(1);
        let around = [from.saturating_sub(1), from, from + 1, from + 2];
        let keys = around.map(|at| &keys[at.min(keys.len() - 1)]);
        let span = keys[2].time - keys[1].time;
        Moment { keys, share: if span > 0.0 { (time - keys[1].time) / span } else { 0.0 } }
    }

    pub(super) fn number(&self, of: impl Fn(&Key) -> f32) -> f32 {
        self.curve(self.keys.map(of))
    }

    pub(super) fn vector(&self, of: impl Fn(&Key) -> Vec3) -> Vec3 {
        let values = self.keys.map(of);
        Vec3::from([0, 1, 2].map(|axis| self.curve(values.map(|value| value[axis]))))
    }

    /// A monotone cubic. It flows through a key that is on its way, eases at one where it stops or
    /// turns back, and never overshoots, so that what is held stays exactly still.
    fn curve(&self, values: [f32; 4]) -> f32 {
        let (rise, span) = (values[2] - values[1], self.keys[2].time - self.keys[1].time);
        if rise == 0.0 {
            return values[1];
        }
        // The harmonic mean of this slope and its neighbour's, as a multiple of this one.
        let [leaving, arriving] = [0, 2].map(|at| {
            let (other, time) =
                (values[at + 1] - values[at], self.keys[at + 1].time - self.keys[at].time);
            if other * rise > 0.0 { 2.0 * other * span / (other * span + rise * time) } else { 0.0 }
        });
        let (t, u) = (self.share, 1.0 - self.share);
        values[1] + rise * (t * t * (3.0 - 2.0 * t) + t * u * (leaving * u - arriving * t))
    }
}
