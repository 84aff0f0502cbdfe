//! Sorting a stat block's attributes by their dependencies.

use std::collections::BTreeSet;

use v4_core::content::Table;
use v4_core::{Key, Name};

use super::layout::Slot;
use super::{Effect, Layout, Limit, StatBlock};
use crate::attribute::HEALTH;
use crate::formula::Origin;
use crate::{Attribute, Bound};

impl Layout {
    /// Fails with the names of attributes that depend on each other.
    pub(super) fn of(block: &StatBlock, effects: &Table<Effect>) -> Result<Layout, Vec<String>> {
        let attributes: Vec<_> = block.attributes.iter().collect();
        let feeds = dependencies(block, effects);
        let order = in_order(&feeds).map_err(|ring| {
            Vec::from_iter(ring.into_iter().map(|at| attributes[at].0.to_string()))
        })?;
        let slot_of = |key: Key<Attribute>| {
            order.iter().position(|at| attributes[*at].0.key() == block.resolve(key))
        };
        let limit = |bound: &Option<Bound>, unbounded| match bound {
            Some(Bound::Value(value)) => Limit::Value(*value),
            Some(Bound::Attribute(other)) => {
                slot_of(other.key()).map_or(Limit::Value(unbounded), Limit::Slot)
            }
            None => Limit::Value(unbounded),
        };
        let slot = |at: &usize| {
            let (name, attribute) = attributes[*at];
            let (min, max) = (limit(&attribute.min, f32::MIN), limit(&attribute.max, f32::MAX));
            let has_dependents = !feeds[*at].is_empty();
            let fast_path_bounds = match (min, max) {
                _ if has_dependents || name.key() == block.resolve(HEALTH) => None,
                (Limit::Value(min), Limit::Value(max)) => Some((min, max)),
                _ => None,
            };
            Slot {
                name: name.clone(),
                base: attribute.base,
                min,
                max,
                has_dependents,
                fast_path_bounds,
            }
        };
        Ok(Layout { slots: order.iter().map(slot).collect(), vital: slot_of(HEALTH) })
    }
}

/// Each after all that feed it. Fails with those of one loop.
fn in_order(feeds: &[BTreeSet<usize>]) -> Result<Vec<usize>, BTreeSet<usize>> {
    let mut awaited = vec![BTreeSet::new(); feeds.len()];
    for (from, fed) in feeds.iter().enumerate() {
        fed.iter().for_each(|to| _ = awaited[*to].insert(from));
    }
    let mut order = Vec::from_iter((0..feeds.len()).filter(|at| awaited[*at].is_empty()));
    let mut next = 0;
    while let Some(&from) = order.get(next) {
        order.extend(
            feeds[from].iter().filter(|to| awaited[**to].remove(&from) && awaited[**to].is_empty()),
        );
        next += 1;
    }
    // Each that is left awaits another that is left, so going back as far as there are of them ends on a loop.
    let back = |at: &usize| awaited[*at].first().copied();
    let left = awaited.iter().position(|it| !it.is_empty());
    let ring =
        BTreeSet::from_iter(std::iter::successors(left, back).skip(feeds.len()).take(feeds.len()));
    if ring.is_empty() { Ok(order) } else { Err(ring) }
}

/// For each attribute, by its place in the block, those that must be recomputed when it changes.
fn dependencies(block: &StatBlock, effects: &Table<Effect>) -> Vec<BTreeSet<usize>> {
    let keys: Vec<_> = block.attributes.keys().map(Name::key).collect();
    let mut feeds = vec![BTreeSet::new(); keys.len()];
    let place = |name: &Name<Attribute>| keys.binary_search(&block.resolve(name.key())).ok();
    let mut link = |from, to| {
        if let (Some(from), Some(to)) = (place(&from), place(to)) {
            feeds[from].insert(to);
        }
    };
    for (name, attribute) in &block.attributes {
        for bound in [&attribute.min, &attribute.max] {
            if let Some(Bound::Attribute(other)) = bound {
                link(other.clone(), name);
            }
        }
    }
    let fits = |effect: &&Effect| effect.cell.is_none_or(|cell| cell == block.cell);
    let lasting =
        effects.iter().map(|(_, effect)| effect).filter(|effect| effect.modifies_current());
    for modifier in lasting.filter(fits).flat_map(|effect| &effect.modifiers) {
        for (origin, input) in modifier.amount.inputs() {
            if origin == Origin::LiveTarget {
                link(input, &modifier.attribute);
            }
        }
    }
    feeds
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order<const N: usize>(feeds: [&[usize]; N]) -> Result<Vec<usize>, BTreeSet<usize>> {
        in_order(&feeds.map(|it| it.iter().copied().collect()))
    }

    #[test]
    fn each_comes_after_what_feeds_it_and_a_loop_is_named_without_its_tails() {
        assert_eq!(order([&[], &[0], &[0, 1], &[]]), Ok(vec![2, 3, 1, 0]));
        assert_eq!(order([&[], &[0, 2], &[1], &[2]]), Err([1, 2].into()));
        assert_eq!(order([&[0]]), Err([0].into()));
    }
}
