use super::{Pawn, Receipt};
use crate::{EntityId, Grant};

impl<E: EntityId> Pawn<E> {
    /// The receipt of the oldest such grant that the pawn still has, for a caller that did not
    /// keep it. An ability that an effect lends is that effect's, and does not count.
    pub fn receipt_for(&self, grant: &Grant) -> Option<Receipt<E>> {
        let serial = match grant {
            Grant::Ability(name) => {
                let is_lent = |serial| self.effects.iter().any(|effect| effect.serial == serial);
                let grants = self.grants.iter().filter(|own| own.ability == name.key());
                grants.map(|own| own.serial).filter(|serial| !is_lent(*serial)).min()
            }
            Grant::Effect(name) => {
                let stacks = self.effects.iter().filter(|active| active.effect == name.key());
                stacks.map(|active| active.serial).min()
            }
            Grant::Attributes(name) => {
                let blocks = self.further_blocks.iter().filter(|(_, block)| *block == name.key());
                blocks.map(|(serial, _)| *serial).min()
            }
        };
        Some(Receipt { pawn: self.id, serial: serial? })
    }
}
