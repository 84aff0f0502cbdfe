//! Whether a takedown is possible, and if not, why.

use glam::Vec2;

use super::{Condition, Takedown};
use crate::Cell;

/// The attacker must have the victim within this many degrees, from edge to edge.
const ATTACKER_ARC: f32 = 120.0;
/// A ledge must be within this arc around the way that the victim would be pushed.
const PUSH_ARC: f32 = 120.0;
/// So that what is on the very edge of an arc is inside it, whichever way it is rounded.
const ARC_TOLERANCE: f32 = 0.05;
/// The same, of a reach.
const REACH_TOLERANCE: f32 = 0.005;

/// Where somebody stands on the ground, in metres, and which way they face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    position: Vec2,
    facing: Vec2,
}

impl Stance {
    /// A stance at `position`. `facing` can have any length but zero.
    pub fn new(position: impl Into<Vec2>, facing: impl Into<Vec2>) -> Stance {
        Stance { position: position.into(), facing: facing.into() }
    }
}

/// An attacker, a victim and their surroundings, for testing which takedowns are possible.
#[derive(Clone, Debug, PartialEq)]
pub struct Situation {
    attacker: Stance,
    victim: Stance,
    is_seated: bool,
    liquids: Vec<Vec2>,
    ledges: Vec<Vec2>,
}

impl Situation {
    /// A situation with attacker and victim on their feet, on open ground.
    pub fn new(attacker: Stance, victim: Stance) -> Situation {
        Situation { attacker, victim, is_seated: false, liquids: Vec::new(), ledges: Vec::new() }
    }

    /// Marks the victim as sitting or lying.
    #[must_use]
    pub fn seated(self) -> Situation {
        Situation { is_seated: true, ..self }
    }

    /// Adds a point at the edge of some liquid.
    #[must_use]
    pub fn liquid_at(mut self, point: impl Into<Vec2>) -> Situation {
        self.liquids.push(point.into());
        self
    }

    /// Adds a point at the edge of a drop.
    #[must_use]
    pub fn ledge_at(mut self, point: impl Into<Vec2>) -> Situation {
        self.ledges.push(point.into());
        self
    }

    fn push(&self) -> Vec2 {
        self.victim.position - self.attacker.position
    }

    fn unmet(&self, condition: Condition) -> Option<Unmet> {
        let near = |points: &[Vec2], within: f32| {
            let ways = points.iter().map(|point| *point - self.victim.position);
            Vec::from_iter(ways.filter(|way| way.length() <= within + REACH_TOLERANCE))
        };
        match condition {
            Condition::RearArc(arc) => {
                let off = degrees_between(self.victim.facing, self.push());
                (!is_within(off, arc)).then_some(Unmet::NotBehind { off, most: arc / 2.0 })
            }
            Condition::Seated => (!self.is_seated).then_some(Unmet::NotSeated),
            Condition::Liquid(within) => {
                near(&self.liquids, within).is_empty().then_some(Unmet::NoLiquid { within })
            }
            Condition::Ledge(within) => {
                let ledges = near(&self.ledges, within);
                let is_beyond =
                    |way: &Vec2| is_within(degrees_between(self.push(), *way), PUSH_ARC);
                let why = if ledges.is_empty() {
                    Unmet::NoLedge { within }
                } else {
                    Unmet::LedgeNotBeyond
                };
                (!ledges.iter().any(is_beyond)).then_some(why)
            }
        }
    }
}

/// Why a takedown is not possible. Lengths are metres, and angles are degrees.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Unmet {
    #[error("it is not used in the {0} cell")]
    WrongCell(Cell),
    #[error("a position is not a number, a facing has no direction, or both stand on one spot")]
    NoGeometry,
    #[error("the victim is {distance:.2} m away, and its reach is {reach} m")]
    TooFar { distance: f32, reach: f32 },
    #[error("the attacker is not facing the victim")]
    FacingAway,
    #[error("the attacker is {off:.1}° from straight behind, and may be {most}°")]
    NotBehind { off: f32, most: f32 },
    #[error("the victim is not seated")]
    NotSeated,
    #[error("there is no liquid within {within} m")]
    NoLiquid { within: f32 },
    #[error("there is no ledge within {within} m")]
    NoLedge { within: f32 },
    #[error("the ledge is not on the far side of the victim")]
    LedgeNotBeyond,
}

impl Unmet {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            Unmet::WrongCell(_) => "wrong-cell",
            Unmet::NoGeometry => "no-geometry",
            Unmet::TooFar { .. } => "too-far",
            Unmet::FacingAway => "facing-away",
            Unmet::NotBehind { .. } => "not-behind",
            Unmet::NotSeated => "not-seated",
            Unmet::NoLiquid { .. } => "no-liquid",
            Unmet::NoLedge { .. } => "no-ledge",
            Unmet::LedgeNotBeyond => "ledge-not-beyond",
        }
    }
}

impl Takedown {
    /// Every reason why the takedown cannot be done in `cell`. With none, it is possible.
    pub fn unmet(&self, cell: Cell, situation: &Situation) -> Vec<Unmet> {
        let (Situation { attacker, victim, .. }, push) = (situation, situation.push());
        if [attacker.facing, victim.facing, push].iter().any(|it| it.try_normalize().is_none()) {
            return vec![Unmet::NoGeometry];
        }
        let (distance, reach) = (push.length(), self.reach);
        let general = [
            self.ability(cell).is_none().then_some(Unmet::WrongCell(cell)),
            (distance > reach + REACH_TOLERANCE).then_some(Unmet::TooFar { distance, reach }),
            (!is_within(degrees_between(attacker.facing, push), ATTACKER_ARC))
                .then_some(Unmet::FacingAway),
        ];
        general
            .into_iter()
            .chain(self.needs.iter().map(|it| situation.unmet(*it)))
            .flatten()
            .collect()
    }
}

fn degrees_between(one: Vec2, other: Vec2) -> f32 {
    libm::atan2f(one.perp_dot(other).abs(), one.dot(other)).to_degrees()
}

fn is_within(off: f32, arc: f32) -> bool {
    off <= arc / 2.0 + ARC_TOLERANCE
}
