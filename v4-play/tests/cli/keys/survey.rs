//! Finds every key that a format accepts, and changes each until a game shows it.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use v4_core::content::Files;
use v4_host::{BoxError, Content, Plugin};

use super::games::{Loaded, Scenario, Watch};

/// No format knows this key or this value, so the error lists those that it does.
const NONSENSE: &str = "zzqzzqzzq";
/// If a change to all of a key's places is refused, so many are changed alone.
const TRIED_ALONE: usize = 4;
/// A key does nothing once so many changes to it have loaded and shown nothing.
const PLAYED_IN_VAIN: usize = 3;

pub(super) struct Format<'a> {
    pub plugins: &'a [Plugin],
    /// Picks the format's built-in files by their paths.
    pub has_file: &'a dyn Fn(&str) -> bool,
    pub scenarios: &'a [Scenario],
    /// A value for each key that the built-in files do not use, by its name. One by its whole path is
    /// tried in place of theirs.
    pub samples: Value,
    /// The keys that are only held to something else, so that another value is a fault.
    pub checked: &'a [&'a str],
    /// The keys that no scenario shows, and that a test of their own does. They are not tried.
    pub tested_elsewhere: &'a [&'a str],
}

/// What a key is found to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    ChangesTheGame,
    /// The loader or `v4 check` refuses another value.
    IsChecked,
    /// It changes nothing here, and `v4 check` says so.
    IsWarnedOf,
    IsTestedElsewhere,
    DoesNothing,
    NeedsASample,
}

/// A file, and a JSON pointer into it.
type Place = (&'static str, String);
/// `None` removes the key.
type Edit = Vec<(Place, Option<Value>)>;

pub(super) struct Survey<'a> {
    format: Format<'a>,
    files: Files,
    json: BTreeMap<&'static str, Value>,
    built_in: Loaded,
    verdicts: BTreeMap<String, Verdict>,
}

impl<'a> Survey<'a> {
    /// Each key by its path, in which `*` stands for any name or place in a list.
    pub(super) fn of(format: Format<'a>) -> BTreeMap<String, Verdict> {
        let files = Content::new(format.plugins).built_in;
        let read =
            |path| serde_json::from_slice(&files.bytes(path).expect("built in")).expect("JSON");
        let paths = files.embedded_paths().filter(|path| (format.has_file)(path));
        let json = BTreeMap::from_iter(paths.map(|path| (path, read(path))));
        let built_in = Loaded::new(format.plugins, &files).expect("built in");
        let roots = json.keys().map(|path| (*path, String::new())).collect();
        let mut survey = Survey { format, files, json, built_in, verdicts: BTreeMap::new() };
        survey.visit("", roots);
        survey.verdicts
    }

    fn at(&self, (file, pointer): &Place) -> Option<&Value> {
        self.json[file].pointer(pointer)
    }

    /// A survey takes minutes, so each verdict is printed as it comes.
    fn note(&mut self, path: &str, verdict: Verdict) {
        println!("{path}: {verdict:?}");
        self.verdicts.insert(path.into(), verdict);
    }

    fn visit(&mut self, path: &str, places: Vec<Place>) {
        let (mut objects, mut items, mut leaves) = (Vec::new(), Vec::new(), Vec::new());
        for place in places {
            match self.at(&place) {
                Some(Value::Object(_)) => objects.push(place),
                Some(Value::Array(list)) if list.iter().any(Value::is_object) => {
                    items.extend((0..list.len()).map(|index| child(&place, &index.to_string())));
                }
                Some(_) => leaves.push(place),
                None => {}
            }
        }
        if !leaves.is_empty() {
            let verdict = self.judge(path, self.edits(&leaves));
            self.note(path.trim_start_matches('.'), verdict);
        }
        if !items.is_empty() {
            self.visit(&format!("{path}.*"), items);
        }
        if !objects.is_empty() {
            self.visit_objects(path, &objects);
        }
    }

    fn visit_objects(&mut self, path: &str, objects: &[Place]) {
        let accepted = self.accepted(child(&objects[0], NONSENSE), json!(0));
        let mut by_key = BTreeMap::from_iter(accepted.iter().map(|key| (key.clone(), Vec::new())));
        for place in objects {
            for (key, value) in self.at(place).and_then(Value::as_object).into_iter().flatten() {
                // A key can work for a level's foes and not for its friends.
                let name = value["side"].as_str().filter(|_| path == ".kinds").unwrap_or("*");
                let group = if accepted.is_empty() { name } else { key };
                by_key.entry(group.into()).or_default().push(child(place, key));
            }
        }
        for (key, places) in by_key {
            let path = format!("{path}.{key}");
            let path = path.trim_start_matches('.');
            let samples = &self.format.samples;
            if !places.is_empty() && (samples.get(path).is_none() || path == key) {
                self.visit(&format!(".{path}"), places);
                continue;
            }
            // With no sample, it may be a variant that is written as a word.
            let sample = samples.get(path).or(samples.get(&key));
            let edit = objects.iter().map(|place| match sample {
                Some(sample) => (child(place, &key), Some(sample.clone())),
                None => (place.clone(), Some(json!(key))),
            });
            let edit = edit.filter(|((_, pointer), _)| !pointer.is_empty()).collect();
            let verdict = self.judge(path, together_and_alone(vec![edit]));
            self.note(path, verdict);
        }
    }

    /// The words that the loader lists when it is given nonsense at a place.
    fn accepted(&self, place: Place, nonsense: Value) -> Vec<String> {
        let opened = self.open(&self.edited(&vec![(place, Some(nonsense))]));
        let error = opened.err().map_or(String::new(), |error| error.to_string());
        let start = [&format!("{NONSENSE}`; expected one of `"), "expected just one of `"];
        let list = start.iter().find_map(|start| error.split_once(start)).map(|(_, list)| list);
        let words = list.into_iter().flat_map(|list| list.lines().take(1));
        let words = words.flat_map(|list| list.split("`, `"));
        words.filter_map(|word| word.split('`').next()).map(String::from).collect()
    }

    fn edits(&self, places: &[Place]) -> Vec<Edit> {
        let values = Vec::from_iter(places.iter().filter_map(|place| self.at(place)));
        let mut words = Vec::from_iter(values.iter().map(|value| (*value).clone()));
        words.dedup();
        words.truncate(2);
        if values[0].is_string() {
            let listed = self.accepted(places[0].clone(), json!(NONSENSE));
            words.extend(listed.into_iter().take(3).map(Value::String));
        }
        let each = |change: &dyn Fn(&Value) -> Option<Value>| -> Edit {
            let changed =
                places.iter().zip(&values).filter(|(_, old)| change(old).as_ref() != Some(old));
            changed.map(|(place, old)| (place.clone(), change(old))).collect()
        };
        let mut edits = Vec::from_iter([0.5, 3.0].map(|by| each(&|old| Some(changed(old, by)))));
        edits.extend(words.iter().map(|word| each(&|_| Some(word.clone()))));
        edits.push(each(&|_| None));
        together_and_alone(edits)
    }

    fn edited(&self, edit: &Edit) -> Files {
        let mut json = BTreeMap::new();
        // From the back, so that a removal moves no other place.
        for ((file, pointer), new) in edit.iter().rev() {
            let root = json.entry(*file).or_insert_with(|| self.json[file].clone());
            let (parent, key) = pointer.rsplit_once('/').expect("a pointer");
            let key = key.replace("~1", "/").replace("~0", "~");
            match (root.pointer_mut(parent).expect("it is there"), new.clone()) {
                (Value::Array(list), Some(new)) => {
                    list[key.parse::<usize>().expect("an index")] = new
                }
                (Value::Array(list), None) => _ = list.remove(key.parse().expect("an index")),
                (object, Some(new)) => object[key] = new,
                (object, None) => _ = object.as_object_mut().map(|object| object.remove(&key)),
            }
        }
        let write = |files: Files, (path, json): (_, Value)| {
            files.with(path, json.to_string().into_bytes())
        };
        json.into_iter().fold(self.files.clone(), write)
    }

    fn judge(&mut self, path: &str, edits: Vec<Edit>) -> Verdict {
        let path = path.trim_start_matches('.');
        if self.format.tested_elsewhere.contains(&path) {
            return Verdict::IsTestedElsewhere;
        } else if path == "version" || self.format.checked.contains(&path) {
            let is_refused = edits.iter().any(|edit| self.is_refused(&self.edited(edit)));
            return if is_refused { Verdict::IsChecked } else { Verdict::DoesNothing };
        }
        let key = path.rsplit('.').next().unwrap_or(path);
        let (mut loadable, mut is_warned_of) = (Vec::new(), false);
        for edit in &edits {
            let files = self.edited(edit);
            // One that loads is enough to tell a key of the rules from one of the art.
            let watches = [Watch::Rules, Watch::Senses];
            match self.differs(&files, &watches[..if loadable.is_empty() { 2 } else { 1 }]) {
                Ok(true) => return Verdict::ChangesTheGame,
                Ok(false) => {
                    is_warned_of = self.warns_of(key, &files);
                    loadable.push(files);
                }
                Err(_) => {}
            }
            if is_warned_of || loadable.len() == PLAYED_IN_VAIN {
                break;
            }
        }
        let mut later = loadable.iter().skip(1);
        if is_warned_of {
            Verdict::IsWarnedOf
        } else if later.any(|files| self.differs(files, &[Watch::Senses]).is_ok_and(|it| it)) {
            Verdict::ChangesTheGame
        } else if loadable.is_empty() {
            Verdict::NeedsASample
        } else {
            Verdict::DoesNothing
        }
    }

    fn is_refused(&self, files: &Files) -> bool {
        self.open(files).is_err() || self.format.plugins.iter().any(|it| it.check(files).is_err())
    }

    /// Starts the first game and the last, which may be of another mode.
    fn open(&self, files: &Files) -> Result<(), BoxError> {
        let (mut loaded, games) = (Loaded::new(self.format.plugins, files)?, self.format.scenarios);
        games.first().into_iter().chain(games.last()).try_for_each(|game| game.open(&mut loaded))
    }

    fn warns_of(&self, key: &str, files: &Files) -> bool {
        let findings = self.format.plugins.iter().filter_map(|plugin| plugin.check(files).err());
        let text = String::from_iter(findings.map(|findings| findings.to_string()));
        text.contains(&format!("{key}: it has no effect"))
            || key == "marks" && text.contains("unknown mark")
    }

    fn differs(&mut self, files: &Files, watches: &[Watch]) -> Result<bool, BoxError> {
        let mut edited = Loaded::new(self.format.plugins, files)?;
        for watch in watches {
            for scenario in self.format.scenarios {
                if scenario.differs(&mut self.built_in, &mut edited, *watch)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

fn child((file, pointer): &Place, key: &str) -> Place {
    (file, format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1")))
}

fn together_and_alone(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.retain(|edit| !edit.is_empty());
    let several = edits.iter().filter(|edit| edit.len() > 1);
    let alone = several.flat_map(|edit| edit.iter().take(TRIED_ALONE).map(|one| vec![one.clone()]));
    let alone = Vec::from_iter(alone);
    [edits, alone].concat()
}

/// Another value of the same type. Numbers are multiplied `by` so much.
fn changed(value: &Value, by: f64) -> Value {
    match value {
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => match (number.as_i64(), number.as_f64().unwrap_or(0.0)) {
            (Some(0), _) => json!(1),
            (Some(whole), _) => json!((whole as f64 * by) as i64),
            (None, fraction) => json!(fraction * by),
        },
        Value::String(text) if text.starts_with('#') && text.len() == 7 => json!("#ff00ff"),
        Value::String(text) => json!(format!("{text}x")),
        Value::Array(list) if by < 1.0 => list.iter().map(|item| changed(item, by)).collect(),
        Value::Array(list) => list.iter().skip(1).cloned().collect(),
        other => other.clone(),
    }
}
