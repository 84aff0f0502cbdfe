//! A thread that keeps a sound stream open. Opening a device can take long enough to drop frames.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use v4_mixer::Volumes;
use v4_present::Audio;

use crate::exit::CommandError;

/// Before the first try at another device. It doubles up to 16 times this, since ALSA prints a
/// screenful for each failure.
const RETRY: Duration = Duration::from_millis(if cfg!(test) { 1 } else { 1000 });
/// Effects that can wait for a device that has stalled. Later ones are dropped.
const BACKLOG: usize = 32;

/// What should be heard: the song, and the effects that no stream has taken yet.
#[derive(Default)]
struct Cue {
    latest: Option<(Audio, Volumes)>,
    is_taken: bool,
    /// Wakes the thread from watching the present stream.
    alarm: Option<SyncSender<()>>,
}

/// Closes its stream when it is dropped.
pub(super) struct SoundThread {
    cue: Arc<Mutex<Cue>>,
    stop: Option<mpsc::Sender<()>>,
}

/// One stream's source of sound, and its way to say that the device has gone.
#[derive(Clone)]
pub(super) struct Feed {
    cue: Arc<Mutex<Cue>>,
    alarm: SyncSender<()>,
}

impl SoundThread {
    /// Calls `connect` once, and if its stream is ever lost, again until it gives another.
    pub(super) fn start<S>(
        connect: impl FnMut(Feed) -> Result<S, CommandError> + Send + 'static,
    ) -> io::Result<SoundThread> {
        let (cue, (stop, stopped)) = (Arc::default(), channel());
        let shared = Arc::clone(&cue);
        let thread = std::thread::Builder::new().name("sound".into());
        thread.spawn(move || stay_connected(&shared, &stopped, connect))?;
        Ok(SoundThread { cue, stop: Some(stop) })
    }

    pub(super) fn play(&self, mut audio: Audio, volumes: Volumes) {
        let mut cue = self.cue.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((earlier, _)) = &mut cue.latest {
            audio.sounds.splice(..0, earlier.sounds.drain(..));
        }
        audio.sounds.truncate(BACKLOG);
        (cue.latest, cue.is_taken) = (Some((audio, volumes)), false);
    }
}

impl Drop for SoundThread {
    fn drop(&mut self) {
        self.stop = None;
        if let Some(alarm) = &self.cue.lock().unwrap_or_else(PoisonError::into_inner).alarm {
            let _ = alarm.try_send(());
        }
    }
}

impl Feed {
    /// What is new since the last call. It never waits.
    pub(super) fn take(&self) -> Option<(Audio, Volumes)> {
        let mut cue = self.cue.try_lock().ok().filter(|cue| !cue.is_taken)?;
        cue.is_taken = true;
        let (audio, volumes) = cue.latest.as_mut()?;
        let sounds = std::mem::take(&mut audio.sounds);
        let mut taken = audio.clone();
        taken.sounds = sounds;
        Some((taken, *volumes))
    }

    pub(super) fn report_lost(&self) {
        let _ = self.alarm.try_send(());
    }
}

fn stay_connected<S>(
    shared: &Arc<Mutex<Cue>>,
    stopped: &Receiver<()>,
    mut connect: impl FnMut(Feed) -> Result<S, CommandError>,
) {
    let (mut wait, mut has_complained) = (Duration::ZERO, false);
    loop {
        let (alarm, woken) = sync_channel(1);
        shared.lock().unwrap_or_else(PoisonError::into_inner).alarm = Some(alarm.clone());
        if stopped.recv_timeout(wait) != Err(RecvTimeoutError::Timeout) {
            return;
        }
        {
            // The new stream takes up the song, and not the effects of the silence before it.
            let mut cue = shared.lock().unwrap_or_else(PoisonError::into_inner);
            cue.latest.iter_mut().for_each(|(audio, _)| audio.sounds.clear());
            cue.is_taken = false;
        }
        match connect(Feed { cue: shared.clone(), alarm }) {
            Ok(_stream) => {
                (wait, has_complained) = (RETRY, false);
                let _ = woken.recv();
            }
            Err(CommandError(cause)) if wait.is_zero() => return note!("no sound: {cause}"),
            Err(CommandError(cause)) => {
                wait = (2 * wait).min(16 * RETRY);
                if !std::mem::replace(&mut has_complained, true) {
                    note!("no sound until a device is plugged in: {cause}");
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use v4_core::Key;
    use v4_present::SoundBank;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(60);
    const VOLUMES: Volumes = Volumes { music: 0.5, sounds: 1.0 };

    #[test]
    fn a_lost_device_is_replaced_and_the_song_goes_on_without_stale_effects() {
        let files = crate::content::load(&[], None).unwrap().files;
        let bank = SoundBank::load(&files, "play/sounds.json").unwrap();
        let mut audio = bank.audio(Some(Key::new("title")), []);
        audio.sounds.extend(bank.sounds().iter().map(|(_, sound)| sound.clone()).take(1));

        // A stream is a sender, so that its receiver can tell when it has been closed.
        let (opened, streams) = channel();
        let mut is_plugged_in = [true, false, false, true].into_iter();
        let thread = SoundThread::start(move |feed| {
            is_plugged_in.next().filter(|is| *is).ok_or("unplugged")?;
            let (stream, closed) = channel::<()>();
            opened.send((feed, closed))?;
            Ok(stream)
        })
        .unwrap();
        let is_closed = |stream: &Receiver<()>| {
            stream.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Disconnected)
        };

        let (first, stream) = streams.recv_timeout(PATIENCE).unwrap();
        (0..2).for_each(|_| thread.play(audio.clone(), VOLUMES));
        assert_eq!(first.take().map(|(heard, _)| heard.sounds.len()), Some(2));
        assert!(first.take().is_none());

        thread.play(audio.clone(), VOLUMES);
        first.report_lost();
        assert!(is_closed(&stream));
        let (second, stream) = streams.recv_timeout(PATIENCE).unwrap();
        let (heard, volumes) = second.take().unwrap();
        assert!(heard.song.is_some() && heard.song == audio.song && heard.sounds.is_empty());
        assert_eq!(volumes.music, 0.5);

        drop(thread);
        assert!(is_closed(&stream));
    }
}
