//! Where in a manifest something is written. Cargo does not say, so manifests with a finding are
//! read again here.

use std::ops::Range;
use std::path::Path;
use std::sync::PoisonError;

use toml::de::DeTable;

use super::graph::{CrateId, Edge, Origin, Workspace};
use crate::kind::Kind;
use crate::paths::canonical;
use crate::text::{Location, Text, entry, string, table};

impl Workspace {
    /// Where an edge of the member `from` is written.
    pub(crate) fn place_of(&self, from: CrateId, edge: &Edge) -> Location {
        self.place_of_origin(from, edge.kind, &edge.origin)
    }

    pub(crate) fn place_of_origin(&self, from: CrateId, kind: Kind, origin: &Origin) -> Location {
        match origin {
            Origin::Source { place, .. } => place.clone(),
            Origin::Manifest { key, target, .. } => {
                let target = target.as_ref().map(ToString::to_string);
                self.in_manifest(from, |top, _| dependency(top, key, kind, target.as_deref()))
            }
            Origin::TargetPath(file) => {
                self.in_manifest(from, |top, folder| target_path(top, folder, file, kind))
            }
            Origin::Locked => self.place_of_crate(from),
        }
    }

    /// The line that names a member.
    pub(crate) fn place_of_crate(&self, id: CrateId) -> Location {
        self.in_manifest(id, |top, _| Some(entry(table(top, "package")?, "name")?.0))
    }

    fn in_manifest(
        &self,
        id: CrateId,
        find: impl Fn(&DeTable<'_>, &Path) -> Option<Range<usize>>,
    ) -> Location {
        let folder = self.crates[id].folder.as_ref().unwrap_or(&self.root);
        let path = folder.join("Cargo.toml");
        let mut manifests = self.manifests.lock().unwrap_or_else(PoisonError::into_inner);
        let text = manifests.entry(id).or_insert_with(|| {
            Text::read(&path).unwrap_or_else(|_| Text::new(&path, String::new()))
        });
        text.place(text.toml().ok().and_then(|top| find(&top, folder)).unwrap_or_default())
    }
}

fn dependency(
    top: &DeTable<'_>,
    key: &str,
    kind: Kind,
    target: Option<&str>,
) -> Option<Range<usize>> {
    let sections: &[&str] = match kind {
        Kind::Normal => &["dependencies"],
        Kind::Build => &["build-dependencies", "build_dependencies"],
        Kind::Dev => &["dev-dependencies", "dev_dependencies"],
    };
    let within = |scope: &DeTable<'_>| {
        sections.iter().find_map(|section| Some(entry(table(scope, section)?, key)?.0))
    };
    // Cargo respaces a `cfg`.
    let without_spaces =
        |text: &str| text.split_whitespace().collect::<String>().replace(",)", ")");
    let Some(target) = target.map(without_spaces) else { return within(top) };
    let mut scopes =
        table(top, "target")?.iter().filter(|(own, _)| without_spaces(own.get_ref()) == target);
    scopes.find_map(|(_, scope)| within(scope.get_ref().as_table()?))
}

fn target_path(top: &DeTable<'_>, folder: &Path, file: &Path, kind: Kind) -> Option<Range<usize>> {
    let (sections, key): (&[&str], _) = match kind {
        Kind::Normal => (&["lib", "bin"], "path"),
        Kind::Build => (&["package"], "build"),
        Kind::Dev => (&["test", "bench", "example"], "path"),
    };
    let values = sections.iter().filter_map(|section| Some(entry(top, section)?.1));
    let targets = values.flat_map(|value| {
        let listed = value.as_array().into_iter().flatten().map(|target| target.get_ref());
        listed.chain([value]).filter_map(|target| target.as_table())
    });
    let mut leading = targets.filter(|target| {
        string(target, key).is_some_and(|path| canonical(&folder.join(path)) == file)
    });
    Some(entry(leading.next()?, key)?.0)
}
