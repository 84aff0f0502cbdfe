//! Stat blocks that a pawn has beside its own.

use v4_core::Key;

use super::ids::Serial;
use super::pawn_mut::PawnMut;
use super::{Pawn, Receipt};
use crate::define::Layout;
use crate::{Call, Definitions, EntityId, Refusal, StatBlock};

/// The layout of a pawn whose stat block a reload has taken away.
static NO_LAYOUT: Layout = Layout { slots: Vec::new(), vital: None };

impl<E: EntityId> Pawn<E> {
    /// Adds the attributes of another stat block, until the receipt is revoked. Attributes that the
    /// pawn already has keep their values and bounds, and the pawn stays in its cell.
    #[doc(alias = "AddAttributeSetSubobject")]
    pub fn grant_attributes<'a>(
        &mut self,
        definitions: &Definitions,
        block: impl Into<Call<'a, StatBlock>>,
    ) -> Result<Receipt<E>, Refusal> {
        let call = block.into();
        call.find(&definitions.blocks)?;
        if let Err(ring) = definitions.merged_layout(self.blocks().chain([call.key])) {
            return Err(Refusal::AttributeLoop(ring.clone()));
        }
        Ok(self.mutate(definitions, |this| {
            let receipt = this.pawn.new_receipt();
            this.pawn.further_blocks.push((receipt.serial, call.key));
            this.rebuild_layout();
            receipt
        }))
    }

    /// Where a reload or a switch has left its blocks in a loop, it has only its own.
    #[inline]
    pub(super) fn layout<'d>(&self, definitions: &'d Definitions) -> &'d Layout {
        if !self.further_blocks.is_empty()
            && let Ok(merged) = definitions.merged_layout(self.blocks())
        {
            return merged;
        }
        definitions.blocks.get(self.block).map_or(&NO_LAYOUT, |block| &block.layout)
    }

    fn blocks(&self) -> impl Iterator<Item = Key<StatBlock>> + Clone {
        [self.block].into_iter().chain(self.further_blocks.iter().map(|(_, block)| *block))
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    pub(super) fn remove_block(&mut self, serial: Serial) -> bool {
        let found = self.pawn.further_blocks.iter().position(|(own, _)| *own == serial);
        let Some(at) = found else { return false };
        self.pawn.further_blocks.remove(at);
        self.rebuild_layout();
        true
    }

    fn rebuild_layout(&mut self) {
        self.layout = self.pawn.layout(self.defs);
        self.lay_out_again();
    }
}
