//! The way back in for a perception that was saved.

use glam::Vec3;
use v4_core::InvalidState;

use crate::by_id::ById;
use crate::mind::Batch;
use crate::suspicion::MAX_SUSPICION;
use crate::{EntityId, Mind, Perception};

const NOT_FINITE: &str = "is infinite or NaN";

impl<E: EntityId> Perception<E> {
    /// Takes back a perception that was read from a save, or says why it cannot be played on. Its
    /// settings are saved with it, so it needs no definitions.
    pub fn restore(self) -> Result<Self, InvalidState> {
        if let Err(cause) = self.settings.check() {
            return Err(InvalidState::new("settings", format_args!("are not valid: {cause}")));
        }
        self.minds.check_order("minds")?;
        self.targets.check_order("targets")?;
        for (index, (_, mind)) in self.minds.0.iter().enumerate() {
            mind.check(self.now).map_err(InvalidState::in_item("minds", index))?;
        }
        for (index, (_, target)) in self.targets.0.iter().enumerate() {
            InvalidState::unless(target.position.is_finite(), "position", NOT_FINITE)
                .and_then(|()| {
                    InvalidState::unless(
                        target.check().is_ok(),
                        "points",
                        "are too many, or not finite",
                    )
                })
                .map_err(InvalidState::in_item("targets", index))?;
        }
        match self.stimuli.iter().position(|stimulus| !stimulus.is_finite()) {
            Some(index) => Err(InvalidState::new(format_args!("stimuli[{index}]"), NOT_FINITE)),
            None => Ok(self),
        }
    }
}

impl<E: EntityId, T> ById<E, T> {
    fn check_order(&self, field: &str) -> Result<(), InvalidState> {
        let is_in_order = self.0.is_sorted_by(|(one, _), (other, _)| one < other);
        InvalidState::unless(is_in_order, field, "are not in order of id, each id once")
    }
}

impl<E: EntityId> Mind<E> {
    fn check(&self, now: Batch) -> Result<(), InvalidState> {
        InvalidState::unless(self.now <= now, "now", "is ahead of the perception's own")?;
        InvalidState::unless(self.position().is_finite(), "observer.position", NOT_FINITE)?;
        InvalidState::unless(
            self.facing().is_normalized(),
            "observer.facing",
            "is not a unit vector",
        )?;
        let is_in_range = (0.0..=MAX_SUSPICION).contains(&self.suspicion());
        InvalidState::unless(is_in_range, "suspicion", "is not from 0 to 100")?;
        InvalidState::unless(self.lead().is_none_or(Vec3::is_finite), "lead", NOT_FINITE)?;
        let is_in_order = self.contacts.is_sorted_by(|one, other| one.target < other.target);
        InvalidState::unless(is_in_order, "contacts", "are not in order of id, each id once")?;
        let mut known = self.contacts.iter().filter_map(|contact| contact.known);
        InvalidState::unless(
            known.all(|(when, position, _)| when <= now && position.is_finite()),
            "contacts",
            "hold a memory of the future, or of a position that is not finite",
        )?;
        let are_finite = self.faint.iter().all(|(_, sound)| sound.is_finite());
        InvalidState::unless(are_finite, "faint", "holds a sound that is infinite or NaN")
    }
}
