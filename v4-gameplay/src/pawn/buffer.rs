//! The input buffer.

use v4_core::{Key, Seconds, Ticks};

use super::Pawn;
use super::ability_state::Buffered;
use super::pawn_mut::PawnMut;
use crate::{Ability, Call, EntityId, Refusal, Time};

impl<E: EntityId> Pawn<E> {
    /// The ability whose activation came too early, and waits in the [buffer](Ability::buffer).
    pub fn buffered(&self) -> Option<Key<Ability>> {
        self.buffered.as_ref().map(|buffered| buffered.ability)
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    pub(super) fn buffer(
        &mut self,
        call: Call<'_, Ability>,
        targets: Vec<E>,
        time: &Time,
    ) -> Result<(), Refusal> {
        let values =
            [&call.values[..], self.pawn.granted_values(call.key).unwrap_or_default()].concat();
        self.pawn.check_targets(
            self.defs,
            call.find(&self.defs.abilities)?,
            &values,
            targets.len(),
        )?;
        let time = Seconds(self.pawn.own_amount(self.defs, &time.0, &values)?);
        let (until, lineage) = (self.pawn.now + self.defs.rate.ticks(time), self.lineage);
        // No later call may get this one's lineage.
        self.pawn.new_receipt();
        self.pawn.buffered = Some(Box::new(Buffered {
            ability: call.key,
            targets,
            values: call.values,
            until,
            lineage,
        }));
        self.pawn.schedule(self.pawn.now + Ticks::ONE);
        Ok(())
    }

    pub(super) fn try_buffered(&mut self) {
        let Some(buffered) = self.pawn.buffered.take() else { return };
        // An ability that has just ended may have been all that kept a passive from blocking this.
        self.settle();
        self.lineage = buffered.lineage;
        let mut call = Call::from(buffered.ability);
        call.values.clone_from(&buffered.values);
        match self.start(call, buffered.targets.clone()) {
            Ok(()) => {}
            Err(refusal) if refusal.is_too_early() && self.pawn.now < buffered.until => {
                self.pawn.buffered = Some(buffered);
                self.pawn.schedule(self.pawn.now + Ticks::ONE);
            }
            Err(refusal) => self.refuse(refusal),
        }
    }
}
