//! The schemas, held by an independent validator to the verdicts of the game's own readers.

use std::collections::{BTreeMap, BTreeSet};

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};
use v4_core::content::{Document, Files};
use v4_core::roster::{Roster, Rules};
use v4_core::{TickRate, gadgets, takedowns};
use v4_host::view::{Assets, GameView};
use v4_host::{BoxError, Content, Host, StageChoice};
use v4_modes::WorldKind;
use v4_present::SoundBank;

use crate::shell::Shell;

/// What `v4 content` has written.
struct Written {
    shell: Shell,
    schemas: Schemas,
    by_name: BTreeMap<String, SchemaIndex>,
    /// Each JSON file by its path.
    files: BTreeMap<String, Value>,
}

impl Written {
    fn new() -> Written {
        let shell = Shell::new();
        let listed = shell.v4("content mine").json;
        let read = |key: &str| {
            let paths = listed[key].as_array().expect("a list").iter().flat_map(Value::as_str);
            BTreeMap::from_iter(paths.filter(|path| path.ends_with(".json")).map(|path| {
                let bytes = std::fs::read(shell.path("mine").join(path)).expect("it was written");
                (path.to_owned(), serde_json::from_slice::<Value>(&bytes).expect("JSON"))
            }))
        };
        let (mut schemas, mut compiler) = (Schemas::new(), Compiler::new());
        let by_name = BTreeMap::from_iter(read("schemas").into_iter().map(|(path, schema)| {
            let address = format!("file:///{path}");
            compiler.add_resource(&address, schema).expect("a new address");
            (path, compiler.compile(&address, &mut schemas).unwrap_or_else(|why| panic!("{why:#}")))
        }));
        Written { files: read("written"), schemas, by_name, shell }
    }

    /// The path within the content that a file's `$schema` leads to.
    fn schema_of(&self, path: &str) -> &str {
        let link =
            self.files[path]["$schema"].as_str().unwrap_or_else(|| panic!("{path} has no schema"));
        assert!(
            self.shell.path("mine").join(Files::beside(path, link)).is_file(),
            "{path}: {link}"
        );
        link.trim_start_matches("../")
    }

    fn validate(&self, schema: &str, json: &Value) -> Result<(), String> {
        self.schemas.validate(json, self.by_name[schema]).map_err(|why| format!("{why:#}"))
    }

    /// What the game makes of its content with one file replaced.
    fn read(&self, path: &str, json: &Value) -> Result<(), BoxError> {
        let files =
            Files::folder(self.shell.path("mine")).with(path, json.to_string().into_bytes());
        let (plugin, mode) = match path.split('/').next().unwrap_or_default() {
            _ if path == "arcade/cabinets.json" => {
                return Ok(v4_arcade::Cabinets::load(&files).map(drop)?);
            }
            _ if ["play/sounds.json", "roster/themes.json"].contains(&path) => {
                return Ok(SoundBank::load(&files, path).map(drop)?);
            }
            _ if path == "roster/operators.json" => return Ok(Roster::load(&files).map(drop)?),
            "roster" => return Ok(Roster::check(&files, &Rules::load(&files)?).map(drop)?),
            "takedowns" => return Ok(takedowns::Library::read(&files.document(path)?).map(drop)?),
            "gadgets" => {
                let (file, quotas) =
                    (files.document(gadgets::FILE)?, gadgets::Quotas::load(&files)?);
                return Ok(gadgets::Library::check(&file, &quotas).map(drop)?);
            }
            "campaign" => (v4_campaign::plugin(), "Campaign.ShadowWar"),
            "gauntlet" => (v4_mode_boss_gauntlet::plugin(), "Arcade.BossGauntlet"),
            "arcade" | "contra" | "play" => (v4_mode_contra::plugin(), "Arcade.Contra"),
            "stealth" => (v4_stealth::plugin(), "Stealth.Contract"),
            "tactical" if path.contains("versus") => (v4_tactical::plugin(), "Tactical.Versus"),
            "tactical" => (v4_tactical::plugin(), "Tactical.Breach"),
            "tactics" => (v4_tactics::plugin(), "Tactics.Patrol"),
            "rts" => (v4_rts::plugin(), "RTS.Skirmish"),
            _ => (v4_arpg::plugin(), "ActionRPG.Duel"),
        };
        let content = Content::new(&[plugin]).with_files(files.clone());
        let mut host = Host::new(&content, WorldKind::Standalone)?;
        host.load(mode)?;
        if host.campaign().is_none() {
            let mut setup = host.setup(mode)?;
            setup.stage = StageChoice::Number(if path.ends_with("level-2.json") { 2 } else { 1 });
            GameView::open(&host, &*host.launch(&setup)?, &mut Assets::new(files))?;
        }
        Ok(())
    }

    /// Breaks up to `most` of a file's values in each way, and returns where the verdicts differ.
    fn disagreements(&self, path: &str, most: usize) -> Vec<String> {
        let (mut places, mut found) = (Vec::new(), Vec::new());
        list_places(&self.files[path], "", "", &mut BTreeSet::new(), &mut places);
        for place in places.iter().step_by(places.len().div_ceil(most)) {
            for (damage, broken) in damaged(&self.files[path], place) {
                let by_schema = self.validate(self.schema_of(path), &broken);
                let by_reader = self.read(path, &broken).map_err(|why| why.to_string());
                // A reader also knows names and ranges, so it may refuse more, but not for a shape.
                let is_of_shape = |why: &String| {
                    let words = ["missing field", "is missing", "invalid type", "unknown key"];
                    matches!(damage, Damage::Type | Damage::Key)
                        || words.iter().any(|it| why.contains(it))
                };
                if by_schema.is_err()
                    != by_reader.as_ref().is_err_and(|why| by_schema.is_err() || is_of_shape(why))
                {
                    found.push(format!(
                        "{path} {place} {damage:?}: {by_schema:?}, but {by_reader:?}"
                    ));
                }
            }
        }
        found
    }
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    Type,
    Key,
    Removed,
    Number,
}

/// A pointer to the first value of each key and type.
fn list_places(
    json: &Value,
    place: &str,
    key: &str,
    seen: &mut BTreeSet<String>,
    all: &mut Vec<String>,
) {
    if seen.insert(format!("{key} {:?}", std::mem::discriminant(json))) {
        all.push(place.into());
    }
    for (key, value) in json.as_object().into_iter().flatten().filter(|(key, _)| *key != "$schema")
    {
        list_places(
            value,
            &format!("{place}/{}", key.replace('~', "~0").replace('/', "~1")),
            key,
            seen,
            all,
        );
    }
    for (index, item) in json.as_array().into_iter().flatten().enumerate() {
        list_places(item, &format!("{place}/{index}"), &format!("{key}[]"), seen, all);
    }
}

fn damaged(json: &Value, place: &str) -> Vec<(Damage, Value)> {
    let (nonsense, old) = (json!([[{ "zzq": null }]]), json.pointer(place).expect("it was listed"));
    let with = |damage, value| {
        let mut json = json.clone();
        *json.pointer_mut(place).expect("it was listed") = value;
        (damage, json)
    };
    let mut all =
        vec![with(Damage::Type, if old.is_array() { json!(true) } else { nonsense.clone() })];
    if let Some(mut object) = old.as_object().cloned() {
        object.insert("zzq".into(), nonsense);
        all.push(with(Damage::Key, object.into()));
    }
    all.extend(old.is_number().then(|| with(Damage::Number, json!(-0.5))));
    let mut without = json.clone();
    if let Some((parent, key)) = place.rsplit_once('/')
        && without
            .pointer_mut(parent)
            .and_then(Value::as_object_mut)
            .and_then(|it| it.remove(key))
            .is_some()
    {
        all.push((Damage::Removed, without));
    }
    all
}

#[test]
fn every_built_in_file_has_a_schema_that_takes_it_and_both_refuse_some_broken_ones() {
    let (written, mut tried) = (Written::new(), BTreeSet::new());
    for (path, json) in &written.files {
        assert_eq!(written.validate(written.schema_of(path), json), Ok(()), "{path}");
        if tried.insert(written.schema_of(path)) {
            assert_eq!(written.disagreements(path, 2), [""; 0]);
        }
    }
    let unused =
        Vec::from_iter(written.by_name.keys().filter(|name| !tried.contains(name.as_str())));
    assert_eq!(unused.len(), 3, "only those of the next test: {unused:?}");
}

#[test]
fn the_libraries_own_formats_have_schemas_too() {
    use v4_animation::{AnimGraph, Manifest, figure};
    let (written, library) = (Written::new(), figure::library());
    let routines = r#"{ "version": 2, "routines": { "cook": { "speed": 1, "refuge": [0, 1.5, 2],
        "nodes": [{ "waypoint": [1, 2], "task": "Stir", "seconds": 3 }] } } }"#;
    let read = |name, file: &Document| match name {
        "routines" => v4_schedules::Routines::read(file, TickRate::DEFAULT).is_ok(),
        "animation-graph" => AnimGraph::read(file, &library["Walker"]).is_ok(),
        _ => Manifest::read(file, &library).is_ok(),
    };
    let samples = [
        ("routines", Document::new("routines.json", routines)),
        ("animation-graph", figure::graph()),
        ("animation-manifest", figure::manifest()),
    ];
    for (name, sample) in samples {
        let mut json: Value = serde_json::from_str(sample.text()).expect("JSON");
        json["$schema"] = json!("anywhere.json");
        let mut places = Vec::new();
        list_places(&json, "", "", &mut BTreeSet::new(), &mut places);
        let broken =
            places.iter().step_by(places.len().div_ceil(20)).flat_map(|it| damaged(&json, it));
        let broken = broken.filter(|(damage, _)| matches!(damage, Damage::Type | Damage::Key));
        for (json, is_valid) in broken.map(|(_, json)| (json, false)).chain([(json.clone(), true)])
        {
            let by_schema = written.validate(&format!("schemas/{name}.schema.json"), &json);
            let by_reader = read(name, &Document::new(name, &json.to_string()));
            assert_eq!(
                (by_schema.is_ok(), by_reader),
                (is_valid, is_valid),
                "{name}: {by_schema:?}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn schema_and_reader_agree_on_every_file_broken_in_many_places() {
    let written = Written::new();
    let found =
        Vec::from_iter(written.files.keys().flat_map(|path| written.disagreements(path, 25)));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_key_of_every_schema_has_its_docs() {
    fn undocumented(schema: &Value, found: &mut Vec<String>) {
        let properties = schema["properties"].as_object().into_iter().flatten();
        found.extend(
            properties.filter(|(_, it)| it["description"].is_null()).map(|(key, _)| key.clone()),
        );
    }
    let shell = Shell::new();
    let written = shell.v4("schema all").json["written"].as_array().cloned().expect("a list");
    let mut found = Vec::new();
    for name in written.iter().flat_map(Value::as_str) {
        let bytes = std::fs::read(shell.path("all").join(name)).expect("it was written");
        let schema: Value = serde_json::from_slice(&bytes).expect("JSON");
        let parts = schema["definitions"].as_object().into_iter().flat_map(|all| all.values());
        parts.chain([&schema]).for_each(|part| undocumented(part, &mut found));
    }
    assert!(found.is_empty() && written.len() > 25, "{found:?}");
}

#[test]
fn one_file_or_folder_is_written_alone_and_counts_as_unchanged() {
    let shell = Shell::new();
    let ran = shell.v4("content mine Tactics/Level.json takedowns/");
    assert_eq!(ran.json["written"], json!(["tactics/level.json", "takedowns/takedowns.json"]));
    let schemas = json!(["schemas/tactics-level.schema.json", "schemas/takedowns.schema.json"]);
    assert_eq!(ran.json["schemas"], schemas);
    let checked = shell.v4("check mine");
    assert_eq!((checked.status, &checked.json["experiences"]), (Some(0), &json!([])));
    shell
        .v4("content other tactic/level.json")
        .assert_refused("did you mean `tactics/level.json`?");
    assert!(!shell.path("other").exists());
}
