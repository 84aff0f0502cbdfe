//! The public type of a formula, and its operators.

use std::ops::{Add, Div, Mul, Neg, Sub};

use serde::Serialize;
use v4_core::content::{Named, Table};
use v4_core::{Name, Seconds};

use super::expr::{Expr, Operator};
use super::{Calculation, NamedInput, Origin};
use crate::Attribute;

/// An amount: in JSON, a number or a line of arithmetic such as
/// `"-caller.Damage * 100 / (100 + target.Armor)"`.
///
/// | Write | For |
/// |---|---|
/// | `level` | the level of the [`Call`](crate::Call) or grant; 1 by default |
/// | `caller.Name` | a value set with [`Call::value`](crate::Call::value) |
/// | `source.Power`, `target.Armor` | an attribute, captured when the effect is sent or lands |
/// | `live(source.Power)`, `live(target.Armor)` | one that is followed while the effect lasts; for a source, see [`Pawn::follow_sources`](crate::Pawn::follow_sources) |
/// | `source.has(State.Angry)`, `target.has(State.Wet)` | 1 if the pawn has the tag or one below it, and otherwise 0 |
/// | `source.stacks(Rage)`, `target.stacks(Burn)` | how many stacks of an effect the pawn has |
/// | `event.amount`, `event.absorbed`, `event.excess` | those of the signal that [triggered](crate::Activation::On) the ability, or that it last waited for |
/// | `event.has(Fire)`, `event.is_from(Fireball)` | whether that signal has a [tag](crate::Cause::tags), or came from an effect or ability |
/// | `hit.amount`, `hit.has(Critical)` | in a [`HitStage`](crate::HitStage), the hit so far |
/// | `hit.roll` | in a stage, a random number from 0 to 1 |
/// | `< <= == != >= >`, `and`, `or`, `not` | conditions: 1 if true, and 0 if false. Any number but 0 counts as true |
/// | `if(condition, a, b)` | `a` if the condition is true, and otherwise `b` |
/// | `curve(level, 1, 10, 5, 50)` | straight lines through (1, 10) and (5, 50), flat beyond them |
/// | `min(a, b)`, `max(a, b)`, `+ - * /`, `( )` | the usual |
/// | `abs(a)`, `ceil(a)`, `floor(a)`, `round(a)`, `sqrt(a)` | the usual, unless you add a calculation of that name |
/// | `falloff(a, b)` | your own [calculation](crate::DefinitionsBuilder::calculation) |
///
/// In Rust, parse such a line, or use the constructors and operators:
///
/// ```
/// # use v4_gameplay::Formula;
/// let mitigated = Formula::caller("Damage") * 100.0 / (Formula::target("Armor") + 100.0);
/// assert_eq!("caller.Damage * 100 / (target.Armor + 100)".parse(), Ok(mitigated));
/// ```
#[doc(alias = "Magnitude")]
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Formula(pub(super) Expr);

impl Formula {
    /// The level at which the effect or ability is used.
    pub fn level() -> Formula {
        Formula(Expr::Read(Origin::Level, "level".into()))
    }

    /// A value that the caller sets.
    #[doc(alias = "SetByCaller")]
    pub fn caller(name: &str) -> Formula {
        Formula(Expr::Read(Origin::Caller, name.into()))
    }

    /// An attribute of the pawn that sends the effect, captured when it is sent.
    pub fn source(attribute: &str) -> Formula {
        Formula(Expr::Read(Origin::Source, attribute.into()))
    }

    /// An attribute of the pawn that receives the effect, captured when it is applied.
    pub fn target(attribute: &str) -> Formula {
        Formula(Expr::Read(Origin::Target, attribute.into()))
    }

    /// Makes the formula track its attributes while the effect lasts, instead of capturing them
    /// once.
    #[must_use]
    pub fn live(mut self) -> Formula {
        self.0.make_live();
        self
    }

    /// The result of a [calculation](crate::DefinitionsBuilder::calculation).
    pub fn calculate(name: &str, arguments: impl IntoIterator<Item = Formula>) -> Formula {
        Formula(Expr::Call(name.into(), arguments.into_iter().map(|formula| formula.0).collect()))
    }

    /// Maps this formula's value through straight lines between `points`, held flat beyond them.
    #[must_use]
    pub fn curve(self, points: impl IntoIterator<Item = (f32, f32)>) -> Formula {
        let mut points: Vec<_> = points.into_iter().collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        Formula(Expr::Curve(Box::new(self.0), points))
    }

    /// The value, if it is finite and `read` has every input.
    #[inline]
    pub(crate) fn value(
        &self,
        calculations: &Table<Calculation>,
        read: &impl Fn(Origin, &Name<Attribute>) -> Option<f32>,
    ) -> Option<f32> {
        match self.0 {
            Expr::Number(number) => Some(number),
            _ => self.0.value(calculations, read).map(|value| value as f32),
        }
        .filter(|value| value.is_finite())
    }

    pub(crate) fn constant(&self) -> Option<f32> {
        if let Expr::Number(number) = self.0 { Some(number) } else { None }
    }

    /// Everything that it reads.
    pub(crate) fn inputs(&self) -> Vec<NamedInput> {
        let mut inputs = Vec::new();
        self.0.visit(&mut |expr| {
            if let Expr::Read(origin, name) = expr {
                inputs.push((*origin, name.clone()));
            }
        });
        inputs
    }

    /// What is wrong with it whatever its inputs turn out to be.
    pub(crate) fn faults(&self, calculations: &Table<Calculation>) -> Vec<String> {
        let mut faults = Vec::new();
        self.0.visit(&mut |expr| match expr {
            Expr::Number(number) if !number.is_finite() => {
                faults.push(format!("{number} is not a usable number"));
            }
            Expr::Binary(Operator::Divide, sides)
                if sides[1].value(calculations, &|_, _| None) == Some(0.0) =>
            {
                faults.push("this divides by zero".into());
            }
            Expr::Curve(_, points) if points.is_empty() => {
                faults.push("a curve needs a point".into())
            }
            Expr::Call(name, given) => match calculations.find(name.as_str()) {
                Ok(Calculation { arguments, .. }) if *arguments != given.len() => {
                    faults
                        .push(format!("`{name}` takes {arguments} arguments, not {}", given.len()));
                }
                found => faults.extend(found.err().map(String::from)),
            },
            _ => {}
        });
        faults
    }
}

impl From<f32> for Formula {
    fn from(number: f32) -> Self {
        Formula(Expr::Number(number))
    }
}

impl From<Seconds> for Formula {
    fn from(time: Seconds) -> Self {
        time.0.into()
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident => $operator:ident),*) => {$(
        impl<R: Into<Formula>> $trait<R> for Formula {
            type Output = Formula;
            fn $method(self, right: R) -> Formula {
                Formula(Expr::Binary(Operator::$operator, Box::new([self.0, right.into().0])))
            }
        }
    )*};
}

operators!(Add::add => Add, Sub::sub => Subtract, Mul::mul => Multiply, Div::div => Divide);

impl Neg for Formula {
    type Output = Formula;
    fn neg(self) -> Formula {
        match self.0 {
            Expr::Number(number) => Formula::from(-number),
            _ => Formula::from(0.0).sub(self),
        }
    }
}

impl Named for Formula {
    const KIND: &'static str = "formula";
}
