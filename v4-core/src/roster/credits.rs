//! Who has worked on an operator, and what they have handed in.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::content::{ContentError, Document, Files, Version};

/// Whether a deliverable has been handed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// Not handed in yet.
    #[default]
    Pending,
    /// Handed in, so its file must exist.
    Delivered,
}

/// A file that somebody owes.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Deliverable {
    /// The file's path from the roster's folder.
    pub asset: String,
    /// Whether the file has been handed in.
    pub status: Status,
}

/// A role, who plays it, and the file that they owe.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Credit {
    /// What the work is.
    role: String,
    /// Who does it.
    pub(super) performer: String,
    /// Where the result is kept.
    asset: String,
    /// Whether it has been delivered.
    status: Status,
}

impl Credit {
    /// The role's name in the credits.
    pub fn role(&self) -> &str {
        &self.role
    }

    /// The performer's name; `None` while the file says `uncast`.
    pub fn performer(&self) -> Option<&str> {
        Some(self.performer.trim())
            .filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("uncast"))
    }

    /// What the performer is to hand in.
    pub fn work(&self) -> Deliverable {
        Deliverable { asset: self.asset.clone(), status: self.status }
    }
}

/// A reading of an operator's story for what could hurt or demean.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Review {
    /// Who or what did the review.
    #[serde(default)]
    pub by: String,
    /// The review's verdicts, by topic.
    #[serde(default)]
    pub checks: BTreeMap<String, Verdict>,
}

/// What came of one item of a [`Review`], and why. In a file: `{ "pass": "…" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing needs to change, for this reason.
    Pass(String),
    /// Something must change, for this reason.
    Fail(String),
}

/// The reviews of the roster.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// Each operator's review, by id.
    reviews: BTreeMap<String, Review>,
}

/// By operator, in lower case.
pub(super) fn reviews(files: &Files) -> Result<(Document, BTreeMap<String, Review>), ContentError> {
    let document = files.document("roster/reviews.json")?;
    let reviews = document.read::<File>()?.reviews.into_iter();
    Ok((document, reviews.map(|(id, review)| (id.trim().to_lowercase(), review)).collect()))
}

#[cfg(feature = "schema")]
crate::has_format!(Review, File, "roster-reviews");
