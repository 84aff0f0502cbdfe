//! Music as loops of notes and drums. [`SoundBank::load`](crate::SoundBank::load) has the format.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::sync::Arc;

use serde::Deserialize;
use v4_core::content::{Named, Table};

use crate::Sound;
use crate::sound::Wave;

const MAX_LINES: usize = 16;
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct WrittenSong {
    /// Beats a minute. A beat is four steps, and a bar sixteen.
    tempo: f64,
    /// For each bar, the semitones by which a voice that `follows_roots` is moved.
    #[serde(default)]
    roots: Vec<i8>,
    /// The lines of notes. Each loops by itself.
    #[serde(default)]
    voices: Vec<WrittenVoice>,
    /// For each sound of the bank, an `x` on the steps where it plays and a `.` on the rest.
    #[serde(default)]
    drums: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct WrittenVoice {
    /// The shape of the sound.
    wave: Wave,
    /// How loud it is, from 0 to 1.
    volume: f32,
    /// Notes such as `C#5`, where `-` holds, `.` rests and `|` is ignored.
    notes: String,
    /// How many steps each note takes.
    stretch: Option<NonZeroU8>,
    /// The seconds in which a note falls to half.
    fade: Option<f64>,
    /// Whether the song's `roots` move it.
    #[serde(default)]
    follows_roots: bool,
}

/// What sounds in one step of a [`Voice`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Note {
    /// The pitch.
    pub hertz: f64,
    /// The step at which the note starts.
    pub start: usize,
    /// The step after its last.
    pub end: usize,
}

/// One melodic line of a [`Score`]. It loops by itself.
#[derive(Debug)]
#[non_exhaustive]
pub struct Voice {
    /// The shape of its wave.
    pub wave: Wave,
    /// The level at which a note starts, from 0 to 1.
    pub volume: f32,
    /// The note of each step, or `None` for a rest. Never empty.
    pub steps: Vec<Option<Note>>,
    /// The length of one of those steps, in seconds.
    pub step: f64,
    /// The seconds in which a note falls to half its level.
    pub fade: f64,
    /// Whether each bar's [root](Score::roots) moves its pitch.
    pub follows_roots: bool,
}

/// One drum line of a [`Score`]. It loops by itself.
#[derive(Debug)]
#[non_exhaustive]
pub struct Drum {
    /// The sound of one stroke.
    pub sound: Sound,
    /// For each step, how many steps ago the drum was struck. Never empty.
    pub since_struck: Vec<u32>,
}

/// All the lines of a [`Song`]. A bar has sixteen steps.
#[derive(Debug)]
#[non_exhaustive]
pub struct Score {
    /// The length of a step, in seconds.
    pub step: f64,
    /// What each bar multiplies a pitch by, round and round. Never empty.
    pub roots: Vec<f64>,
    /// The melodic lines.
    pub voices: Vec<Voice>,
    /// The drum lines.
    pub drums: Vec<Drum>,
}

/// Music that loops for ever. Clones share their data, and are equal.
#[derive(Clone, Debug)]
pub struct Song(Arc<Score>);

impl Named for Song {
    const KIND: &'static str = "song";
}

impl PartialEq for Song {
    fn eq(&self, other: &Song) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Song {
    /// The notes and drum beats, for a synthesizer to play.
    pub fn score(&self) -> &Score {
        &self.0
    }
}

/// The place within the song, and the cause.
type Fault = (String, String);

impl WrittenSong {
    pub(crate) fn read(self, sounds: &Table<Sound>) -> Result<Song, Fault> {
        if !(20.0..=400.0).contains(&self.tempo) {
            return Err((".tempo".into(), "it must be from 20 to 400 beats a minute".into()));
        } else if self.voices.len() + self.drums.len() > MAX_LINES {
            return Err((String::new(), format!("it can have {MAX_LINES} voices and drums")));
        }
        let step = 60.0 / self.tempo / 4.0;
        let voice = |(at, voice): (usize, WrittenVoice)| {
            voice.read(step).map_err(|cause| (format!(".voices[{at}]"), cause))
        };
        let drum = |(name, beats): (String, String)| {
            let read = sounds.find(&name).map_err(String::from).and_then(|sound| {
                Ok(Drum { sound: sound.clone(), since_struck: since_struck(&beats)? })
            });
            read.map_err(|cause| (format!(".drums.{name}"), cause))
        };
        let roots = if self.roots.is_empty() { vec![0] } else { self.roots };
        Ok(Song(Arc::new(Score {
            step,
            roots: roots.into_iter().map(|root| ratio(root.into())).collect(),
            voices: self.voices.into_iter().enumerate().map(voice).collect::<Result<_, _>>()?,
            drums: self.drums.into_iter().map(drum).collect::<Result<_, _>>()?,
        })))
    }
}

impl WrittenVoice {
    fn read(self, step: f64) -> Result<Voice, String> {
        let words: Vec<_> = self
            .notes
            .split(|it: char| it.is_whitespace() || it == '|')
            .filter(|it| !it.is_empty())
            .collect();
        let mut steps = Vec::new();
        for held in words.chunk_by(|_, next| *next == "-") {
            let (start, end) = (steps.len(), steps.len() + held.len());
            let hertz = if held[0] == "." { None } else { Some(pitch(held[0])?) };
            steps.resize(end, hertz.map(|hertz| Note { hertz, start, end }));
        }
        let fade = self.fade.unwrap_or(1.0);
        if steps.is_empty() || !(0.0..=1.0).contains(&self.volume) || fade <= 0.0 {
            return Err("it needs notes, a volume from 0 to 1, and a fade above 0".into());
        }
        let step = step * self.stretch.map_or(1.0, |it| it.get().into());
        Ok(Voice {
            wave: self.wave,
            volume: self.volume,
            steps,
            step,
            fade,
            follows_roots: self.follows_roots,
        })
    }
}

fn ratio(semitones: i32) -> f64 {
    libm::exp2(f64::from(semitones) / 12.0)
}

/// `A4` is 440 Hz.
fn pitch(note: &str) -> Result<f64, String> {
    let (letter, shift, octave) = match *note.to_ascii_lowercase().as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => (0, 0, 0),
    };
    match (b"c d ef g a b".iter().position(|it| *it == letter), octave) {
        (Some(semitone), b'0'..=b'8') => {
            Ok(440.0 * ratio(semitone as i32 + shift - 9 + 12 * (i32::from(octave - b'0') - 4)))
        }
        _ => Err(format!("`{note}` is not a note such as C4, F#3 or Bb5")),
    }
}

fn since_struck(beats: &str) -> Result<Vec<u32>, String> {
    let beats: Vec<_> =
        beats.to_lowercase().chars().filter(|it| !it.is_whitespace() && *it != '|').collect();
    let last = beats
        .iter()
        .rposition(|it| *it == 'x')
        .filter(|_| beats.iter().all(|it| "x.".contains(*it)));
    let last = last.ok_or("write `x` for a stroke and `.` for none, with at least one stroke")?;
    let mut since = (beats.len() - 1 - last) as u32;
    Ok(beats
        .iter()
        .map(|beat| {
            since = if *beat == 'x' { 0 } else { since + 1 };
            since
        })
        .collect())
}
