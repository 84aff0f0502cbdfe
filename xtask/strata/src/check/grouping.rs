//! One finding for each ban, however many edges break it.

use std::collections::BTreeSet;
use std::collections::btree_map::{BTreeMap, Entry};

use crate::finding::{Finding, Rule};
use crate::wording::listed;

/// Puts the findings of each group into its plainest: the shortest chain that is not for tests.
pub(super) fn grouped(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by_key(|it| it.group.map(|_| (it.kind, it.chain.len())));
    let (mut firsts, mut all) = (BTreeMap::<_, usize>::new(), Vec::<Finding>::new());
    for finding in findings {
        // A rule about the inside of many crates gives one finding for each.
        let inside = if finding.rule == Rule::Leak { &finding.from } else { &finding.within };
        match finding.group.map(|group| firsts.entry((finding.rule, group, inside.clone()))) {
            Some(Entry::Occupied(first)) => all[*first.get()].also.push(finding),
            Some(Entry::Vacant(first)) => {
                first.insert(all.len());
                all.push(finding);
            }
            None => all.push(finding),
        }
    }
    for first in all.iter_mut().filter(|first| first.group.is_some()) {
        if let Some(message) = summary(first) {
            first.message = message;
        }
    }
    all.sort();
    all
}

/// A message for a whole group, if that of its first finding will not do.
fn summary(group: &Finding) -> Option<String> {
    if group.also.iter().all(|other| other.message == group.message) {
        return None;
    }
    let ends = |end: fn(&Finding) -> Option<&str>| {
        listed(&Vec::from_iter(group.each().filter_map(end).collect::<BTreeSet<_>>()), 3)
    };
    let (from, to) = (ends(|it| it.from.as_deref()), ends(|it| it.to.as_deref()));
    Some(match (group.rule, &group.within) {
        (Rule::Unchecked, _) => format!("cannot tell whether {from} reach {to}"),
        (Rule::Leak, _) => format!("{from} may not expose {to}"),
        (_, Some(name)) => format!("in `{name}`, {from} may not use {to}"),
        _ => format!("{from} may not reach {to}"),
    })
}
