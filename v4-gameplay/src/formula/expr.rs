//! A formula as a tree, and its value.

use serde::Serialize;
use v4_core::Name;
use v4_core::content::{Named, Table};

use super::Origin;
use crate::Attribute;

/// The user's own function, which formulas call by name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calculation {
    pub arguments: usize,
    pub function: fn(&[f32]) -> f32,
}

impl Calculation {
    /// Those that every game has. Each is exact on every machine.
    pub(crate) fn built_in() -> [(&'static str, Calculation); 5] {
        let unary = |function| Calculation { arguments: 1, function };
        [
            ("abs", unary(|given| given[0].abs())),
            ("ceil", unary(|given| given[0].ceil())),
            ("floor", unary(|given| given[0].floor())),
            ("round", unary(|given| given[0].round())),
            ("sqrt", unary(|given| given[0].sqrt())),
        ]
    }
}

impl Named for Calculation {
    const KIND: &'static str = "calculation";
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Less,
    AtMost,
    Equal,
    Unequal,
}

impl Operator {
    #[inline]
    fn of(self, left: f64, right: f64) -> f64 {
        // Attributes are `f32`, so `target.Health == 0.1 * 3` must not see the digits beyond.
        let compare = |holds: fn(f32, f32) -> bool| f64::from(holds(left as f32, right as f32));
        match self {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide => left / right,
            Operator::Min if right < left => right,
            Operator::Max if right > left => right,
            Operator::Min | Operator::Max => left,
            Operator::Less => compare(|left, right| left < right),
            Operator::AtMost => compare(|left, right| left <= right),
            Operator::Equal => compare(|left, right| left == right),
            Operator::Unequal => compare(|left, right| left != right),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) enum Expr {
    Number(f32),
    Read(Origin, Name<Attribute>),
    Binary(Operator, Box<[Expr; 2]>),
    /// Points are in order of x, and there is at least one.
    Curve(Box<Expr>, Vec<(f32, f32)>),
    Call(Name<Calculation>, Vec<Expr>),
    /// The second if the first is not 0, and otherwise the third. Only that one is worked out.
    If(Box<[Expr; 3]>),
}

impl Expr {
    /// Numbers and inputs, which are most of any formula, take no call.
    #[inline(always)]
    pub(super) fn value(
        &self,
        calculations: &Table<Calculation>,
        read: &impl Fn(Origin, &Name<Attribute>) -> Option<f32>,
    ) -> Option<f64> {
        match self {
            Expr::Number(number) => Some(f64::from(*number)),
            Expr::Read(origin, name) => read(*origin, name).map(f64::from),
            _ => self.compound_value(calculations, read),
        }
        .filter(|value| value.is_finite())
    }

    fn compound_value(
        &self,
        calculations: &Table<Calculation>,
        read: &impl Fn(Origin, &Name<Attribute>) -> Option<f32>,
    ) -> Option<f64> {
        let of = |expr: &Expr| expr.value(calculations, read);
        Some(match self {
            Expr::Number(_) | Expr::Read(..) => of(self)?,
            Expr::Binary(operator, sides) => operator.of(of(&sides[0])?, of(&sides[1])?),
            Expr::If(parts) => of(&parts[if of(&parts[0])? != 0.0 { 1 } else { 2 }])?,
            Expr::Curve(x, points) => f64::from(on_curve(points, of(x)? as f32)?),
            Expr::Call(name, given) => {
                let mut arguments = [0.0; MAX_ARGUMENTS];
                for (argument, expr) in arguments.iter_mut().zip(given) {
                    *argument = of(expr)? as f32;
                }
                let calculation =
                    calculations.get(name).filter(|it| it.arguments == given.len())?;
                f64::from((calculation.function)(arguments.get(..given.len())?))
            }
        })
    }

    pub(super) fn visit(&self, see: &mut impl FnMut(&Expr)) {
        see(self);
        match self {
            Expr::Number(_) | Expr::Read(..) => {}
            Expr::Binary(_, sides) => sides.iter().for_each(|side| side.visit(see)),
            Expr::Curve(x, _) => x.visit(see),
            Expr::Call(_, given) => given.iter().for_each(|argument| argument.visit(see)),
            Expr::If(parts) => parts.iter().for_each(|part| part.visit(see)),
        }
    }

    pub(super) fn make_live(&mut self) {
        match self {
            Expr::Read(origin @ Origin::Source, _) => *origin = Origin::LiveSource,
            Expr::Read(origin @ Origin::Target, _) => *origin = Origin::LiveTarget,
            Expr::Number(_) | Expr::Read(..) => {}
            Expr::Binary(_, sides) => sides.iter_mut().for_each(Expr::make_live),
            Expr::Curve(x, _) => x.make_live(),
            Expr::Call(_, given) => given.iter_mut().for_each(Expr::make_live),
            Expr::If(parts) => parts.iter_mut().for_each(Expr::make_live),
        }
    }
}

/// Arguments go on the stack, so that working out a formula never allocates.
pub(crate) const MAX_ARGUMENTS: usize = 8;

fn on_curve(points: &[(f32, f32)], x: f32) -> Option<f32> {
    let after = points.partition_point(|point| point.0 <= x);
    match (after.checked_sub(1).and_then(|before| points.get(before)), points.get(after)) {
        (Some(&(x0, y0)), Some(&(x1, y1))) => Some(y0 + (y1 - y0) * (x - x0) / (x1 - x0)),
        (before, after) => before.or(after).map(|point| point.1),
    }
}
