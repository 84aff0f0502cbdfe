//! A song and some sounds, added up into samples. The speaker and the WAV file both use it.

use v4_present::{Audio, Song, Sound};

use crate::Synthesize;

const MAX_SOUNDS: usize = 12;
/// Square waves are harsh above this.
const CUTOFF_HERTZ: f32 = 7000.0;

/// How loud the two kinds of audio are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// The song's volume, from 0 to 1.
    pub music: f32,
    /// The effects' volume, from 0 to 1.
    pub sounds: f32,
}

/// Samples a second, in the WAV files that the game writes.
pub const FILE_RATE: u32 = 48_000;
/// The volumes of the WAV files that the game writes.
pub const FILE_VOLUMES: Volumes = Volumes { music: 0.8, sounds: 1.0 };

/// Plays one song and up to twelve effects at once, a sample at a time.
#[derive(Debug)]
pub struct Mixer {
    /// The length of a sample, in seconds.
    step: f64,
    volumes: Volumes,
    /// With the time that it has played.
    song: Option<(Song, f64)>,
    sounds: Vec<Playing>,
    level: f32,
}

/// An effect under way. The times are seconds.
#[derive(Debug)]
struct Playing {
    sound: Sound,
    time: f64,
    length: f64,
}

impl Mixer {
    /// A silent mixer for a device or a file of that sample rate.
    pub fn new(samples_a_second: u32) -> Mixer {
        let (volumes, sounds) =
            (Volumes { music: 0.0, sounds: 0.0 }, Vec::with_capacity(MAX_SOUNDS));
        Mixer { step: 1.0 / f64::from(samples_a_second), volumes, song: None, sounds, level: 0.0 }
    }

    /// The next samples, as 16-bit numbers for a file.
    pub fn samples(&mut self, samples: u32) -> impl Iterator<Item = i16> {
        (0..samples).map(|_| (self.next_sample() * f32::from(i16::MAX)) as i16)
    }

    /// Starts a tick's effects, and changes to its song unless that is playing.
    pub fn play(&mut self, audio: Audio, volumes: Volumes) {
        self.volumes = volumes;
        if self.song.as_ref().map(|(song, _)| song) != audio.song.as_ref() {
            self.song = audio.song.map(|song| (song, 0.0));
        }
        for sound in audio.sounds {
            // One that is started again is cut short, or rapid fire would drown everything.
            self.sounds.retain(|playing| playing.sound != sound);
            self.sounds.drain(..(self.sounds.len() + 1).saturating_sub(MAX_SOUNDS));
            let length = sound.seconds();
            self.sounds.push(Playing { sound, time: 0.0, length });
        }
    }

    /// The next sample, from −1 to 1.
    pub fn next_sample(&mut self) -> f32 {
        let mut sum = 0.0;
        if let Some((song, time)) = &mut self.song {
            sum += if self.volumes.music > 0.0 { song.at(*time) * self.volumes.music } else { 0.0 };
            *time += self.step;
        }
        self.sounds.retain_mut(|Playing { sound, time, length }| {
            sum += sound.at(*time) * self.volumes.sounds;
            *time += self.step;
            time < length
        });
        let pull = std::f32::consts::TAU * CUTOFF_HERTZ * self.step as f32;
        self.level += (sum - self.level) * pull / (1.0 + pull);
        // Bent toward full scale, so that a pile of blasts does not clip.
        self.level / (1.0 + self.level * self.level).sqrt()
    }
}
