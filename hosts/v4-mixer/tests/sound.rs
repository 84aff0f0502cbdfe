//! Synthesized sounds and songs, by counting how often their waves cross zero.

use v4_core::content::Files;
use v4_mixer::Synthesize;
use v4_present::SoundBank;

const BANK: &str = r#"{ "version": 1,
  "sounds": { "beep": [{ "wave": "square", "from": 1000, "seconds": 0.1, "volume": 0.5 }] },
  "songs": {
    "tune": { "tempo": 60, "roots": [0, 12], "voices": [{ "wave": "sine", "volume": 0.5, "follows_roots": true, "notes": "A4 - . . | c4 - - -" }] },
    "beat": { "tempo": 60, "drums": { "beep": ".x.." } } } }"#;

fn bank(text: &str) -> Result<SoundBank, String> {
    SoundBank::load(&Files::default().with("s.json", text.as_bytes()), "s.json")
        .map_err(|it| it.to_string())
}

/// Over `seconds` from `start`.
fn hertz(level: impl Fn(f64) -> f32, start: f64, seconds: f64) -> f64 {
    let samples: Vec<_> = (0..(seconds * 48_000.0) as u32)
        .map(|at| level(start + f64::from(at) / 48_000.0))
        .collect();
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f64 / seconds
}

#[test]
fn notes_have_their_pitch_and_their_time_and_follow_the_root() {
    let bank = bank(BANK).unwrap();
    let tune = bank.songs().get("tune").unwrap();
    // A step is a quarter of a second, the line lasts two seconds, and a bar four.
    for (start, pitch) in [(0.0, 440.0), (0.5, 0.0), (1.25, 261.6), (2.0, 440.0), (4.0, 880.0)] {
        let heard = hertz(|time| tune.at(time), start, 0.5);
        assert!((heard - pitch).abs() <= 3.0, "{heard} Hz at {start} s");
    }
}

#[test]
fn a_drum_sounds_on_its_steps_for_as_long_as_it_lasts() {
    let bank = bank(BANK).unwrap();
    let beat = bank.songs().get("beat").unwrap();
    let heard = [0.0, 0.25, 0.36, 1.25]
        .map(|start| (hertz(|time| beat.at(time), start, 0.1) / 100.0).round());
    assert_eq!(heard, [0.0, 10.0, 0.0, 10.0]);
}

#[test]
fn each_fault_names_its_place() {
    let cases = [
        ("c4", "H4", "songs.tune.voices[0]: `H4` is not a note"),
        ("A4 -", "- -", "`-` is not a note"),
        (".x..", "", "songs.beat.drums.beep: write `x`"),
        ("\"beep\": \".", "\"bep\": \".", "did you mean `beep`?"),
        ("60, \"roots", "0, \"roots", "songs.tune.tempo"),
        ("1000", "0", "sounds.beep: it can have"),
    ];
    for (from, to, cause) in cases {
        let error = bank(&BANK.replace(from, to)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
