//! One actor of a saved field.

use v4_core::{InvalidState, Tick};

use super::FARTHEST;
use super::level::describe;
use crate::ids::GUN;
use crate::rules::Rules;
use crate::state::{Act, Aid, Sentry};
use crate::{Actor, Geometry, Level, Part};

/// No clip of a reaction is as long as this, in seconds.
const LONGEST_CLIP: f32 = 60.0;

impl Actor {
    pub(super) fn restore(
        mut self,
        rules: &Rules,
        geometry: Geometry<'_>,
    ) -> Result<Actor, InvalidState> {
        self.check_kind(&rules.level)?;
        self.check_body()?;
        self.check_act(rules)?;
        let is_known =
            self.belt.pouches.iter().all(|slot| rules.gadgets.get(slot.gadget).is_some());
        InvalidState::unless(is_known, "belt", "holds a gadget that is not in the library")?;
        let part = self.checked_part(&rules.level)?;
        if let Some((sentry, part)) = self.sentry.as_deref_mut().zip(part) {
            sentry.restore(rules, part, geometry).map_err(|fault| fault.within("sentry"))?;
        }
        self.pawn = self.pawn.restore(&rules.gameplay).map_err(|fault| fault.within("pawn"))?;
        Ok(self)
    }

    /// Gives its pawn what a save of version 1 keeps beside that.
    pub(super) fn migrate(&mut self, rules: &Rules, now: Tick, aid: Aid) {
        let gun = self.sentry.iter_mut().map(|sentry| (GUN, sentry.saved_next_shot.take()));
        let gadgets =
            self.belt.pouches.iter_mut().map(|slot| (slot.gadget.cast(), slot.saved_ready.take()));
        for (timer, ready) in gun.chain(gadgets) {
            if let Some(ready) = ready.filter(|ready| *ready > now) {
                self.pawn.start_cooldown(
                    &rules.gameplay,
                    timer,
                    rules.gameplay.rate().seconds(ready.since(now)),
                );
            }
        }
        self.take_aid(&rules.gameplay, aid);
    }

    fn check_kind(&self, level: &Level) -> Result<(), InvalidState> {
        let Some((name, kind)) = level.kinds().entry(self.kind) else {
            return Err(InvalidState::new("kind", "is not among the level's kinds"));
        };
        let mut cast = level.cast().iter();
        let has_its_side = self.side == kind.side || cast.any(|part| part.side == Some(self.side));
        for (field, is_same) in [("side", has_its_side), ("radius", self.radius == kind.radius)] {
            if !is_same {
                return Err(InvalidState::new(field, format_args!("is not that of a `{name}`")));
            }
        }
        let is_known = level.kinds().get(self.dressed_as).is_some();
        InvalidState::unless(is_known, "dressed_as", "is not among the level's kinds")
    }

    fn check_body(&self) -> Result<(), InvalidState> {
        InvalidState::unless_bounded(&self.at, FARTHEST).map_err(|fault| fault.within("at"))?;
        InvalidState::unless_bounded(&(self.height, self.falling), FARTHEST)
            .map_err(|fault| fault.within("height"))?;
        InvalidState::unless_bounded(&self.posture, 2.0)
            .map_err(|fault| fault.within("posture"))?;
        InvalidState::unless(self.facing.is_normalized(), "facing", "is not a unit vector")?;
        InvalidState::unless(
            (0.0..=1.0).contains(&self.exposure),
            "exposure",
            "is not from 0 to 1",
        )?;
        InvalidState::unless(
            (1.0..=f32::MAX).contains(&self.full_health),
            "full_health",
            "is below 1, or infinite",
        )
    }

    fn check_act(&self, rules: &Rules) -> Result<(), InvalidState> {
        match self.act {
            None | Some(Act::HeldBy(_)) => Ok(()),
            Some(Act::Climbing { to }) => {
                InvalidState::unless_bounded(&to, FARTHEST).map_err(|fault| fault.within("act"))
            }
            Some(Act::TakingDown { takedown, pairing, .. }) => {
                let Some(row) = rules.takedowns.get(takedown) else {
                    return Err(InvalidState::new(
                        "act",
                        "is a takedown that is not in the library",
                    ));
                };
                let warp = rules.motion.manifest.warp(row.id.as_str()).ok();
                if let Some((pairing, warp)) = pairing.zip(warp) {
                    pairing.warping.restore(warp).map_err(|fault| fault.within("act.pairing"))?;
                }
                InvalidState::unless_bounded(&pairing, FARTHEST)
                    .map_err(|fault| fault.within("act"))
            }
            Some(Act::Warp { context, warping, .. }) => {
                let warp = rules.motion.manifest.warp(context);
                let warp = warp.map_err(|_| InvalidState::new("act", "is not a known warp"))?;
                warping.restore(warp).map_err(|fault| fault.within("act.warping"))?;
                InvalidState::unless_bounded(&self.act, FARTHEST)
                    .map_err(|fault| fault.within("act"))
            }
            Some(Act::Reeling { damage: cause, time } | Act::Rising { down_for: cause, time }) => {
                let is_in_a_clip = cause.is_finite() && (0.0..=LONGEST_CLIP).contains(&time);
                InvalidState::unless(is_in_a_clip, "act", "is at no moment of a reaction")
            }
        }
    }

    /// The member of the cast that it came from, if it did.
    fn checked_part<'a>(&self, level: &'a Level) -> Result<Option<&'a Part>, InvalidState> {
        let Some(index) = self.part() else {
            InvalidState::unless(self.sentry.is_none(), "sentry", "is of no member of the cast")?;
            return Ok(None);
        };
        let kind = level.kinds().entry(self.kind).map_or("", |(name, _)| name.as_str());
        let fault = |cause: &str| {
            InvalidState::new("part", format_args!("makes this `{kind}` `cast[{index}]`, {cause}"))
        };
        let part = level.cast().get(index).ok_or_else(|| fault("and the cast is not that long"))?;
        // Those who are there from the start get their ids in the order of the cast.
        let mut at_start = (0..level.cast().len()).filter(|index| !level.cast()[*index].reserve);
        let by_id = at_start.nth(self.id().0 as usize).filter(|_| !part.reserve);
        if part.kind.key() != self.kind || by_id.is_some_and(|by_id| by_id != index) {
            return Err(fault(&format!("who is {}", describe(part))));
        } else if part.routine.is_some() != self.sentry.is_some() {
            return Err(fault("whose kind has gained or lost its senses"));
        }
        Ok(Some(part))
    }
}

impl Sentry {
    fn restore(
        &mut self,
        rules: &Rules,
        part: &Part,
        geometry: Geometry<'_>,
    ) -> Result<(), InvalidState> {
        let Some(routine) = &part.routine else { return Ok(()) };
        // The brain checks its own numbers, which are not all places.
        let brain = self.brain.take();
        InvalidState::unless_bounded(self, FARTHEST)?;
        InvalidState::unless(
            (0.0..1.0).contains(&self.credit),
            "credit",
            "is not a part of a tick",
        )?;
        let restored = self.character.clone().restore(routine, &geometry.nav());
        let restored = restored.map_err(|fault| fault.within("character"))?;
        if !self.character.is_on_course(routine, &geometry.nav()) {
            let cause = format!("is not on the round of {}", describe(part));
            return Err(InvalidState::new("character", cause));
        }
        self.character = restored;
        let brain = brain.map(|brain| brain.restore(&rules.sentry)).transpose();
        self.brain = brain.map_err(|fault| fault.within("brain"))?;
        Ok(())
    }
}
