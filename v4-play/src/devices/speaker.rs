//! The default sound device, through `cpal`.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use v4_mixer::{Mixer, Volumes};
use v4_present::Audio;

use super::sound_thread::{Feed, SoundThread};
use crate::exit::CommandError;

/// Plays on whichever device is the default, and finds another if that one goes. It falls silent
/// when it is dropped.
pub(crate) struct Speaker(SoundThread);

impl Speaker {
    pub(crate) fn open() -> Result<Speaker, CommandError> {
        Ok(Speaker(SoundThread::start(connect)?))
    }

    pub(crate) fn play(&self, audio: Audio, volumes: Volumes) {
        self.0.play(audio, volumes);
    }
}

fn connect(feed: Feed) -> Result<Stream, CommandError> {
    let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
    let config = device.default_output_config()?;
    let build = match config.sample_format() {
        SampleFormat::I8 => build_stream::<i8>,
        SampleFormat::I16 => build_stream::<i16>,
        SampleFormat::I24 => build_stream::<cpal::I24>,
        SampleFormat::I32 => build_stream::<i32>,
        SampleFormat::I64 => build_stream::<i64>,
        SampleFormat::U8 => build_stream::<u8>,
        SampleFormat::U16 => build_stream::<u16>,
        SampleFormat::U24 => build_stream::<cpal::U24>,
        SampleFormat::U32 => build_stream::<u32>,
        SampleFormat::U64 => build_stream::<u64>,
        SampleFormat::F32 => build_stream::<f32>,
        SampleFormat::F64 => build_stream::<f64>,
        other => return Err(format!("the device takes only {other} samples").into()),
    };
    let stream = build(&device, config.into(), feed)?;
    stream.play()?;
    Ok(stream)
}

fn build_stream<S: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    feed: Feed,
) -> Result<Stream, cpal::Error> {
    let (mut mixer, channels) =
        (Mixer::new(config.sample_rate), usize::from(config.channels.max(1)));
    let watched = feed.clone();
    let fill = move |samples: &mut [S], _: &cpal::OutputCallbackInfo| {
        if let Some((audio, volumes)) = feed.take() {
            mixer.play(audio, volumes);
        }
        for frame in samples.chunks_mut(channels) {
            frame.fill(S::from_sample(mixer.next_sample()));
        }
    };
    let on_error = move |error: cpal::Error| {
        tracing::info!("sound: {error}");
        // After these three the stream plays on.
        if !matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        ) {
            watched.report_lost();
        }
    };
    device.build_output_stream(config, fill, on_error, None)
}
