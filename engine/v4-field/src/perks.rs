//! What each operator is better at.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::content::{Files, Findings, Version};
use v4_core::{Key, Name};
use v4_gameplay::{Effect, Pawn};

use crate::ActorId;

pub(crate) const FILE: &str = "field/perks.json";

/// The operators' perks.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// Each perk's effect, with the ids of the operators who have it.
    perks: BTreeMap<Name<Effect>, Vec<Name<Perks>>>,
}

/// The effect that each operator has, by the operator's id.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Perks(Vec<(Key<Perks>, Key<Effect>)>);

impl Perks {
    pub(crate) fn read(
        files: &Files,
        effects: &v4_core::content::Table<Effect>,
    ) -> Result<Perks, Findings> {
        let (file, mut found, mut perks) = (files.document(FILE)?, Findings::default(), Vec::new());
        for (effect, operators) in file.read::<File>()?.perks {
            let blame =
                |cause: &dyn std::fmt::Display| file.error(&format!("perks.{effect}"), cause);
            found.take(effects.find(effect.as_str()).map_err(|cause| blame(&cause)));
            for operator in operators {
                if perks.iter().any(|(known, _)| *known == operator.key()) {
                    found.push(blame(&format_args!("`{operator}` has a perk already")));
                }
                perks.push((operator.key(), effect.key()));
            }
        }
        perks.sort();
        found.or(Perks(perks))
    }

    /// The perk that a pawn has.
    pub(crate) fn on(&self, pawn: &Pawn<ActorId>) -> Option<Key<Effect>> {
        self.0.iter().map(|(_, effect)| *effect).find(|effect| pawn.stacks(*effect) > 0)
    }

    pub(crate) fn of(&self, operator: &str) -> Option<Key<Effect>> {
        self.0.iter().find(|(known, _)| *known == Key::new(operator)).map(|(_, effect)| *effect)
    }
}
