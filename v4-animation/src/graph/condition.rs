//! When a transition is taken, such as `speed > 0.1 and not crouching`.

use v4_core::content::{Table, UnknownName};

use super::{Parameter, ParameterKind};

/// The words that a condition gives a meaning, which no parameter can be named.
pub(super) const RESERVED: [&str; 7] = ["and", "or", "not", "done", "time", "true", "false"];
const MAX_LENGTH: usize = 1000;

/// It holds if every test of any one list does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Condition(Vec<Vec<Test>>);

#[derive(Clone, Copy, Debug)]
struct Test {
    left: Operand,
    /// Whether it passes when the left is less than the right, equal to it, and greater.
    passes: [bool; 3],
    right: Operand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operand {
    Number(f32),
    Parameter(usize),
    Trigger(usize),
    Done,
    Time,
}

/// What a condition can ask about.
pub(crate) struct Facts<F> {
    pub parameter: F,
    /// Whether the state has played through once.
    pub is_done: bool,
    /// The seconds since it was entered.
    pub time: f32,
}

fn comparison(word: &str) -> Option<[bool; 3]> {
    Some(match word {
        "<" => [true, false, false],
        "<=" => [true, true, false],
        "==" => [false, true, false],
        "!=" => [true, false, true],
        ">=" => [false, true, true],
        ">" => [false, false, true],
        _ => return None,
    })
}

fn operand(word: &str, parameters: &Table<Parameter>) -> Result<Operand, String> {
    match (word, word.parse::<f32>(), parameters.get(word)) {
        ("done", ..) => Ok(Operand::Done),
        ("true" | "false", ..) => Ok(Operand::Number(f32::from(word == "true"))),
        ("time", ..) => Ok(Operand::Time),
        (_, _, Some(parameter)) if parameter.kind == ParameterKind::Trigger => {
            Ok(Operand::Trigger(parameter.index))
        }
        (_, _, Some(parameter)) => Ok(Operand::Parameter(parameter.index)),
        (_, Ok(number), _) if number.is_finite() => Ok(Operand::Number(number)),
        _ => {
            let known = parameters.names_near(word).chain(["done", "time"]);
            Err(UnknownName::new("parameter", word, known).into())
        }
    }
}

fn test(words: &[&str], parameters: &Table<Parameter>) -> Result<Test, String> {
    let operand = |word| operand(word, parameters);
    match *words {
        ["not", ref rest @ ..] if !rest.is_empty() => {
            test(rest, parameters).map(|test| Test { passes: test.passes.map(|it| !it), ..test })
        }
        [flag] => Ok(Test {
            left: operand(flag)?,
            passes: [true, false, true],
            right: Operand::Number(0.0),
        }),
        [left, sign, right] if let Some(passes) = comparison(sign) => {
            Ok(Test { left: operand(left)?, passes, right: operand(right)? })
        }
        _ => Err(format!(
            "expected a test such as `speed > 1`, `crouching` or `not done`, and found `{}`; join tests with `and` and `or`",
            words.join(" ")
        )),
    }
}

impl Condition {
    pub(super) fn parse(text: &str, parameters: &Table<Parameter>) -> Result<Condition, String> {
        if text.len() > MAX_LENGTH {
            return Err(format!("a condition has at most {MAX_LENGTH} bytes"));
        } else if text.contains(['(', ')']) {
            return Err("a condition has no brackets; `and` binds more tightly than `or`".into());
        }
        let letters = Vec::from_iter(text.to_ascii_lowercase().chars());
        let runs = letters.chunk_by(|a, b| "<>=!".contains(*a) == "<>=!".contains(*b));
        let spaced = Vec::from_iter(runs.map(String::from_iter)).join(" ");
        let words = Vec::from_iter(spaced.split_whitespace());
        let all_of = |words: &[&str]| {
            words.split(|word| *word == "and").map(|it| test(it, parameters)).collect()
        };
        words.split(|word| *word == "or").map(all_of).collect::<Result<_, _>>().map(Condition)
    }

    pub(crate) fn holds(&self, facts: &Facts<impl Fn(usize) -> f32>, needs: Needs) -> bool {
        let value = |operand| match operand {
            Operand::Number(number) => number,
            Operand::Parameter(index) | Operand::Trigger(index) => (facts.parameter)(index),
            Operand::Done => f32::from(facts.is_done),
            Operand::Time => facts.time,
        };
        let passes = |test: &Test| {
            let (left, right) = (value(test.left), value(test.right));
            test.passes[usize::from(left >= right) + usize::from(left > right)]
        };
        let is_an_event = |test: &Test| {
            matches!(test.left, Operand::Trigger(_) | Operand::Done) && value(test.left) != 0.0
        };
        let counts = |tests: &&Vec<Test>| needs == Needs::Nothing || tests.iter().any(is_an_event);
        self.0.iter().filter(counts).any(|tests| tests.iter().all(passes))
    }
}

/// What must be among the tests that pass.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Needs {
    Nothing,
    /// A trigger that has fired, or `done`. A flag alone would restart a state in every step.
    AnEvent,
}
