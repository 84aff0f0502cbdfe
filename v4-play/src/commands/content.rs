//! `v4 content` and `v4 schema`.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;

use serde_json::json;
use v4_core::content::{Files, UnknownName};
use v4_core::schema::Format;
use v4_host::Content;

use crate::exit::CommandError;
use crate::formats::{self, Formats};
use crate::output;
use crate::style::Style;

/// With no `parts`, everything.
pub(super) fn write_out(
    content: &Content,
    folder: &Path,
    parts: &[String],
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (files, formats) = (&content.built_in, Formats::of(&content.plugins));
    let (kept, written): (Vec<_>, Vec<_>) =
        chosen(files, parts)?.into_iter().partition(|path| folder.join(path).exists());
    for path in &written {
        let bytes = match formats.find(path) {
            Some(format) => formats::with_schema(files.document(path)?.text(), path, format).into(),
            None => files.bytes(path)?.to_vec(),
        };
        write_within(&folder.join(path), &bytes)?;
    }
    let used =
        BTreeSet::from_iter(written.iter().filter_map(|path| formats.find(path)).map(Format::name));
    let mut schemas = formats.by_file();
    schemas.retain(|_, format| parts.is_empty() || used.contains(format.name()));
    for (name, format) in &schemas {
        write_schema(&folder.join(formats::FOLDER).join(name), format)?;
    }
    let text = format!(
        "wrote {} and {} to {}, and kept {} that were there",
        counted(written.len(), "file"),
        counted(schemas.len(), "schema"),
        folder.display(),
        kept.len()
    );
    let schemas = Vec::from_iter(schemas.keys().map(|name| format!("{}/{name}", formats::FOLDER)));
    style.print(&json!({ "written": written, "kept": kept, "schemas": schemas }), &text);
    Ok(ExitCode::SUCCESS)
}

pub(super) fn write_schemas(
    content: &Content,
    folder: &Path,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let formats = Formats::of(&content.plugins);
    let schemas = formats.by_file();
    schemas.iter().try_for_each(|(name, format)| write_schema(&folder.join(name), format))?;
    let text = format!("wrote {} to {}", counted(schemas.len(), "schema"), folder.display());
    style.print(&json!({ "written": Vec::from_iter(schemas.keys()) }), &text);
    Ok(ExitCode::SUCCESS)
}

/// The built-in files that are among `parts`, or in a folder that is.
fn chosen(files: &Files, parts: &[String]) -> Result<BTreeSet<&'static str>, UnknownName> {
    let mut chosen = BTreeSet::from_iter(files.embedded_paths().filter(|_| parts.is_empty()));
    let with_folders =
        |path: &'static str| path.match_indices('/').map(|(end, _)| &path[..end]).chain([path]);
    for part in parts {
        let wanted = part.replace('\\', "/");
        let wanted = wanted.trim_start_matches("./").trim_end_matches('/');
        let is_wanted =
            |path: &&'static str| with_folders(path).any(|own| own.eq_ignore_ascii_case(wanted));
        let found = Vec::from_iter(files.embedded_paths().filter(is_wanted));
        if found.is_empty() {
            let known = files.embedded_paths().flat_map(with_folders);
            return Err(UnknownName::new("built-in file or folder", part, known));
        }
        chosen.extend(found);
    }
    Ok(chosen)
}

fn write_schema(path: &Path, format: &Format) -> Result<(), CommandError> {
    write_within(path, format!("{:#}\n", format.schema()).as_bytes())
}

/// It makes the folders that the path needs.
fn write_within(path: &Path, bytes: &[u8]) -> Result<(), CommandError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)
            .map_err(|error| format!("{}: {error}", folder.display()))?;
    }
    output::write(path, bytes)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
