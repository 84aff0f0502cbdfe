//! What a blackboard holds, and what facts and expressions give.

use std::fmt;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Key;

/// One of the host's entities, as a number that the host chooses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
// In halves, so that a `Value` needs no padding.
pub struct TargetId([u32; 2]);

impl From<u64> for TargetId {
    #[inline]
    fn from(id: u64) -> TargetId {
        TargetId([(id >> 32) as u32, id as u32])
    }
}

impl From<u32> for TargetId {
    #[inline]
    fn from(id: u32) -> TargetId {
        TargetId([0, id])
    }
}

impl From<TargetId> for u64 {
    #[inline]
    fn from(TargetId([high, low]): TargetId) -> u64 {
        u64::from(high) << 32 | u64::from(low)
    }
}

impl fmt::Debug for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", u64::from(*self))
    }
}

/// The type of a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// True or false.
    Flag,
    /// A number.
    Number,
    /// A point, or none.
    Point,
    /// One of the host's entities, or none.
    Target,
    /// A name in single quotes, for a fact to be about: `can_use('Fireball')`. Read it with [`Value::key`].
    Name,
}

/// A typed value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// True or false.
    Flag(bool),
    /// A number.
    Number(f32),
    /// A point in metres, with Y up.
    Point(Vec3),
    /// One of the host's entities.
    Target(TargetId),
    /// No point, or no target.
    None,
}

impl Value {
    /// The number. A flag is 0 or 1, and so is a point or a target, by whether there is one.
    #[inline]
    pub fn number(self) -> f32 {
        match self {
            Value::Number(number) => number,
            Value::Flag(false) | Value::None => 0.0,
            _ => 1.0,
        }
    }

    /// Whether it is true, a number other than 0, a point or a target.
    #[inline]
    pub fn is_true(self) -> bool {
        self.number() != 0.0
    }

    /// The point, if it is one.
    pub fn point(self) -> Option<Vec3> {
        if let Value::Point(point) = self { Some(point) } else { None }
    }

    /// The target, if it is one.
    pub fn target(self) -> Option<TargetId> {
        if let Value::Target(target) = self { Some(target) } else { None }
    }

    /// The key of a [name](Kind::Name). Compare it with `Key::new("…")`, which ignores letter case.
    pub fn key<T>(self) -> Option<Key<T>> {
        self.target().map(|name| Key::from_bits(name.into()))
    }

    /// Whether it is finite, and a variable of this kind can hold it.
    pub(crate) fn fits(self, kind: Kind) -> bool {
        match (self, kind) {
            (Value::Number(number), Kind::Number) => number.is_finite(),
            (Value::Point(point), Kind::Point) => point.is_finite(),
            (Value::Flag(_), Kind::Flag) | (Value::Target(_), Kind::Target) => true,
            (Value::None, kind) => matches!(kind, Kind::Point | Kind::Target),
            _ => false,
        }
    }
}

impl From<bool> for Value {
    #[inline]
    fn from(flag: bool) -> Value {
        Value::Flag(flag)
    }
}

impl From<f32> for Value {
    #[inline]
    fn from(number: f32) -> Value {
        Value::Number(number)
    }
}

impl From<Vec3> for Value {
    fn from(point: Vec3) -> Value {
        Value::Point(point)
    }
}

impl From<TargetId> for Value {
    fn from(target: TargetId) -> Value {
        Value::Target(target)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::None, Into::into)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Flag(flag) => write!(f, "{flag}"),
            Value::Number(number) => write!(f, "{}", (number * 100.0).round() / 100.0),
            Value::Point(point) => write!(f, "{point:.1}"),
            Value::Target(target) => write!(f, "{target:?}"),
            Value::None => f.write_str("none"),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Kind::Flag => "a flag",
            Kind::Number => "a number",
            Kind::Point => "a point",
            Kind::Target => "a target",
            Kind::Name => "a name in single quotes",
        })
    }
}
