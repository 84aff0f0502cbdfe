//! From the description of a sound or a song to its level at a time.

use v4_present::{Drum, Note, Score, Song, Sound, Tone, Voice, Wave};

/// In seconds. Every tone swells for this long, and each note ends in this time, so that neither clicks.
const ATTACK: f64 = 0.003;
const RELEASE: f64 = 0.015;
const STEPS_A_BAR: u64 = 16;
/// A note that is held wavers by this share of its pitch, six times a second.
const VIBRATO: f64 = 0.006;
const VIBRATO_RATE: f64 = 6.0;

/// Something that can be heard. Its level depends only on the time, so it can be played from any point.
pub trait Synthesize {
    /// The level so many `seconds` from the start. Full scale is 1.
    fn at(&self, seconds: f64) -> f32;
}

impl Synthesize for Sound {
    fn at(&self, seconds: f64) -> f32 {
        self.tones().iter().map(|tone| tone.at(seconds)).sum()
    }
}

impl Synthesize for Tone {
    fn at(&self, seconds: f64) -> f32 {
        let time = seconds - self.delay;
        if !(0.0..self.seconds).contains(&time) {
            return 0.0;
        }
        let (along, slide) = (time / self.seconds, self.to.map_or(0.0, |to| to - self.from));
        // The integral of a pitch that makes most of its slide early, as the ear expects.
        let turns = time * (self.from + slide * along * (1.0 - along / 3.0));
        let level = (time / ATTACK).min(1.0) * (1.0 - along) * (1.0 - along);
        oscillate(self.wave, turns) * self.volume * level as f32
    }
}

impl Synthesize for Song {
    fn at(&self, seconds: f64) -> f32 {
        let Score { step, roots, voices, drums, .. } = self.score();
        let steps = seconds.max(0.0) / step;
        let root = roots[(steps as u64 / STEPS_A_BAR) as usize % roots.len()];
        let struck = |Drum { sound, since_struck: since, .. }: &Drum| {
            sound.at((f64::from(since[steps as usize % since.len()]) + steps.fract()) * step)
        };
        let melodies = voices.iter().map(|voice| sing(voice, seconds.max(0.0), root));
        melodies.chain(drums.iter().map(struck)).sum()
    }
}

fn sing(voice: &Voice, seconds: f64, root: f64) -> f32 {
    let steps = seconds / voice.step;
    let step = steps as usize % voice.steps.len();
    let Some(Note { hertz, start, end, .. }) = voice.steps[step] else { return 0.0 };
    let time = ((step - start) as f64 + steps.fract()) * voice.step;
    let left = (end - start) as f64 * voice.step - time;
    let level = (time / ATTACK).min(left / RELEASE).min(1.0) / (1.0 + time / voice.fade);
    let waver =
        f64::from(oscillate(Wave::Triangle, time * VIBRATO_RATE)) * VIBRATO / (4.0 * VIBRATO_RATE);
    let turns = (time + waver * (3.0 * time).min(1.0))
        * hertz
        * if voice.follows_roots { root } else { 1.0 };
    oscillate(voice.wave, turns) * voice.volume * level as f32
}

/// From −1 to 1, after so many `turns`.
fn oscillate(wave: Wave, turns: f64) -> f32 {
    let along = turns.fract() as f32;
    match wave {
        Wave::Square => 1.0_f32.copysign(0.5 - along),
        Wave::Pulse if along < 0.25 => 1.0,
        Wave::Pulse => -1.0 / 3.0,
        Wave::Saw => 2.0 * along - 1.0,
        Wave::Triangle => 1.0 - 4.0 * ((along + 0.25).fract() - 0.5).abs(),
        Wave::Sine => libm::sinf(along * std::f32::consts::TAU),
        Wave::Noise => v4_core::Rng::new(turns as u64).between(-1.0..1.0),
    }
}
