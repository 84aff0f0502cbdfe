//! Which modules a list of names and globs means.

use std::collections::BTreeSet;

use glob::Pattern;

use crate::rules::{MATCHING, Word};
use crate::syntax::{ModuleId, ModuleTree};

/// For each module, the one that the list names and that it is or lies in.
/// Adds to `used` where each pattern begins that matches a module.
pub(super) fn select(
    tree: &ModuleTree<'_>,
    patterns: &[Word],
    used: &mut BTreeSet<usize>,
) -> Vec<Option<ModuleId>> {
    let compile = |word: &'_ Word| {
        let name = word.text.trim_start_matches('!').trim().trim_start_matches("crate::");
        let glob = Pattern::new(&name.replace("::", "/").replace('-', "_")).ok()?;
        Some((glob, word.text.starts_with('!'), word.span.start))
    };
    let patterns: Vec<_> = patterns.iter().filter_map(compile).collect();
    let mut selected = Vec::with_capacity(tree.modules.len());
    // A module comes after its parent.
    for (id, module) in tree.modules.iter().enumerate() {
        let mut unit = module.parent.and_then(|parent| selected[parent]);
        let (path, mut is_excluded) = (module.path.replace("::", "/"), false);
        for (glob, is_negation, start) in patterns.iter().filter(|_| module.top.is_some()) {
            if glob.matches_with(&path, MATCHING) {
                used.insert(*start);
                is_excluded |= is_negation;
                unit = unit.or(Some(id));
            }
        }
        selected.push(unit.filter(|_| !is_excluded));
    }
    selected
}

/// Whether `module` is the one at `path`, or lies in it.
pub(super) fn is_within(tree: &ModuleTree<'_>, module: ModuleId, path: &str) -> bool {
    let path = path.trim_start_matches("crate::");
    tree.ancestors(module).any(|id| tree.modules[id].path.eq_ignore_ascii_case(path))
}
