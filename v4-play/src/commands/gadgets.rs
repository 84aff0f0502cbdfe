//! `v4 gadgets`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;
use v4_core::content::Files;
use v4_core::gadgets::{FILE, Field, Gadget, Library};

use crate::cli::GadgetArgs;
use crate::exit::CommandError;
use crate::output;
use crate::style::Style;
use v4_host::Content;

pub(super) fn gadgets(
    content: &Content,
    options: &GadgetArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let in_use = || Ok::<_, CommandError>(Library::read(&content.files.document(FILE)?)?);
    match (&options.diff[..], &options.gadget) {
        ([older, newer], _) => diff(&read(older)?, &read(newer)?, style),
        ([newer], _) => diff(&in_use()?, &read(newer)?, style),
        (_, Some(id)) => {
            if let Some(((field, value), reason)) = options.set.zip(options.reason.as_ref()) {
                let path = writable(content)?;
                std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
                // Held from the reading to the writing, so that two changes at once both count.
                let lock = std::fs::File::create(path.with_file_name(".lock"))?;
                lock.lock()?;
                let mut library = in_use()?;
                library.rebalance(id, field, value, reason)?;
                let mut json = library.to_json();
                if content.files.document(FILE)?.text().contains("\"$schema\"") {
                    json = crate::formats::with_schema(&json, FILE, &Library::format());
                }
                output::write(&path, json.as_bytes())?;
            }
            let library = in_use()?;
            history(&library, library.find(id)?, style);
        }
        _ => {
            let library = in_use()?;
            style.print_lines(&json!({ "gadgets": library.gadgets() }), table(library.gadgets()));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn read(path: &Path) -> Result<Library, CommandError> {
    Ok(Library::read(&Files::folder("").document(&path.to_string_lossy())?)?)
}

/// The file that the library came from, in whatever letter case, or else where it belongs.
fn writable(content: &Content) -> Result<PathBuf, CommandError> {
    let folder = content
        .folder
        .as_ref()
        .ok_or("--set changes your own copy: run `v4 content mine`, and add `--content mine`")?;
    Ok(Files::folder(folder).document(FILE).map_or(folder.join(FILE), |it| it.name().into()))
}

fn table(gadgets: &[Gadget]) -> Vec<String> {
    let numbers = |of: &dyn Fn(Field) -> String| {
        String::from_iter(
            Field::ALL.iter().map(|it| format!("{:>1$}", of(*it), it.to_string().len() + 1)),
        )
    };
    let line = |it: &Gadget| {
        let [cell, class, delivery] =
            [it.domain.cell().to_string(), format!("{:?}", it.class), format!("{:?}", it.delivery)];
        let does = Vec::from_iter(it.does.iter().map(|it| format!("{it:?}"))).join(", ");
        format!(
            "{:<18}{cell:<10}{class:<14}{}  {delivery}: {does}",
            it.id,
            numbers(&|field| it.profile.get(field).to_string())
        )
    };
    let heading = format!(
        "{:<18}{:<10}{:<14}{}  does",
        "id",
        "cell",
        "class",
        numbers(&|field| field.to_string())
    );
    [heading].into_iter().chain(gadgets.iter().map(line)).collect()
}

fn history(library: &Library, gadget: &Gadget, style: Style) {
    let row = library.ledger().iter().find(|row| row.gadget == gadget.id);
    let entries = row.iter().flat_map(|row| &row.entries);
    let lines = entries.map(|it| format!("{} {} → {}: {}", it.field, it.old, it.new, it.reason));
    style.print_lines(
        &json!({ "gadget": gadget, "ledger": row }),
        table(std::slice::from_ref(gadget)).into_iter().chain(lines),
    );
}

fn diff(older: &Library, newer: &Library, style: Style) {
    let changes = older.diff(newer);
    let lines = changes.iter().map(ToString::to_string);
    style.print_lines(
        &json!({ "changes": changes }),
        lines.chain(changes.is_empty().then(|| "no changes".into())),
    );
}
