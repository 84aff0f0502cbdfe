//! The game's words: every `text/LOCALE.ftl` among the built-in files, and a player's own.

use std::path::Path;

use v4_core::content::{ContentError, Files, Findings};
use v4_core::text::{Catalogue, Locale};

use crate::content::{Content, TEXT_FOLDER};

pub(crate) fn catalogue(content: &Content) -> Result<Catalogue, Findings> {
    let (mut catalogue, mut found, disk) =
        (Catalogue::default(), Findings::default(), Files::folder(""));
    let built_in =
        content.files.embedded_paths().filter(|path| path.contains(&format!("/{TEXT_FOLDER}/")));
    let own = content.translations.iter().map(|path| (&disk, path.to_string_lossy().into_owned()));
    for (files, path) in built_in.map(|path| (&content.files, path.to_owned())).chain(own) {
        let name = Path::new(&path).file_stem().unwrap_or_default().to_string_lossy();
        let locale = name.parse().map_err(|cause| {
            ContentError::new(&path, format!("name it for its language: {cause}"))
        });
        if let Some((locale, file)) = found.take(locale).zip(found.take(files.document(&path))) {
            found.take(catalogue.add(locale, &file));
        }
    }
    found.or(catalogue)
}

/// What the system's settings ask for.
pub(crate) fn of_system() -> Locale {
    sys_locale::get_locale().and_then(|name| name.parse().ok()).unwrap_or_else(Locale::english)
}
