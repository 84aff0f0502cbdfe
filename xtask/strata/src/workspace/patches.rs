//! `[patch]` and `[replace]`, which turn a dependency on an outside crate into one on a folder.

use std::path::{Path, PathBuf};

use toml::de::DeTable;

use super::metadata::Dependency;
use crate::Error;
use crate::text::{Text, string, table};

struct Patch {
    /// `crates-io`, a URL or a registry's name; `None` for any source.
    source: Option<String>,
    name: String,
    folder: PathBuf,
}

#[derive(Default)]
pub(super) struct Patches(Vec<Patch>);

impl Patches {
    /// From cargo's configuration files at and above `root`, which win, and then from its manifest.
    pub(super) fn read(root: &Path) -> Result<Patches, Error> {
        let configs = root
            .ancestors()
            .flat_map(|base| [".cargo/config.toml", ".cargo/config"].map(|file| (base, file)));
        let mut patches = Patches::default();
        for (base, file) in
            configs.chain([(root, "Cargo.toml")]).filter(|(base, file)| base.join(file).is_file())
        {
            let text = Text::read(&base.join(file))?;
            if !text.content.contains("patch") && !text.content.contains("replace") {
                continue;
            }
            let top = text.toml()?;
            for (source, entries) in table(&top, "patch").into_iter().flatten() {
                patches.add(Some(source.get_ref()), entries.get_ref().as_table(), base);
            }
            patches.add(None, table(&top, "replace"), base);
        }
        Ok(patches)
    }

    fn add(&mut self, source: Option<&str>, entries: Option<&DeTable<'_>>, base: &Path) {
        for (key, entry) in entries.into_iter().flatten() {
            let Some((entry, path)) =
                entry.get_ref().as_table().and_then(|it| Some((it, string(it, "path")?)))
            else {
                continue;
            };
            // A key of `[replace]` is `name:version`, perhaps after a URL and `#`.
            let key = key.get_ref().rsplit('#').next().and_then(|id| id.split([':', '@']).next());
            let name = string(entry, "package").or(key).unwrap_or_default().into();
            self.0.push(Patch { source: source.map(str::to_owned), name, folder: base.join(path) });
        }
    }

    pub(super) fn folders(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|patch| &*patch.folder)
    }

    /// The folders that stand in for `dependency` if their version fits.
    pub(super) fn candidates(&self, dependency: &Dependency) -> Vec<PathBuf> {
        let Some(own) = &dependency.source else { return Vec::new() };
        let is_registry = !own.starts_with("git+");
        let is_for = |patch: &&Patch| match patch.source.as_deref() {
            _ if patch.name != dependency.name => false,
            None => true,
            Some("crates-io") => is_registry && dependency.registry.is_none(),
            Some(url) if url.contains("://") => normalize_url(url) == normalize_url(own),
            // Cargo reports a registry by its URL and not its name.
            Some(_) => dependency.registry.is_some(),
        };
        self.0.iter().filter(is_for).map(|patch| patch.folder.clone()).collect()
    }
}

/// A source's URL without what does not tell one source from another.
fn normalize_url(url: &str) -> String {
    let url = url.split(['?', '#']).next().unwrap_or(url);
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    url.trim_end_matches('/').trim_end_matches(".git").to_lowercase()
}
