//! The files of enemies that `arcade/packs.json` lists, joined into one bestiary.

use serde::Deserialize;
use v4_core::content::{Document, Files, Findings, Named, Table, Version};
use v4_present::Atlas;

use super::validate::read;
use super::{BulletKind, EnemyKind};

pub(super) const INDEX: &str = "arcade/packs.json";

#[derive(Deserialize)]
struct Index {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    packs: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Pack {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    art: Option<String>,
    #[serde(default)]
    pub bullets: Table<BulletKind>,
    #[serde(default)]
    pub enemies: Table<EnemyKind>,
}

#[derive(Default)]
pub(super) struct Bestiary {
    pub bullets: Table<BulletKind>,
    pub enemies: Table<EnemyKind>,
    /// Kept apart too, so that a fault is blamed on its own file.
    pub packs: Vec<(Pack, Document)>,
}

/// Reads every pack, and adds their art to `atlas`.
pub(super) fn load(files: &Files, atlas: &mut Atlas) -> Result<Bestiary, Findings> {
    let (mut all, mut found) = (Bestiary::default(), Findings::default());
    for listed in files.document(INDEX)?.read::<Index>()?.packs {
        let path = Files::beside(INDEX, &listed);
        let Some((pack, file)) = found.take(read::<Pack>(files, &path)) else { continue };
        if let Some(art) = &pack.art {
            found.take(atlas.add(files, &Files::beside(&path, art)));
        }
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
