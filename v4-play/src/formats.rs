//! The format of every JSON file that people write for the game.

use std::collections::BTreeMap;

use v4_animation::{AnimGraph, Manifest};
use v4_core::roster::{Review, Roster, Rules};
use v4_core::schema::Format;
use v4_core::{gadgets, takedowns};
use v4_host::Plugin;
use v4_present::SoundBank;
use v4_schedules::Routines;

/// The folder, within one of content, that has the schemas.
pub(crate) const FOLDER: &str = "schemas";

pub(crate) struct Formats(Vec<Format>);

impl Formats {
    pub(crate) fn of(plugins: &[Plugin]) -> Formats {
        let shared = [
            v4_host::modes_format().covering(["play/shared.json"]),
            SoundBank::format().covering(["play/sounds.json", v4_demos::gallery::THEMES]),
            Roster::format().covering(["roster/operators.json"]),
            Rules::format().covering(["roster/rules.json"]),
            Review::format().covering(["roster/reviews.json"]),
            gadgets::Library::format().covering([gadgets::FILE]),
            gadgets::Quotas::format().covering(["gadgets/quotas.json"]),
            takedowns::Library::format().covering([takedowns::FILE]),
            Routines::format(),
            AnimGraph::format(),
            Manifest::format(),
        ];
        Formats(shared.into_iter().chain(plugins.iter().flat_map(Plugin::formats)).collect())
    }

    /// That of a built-in file.
    pub(crate) fn find(&self, path: &str) -> Option<&Format> {
        self.0.iter().find(|format| format.covers(path))
    }

    /// Each once, by the name of its schema's file.
    pub(crate) fn by_file(&self) -> BTreeMap<String, &Format> {
        self.0.iter().map(|format| (file_of(format), format)).collect()
    }
}

pub(crate) fn file_of(format: &Format) -> String {
    format!("{}.schema.json", format.name())
}

/// The JSON of the content's file at `path`, with a first key that leads an editor to its schema.
pub(crate) fn with_schema(json: &str, path: &str, format: &Format) -> String {
    let up = "../".repeat(path.matches('/').count());
    let line = format!("{{\n  \"$schema\": \"{up}{FOLDER}/{}\",\n", file_of(format));
    json.replacen("{\n", &line, 1)
}
