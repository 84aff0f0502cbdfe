//! Sound effects, described as tones. There are no recordings.

use std::sync::Arc;

use serde::Deserialize;
use v4_core::content::Named;

/// The shape of an oscillator's wave.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is the wave of its name")]
pub enum Wave {
    Square,
    /// A square that is high for a quarter of the time.
    Pulse,
    Saw,
    Triangle,
    Sine,
    /// A new random level for each cycle.
    Noise,
}

/// One oscillator of a [`Sound`]. It slides from one pitch to another as it fades.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tone {
    /// The shape of its wave.
    pub wave: Wave,
    /// The pitch at its start, in hertz.
    pub from: f64,
    /// The pitch at its end, in hertz, if that is another.
    pub to: Option<f64>,
    /// How long it lasts.
    pub seconds: f64,
    /// Its level at the start, from 0 to 1.
    pub volume: f32,
    /// Seconds from the start of the sound to the start of this tone.
    #[serde(default)]
    pub delay: f64,
}

impl Tone {
    pub(crate) fn is_valid(&self) -> bool {
        [self.from, self.to.unwrap_or(self.from)]
            .iter()
            .all(|pitch| (1.0..=48_000.0).contains(pitch))
            && (0.0..=1.0).contains(&self.volume)
            && [self.seconds, self.delay].iter().all(|time| (0.0..=10.0).contains(time))
    }
}

/// A short effect. Clones share their data, and are equal.
#[derive(Clone, Debug)]
pub struct Sound(pub(crate) Arc<[Tone]>);

impl Named for Sound {
    const KIND: &'static str = "sound";
}

impl PartialEq for Sound {
    fn eq(&self, other: &Sound) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Sound {
    /// The tones that are added up to make the sound.
    pub fn tones(&self) -> &[Tone] {
        &self.0
    }

    /// How long the sound lasts.
    pub fn seconds(&self) -> f64 {
        self.0.iter().map(|tone| tone.delay + tone.seconds).fold(0.0, f64::max)
    }
}
