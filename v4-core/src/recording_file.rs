//! A recording on disk: one gzipped JSON object, so that `zcat` shows it and damage is detected.

use std::fmt::Write as _;
use std::io::Read;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::recording::Run;
use crate::{Provenance, Recording, Summary};

const FORMAT: u32 = 1;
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
    #[error("the recording is damaged or cut off: {0}")]
    Damaged(String),
    /// A later release wrote the file, in this format.
    #[error("the recording has format {0}, and this build reads up to {FORMAT}")]
    Newer(u32),
    /// The recording is over 64 MiB unpacked.
    #[error("the recording is over the limit of {} MiB unpacked", MAX_UNPACKED_BYTES >> 20)]
    TooLarge,
    /// The setup or inputs are not of the types asked for, or JSON cannot hold them.
    #[error("the recording's setup or inputs do not fit: {0}")]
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
        let mut checks = String::with_capacity(self.checks.len() * 2);
        for check in &self.checks {
            let _ = write!(checks, "{check:02x}");
        }
        let stored = Stored {
            format: FORMAT,
            made_with: self.provenance.clone(),
            setup: &self.setup,
            result: self.summary,
            inputs: &self.runs,
            checks,
        };
        let json = serde_json::to_vec(&stored).map_err(RecordingFileError::Mismatched)?;
        if json.len() as u64 > MAX_UNPACKED_BYTES {
            return Err(RecordingFileError::TooLarge);
        }
        let mut packer = GzEncoder::new(Vec::new(), Compression::best());
        std::io::Write::write_all(&mut packer, &json)
            .and_then(|()| packer.finish())
            .map_err(damaged)
    }
}

/// An opened recording file, whose result can be read whichever simulation or version made it.
#[derive(Debug)]
pub struct RecordingFile(Stored<Box<RawValue>, Box<RawValue>>);

impl RecordingFile {
    /// Unpacks what [`Recording::to_bytes`] wrote, up to 64 MiB.
    pub fn open(bytes: &[u8]) -> Result<RecordingFile, RecordingFileError> {
        #[derive(Deserialize)]
        struct Format {
            format: u32,
        }

        if !bytes.starts_with(&GZIP_MAGIC) {
            return Err(RecordingFileError::NotARecording);
        }
        let mut json = Vec::new();
        let mut unpacker = GzDecoder::new(bytes).take(MAX_UNPACKED_BYTES + 1);
        if unpacker.read_to_end(&mut json).map_err(damaged)? as u64 > MAX_UNPACKED_BYTES {
            return Err(RecordingFileError::TooLarge);
        }
        match serde_json::from_slice(&json) {
            Ok(Format { format: FORMAT }) => {
                serde_json::from_slice(&json).map(Self).map_err(damaged)
            }
            Ok(Format { format }) if format > FORMAT => Err(RecordingFileError::Newer(format)),
            _ => Err(RecordingFileError::NotARecording),
        }
    }

    /// The simulation, version and content that the recording was made with.
    pub fn provenance(&self) -> &Provenance {
        &self.0.made_with
    }

    /// The recorded result.
    pub fn summary(&self) -> Summary {
        self.0.result
    }

    /// Decodes only the setup.
    pub fn setup<Setup: DeserializeOwned>(&self) -> Result<Setup, RecordingFileError> {
        serde_json::from_str(self.0.setup.get()).map_err(RecordingFileError::Mismatched)
    }

    /// Decodes the whole recording, so that it can be played.
    pub fn decode<Setup: DeserializeOwned, Input: DeserializeOwned>(
        &self,
    ) -> Result<Recording<Setup, Input>, RecordingFileError> {
        let Stored { made_with, result, inputs, checks, .. } = &self.0;
        let runs: Vec<Run<Input>> =
            serde_json::from_str(inputs.get()).map_err(RecordingFileError::Mismatched)?;
        let byte = |pair| u8::from_str_radix(std::str::from_utf8(pair).ok()?, 16).ok();
        let checks: Option<Vec<u8>> = checks.as_bytes().chunks(2).map(byte).collect();
        let checks = checks.ok_or_else(|| damaged("its checks are not hexadecimal"))?;
        let steps: u64 = runs.iter().map(|(length, _)| u64::from(*length)).sum();
        if steps != result.ticks.0 || steps != checks.len() as u64 {
            return Err(damaged(format!(
                "it claims {} ticks, and holds inputs for {steps} and checks for {}",
                result.ticks,
                checks.len()
            )));
        }
        let (provenance, setup) = (made_with.clone(), self.setup()?);
        Ok(Recording { provenance, setup, summary: *result, runs, checks })
    }
}

fn damaged(cause: impl ToString) -> RecordingFileError {
    RecordingFileError::Damaged(cause.to_string())
}
