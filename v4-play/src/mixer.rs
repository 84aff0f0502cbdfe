//! A song and some sounds, added up into samples. The speaker and the WAV file both use it.

use v4_present::{Audio, Song, Sound};

const MOST_SOUNDS: usize = 12;
/// Square waves are harsh above this.
const CUTOFF_HERTZ: f32 = 7000.0;

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Volumes {
    pub music: f32,
    pub sounds: f32,
}

/// Of a WAV file.
pub(crate) const FILE_RATE: u32 = 48_000;
pub(crate) const FILE_VOLUMES: Volumes = Volumes { music: 0.8, sounds: 1.0 };

#[derive(Debug)]
pub(crate) struct Mixer {
    /// The length of a sample, in seconds.
    step: f64,
    volumes: Volumes,
    /// With the time that it has played.
    song: Option<(Song, f64)>,
    /// With the time that each has played, and its length.
    sounds: Vec<(Sound, f64, f64)>,
    level: f32,
}

impl Mixer {
    pub(crate) fn new(samples_a_second: u32) -> Mixer {
        let (volumes, sounds) =
            (Volumes { music: 0.0, sounds: 0.0 }, Vec::with_capacity(MOST_SOUNDS));
        Mixer { step: 1.0 / f64::from(samples_a_second), volumes, song: None, sounds, level: 0.0 }
    }

    pub(crate) fn for_a_file(&mut self, samples: u32) -> impl Iterator<Item = i16> {
        (0..samples).map(|_| (self.next_sample() * f32::from(i16::MAX)) as i16)
    }

    pub(crate) fn play(&mut self, audio: Audio, volumes: Volumes) {
        self.volumes = volumes;
        if self.song.as_ref().map(|(song, _)| song) != audio.song.as_ref() {
            self.song = audio.song.map(|song| (song, 0.0));
        }
        for sound in audio.sounds {
            // One that is started again is cut short, or rapid fire would drown everything.
            self.sounds.retain(|(playing, ..)| *playing != sound);
            self.sounds.drain(..(self.sounds.len() + 1).saturating_sub(MOST_SOUNDS));
            let length = sound.seconds();
            self.sounds.push((sound, 0.0, length));
        }
    }

    /// From −1 to 1.
    pub(crate) fn next_sample(&mut self) -> f32 {
        let mut sum = 0.0;
        if let Some((song, time)) = &mut self.song {
            sum += if self.volumes.music > 0.0 { song.at(*time) * self.volumes.music } else { 0.0 };
            *time += self.step;
        }
        self.sounds.retain_mut(|(sound, time, length)| {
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
