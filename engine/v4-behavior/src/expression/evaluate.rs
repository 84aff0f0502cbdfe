use v4_core::mix_bits;

use crate::{Host, TargetId, Value};

#[derive(Clone, Debug)]
pub(crate) enum Expression {
    Constant(Value),
    Variable(usize),
    Fact(usize, Option<Box<Expression>>),
    /// From 0 up to 1. The number tells it from the others of its tree.
    Random(u32),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<[Expression; 2]>),
    /// A fact and a constant, which is what most conditions are.
    Threshold(usize, Binary, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unary {
    Not,
    Negate,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binary {
    Or,
    And,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Distance,
}

/// An expression with its text, for explanations.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub expression: Expression,
    pub text: String,
    /// Each variable and fact in it, with its text.
    pub inputs: Vec<(String, Expression)>,
    /// Whether it can change when the blackboard does not.
    pub is_live: bool,
}

/// What an expression is worked out against.
pub(crate) struct Scope<'a, H: Host> {
    pub host: &'a H,
    pub facts: &'a [H::Fact],
    pub variables: &'a [(u32, Value)],
    /// A variable, and the target that stands in for its value while an option is scored.
    pub candidate: Option<(usize, TargetId)>,
    /// Of the brain and the tick.
    pub seed: u64,
}

impl Expression {
    /// If it only compares a fact with a number: the fact, the least and the most of a range, and
    /// whether it holds within that range or outside it.
    pub(crate) fn as_bounds(&self) -> Option<(usize, [f32; 2], bool)> {
        let (below, above) = (f32::NEG_INFINITY, f32::INFINITY);
        Some(match *self {
            Expression::Fact(fact, None) => (fact, [0.0, 0.0], false),
            Expression::Threshold(fact, Binary::Less, number) => {
                (fact, [below, number.next_down()], true)
            }
            Expression::Threshold(fact, Binary::AtMost, number) => (fact, [below, number], true),
            Expression::Threshold(fact, Binary::Greater, number) => {
                (fact, [number.next_up(), above], true)
            }
            Expression::Threshold(fact, _, number) => (fact, [number, above], true),
            Expression::Unary(Unary::Not, ref inner) => {
                let (fact, range, is_within) = inner.as_bounds()?;
                (fact, range, !is_within)
            }
            _ => return None,
        })
    }
}

impl Binary {
    #[inline]
    fn compares(self, left: f32, right: f32) -> bool {
        match self {
            Binary::Less => left < right,
            Binary::AtMost => left <= right,
            Binary::Greater => left > right,
            _ => left >= right,
        }
    }
}

impl<H: Host> Scope<'_, H> {
    #[inline]
    pub(crate) fn holds(&self, expression: &Expression) -> bool {
        match *expression {
            Expression::Threshold(fact, sign, number) => {
                sign.compares(self.host.fact(self.facts[fact], Value::None).number(), number)
            }
            Expression::Fact(fact, None) => self.host.fact(self.facts[fact], Value::None).is_true(),
            _ => self.value(expression).is_true(),
        }
    }

    pub(crate) fn value(&self, expression: &Expression) -> Value {
        match expression {
            Expression::Constant(value) => *value,
            Expression::Variable(index) => match self.candidate {
                Some((variable, target)) if variable == *index => Value::Target(target),
                _ => self.variables[*index].1,
            },
            Expression::Fact(fact, subject) => {
                let subject = subject.as_ref().map_or(Value::None, |it| self.value(it));
                self.host.fact(self.facts[*fact], subject)
            }
            Expression::Random(salt) => {
                let target = self.candidate.map_or(0, |(_, target)| mix_bits(target.into()));
                let bits = mix_bits(mix_bits(self.seed ^ target).wrapping_add(u64::from(*salt)));
                Value::Number((bits >> 40) as f32 / (1 << 24) as f32)
            }
            Expression::Unary(Unary::Not, inner) => Value::Flag(!self.holds(inner)),
            Expression::Unary(Unary::Negate, inner) => Value::Number(-self.value(inner).number()),
            Expression::Unary(Unary::Abs, inner) => Value::Number(self.value(inner).number().abs()),
            Expression::Binary(operator, sides) => self.binary(*operator, sides),
            Expression::Threshold(..) => Value::Flag(self.holds(expression)),
        }
    }

    fn binary(&self, operator: Binary, [left, right]: &[Expression; 2]) -> Value {
        match operator {
            Binary::Or => return Value::Flag(self.holds(left) || self.holds(right)),
            Binary::And => return Value::Flag(self.holds(left) && self.holds(right)),
            _ => {}
        }
        let (left, right) = (self.value(left), self.value(right));
        let (one, other) = (left.number(), right.number());
        Value::Number(match operator {
            Binary::Equal => return Value::Flag(left == right),
            Binary::Unequal => return Value::Flag(left != right),
            Binary::Add => one + other,
            Binary::Subtract => one - other,
            Binary::Multiply => one * other,
            Binary::Divide => one / other,
            Binary::Min => one.min(other),
            Binary::Max => one.max(other),
            // What is not there is further than anything.
            Binary::Distance => left
                .point()
                .zip(right.point())
                .map_or(f32::INFINITY, |(from, to)| from.distance(to)),
            sign => return Value::Flag(sign.compares(one, other)),
        })
    }

    /// The expression and the values in it: "`health < 0.3`, where health is 0.2".
    pub(crate) fn describe(&self, source: &Source) -> String {
        let inputs =
            source.inputs.iter().map(|(text, input)| format!("{text} is {}", self.value(input)));
        match Vec::from_iter(inputs).join(" and ") {
            inputs if inputs.is_empty() => format!("`{}`", source.text),
            inputs => format!("`{}`, where {inputs}", source.text),
        }
    }
}
