//! From what a player chose to the setup of a game.

use v4_present::{Setup, StageChoice};

use crate::cli::Choices;
use crate::exit::Stop;
use crate::host::Host;

impl Host {
    /// An operator for each player: those `chosen`, and then the first of the roster that are free.
    pub(crate) fn cast(&self, chosen: &[String], players: u8) -> Result<Vec<String>, Stop> {
        let chosen = chosen.iter().map(|id| self.roster.find(id)).collect::<Result<Vec<_>, _>>()?;
        let free = self.roster.operators().iter().filter(|it| !chosen.contains(it));
        Ok(chosen
            .iter()
            .copied()
            .chain(free)
            .take(players.into())
            .map(|it| it.id().into())
            .collect())
    }

    /// For a mode, a playlist or an experience.
    pub(crate) fn setup(&self, name: &str, choices: &Choices) -> Result<Setup, Stop> {
        let (registry, rows) = (self.registry(), self.registry().playlists());
        let named = rows.iter().find(|(own, _)| own.as_str().eq_ignore_ascii_case(name));
        let named = named.map(|(_, row)| *row).filter(|_| registry.modes().get(name).is_none());
        let id = registry.experiences().find(named.map_or(name, |row| &row.experience))?.id();
        let mode = registry.modes().get(id).filter(|_| named.is_none());
        let row = named.or_else(|| self.playlist_of(id)).filter(|_| mode.is_none());
        let mut setup = Setup::new(id);
        let map = mode.map(|mode| &mode.entry_map).or(row.map(|row| &row.map));
        setup.stage = choices
            .stage
            .clone()
            .or(map.map(|map| StageChoice::listed(map)))
            .unwrap_or(setup.stage);
        setup.players = choices.players.unwrap_or(setup.players);
        if let Some(most) =
            row.and_then(|row| row.max_players).filter(|most| most.get() < setup.players)
        {
            return Err(format!("`{name}` takes 1 to {most} players, not {}", setup.players).into());
        }
        setup.seed = choices.seed.unwrap_or(setup.seed);
        (setup.week, setup.extra_hit) =
            (choices.week.or_else(|| Some(crate::clock::this_week())), choices.extra_hit);
        setup.operators = self.cast(&choices.operator, setup.players)?;
        setup.gadgets.clone_from(&choices.gadget);
        Ok(setup)
    }
}
