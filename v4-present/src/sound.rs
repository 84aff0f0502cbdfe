//! Sounds and songs, each a function from a time to a level. There are no recordings.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use v4_core::Key;
use v4_core::content::{Files, Findings, Named, Table, Version};

use crate::song::{Song, WrittenSong};

/// Every tone swells for this long, so that it does not click.
pub(crate) const ATTACK: f64 = 0.003;
const MOST_TONES: usize = 16;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wave {
    Square,
    /// A square that is high for a quarter of the time.
    Pulse,
    Saw,
    Triangle,
    Sine,
    /// A new random level for each turn.
    Noise,
}

impl Wave {
    /// From −1 to 1, after so many `turns`.
    pub(crate) fn at(self, turns: f64) -> f32 {
        let along = turns.fract() as f32;
        match self {
            Wave::Square => 1.0_f32.copysign(0.5 - along),
            Wave::Pulse if along < 0.25 => 1.0,
            Wave::Pulse => -1.0 / 3.0,
            Wave::Saw => 2.0 * along - 1.0,
            Wave::Triangle => 1.0 - 4.0 * ((along + 0.25).fract() - 0.5).abs(),
            Wave::Sine => libm::sinf(along * std::f32::consts::TAU),
            Wave::Noise => v4_core::Rng::new(turns as u64).between(-1.0..1.0),
        }
    }
}

/// It slides from one pitch to another as it fades.
#[derive(Clone, Debug, Deserialize)]
struct Tone {
    wave: Wave,
    from: f64,
    to: Option<f64>,
    seconds: f64,
    volume: f32,
    #[serde(default)]
    delay: f64,
}

impl Tone {
    fn at(&self, seconds: f64) -> f32 {
        let time = seconds - self.delay;
        if !(0.0..self.seconds).contains(&time) {
            return 0.0;
        }
        let (along, slide) = (time / self.seconds, self.to.map_or(0.0, |to| to - self.from));
        // The integral of a pitch that makes most of its slide early, as the ear expects.
        let turns = time * (self.from + slide * along * (1.0 - along / 3.0));
        let level = (time / ATTACK).min(1.0) * (1.0 - along) * (1.0 - along);
        self.wave.at(turns) * self.volume * level as f32
    }

    fn is_sound(&self) -> bool {
        [self.from, self.to.unwrap_or(self.from)]
            .iter()
            .all(|pitch| (1.0..=48_000.0).contains(pitch))
            && (0.0..=1.0).contains(&self.volume)
            && [self.seconds, self.delay].iter().all(|time| (0.0..=10.0).contains(time))
    }
}

/// A short effect. Clones share their data, and are equal.
#[derive(Clone, Debug)]
pub struct Sound(Arc<[Tone]>);

impl Named for Sound {
    const KIND: &'static str = "sound";
}

impl PartialEq for Sound {
    fn eq(&self, other: &Sound) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Sound {
    /// How long it lasts.
    pub fn seconds(&self) -> f64 {
        self.0.iter().map(|tone| tone.delay + tone.seconds).fold(0.0, f64::max)
    }

    /// Its level, so many `seconds` from its start. Full scale is 1.
    pub fn at(&self, seconds: f64) -> f32 {
        self.0.iter().map(|tone| tone.at(seconds)).sum()
    }
}

/// What should be heard after one tick.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Audio {
    /// It plays on if it is the one that is playing.
    pub song: Option<Song>,
    /// These start now.
    pub sounds: Vec<Sound>,
}

/// Sounds and songs by name.
#[derive(Clone, Debug, Default)]
pub struct SoundBank {
    sounds: Table<Sound>,
    songs: Table<Song>,
}

#[derive(Deserialize)]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    #[serde(default)]
    sounds: BTreeMap<String, Vec<Tone>>,
    #[serde(default)]
    songs: BTreeMap<String, WrittenSong>,
}

impl SoundBank {
    /// Reads a bank, and reports every fault at once.
    ///
    /// ```json
    /// { "version": 1,
    ///   "sounds": { "kick": [{ "wave": "sine", "from": 150, "to": 40, "seconds": 0.1, "volume": 0.5, "delay": 0 }] },
    ///   "songs": { "march": { "tempo": 120, "roots": [0, -2], "drums": { "kick": "x... x..." }, "voices": [
    ///     { "wave": "pulse", "volume": 0.1, "notes": "A4 - . C#5 | Bb4 - - -" },
    ///     { "wave": "triangle", "volume": 0.2, "notes": "A2 . E3 .", "follows_roots": true, "fade": 0.2 } ] } } }
    /// ```
    ///
    /// A wave is `square`, `pulse`, `saw`, `triangle`, `sine` or `noise`, and pitches are in hertz.
    /// A song has four steps to a beat and sixteen to a bar, and each line of it loops by itself.
    /// In `notes`, `-` holds, `.` rests and `|` is ignored; a voice with a `stretch` of 2 takes two steps for each.
    /// One that `follows_roots` is moved by each bar's root, in semitones. `fade` is the time in
    /// which a note falls to half.
    pub fn load(files: &Files, path: &str) -> Result<SoundBank, Findings> {
        let document = files.document(path)?;
        let (file, mut bank, mut found) =
            (document.read::<File>()?, SoundBank::default(), Findings::default());
        for (name, tones) in file.sounds {
            let added = match tones.len() <= MOST_TONES && tones.iter().all(Tone::is_sound) {
                true => {
                    bank.sounds.insert(&*name, Sound(tones.into())).map_err(|it| it.to_string())
                }
                false => Err(format!(
                    "it can have {MOST_TONES} tones, of 1 to 48,000 Hz, up to 10 s and a volume up to 1"
                )),
            };
            found.take(added.map_err(|cause| document.error(&format!("sounds.{name}"), cause)));
        }
        for (name, song) in file.songs {
            let added = song.read(&bank.sounds).and_then(|song| {
                bank.songs.insert(&*name, song).map_err(|cause| (String::new(), cause.to_string()))
            });
            found.take(
                added.map_err(|(place, cause)| {
                    document.error(&format!("songs.{name}{place}"), cause)
                }),
            );
        }
        found.or(bank)
    }

    /// The sounds.
    pub fn sounds(&self) -> &Table<Sound> {
        &self.sounds
    }

    /// The songs.
    pub fn songs(&self) -> &Table<Song> {
        &self.songs
    }

    /// Those of the named `song` and `sounds` that it has.
    pub fn audio(
        &self,
        song: Option<Key<Song>>,
        sounds: impl IntoIterator<Item = Key<Sound>>,
    ) -> Audio {
        let sounds = sounds.into_iter().filter_map(|name| self.sounds.get(name)).cloned().collect();
        Audio { song: song.and_then(|name| self.songs.get(name)).cloned(), sounds }
    }
}
