use serde::{Deserialize, Serialize};

/// What a gadget does within its radius, for its duration. In a file: `"blind"`, or `{ "hurt": 60 }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Payload {
    /// Doors and thin walls give way.
    Breach,
    /// Enemies show through walls.
    Reveal,
    /// Blocks everyone's sight, as smoke does.
    Screen,
    /// Enemies see nothing.
    Blind,
    /// Enemies hear nothing, their allies' alerts included.
    Deafen,
    /// Enemies do nothing.
    Stun,
    /// Enemies are slowed.
    Snare,
    /// Enemies are knocked unconscious.
    Sleep,
    /// Enemies come to look.
    Lure,
    /// Enemies run away from the gadget.
    Rout,
    /// Enemies take this much damage, once.
    Hurt(u16),
    /// Enemies who stay within the radius take this much damage each second.
    Burn(u16),
    /// Blocks everyone's movement and shots.
    Wall,
    /// Friends regain this much health.
    Heal(u16),
    /// Friends take less damage.
    Shield,
    /// Friends deal more damage.
    Empower,
    /// Friends move faster.
    Haste,
    /// Friends cannot be seen.
    Cloak,
    /// Friends pass for the enemy's own.
    Mask,
    /// The user is carried to the gadget.
    Leap,
}

impl Payload {
    /// Whether the payload goes on for the gadget's duration, rather than happening once.
    pub fn lasts(self) -> bool {
        !matches!(self, Payload::Breach | Payload::Hurt(_) | Payload::Heal(_) | Payload::Leap)
    }

    /// The same with its amount, if it has one, at zero.
    pub(super) fn kind(self) -> Payload {
        match self {
            Payload::Hurt(_) => Payload::Hurt(0),
            Payload::Burn(_) => Payload::Burn(0),
            Payload::Heal(_) => Payload::Heal(0),
            other => other,
        }
    }
}
