//! Bevy's world, as the actions of a mode see it.

use bevy_ecs::prelude::*;
use ref_cast::RefCast;
use v4_gameplay::{Grant, Receipt};
use v4_modes::{ActionError, Equips};

use crate::actors::{ActorId, Actors};
use crate::gameplay::{CurrentDefinitions, PawnState};
use crate::snapshot::Epoch;

/// The world of a mode's actions. It takes [`InsertComponent`](super::InsertComponent)s and grants, and you can
/// implement `Holds` and `Equips` on it for resources of your own.
#[derive(Debug, RefCast)]
#[repr(transparent)]
pub struct ModeWorld(pub World);

impl From<ActorId> for v4_modes::ActorId {
    fn from(id: ActorId) -> v4_modes::ActorId {
        v4_modes::ActorId(id.0.into())
    }
}

impl From<v4_modes::ActorId> for ActorId {
    fn from(id: v4_modes::ActorId) -> ActorId {
        ActorId(id.0.try_into().unwrap_or(0))
    }
}

impl ModeWorld {
    /// An actor's entity, to change it; `None` if it has been despawned. Earlier snapshots become stale.
    pub fn actor_mut(&mut self, actor: v4_modes::ActorId) -> Option<EntityWorldMut<'_>> {
        self.0.resource_mut::<Epoch>().0 += 1;
        let entity = self.0.resource::<Actors>().entity(actor)?;
        self.0.get_entity_mut(entity).ok()
    }
}

impl Equips<Grant> for ModeWorld {
    type Receipt = Option<Receipt<ActorId>>;

    fn attach(
        &mut self,
        actor: v4_modes::ActorId,
        grant: Grant,
    ) -> Result<Self::Receipt, ActionError> {
        let definitions = self.0.resource::<CurrentDefinitions>().0.clone();
        let pawn = self.actor_mut(actor).and_then(EntityWorldMut::into_mut::<PawnState>);
        let (mut pawn, definitions) = pawn.zip(definitions).ok_or("the actor has no pawn")?;
        Ok(grant.give(&definitions, &mut pawn)?)
    }

    fn detach(&mut self, actor: v4_modes::ActorId, receipt: Self::Receipt) {
        let definitions = self.0.resource::<CurrentDefinitions>().0.clone();
        let pawn = self.actor_mut(actor).and_then(EntityWorldMut::into_mut::<PawnState>);
        if let (Some(mut pawn), Some(definitions), Some(receipt)) = (pawn, definitions, receipt) {
            pawn.revoke(&definitions, receipt);
        }
    }
}
