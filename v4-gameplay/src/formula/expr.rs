//! A formula as a tree, and its value.

use serde::Serialize;
use v4_core::Name;
use v4_core::content::{Named, Table};

use super::{Input, Origin};
use crate::Attribute;

/// The user's own function, which formulas call by name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calculation {
    pub arguments: usize,
    pub function: fn(&[f32]) -> f32,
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
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) enum Expr {
    Number(f32),
    Read(Origin, Name<Attribute>),
    Binary(Operator, Box<[Expr; 2]>),
    /// Points are in order of x, and there is at least one.
    Curve(Box<Expr>, Vec<(f32, f32)>),
    Call(Name<Calculation>, Vec<Expr>),
}

impl Expr {
    pub(super) fn value(
        &self,
        calculations: &Table<Calculation>,
        read: &impl Fn(Input) -> Option<f32>,
    ) -> Option<f64> {
        let of = |expr: &Expr| expr.value(calculations, read).filter(|value| value.is_finite());
        Some(match self {
            Expr::Number(number) => f64::from(*number),
            Expr::Read(origin, name) => f64::from(read((*origin, name.key()))?),
            Expr::Binary(operator, sides) => {
                let (left, right) = (of(&sides[0])?, of(&sides[1])?);
                match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                    Operator::Min => {
                        if right < left {
                            right
                        } else {
                            left
                        }
                    }
                    Operator::Max => {
                        if right > left {
                            right
                        } else {
                            left
                        }
                    }
                }
            }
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
