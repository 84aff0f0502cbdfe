use serde::Serialize;

use crate::text::Location;
use crate::workspace::Kind;

/// Which check failed. The names are part of the JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::enum_variant_names, reason = "they are spelled as the reports spell them")]
pub(crate) enum Rule {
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
    StaleException,
    StaleDiagram,
}

impl Rule {
    pub(crate) fn name(self) -> &'static str {
        match self {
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
        }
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
