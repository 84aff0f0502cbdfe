//! Experiences and action sets, and the file that holds them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use v4_core::content::{Document, Named, Table, Version};

use crate::action::NamedAction;
use crate::{Mode, PawnData};

#[derive(Debug)]
pub(crate) struct Experience<W> {
    pub features: Vec<String>,
    pub action_sets: Vec<String>,
    pub actions: Vec<NamedAction<W>>,
    pub file: Document,
}

impl<W> Named for Experience<W> {
    const KIND: &'static str = "experience";
}

#[derive(Debug)]
pub(crate) struct ActionSet<W> {
    pub actions: Vec<NamedAction<W>>,
    pub file: Document,
}

impl<W> Named for ActionSet<W> {
    const KIND: &'static str = "action set";
}

/// An object whose one key is the kind of action. That kind's own type reads the value.
pub(crate) type WrittenAction = BTreeMap<String, IgnoredAny>;

#[derive(Deserialize)]
pub(crate) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    #[serde(default)]
    pub modes: Table<Mode>,
    #[serde(default)]
    pub experiences: BTreeMap<String, WrittenExperience>,
    #[serde(default)]
    pub action_sets: BTreeMap<String, Vec<WrittenAction>>,
}

#[derive(Deserialize)]
pub(crate) struct WrittenExperience {
    #[serde(default)]
    pub features: Vec<String>,
    #[serde(default)]
    pub action_sets: Vec<String>,
    #[serde(default)]
    pub actions: Vec<WrittenAction>,
    pub pawn: WrittenPawn,
    /// Read only to be refused with advice.
    #[serde(alias = "extends", alias = "inherits")]
    pub parent: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum WrittenPawn {
    None,
    Data(PawnData),
}
