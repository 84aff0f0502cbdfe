//! The files of enemies that `arcade/packs.json` lists, joined into one table.

use serde::Deserialize;
use v4_core::content::{Document, Files, Findings, Named, Table, Version};

use super::{BulletKind, EnemyKind};

pub(super) const INDEX: &str = "arcade/packs.json";

/// The list of the files that hold enemies.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Index {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// The files, relative to this one.
    packs: Vec<String>,
}

/// Some enemies, and their bullets.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Pack {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// The path of its atlas, for the view. Once read, it is from the root of the files.
    pub art: Option<String>,
    /// The kinds of bullet, by name.
    #[serde(default)]
    pub bullets: Table<BulletKind>,
    /// The kinds of enemy, by name.
    #[serde(default)]
    pub enemies: Table<EnemyKind>,
}

#[derive(Default)]
pub(crate) struct AllPacks {
    pub bullets: Table<BulletKind>,
    pub enemies: Table<EnemyKind>,
    /// Kept apart too, so that a fault is blamed on its own file.
    pub packs: Vec<(Pack, Document)>,
}

pub(crate) fn load(files: &Files) -> Result<AllPacks, Findings> {
    let (mut all, mut found) = (AllPacks::default(), Findings::default());
    for listed in files.document(INDEX)?.read::<Index>()?.packs {
        let path = Files::beside(INDEX, &listed);
        let Some(file) = found.take(files.document(&path)) else { continue };
        let Some(mut pack) = found.take(file.read::<Pack>()) else { continue };
        pack.art = pack.art.map(|art| Files::beside(&path, &art));
        join(&mut all.bullets, &pack.bullets, "bullets", &file, &mut found);
        join(&mut all.enemies, &pack.enemies, "enemies", &file, &mut found);
        all.packs.push((pack, file));
    }
    found.or(all)
}

fn join<T: Named + Clone>(
    all: &mut Table<T>,
    own: &Table<T>,
    key: &str,
    file: &Document,
    found: &mut Findings,
) {
    for (name, definition) in own.iter() {
        let added = all.insert(name.clone(), definition.clone());
        found.take(added.map_err(|cause| file.error(&format!("{key}.{name}"), cause)));
    }
}

#[cfg(feature = "schema")]
pub(crate) fn formats() -> [v4_core::schema::Format; 2] {
    use v4_core::schema::Format;
    [
        Format::of::<Index>("enemy-packs").covering([INDEX]),
        Format::of::<Pack>("enemies").covering(["arcade/enemies.json", "arcade/packs/*.json"]),
    ]
}
