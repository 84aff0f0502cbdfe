//! Finding where two runs part.

use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::Value;
use v4_core::Tick;

use crate::{InspectError, Source};

/// A value is cut off after so many letters in a sentence. The page's tree has it whole.
const LONGEST_QUOTE: usize = 200;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Parting {
    /// The first tick whose state differs.
    pub tick: Tick,
    /// What may have led to that, a sentence each.
    pub causes: Vec<String>,
}

impl Parting {
    /// Plays both runs, and compares their hashes.
    pub(crate) fn find(a: &mut dyn Source, b: &mut dyn Source) -> Result<Parting, InspectError> {
        let mut ticks_of_a = Vec::new();
        a.play(&mut |_, moment| {
            ticks_of_a.push((moment.hash(), moment.inputs()));
            ControlFlow::Continue(())
        })?;
        let (mut tick, mut last_shared, mut input) = (None, Tick(0), None);
        b.play(&mut |now, moment| {
            let Some((hash, inputs)) = ticks_of_a.get(now.0 as usize) else {
                return ControlFlow::Break(());
            };
            input = input.take().or_else(|| differing_input(now, inputs, &moment.inputs()));
            (last_shared, tick) = (now, (*hash != moment.hash()).then_some(now));
            tick.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
        })?;

        let mut causes = differing_setup(&a.setup(), &b.setup());
        causes.extend(input);
        match tick {
            Some(_) if causes.is_empty() => causes.push(
                "The setups and all inputs until then are the same. So the content differs, or \
                a step depends on something outside the state."
                    .into(),
            ),
            Some(_) => {}
            None if a.last_tick() == b.last_tick() => {
                return Err(InspectError::NoDifference { last: last_shared });
            }
            None => {
                let shorter = if a.last_tick() < b.last_tick() { "A" } else { "B" };
                causes.push(format!("The states agree until {shorter} ends, here."));
            }
        }
        Ok(Parting { tick: tick.unwrap_or(last_shared), causes })
    }
}

fn differing_input(tick: Tick, a: &str, b: &str) -> Option<String> {
    if a == b {
        return None;
    }
    let [a, b] = [a, b].map(|json| serde_json::from_str::<Vec<Value>>(json).unwrap_or_default());
    let seat = (0..a.len().max(b.len())).find(|seat| a.get(*seat) != b.get(*seat))?;
    let [a, b] = [a.get(seat), b.get(seat)]
        .map(|input| quote(input.map(|input| input.get("present").unwrap_or(input))));
    Some(format!(
        "Player {}'s input first differs at tick {tick}. As recorded, it is {a} in A, and {b} in B.",
        seat + 1
    ))
}

fn differing_setup(a: &str, b: &str) -> Vec<String> {
    let sentence = |what: &str, a: Option<&Value>, b: Option<&Value>| {
        (a != b).then(|| format!("{what} is {} in A, and {} in B.", quote(a), quote(b)))
    };
    match [a, b].map(|json| serde_json::from_str(json).unwrap_or(Value::Null)) {
        [Value::Object(a), Value::Object(b)] => {
            let keys = a.keys().chain(b.keys().filter(|key| !a.contains_key(*key)));
            keys.filter_map(|key| sentence(&format!("The setup's {key}"), a.get(key), b.get(key)))
                .collect()
        }
        [a, b] => Vec::from_iter(sentence("The setup", Some(&a), Some(&b))),
    }
}

fn quote(value: Option<&Value>) -> String {
    let text = value.map_or("missing".into(), Value::to_string);
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
