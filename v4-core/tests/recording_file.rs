//! Recordings as files.

mod counter;

use std::io::{Read, Write};

use counter::{Counter, Rules, record};
use v4_core::{Outcome, RecordingFile, RecordingFileError, ReplayError, Tick};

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
    assert!(matches!(edited(r#""format":1"#, r#""format":2"#), Err(RecordingFileError::Newer(2))));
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
