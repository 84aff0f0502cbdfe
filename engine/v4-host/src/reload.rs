//! Giving a running game new content.

use v4_core::InvalidState;

use crate::{Content, Host, HostError, Reload, Session, Setup};

/// What [`Session::reload`] gives, to be used in place of the old host and session.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reloaded {
    /// A host of the new content.
    pub host: Host,
    /// The game on that content. It needs a new view, and its bot started.
    pub session: Session,
    /// Why the stage has begun again, with a new recording; `None` if the game goes on.
    pub restart: Option<Restart>,
}

/// Why a game cannot go on with new content, though that is valid.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Restart {
    /// The state does not fit the new content, as when a wall has moved.
    #[error(transparent)]
    State(InvalidState),
    /// No replay could follow, since the rules rest on a file that is not text.
    #[error("a recording cannot hold a change to `{0}`")]
    NotText(String),
    /// The game's reloads have come to 32 KiB.
    #[error("the recording has no room for more changes")]
    Full,
}

impl Session {
    /// This game on `content`, which is a newer reading of the host's own. Both must be
    /// [held](Content::hold_folder). The recording notes the tick and the lines that changed, so it
    /// replays with any version of those files that the game had.
    ///
    /// It changes neither this session nor `host`, so a caller can still turn the result down.
    pub fn reload(&self, host: &Host, content: &Content) -> Result<Reloaded, HostError> {
        if self.confirmed_outcome.is_some() {
            return Err(HostError::CannotReload);
        }
        let edits = host.content().edits_to(content);
        let binary = edits.iter().find(|edit| edit.patch.is_none()).map(|edit| edit.path.clone());
        let (mut host, carried) = self.carry_over(host, content)?;
        let carried = carried.map_err(Restart::State).and_then(|mut session| {
            session.recording.setup_mut().reloads.push(Reload { after: self.ticks(), edits });
            session.recording.setup().validate().map_err(|_| Restart::Full)?;
            match binary.filter(|_| session.game().provenance() != self.game().provenance()) {
                Some(path) => Err(Restart::NotText(path)),
                None => Ok(session),
            }
        });
        match carried {
            Ok(session) => Ok(Reloaded { host, session, restart: None }),
            Err(reason) => {
                let setup =
                    Setup { switches: Vec::new(), reloads: Vec::new(), ..self.setup.clone() };
                if self.switches_made > 0 {
                    host.load(&setup.mode)?;
                }
                let mut session = Session::start(&mut host, setup)?;
                self.history.iter().for_each(|_| session.keep_history());
                Ok(Reloaded { host, session, restart: Some(reason) })
            }
        }
    }

    /// In a replay, makes the reloads that the recording has before the next step.
    pub(crate) fn make_due_reloads(&mut self, host: &mut Host) -> Result<(), HostError> {
        while let Some(due) = self.recording.setup().reloads.get(self.reloads_made)
            && due.after <= self.ticks()
        {
            let mut content = host.content().clone();
            for edit in &due.edits {
                if let Some(text) = edit.redo(&content.files) {
                    content.set_text(&edit.path, &text);
                }
            }
            let (new_host, session) = self.carry_over(host, &content)?;
            (*self, *host) = (session.map_err(|fault| HostError::Start(fault.into()))?, new_host);
        }
        Ok(())
    }

    /// Starts the same game on other content, and gives it this one's state.
    fn carry_over(
        &self,
        host: &Host,
        content: &Content,
    ) -> Result<(Host, Result<Session, InvalidState>), HostError> {
        let mut host = host.unloaded_with(content)?;
        host.load(&self.setup.mode)?;
        host.enter(&self.setup)?;
        let mut session = self.going_on_with(host.launch(&self.setup)?);
        for switch in &self.recording.setup().switches[..self.switches_made] {
            host.load_into(&mut session.game, &switch.experience)?;
        }
        session.reloads_made += 1;
        let adopted = session.game_mut().adopt(&*self.game().snapshot());
        Ok((host, adopted.map(|()| session)))
    }
}

impl Host {
    /// Goes back to the content as it was before a setup's reloads.
    pub(crate) fn undo(&mut self, setup: &Setup) -> Result<(), HostError> {
        if setup.reloads.is_empty() {
            return Ok(());
        }
        setup.validate()?;
        let mut content = self.content().clone();
        for edit in setup.reloads.iter().flat_map(|reload| &reload.edits).rev() {
            if let Some(text) = edit.undo(&content.files) {
                content.set_text(&edit.path, &text);
            }
        }
        *self = self.with_content(&content)?;
        Ok(())
    }
}
