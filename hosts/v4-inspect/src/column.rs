//! Every change of one value, packed small. `page/data.js` is the reader.
//!
//! A change is a head and a payload, in two streams so that runs of like heads compress. The head is
//! a varint of the ticks since the last change, times 8, plus the [`Kind`]. A number's payload is a
//! zigzag varint of how far it is from a guess. A text's is how many bytes it shares with the last one
//! at its start and at its end, and then the length and the bytes of the rest.

use std::borrow::Cow;

/// JavaScript's arithmetic is exact on differences of whole numbers up to this size.
const LARGEST_WHOLE: i64 = 1 << 48;

/// A value at one tick. Those of a list or an object are in the columns under it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Value<'a> {
    #[default]
    Absent,
    Whole(i64),
    Float(f64),
    Thousandths(i64),
    Text(Cow<'a, str>),
    /// Shown with no quotes: `null`, `true`, a large number, or the name behind a key.
    Word(Cow<'a, str>),
    Object,
    List(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Kind {
    #[default]
    Absent,
    Whole,
    /// The payload is of the bits of an `f32`.
    Float,
    Thousandths,
    Text,
    Word,
    Object,
    List,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Column {
    pub heads: Vec<u8>,
    pub payloads: Vec<u8>,
    pub changes: u32,
    pub last: Value<'static>,
    last_tick: u64,
    last_kind: Kind,
    text: String,
    number: i64,
    /// The last difference between two numbers, and how much of it is guessed to come again.
    step: i64,
    slope: i64,
}

impl Column {
    /// Notes the value at a tick, if it has changed. Returns how many bytes that took.
    pub(crate) fn set(&mut self, tick: u64, value: Value<'_>) -> usize {
        if self.last == value {
            return 0;
        }
        let before = self.heads.len() + self.payloads.len();
        let is_small = |number: i64| (-LARGEST_WHOLE..LARGEST_WHOLE).contains(&number);
        let kind = match &value {
            Value::Absent => Kind::Absent,
            Value::Object => Kind::Object,
            Value::List(length) => self.push_number(Kind::List, *length as i64),
            Value::Whole(number) if is_small(*number) => self.push_number(Kind::Whole, *number),
            Value::Whole(number) => self.push_text(Kind::Word, &number.to_string()),
            Value::Thousandths(number) if is_small(*number) => {
                self.push_number(Kind::Thousandths, *number)
            }
            Value::Thousandths(_) => self.push_text(Kind::Word, "too large to show"),
            Value::Float(number) if was_an_f32(*number) => {
                self.push_number(Kind::Float, (*number as f32).to_bits().into())
            }
            Value::Float(number) => self.push_text(Kind::Word, &format!("{number:?}")),
            Value::Text(text) => self.push_text(Kind::Text, text),
            Value::Word(word) => self.push_text(Kind::Word, word),
        };
        push_varint(&mut self.heads, (tick - self.last_tick) * 8 + kind as u64);
        (self.last_tick, self.last_kind, self.last) = (tick, kind, value.into_owned());
        self.changes += 1;
        self.heads.len() + self.payloads.len() - before
    }

    fn push_number(&mut self, kind: Kind, number: i64) -> Kind {
        if kind != self.last_kind {
            (self.number, self.step, self.slope) = (0, 0, 0);
        }
        let step = number - self.number;
        let miss = step - self.slope;
        push_varint(&mut self.payloads, (miss << 1 ^ miss >> 63) as u64);
        // After a jump, standing still is the better guess.
        self.slope = if (step - self.step).abs() < step.abs() { step } else { 0 };
        (self.number, self.step) = (number, step);
        kind
    }

    fn push_text(&mut self, kind: Kind, text: &str) -> Kind {
        let (old, new) = (self.text.as_bytes(), text.as_bytes());
        let start = old.iter().zip(new).take_while(|(one, other)| one == other).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = ends.take_while(|(one, other)| one == other).count();
        let middle = &new[start..new.len() - end];
        for length in [start, end, middle.len()] {
            push_varint(&mut self.payloads, length as u64);
        }
        self.payloads.extend(middle);
        text.clone_into(&mut self.text);
        kind
    }
}

impl Value<'_> {
    pub(crate) fn thousandths(number: f64) -> Self {
        Value::Thousandths((number * 1000.0).round() as i64)
    }

    fn into_owned(self) -> Value<'static> {
        match self {
            Value::Absent => Value::Absent,
            Value::Whole(number) => Value::Whole(number),
            Value::Float(number) => Value::Float(number),
            Value::Thousandths(number) => Value::Thousandths(number),
            Value::Text(text) => Value::Text(text.into_owned().into()),
            Value::Word(word) => Value::Word(word.into_owned().into()),
            Value::Object => Value::Object,
            Value::List(length) => Value::List(length),
        }
    }
}

/// Whether JSON would write the nearest `f32` as this very number.
fn was_an_f32(number: f64) -> bool {
    serde_json::to_string(&(number as f32)).is_ok_and(|text| text.parse() == Ok(number))
}

fn push_varint(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_count_costs_a_zero_once_its_step_is_known() {
        let mut column = Column::default();
        for tick in 0..5 {
            column.set(tick, Value::Whole(100 + 3 * tick as i64));
        }
        // 100 is 200 in zigzag, which takes two bytes, and 3 is 6.
        assert_eq!(column.payloads, [0xc8, 1, 6, 6, 0, 0]);
        assert_eq!(column.heads, [1, 9, 9, 9, 9]);
    }

    #[test]
    fn a_text_keeps_only_what_differs_from_the_last() {
        let mut column = Column::default();
        column.set(0, Value::Text("a 1 s".into()));
        assert_eq!(column.set(1, Value::Text("a 1 s".into())), 0);
        column.set(2, Value::Text("a 25 s".into()));
        assert_eq!(column.payloads[8..], [2, 2, 2, b'2', b'5']);
    }
}
