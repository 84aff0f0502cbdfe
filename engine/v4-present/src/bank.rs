use std::collections::BTreeMap;

use serde::Deserialize;
use v4_core::Key;
use v4_core::content::{Files, Findings, Table, Version};

use crate::song::{Song, WrittenSong};
use crate::sound::{Sound, Tone};

const MAX_TONES: usize = 16;

/// What should be heard after one tick.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Audio {
    /// The music. It plays on if it is the song that is already playing.
    pub song: Option<Song>,
    /// The effects that start now.
    pub sounds: Vec<Sound>,
}

/// Sounds and songs by name.
#[derive(Clone, Debug, Default)]
pub struct SoundBank {
    sounds: Table<Sound>,
    songs: Table<Song>,
}

/// Sounds and songs, which are computed and not sampled.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// Each sound's tones, by its name.
    #[serde(default)]
    sounds: BTreeMap<String, Vec<Tone>>,
    /// The songs, by name.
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
            let added = match tones.len() <= MAX_TONES && tones.iter().all(Tone::is_valid) {
                true => {
                    bank.sounds.insert(&*name, Sound(tones.into())).map_err(|it| it.to_string())
                }
                false => Err(format!(
                    "it can have {MAX_TONES} tones, of 1 to 48,000 Hz, up to 10 s and a volume up to 1"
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

    /// The bank's sound effects, by name.
    pub fn sounds(&self) -> &Table<Sound> {
        &self.sounds
    }

    /// The bank's songs, by name.
    pub fn songs(&self) -> &Table<Song> {
        &self.songs
    }

    /// The audio for a tick, by name. A name that the bank lacks is silence.
    pub fn audio(
        &self,
        song: Option<Key<Song>>,
        sounds: impl IntoIterator<Item = Key<Sound>>,
    ) -> Audio {
        let sounds = sounds.into_iter().filter_map(|name| self.sounds.get(name)).cloned().collect();
        Audio { song: song.and_then(|name| self.songs.get(name)).cloned(), sounds }
    }
}

#[cfg(feature = "schema")]
v4_core::has_format!(SoundBank, File, "sounds");
