//! Plays a file with each of its keys changed, and asks the reader which keys it accepts.
//!
//! A table has a row to a line: a JSON pointer, or several joined by commas, and values to put there.
//!
//! | Row | Holds if |
//! |---|---|
//! | `/speed 2 3` | the file as it is, with 2 and with 3 all play differently |
//! | `/speed 0 ! too slow` | the file is refused with those words |
//! | `/speed 2 ~` | nothing changes, and nothing is meant to |

use std::collections::BTreeSet;
use std::error::Error;

use serde_json::{Value, json};
use v4_core::content::Document;

/// All that a scenario showed, or why its file was refused.
pub(super) type Trace = Result<String, Box<dyn Error>>;

/// No format has this key or value, nor one like it.
const UNKNOWN: &str = "zzzzzzzz";

/// A key or a value of an enum, after the list of all that the reader expects in its place.
type Word = (String, String);

#[track_caller]
pub(super) fn assert_keys_matter(file: &str, table: &str, play: impl Fn(&Document) -> Trace) {
    let faults = faults(file, table, &play);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults(file: &str, table: &str, play: &dyn Fn(&Document) -> Trace) -> Vec<String> {
    let file: Value = serde_json::from_str(file).expect("the file is JSON");
    let mut survey = Survey { play, accepted: BTreeSet::new(), tried: BTreeSet::new() };
    let usual = survey.play(&file).expect("the file is valid");
    assert_eq!(survey.play(&file).as_ref(), Ok(&usual), "the scenario is not repeatable");
    survey.discover(&file, "");
    let version = file.get("version").map(|_| "/version 99 ! format version 99");
    let rows = table.lines().map(str::trim).filter(|row| !row.is_empty()).chain(version);
    let mut faults = Vec::from_iter(rows.filter_map(|row| survey.row(&file, &usual, row).err()));
    let untried = survey.accepted.difference(&survey.tried);
    faults.extend(untried.map(|(among, word)| format!("no row tries `{word}`, of {among}")));
    faults
}

struct Survey<'a> {
    play: &'a dyn Fn(&Document) -> Trace,
    accepted: BTreeSet<Word>,
    tried: BTreeSet<Word>,
}

impl Survey<'_> {
    fn play(&self, file: &Value) -> Result<String, String> {
        (self.play)(&Document::new("test.json", &file.to_string())).map_err(|why| why.to_string())
    }

    fn row(&mut self, file: &Value, usual: &str, row: &str) -> Result<(), String> {
        let (change, refusal) = row.split_once(" ! ").map_or((row, None), |(a, b)| (a, Some(b)));
        let (pointers, values) = change.split_once(' ').expect("a pointer and values");
        let (values, is_inert) = values.strip_suffix(" ~").map_or((values, false), |it| (it, true));
        let mut seen = BTreeSet::from([usual.to_owned()]);
        pointers.split(',').for_each(|pointer| self.note_tried(file, pointer));
        for value in serde_json::Deserializer::from_str(values).into_iter::<Value>() {
            let value = value.expect("the values are JSON");
            let changed = pointers.split(',').fold(file.clone(), |file, at| with(file, at, &value));
            for pointer in pointers.split(',') {
                self.discover(&changed, pointer);
                self.tried.extend(self.variant_at(&changed, pointer));
                let keys = self.keys(&changed, pointer).into_iter();
                self.tried.extend(keys.filter(|(_, key)| variant_name(&value) == Some(key)));
            }
            let trace = match (self.play(&changed), refusal) {
                (Ok(trace), None) => trace,
                (Err(why), Some(words)) if why.contains(words) => why,
                (Err(why), _) => return Err(format!("{pointers}: {value} is refused: {why}")),
                (Ok(_), Some(_)) => return Err(format!("{pointers}: {value} is not refused")),
            };
            if seen.insert(trace) == is_inert {
                let what = if is_inert { "something" } else { "nothing" };
                return Err(format!("{pointers}: {value} changes {what}"));
            }
        }
        Ok(())
    }

    /// Adds all that the reader accepts at `pointer` and below it.
    fn discover(&mut self, file: &Value, pointer: &str) {
        self.accepted.extend([self.keys(file, pointer), self.variants(file, pointer)].concat());
        let children = match file.pointer(pointer) {
            Some(Value::Object(members)) => Vec::from_iter(members.keys().cloned()),
            Some(Value::Array(items)) => Vec::from_iter((0..items.len()).map(|at| at.to_string())),
            _ => Vec::new(),
        };
        children.iter().for_each(|child| self.discover(file, &format!("{pointer}/{child}")));
    }

    /// Marks each key on the way to `pointer`, and the enum's value that is there.
    fn note_tried(&mut self, file: &Value, mut pointer: &str) {
        self.tried.extend(self.variant_at(file, pointer));
        while let Some((parent, key)) = pointer.rsplit_once('/') {
            let words = [self.keys(file, parent), self.variants(file, parent)].concat();
            self.tried.extend(words.into_iter().filter(|(_, word)| word == key));
            pointer = parent;
        }
    }

    fn variant_at(&self, file: &Value, pointer: &str) -> Option<Word> {
        let name = variant_name(file.pointer(pointer)?)?;
        self.variants(file, pointer).into_iter().find(|(_, word)| word == name)
    }

    fn keys(&self, file: &Value, pointer: &str) -> Vec<Word> {
        if !file.pointer(pointer).is_some_and(Value::is_object) {
            return Vec::new();
        }
        self.expected("key", &with(file.clone(), &format!("{pointer}/{UNKNOWN}"), &json!(0)))
    }

    fn variants(&self, file: &Value, pointer: &str) -> Vec<Word> {
        if pointer.is_empty() || file.pointer(pointer).and_then(variant_name).is_none() {
            return Vec::new();
        }
        self.expected("value", &with(file.clone(), pointer, &json!(UNKNOWN)))
    }

    /// What the reader lists as it refuses the unknown key or value in `file`.
    fn expected(&self, kind: &str, file: &Value) -> Vec<Word> {
        let why = self.play(file).err().unwrap_or_default();
        let Some((_, hint)) = why.split_once(&format!(" {kind} `{UNKNOWN}`; ")) else {
            return Vec::new();
        };
        let list = hint.lines().next().and_then(|hint| hint.strip_prefix("expected one of "));
        let list = list.expect("the reader lists all that it expects");
        let word = |word: &str| (format!("the {kind}s {list}"), word.trim_matches('`').into());
        list.split(", ").map(word).collect()
    }
}

/// An enum is written as a string, or as an object with one key.
fn variant_name(value: &Value) -> Option<&str> {
    match value {
        Value::Object(members) if members.len() == 1 => members.keys().next().map(String::as_str),
        other => other.as_str(),
    }
}

fn with(mut file: Value, pointer: &str, value: &Value) -> Value {
    let (parent, key) = pointer.rsplit_once('/').expect("a pointer");
    match file.pointer_mut(parent).unwrap_or_else(|| panic!("the file has no {parent}")) {
        Value::Array(items) if key == items.len().to_string() => items.push(value.clone()),
        Value::Array(items) => items[key.parse::<usize>().expect("an index")] = value.clone(),
        object => object[key] = value.clone(),
    }
    file
}

#[test]
fn a_dead_key_a_key_with_no_row_and_a_value_with_no_row_are_each_found() {
    #[derive(serde::Deserialize)]
    struct Gun {
        damage: u32,
        #[serde(rename = "recoil")]
        _recoil: Option<u32>,
        #[serde(rename = "spread")]
        _spread: Option<u32>,
        sound: v4_core::takedowns::Sound,
    }
    let play = |file: &Document| -> Trace {
        let Gun { damage, sound, .. } = file.read()?;
        Ok(format!("{damage} {sound:?}"))
    };
    let table = "/damage 2 \n /recoil 5 \n /sound \"quiet\"";
    assert_eq!(
        faults(r#"{ "damage": 1, "sound": "loud" }"#, table, &play),
        [
            "/recoil: 5 changes nothing",
            "no row tries `spread`, of the keys `damage`, `recoil`, `sound`, `spread`",
            "no row tries `silent`, of the values `loud`, `quiet`, `silent`",
        ]
    );
}
