//! Granting abilities, and the checks and the price of starting one.

use std::collections::BTreeMap;

use v4_core::{Key, Name, Seconds};

use super::ability_state::GrantedAbility;
use super::ids::Serial;
use super::lists::{first_match, push_exact};
use super::pawn_mut::PawnMut;
use super::stats::Change;
use super::{Pawn, Receipt};
use crate::cause::nothing;
use crate::formula::{Input, Values};
use crate::{
    Ability, Activation, Attribute, Call, Cast, Cause, Definitions, Ending, EntityId, Formula,
    Lineage, Refusal,
};

/// An activation that has passed every check.
pub(super) struct CheckedActivation<'a> {
    pub key: Key<Ability>,
    pub ability: &'a Ability,
    /// The granted ability that it was reached through: itself, or the first of a combo.
    pub root: Key<Ability>,
    pub values: Values,
    /// The run whose combo window it takes.
    pub follows: Option<Serial>,
    price: Costs,
    cooldown: Option<Seconds>,
    shared_cooldowns: Vec<Seconds>,
}

/// Amounts to take, by slot.
pub(super) type Costs = Vec<(usize, f32)>;

impl<E: EntityId> Pawn<E> {
    /// Grants an ability until the receipt is revoked. The call's level and values are the defaults
    /// for each use. An ability of another cell can be granted, and is usable once the pawn enters
    /// that cell.
    pub fn grant<'a>(
        &mut self,
        definitions: &Definitions,
        ability: impl Into<Call<'a, Ability>>,
    ) -> Result<Receipt<E>, Refusal> {
        let call = ability.into();
        let ability = call.find(&definitions.abilities)?;
        if ability.activation != Activation::Manual && self.check_cell(ability.cell).is_ok() {
            // It will start with no caller to refuse, so this is the time to miss a value.
            self.check_inputs(&ability.inputs, &call.values)?;
        }
        Ok(self.mutate(definitions, |this| {
            let receipt = this.pawn.new_receipt();
            this.add_grant(GrantedAbility {
                serial: receipt.serial,
                ability: call.key,
                values: call.values.into(),
            });
            receipt
        }))
    }

    /// The abilities that the pawn has been granted, once for each grant.
    pub fn abilities(&self) -> impl Iterator<Item = Key<Ability>> {
        self.grants.iter().map(|grant| grant.ability)
    }

    /// Checks whether [`activate`](Pawn::activate) would start the ability now, given the right number of
    /// targets.
    pub fn can_activate<'a>(
        &self,
        definitions: &Definitions,
        ability: impl Into<Call<'a, Ability>>,
    ) -> Result<(), Refusal> {
        self.check_call(definitions, ability.into()).map(drop)
    }

    /// Checks the cell, tags, cooldown, charges, cost and targets, then pays and starts the ability:
    /// all of it, or on a refusal none. Later hits come out of [`step`](Pawn::step) as
    /// [`Event::Cast`](crate::Event::Cast).
    ///
    /// If it is too early and the ability has a [`buffer`](Ability::buffer), this gives an empty cast
    /// and the pawn keeps trying. Should the time run out, an `Event::Refused` says why.
    #[doc(alias = "TryActivateAbility")]
    pub fn activate<'a>(
        &mut self,
        definitions: &Definitions,
        ability: impl Into<Call<'a, Ability>>,
        targets: impl IntoIterator<Item = E>,
    ) -> Result<Cast<E>, Refusal> {
        self.activate_with_lineage(definitions, ability.into(), targets, None)
    }

    pub(crate) fn activate_with_lineage(
        &mut self,
        definitions: &Definitions,
        ability: Call<'_, Ability>,
        targets: impl IntoIterator<Item = E>,
        lineage: Option<Lineage>,
    ) -> Result<Cast<E>, Refusal> {
        let (started, cast) = self.mutate_and_cast(definitions, |this| {
            this.lineage = lineage.unwrap_or(this.lineage);
            let targets = Vec::from_iter(targets);
            // Only an ability with a buffer pays for the copy.
            let spare = this
                .defs
                .abilities
                .get(ability.key)
                .and_then(|it| it.buffer.as_ref())
                .map(|time| (time, ability.clone(), targets.clone()));
            match (this.start(ability, targets), spare) {
                (Err(refusal), Some((time, call, targets))) if refusal.is_too_early() => {
                    this.buffer(call, targets, time)
                }
                (started, _) => started,
            }
        });
        started.map(|()| cast)
    }

    fn check_call<'d>(
        &self,
        defs: &'d Definitions,
        call: Call<'_, Ability>,
    ) -> Result<CheckedActivation<'d>, Refusal> {
        if call.find(&defs.abilities)?.activation != Activation::Manual {
            return Err(Refusal::Passive);
        }
        match self.open_combo(defs, call.key) {
            Some((run, next)) => {
                self.check_activation(defs, run.root, next, call.values, Some(run.serial))
            }
            None => self.check_activation(defs, call.key, call.key, call.values, None),
        }
    }

    pub(super) fn check_activation<'d>(
        &self,
        defs: &'d Definitions,
        root: Key<Ability>,
        key: Key<Ability>,
        mut values: Values,
        follows: Option<Serial>,
    ) -> Result<CheckedActivation<'d>, Refusal> {
        let ability = Call::from(key).find(&defs.abilities)?;
        self.check_cell(ability.cell)?;
        let granted = self.granted_values(root).ok_or(Refusal::NotGranted)?;
        self.check_tags(&ability.requires, &ability.blocked_by)?;
        for run in self.running.iter().filter(|run| Some(run.serial) != follows) {
            if run.ability == key || run.root == root {
                return Err(Refusal::AlreadyRunning);
            }
            if let Some((name, other)) = defs.abilities.entry(run.ability)
                && first_match(&other.blocks, &ability.tags).is_some()
            {
                return Err(Refusal::BlockedByAbility(name.clone()));
            }
        }
        let left = self.cooldown(defs, key);
        if !left.is_zero() {
            return Err(Refusal::CoolingDown { left: defs.rate.seconds(left) });
        }
        values.extend_from_slice(granted);
        self.check_inputs(&ability.inputs, &values)?;
        let of = |formula| self.own_amount(defs, formula, &values);
        if ability.condition.as_ref().map(of).transpose()? == Some(0.0) {
            return Err(Refusal::ConditionNotMet);
        }
        let seconds = |time| of(time).map(Seconds);
        let cooldown = ability.cooldown.as_ref().map(seconds).transpose()?;
        let shared_cooldowns =
            ability.shared_cooldowns.values().map(seconds).collect::<Result<_, _>>()?;
        let price = self.check_costs(defs, &ability.cost, &values)?;
        Ok(CheckedActivation {
            key,
            ability,
            root,
            values,
            follows,
            price,
            cooldown,
            shared_cooldowns,
        })
    }

    pub(super) fn check_targets(
        &self,
        defs: &Definitions,
        ability: &Ability,
        values: &[(Input, f32)],
        given: usize,
    ) -> Result<(), Refusal> {
        let takes = ability.targets.resolve(|most| self.own_amount(defs, most, values).ok());
        if takes.allows(given) { Ok(()) } else { Err(Refusal::WrongTargets { takes, given }) }
    }

    /// The source of the newest effect that taunts this ability.
    fn taunter(&self, defs: &Definitions, ability: &Ability) -> Option<E> {
        let taunts = |effect: &crate::Effect| first_match(&effect.taunts, &ability.tags).is_some();
        let mut awake = self.effects.iter().filter(|active| active.is_awake);
        awake
            .rfind(|active| defs.effects.get(active.effect).is_some_and(taunts))
            .map(|active| active.source)
    }

    /// Costs come out of the base, so a lasting bonus that the base could not pay does not count.
    pub(super) fn check_costs(
        &self,
        defs: &Definitions,
        costs: &BTreeMap<Name<Attribute>, Formula>,
        values: &[(Input, f32)],
    ) -> Result<Costs, Refusal> {
        let mut price = Costs::new();
        for (attribute, amount) in costs {
            let missing = || Refusal::MissingAttribute(attribute.clone());
            let slot = self.slot(attribute.key()).ok_or_else(missing)?;
            let rule = self.layout(defs).slots.get(slot);
            // With no minimum, an attribute still cannot be spent below zero.
            let floor =
                Some(self.limit(rule.ok_or_else(missing)?.min)).filter(|min| *min > f32::MIN);
            let has = self.stats[slot].base.min(self.stats[slot].current) - floor.unwrap_or(0.0);
            let needs = self.own_amount(defs, amount, values)?.max(0.0);
            if needs > has.max(0.0) {
                return Err(Refusal::CannotAfford { attribute: attribute.clone(), needs, has });
            }
            price.push((slot, needs));
        }
        Ok(price)
    }
}

impl<'a, E: EntityId> PawnMut<'_, 'a, E> {
    /// A manual activation, now or never.
    pub(super) fn start(
        &mut self,
        call: Call<'_, Ability>,
        mut targets: Vec<E>,
    ) -> Result<(), Refusal> {
        let approved = self.pawn.check_call(self.defs, call)?;
        self.pawn.check_targets(self.defs, approved.ability, &approved.values, targets.len())?;
        if let ([only], false) = (&mut targets[..], approved.ability.tags.is_empty()) {
            *only = self.pawn.taunter(self.defs, approved.ability).unwrap_or(*only);
        }
        self.pawn.buffered = None;
        self.commit(approved, targets);
        Ok(())
    }

    pub(super) fn commit(&mut self, mut approved: CheckedActivation<'a>, targets: Vec<E>) {
        if let Some(time) = approved.cooldown {
            self.pawn.spend_charge(self.defs, approved.key, time);
        }
        for (group, time) in approved.ability.group_keys.iter().zip(&approved.shared_cooldowns) {
            self.pawn.spend_charge(self.defs, *group, *time);
        }
        self.pay(approved.key, std::mem::take(&mut approved.price));
        if let Some(serial) = approved.follows {
            self.end_run(serial, Ending::Finished);
        }
        let cancels = &approved.ability.cancels;
        if !cancels.is_empty() {
            self.cancel_runs(|_, other| first_match(cancels, &other.tags).is_some());
        }
        self.start_run(approved, targets);
    }

    pub(super) fn pay(&mut self, ability: Key<Ability>, price: Costs) {
        for (slot, amount) in price {
            let stat = &mut self.pawn.stats[slot];
            stat.set_base(stat.exact_base() - f64::from(amount));
            self.recompute(slot, &Cause::new(self.pawn.id, nothing(), ability), Change::Usual);
        }
    }

    pub(super) fn add_grant(&mut self, grant: GrantedAbility) {
        push_exact(&mut self.pawn.grants, grant);
        self.is_dirty = true;
    }

    /// Runs that are left with no grant end when the call settles.
    pub(super) fn remove_grants(&mut self, serial: Serial) -> bool {
        let before = self.pawn.grants.len();
        self.pawn.grants.retain(|grant| grant.serial != serial);
        self.is_dirty |= self.pawn.grants.len() < before;
        self.pawn.grants.len() < before
    }
}
