//! Recordings as files.

mod counter;

use std::io::{Read, Write};

use counter::{Counter, Rules, record};
use v4_core::{
    Outcome, Recording, RecordingFile, RecordingFileError, ReplayError, Rng, Simulation, StateHash,
    Tick,
};

fn packed(json: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(json).and_then(|()| packer.finish()).expect("memory takes any write")
}

fn edited(from: &str, to: &str) -> Result<RecordingFile, RecordingFileError> {
    let (bytes, mut json) = (record(&Rules::default()).to_bytes()?, String::new());
    flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut json).expect("it is gzip");
    assert!(json.contains(from), "{json}");
    RecordingFile::open(&packed(json.replace(from, to).as_bytes()))
}

#[test]
fn a_recording_survives_its_file() {
    let recording = record(&Rules::default());
    let file = RecordingFile::open(&recording.to_bytes().unwrap()).unwrap();
    assert_eq!(file.decode().unwrap(), recording);
}

#[test]
fn one_from_another_simulation_version_shows_its_result_and_is_not_verified() {
    let file = edited(r#""version":3"#, r#""version":2"#).unwrap();
    assert_eq!((file.summary().outcome, file.summary().ticks), (Outcome::Cleared, Tick(100)));
    let error = file.decode().unwrap().verify::<Counter>(&Rules::default()).unwrap_err();
    assert_eq!(error, ReplayError::OtherVersion { recorded: 2, here: 3 });
}

#[test]
fn a_false_outcome_or_length_is_caught() {
    let recording = edited("cleared", "failed").unwrap().decode().unwrap();
    let error = recording.verify::<Counter>(&Rules::default());
    assert!(matches!(error, Err(ReplayError::OtherOutcome { .. })));
    let endless = edited("[[50,", "[[4000000000,").unwrap().decode::<u64, u8>();
    assert!(matches!(endless, Err(RecordingFileError::Damaged(_))));
}

#[test]
fn a_newer_format_is_refused_as_newer() {
    assert!(matches!(edited(r#""format":2"#, r#""format":3"#), Err(RecordingFileError::Newer(3))));
}

#[test]
fn a_cut_or_flipped_file_is_never_misread() {
    let recording = record(&Rules::default());
    let bytes = recording.to_bytes().unwrap();
    for at in 0..bytes.len() {
        assert!(RecordingFile::open(&bytes[..at]).is_err(), "cut at {at}");
        let mut flipped = bytes.clone();
        flipped[at] ^= 0x10;
        // The time stamp in gzip's header is outside its checksum, and means nothing here.
        if let Ok(file) = RecordingFile::open(&flipped) {
            assert_eq!(file.decode().unwrap(), recording, "flipped at {at}");
        }
    }
}

#[test]
fn a_file_that_unpacks_past_the_limit_is_refused() {
    let file = RecordingFile::open(&packed(&vec![b' '; (64 << 20) + 1]));
    assert!(matches!(file, Err(RecordingFileError::TooLarge)));
}

#[test]
fn one_that_is_written_as_it_goes_opens_wherever_it_is_cut() {
    let (rules, mut rng) = (Rules::default(), Rng::new(5));
    let Ok(mut game) = Counter::start(&rules, &7);
    let mut recording = Recording::of(&game, &rules, 7);
    let mut bytes = recording.to_bytes().unwrap();
    // The file's length and the recording after each write.
    let mut writes = vec![(bytes.len(), recording.clone())];
    for inputs in counter::inputs() {
        game.step(&rules, &inputs);
        recording.push(&inputs, StateHash::of(&game), game.outcome());
        if rng.chance(0.1) {
            let written = writes.last().unwrap().1.summary().ticks;
            bytes.extend(recording.bytes_since(written).unwrap());
            writes.push((bytes.len(), recording.clone()));
        }
    }
    assert!(writes.len() > 4);
    for cut in writes[0].0..=bytes.len() {
        let (length, expected) = writes.iter().rfind(|(length, _)| *length <= cut).unwrap();
        let file = RecordingFile::open(&bytes[..cut]).unwrap();
        let read: Recording<u64, u8> = file.decode().unwrap();
        assert_eq!((read.summary(), file.unread_bytes()), (expected.summary(), cut - length));
        assert!(read.inputs().eq(expected.inputs()) && read.verify::<Counter>(&rules).is_ok());
    }
}

#[test]
fn a_part_that_does_not_follow_on_is_not_read() {
    let bytes = record(&Rules::default()).to_bytes().unwrap();
    let file = RecordingFile::open(&bytes.repeat(2)).unwrap();
    assert_eq!((file.summary().ticks, file.unread_bytes()), (Tick(100), bytes.len()));
}

#[test]
fn a_recording_that_is_cut_back_is_the_one_that_stopped_there() {
    let (whole, rules) = (record(&Rules::default()), Rules::default());
    let Ok(mut game) = Counter::start(&rules, whole.setup());
    let mut shorter = Recording::of(&game, &rules, *whole.setup());
    for inputs in whole.inputs() {
        let mut cut = whole.clone();
        cut.truncate(shorter.summary());
        assert_eq!(cut, shorter);
        game.step(&rules, inputs);
        shorter.push(inputs, StateHash::of(&game), game.outcome());
    }
}
