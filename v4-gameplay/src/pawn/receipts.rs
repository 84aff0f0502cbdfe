//! Granting tags, and finding and revoking receipts.

use v4_core::Tag;

use super::ids::Serial;
use super::{Grant, Pawn, Receipt};
use crate::{Definitions, Ending, EntityId};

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

impl<E: EntityId> Pawn<E> {
    /// Grants a tag until the receipt is revoked.
    pub fn grant_tag(&mut self, definitions: &Definitions, tag: Tag) -> Receipt<E> {
        self.mutate(definitions, |this| {
            let receipt = this.pawn.new_receipt();
            this.add_tags(std::slice::from_ref(&tag));
            this.pawn.loose_tags.push((receipt.serial, tag));
            receipt
        })
    }

    /// Removes exactly the ability, tag, stat block or effect stack that the receipt was given for.
    /// Returns false, and does nothing, if that is already gone or the receipt is another pawn's.
    #[inline]
    pub fn revoke(&mut self, definitions: &Definitions, receipt: Receipt<E>) -> bool {
        receipt.pawn == self.id
            && (self.revoke_plain(definitions, receipt.serial).is_some()
                || self.revoke_any(definitions, receipt.serial))
    }

    fn revoke_any(&mut self, definitions: &Definitions, serial: Serial) -> bool {
        self.mutate(definitions, |this| {
            if let Some(at) = this.pawn.effects.iter().rposition(|it| it.serial == serial) {
                this.end_effect(at, Ending::Cancelled);
                true
            } else if let Some(at) = this.pawn.loose_tags.iter().position(|it| it.0 == serial) {
                let (_, tag) = this.pawn.loose_tags.remove(at);
                this.remove_tags(&[tag]);
                true
            } else {
                this.remove_block(serial) || this.remove_grants(serial)
            }
        })
    }
}
