use std::ops::Range;

use serde::Serialize;

use crate::kind::Kind;
use crate::text::Location;

/// Which check failed. The names are part of the JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::enum_variant_names, reason = "they are spelled as the reports spell them")]
pub(crate) enum Rule {
    Unchecked,
    InvalidRule,
    UnknownKey,
    UnmatchedPattern,
    RuleCycle,
    UncoveredCrate,
    StrayCrate,
    Cycle,
    EdgeNotAllowed,
    LayerOrder,
    Independence,
    Forbidden,
    MissingEdge,
    ModuleCycle,
    ModuleLayerOrder,
    ModuleForbidden,
    Leak,
    UnusedDependency,
    UnusedAllowance,
    StaleException,
    StaleBaseline,
    StaleDiagram,
}

impl Rule {
    /// Whether the code is at fault in a way that a team can live with for a while. Faults of the
    /// rules themselves, and a cycle that cargo refuses, are not.
    pub(crate) fn suits_baseline(self) -> bool {
        (Rule::UncoveredCrate..=Rule::UnusedDependency).contains(&self) && self != Rule::Cycle
    }

    /// Whether it is about the rules file, so that the other findings may be wrong.
    pub(crate) fn is_of_rules(self) -> bool {
        (Rule::InvalidRule..=Rule::UnmatchedPattern).contains(&self)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Rule::Unchecked => "unchecked",
            Rule::InvalidRule => "invalid-rule",
            Rule::UnknownKey => "unknown-key",
            Rule::UnmatchedPattern => "unmatched-pattern",
            Rule::RuleCycle => "rule-cycle",
            Rule::UncoveredCrate => "uncovered-crate",
            Rule::StrayCrate => "stray-crate",
            Rule::Cycle => "cycle",
            Rule::EdgeNotAllowed => "edge-not-allowed",
            Rule::LayerOrder => "layer-order",
            Rule::Independence => "independence",
            Rule::Forbidden => "forbidden",
            Rule::MissingEdge => "missing-edge",
            Rule::ModuleCycle => "module-cycle",
            Rule::ModuleLayerOrder => "module-layer-order",
            Rule::ModuleForbidden => "module-forbidden",
            Rule::Leak => "leak",
            Rule::UnusedDependency => "unused-dependency",
            Rule::UnusedAllowance => "unused-allowance",
            Rule::StaleBaseline => "stale-baseline",
            Rule::StaleException => "stale-exception",
            Rule::StaleDiagram => "stale-diagram",
        }
    }
}

impl Serialize for Rule {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Finding {
    // In this order, findings sort by kind of trouble and then by place.
    pub rule: Rule,
    pub place: Location,
    pub message: String,
    pub from: Option<String>,
    pub to: Option<String>,
    pub kind: Option<Kind>,
    /// The crates from `from` to `to`, or round a cycle.
    pub chain: Vec<String>,
    pub notes: Vec<String>,
    /// What to do.
    pub help: String,
    /// The crate, if `from` and `to` are its modules.
    pub within: Option<String>,
    /// What tells this from other findings with the same ends: a first step, an item or a shared file.
    pub via: Option<String>,
    /// Where its rule begins, if all the findings of that rule are shown as one.
    pub group: Option<usize>,
    /// The others of its group.
    pub also: Vec<Finding>,
    /// The start and the end of each thing that `--fix` deletes from the file to mend it.
    pub deletions: Vec<(usize, usize)>,
}

impl Finding {
    pub(crate) fn new(
        rule: Rule,
        place: Location,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Finding {
        Finding {
            rule,
            place,
            message: message.into(),
            from: None,
            to: None,
            kind: None,
            chain: Vec::new(),
            notes: Vec::new(),
            help: help.into(),
            within: None,
            via: None,
            group: None,
            also: Vec::new(),
            deletions: Vec::new(),
        }
    }

    /// This, and the others of its group.
    pub(crate) fn each(&self) -> impl Iterator<Item = &Finding> {
        [self].into_iter().chain(&self.also)
    }

    pub(crate) fn with_deletions(self, spans: &[Range<usize>]) -> Finding {
        Finding { deletions: spans.iter().map(|span| (span.start, span.end)).collect(), ..self }
    }

    pub(crate) fn with_crate(self, from: &str) -> Finding {
        Finding { from: Some(from.into()), ..self }
    }

    pub(crate) fn with_chain(self, chain: Vec<String>) -> Finding {
        Finding { from: chain.first().cloned(), to: chain.last().cloned(), chain, ..self }
    }

    pub(crate) fn with_note(mut self, note: impl Into<String>) -> Finding {
        self.notes.push(note.into());
        self
    }
}
