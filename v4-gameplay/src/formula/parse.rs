use std::str::FromStr;

use serde::{Deserialize, de};
use v4_core::Tag;
use v4_core::content::UnknownName;

use super::expr::{Expr, Operator};
use super::{Formula, Origin, Owner};
use crate::number_or_text::NumberOrText;

/// Also bounds the depth of a formula, and so the stack that it needs.
const MAX_LENGTH: usize = 500;

/// Text that is not a [`Formula`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} (at character {column} of the formula)")]
pub struct InvalidFormula {
    cause: String,
    column: usize,
}

type Parsed = Result<Formula, InvalidFormula>;

pub(super) fn formula(text: &str) -> Parsed {
    let mut parser = Parser { text, rest: text };
    if text.len() > MAX_LENGTH {
        return Err(parser.fault(format!("a formula may be at most {MAX_LENGTH} bytes long")));
    }
    let formula = parser.either()?;
    match parser.rest.trim_start().chars().next() {
        None => Ok(formula),
        Some('&' | '|' | '=') => Err(parser.fault("write `and`, `or` or `==`")),
        Some('<' | '>') => Err(parser.fault("join two comparisons with `and`")),
        Some('%') => Err(parser.fault("write a share as a number, such as 0.2")),
        Some(_) => Err(parser.fault("expected an operator, such as `+` or `and`, or the end")),
    }
}

fn binary(operator: Operator, left: Formula, right: Formula) -> Formula {
    Formula(Expr::Binary(operator, Box::new([left.0, right.0])))
}

fn choice(condition: Formula, yes: Formula, no: Formula) -> Formula {
    Formula(Expr::If(Box::new([condition.0, yes.0, no.0])))
}

/// 1 or 0.
fn truth(value: Formula) -> Formula {
    binary(Operator::Unequal, value, 0.0.into())
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn fault(&self, cause: impl Into<String>) -> InvalidFormula {
        let read = &self.text[..self.text.len() - self.rest.len()];
        InvalidFormula { cause: cause.into(), column: read.chars().count() + 1 }
    }

    fn eat(&mut self, symbol: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let part_of_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
        let end = self.rest.find(|c| !part_of_word(c)).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(end);
        word
    }

    fn eat_word(&mut self, wanted: &str) -> bool {
        self.rest = self.rest.trim_start();
        let mut ahead = Parser { text: self.text, rest: self.rest };
        ahead.word().eq_ignore_ascii_case(wanted).then(|| self.rest = ahead.rest).is_some()
    }

    fn either(&mut self) -> Parsed {
        let mut either = self.both()?;
        while self.eat_word("or") {
            either = choice(either, 1.0.into(), truth(self.both()?));
        }
        Ok(either)
    }

    fn both(&mut self) -> Parsed {
        let mut both = self.comparison()?;
        while self.eat_word("and") {
            both = choice(both, truth(self.comparison()?), 0.0.into());
        }
        Ok(both)
    }

    fn comparison(&mut self) -> Parsed {
        if self.eat_word("not") {
            return Ok(binary(Operator::Equal, self.comparison()?, 0.0.into()));
        }
        let left = self.sum()?;
        let signs = [
            ("<=", Operator::AtMost),
            (">=", Operator::AtMost),
            ("<", Operator::Less),
            (">", Operator::Less),
            ("==", Operator::Equal),
            ("!=", Operator::Unequal),
        ];
        let found = signs.into_iter().find(|(sign, _)| self.rest.starts_with(sign));
        let Some((sign, operator)) = found else { return Ok(left) };
        self.rest = &self.rest[sign.len()..];
        let right = self.sum()?;
        Ok(match sign.starts_with('>') {
            true => binary(operator, right, left),
            false => binary(operator, left, right),
        })
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        loop {
            sum = if self.eat('+') {
                sum + self.product()?
            } else if self.eat('-') {
                sum - self.product()?
            } else {
                return Ok(sum);
            };
        }
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.factor()?;
        loop {
            product = if self.eat('*') {
                product * self.factor()?
            } else if self.eat('/') {
                product / self.factor()?
            } else {
                return Ok(product);
            };
        }
    }

    fn factor(&mut self) -> Parsed {
        if self.eat('-') {
            return Ok(-self.factor()?);
        } else if self.eat('+') {
            return self.factor();
        } else if self.eat('(') {
            let inner = self.either()?;
            return if self.eat(')') { Ok(inner) } else { Err(self.fault("expected `)`")) };
        }
        let start = self.fault("expected a number, a name or `(`");
        let word = self.word();
        let term = match word.chars().next() {
            None => return Err(start),
            Some('0'..='9' | '.') => word
                .parse::<f32>()
                .map(Formula::from)
                .map_err(|_| format!("`{word}` is not a number")),
            Some(_) if self.eat('(') => match question(word) {
                Some(origin) => {
                    let name = self.name()?;
                    origin.and_then(|origin| about(origin, name))
                }
                None => call(word, self.arguments()?),
            },
            Some(_) => variable(word),
        };
        term.map_err(|cause| InvalidFormula { cause, ..start })
    }

    /// All up to the closing bracket, since a name may have any other character.
    fn name(&mut self) -> Result<&'a str, InvalidFormula> {
        let (name, rest) = self.rest.split_once(')').ok_or_else(|| self.fault("expected `)`"))?;
        self.rest = rest;
        Ok(name.trim().trim_matches(['\'', '"']))
    }

    fn arguments(&mut self) -> Result<Vec<Formula>, InvalidFormula> {
        let mut arguments = Vec::new();
        while !self.eat(')') {
            if !arguments.is_empty() && !self.eat(',') {
                return Err(self.fault("expected `,` or `)`"));
            }
            arguments.push(self.either()?);
        }
        Ok(arguments)
    }
}

fn variable(word: &str) -> Result<Formula, String> {
    let (owner, name) = word.split_once('.').unwrap_or((word, ""));
    match (&*owner.to_lowercase(), name) {
        ("level", "") => Ok(Formula::level()),
        (_, "") => Err(format!("`{word}` needs an owner: `caller.`, `source.` or `target.`")),
        ("caller", _) => Ok(Formula::caller(name)),
        ("source", _) => Ok(Formula::source(name)),
        ("target", _) => Ok(Formula::target(name)),
        ("event", _) => one_of(Origin::Event, name, &["amount", "absorbed", "excess"]),
        ("hit", _) if name.eq_ignore_ascii_case("roll") => one_of(Origin::HitRoll, name, &["roll"]),
        ("hit", _) => one_of(Origin::Hit, name, &["amount", "roll"]),
        _ => Err(UnknownName::new("owner", owner, OWNERS).into()),
    }
}

const OWNERS: [&str; 5] = ["caller", "source", "target", "event", "hit"];

fn one_of(origin: Origin, name: &str, known: &[&str]) -> Result<Formula, String> {
    match known.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        true => Ok(Formula(Expr::Read(origin, name.into()))),
        false => Err(UnknownName::new("value", name, known.iter().copied()).into()),
    }
}

const QUESTIONS: [(&str, Origin); 7] = [
    ("source.has", Origin::SourceTag),
    ("target.has", Origin::TargetTag),
    ("source.stacks", Origin::SourceStacks),
    ("target.stacks", Origin::TargetStacks),
    ("event.has", Origin::EventTag),
    ("event.is_from", Origin::EventFrom),
    ("hit.has", Origin::HitTag),
];

/// What a call such as `target.has(…)` reads; `None` if it has no owner, and so is a function.
fn question(word: &str) -> Option<Result<Origin, String>> {
    let (owner, _) = word.split_once('.')?;
    OWNERS.iter().any(|known| known.eq_ignore_ascii_case(owner)).then(|| {
        let found = QUESTIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
        let unknown = || UnknownName::new("function", word, QUESTIONS.map(|(known, _)| known));
        found.map(|(_, origin)| *origin).ok_or_else(|| unknown().into())
    })
}

fn about(origin: Origin, name: &str) -> Result<Formula, String> {
    if !matches!(origin, Origin::SourceStacks | Origin::TargetStacks | Origin::EventFrom) {
        name.parse::<Tag>().map_err(|fault| fault.to_string())?;
    }
    Ok(Formula(Expr::Read(origin, name.into())))
}

fn call(name: &str, arguments: Vec<Formula>) -> Result<Formula, String> {
    let pick = |operator, a: &Formula, b: &Formula| Ok(binary(operator, a.clone(), b.clone()));
    let is_captured = |(origin, _): &(Origin, _)| {
        matches!(origin.owner(), Owner::Source | Owner::Target) && !origin.is_attribute()
    };
    match (&*name.to_lowercase(), &arguments[..]) {
        ("live", [inner]) if inner.inputs().iter().any(is_captured) => {
            Err("`live` follows only attributes; for a tag, use `active_while`".into())
        }
        ("if", [condition, yes, no]) => Ok(choice(condition.clone(), yes.clone(), no.clone())),
        ("if", _) => Err("`if` takes a condition and two values".into()),
        ("live", [inner]) => Ok(inner.clone().live()),
        ("min", [a, b]) => pick(Operator::Min, a, b),
        ("max", [a, b]) => pick(Operator::Max, a, b),
        ("curve", [x, points @ ..]) if !points.is_empty() => {
            let point = |pair: &[Formula]| match pair {
                [Formula(Expr::Number(x)), Formula(Expr::Number(y))] => Ok((*x, *y)),
                _ => Err("a curve's points are pairs of plain numbers"),
            };
            Ok(x.clone().curve(points.chunks(2).map(point).collect::<Result<Vec<_>, _>>()?))
        }
        ("live", _) => Err("`live` takes one argument".into()),
        ("min" | "max", _) => Err(format!("`{name}` takes two arguments")),
        ("curve", _) => Err("`curve` takes a value and at least one point".into()),
        _ => Ok(Formula::calculate(name, arguments)),
    }
}

impl FromStr for Formula {
    type Err = InvalidFormula;
    fn from_str(text: &str) -> Result<Self, InvalidFormula> {
        formula(text)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match NumberOrText::deserialize(from)? {
            NumberOrText::Number(number) => Ok(number.into()),
            NumberOrText::Text(text) => text.parse().map_err(de::Error::custom),
        }
    }
}

#[cfg(feature = "schema")]
v4_core::written_as!([] Formula => { "type": ["number", "string"] });
