//! All of a saved field but its level and its actors.

use v4_core::{InvalidState, Outcome, Unhashed, ZUp};
use v4_gameplay::prediction::Authority;
use v4_perception::Settings;

use super::FARTHEST;
use crate::rules::Rules;
use crate::sentry::observer;
use crate::state::{DirectorState, Field, LevelStamp};
use crate::world_mut::MAX_ACTORS;
use crate::{Actor, Geometry};

impl Field {
    pub(crate) fn restore(mut self, rules: &Rules) -> Result<Field, InvalidState> {
        let stamp = LevelStamp::of(&rules.level);
        self.check_level(&rules.level, &stamp)?;
        self.level = Unhashed(Some(stamp));
        self.terrain.forget_mesh();
        self.check_figures(rules.players)?;
        self.check_ids()?;
        self.check_devices(rules)?;
        self.restore_players()?;
        let restore = |(index, actor): (usize, Actor)| {
            actor
                .restore(rules, Geometry::new(&rules.level, &self.terrain))
                .map_err(InvalidState::in_item("actors", index))
        };
        self.actors = self.actors.into_iter().enumerate().map(restore).collect::<Result<_, _>>()?;
        self.actors.iter_mut().for_each(|actor| actor.migrate(rules, self.now, self.aid));
        self.perception = self.perception.restore().map_err(|fault| fault.within("perception"))?;
        self.squad = self.squad.restore().map_err(|fault| fault.within("squad"))?;
        self.spots = self.spots.restore().map_err(|fault| fault.within("spots"))?;
        InvalidState::unless(
            self.directing.is_none() == rules.is_versus(),
            "directing",
            "is not that of this mode",
        )?;
        self.directing = self
            .directing
            .map(|own| own.restore(rules))
            .transpose()
            .map_err(|fault| fault.within("directing"))?;
        self.restore_observers(rules)?;
        Ok(self)
    }

    fn check_figures(&self, max_players: u8) -> Result<(), InvalidState> {
        InvalidState::unless_countable(self.now.0, "now")?;
        InvalidState::unless(
            (1..=max_players).contains(&self.seats),
            "seats",
            "is not a number of players that the cell takes",
        )?;
        InvalidState::unless_bounded(&self.vigilance, f32::MAX)
            .map_err(|fault| fault.within("vigilance"))?;
        let is_a_verdict = self
            .verdict
            .is_none_or(|(outcome, tick)| outcome != Outcome::Running && tick <= self.now);
        InvalidState::unless(is_a_verdict, "verdict", "is not a win or a loss that has happened")
    }

    fn check_ids(&self) -> Result<(), InvalidState> {
        InvalidState::unless(
            self.actors.len() <= MAX_ACTORS,
            "actors",
            "are more than a field holds",
        )?;
        let is_in_order = self.actors.is_sorted_by(|one, other| one.id() < other.id());
        InvalidState::unless(is_in_order, "actors", "are not in order of id, each id once")?;
        let is_unused = self.actors.last().is_none_or(|newest| newest.id().0 < self.next_id);
        InvalidState::unless(is_unused, "next_id", "has been given out already")
    }

    fn restore_players(&mut self) -> Result<(), InvalidState> {
        let fits = [0, usize::from(self.seats)].contains(&self.players.len());
        InvalidState::unless(fits, "players", "are not one for each seat")?;
        for (index, player) in self.players.iter_mut().enumerate() {
            let authority = player.authority.take().map(Authority::restore).transpose();
            player.authority = authority.map_err(InvalidState::in_item("players", index))?;
        }
        Ok(())
    }

    fn check_devices(&self, rules: &Rules) -> Result<(), InvalidState> {
        for (index, device) in self.devices.iter().enumerate() {
            let is_known = rules.gadgets.get(device.gadget).is_some();
            InvalidState::unless(is_known, "gadget", "is not in the library of gadgets")
                .and_then(|()| InvalidState::unless_bounded(device, FARTHEST))
                .map_err(InvalidState::in_item("devices", index))?;
        }
        Ok(())
    }

    /// Each sentry that is on its feet has a mind, which goes by its kind as that is now.
    fn restore_observers(&mut self, rules: &Rules) -> Result<(), InvalidState> {
        let is_plain = *self.perception.settings() == Settings::default();
        InvalidState::unless(is_plain, "perception.settings", "are not the field's")?;
        let sentries = self.actors.iter().filter(|actor| actor.sentry.is_some() && actor.is_up());
        let are_theirs =
            sentries.clone().map(Actor::id).eq(self.perception.observers().map(|(id, _)| id));
        InvalidState::unless(
            are_theirs,
            "perception.minds",
            "are not those of the sentries who are up",
        )?;
        for actor in sentries {
            let (Some(mind), Some(kind)) =
                (self.perception.observer(actor.id()), rules.level.kinds().get(actor.kind))
            else {
                continue;
            };
            let current = observer(kind)
                .with_senses(*mind.senses())
                .at(ZUp(mind.position()))
                .facing(ZUp(mind.facing()));
            if current != *mind.observer() {
                _ = self.perception.change_observer(actor.id(), |_| current);
            }
        }
        Ok(())
    }
}

impl DirectorState {
    fn restore(self, rules: &Rules) -> Result<DirectorState, InvalidState> {
        Ok(DirectorState {
            director: self
                .director
                .restore(&rules.tunings)
                .map_err(|fault| fault.within("director"))?,
            memory: self.memory.restore().map_err(|fault| fault.within("memory"))?,
        })
    }
}
