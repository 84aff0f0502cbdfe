//! The entries of a manifest's `[features]`.

use std::collections::BTreeSet;

use super::graph::{Crate, Edge};

/// An entry in a feature's list.
pub(super) enum FeatureValue<'w> {
    /// `name`
    Feature(&'w str),
    /// `dep:key`
    Dependency(&'w str),
    /// `key/feature`, or the weak `key?/feature`
    DependencyFeature { key: &'w str, feature: &'w str, is_weak: bool },
}

impl<'w> FeatureValue<'w> {
    pub(super) fn parse(text: &'w str) -> Self {
        match (text.split_once('/'), text.strip_prefix("dep:")) {
            (Some((key, feature)), _) => Self::DependencyFeature {
                key: key.trim_end_matches('?'),
                feature,
                is_weak: key.ends_with('?'),
            },
            (None, Some(key)) => Self::Dependency(key),
            (None, None) => Self::Feature(text),
        }
    }

    /// The feature of `owner` itself that this turns on. `key/feature` turns on a feature named
    /// `key`, if that dependency is optional.
    pub(super) fn own_feature(&self, owner: &Crate) -> Option<&'w str> {
        match *self {
            Self::Feature(name) => Some(name),
            Self::DependencyFeature { key, is_weak: false, .. } => {
                let is_optional = |edge: &Edge| edge.key() == Some(key) && edge.is_optional();
                (owner.features.contains_key(key) && owner.edges.iter().any(is_optional))
                    .then_some(key)
            }
            _ => None,
        }
    }
}

/// The features of `owner`, except `excluded` and those that turn it on.
pub(super) fn features_without<'w>(owner: &'w Crate, excluded: &'w str) -> Vec<&'w str> {
    let (mut off, mut pending) = (BTreeSet::from([excluded]), vec![excluded]);
    while let Some(feature) = pending.pop() {
        let turns_on =
            |value: &String| FeatureValue::parse(value).own_feature(owner) == Some(feature);
        for (name, values) in &owner.features {
            if values.iter().any(turns_on) && off.insert(name) {
                pending.push(name);
            }
        }
    }
    owner.features.keys().map(String::as_str).filter(|name| !off.contains(name)).collect()
}
