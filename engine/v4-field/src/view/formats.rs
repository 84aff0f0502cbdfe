//! The formats of a genre's files.

use serde_json::{Value, json};
use v4_behavior::TreeDef;
use v4_core::schema::{Format, JsonSchema, Schema, SchemaGenerator};
use v4_gameplay::Definitions;
use v4_gameplay::director::Tunings;
use v4_present::{Color, SoundBank};

use super::camera;
use super::level_art::{Art, Outfit, SCALES};
use super::space::Weather;
use crate::{Genre, default_files, level_file, perks};

pub(super) fn formats<G: Genre>() -> Vec<Format> {
    let own = |file: &str| format!("{}/{file}", G::FOLDER);
    let levels = G::LEVELS.iter().chain(G::VERSUS.iter().flat_map(|versus| versus.levels));
    let tree = G::tree(&default_files::<G>()).ok().flatten().map(|tree| tree.path);
    vec![
        Format::new(&format!("{}-level", G::FOLDER), |generator| {
            let tuning = G::tuning_schema(generator);
            level(generator, tuning)
        })
        .covering(levels.map(|level| own(level))),
        Definitions::format().covering([own("gameplay.json"), "field/gameplay.json".into()]),
        Tunings::format().covering([own("director.json")]),
        v4_host::modes_format().covering([own("mode.json"), "field/actions.json".into()]),
        TreeDef::format().covering([G::SENTRY, "field/sentry.json"]).covering(tree),
        SoundBank::format().covering(["field/sounds.json"]),
        Format::of::<perks::File>("perks").covering(["field/perks.json"]),
        Format::of::<camera::File>("field-view").covering(["field/view.json"]),
    ]
}

/// The simulation's type for a level, with the keys that it leaves to the genre and to the view.
fn level(generator: &mut SchemaGenerator, tuning: Schema) -> Schema {
    let mut root = level_file::File::json_schema(generator).to_value();
    let needs_tuning = tuning.as_bool().is_none();
    let scale = json!({ "type": "integer", "minimum": SCALES.start(), "maximum": SCALES.end() });
    narrow(&mut root, "tuning", tuning.into());
    narrow(&mut root, "scale", scale);
    narrow(&mut root, "song", generator.subschema_for::<Option<String>>().into());
    narrow(&mut root, "sky", generator.subschema_for::<Option<Weather>>().into());
    require(&mut root, ["scale"].into_iter().chain(needs_tuning.then_some("tuning")));
    for (part, key, schema) in [
        ("Tile", "color", generator.subschema_for::<Color>()),
        ("Tile", "art", generator.subschema_for::<Option<Art>>()),
        ("Tile", "paint", generator.subschema_for::<Option<Color>>()),
        ("Kind", "look", generator.subschema_for::<Option<Outfit>>()),
    ] {
        narrow(&mut generator.definitions_mut()[part], key, schema.into());
    }
    require(&mut generator.definitions_mut()["Tile"], ["color"]);
    root.try_into().expect("it is still an object")
}

fn narrow(object: &mut Value, key: &str, schema: Value) {
    let property = &mut object["properties"][key];
    *property = json!({ "description": property["description"], "allOf": [schema] });
}

fn require<'a>(object: &mut Value, keys: impl IntoIterator<Item = &'a str>) {
    let before = object["required"].as_array().cloned().unwrap_or_default();
    object["required"] = before.into_iter().chain(keys.into_iter().map(Value::from)).collect();
}
