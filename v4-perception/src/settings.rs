use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use v4_core::{Seconds, TickRate};

/// The settings that all observers share. Start from the default, or read them with `v4-core`'s
/// `Document`, which refuses an unknown key and lets any be left out.
///
/// ```
/// let mut settings = v4_perception::Settings::default();
/// settings.ray_budget = 500.try_into().ok();
/// let perception = v4_perception::Perception::<u32>::new(settings)?;
/// # Ok::<(), v4_perception::InvalidSettings>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// How many times a second you call [`step`](crate::Perception::step). The default is 60.
    pub rate: TickRate,
    /// The most rays to cast in one batch; no limit by default. Observers take turns, and each
    /// first checks what has waited longest, suspects well before allies. A sound that has to be
    /// traced counts as one.
    pub ray_budget: Option<NonZeroU32>,
    /// How long an observer remembers what it no longer perceives. The default is 20 s.
    pub memory: Seconds,
    /// The suspicion above which an observer is curious, alert and hostile. The default is 25, 60
    /// and 90.
    pub thresholds: [f32; 3],
    /// How far under a threshold suspicion must fall for alertness to drop. The default is 5.
    pub hysteresis: f32,
    /// The suspicion lost in a second with no stimulus. The default is 12.5.
    pub decay: f32,
    /// How far an ally's alert reaches, straight or round corners, in metres. The default is 4.
    pub alert_range: f32,
    /// How far gunfire alerts observers, through any wall but no floor, in metres. The default is 25.
    pub gunfire_range: f32,
    /// The suspicion that an alert or gunfire adds. The default is 35.
    pub alert: f32,
    /// The suspicion that a sound adds when it is just heard, unless it is an ally's. The default is 30.
    pub sound: f32,
    /// A sound that would have carried 20 m further adds so many times that on top, and one with less
    /// to spare in proportion. The default is 1.
    pub loudness_gain: f32,
    /// The suspicion that a touch adds, unless it is an ally's. The default is 65.
    pub touch: f32,
    /// The suspicion that damage adds. The default is 100.
    pub damage: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            rate: TickRate::DEFAULT,
            ray_budget: None,
            memory: Seconds(20.0),
            thresholds: [25.0, 60.0, 90.0],
            hysteresis: 5.0,
            decay: 12.5,
            alert_range: 4.0,
            gunfire_range: 25.0,
            alert: 35.0,
            sound: 30.0,
            loudness_gain: 1.0,
            touch: 65.0,
            damage: 100.0,
        }
    }
}

/// [`Settings`] with a negative or NaN value, or with thresholds out of order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidSettings(String);

impl Settings {
    pub(crate) fn check(&self) -> Result<(), InvalidSettings> {
        let amounts = [
            ("memory", self.memory.0),
            ("thresholds", self.thresholds[0]),
            ("hysteresis", self.hysteresis),
            ("decay", self.decay),
            ("alert_range", self.alert_range),
            ("gunfire_range", self.gunfire_range),
            ("alert", self.alert),
            ("sound", self.sound),
            ("loudness_gain", self.loudness_gain),
            ("touch", self.touch),
            ("damage", self.damage),
        ];
        if let Some((name, value)) = amounts.iter().find(|it| it.1.is_nan() || it.1 < 0.0) {
            Err(InvalidSettings(format!("`{name}` must be 0 or more, not {value}")))
        } else if !self.thresholds.is_sorted() {
            Err(InvalidSettings(format!("`thresholds` must rise, and are {:?}", self.thresholds)))
        } else {
            Ok(())
        }
    }
}
