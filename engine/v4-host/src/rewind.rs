//! Taking a game back in time, for a debugger.

use v4_core::{Tick, Ticks};

use crate::history::History;
use crate::{Cheated, HostError, Session};

/// The line among a setup's cheats that says that the debugger has stepped or rewound the game.
const MARK: &str = "debugger";

impl Session {
    /// From now on, keeps the last 1,800 ticks for [`rewind`](Self::rewind). That copies the state
    /// three times a second.
    pub fn keep_history(&mut self) {
        self.history.get_or_insert_default();
    }

    /// Goes back so many ticks, or as far as the history does, and returns whether it moved. The
    /// recording goes back too, and the game is [marked](Self::mark_as_debugged).
    pub fn rewind(&mut self, ticks: Ticks) -> Result<bool, HostError> {
        let Some(oldest) = self.history.as_ref().and_then(History::oldest) else {
            return Ok(false);
        };
        let target = oldest.max(Tick(self.ticks().0.saturating_sub(ticks.0.into())));
        let history = self.history.as_mut().filter(|_| target < self.recording.summary().ticks);
        let Some(((summary, state), game)) =
            history.and_then(|history| history.back_to(target)).zip(self.game.as_mut())
        else {
            return Ok(false);
        };
        game.go_back(state);
        let inputs = self.recording.inputs().take(target.0 as usize).skip(summary.ticks.0 as usize);
        let inputs = Vec::from_iter(inputs.map(<[_]>::to_vec));
        self.recording.truncate(summary);
        self.recording
            .setup_mut()
            .cheats
            .retain(|used| used.after.is_none_or(|after| after < target));
        self.mark_as_debugged();
        inputs.iter().try_for_each(|inputs| self.step(inputs)).map(|()| true)
    }

    /// Marks the game as a cheat does, so that no leaderboard takes it.
    pub fn mark_as_debugged(&mut self) {
        let (mark, cheats) =
            (Cheated { after: None, line: MARK.into() }, &mut self.recording.setup_mut().cheats);
        if !cheats.contains(&mark) {
            cheats.push(mark);
        }
    }
}
