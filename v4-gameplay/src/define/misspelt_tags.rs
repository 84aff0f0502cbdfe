//! Tags that nothing grants or emits, and that are a slip of the keyboard away from one that something does.
//! Any other unknown tag passes, since a host may grant and signal tags of its own.

use std::collections::BTreeMap;

use v4_core::Tag;
use v4_core::content::{ContentError, KnownNames};

use super::diagnostics::Diagnostics;
use super::{Activation, Definitions, Step};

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
    let steps = abilities().flat_map(|ability| &ability.steps);
    let by_steps =
        steps.filter_map(|step| if let Step::Emit(tag) = step { Some(tag) } else { None });
    let emitted = Known::of(effects().flat_map(|effect| &effect.emits).chain(by_steps), "emits");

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
            if let Step::WaitFor { event, .. } = step {
                check(&emitted, &path, format!("steps[{at}]"), event);
            }
        }
    }
    for (path, (key, tags)) in conditions {
        for (at, tag) in tags.iter().enumerate() {
            check(&granted, &path, format!("{key}[{at}]"), tag);
        }
    }
    found
}
