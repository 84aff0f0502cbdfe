//! A test for `restore`: damage a saved state in many small ways, and resume each.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{InvalidState, Rng};

/// The ends of the integer types, which are where indices and sums go wrong.
const WHOLE_NUMBERS: [i128; 10] = [
    0,
    -1,
    100,
    u8::MAX as i128,
    u16::MAX as i128,
    i32::MIN as i128,
    i32::MAX as i128,
    u32::MAX as i128,
    i64::MIN as i128,
    u64::MAX as i128,
];
/// The last is infinite as an `f32`.
const FRACTIONS: [f64; 7] = [0.0, 1e-30, -1.0, 5000.0, 3e38, -3e38, 1e39];

/// How the edited saves of an [`edit_test`] fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EditReport {
    /// How many were taken back and played on.
    pub adopted: usize,
    /// How many were refused with a reason.
    pub refused: usize,
}

/// The edits that made an [`edit_test`] panic, one to a line.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} edited saves panicked:\n{}", .0.len(), .0.join("\n"))]
pub struct EditError(Vec<String>);

/// As `Display`, because `unwrap` prints this one.
impl fmt::Debug for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Checks that no small edit to the JSON of `state` can make a game panic.
///
/// Each field in turn gets extreme numbers and other text, and each list loses, repeats and swaps
/// items. `seed` chooses which item of a list is edited, and the order. Of the edits that still
/// deserialize, up to `limit` are passed to `resume`, which should restore the state and play on.
///
/// ```
/// use v4_core::InvalidState;
///
/// const STAGES: [&str; 2] = ["jungle", "base"];
/// let play = |stage: usize| Ok(println!("{}", STAGES[stage]));
/// assert!(v4_core::save::edit_test(&1, 7, 100, play).is_err());
///
/// let report = v4_core::save::edit_test(&1, 7, 100, |stage: usize| {
///     InvalidState::unless(stage < STAGES.len(), "stage", "is not a stage")?;
///     play(stage)
/// })?;
/// assert_eq!(report.adopted, 1);
/// # Ok::<(), v4_core::save::EditError>(())
/// ```
///
/// # Panics
/// If JSON cannot hold `state`.
pub fn edit_test<T: Serialize + DeserializeOwned>(
    state: &T,
    seed: u64,
    limit: usize,
    mut resume: impl FnMut(T) -> Result<(), InvalidState>,
) -> Result<EditReport, EditError> {
    let saved = serde_json::to_string(state).expect("the state should serialize as JSON");
    run(&saved, seed, limit, &mut |json| serde_json::from_str(json).ok().map(&mut resume))
}

/// Gives `None` for JSON that does not deserialize.
type Resume<'a> = dyn FnMut(&str) -> Option<Result<(), InvalidState>> + 'a;

fn run(
    saved: &str,
    seed: u64,
    limit: usize,
    resume: &mut Resume<'_>,
) -> Result<EditReport, EditError> {
    let mut saved: Value = serde_json::from_str(saved).expect("it was just written");
    let (mut report, mut panics) = (EditReport::default(), Vec::new());
    for Edit { pointer, description, value } in edits(&saved, &mut Rng::new(seed)) {
        if report.adopted + report.refused + panics.len() >= limit {
            break;
        }
        let Some(field) = saved.pointer_mut(&pointer) else { continue };
        let original = std::mem::replace(field, value);
        let json = saved.to_string();
        if let Some(field) = saved.pointer_mut(&pointer) {
            *field = original;
        }
        match catch_unwind(AssertUnwindSafe(|| resume(&json))) {
            Ok(None) => {}
            Ok(Some(Ok(()))) => report.adopted += 1,
            Ok(Some(Err(_))) => report.refused += 1,
            Err(_) => panics.push(format!("{pointer} {description}")),
        }
    }
    panics.sort();
    if panics.is_empty() { Ok(report) } else { Err(EditError(panics)) }
}

/// A new value for the field at a JSON pointer.
struct Edit {
    pointer: String,
    description: String,
    value: Value,
}

/// Every edit of every field, shuffled. The items of a list count as one field, so that a crowd of
/// a thousand does not drown the rest.
fn edits(saved: &Value, rng: &mut Rng) -> Vec<Edit> {
    let mut fields = BTreeMap::new();
    list_fields(saved, "", "", &mut fields);
    let mut edits = Vec::new();
    for instances in fields.values() {
        let Some((pointer, value)) = rng.pick(instances) else { continue };
        let mut changes = changes(value, rng);
        if let Some((other, copy)) = rng.pick(instances) {
            changes.push((format!("copied from {other}"), (*copy).clone()));
        }
        for (description, new) in changes.into_iter().filter(|(_, new)| new != *value) {
            edits.push(Edit { pointer: pointer.clone(), description, value: new });
        }
    }
    for last in (1..edits.len()).rev() {
        edits.swap(last, rng.below(last as u32 + 1) as usize);
    }
    edits
}

/// Groups each value, with its pointer, under its `shape`: the pointer without the places in lists.
fn list_fields<'a>(
    value: &'a Value,
    pointer: &str,
    shape: &str,
    fields: &mut BTreeMap<String, Vec<(String, &'a Value)>>,
) {
    fields.entry(shape.into()).or_default().push((pointer.into(), value));
    match value {
        Value::Array(items) => {
            // A short list of unlike things is a tuple, whose places are fields of their own.
            let kind = std::mem::discriminant;
            let is_tuple = items.len() <= 4 && items.iter().any(|it| kind(it) != kind(&items[0]));
            for (at, item) in items.iter().enumerate() {
                let step = if is_tuple { at.to_string() } else { "*".into() };
                list_fields(item, &format!("{pointer}/{at}"), &format!("{shape}/{step}"), fields);
            }
        }
        Value::Object(entries) => {
            for (key, item) in entries {
                let step = if key.parse::<i128>().is_ok() { "*" } else { key };
                let key = key.replace('~', "~0").replace('/', "~1");
                list_fields(item, &format!("{pointer}/{key}"), &format!("{shape}/{step}"), fields);
            }
        }
        _ => {}
    }
}

fn changes(value: &Value, rng: &mut Rng) -> Vec<(String, Value)> {
    let set = |new: Value| (format!("set to {new}"), new);
    let whole = |number: i128| serde_json::Number::from_i128(number).map(Value::Number);
    let mut changes = vec![set(Value::Null)];
    match value {
        Value::Null => changes.extend([0, 1, 100].map(|number| set(number.into()))),
        Value::Bool(flag) => changes.push(set((!flag).into())),
        Value::Number(number) => match number.as_i128() {
            Some(own) => {
                let numbers =
                    BTreeSet::from_iter([own - 1, own + 1].into_iter().chain(WHOLE_NUMBERS));
                changes.extend(numbers.into_iter().filter_map(whole).map(set));
            }
            None => changes.extend(FRACTIONS.map(|number| set(number.into()))),
        },
        Value::String(_) => changes.extend(["", "Unheard.Of"].map(|text| set(text.into()))),
        Value::Array(items) if !items.is_empty() => {
            let at = rng.below(items.len() as u32) as usize;
            let (mut fewer, mut more, mut reversed) = (items.clone(), items.clone(), items.clone());
            fewer.remove(at);
            more.push(items[at].clone());
            reversed.reverse();
            changes.extend([
                ("emptied".into(), Value::Array(Vec::new())),
                (format!("without item {at}"), fewer.into()),
                (format!("with item {at} again"), more.into()),
                ("reversed".into(), reversed.into()),
            ]);
        }
        Value::Array(_) => {}
        Value::Object(entries) => {
            if let Some(key) = rng.pick(&Vec::from_iter(entries.keys())) {
                let mut fewer = entries.clone();
                fewer.remove(*key);
                changes.push((format!("without `{key}`"), fewer.into()));
            }
        }
    }
    changes
}
