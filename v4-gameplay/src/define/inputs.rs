//! What each effect and ability reads, worked out once when the definitions are built.

use v4_core::content::Table;
use v4_core::{Key, Name};

use super::stage::Pipeline;
use super::{Ability, Diminishing, Effect, Lasts, Op, Step};
use crate::custom_step::CustomStep;
use crate::formula::{NamedInput, Origin, Owner, order_inputs};
use crate::values::input_named;
use crate::{Attribute, Formula};

/// Ties each effect to the stages and the group that it uses, and to the effect that its aura gives.
pub(super) fn link_effects(
    effects: &mut Table<Effect>,
    pipeline: &Pipeline,
    diminishing: &Table<Diminishing>,
) {
    for (_, effect) in effects.iter_mut() {
        link_stages(effect, pipeline);
        let group = effect.diminishes.as_ref().and_then(|name| diminishing.get(name));
        effect.inputs.extend(group.iter().flat_map(|group| group.resets.0.inputs()));
    }
    let of_auras = Vec::from_iter(effects.iter().map(|(_, effect)| aura_inputs(effect, effects)));
    for ((_, effect), inputs) in effects.iter_mut().zip(of_auras) {
        effect.inputs.extend(inputs);
        order_inputs(&mut effect.inputs);
    }
}

fn link_stages(effect: &mut Effect, pipeline: &Pipeline) {
    let absorbs = |attribute: &Name<Attribute>| {
        pipeline.stages.iter().flatten().any(|stage| stage.absorb.as_ref() == Some(attribute))
    };
    effect.is_shield = effect.modifies_current()
        && matches!(effect.lasts, Lasts::For(_))
        && matches!(&effect.modifiers[..], [only] if only.op == Op::Add && absorbs(&only.attribute));
    let Some((kind, _)) = effect.hit() else { return };
    for (bit, stage) in pipeline.stages(kind, u32::MAX) {
        if stage.takes(effect.damage_type.as_ref()) {
            effect.stages |= bit;
            effect.stage_inputs.extend(stage.formulas().flat_map(|(_, formula)| formula.inputs()));
        }
    }
    let Effect { inputs, stage_inputs, .. } = effect;
    stage_inputs.retain(|input| is_from_sender(input) && !inputs.contains(input));
    order_inputs(stage_inputs);
}

fn is_from_sender((origin, _): &NamedInput) -> bool {
    matches!(origin.owner(), Owner::Caller | Owner::Source)
}

/// An aura's `source.` is the pawn that has it, and the rest it keeps from its own sender.
fn aura_inputs(effect: &Effect, effects: &Table<Effect>) -> Vec<NamedInput> {
    let Some(aura) = &effect.aura else { return Vec::new() };
    let mut inputs = aura.radius.inputs();
    inputs.extend(effects.get(&aura.effect).into_iter().flat_map(|given| given.inputs.clone()));
    inputs.retain(|(origin, _)| matches!(origin.owner(), Owner::Caller | Owner::Event));
    inputs
}

/// What a step and its effects read, other than the values that the step sets itself.
pub(super) fn of_step(step: &super::AbilityStep, effects: &Table<Effect>) -> Vec<NamedInput> {
    let of = |(_, formula): (String, &Formula)| formula.inputs();
    let sent = step.action.effects().iter().filter_map(|name| effects.get(name));
    let mut inputs = Vec::from_iter(sent.flat_map(|effect| effect.inputs.iter().cloned()));
    inputs.extend(step.action.formulas().into_iter().flat_map(of));
    inputs.retain(|(origin, name)| {
        !step.with.keys().any(|own| input_named(own.key()) == (*origin, name.key()))
    });
    inputs.extend(step.qualifiers().flat_map(of));
    inputs
}

pub(super) fn link_ability(
    ability: &mut Ability,
    effects: &Table<Effect>,
    custom_steps: &Table<CustomStep>,
) {
    let mut inputs: Vec<_> = ability.formulas().flat_map(|(_, formula)| formula.inputs()).collect();
    let mut outputs = Vec::<Key<Attribute>>::new();
    for step in &ability.steps {
        let is_set = |(origin, name): &NamedInput| {
            *origin == Origin::Caller && outputs.contains(&name.key())
        };
        inputs.extend(of_step(step, effects).into_iter().filter(|input| !is_set(input)));
        if let Step::Custom(name) = &step.action {
            outputs.extend(custom_steps.get(name).into_iter().flat_map(|custom| &custom.outputs));
        }
    }
    let sent = ability.steps.iter().flat_map(|step| step.action.effects());
    for (kind, _) in sent.filter_map(|name| effects.get(name)?.hit()) {
        ability.makes_hits[kind as usize] = true;
    }
    if ability.steps.iter().any(|step| matches!(step.action, Step::Custom(_))) {
        ability.makes_hits = [true; 2];
    }
    order_inputs(&mut inputs);
    let of_event = inputs.iter().filter(|(origin, _)| origin.owner() == Owner::Event);
    ability.event_inputs = of_event.cloned().collect();
    inputs.retain(is_from_sender);
    ability.inputs = inputs;
}
