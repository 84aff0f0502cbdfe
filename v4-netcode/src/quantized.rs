use serde::{Deserialize, Serialize};

/// A number that is rounded to `STEPS` steps in each unit, so that it takes few bytes: one within 63
/// steps of 0, two within 8,191, and three within a million.
///
/// ```
/// use v4_netcode::Quantized;
///
/// let x = Quantized::<100>::new(12.3456); // metres, to a centimetre: two bytes within 81 m
/// assert_eq!(x.get(), 12.35);
/// assert_eq!(x.lerp(Quantized::new(14.35), 0.5).get(), 13.35);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quantized<const STEPS: u32>(i32);

impl<const STEPS: u32> Quantized<STEPS> {
    /// The nearest step. A NaN becomes 0.
    pub fn new(number: f32) -> Self {
        Quantized((number * STEPS as f32).round() as i32)
    }

    /// The number.
    pub fn get(self) -> f32 {
        self.0 as f32 / STEPS as f32
    }

    /// The step that is `share` of the way to `other`.
    #[must_use]
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Quantized::new(self.get() + (other.get() - self.get()) * share)
    }
}

impl<const STEPS: u32> From<f32> for Quantized<STEPS> {
    fn from(number: f32) -> Self {
        Quantized::new(number)
    }
}
