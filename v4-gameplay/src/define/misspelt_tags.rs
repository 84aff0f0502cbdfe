//! Tags that nothing grants or emits, and that are a slip of the keyboard away from one that something does.
//! Any other unknown tag passes, since a host may grant and signal tags of its own.

use std::collections::BTreeMap;

use v4_core::Tag;
use v4_core::content::{ContentError, KnownNames};

use super::diagnostics::Diagnostics;
use super::{Activation, Definitions, HitKind, Step};
use crate::Formula;
use crate::formula::Origin;
use crate::hit_signal::{self, PERIODIC};

/// Tags with all their parents.
struct Known {
    /// As they are written, by their lower case.
    tags: BTreeMap<String, String>,
    spellings: KnownNames,
    /// What the definitions do with them.
    verb: &'static str,
}

impl Known {
    fn of<'a>(tags: impl Iterator<Item = &'a Tag>, verb: &'static str) -> Known {
        let with_parents = tags
            .map(Tag::as_str)
            .flat_map(|tag| tag.match_indices('.').map(|(at, _)| &tag[..at]).chain([tag]));
        let tags =
            BTreeMap::from_iter(with_parents.map(|tag| (tag.to_ascii_lowercase(), tag.to_owned())));
        Known { spellings: tags.values().map(String::as_str).collect(), tags, verb }
    }

    fn complaint(&self, tag: &Tag) -> Option<String> {
        let own = tag.as_str().to_ascii_lowercase();
        if self.tags.contains_key(&own) {
            return None;
        }
        let meant =
            self.spellings.near(&own).find(|other| is_slip(&own, &other.to_ascii_lowercase()))?;
        Some(format!("nothing here {} `{tag}`; did you mean `{meant}`?", self.verb))
    }
}

/// Whether two tags differ by one letter in one part, or by two in a long one. Short parts and
/// numbers, as in `Team.A` or `Phase2`, differ on purpose.
fn is_slip(one: &str, other: &str) -> bool {
    let mut differing = one.split('.').zip(other.split('.')).filter(|(one, other)| one != other);
    let (Some((part, other_part)), None) = (differing.next(), differing.next()) else {
        return false;
    };
    let letters = |part: &str| part.replace(|it: char| it.is_ascii_digit(), "");
    let allowed = match part.len().max(other_part.len()) {
        ..4 => 0,
        4..12 => 1,
        _ => 2,
    };
    one.split('.').count() == other.split('.').count()
        && (1..=allowed).contains(&strsim::osa_distance(&letters(part), &letters(other_part)))
}

/// One warning for each such tag.
pub(super) fn all(definitions: &Definitions, diagnostics: &Diagnostics) -> Vec<ContentError> {
    let effects = || definitions.effects.iter().map(|(_, effect)| effect);
    let abilities = || definitions.abilities.iter().map(|(_, ability)| ability);
    let by_effects = effects().flat_map(|effect| &effect.grants_tags);
    let granted = Known::of(by_effects.chain(abilities().flat_map(|it| &it.grants_tags)), "grants");
    let by_steps = definitions
        .steps()
        .filter_map(|step| if let Step::Emit(tag) = step { Some(tag) } else { None });
    let by_effects = effects().flat_map(|effect| &effect.emits);
    let by_hits =
        hit_signal::TAGS.iter().filter(|_| effects().any(|effect| effect.hit().is_some()));
    let emitted = Known::of(by_effects.chain(by_steps).chain(by_hits), "emits");
    let pipeline = &definitions.pipeline;
    let of_causes = (effects().flat_map(|effect| &effect.tags))
        .chain(abilities().flat_map(|ability| &ability.tags))
        .chain(pipeline.stages.iter().flatten().filter_map(|stage| stage.tag.as_ref()))
        .chain(pipeline.types.iter().chain([&PERIODIC]));
    let carried = Known::of(of_causes, "carries");

    let mut found = Vec::new();
    let mut check = |known: &Known, path: &str, within: String, tag: &Tag| {
        found.extend(known.complaint(tag).map(|cause| diagnostics.error(path, &within, cause)));
    };
    let mut conditions = Vec::new();
    for (name, effect) in definitions.effects.iter() {
        let lists = [
            ("requires", &effect.requires),
            ("blocked_by", &effect.blocked_by),
            ("active_while", &effect.active_while),
            ("suspended_by", &effect.suspended_by),
        ];
        conditions.extend(lists.map(|list| (format!("effects.{name}"), list)));
    }
    for (name, ability) in definitions.abilities.iter() {
        let path = format!("abilities.{name}");
        let lists = [("requires", &ability.requires), ("blocked_by", &ability.blocked_by)];
        conditions.extend(lists.map(|list| (path.clone(), list)));
        if let Activation::On(event) = &ability.activation {
            check(&emitted, &path, "activation".into(), event);
        }
        for (at, step) in ability.steps.iter().enumerate() {
            if let Step::WaitFor { event, .. } = &step.action {
                check(&emitted, &path, format!("steps[{at}]"), event);
            }
        }
        for (at, event) in ability.interrupted_by.iter().enumerate() {
            check(&emitted, &path, format!("interrupted_by[{at}]"), event);
        }
    }
    for (path, (key, tags)) in conditions {
        for (at, tag) in tags.iter().enumerate() {
            check(&granted, &path, format!("{key}[{at}]"), tag);
        }
    }
    for (path, within, formula) in formulas(definitions) {
        for (origin, name) in formula.inputs() {
            match (origin, name.as_str().parse()) {
                (Origin::SourceTag | Origin::TargetTag, Ok(tag)) => {
                    check(&granted, &path, within.clone(), &tag);
                }
                (Origin::EventTag | Origin::HitTag, Ok(tag)) => {
                    check(&carried, &path, within.clone(), &tag);
                }
                _ => {}
            }
        }
    }
    found
}

/// Every formula, with the path of its definition and its path within that.
fn formulas(definitions: &Definitions) -> Vec<(String, String, &Formula)> {
    let mut all = Vec::new();
    for (name, effect) in definitions.effects.iter() {
        let amounts = effect.modifiers.iter().map(|modifier| {
            (format!("{}.{}", modifier.op.key(), modifier.attribute), &modifier.amount)
        });
        let own = effect.formulas().map(|(key, formula)| (key.into(), formula)).chain(amounts);
        all.extend(own.map(|(within, formula)| (format!("effects.{name}"), within, formula)));
    }
    for (name, ability) in definitions.abilities.iter() {
        let of_steps = ability.steps.iter().enumerate().flat_map(|(at, step)| {
            let own = step.qualifiers().chain(step.action.formulas());
            own.map(move |(key, formula)| (format!("steps[{at}].{key}"), formula))
        });
        let own = ability.formulas().chain(of_steps);
        all.extend(own.map(|(within, formula)| (format!("abilities.{name}"), within, formula)));
    }
    for (kind, stages) in HitKind::BOTH.into_iter().zip(&definitions.pipeline.stages) {
        for (at, stage) in stages.iter().enumerate() {
            let path = format!("{}[{at}]", kind.section());
            all.extend(stage.formulas().map(|(key, formula)| (path.clone(), key.into(), formula)));
        }
    }
    let named = definitions.formulas.iter();
    all.extend(named.map(|(name, formula)| (format!("formulas.{name}"), String::new(), formula)));
    all
}
