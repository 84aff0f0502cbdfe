use serde::{Deserialize, Serialize};

/// What a takedown needs. In a file: `"seated"`, or `{ "rear-arc": 90 }`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Condition {
    /// The attacker is behind the victim, in an arc of this many degrees from edge to edge.
    RearArc(f32),
    /// The victim is sitting or lying.
    Seated,
    /// There is liquid within this many metres of the victim.
    Liquid(f32),
    /// There is a drop within this many metres, on the far side of the victim.
    Ledge(f32),
}
