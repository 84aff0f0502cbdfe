use std::str::FromStr;

use serde::{Deserialize, de};
use v4_core::content::UnknownName;

use super::Formula;
use super::expr::{Expr, Operator};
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
    let formula = parser.sum()?;
    match parser.rest.trim_start() {
        "" => Ok(formula),
        _ => Err(parser.fault("expected `+`, `-`, `*`, `/` or the end")),
    }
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
            let inner = self.sum()?;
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
            Some(_) if self.eat('(') => call(word, self.arguments()?),
            Some(_) => variable(word),
        };
        term.map_err(|cause| InvalidFormula { cause, ..start })
    }

    fn arguments(&mut self) -> Result<Vec<Formula>, InvalidFormula> {
        let mut arguments = Vec::new();
        while !self.eat(')') {
            if !arguments.is_empty() && !self.eat(',') {
                return Err(self.fault("expected `,` or `)`"));
            }
            arguments.push(self.sum()?);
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
        _ => Err(UnknownName::new("owner", owner, ["caller", "source", "target"]).into()),
    }
}

fn call(name: &str, arguments: Vec<Formula>) -> Result<Formula, String> {
    let pick = |operator, a: &Formula, b: &Formula| {
        Ok(Formula(Expr::Binary(operator, Box::new([a.0.clone(), b.0.clone()]))))
    };
    match (&*name.to_lowercase(), &arguments[..]) {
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
