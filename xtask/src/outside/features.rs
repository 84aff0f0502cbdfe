//! Which sets of a crate's features are worth checking.

use std::collections::{BTreeMap, BTreeSet};

/// Each feature, and what it turns on.
pub(super) type Features = BTreeMap<String, Vec<String>>;

/// The crate's other features among those that `feature` lists. `x/y` turns on the feature `x`, if
/// there is one.
pub(super) fn implied_by<'a>(features: &'a Features, feature: &str) -> Vec<&'a str> {
    let values = features.get(feature).into_iter().flatten();
    let names = values.filter_map(|value| value.split('/').next());
    names.filter(|name| *name != feature && features.contains_key(*name)).collect()
}

/// All that is on when `start` is. `default` itself does not count, since it is only a list.
fn closure<'a>(features: &'a Features, mut start: Vec<&'a str>) -> BTreeSet<&'a str> {
    let mut on = BTreeSet::new();
    while let Some(value) = start.pop() {
        if on.insert(value) {
            start.extend(features.get(value).into_iter().flatten().map(String::as_str));
            start.extend(implied_by(features, value));
        }
    }
    on.remove("default");
    on
}

/// Cargo's flags for the default features, none, each of the default ones alone, and all; but for
/// no set twice.
pub(super) fn distinct_flags(features: &Features) -> Vec<String> {
    let mut sets =
        vec![(String::new(), vec!["default"]), ("--no-default-features".into(), Vec::new())];
    for name in implied_by(features, "default") {
        sets.push((format!("--no-default-features --features {name}"), vec![name]));
    }
    sets.push(("--all-features".into(), features.keys().map(String::as_str).collect()));
    let mut seen = BTreeSet::new();
    sets.retain(|(_, start)| seen.insert(closure(features, start.clone())));
    sets.into_iter().map(|(flags, _)| flags).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn flags(features: Value) -> Vec<String> {
        distinct_flags(&serde_json::from_value(features).unwrap())
    }

    #[test]
    fn a_feature_named_as_its_dependency_does_not_imply_itself() {
        let features = json!({ "png": ["dep:png", "png/fast", "art/png"], "art": ["dep:art"] });
        assert_eq!(implied_by(&serde_json::from_value(features).unwrap(), "png"), ["art"]);
    }

    #[test]
    fn no_set_of_features_is_checked_twice() {
        let (none, all) = ("--no-default-features", "--all-features");
        assert_eq!(flags(json!({})), [""]);
        assert_eq!(flags(json!({ "default": [], "a": [] })), ["", all]);
        assert_eq!(flags(json!({ "default": ["view"], "view": ["dep:png"] })), ["", none]);
        assert_eq!(flags(json!({ "default": ["view"], "view": [], "a": [] })), ["", none, all]);
        assert_eq!(
            flags(json!({ "default": ["a", "b", "dep:c"], "a": ["b"], "b": [] })),
            ["", none, &format!("{none} --features a"), &format!("{none} --features b")]
        );
        assert_eq!(
            flags(json!({ "default": ["a", "b"], "a": ["b"], "b": [] })),
            ["", none, &format!("{none} --features b")]
        );
    }
}
