use serde::{Deserialize, Serialize};

use super::Payload;

/// What kind of thing a gadget is, which limits its first [`Payload`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[allow(missing_docs, reason = "`leads_with` says what each does")]
pub enum Class {
    Breach,
    Recon,
    Smoke,
    Flash,
    Trap,
    Fortification,
    Distraction,
    Charm,
    Explosive,
    Sedative,
    Disguise,
    Mobility,
    Medical,
    Jammer,
}

impl Class {
    /// Whether a gadget of this class can have `payload` as its first. A charm can have any.
    pub(super) fn allows_first_payload(self, payload: Payload) -> bool {
        use Payload::*;
        match self {
            Class::Breach => matches!(payload, Breach),
            Class::Recon => matches!(payload, Reveal),
            Class::Smoke => matches!(payload, Screen),
            Class::Flash => matches!(payload, Blind | Stun),
            Class::Trap => matches!(payload, Snare | Stun | Hurt(_) | Sleep),
            Class::Fortification => matches!(payload, Wall | Shield),
            Class::Distraction => matches!(payload, Lure | Rout),
            Class::Charm => true,
            Class::Explosive => matches!(payload, Hurt(_) | Burn(_)),
            Class::Sedative => matches!(payload, Sleep | Snare),
            Class::Disguise => matches!(payload, Mask | Cloak),
            Class::Mobility => matches!(payload, Haste | Leap),
            Class::Medical => matches!(payload, Heal(_)),
            Class::Jammer => matches!(payload, Deafen),
        }
    }
}
