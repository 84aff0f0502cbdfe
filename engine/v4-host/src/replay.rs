//! Playing a recording again.

use v4_core::{HashVersion, Provenance, Recording, ReplayError};

use crate::{AnyInput, Host, HostError, Session, Setup};

impl Session {
    /// Plays a recording in a session that has just been started from its setup, and checks each tick.
    /// The inner error says where the replay parts from the recording.
    ///
    /// `watch` is called before the first step and after each, to draw or to listen.
    pub fn replay<E: From<HostError>>(
        &mut self,
        host: &mut Host,
        recording: &Recording<Setup, AnyInput>,
        mut watch: impl FnMut(&Host, &Session) -> Result<(), E>,
    ) -> Result<Result<(), ReplayError>, E> {
        let (made_with, version) = (recording.provenance(), recording.hash_version());
        if let Err(reason) = self.can_replay(made_with, version) {
            return Ok(Err(reason));
        }
        let same_content = made_with.check(self.recording.provenance());
        let setup = self.recording.setup().clone();
        self.recording = recording.rewound(self.game().hash_with_version(version));
        *self.recording.setup_mut() = setup;
        #[cfg(feature = "online")]
        let mut server = (recording.setup().is_served)
            .then(|| crate::online::netcode(host, self)?.replayer(self.game(), &self.setup().mode))
            .transpose()?;
        let mut ticks = recording.inputs();
        loop {
            watch(host, self)?;
            let here = self.recording.summary();
            let verdict = recording.check(here.ticks, here.hash, here.outcome);
            let verdict = verdict.or_else(|difference| same_content.clone().and(Err(difference)));
            let Some(inputs) = ticks.next().filter(|_| verdict.is_ok()) else { return Ok(verdict) };
            #[cfg(feature = "online")]
            if let Some(step) = &mut server {
                step(self.game_mut(), inputs)?;
                self.record(inputs);
                continue;
            }
            self.next_chapter(host)?;
            self.make_due_switches(host)?;
            self.make_due_reloads(host)?;
            self.step(inputs)?;
        }
    }

    /// Says why, if a recording that was `made_with` something cannot be verified by this session.
    pub fn can_replay(
        &self,
        made_with: &Provenance,
        version: HashVersion,
    ) -> Result<(), ReplayError> {
        made_with.allows_replay(self.recording.provenance(), version)?;
        let has_cheats = self.recording.setup().cheats.iter().any(|used| used.after.is_some());
        if has_cheats && !cfg!(feature = "cheats") {
            return Err(ReplayError::Refused {
                reason: "it used cheats, and this build has none".into(),
            });
        } else if self.recording.setup().is_served && !cfg!(feature = "online") {
            return Err(ReplayError::Refused {
                reason: "a server played it, and this build has no netcode".into(),
            });
        }
        Ok(())
    }
}
