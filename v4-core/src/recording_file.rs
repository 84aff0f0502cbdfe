//! A recording on disk: gzipped JSON, so that `zcat` shows it and damage is detected.
//!
//! A whole recording is one object. One that is written as the game goes is several, each gzipped
//! alone and holding the ticks since the one before, so a crash can spoil only the last.

use std::fmt::Write as _;
use std::io::Read;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::recording::Run;
use crate::{HashVersion, Printable, Provenance, Recording, Summary, Tick};

/// Format 1 has [`HashVersion::V1`].
const FORMAT: u32 = 2;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// Over ten hours of two busy players.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

/// Why bytes are not a recording that can be read, or a recording cannot be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingFileError {
    /// The bytes are some other kind of file.
    #[error("this is not a recording")]
    NotARecording,
    /// The file is cut off or altered.
    #[error("the recording is damaged or cut off: {}", Printable(.0))]
    Damaged(String),
    /// A later release wrote the file, in this format.
    #[error("the recording has format {0}, and this build reads up to {FORMAT}")]
    Newer(u32),
    /// The recording is over 64 MiB unpacked.
    #[error("the recording is over the limit of {} MiB unpacked", MAX_UNPACKED_BYTES >> 20)]
    TooLarge,
    /// The setup or inputs are not of the types asked for, or JSON cannot hold them.
    #[error("the recording's setup or inputs do not fit: {}", Printable(.0))]
    Mismatched(serde_json::Error),
}

#[derive(Debug, Serialize, Deserialize)]
struct Stored<Setup, Runs> {
    format: u32,
    made_with: Provenance,
    setup: Setup,
    result: Summary,
    inputs: Runs,
    /// Two hexadecimal digits a tick.
    checks: String,
}

impl<Setup: Serialize, Input: Serialize> Recording<Setup, Input> {
    /// Serializes and compresses the recording for a file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, RecordingFileError> {
        self.bytes_since(Tick(0))
    }

    /// The bytes to append to a file that holds this recording's first `written` ticks.
    ///
    /// Do that every second or so, and a game that is killed loses no more. It takes time for the
    /// new ticks only.
    pub fn bytes_since(&self, written: Tick) -> Result<Vec<u8>, RecordingFileError> {
        let new_checks = self.checks.get(written.0 as usize..).unwrap_or_default();
        let mut checks = String::with_capacity(new_checks.len() * 2);
        for check in new_checks {
            let _ = write!(checks, "{check:02x}");
        }
        let (mut runs, mut wanted) = (Vec::new(), new_checks.len() as u64);
        for (length, inputs) in self.runs.iter().rev() {
            if wanted == 0 {
                break;
            }
            let length = wanted.min(u64::from(*length));
            runs.push((length, inputs));
            wanted -= length;
        }
        runs.reverse();
        let stored = Stored {
            format: if self.hash_version == HashVersion::V1 { 1 } else { FORMAT },
            made_with: self.provenance.clone(),
            setup: &self.setup,
            result: self.summary,
            inputs: runs,
            checks,
        };
        pack(serde_json::to_vec(&stored).map_err(RecordingFileError::Mismatched)?)
    }
}

fn pack(json: Vec<u8>) -> Result<Vec<u8>, RecordingFileError> {
    if json.len() as u64 > MAX_UNPACKED_BYTES {
        return Err(RecordingFileError::TooLarge);
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    std::io::Write::write_all(&mut packer, &json).and_then(|()| packer.finish()).map_err(damaged)
}

type Part = Stored<Box<RawValue>, Box<RawValue>>;

/// Reads the first gzip member of `bytes`, and takes its unpacked size off `room`.
fn unpack(bytes: &mut &[u8], room: &mut u64) -> Result<Part, RecordingFileError> {
    #[derive(Deserialize)]
    struct Format {
        format: u32,
    }

    let mut json = Vec::new();
    let size = GzDecoder::new(bytes).take(*room + 1).read_to_end(&mut json).map_err(damaged)?;
    *room = room.checked_sub(size as u64).ok_or(RecordingFileError::TooLarge)?;
    match serde_json::from_slice(&json) {
        Ok(Format { format: 1..=FORMAT }) => serde_json::from_slice(&json).map_err(damaged),
        Ok(Format { format }) if format > FORMAT => Err(RecordingFileError::Newer(format)),
        _ => Err(RecordingFileError::NotARecording),
    }
}

/// An opened recording file, whose result can be read whichever simulation or version made it.
#[derive(Debug)]
pub struct RecordingFile {
    earlier: Vec<Part>,
    /// It has the latest setup and result.
    last: Part,
    unread_bytes: usize,
}

impl RecordingFile {
    /// Unpacks what [`Recording::to_bytes`] wrote and what was [appended](Recording::bytes_since)
    /// to that, up to 64 MiB.
    pub fn open(mut bytes: &[u8]) -> Result<RecordingFile, RecordingFileError> {
        if !bytes.starts_with(&GZIP_MAGIC) {
            return Err(RecordingFileError::NotARecording);
        }
        let mut room = MAX_UNPACKED_BYTES;
        let last = unpack(&mut bytes, &mut room)?;
        let mut file = RecordingFile { earlier: Vec::new(), last, unread_bytes: bytes.len() };
        while let Ok(part) = unpack(&mut bytes, &mut room)
            && file.goes_on_with(&part)
        {
            file.earlier.push(std::mem::replace(&mut file.last, part));
            file.unread_bytes = bytes.len();
        }
        Ok(file)
    }

    fn goes_on_with(&self, next: &Part) -> bool {
        let before = next.result.ticks.0.checked_sub(next.checks.len() as u64 / 2);
        (next.format, &next.made_with) == (self.last.format, &self.last.made_with)
            && before == Some(self.last.result.ticks.0)
    }

    /// How many appended bytes were damaged, cut off or past the limit. The recording is what comes
    /// before them. Tell the player if there are any.
    pub fn unread_bytes(&self) -> usize {
        self.unread_bytes
    }

    /// The simulation, version and content that the recording was made with.
    pub fn provenance(&self) -> &Provenance {
        &self.last.made_with
    }

    /// The rules by which the recording's hashes were made.
    pub fn hash_version(&self) -> HashVersion {
        if self.last.format == 1 { HashVersion::V1 } else { HashVersion::V2 }
    }

    /// The recorded result.
    pub fn summary(&self) -> Summary {
        self.last.result
    }

    /// Decodes only the setup.
    pub fn setup<Setup: DeserializeOwned>(&self) -> Result<Setup, RecordingFileError> {
        serde_json::from_str(self.last.setup.get()).map_err(RecordingFileError::Mismatched)
    }

    /// Decodes the whole recording, so that it can be played.
    pub fn decode<Setup: DeserializeOwned, Input: DeserializeOwned>(
        &self,
    ) -> Result<Recording<Setup, Input>, RecordingFileError> {
        let mut runs: Vec<Run<Input>> = Vec::new();
        for part in self.parts() {
            let more = serde_json::from_str(part.inputs.get());
            runs.append(&mut more.map_err(RecordingFileError::Mismatched)?);
        }
        let checks = self.checks(runs.iter().map(|(length, _)| u64::from(*length)).sum())?;
        Ok(Recording {
            provenance: self.provenance().clone(),
            hash_version: self.hash_version(),
            setup: self.setup()?,
            summary: self.summary(),
            runs,
            checks,
        })
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.earlier.iter().chain([&self.last])
    }

    /// Each tick's check. There must be one for each of the inputs' `steps`.
    fn checks(&self, steps: u64) -> Result<Vec<u8>, RecordingFileError> {
        let byte = |pair| u8::from_str_radix(std::str::from_utf8(pair).ok()?, 16).ok();
        let pairs = self.parts().flat_map(|part| part.checks.as_bytes().chunks(2));
        let checks: Option<Vec<u8>> = pairs.map(byte).collect();
        let checks = checks.ok_or_else(|| damaged("its checks are not hexadecimal"))?;
        let claimed = self.summary().ticks;
        if steps != claimed.0 || steps != checks.len() as u64 {
            return Err(damaged(format!(
                "it claims {claimed} ticks, and holds inputs for {steps} and checks for {}",
                checks.len()
            )));
        }
        Ok(checks)
    }
}

fn damaged(cause: impl ToString) -> RecordingFileError {
    RecordingFileError::Damaged(cause.to_string())
}
