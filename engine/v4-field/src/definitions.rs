//! A genre's stat blocks, effects and abilities, with those that every genre has.

use v4_core::content::{Document, Files, Findings, Version};
use v4_gameplay::Definitions;

use crate::Genre;

const SHARED: &str = "field/gameplay.json";

/// What the field uses of [`SHARED`].
pub(crate) const HEAL: &str = "Field.Heal";
pub(crate) const PACE: &str = "Field.Pace";

pub(crate) fn built_in() -> Files {
    v4_core::embed!("content", ["field/gameplay.json"])
}

pub(crate) fn read<G: Genre>(files: &Files) -> Result<Definitions, Findings> {
    let path = format!("{}/gameplay.json", G::FOLDER);
    let (shared, own) = (files.document(SHARED)?, files.document(&path)?);
    let mut builder = Definitions::builder().document(shared.clone()).document(own.clone());
    // Version 1 dates from when stages and timelines were in code, and does not have them.
    if is_first_version(&shared) {
        builder = builder.defaults(built_in().document(SHARED)?);
    }
    if is_first_version(&own) {
        builder = G::upgrade(builder.defaults(G::files().document(&path)?));
    }
    let definitions = builder.loss_as_damage(G::HARM).build()?;

    let mut found = Findings::default();
    found.take(
        definitions
            .stat_blocks()
            .find(G::CELL.name())
            .map_err(|cause| own.error("stat_blocks", cause)),
    );
    found.take(definitions.effects().find(G::HARM).map_err(|cause| own.error("effects", cause)));
    let needs = [HEAL, PACE].map(|name| (&shared, name)).into_iter();
    for (file, name) in needs.chain(G::NEEDS.iter().map(|name| (&own, *name))) {
        let (effects, abilities) = (definitions.effects(), definitions.abilities());
        if effects.get(name).is_none()
            && abilities.get(name).is_none()
            && definitions.formulas().get(name).is_none()
        {
            found.push(
                file.error("", format!("the game needs `{name}`, which the built-in file has")),
            );
        }
    }
    found.or(definitions)
}

/// False too for a file that cannot be read, whose fault the build reports.
fn is_first_version(file: &Document) -> bool {
    let mut members = file.section().and_then(|root| root.members()).into_iter().flatten();
    let version = members.find(|(key, _)| key.eq_ignore_ascii_case("version"));
    version
        .and_then(|(_, value)| value.read::<Version<2>>().ok())
        .is_some_and(|it| it.number() == 1)
}
