//! Faults in a stat block.

use std::cell::LazyCell;

use v4_core::Name;
use v4_core::content::{KnownNames, UnknownName};

use super::check::Check;
use crate::{Attribute, Bound, StatBlock};

impl Check<'_> {
    pub(super) fn stat_block(&mut self, block: &StatBlock) {
        let known =
            LazyCell::new(|| KnownNames::from_iter(block.attributes.keys().map(Name::as_str)));
        let own = |check: &mut Self, within: &str, name: &Name<Attribute>| {
            if !block.has(block.resolve(name.key())) {
                let near = known.near(name.as_str());
                check.report(within, UnknownName::new("attribute", name.as_str(), near));
            }
        };
        if let Some(health) = &block.health {
            own(self, "health", health);
        }
        for (name, Attribute { base, min, max }) in &block.attributes {
            let within = format!("attributes.{name}");
            if block.resolve(name.key()) != name.key() {
                self.report(&within, "`health` already gives this name to another attribute");
            }
            let [min, max] =
                [("min", min, f32::MIN), ("max", max, f32::MAX)].map(|bound| match bound {
                    (_, Some(Bound::Value(value)), _) => *value,
                    (key, Some(Bound::Attribute(other)), open) => {
                        own(self, &format!("{within}.{key}"), other);
                        open
                    }
                    (_, None, open) => open,
                });
            if ![*base, min, max].iter().all(|number| number.is_finite()) {
                self.report(&within, "its base and bounds must be finite numbers");
            } else if !(min..=max).contains(base) {
                self.report(&within, format!("the base {base} is outside its bounds"));
            }
        }
    }
}
