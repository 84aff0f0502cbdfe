use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use v4_present::Audio;

use crate::exit::CommandError;
use v4_mixer::{Mixer, Volumes};

/// Ticks of sound that can wait for a device that has stalled. Later ones are dropped.
const BACKLOG: usize = 32;

/// The default sound device. It falls silent when this is dropped.
pub(crate) struct Speaker {
    cues: SyncSender<(Audio, Volumes)>,
    _stream: Stream,
}

impl Speaker {
    pub(crate) fn open() -> Result<Speaker, CommandError> {
        let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
        let (config, (cues, heard)) = (device.default_output_config()?, sync_channel(BACKLOG));
        let stream = match config.sample_format() {
            SampleFormat::I16 => stream::<i16>(&device, config.into(), heard),
            SampleFormat::I32 => stream::<i32>(&device, config.into(), heard),
            SampleFormat::U16 => stream::<u16>(&device, config.into(), heard),
            _ => stream::<f32>(&device, config.into(), heard),
        }?;
        stream.play()?;
        Ok(Speaker { cues, _stream: stream })
    }

    pub(crate) fn play(&self, audio: Audio, volumes: Volumes) {
        let _ = self.cues.try_send((audio, volumes));
    }
}

fn stream<S: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    cues: Receiver<(Audio, Volumes)>,
) -> Result<Stream, CommandError> {
    let (mut mixer, channels) =
        (Mixer::new(config.sample_rate), usize::from(config.channels.max(1)));
    let fill = move |samples: &mut [S], _: &cpal::OutputCallbackInfo| {
        cues.try_iter().for_each(|(audio, volumes)| mixer.play(audio, volumes));
        samples
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(S::from_sample(mixer.next_sample())));
    };
    Ok(device.build_output_stream(config, fill, |error| tracing::info!("sound: {error}"), None)?)
}
