//! The game's words: every `text/LOCALE.ftl` among the built-in files, and a player's own.

use std::collections::BTreeSet;
use std::path::Path;

use v4_canvas::Canvas;
use v4_core::content::{ContentError, Files, Findings};
use v4_core::text::{Catalogue, Locale};

use v4_host::{Content, TEXT_FOLDER};

/// Of those that a file has and no font does, so many are reported.
const MAX_LETTERS: usize = 10;

pub(crate) fn catalogue(content: &Content) -> Result<Catalogue, Findings> {
    let (mut catalogue, mut found) = (Catalogue::default(), Findings::default());
    let built_in =
        content.files.embedded_paths().filter(|path| path.contains(&format!("/{TEXT_FOLDER}/")));
    let built_in = built_in.map(|path| (path.to_owned(), content.files.document(path)));
    let own = content.translations.iter();
    let own = own.map(|path| (path.to_string_lossy().into_owned(), content.document_at(path)));
    for (path, file) in built_in.chain(own) {
        let name = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
        let locale = name.parse().map_err(|cause| {
            ContentError::new(&path, format!("name it for its language: {cause}"))
        });
        if let Some((locale, file)) = found.take(locale).zip(found.take(file)) {
            found.take(catalogue.add(locale, &file));
        }
    }
    found.or(catalogue)
}

/// Every fault that would show only in play: a message that is missing or cannot be formatted, and a
/// letter that cannot be drawn.
pub(crate) fn check(content: &Content, catalogue: &Catalogue) -> Result<(), Findings> {
    let mut found = Findings::default();
    for locale in catalogue.locales() {
        let fault = |cause| ContentError::new(format!("{TEXT_FOLDER}/{locale}.ftl"), cause);
        if let missing @ [_, ..] = &catalogue.missing(locale)[..] {
            found.push(fault(format!("these fall back on English: {}", missing.join(", "))));
        }
        for (id, argument) in catalogue.unknown_arguments(locale) {
            found.push(fault(format!(
                "`{id}` uses `${argument}`, which its English message does not have"
            )));
        }
    }
    let mut canvas = Canvas::of_size(&v4_canvas::default_files(), glam::IVec2::ONE)?;
    for file in content
        .translations
        .iter()
        .flat_map(|path| Files::folder("").document(&path.to_string_lossy()))
    {
        let mut seen = BTreeSet::new();
        let is_a_comment = |at: usize| {
            file.text()[..at].rsplit('\n').next().is_some_and(|line| line.starts_with('#'))
        };
        for (at, letter) in
            file.text().char_indices().filter(|it| !it.1.is_whitespace() && !canvas.can_draw(it.1))
        {
            if !seen.contains(&letter)
                && !is_a_comment(at)
                && seen.len() < MAX_LETTERS
                && seen.insert(letter)
            {
                found.push(file.error_at_offset(
                    at,
                    format!("no font on this machine has `{}`", letter.escape_debug()),
                ));
            }
        }
    }
    found.or(())
}

/// What the system's settings ask for.
pub(crate) fn of_system() -> Locale {
    sys_locale::get_locale().and_then(|name| name.parse().ok()).unwrap_or_else(Locale::english)
}
